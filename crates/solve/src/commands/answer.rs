//! `solve <puzzle>`.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result};
use puzzle_core::{Puzzle, Reader};

use crate::args::AnswerArgs;
use crate::help::input_form;
use crate::output::{Pipe, note, print, print_styled};
use crate::status::Status;
use crate::{input, render};

pub(crate) fn run<P: Puzzle>(args: &AnswerArgs) -> Result<Status> {
    let path = args.file.as_deref().unwrap_or(Path::new("-"));
    if input::is_stdin(path) && io::stdin().is_terminal() {
        converse::<P>(args, path)?;
    } else {
        // All is read first, so that a refused file prints no answers.
        answer::<P>(args, &input::read_queries::<P>(path, usize::MAX)?)?;
    }
    Ok(Status::Done)
}

/// Answers each query as soon as it has been typed.
fn converse<P: Puzzle>(args: &AnswerArgs, path: &Path) -> Result<()> {
    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
    format!("Type {}. To stop, press {end}.", input_form::<P>()).lines().for_each(note);
    let mut reader = Reader::<P, _>::new(input::open(path)?);
    let mut first = true;
    while !reader.count_reached() {
        let query = reader.next_query().map(|query| query.map(Vec::from));
        if std::mem::take(&mut first) {
            input::note_titles(path, reader.titles());
        }
        match query.with_context(|| input::name(path))? {
            Some(query) if answer::<P>(args, &query)? == Pipe::Open => {}
            _ => break,
        }
    }
    Ok(())
}

fn answer<P: Puzzle>(args: &AnswerArgs, queries: &[u32]) -> Result<Pipe> {
    let mut singles = queries.chunks_exact(P::FIELDS.len());
    if args.explain {
        for query in singles {
            if print_styled(&render::explain::<P>(query))? == Pipe::Closed {
                return Ok(Pipe::Closed);
            }
        }
        Ok(Pipe::Open)
    } else if args.json {
        let mut line = Vec::new();
        print(|out| {
            singles.try_for_each(|query| {
                line.clear();
                render::json::<P>(query, &mut line);
                out.write_all(&line)
            })
        })
    } else if args.dot {
        print(|out| singles.try_for_each(|query| write!(out, "{}", render::dot::<P>(query))))
    } else {
        print(|out| P::write_answers(queries, out))
    }
}
