//! Mistakes in the form of the output, and a reading that sees past them.

use std::collections::{HashMap, HashSet};

use puzzle_core::Role;

use super::observe;
use super::oracle::{Oracle, Row};
use super::reading::{Pick, Reading, Repair, Reply, text, whole_text};
use crate::answer::{Answer, fragments, is_right};
use crate::finding::{Cause, Condition, Finding, Printed};
use crate::run::Verdict;

/// A habit must show in so many runs to count.
const ENOUGH: usize = 3;
/// The same output for so many different right answers is no coincidence.
const DIFFERENT_ANSWERS: usize = 6;
/// A repair of routes must put so many right.
const REPAIRED: usize = 8;

/// The cause, if the output does not depend on the input.
pub(super) fn same_for_all(oracle: &Oracle) -> Option<Cause> {
    let mut rows = oracle.evidence();
    rows.retain(|row| row.reply != Reply::Unfinished);
    let finished = |row: &Row| row.outcome.run.succeeded().then(|| whole_text(&row.outcome));
    let answers: HashSet<_> = rows.iter().map(|row| row.fewest).collect();
    let has_route = |row: &&Row| row.fewest.is_some();
    let output =
        finished(rows.iter().find(has_route)?).filter(|_| answers.len() >= DIFFERENT_ANSWERS)?;
    let is_same = |row: &Row| finished(row).as_ref() == Some(&output);
    if rows.iter().all(is_same) {
        Some(if output.is_empty() { Cause::NoOutput } else { Cause::SameOutput(output) })
    } else {
        rows.iter().filter(has_route).all(is_same).then_some(Cause::SameOnSuccess(output))
    }
}

/// Names the mistakes of form, and makes `oracle` read past them.
pub(super) fn read(oracle: &mut Oracle) -> Vec<Finding> {
    let mut found = Vec::new();
    if let Some(pick) = best_pick(oracle) {
        oracle.read_as(Reading { pick, ..Reading::PLAIN });
        found.extend(surroundings(oracle));
    }
    found.extend(repair_routes(oracle));
    found.extend(incomplete_routes(oracle).map(Finding::from));
    found.extend(no_route_words(oracle));
    found
}

/// Where the answer stands in outputs that hold more than an answer, if that is clear.
fn best_pick(oracle: &Oracle) -> Option<Pick> {
    let rules = oracle.world.rules;
    // Control characters in only some outputs are garbage from a search gone wrong.
    let is_garbled = |row: &Row| {
        text(oracle.world.rules, &row.outcome).contains(|c: char| {
            c.is_control() && !c.is_whitespace() || c == char::REPLACEMENT_CHARACTER
        })
    };
    let is_always_garbled =
        oracle.evidence().iter().filter(|row| row.outcome.run.succeeded()).all(is_garbled);
    let untidy: Vec<_> = oracle
        .evidence()
        .into_iter()
        .filter(|row| is_always_garbled || !is_garbled(row))
        .filter_map(|row| {
            let Reply::Other(text) = &row.reply else { return None };
            Some((fragments(rules, text), row)).filter(|(found, _)| !found.is_empty())
        })
        .collect();
    if untidy.iter().all(|(found, _)| found.len() == 1) {
        return (!untidy.is_empty()).then_some(Pick::Last);
    }
    // The pick must give right lengths, or ones that are off by a constant.
    let agreement = |pick| {
        let mut offsets: HashMap<Option<i64>, usize> = HashMap::new();
        for (found, row) in &untidy {
            let answer = &found[if pick == Pick::First { 0 } else { found.len() - 1 }].answer;
            let offset =
                answer.length().zip(row.fewest).map(|(length, fewest)| length - i64::from(fewest));
            *offsets
                .entry(if is_right(rules, &row.query, answer) { Some(0) } else { offset })
                .or_default() += 1;
        }
        let is_credible = |offset: Option<i64>, count| {
            offset == Some(0) || offset.is_some() && count >= 2 * ENOUGH
        };
        offsets
            .into_iter()
            .filter(|&(offset, count)| is_credible(offset, count))
            .map(|(_, count)| count)
            .max()
            .unwrap_or(0)
    };
    let pick = [Pick::First, Pick::Last].into_iter().max_by_key(|&pick| agreement(pick))?;
    // Lines that are all answers are too many, whichever is meant.
    let are_all_answers = untidy.iter().all(|(found, row)| {
        found.iter().map(|it| &*it.plain).eq(text(oracle.world.rules, &row.outcome).lines())
    });
    (are_all_answers || 2 * agreement(pick) >= untidy.len()).then_some(pick)
}

/// What stands round the answer: each kind once, from the easiest query that shows it.
fn surroundings(oracle: &Oracle) -> Vec<Finding> {
    let rules = oracle.world.rules;
    let mut rows = oracle.evidence();
    rows.retain(|row| row.outcome.run.succeeded());
    let line_count = |row: &Row| {
        text(oracle.world.rules, &row.outcome)
            .lines()
            .filter(|line| !line.trim().is_empty())
            .count()
    };
    let pattern = observe::pattern(oracle.world, &rows, &|row| line_count(row) > 1);
    let mut causes: Vec<(Cause, &Row)> = Vec::new();
    for row in &rows {
        let text = text(oracle.world.rules, &row.outcome);
        let Some(answer) = oracle.reading.fragment(rules, &text) else { continue };
        let (before, after) = (&text[..answer.place.start], &text[answer.place.end..]);
        let (above, prefix) = before.rsplit_once('\n').unwrap_or(("", before));
        let (suffix, below) = after.split_once('\n').unwrap_or((after, ""));
        let others: Vec<_> = above
            .lines()
            .chain(below.lines())
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .collect();
        let is_answer =
            |line: &str| fragments(rules, line).first().is_some_and(|it| it.plain == line);
        let printed = &text[answer.place.clone()];
        let shown = [
            (!prefix.is_empty()).then(|| Cause::Label { text: prefix.into(), is_before: true }),
            (!suffix.trim().is_empty())
                .then(|| Cause::Label { text: suffix.trim_end().into(), is_before: false }),
            (printed != answer.plain)
                .then(|| Cause::Spelling { printed: printed.into(), plain: answer.plain }),
            others.first().map(|first| match others.iter().find(|line| !is_answer(line)) {
                Some(line) => Cause::DebugLines { first: (*line).into(), pattern },
                None if others.len() > 2 => Cause::DebugLines { first: (*first).into(), pattern },
                None => Cause::SeveralAnswers {
                    lines: text.split_whitespace().map(String::from).collect(),
                    pattern,
                },
            }),
        ];
        for cause in shown.into_iter().flatten() {
            if !causes.iter().any(|(known, _)| is_same_kind(known, &cause)) {
                causes.push((cause, row));
            }
        }
    }
    // Short outputs can make lines of debugging look like further answers.
    if causes.iter().any(|(cause, _)| matches!(cause, Cause::DebugLines { .. })) {
        causes.retain(|(cause, _)| !matches!(cause, Cause::SeveralAnswers { .. }));
    }
    causes.into_iter().map(|(cause, row)| Finding::from(cause).shown_by(Some(&row.query))).collect()
}

fn is_same_kind(a: &Cause, b: &Cause) -> bool {
    match (a, b) {
        (Cause::Label { is_before: a, .. }, Cause::Label { is_before: b, .. }) => a == b,
        _ => std::mem::discriminant(a) == std::mem::discriminant(b),
    }
}

/// Finds out whether routes are printed backward, or with two names exchanged.
fn repair_routes(oracle: &mut Oracle) -> Vec<Finding> {
    let (world, rows) = (oracle.world, oracle.evidence());
    let routes: Vec<_> =
        rows.iter().filter_map(|row| Some((&row.query, row.reply.moves()?))).collect();
    let swaps = world.moves().flat_map(|a| (0..a).map(move |b| Repair::Swap(b, a)));
    let mut choices = vec![Vec::new(), vec![Repair::Reverse]];
    choices.extend(swaps.flat_map(|swap| [vec![swap], vec![swap, Repair::Reverse]]));
    let valid_with = |repairs: &[Repair]| {
        let reading = Reading { repairs: repairs.to_vec(), ..Reading::PLAIN };
        routes.iter().filter(|(query, moves)| {
            matches!(reading.repaired(Answer::Moves(moves.to_vec())), Answer::Moves(moves) if world.follow(query.start(), &moves) == Some(query.goal()))
        }).count()
    };
    let best = choices
        .into_iter()
        .min_by_key(|repairs| routes.len() - valid_with(repairs))
        .unwrap_or_default();
    if valid_with(&best) < valid_with(&[]) + REPAIRED || 5 * valid_with(&best) < 4 * routes.len() {
        return Vec::new();
    }
    let causes = best.iter().map(|&repair| match repair {
        Repair::Reverse => Cause::RouteReversed,
        Repair::Swap(a, b) => Cause::NamesSwapped(world.name(a), world.name(b)),
    });
    let causes = causes.map(Finding::from).collect();
    oracle.read_as(Reading { repairs: best, ..oracle.reading.clone() });
    causes
}

/// Finds out whether every route lacks an end, or is given only as its length.
fn incomplete_routes(oracle: &mut Oracle) -> Option<Cause> {
    let world = oracle.world;
    let mut rows = oracle.evidence();
    rows.retain(|row| row.reply != Reply::Unfinished);
    let lacks = |row: &Row, is_first: bool| {
        let printed = row.reply.moves().or((row.reply == Reply::Nothing).then_some(&[]));
        printed.is_some_and(|printed| {
            world.moves().any(|mv| {
                let parts = if is_first { [&[mv], printed] } else { [printed, &[mv]] };
                is_right(world.rules, &row.query, &Answer::Moves(parts.concat()))
            })
        })
    };
    let is_length =
        |row: &Row| row.fewest.is_some_and(|fewest| row.reply == Reply::Other(fewest.to_string()));
    let nearly_all = |holds: &dyn Fn(&Row) -> bool| {
        rows.len() >= REPAIRED
            && 10 * rows.iter().filter(|row| holds(row)).count() >= 9 * rows.len()
    };
    let end = [true, false].into_iter().find(|&is_first| nearly_all(&|row| lacks(row, is_first)));
    let cause = end.map(|is_first| Cause::RouteLacksEnd { is_first });
    let is_one_end = |row: &Row| {
        let (start, goal) = (row.query.start(), row.query.goal());
        let saves_a_move = |from, to| {
            world.query(from, to).map_or(Some(0), |rest| world.rules.length(&rest)).map(|it| it + 1)
                == row.fewest
        };
        let Some(&[mv]) = row.reply.moves() else { return false };
        world.step(start, mv).is_some_and(|next| saves_a_move(next, goal))
            || world
                .steps_into(goal)
                .into_iter()
                .any(|(before, by)| by == mv && saves_a_move(start, before))
    };
    let has_long_routes = rows.iter().filter(|row| row.fewest > Some(2)).count() >= REPAIRED;
    let cause =
        cause.or((has_long_routes && nearly_all(&is_one_end)).then_some(Cause::OneMoveOnly));
    cause.or(nearly_all(&is_length).then_some(Cause::LengthForRoute))
}

/// Finds out whether something else always stands for "no route".
fn no_route_words(oracle: &mut Oracle) -> Vec<Finding> {
    let (world, rows) = (oracle.world, oracle.evidence());
    let Some(word) = world.rules.no_route else { return Vec::new() };
    let with_route: Vec<_> =
        rows.iter().filter(|row| row.fewest > Some(0) && row.reply != Reply::Unfinished).collect();
    let limit = world.rules.field(Role::Limit).map(|field| Condition::OverLimit(field.name));
    let (mut found, mut replies) = (Vec::new(), Vec::new());
    for when in [Condition::NoRoute, Condition::Unreachable].into_iter().chain(limit) {
        let mut there: Vec<_> =
            rows.iter().filter(|row| observe::holds(world, when, &row.query)).collect();
        there.retain(|row| row.reply != Reply::Unfinished);
        let Some(first) = there.first() else { continue };
        let reply = &first.reply;
        let is_habit = there.len() >= ENOUGH && there.iter().all(|row| row.reply == *reply);
        let is_special =
            2 * with_route.iter().filter(|row| row.reply == *reply).count() < with_route.len();
        if is_habit
            && is_special
            && first.is_wrong()
            && reply.is_blank(world)
            && !replies.contains(reply)
        {
            let printed = match (reply, first.outcome.verdict) {
                (Reply::Nothing, _) => Printed::Nothing,
                (_, Verdict::RuntimeError) => Printed::Crash,
                (Reply::Hang, _) => Printed::Hang,
                (Reply::Answer(Answer::Length(length)), _) => Printed::Text(length.to_string()),
                _ => Printed::Text(text(oracle.world.rules, &first.outcome)),
            };
            found.push(
                Finding::from(Cause::NoRouteWord { when, printed, word })
                    .shown_by(Some(&first.query)),
            );
            replies.push(reply.clone());
        }
    }
    oracle.read_as(Reading { no_route: replies, ..oracle.reading.clone() });
    found
}
