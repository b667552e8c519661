//! `solve check`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use judge::{Consulted, Finding, Mismatch};

use super::collection::{self, Collection};
use super::generate::cannot_write;
use super::own_input;
use super::problem::Problem;
use crate::cli::args::CheckArgs;
use crate::input;
use crate::output::{BAD, GOOD, error_line, excerpt, note, print_styled, printable};
use crate::status::Status;
use crate::text::{counted, describe, lang, tr};

/// The most of an output that is read for a folder's problem.
const LARGEST_OUTPUT: usize = 160 << 20;

/// The leniency by which an output is right, if any, or what is wrong with it.
type Examined = Result<Option<Finding>, String>;

pub(crate) fn run(args: &CheckArgs) -> Result<Status> {
    let collection = Collection::new(args.shelf.problems.as_deref())?;
    let problem = Problem::named(&args.problem, &collection)?;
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
    let (examined, count) = match problem {
        Problem::Puzzle(rules) => {
            let queries = input::read_queries(rules, &args.input, usize::MAX)?;
            let count = counted(queries.len() / rules.fields.len(), "answer", "개");
            let check = |output: &str| {
                let query = |wrong: &Mismatch| {
                    queries.chunks(rules.fields.len()).nth(wrong.index).map(input::spell)
                };
                Ok(judge::check(rules, &queries, output)
                    .map_err(|wrong| fault(query(&wrong), wrong)))
            };
            (
                examine(args, judge::longest_output(rules, &queries), check)?,
                tr!("{count}", "답 {count}"),
            )
        }
        Problem::Folder(_, path) => {
            let folder = &collection.open(path, args.shelf.against.as_deref())?;
            let consulted = Consulted { folder, seed: 0, cache: collection::cache() };
            let input = own_input::read_text(&args.input)?;
            let answer = args
                .answer
                .as_ref()
                .filter(|it| !input::is_stdin(it))
                .map(|it| input::read_text(it, LARGEST_OUTPUT))
                .transpose()?;
            let check = |output: &str| {
                Ok(consulted
                    .check(&input, output, answer.as_deref())?
                    .map_err(|wrong| fault(None, wrong)))
            };
            (examine(args, LARGEST_OUTPUT, check)?, problem.label())
        }
    };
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
