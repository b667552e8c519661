//! The whole command line: the puzzles, then the tools.

pub(crate) mod args;
pub(crate) mod help;
mod korean;
pub(crate) mod members;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, Command, FromArgMatches, Subcommand};
use puzzle_core::Lang;
use puzzle_core::erased::Rules;

use crate::registry;
use crate::text::{lang, tr};
use args::{AnswerArgs, Tool};

pub(crate) fn command() -> Command {
    let puzzles = registry::ALL.iter().map(help::puzzle_command);
    let command = Tool::augment_subcommands(Command::new("solve").subcommands(puzzles))
        .arg(language())
        .bin_name("solve")
        .version(env!("CARGO_PKG_VERSION"))
        .about(tr!(
            "Solve shortest-route puzzles, see why the answer is right, and judge your own program",
            "최단 경로 문제를 풀고, 탐색 과정을 보여 주고, 내 코드를 채점합니다",
        ))
        .after_help(tr!(
            "`solve <puzzle> --help` gives a puzzle's rules.\n\
             Exit codes: 0 done, 1 an answer was rejected, 2 usage, 3 bad input or I/O failure.",
            "문제의 규칙은 `solve <문제> --help`로 볼 수 있습니다.\n\
             종료 코드: 0 완료, 1 틀린 답 있음, 2 사용법 오류, 3 잘못된 입력이나 입출력 오류.",
        ))
        .subcommand_required(true)
        .arg_required_else_help(true);
    if lang() == Lang::Korean { korean::translate(command) } else { command }
}

fn language() -> Arg {
    Arg::new("lang")
        .long("lang")
        .value_name(tr!("LANG", "언어"))
        .value_parser(["ko", "en"])
        .global(true)
        .display_order(100)
        .help(tr!("The language to speak, if not the system's", "시스템 언어 대신 쓸 언어"))
}

/// The command line for a shell to complete, which should offer the puzzles to the tools.
pub(crate) fn command_to_complete() -> Command {
    command().mut_subcommands(list_puzzles)
}

/// What the parser has to say of a wrong command line.
pub(crate) fn complaint(error: &clap::Error) -> String {
    if lang() == Lang::Korean { korean::complaint(error) } else { error.to_string() }
}

/// The word that stood where a puzzle or a tool should have.
pub(crate) fn unknown_command(error: &clap::Error) -> Option<String> {
    error.get(clap::error::ContextKind::InvalidSubcommand).map(ToString::to_string)
}

/// The command line, if it rightly calls a puzzle. Setting up the whole parser takes longer
/// than answering, so this needs only that puzzle's part, and with no option not even that.
pub(crate) fn quick_call() -> Option<(&'static Rules, AnswerArgs)> {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let (name, input) = words.split_first()?;
    let puzzle = registry::find(name.to_str()?)?;
    if input.iter().all(|word| word.as_encoded_bytes().first().is_some_and(|&byte| byte != b'-')) {
        return Some((puzzle, AnswerArgs { input: input.into(), ..AnswerArgs::default() }));
    }
    let matches = help::puzzle_command(puzzle).arg(language()).try_get_matches_from(words).ok()?;
    Some((puzzle, AnswerArgs::from_arg_matches(&matches).ok()?))
}

fn list_puzzles(tool: Command) -> Command {
    tool.mut_args(|argument| {
        if !["first", "problem"].contains(&argument.get_id().as_str()) {
            return argument;
        }
        let names = registry::ALL.iter().map(|rules| {
            PossibleValue::new(rules.name).alias(rules.alias).aliases(registry::spellings(rules))
        });
        argument.value_parser(PossibleValuesParser::new(names))
    })
}
