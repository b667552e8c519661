//! `solve check`.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use puzzle_core::Puzzle;

use super::report::excerpt;
use crate::cli::CheckArgs;
use crate::output::{BAD, GOOD, counted, print_styled};
use crate::{Status, input};

pub(crate) fn check<P: Puzzle>(args: &CheckArgs) -> Result<Status> {
    let paths = [&args.input, &args.output].into_iter().chain(&args.answer);
    ensure!(
        paths.filter(|path| input::is_stdin(path)).count() < 2,
        "only one file can be standard input"
    );
    let queries = input::read_queries::<P>(&args.input, usize::MAX)?;
    if let Some(answer) = &args.answer {
        if let Some(fault) = fault::<P>(&queries, answer)? {
            bail!("{} disagrees with the rules: {fault}", input::name(answer));
        }
    }
    let count = counted((queries.len() / P::FIELDS.len()) as u64, "answer");
    let (text, status) = match fault::<P>(&queries, &args.output)? {
        None => (format!("{GOOD}Right:{GOOD:#} {count}\n"), Status::Done),
        Some(fault) => (format!("{BAD}Wrong:{BAD:#} {fault}\n"), Status::Rejected),
    };
    print_styled(&text).map(|_| status)
}

/// What is wrong with the answers in `path`, if anything.
fn fault<P: Puzzle>(queries: &[u32], path: &Path) -> Result<Option<String>> {
    let limit = judge::output_limit(queries.len() / P::FIELDS.len());
    let mut output = Vec::new();
    input::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut output)
        .with_context(|| input::name(path))?;
    let Err(wrong) = judge::check::<P>(queries, &output) else {
        return Ok(
            (output.len() > limit).then(|| format!("the output is longer than {limit} bytes"))
        );
    };
    let mut parts = vec![format!("line {}", wrong.index + 1)];
    if let Some(query) = queries.chunks(P::FIELDS.len()).nth(wrong.index) {
        let numbers: Vec<_> = query.iter().map(u32::to_string).collect();
        parts.push(format!("query `{}`", numbers.join(" ")));
    }
    parts.extend(wrong.expected.map(|expected| format!("expected `{expected}`")));
    parts.extend(wrong.got.map(|got| format!("got `{}`", excerpt(&got, 60))));
    Ok(Some(format!("{}: {}", parts.join(", "), wrong.reason)))
}
