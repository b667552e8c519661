//! `solve judge --tests`: the user's own cases.

use std::path::Path;

use anyhow::{Result, ensure};
use judge::Case;
use puzzle_core::Puzzle;

use super::folders::{files_in, is_test_input};
use crate::input;
use crate::output::note;

/// These keep the judge's memory small.
const MAX_QUERIES: usize = 100_000;
const MAX_FILE_QUERIES: usize = 10_000;

pub(super) fn own_cases<P: Puzzle>(folder: &Path) -> Result<Vec<Case>> {
    let files = files_in(folder, is_test_input)?;
    ensure!(!files.is_empty(), "{} holds no .in files", folder.display());
    let (mut cases, mut room) = (Vec::new(), MAX_QUERIES);
    for path in files {
        let (name, most) = (input::name(&path), room.min(MAX_FILE_QUERIES) * P::FIELDS.len());
        let numbers = input::read_queries::<P>(&path, most)?;
        ensure!(
            numbers.len() <= most,
            "{name}: --tests takes at most {MAX_FILE_QUERIES} queries a file, and {MAX_QUERIES} in all"
        );
        let queries = numbers.chunks(P::FIELDS.len());
        let total = queries.len();
        room -= total;
        let left_out: Vec<_> = queries.filter(|query| !P::is_original(query)).collect();
        if let Some(first) = left_out.first() {
            note(&format!(
                "note: {name}: left out {} of {total} queries, such as `{}`, since {}",
                left_out.len(),
                input::spell(first),
                P::ORIGINAL_RULE
            ));
        }
        cases.extend(Case::split::<P>(&name, &numbers));
    }
    Ok(cases)
}
