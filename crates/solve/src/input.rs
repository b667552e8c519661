//! Opens what the user named, and reads queries from it.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use puzzle_core::erased::Rules;

use crate::output::note;
use crate::text::tr;

pub(crate) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What to call `path` in a message.
pub(crate) fn name(path: &Path) -> String {
    if is_stdin(path) { tr!("standard input", "표준 입력") } else { path.display().to_string() }
}

/// The text of `path` in UTF-8, as it comes.
pub(crate) fn open(path: &Path) -> Result<Box<dyn Read>> {
    let bytes = BufReader::with_capacity(1 << 16, open_bytes(path)?);
    Ok(Box::new(judge::decoded(bytes).with_context(|| name(path))?))
}

/// The text of `path`, up to one byte more than `limit`.
pub(crate) fn read_text(path: &Path, limit: usize) -> Result<String> {
    let mut bytes = Vec::new();
    open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes).with_context(|| name(path))?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

fn open_bytes(path: &Path) -> Result<Box<dyn Read>> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin().lock()));
    }
    let name = path.display();
    ensure!(
        !path.is_dir(),
        tr!("{name} is a folder, not a file", "{name}: 파일이 아니라 폴더입니다")
    );
    if let (Ok(target), false) = (path.read_link(), path.exists()) {
        let target = target.display();
        bail!(tr!(
            "{name} is a link to {target}, which is missing",
            "{name}: 링크가 가리키는 파일({target})이 없습니다"
        ));
    }
    let file = File::open(path)
        .with_context(|| tr!("cannot open {name}", "{name} 파일을 열 수 없습니다"))?;
    Ok(Box::new(file))
}

/// The numbers of the queries in `path`, end to end. Reading stops once there
/// are more than `most` numbers.
pub(crate) fn read_queries(rules: &Rules, path: &Path, most: usize) -> Result<Vec<u32>> {
    let mut reader = rules.reader(open(path)?);
    let result = reader.rest(most);
    note_titles(path, reader.titles());
    note_samples(path, reader.sample_lines());
    result.with_context(|| name(path))
}

pub(crate) fn note_titles(path: &Path, titles: Option<RangeInclusive<u32>>) {
    let Some(titles) = titles else { return };
    let (name, lines) = (name(path), span(&titles));
    let as_what = if titles.start() == titles.end() { "a title" } else { "titles" };
    note(&tr!(
        "{name}: skipped {lines} as {as_what}",
        "{name}: {lines}은 제목으로 보고 건너뛰었습니다"
    ));
}

fn note_samples(path: &Path, skipped: &[RangeInclusive<u32>]) {
    const SHOWN: usize = 5;
    if skipped.is_empty() {
        return;
    }
    let mut spans: Vec<_> = skipped.iter().take(SHOWN).map(span).collect();
    spans.extend((skipped.len() > SHOWN).then(|| tr!("and more", "그 밖의 몇 줄")));
    let (name, lines) = (name(path), spans.join(", "));
    note(&tr!(
        "{name}: skipped {lines} as a sample's headings and output",
        "{name}: {lines}은 예제의 제목과 출력으로 보고 건너뛰었습니다",
    ));
}

fn span(lines: &RangeInclusive<u32>) -> String {
    match (lines.start(), lines.end()) {
        (first, last) if first == last => tr!("line {first}", "{first}번째 줄"),
        (first, last) => tr!("lines {first} to {last}", "{first}~{last}번째 줄"),
    }
}

/// A query as it is typed: `5 17`.
pub(crate) fn spell(query: &[u32]) -> String {
    query.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
}
