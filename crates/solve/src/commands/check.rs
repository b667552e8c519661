//! `solve check`.

use std::fs;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use puzzle_core::Puzzle;

use crate::args::CheckArgs;
use crate::input;
use crate::output::{BAD, GOOD, counted, excerpt, print_styled, printable};
use crate::status::Status;

pub(crate) fn run<P: Puzzle>(args: &CheckArgs) -> Result<Status> {
    let paths = || [&args.input, &args.output].into_iter().chain(&args.answer);
    ensure!(
        paths().filter(|path| input::is_stdin(path)).count() < 2,
        "only one file can be standard input"
    );
    let report = args.report.as_deref().filter(|path| !input::is_stdin(path));
    if let Some(target) =
        report.filter(|path| path.is_file()).and_then(|path| path.canonicalize().ok())
    {
        let is_read = paths().any(|path| path.canonicalize().is_ok_and(|path| path == target));
        ensure!(
            !is_read,
            "the report would overwrite {}, which is being checked",
            target.display()
        );
    }

    let result = verdict::<P>(args);
    if let Some(path) = report {
        let text = match &result {
            Ok((text, _)) => anstream::adapter::strip_str(text).to_string(),
            Err(error) => format!("error: {}\n", printable(format!("{error:#}"))),
        };
        fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let (text, status) = result?;
    print_styled(&text).map(|_| status)
}

/// The line to print, and the exit code.
fn verdict<P: Puzzle>(args: &CheckArgs) -> Result<(String, Status)> {
    let queries = input::read_queries::<P>(&args.input, usize::MAX)?;
    if let Some(answer) = &args.answer {
        if let Some(fault) = fault::<P>(&queries, answer)? {
            bail!("{} disagrees with the rules: {fault}", input::name(answer));
        }
    }
    let count = counted((queries.len() / P::FIELDS.len()) as u64, "answer");
    Ok(match fault::<P>(&queries, &args.output)? {
        None => (format!("{GOOD}Right:{GOOD:#} {count}\n"), Status::Done),
        Some(fault) => (format!("{BAD}Wrong:{BAD:#} {fault}\n"), Status::Rejected),
    })
}

/// What is wrong with the answers in `path`, if anything.
fn fault<P: Puzzle>(queries: &[u32], path: &Path) -> Result<Option<String>> {
    let limit = judge::output_limit_for::<P>(queries);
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
    let mut parts = vec![format!("line {}", wrong.line)];
    if let Some(query) = queries.chunks(P::FIELDS.len()).nth(wrong.index) {
        parts.push(format!("query `{}`", input::spell(query)));
    }
    parts.extend(
        wrong.expected.map(|expected| format!("expected `{}`", excerpt(expected.as_bytes(), 60))),
    );
    parts.extend(wrong.got.map(|got| format!("got `{}`", excerpt(&got, 60))));
    Ok(Some(format!("{}: {}", parts.join(", "), wrong.reason)))
}
