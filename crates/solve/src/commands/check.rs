//! `solve check`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use judge::{Finding, Mismatch};

use super::collection::Collection;
use super::generate::cannot_write;
use super::problem::{self, Checker, Problem, Wishes};
use crate::cli::args::CheckArgs;
use crate::input;
use crate::output::{BAD, GOOD, error_line, excerpt, note, print_styled, printable};
use crate::status::Status;
use crate::text::{describe, lang, tr};

/// The leniency by which an output is right, if any, or what is wrong with it.
type Examined = Result<Option<Finding>, String>;

pub(crate) fn run(args: &CheckArgs) -> Result<Status> {
    let collection = Collection::new(args.shelf.problems.as_deref())?;
    let problem = problem::named(&args.problem, &collection)?;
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

    let result = verdict(&problem, &collection, args);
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
fn verdict(
    problem: &Problem,
    collection: &Collection,
    args: &CheckArgs,
) -> Result<(String, Status)> {
    let Checker { longest, checked: count, check } =
        problem.checker(args, &Wishes::new(collection, &args.shelf))?;
    let examined = examine(args, longest, |output| {
        Ok(check(output)?.map_err(|(query, wrong)| fault(query, wrong)))
    })?;
    Ok(match examined {
        Ok(leniency) => {
            leniency.inspect(|it| note(&it.words(lang())));
            (
                tr!("{GOOD}Right:{GOOD:#} {count}\n", "{GOOD}맞았습니다:{GOOD:#} {count}\n"),
                Status::Done,
            )
        }
        Err(fault) => (
            tr!("{BAD}Wrong:{BAD:#} {fault}\n", "{BAD}틀렸습니다:{BAD:#} {fault}\n"),
            Status::Rejected,
        ),
    })
}

/// Has `check` look at the answer, which must be right, and then at the output.
fn examine(
    args: &CheckArgs,
    limit: usize,
    check: impl Fn(&str) -> Result<Examined>,
) -> Result<Examined> {
    let examine = |path: &Path| -> Result<Examined> {
        let output = input::read_text(path, limit)?;
        Ok(match check(&output)? {
            Ok(_) if output.len() > limit => Err(tr!(
                "the output is longer than {limit} bytes",
                "출력이 {limit}바이트를 넘습니다"
            )),
            examined => examined,
        })
    };
    if let Some(answer) = &args.answer {
        if let Err(fault) = examine(answer)? {
            let name = input::name(answer);
            bail!(tr!(
                "{name} disagrees with the rules: {fault}",
                "정답 파일({name})이 규칙에 맞지 않습니다: {fault}"
            ));
        }
    }
    examine(&args.output)
}

fn fault(query: Option<String>, wrong: Mismatch) -> String {
    let line = wrong.line;
    let expected = wrong.expected.map(|expected| excerpt(expected.as_bytes(), 60));
    let got = wrong.got.map(|got| excerpt(&got, 60));
    let mut parts = vec![tr!("line {line}", "{line}번째 줄")];
    parts.extend(query.map(|query| tr!("query `{query}`", "입력 `{query}`")));
    parts.extend(expected.map(|expected| tr!("expected `{expected}`", "정답 `{expected}`")));
    parts.extend(got.map(|got| tr!("got `{got}`", "내 출력 `{got}`")));
    format!("{}: {}", parts.join(", "), printable(wrong.fault.words(lang())))
}
