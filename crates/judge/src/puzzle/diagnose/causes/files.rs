//! Mistakes that show only when a run has several queries.
//!
//! What a program prints for a file is held against what it prints for the same queries
//! alone. That takes output with nothing but answers in it.

use std::io;

use puzzle_core::Model;
use puzzle_core::erased::KnownModel;

use super::form;
use crate::problem::Cause;
use crate::puzzle::answer::{is_right, parse};
use crate::puzzle::diagnose::claim::{Claim, first_confirmed};
use crate::puzzle::diagnose::model::known_cause;
use crate::puzzle::diagnose::notebook::Row;
use crate::puzzle::diagnose::oracle::Oracle;
use crate::puzzle::diagnose::probes::{neighbours, spread};
use crate::puzzle::query::{Queries, Query};
use crate::text::text;

/// How many queries the files are made of.
const EXAMPLES: usize = 4;
/// The longest failing file whose queries are each run alone.
const LONGEST_FILE: usize = 16;

pub(in crate::puzzle::diagnose) fn diagnose(oracle: &Oracle) -> io::Result<Option<Cause>> {
    let examples = examples(oracle);
    if examples.len() < 3 {
        return Ok(None);
    }
    let mut claims = vec![joined(oracle, &examples)];
    claims.extend(too_few_answers(oracle, &examples, oracle.failing().query_count().max(2))?);
    match first_confirmed(&claims)? {
        Some(cause) => Ok(Some(cause)),
        None => state_kept(oracle, &examples),
    }
}

/// Queries of different sizes, which the program answers rightly if it does any.
fn examples(oracle: &Oracle) -> Vec<Query> {
    let right = oracle.notes.rows_where(|row| row.is_right);
    let mut rows =
        if right.len() >= EXAMPLES { right } else { oracle.notes.rows_where(Row::has_finished) };
    rows.sort_by_key(|row| row.fewest);
    rows.dedup_by_key(|row| row.fewest);
    spread(&rows, EXAMPLES).iter().map(|row| row.query.clone()).collect()
}

/// What the program prints for `query` alone.
fn alone(oracle: &Oracle, query: &Query) -> Option<String> {
    oracle
        .notes
        .row_of(&query.alone())
        .filter(|row| row.has_finished())
        .map(|row| row.text.trim().into())
}

fn is_a_finished_file(row: &Row) -> bool {
    !row.is_alone() && row.has_finished()
}

/// `cause`, in the puzzle's own words if it has a mistake with that `model`.
fn in_own_words(oracle: &Oracle, cause: Cause, is_it: fn(&Model<usize>) -> bool) -> Cause {
    let has_it = |model: &KnownModel| matches!(model, KnownModel::Other(model) if is_it(model));
    let mistakes = oracle.world.rules.mistakes();
    mistakes.iter().find(|mistake| mistake.models.iter().any(has_it)).map_or(cause, known_cause)
}

fn joined<'a>(oracle: &'a Oracle<'a>, examples: &[Query]) -> Claim<'a> {
    let cause = form(
        "answers-joined",
        text!("there is no newline between its answers"; "답과 답 사이에 줄바꿈이 없습니다"),
        text!("End each answer with one"; "답마다 줄을 바꾸세요"),
    );
    let twice = examples.iter().map(|query| Queries::of(&[query.clone(), query.clone()]));
    let shows = |row: &Row| {
        let first = alone(oracle, &row.before[0]).unwrap_or_default();
        let rest = row.text.strip_prefix(&first).filter(|_| !first.is_empty());
        rest.is_some_and(|rest| !rest.is_empty() && !rest.contains(char::is_whitespace))
    };
    Claim::new(oracle, in_own_words(oracle, cause, |it| matches!(it, Model::JoinsAnswers)), shows)
        .about(is_a_finished_file)
        .ruling_out(|row| row.text.trim().contains(char::is_whitespace))
        .tried_on(examples.windows(2).map(Queries::of).chain(twice))
}

/// The claim that a file of `count` queries always gets the same, smaller number of lines.
fn too_few_answers<'a>(
    oracle: &'a Oracle<'a>,
    examples: &[Query],
    count: usize,
) -> io::Result<Option<Claim<'a>>> {
    let lines = |row: &Row| row.outcome.run.stdout.split_inclusive(|&byte| byte == b'\n').count();
    let file = Queries::of(&vec![examples[0].clone(); count]);
    let answered = oracle
        .ask(std::slice::from_ref(&file))?
        .first()
        .map_or(0, |row| row.text.split_whitespace().count());
    if !(1..count).contains(&answered) {
        return Ok(None);
    }
    let cause = form(
        "queries-skipped",
        text!("given {count} queries, it answers only {answered}"; "테스트 케이스 {count}개 중 {answered}개에만 답합니다"),
        text!(
            "Read the count, then search afresh and print an answer for every query";
            "케이스 개수를 읽고, 케이스마다 새로 탐색해 답을 출력하세요"
        ),
    );
    let longer = |query: &Query| {
        Queries::of(
            &[&vec![examples[1].clone(); count - 1][..], std::slice::from_ref(query)].concat(),
        )
    };
    let claim = Claim::new(oracle, cause, move |row| lines(row) == answered)
        .about(move |row| is_a_finished_file(row) && row.before.len() + 1 == count)
        .foretelling(|_| true)
        .mentioning(file)
        .tried_on(oracle.fresh(EXAMPLES, |_| true).iter().map(longer));
    Ok(Some(claim))
}

/// What is printed for the last query of a file, if the others are answered as they are
/// alone. A crash or a hang counts as a line that is no answer.
fn last_answer(oracle: &Oracle, row: &Row) -> Option<String> {
    let earlier: Vec<_> =
        row.before.iter().map(|query| alone(oracle, query)).collect::<Option<_>>()?;
    if row.outcome.is_exhausted() {
        // Two searches may just take longer than one.
        let times = row
            .before
            .iter()
            .chain([&row.query])
            .filter_map(|query| oracle.notes.row_of(&query.alone()));
        return (3 * times.map(|it| it.outcome.run.time).sum::<std::time::Duration>()
            < row.outcome.run.time)
            .then(|| "?".into());
    } else if !row.has_finished() {
        return Some("?".into());
    }
    Some(row.text.split_whitespace().collect::<String>().strip_prefix(&earlier.concat())?.into())
}

/// A query that is right alone goes wrong after others, in a way that depends on them.
fn state_kept(oracle: &Oracle, examples: &[Query]) -> io::Result<Option<Cause>> {
    let rules = oracle.world.rules;
    let is_spoiled = |row: &Row| {
        let is_right_text = |text: &str| {
            parse(rules, text.as_bytes()).is_some_and(|answer| is_right(rules, &row.query, &answer))
        };
        alone(oracle, &row.query).is_some_and(|it| is_right_text(&it))
            && last_answer(oracle, row).is_some_and(|it| !is_right_text(&it))
    };
    let culprit =
        oracle.failure.mismatch.as_ref().map_or(usize::MAX, |wrong| wrong.index.saturating_add(1));
    let failing: Vec<_> = oracle.failing().queries().take(culprit.clamp(2, LONGEST_FILE)).collect();
    oracle.ask_each(&failing)?;
    oracle.ask(&[Queries::of(&failing)])?;
    let after = |before: &[Query], query: &Query| {
        Queries::of(&[before, std::slice::from_ref(query)].concat())
    };
    let mut spoiled = oracle.notes.all_rows();
    spoiled.retain(|row| !row.is_alone() && is_spoiled(row));
    // Two different queries make the clearer example.
    spoiled.sort_by_key(|row| row.before.last() == Some(&row.query));
    let mut example = None;
    for row in spoiled.iter().take(2 * EXAMPLES) {
        let result = last_answer(oracle, row);
        let others =
            examples.iter().map(|other| after(&vec![other.clone(); row.before.len()], &row.query));
        let results = oracle
            .ask(&others.collect::<Vec<_>>())?
            .into_iter()
            .map(|other| last_answer(oracle, &other));
        // The result depends on what came before, or the search finds nothing any more.
        if result.as_deref() == Some("") || results.flatten().any(|other| Some(other) != result) {
            example = Some(row);
            break;
        }
    }
    let Some(example) = example else { return Ok(None) };
    let (before, query) = (&example.before, &example.query);

    let near: Vec<_> =
        neighbours(oracle.world, query).into_iter().skip(1).take(2 * EXAMPLES).collect();
    oracle.ask_each(&near)?;
    let leads = near
        .iter()
        .flat_map(|other| [after(before, other), after(&vec![other.clone(); before.len()], other)]);
    let earlier = before[before.len() - 1].to_string();
    let claim = text!(
        "something is kept between queries: `{query}` is right alone, but wrong after `{earlier}`";
        "앞 테스트 케이스의 값이 남아 있습니다. `{query}` 케이스는 따로 주면 맞는데 `{earlier}` 다음에 주면 틀립니다"
    );
    let advice = text!("Start each query with everything cleared"; "케이스마다 탐색에 쓰는 변수와 배열을 모두 초기화하세요");
    let cause = in_own_words(oracle, form("state-kept", claim, advice), |it| {
        matches!(it, Model::KeepsState)
    });
    Claim::new(oracle, cause, is_spoiled)
        .about(|row| !row.is_alone())
        .mentioning(example.queries())
        .mentioning_as_right(query)
        .tried_on(leads)
        .confirm(&[])
}

#[cfg(test)]
mod tests {
    use puzzle_dslr::Dslr;

    use crate::puzzle::testing::{Told, WITH_QUEUE, commands, letters, told};

    /// `print` gets the right answers to a file.
    fn printing(print: fn(Vec<String>) -> Vec<String>, end: &'static str) -> Told {
        told::<Dslr, _>(WITH_QUEUE, |numbers| {
            let answers = numbers.chunks(2).map(|n| letters(n[0], n[1], commands)).collect();
            print(answers).into_iter().map(|line| line + end).collect::<String>()
        })
    }

    #[test]
    fn answers_that_are_joined_or_left_out() {
        printing(|all| all, "").says(&[("answers-joined", "there is no newline")]);
        printing(|all| all[..1].into(), "\n")
            .says(&[("queries-skipped", "given 2 queries, it answers only 1")]);
        printing(|all| all[1..].into(), "\n")
            .says(&[("queries-skipped", "given 2 queries, it answers only 1")]);
        printing(|all| all.into_iter().take(9).collect(), "\n")
            .says(&[("queries-skipped", "given 10 queries, it answers only 9")]);
        printing(|all| vec![all[0].clone(); all.len()], "\n")
            .says(&[("state-kept", "is right alone")]);
    }

    #[test]
    fn debugging_output_is_not_taken_for_something_kept() {
        let with_debugging = |all: Vec<String>| {
            all.iter().map(|route| format!("queue: {}\n{route}", &route[..1])).collect()
        };
        printing(with_debugging, "\n").says(&[("extra-lines", "it prints other lines")]);
    }

    #[test]
    fn marks_that_stay_from_the_query_before() {
        let program = |numbers: &[i64]| {
            let answer = |(at, n): (usize, &[i64])| {
                let is_marked = |y: &i64| numbers[..2 * at].contains(y);
                letters(n[0], n[1], |x| {
                    commands(x).into_iter().map(|y| if is_marked(&y) { -1 } else { y }).collect()
                }) + "\n"
            };
            numbers.chunks(2).enumerate().map(answer).collect::<String>()
        };
        told::<Dslr, _>(WITH_QUEUE, program)
            .says(&[("state-kept", "something is kept between queries: `")]);
    }
}
