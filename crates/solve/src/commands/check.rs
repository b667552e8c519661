//! `solve check`.

use std::fs;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use judge::{Finding, tool};
use puzzle_core::erased::Rules;

use super::generate::cannot_write;
use crate::cli::args::CheckArgs;
use crate::input;
use crate::output::{BAD, GOOD, error_line, excerpt, note, print_styled};
use crate::status::Status;
use crate::text::{counted, describe, lang, tr};

pub(crate) fn run(rules: &Rules, args: &CheckArgs) -> Result<Status> {
    let paths = || [&args.input, &args.output].into_iter().chain(&args.answer);
    ensure!(
        paths().filter(|path| input::is_stdin(path)).count() < 2,
        tr!("only one file can be standard input", "표준 입력으로는 파일 하나만 받을 수 있습니다")
    );
    let report = args.report.as_deref().filter(|path| !input::is_stdin(path));
    if let Some(target) =
        report.filter(|path| path.is_file()).and_then(|path| path.canonicalize().ok())
    {
        let is_read = paths().any(|path| path.canonicalize().is_ok_and(|path| path == target));
        let target = target.display();
        ensure!(
            !is_read,
            tr!(
                "the report would overwrite {target}, which is being checked",
                "결과를 저장하면 검사할 파일({target})을 덮어쓰게 됩니다"
            )
        );
    }

    let result = verdict(rules, args);
    if let Some(path) = report {
        let text = match &result {
            Ok((text, _)) => anstream::adapter::strip_str(text).to_string(),
            Err(error) => error_line(&describe(error)) + "\n",
        };
        fs::write(path, text).with_context(|| cannot_write(path))?;
    }
    let (text, status) = result?;
    print_styled(&text).map(|_| status)
}

/// The line to print, and the exit code.
fn verdict(rules: &Rules, args: &CheckArgs) -> Result<(String, Status)> {
    let queries = input::read_queries(rules, &args.input, usize::MAX)?;
    if let Some(answer) = &args.answer {
        if let Err(fault) = examine(rules, &queries, answer)? {
            let name = input::name(answer);
            bail!(tr!(
                "{name} disagrees with the rules: {fault}",
                "정답 파일({name})이 규칙에 맞지 않습니다: {fault}"
            ));
        }
    }
    let count = counted(queries.len() / rules.fields.len(), "answer", "개");
    Ok(match examine(rules, &queries, &args.output)? {
        Ok(leniency) => {
            leniency.inspect(|it| note(&it.words(lang())));
            (
                tr!("{GOOD}Right:{GOOD:#} {count}\n", "{GOOD}맞았습니다:{GOOD:#} 답 {count}\n"),
                Status::Done,
            )
        }
        Err(fault) => (
            tr!("{BAD}Wrong:{BAD:#} {fault}\n", "{BAD}틀렸습니다:{BAD:#} {fault}\n"),
            Status::Rejected,
        ),
    })
}

/// The leniency by which the answers in `path` are right, if any, or what is wrong with them.
fn examine(rules: &Rules, queries: &[u32], path: &Path) -> Result<Result<Option<Finding>, String>> {
    let limit = tool::output_limit(rules, queries);
    let mut output = Vec::new();
    input::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut output)
        .with_context(|| input::name(path))?;
    let wrong = match tool::check(rules, queries, &output) {
        Ok(_) if output.len() > limit => {
            return Ok(Err(tr!(
                "the output is longer than {limit} bytes",
                "출력이 {limit}바이트를 넘습니다"
            )));
        }
        Ok(leniency) => return Ok(Ok(leniency)),
        Err(wrong) => wrong,
    };
    let line = wrong.line;
    let query = queries.chunks(rules.fields.len()).nth(wrong.index).map(input::spell);
    let expected = wrong.expected.map(|expected| excerpt(expected.as_bytes(), 60));
    let got = wrong.got.map(|got| excerpt(&got, 60));
    let mut parts = vec![tr!("line {line}", "{line}번째 줄")];
    parts.extend(query.map(|query| tr!("query `{query}`", "입력 `{query}`")));
    parts.extend(expected.map(|expected| tr!("expected `{expected}`", "정답 `{expected}`")));
    parts.extend(got.map(|got| tr!("got `{got}`", "내 출력 `{got}`")));
    Ok(Err(format!("{}: {}", parts.join(", "), wrong.fault.words(lang()))))
}
