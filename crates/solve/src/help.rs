//! A puzzle's own subcommand, with help made from its declaration.

use std::fmt::Write;

use clap::{Args, Command};
use puzzle_core::{Field, Puzzle};

use crate::args::AnswerArgs;

pub(crate) fn puzzle_command<P: Puzzle>() -> Command {
    let (summary, rules) = P::RULES.split_once("\n\n").unwrap_or((P::RULES, ""));
    let mut help = format!("{rules}\n\nInput: {}.\n\nExample:\n", input_form::<P>());
    let queries: Vec<u32> = P::SAMPLES.iter().flat_map(|(query, _)| *query).copied().collect();
    let input = judge::input_text::<P>(&queries).replace('\n', "\\n");
    let _ = write!(help, "  $ printf '{input}' | solve {}", P::NAME);
    for (_, answer) in P::SAMPLES {
        let _ = write!(help, "\n  {}", answer.replace('\n', "\n  "));
    }
    AnswerArgs::augment_args(Command::new(P::NAME))
        .visible_alias(P::ALIAS)
        .about(summary)
        .after_help(help)
}

/// What to type, with the ranges.
pub(crate) fn input_form<P: Puzzle>() -> String {
    let names: Vec<_> = P::FIELDS.iter().map(|field| field.name).collect();
    let range = |Field { name, min, max, .. }: &Field| format!("{name} from {min} to {max}");
    let ranges: Vec<_> = P::FIELDS.iter().map(range).collect();
    let lead = if P::COUNTED { "a count, then that many lines" } else { "any number of lines" };
    format!("{lead} `{}`, with\n{}", names.join(" "), ranges.join(", "))
}
