//! The arguments of each subcommand.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Subcommand, value_parser};

#[derive(Args, Default)]
pub(crate) struct AnswerArgs {
    /// The queries; standard input if absent or -
    pub(crate) file: Option<PathBuf>,
    /// Show the route step by step, and the size of each level of the search
    #[arg(long, group = "form")]
    pub(crate) explain: bool,
    /// Print a JSON object for each query, with its route
    #[arg(long, group = "form")]
    pub(crate) json: bool,
    /// Print the graph of all shortest routes, for Graphviz
    #[arg(long, group = "form")]
    pub(crate) dot: bool,
}

#[derive(Subcommand)]
pub(crate) enum Tool {
    /// Test your own program, and find the smallest input that breaks it
    #[command(
        override_usage = "solve judge <PUZZLE> [OPTIONS] <SOURCE>...\n       \
            solve judge <PUZZLE> [OPTIONS] -- <COMMAND>...",
        after_help = "This is not a sandbox: a program runs with all your rights.\n\
            Exit codes: 0 all accepted, 1 any rejected, 2 usage, 3 could not judge."
    )]
    Judge {
        puzzle: String,
        #[command(flatten)]
        args: JudgeArgs,
    },
    /// Check a program's output for one input file
    #[command(after_help = "Exit codes: 0 right, 1 wrong, 2 usage, 3 bad INPUT or ANSWER.")]
    Check {
        puzzle: String,
        #[command(flatten)]
        args: CheckArgs,
    },
    /// Write the judge's cases to a folder, as NAME.in and NAME.out
    Gen {
        puzzle: String,
        #[command(flatten)]
        args: GenArgs,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub(crate) struct JudgeArgs {
    /// Files of C, C++, Python, Java, Rust or JavaScript, or folders of them
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    pub(crate) sources: Vec<PathBuf>,
    /// A program and its arguments, to run as they are
    #[arg(last = true)]
    pub(crate) command: Vec<OsString>,
    /// Time for each case [default: the original limit, more for slower languages]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) time_limit: Option<Duration>,
    /// Resident memory [default: the original limit, more for slower languages]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u64).range(1..=1 << 20))]
    pub(crate) memory_limit: Option<u64>,
    /// Picks the random cases
    #[arg(long, default_value_t = 0)]
    pub(crate) seed: u64,
    /// Cases to run at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=64))]
    pub(crate) jobs: Option<u8>,
    /// Also run the .in files of this folder
    #[arg(long, value_name = "DIR")]
    pub(crate) tests: Option<PathBuf>,
    /// Do not accept a program that has a warning
    #[arg(long)]
    pub(crate) strict: bool,
    /// Print a JSON object for each program
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct CheckArgs {
    /// The queries
    pub(crate) input: PathBuf,
    /// What the program printed; - for standard input
    pub(crate) output: PathBuf,
    /// A reference answer, which is itself checked against the rules
    pub(crate) answer: Option<PathBuf>,
    /// A file to write the result to as well, as a testlib checker does
    pub(crate) report: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct GenArgs {
    /// The folder, which is made if need be
    #[arg(long, value_name = "DIR")]
    pub(crate) out: PathBuf,
    /// Picks the random cases
    #[arg(long, default_value_t = 0)]
    pub(crate) seed: u64,
    /// Replace files that differ
    #[arg(long)]
    pub(crate) force: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 3600")
}
