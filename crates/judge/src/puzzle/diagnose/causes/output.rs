//! Output that does not depend on the input, or that holds more than the answer.

use std::collections::HashSet;
use std::io;

use puzzle_core::Odds;

use super::form;
use crate::problem::Cause;
use crate::puzzle::answer::{Answer, is_right};
use crate::puzzle::diagnose::claim::{Claim, first_confirmed};
use crate::puzzle::diagnose::notebook::Row;
use crate::puzzle::diagnose::oracle::Oracle;
use crate::puzzle::diagnose::reading::{Pick, Reply, whole_text};
use crate::puzzle::query::Queries;
use crate::text::{Text, quoted, text};

/// The same output for so many different right answers is no coincidence.
const DIFFERENT_ANSWERS: usize = 5;

pub(in crate::puzzle::diagnose) fn same_for_all(oracle: &Oracle) -> io::Result<Option<Cause>> {
    let rows = oracle.notes.rows_where(|row| row.fewest.is_some() && row.has_finished());
    if rows.iter().map(|row| row.fewest).collect::<HashSet<_>>().len() < DIFFERENT_ANSWERS {
        return Ok(None);
    }
    let output = whole_text(&rows[0].outcome);
    if output.is_empty() && oracle.world.rules.counted {
        // A program that skips its last query is silent on every single one.
        let file = Queries::of(&[rows[0].query.clone(), rows[1].query.clone()]);
        if oracle.ask(&[file])?.iter().any(|row| !row.text.is_empty()) {
            return Ok(None);
        }
    }
    let claim = |when: Text, needs_a_route: bool| {
        let printed = quoted(&output);
        let cause = if output.is_empty() {
            form(
                "no-output",
                text!("it prints nothing {}", when.english; "{} 아무것도 출력하지 않습니다", when.korean),
                text!(
                    "Check that its code runs, and reaches a line that prints the answer";
                    "함수를 호출하는지, 답을 출력하는 줄까지 실행되는지 확인하세요"
                ),
            )
        } else {
            form(
                "same-output",
                text!("it prints {printed} {}", when.english; "{} {printed}만 출력합니다", when.korean),
                text!(
                    "Check that it reads the numbers, works with them, and prints what it has found";
                    "입력을 읽는지, 그 값으로 답을 구하는지, 구한 답을 출력하는지 확인하세요"
                ),
            )
        };
        let is_spared =
            move |query: &[u32]| needs_a_route && oracle.world.rules.length(query).is_none();
        Claim::new(oracle, cause.or_an_echo(), |row| {
            row.has_finished() && whole_text(&row.outcome) == output
        })
        .about(|row| row.is_alone() && row.reply != Reply::Unfinished)
        .foretelling(move |query| if is_spared(query) { Odds::Maybe } else { Odds::Always })
    };
    first_confirmed(&[
        claim(text!("whatever the input"; "어떤 입력에도"), false),
        claim(text!("whenever there is a route"; "경로가 있으면 항상"), true),
    ])
}

/// What stands round the answer, and how to read past that.
pub(in crate::puzzle::diagnose) fn surroundings(
    oracle: &Oracle,
) -> io::Result<Option<(Cause, Pick)>> {
    let rules = oracle.world.rules;
    // Control characters are garbage from a search gone wrong.
    let is_garbage =
        |c: char| c.is_control() && !c.is_whitespace() || c == char::REPLACEMENT_CHARACTER;
    let is_untidy = move |row: &Row| {
        matches!(row.reply, Reply::Other(_))
            && !row.text.contains(is_garbage)
            && Pick::Last.answer(rules, &row.text).is_some()
    };
    let untidy = oracle.notes.rows_where(is_untidy);
    // The word that is picked must be the answer, give or take a count that begins wrongly.
    let agreeing = |pick: Pick, offset: i64| {
        let agrees = |row: &Row| match pick.answer(rules, &row.text) {
            Some((answer, _)) if offset == 0 => is_right(rules, &row.query, &answer),
            Some((answer, _)) => {
                row.fewest.is_some_and(|it| answer == Answer::Length(i64::from(it) + offset))
            }
            None => false,
        };
        untidy.iter().filter(|row| agrees(row)).count()
    };
    let score = |pick: &Pick| (-1..=1).map(|offset| agreeing(*pick, offset)).max().unwrap_or(0);
    let pick = std::cmp::max_by_key(Pick::First, Pick::Last, score);
    let Some(example) = untidy.first().filter(|_| 2 * score(&pick) >= untidy.len()) else {
        return Ok(None);
    };
    let (_, place) = pick.answer(rules, &example.text).expect("an untidy output holds an answer");
    let cause = extra(&example.text[..place.start], &example.text[place.end..]);
    let confirmed = Claim::new(oracle, cause, is_untidy).shown_by(&example.query).confirm(&[])?;
    Ok(confirmed.map(|cause| (cause, pick)))
}

/// The words for what is printed `before` the answer and `after` it.
fn extra(before: &str, after: &str) -> Cause {
    let (above, prefix) = before.rsplit_once('\n').unwrap_or(("", before));
    let (suffix, below) = after.split_once('\n').unwrap_or((after, ""));
    let other_line = above.lines().chain(below.lines()).map(str::trim).find(|it| !it.is_empty());
    if let Some(line) = other_line {
        return crate::problem::extra_line(line);
    }
    let claim = if prefix.is_empty() {
        text!("it prints {} after the answer", quoted(suffix); "답 뒤에 {}도 출력합니다", quoted(suffix))
    } else {
        text!("it prints {} before the answer", quoted(prefix); "답 앞에 {}도 출력합니다", quoted(prefix))
    };
    Cause::extra_output("extra-text", claim)
}

#[cfg(test)]
mod tests {
    use puzzle_escape::Escape;
    use puzzle_hide_seek::HideSeek;

    use crate::puzzle::testing::{WITH_QUEUE, buttons, escape, fewest, line, told};

    fn printing(form: fn(i64, &[i64]) -> String) -> crate::puzzle::testing::Told {
        told::<HideSeek, _>(WITH_QUEUE, |n| form(fewest(n[0], n[1], line), n))
    }

    #[test]
    fn output_that_never_changes() {
        printing(|_, _| String::new())
            .says(&[("no-output", "it prints nothing whatever the input")]);
        printing(|_, _| "4".into()).says(&[("same-output", "it prints `4` whatever the input")]);
        told::<Escape, _>(WITH_QUEUE, |n| {
            if escape(n, buttons) == "ANG" { "ANG" } else { "0" }.to_owned()
        })
        .says(&[("same-output", "it prints `0` whenever there is a route")]);
    }

    #[test]
    fn text_round_the_answer() {
        printing(|answer, _| format!("{answer}초"))
            .says(&[("extra-text", "it prints `초` after the answer")]);
        printing(|answer, _| format!("{answer}.0")).says(&[("extra-text", "it prints `.0` after")]);
    }

    #[test]
    fn further_lines() {
        printing(|answer, n| format!("x = {}\n{answer}", n[0]))
            .says(&[("extra-lines", "it prints other lines besides the answer, such as `x = 0`")]);
        printing(|answer, n| format!("{answer}\n").repeat(1 + usize::from(n[0] > n[1])))
            .says(&[("extra-lines", "such as `1`. Print only the answer, once")]);
    }

    #[test]
    fn each_of_several_mistakes_is_named() {
        printing(|_, n| format!("answer: {}", fewest(n[0], n[1], line) + 1)).says(&[
            ("extra-text", "it prints `answer: ` before"),
            ("off-by-constant", "its answers are too large by 1"),
        ]);
    }
}
