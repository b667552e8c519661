//! The `solve` command: arguments in, text out, and no rules of its own.

mod answer;
mod cli;
mod input;
mod judging;
mod output;
mod puzzles;
mod show;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::FromArgMatches;

use cli::Tool;
use output::{note, print};
use puzzles::Task;

/// The exit code. Of several, the greatest stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    Rejected = 1,
    Usage = 2,
    Failed = 3,
}

fn main() -> ExitCode {
    let status = run().unwrap_or_else(|error| {
        note(&format!("error: {error:#}"));
        Status::Failed
    });
    ExitCode::from(status as u8)
}

fn run() -> Result<Status> {
    let matches = match cli::command().try_get_matches() {
        Ok(matches) => matches,
        Err(message) if message.use_stderr() => {
            message.to_string().lines().for_each(note);
            return Ok(Status::Usage);
        }
        Err(help) => return print(|out| write!(out, "{help}")).map(|_| Status::Done),
    };
    let (name, arguments) = matches.subcommand().expect("a subcommand is required");
    if let Some(puzzle) = puzzles::find(name) {
        return (puzzle.run)(Task::Answer(FromArgMatches::from_arg_matches(arguments)?));
    }
    match Tool::from_arg_matches(&matches)? {
        Tool::Judge { puzzle, args } => (puzzle.run)(Task::Judge(args)),
        Tool::Check { puzzle, args } => (puzzle.run)(Task::Check(args)),
        Tool::Gen { puzzle, args } => (puzzle.run)(Task::Gen(args)),
        Tool::Completions { shell } => {
            // `generate` panics if its writer fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut cli::command(), "solve", &mut script);
            print(|out| out.write_all(&script)).map(|_| Status::Done)
        }
    }
}
