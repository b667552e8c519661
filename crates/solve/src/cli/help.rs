//! A puzzle's own subcommand, with help made from its declaration.

use clap::{Args, Command};
use puzzle_core::erased::Rules;
use puzzle_core::{Field, Lang};

use super::args::AnswerArgs;
use crate::input::spell;
use crate::registry;
use crate::text::{lang, tr};

pub(crate) fn puzzle_command(rules: &Rules) -> Command {
    let statement = lang().pick(rules.statement.0, rules.statement.1);
    let (summary, rest) = statement.split_once("\n\n").unwrap_or((statement, ""));
    let example = |(query, answer): &(&[u32], &str)| {
        format!(
            "  $ solve {} {}\n  {}",
            registry::command(rules),
            spell(query),
            answer.replace('\n', "\n  ")
        )
    };
    let examples = rules.samples.iter().map(example).collect::<Vec<_>>().join("\n");
    let form = input_form(rules);
    let command =
        AnswerArgs::augment_args(Command::new(rules.name).aliases(registry::spellings(rules)))
            .after_help(tr!(
                "{rest}\n\nInput: {form}.\n\nExamples:\n{examples}",
                "{rest}\n\n입력: {form}\n\n예제:\n{examples}",
            ));
    // The parser would label a visible alias in English.
    if lang() == Lang::Korean {
        command.alias(rules.alias).about(format!("{} {summary}", rules.alias))
    } else {
        command.visible_alias(rules.alias).about(summary)
    }
}

/// `N K`.
pub(crate) fn field_names(rules: &Rules) -> String {
    rules.fields.iter().map(|field| field.name).collect::<Vec<_>>().join(" ")
}

/// What to type, with the ranges.
pub(crate) fn input_form(rules: &Rules) -> String {
    let range = |Field { name, min, max, .. }: &Field| {
        tr!("{name} from {min} to {max}", "{min} ≤ {name} ≤ {max}")
    };
    let ranges = rules.fields.iter().map(range).collect::<Vec<_>>().join(", ");
    let names = field_names(rules);
    if rules.counted {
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
