//! The whole command line: the puzzles, then the tools.

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Command, Subcommand};

use crate::args::Tool;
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
