//! Is this output right?

use super::lines::lines;
use super::mismatch::{Fault, Mismatch};
use super::parse::{Answer, Form, parse};
use crate::query::{Input, Query};
use crate::rules::{MoveIndex, Rules};

/// Finds the first wrong, missing or extra answer in decoded `output`.
pub(crate) fn check(rules: &Rules, input: &Input, output: &[u8]) -> Result<(), Mismatch> {
    let answers = rules.answer_text(input);
    // Blank lines are only spacing if no right answer is empty, and none stands in
    // for an answer.
    let are_spacing = !answers.lines().any(str::is_empty)
        && lines(output).filter(|line| !line.is_empty()).count() >= input.query_count();
    let mut printed = lines(output).zip(1..).filter(|(text, _)| !(are_spacing && text.is_empty()));
    let mismatch =
        |index, expected: Option<&str>, got: Option<(&[u8], usize)>, fault: Fault| Mismatch {
            index,
            line: got.map_or(index + 1, |(_, line)| line),
            expected: expected.map(String::from),
            got: got.map(|(text, _)| text.to_vec()),
            reason: fault.to_string(),
            fault,
        };
    for (index, expected) in answers.lines().enumerate() {
        let got = printed.next();
        let fault = match got.map(|(text, _)| text) {
            text if text.unwrap_or_default() == expected.as_bytes() => None,
            None => Some(Fault::Missing),
            Some([]) => Some(Fault::EmptyLine),
            Some(text) => fault_in(rules, &input.query(index), parse(rules, text).as_ref()),
        };
        if let Some(fault) = fault {
            return Err(mismatch(index, Some(expected), got, fault));
        }
    }
    match (input.query_count()..).zip(printed).find(|(_, (text, _))| !text.is_empty()) {
        Some((index, extra)) => Err(mismatch(index, None, Some(extra), Fault::Extra)),
        None => Ok(()),
    }
}

pub(crate) fn is_right(rules: &Rules, query: &Query, answer: &Answer) -> bool {
    let is_its_form = matches!(
        (answer, Form::of(rules.answer)),
        (Answer::NoRoute, _) | (Answer::Length(_), Form::Length) | (Answer::Moves(_), Form::Moves)
    );
    is_its_form && fault_in(rules, query, Some(answer)).is_none()
}

/// `answer` is `None` for a line that is malformed.
fn fault_in(rules: &Rules, query: &Query, answer: Option<&Answer>) -> Option<Fault> {
    let no_route =
        Fault::NoRoute { start: query.start(), goal: query.goal(), limit: query.limit() };
    match (answer, rules.length(query)) {
        (Some(Answer::Moves(moves)), fewest) => route_fault(rules, query, moves, fewest),
        (Some(Answer::NoRoute), fewest) => fewest.map(|_| Fault::RouteExists),
        (Some(Answer::Length(length)), Some(fewest)) => match length.cmp(&fewest.into()) {
            std::cmp::Ordering::Less => Some(Fault::TooFew),
            std::cmp::Ordering::Equal => None,
            std::cmp::Ordering::Greater => Some(Fault::TooMany),
        },
        (Some(Answer::Length(_)) | None, None) => Some(no_route),
        (None, Some(_)) => Some(match Form::of(rules.answer) {
            Form::Length => Fault::NotANumber,
            Form::Moves => Fault::NotMoves(rules.move_names.clone()),
        }),
    }
}

/// Replays `moves`, and says what is wrong with them, if anything.
fn route_fault(
    rules: &Rules,
    query: &Query,
    moves: &[MoveIndex],
    fewest: Option<u32>,
) -> Option<Fault> {
    let graph = rules.graph(query);
    let (mut state, mut states) = (query.start(), vec![query.start()]);
    for &mv in moves {
        let Some(next) = graph.step(state, mv) else {
            return Some(Fault::IllegalMove { name: rules.move_names[mv].clone(), state });
        };
        state = next;
        states.push(next);
    }
    match fewest {
        _ if state != query.goal() => Some(Fault::WrongEnd { states, goal: query.goal() }),
        Some(fewest) if fewest as usize == moves.len() => None,
        Some(fewest) => Some(Fault::LongRoute { moves: moves.len(), fewest }),
        None => Some(Fault::OverLimit),
    }
}
