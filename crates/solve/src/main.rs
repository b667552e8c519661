//! The `solve` command: arguments in, text out, and no rules of its own.

mod cli;
mod commands;
mod input;
mod output;
mod registry;
mod render;
mod status;
mod text;

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::FromArgMatches;

use cli::args::Tool;
use commands::collection::{Collection, is_a_number};
use output::{print, tell, tell_advice, tell_error};
use status::Status;
use text::{Advice, Misuse, describe};

fn main() -> ExitCode {
    let status = run().unwrap_or_else(|error| {
        if let Some(Advice(advice)) = error.downcast_ref() {
            tell_advice(advice);
            return Status::Usage;
        }
        tell_error(&describe(&error));
        if error.is::<Misuse>() { Status::Usage } else { Status::Failed }
    });
    ExitCode::from(status as u8)
}

fn run() -> Result<Status> {
    if let Some((puzzle, args)) = cli::quick_call() {
        return commands::answer::run(puzzle, &args);
    }
    let matches = match cli::command().try_get_matches() {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => {
            if let Some(number) = cli::unknown_command(&error).filter(|it| is_a_number(it)) {
                bail!(Advice(Collection::new(None)?.only_judges(&number)));
            }
            cli::complaint(&error).lines().for_each(tell);
            return Ok(Status::Usage);
        }
        Err(help) => return print(|out| write!(out, "{help}")).map(|_| Status::Done),
    };
    let (name, arguments) = matches.subcommand().expect("a subcommand is required");
    if let Some(puzzle) = registry::find(name) {
        return commands::answer::run(puzzle, &FromArgMatches::from_arg_matches(arguments)?);
    }
    match Tool::from_arg_matches(&matches)? {
        Tool::Judge(args) => commands::judge::run(&args),
        Tool::Check(args) => commands::check::run(&args),
        Tool::Gen(args) => commands::generate::run(&args),
        Tool::Problems(args) => commands::problems::run(&args),
        Tool::Course { json } => commands::course::run(json),
        Tool::Setup(args) => commands::setup::run(&args),
        Tool::Completions { shell } => {
            // `generate` panics if its writer fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut cli::command_to_complete(), "solve", &mut script);
            print(|out| out.write_all(&script)).map(|_| Status::Done)
        }
    }
}
