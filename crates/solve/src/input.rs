//! Opens what the user named, and reads queries from it.

use std::fs::File;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use puzzle_core::{Puzzle, Reader};

use crate::output::note;

pub(crate) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What to call `path` in a message.
pub(crate) fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { path.display().to_string() }
}

pub(crate) fn open(path: &Path) -> Result<Box<dyn Read>> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin().lock()));
    }
    ensure!(!path.is_dir(), "{} is a folder, not a file", name(path));
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {}", name(path)))?))
}

/// The numbers of the queries in `path`, end to end. Reading stops once there
/// are more than `most` numbers.
pub(crate) fn read_queries<P: Puzzle>(path: &Path, most: usize) -> Result<Vec<u32>> {
    let mut reader = Reader::<P, _>::new(open(path)?);
    let mut numbers = Vec::new();
    let result = loop {
        match reader.next_query() {
            Ok(Some(query)) if numbers.len() <= most => numbers.extend(&query[..P::FIELDS.len()]),
            end => break end.map(|_| numbers),
        }
    };
    note_titles(path, reader.titles());
    result.with_context(|| name(path))
}

pub(crate) fn note_titles(path: &Path, titles: Option<RangeInclusive<u32>>) {
    let lines = match titles.map(RangeInclusive::into_inner) {
        None => return,
        Some((first, last)) if first == last => format!("line {first} as a title"),
        Some((first, last)) => format!("lines {first} to {last} as titles"),
    };
    note(&format!("note: {}: skipped {lines}", name(path)));
}
