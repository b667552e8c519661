//! The whole command line: the puzzles, then the tools.

use std::ffi::OsString;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Command, Subcommand};

use crate::args::{AnswerArgs, Tool};
use crate::registry;

const EXIT_CODES: &str =
    "Exit codes: 0 done, 1 an answer was rejected, 2 usage, 3 bad input or I/O failure.";

pub(crate) fn command() -> Command {
    let puzzles = registry::ALL.iter().map(|entry| (entry.command)());
    Tool::augment_subcommands(Command::new("solve").subcommands(puzzles))
        .mut_subcommands(list_puzzles)
        .version(env!("CARGO_PKG_VERSION"))
        .about(
            "Solve shortest-route puzzles, see why the answer is right, and judge your own program",
        )
        .after_help(format!("`solve <puzzle> --help` gives a puzzle's rules.\n{EXIT_CODES}"))
        .subcommand_required(true)
        .arg_required_else_help(true)
}

/// The command line, if it is just a puzzle and perhaps a file.
pub(crate) fn plain_call() -> Option<(registry::Entry, AnswerArgs)> {
    let mut words = std::env::args_os().skip(1);
    let (puzzle, file) = (registry::find(words.next()?.to_str()?)?, words.next());
    let is_a_name =
        |file: &OsString| file.as_encoded_bytes().first().is_some_and(|&byte| byte != b'-');
    (file.as_ref().is_none_or(is_a_name) && words.next().is_none())
        .then(|| (puzzle, AnswerArgs { file: file.map(Into::into), ..AnswerArgs::default() }))
}

/// Tells a tool which names its `puzzle` argument takes.
fn list_puzzles(tool: Command) -> Command {
    tool.mut_args(|argument| {
        if argument.get_id() != "puzzle" {
            return argument;
        }
        let names =
            registry::ALL.iter().map(|entry| PossibleValue::new(entry.name).alias(entry.alias));
        argument.value_parser(PossibleValuesParser::new(names))
    })
}
