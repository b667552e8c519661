//! A puzzle's own subcommand, with help made from its declaration.

use clap::{Args, Command};
use puzzle_core::{Field, Lang, Puzzle};

use super::args::AnswerArgs;
use crate::input::spell;
use crate::text::{lang, tr};

pub(crate) fn puzzle_command<P: Puzzle>() -> Command {
    let rules = lang().pick(P::RULES, P::RULES_KO);
    let (summary, rules) = rules.split_once("\n\n").unwrap_or((rules, ""));
    let example = |(query, answer): &(&[u32], &str)| {
        format!("  $ solve {} {}\n  {}", P::NAME, spell(query), answer.replace('\n', "\n  "))
    };
    let examples = P::SAMPLES.iter().map(example).collect::<Vec<_>>().join("\n");
    let form = input_form::<P>();
    let command = AnswerArgs::augment_args(Command::new(P::NAME)).after_help(tr!(
        "{rules}\n\nInput: {form}.\n\nExamples:\n{examples}",
        "{rules}\n\n입력: {form}\n\n예제:\n{examples}",
    ));
    // The parser would label a visible alias in English.
    if lang() == Lang::Korean {
        command.alias(P::ALIAS).about(format!("{} {summary}", P::ALIAS))
    } else {
        command.visible_alias(P::ALIAS).about(summary)
    }
}

/// `N K`.
pub(crate) fn field_names<P: Puzzle>() -> String {
    P::FIELDS.iter().map(|field| field.name).collect::<Vec<_>>().join(" ")
}

/// What to type, with the ranges.
pub(crate) fn input_form<P: Puzzle>() -> String {
    let range = |Field { name, min, max, .. }: &Field| {
        tr!("{name} from {min} to {max}", "{min} ≤ {name} ≤ {max}")
    };
    let ranges = P::FIELDS.iter().map(range).collect::<Vec<_>>().join(", ");
    let names = field_names::<P>();
    if P::COUNTED {
        tr!(
            "a count, then that many lines `{names}`, with\n{ranges}",
            "첫 줄에 테스트 케이스 개수, 다음 줄부터 한 줄에 하나씩 `{names}`\n({ranges})",
        )
    } else {
        tr!(
            "any number of lines `{names}`, with\n{ranges}",
            "한 줄에 하나씩 `{names}`, 여러 줄도 가능\n({ranges})",
        )
    }
}
