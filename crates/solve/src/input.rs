//! Opens what the user named, and reads queries from it.

use std::fs::File;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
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
    if let (Ok(target), false) = (path.read_link(), path.exists()) {
        bail!("{} is a link to {}, which is missing", name(path), target.display());
    }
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
    note_samples(path, reader.sample_lines());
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

fn note_samples(path: &Path, skipped: &[RangeInclusive<u32>]) {
    const SHOWN: usize = 5;
    let span = |lines: &RangeInclusive<u32>| match (lines.start(), lines.end()) {
        (first, last) if first == last => format!("line {first}"),
        (first, last) => format!("lines {first} to {last}"),
    };
    let mut spans: Vec<_> = skipped.iter().take(SHOWN).map(span).collect();
    spans.extend((skipped.len() > SHOWN).then(|| "and more".into()));
    if !spans.is_empty() {
        note(&format!(
            "note: {}: skipped {} as a sample's headings and output",
            name(path),
            spans.join(", ")
        ));
    }
}

/// A query as it is typed: `5 17`.
pub(crate) fn spell(query: &[u32]) -> String {
    query.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
}
