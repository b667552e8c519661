//! Is this output right?

use super::detail::detail_fault;
use super::lines::lines;
use super::parse::{Answer, Detail, Form, parse};
use crate::puzzle::query::{Queries, Query};
use crate::report::{Fault, Mismatch};
use puzzle_core::erased::{MoveIndex, Rules};

/// Finds the first wrong, missing or extra answer in decoded `output`, line by line.
pub(super) fn check_lines(rules: &Rules, input: &Queries, output: &[u8]) -> Result<(), Mismatch> {
    let has_detail = Detail::of(rules.answer).is_some();
    // Listed states can run to gigabytes, so they are made only to show a mismatch.
    let first_lines =
        if has_detail { lengths(rules, input) } else { rules.answers(input.numbers()) };
    // Blank lines are only spacing if no right answer is empty, and none stands in
    // for an answer.
    let are_spacing = !first_lines.lines().any(str::is_empty)
        && lines(output).filter(|line| !line.is_empty()).count() >= input.query_count();
    let mut printed = lines(output).zip(1..).filter(|(text, _)| !(are_spacing && text.is_empty()));
    let mut line = 0;
    let mut next_line = || {
        let next = printed.next();
        line = next.map_or(line + 1, |(_, number)| number);
        (next.map(|(text, _)| text), line)
    };
    let mismatch = |index,
                    expected: Option<&str>,
                    (got, line): (Option<&[u8]>, usize),
                    fault: Fault| Mismatch {
        index,
        line,
        expected: expected.map(String::from),
        got: got.map(Vec::from),
        fault,
    };

    for (index, expected) in first_lines.lines().enumerate() {
        let got = next_line();
        let fault = match got.0 {
            text if text.unwrap_or_default() == expected.as_bytes() => None,
            None => Some(Fault::Missing),
            Some([]) => Some(Fault::EmptyLine),
            Some(text) => fault_in(rules, &input.query(index), parse(rules, text).as_ref()),
        };
        if let Some(fault) = fault {
            return Err(mismatch(index, Some(expected), got, fault));
        }
        if let Some(fewest) = has_detail.then(|| expected.parse().ok()).flatten() {
            let (query, got) = (input.query(index), next_line());
            if let Some(fault) =
                got.0.map_or(Some(Fault::Missing), |text| detail_fault(rules, &query, fewest, text))
            {
                return Err(mismatch(index, rules.answers(&query).lines().nth(1), got, fault));
            }
        }
    }
    loop {
        match next_line() {
            (None, _) => return Ok(()),
            (Some([]), _) => {}
            extra => return Err(mismatch(input.query_count(), None, extra, Fault::Extra)),
        }
    }
}

/// The first line of each answer that begins with its length.
fn lengths(rules: &Rules, input: &Queries) -> String {
    let line = |query: Query| {
        rules.length(&query).map_or(rules.no_route.unwrap_or_default().into(), |it| it.to_string())
            + "\n"
    };
    input.queries().map(line).collect()
}

/// Whether `answer` is a right first line.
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
    let length = moves.iter().map(|&mv| rules.costs[mv] as usize).sum();
    match fewest {
        _ if state != query.goal() => Some(Fault::WrongEnd { states, goal: query.goal() }),
        Some(fewest) if fewest as usize == length => None,
        Some(fewest) => Some(Fault::LongRoute { moves: length, fewest }),
        None => Some(Fault::OverLimit),
    }
}
