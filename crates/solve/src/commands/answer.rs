//! `solve <puzzle>`.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use puzzle_core::erased::Rules;

use super::typed_query;
use crate::cli::args::AnswerArgs;
use crate::cli::help::input_form;
use crate::output::{Pipe, print, print_styled, tell};
use crate::status::Status;
use crate::text::{Misuse, tr};
use crate::{input, registry, render};

pub(crate) fn run(rules: &Rules, args: &AnswerArgs) -> Result<Status> {
    if args.html && io::stdout().is_terminal() {
        bail!(Misuse(tr!(
            "--html prints a web page; add `> search.html` to save it, and open that file",
            "--html은 웹 페이지를 출력합니다. 뒤에 `> search.html`을 붙여 저장하고 그 파일을 여세요",
        )));
    }
    if let Some(query) = typed_query::read(rules, &args.input)? {
        return answer(rules, args, &query).map(|_| Status::Done);
    }
    let path = args.input.first().map_or(Path::new("-"), Path::new);
    if input::is_stdin(path) && io::stdin().is_terminal() {
        converse(rules, args, path)?;
    } else if typed_query::is_numeric(&path.to_string_lossy()) && path.symlink_metadata().is_err() {
        let (name, advice) = (input::name(path), typed_query::how_to_give(rules));
        bail!(tr!("there is no file {name}; {advice}", "{name} 파일이 없습니다. {advice}"));
    } else {
        // All is read first, so that a refused file prints no answers.
        answer(rules, args, &input::read_queries(rules, path, usize::MAX)?)?;
    }
    Ok(Status::Done)
}

/// Answers each query as soon as it has been typed.
fn converse(rules: &Rules, args: &AnswerArgs, path: &Path) -> Result<()> {
    let (form, end) = (input_form(rules), if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" });
    tr!("Type {form}. To stop, press {end}.", "입력: {form}. 끝내려면 {end} 키를 누르세요.")
        .lines()
        .for_each(tell);
    let mut reader = rules.reader(input::open(path)?);
    let mut first = true;
    while !reader.count_reached() {
        let query = reader.next_query().map(|query| query.map(Vec::from));
        if std::mem::take(&mut first) {
            input::note_titles(path, reader.titles());
        }
        match query.with_context(|| input::name(path))? {
            Some(query) if answer(rules, args, &query)? == Pipe::Open && !args.html => {}
            _ => break,
        }
    }
    Ok(())
}

fn answer(rules: &Rules, args: &AnswerArgs, queries: &[u32]) -> Result<Pipe> {
    let mut singles = queries.chunks_exact(rules.fields.len());
    if args.explain || args.trace {
        for query in singles {
            let text = if args.trace {
                render::trace(rules, query, args.steps.map(|steps| steps as usize))
            } else {
                render::explain(rules, query)
            };
            if print_styled(&text)? == Pipe::Closed {
                return Ok(Pipe::Closed);
            }
        }
        Ok(Pipe::Open)
    } else if args.html {
        let (count, name, sample) =
            (singles.len(), registry::command(rules), input::spell(rules.samples[0].0));
        ensure!(
            count == 1,
            tr!(
                "--html shows one query, and the input has {count}; give one, as in `solve {name} {sample} --html`",
                "--html은 케이스 하나만 보여 주는데 입력에는 {count}개가 있습니다. `solve {name} {sample} --html`처럼 하나만 적으세요",
            )
        );
        print(|out| out.write_all(render::html(rules, queries).as_bytes()))
    } else if args.json {
        let mut line = Vec::new();
        print(|out| {
            singles.try_for_each(|query| {
                line.clear();
                render::json(rules, query, &mut line);
                out.write_all(&line)
            })
        })
    } else if args.dot {
        print(|out| singles.try_for_each(|query| write!(out, "{}", render::dot(rules, query))))
    } else {
        print(|out| rules.write_answers(queries, out))
    }
}
