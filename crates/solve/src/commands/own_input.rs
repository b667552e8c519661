//! `solve judge --input`: one input of the user's own.

use std::ffi::OsStr;
use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use puzzle_core::erased::Rules;

use super::typed_query;
use crate::input;
use crate::text::{Misuse, describe, lang, tr};

const MAX_MEBIBYTES: usize = 32;
const MAX_QUERIES: usize = 10_000;

/// What a program is to read. `given` is a file, `-`, or the text itself.
pub(super) fn text(given: &OsStr) -> Result<String> {
    typed(given).map_or_else(|| read_text(Path::new(given)), Ok)
}

/// The same for a puzzle, whose input is checked and put in its plain form.
pub(super) fn queries(rules: &Rules, given: &OsStr) -> Result<String> {
    let Some(typed) = typed(given) else {
        let most = MAX_QUERIES * rules.fields.len();
        return one_run(rules, &input::read_queries(rules, Path::new(given), most)?);
    };
    // DSLR's count may be left out.
    let whole = || rules.reader(Box::new(Cursor::new(typed.clone()))).rest(usize::MAX);
    let queries = typed_query::parse(rules, &typed).or_else(|_| whole()).context("--input");
    one_run(rules, &queries.map_err(|error| Misuse(describe(&error)))?)
}

/// The text, unless `given` names a file.
fn typed(given: &OsStr) -> Option<String> {
    let path = Path::new(given);
    let looks_like_a_file = path
        .extension()
        .is_some_and(|it| ["txt", "in"].iter().any(|known| it.eq_ignore_ascii_case(known)));
    if input::is_stdin(path) || path.symlink_metadata().is_ok() || looks_like_a_file {
        return None;
    }
    // A table shows a line break so, and shells have no common way to type one.
    Some(given.to_string_lossy().replace(" / ", "\n").replace("\\n", "\n"))
}

fn one_run(rules: &Rules, queries: &[u32]) -> Result<String> {
    let mut singles = queries.chunks(rules.fields.len());
    let (count, most) = (singles.len(), if rules.counted { MAX_QUERIES } else { 1 });
    if !(1..=most).contains(&count) {
        bail!(Misuse(tr!(
            "--input has {count} queries, and one run of this puzzle takes at least 1 and at most {most}; --tests takes more",
            "--input에 케이스가 {count}개 있는데, 이 문제는 한 번에 1개 이상 {most}개 이하를 받습니다. 여러 개는 --tests로 채점하세요",
        )));
    }
    if let Some(query) = singles.find(|query| !rules.allows(query)) {
        let rule = lang().pick(rules.original_rule.0, rules.original_rule.1);
        bail!(Misuse(format!("--input: `{}`: {rule}", input::spell(query))));
    }
    Ok(judge::input_text(rules, queries))
}

pub(super) fn read_text(path: &Path) -> Result<String> {
    let (name, text) = (input::name(path), input::read_text(path, MAX_MEBIBYTES << 20)?);
    ensure!(
        text.len() <= MAX_MEBIBYTES << 20,
        tr!(
            "{name}: an input may have at most {MAX_MEBIBYTES} MiB",
            "{name}: 입력은 {MAX_MEBIBYTES} MiB까지만 됩니다"
        )
    );
    Ok(text)
}
