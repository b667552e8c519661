//! The `solve` command: arguments in, text out, and no rules of its own.

mod args;
mod cli;
mod commands;
mod help;
mod input;
mod output;
mod registry;
mod render;
mod status;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::FromArgMatches;

use args::Tool;
use output::{note, print};
use registry::Task;
use status::Status;

fn main() -> ExitCode {
    let status = run().unwrap_or_else(|error| {
        note(&format!("error: {error:#}"));
        Status::Failed
    });
    ExitCode::from(status as u8)
}

fn run() -> Result<Status> {
    // Setting up the parser takes longer than answering, so the commonest calls skip it.
    if let Some((puzzle, args)) = cli::plain_call() {
        return (puzzle.run)(Task::Answer(args));
    }
    let matches = match cli::command().try_get_matches() {
        Ok(matches) => matches,
        Err(message) if message.use_stderr() => {
            message.to_string().lines().for_each(note);
            return Ok(Status::Usage);
        }
        Err(help) => return print(|out| write!(out, "{help}")).map(|_| Status::Done),
    };
    let (name, arguments) = matches.subcommand().expect("a subcommand is required");
    if let Some(puzzle) = registry::find(name) {
        return (puzzle.run)(Task::Answer(FromArgMatches::from_arg_matches(arguments)?));
    }
    let run_for =
        |puzzle: &str, task| (registry::find(puzzle).expect("clap checked the name").run)(task);
    match Tool::from_arg_matches(&matches)? {
        Tool::Judge { puzzle, args } => run_for(&puzzle, Task::Judge(args)),
        Tool::Check { puzzle, args } => run_for(&puzzle, Task::Check(args)),
        Tool::Gen { puzzle, args } => run_for(&puzzle, Task::Gen(args)),
        Tool::Completions { shell } => {
            // `generate` panics if its writer fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut cli::command(), "solve", &mut script);
            print(|out| out.write_all(&script)).map(|_| Status::Done)
        }
    }
}
