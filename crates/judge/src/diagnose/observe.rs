//! The simplest condition on a query that separates failures from passes.

use std::io;

use puzzle_core::Role;

use super::oracle::{Oracle, Row};
use super::probes::spread;
use super::reading::Reply;
use super::world::World;
use crate::finding::{Cause, Condition, Observation, Pattern, Symptom};
use crate::query::Query;
use crate::run::Outcome;

/// A pattern needs so many runs inside its condition, and so many outside.
const INSIDE: usize = 3;
const OUTSIDE: usize = 6;
/// A pattern is tried on so many new queries on each side, up to so many times.
const FRESH: usize = 6;
const ROUNDS: usize = 3;
/// A fault is one of long routes if shorter ones than this are all right, and the
/// lengths at which it only sometimes shows are so few.
const LONG_ROUTE: u32 = 6;
const UNSURE_LENGTHS: u32 = 2;

pub(super) fn holds(world: &World, condition: Condition, query: &Query) -> bool {
    let value = |name| {
        let place = world.rules.fields.iter().position(|field| field.name == name);
        query.numbers()[place.expect("a condition names a field")]
    };
    let length = || world.rules.length(query);
    match condition {
        Condition::Equal(a, b) => value(a) == value(b),
        Condition::Unequal(a, b) => value(a) != value(b),
        Condition::Above(a, b) => value(a) > value(b),
        Condition::NotAbove(a, b) => value(a) <= value(b),
        Condition::Is(field, number) => value(field) == number,
        Condition::AtLeast(field, number) => value(field) >= number,
        Condition::AtMost(field, number) => value(field) <= number,
        Condition::Even(field) => value(field) % 2 == 0,
        Condition::Odd(field) => value(field) % 2 == 1,
        Condition::MovesAtLeast(moves) => length().is_some_and(|length| length >= moves),
        Condition::MovesAtMost(moves) => length().is_some_and(|length| length <= moves),
        Condition::HasRoute => length().is_some(),
        Condition::NoRoute => length().is_none(),
        Condition::OverLimit(_) => length().is_none() && world.loose_length(query).is_some(),
        Condition::Unreachable => world.loose_length(query).is_none(),
        Condition::AtLimit(limit) => length() == Some(value(limit)),
    }
}

/// The condition that holds for all `marked` rows and for the fewest others. One
/// with a number in it is fitted to the rows, so it has to be exact.
pub(super) fn pattern(
    world: &World,
    rows: &[Row],
    marked: &dyn Fn(&Row) -> bool,
) -> Option<Pattern> {
    let (inside, others): (Vec<&Row>, Vec<&Row>) = rows.iter().partition(|row| marked(row));
    if inside.len() < INSIDE {
        return None;
    }
    let (start, goal) = (world.start_name, world.goal_name);
    let mut plain = vec![
        Condition::Equal(start, goal),
        Condition::Above(start, goal),
        Condition::Above(goal, start),
        Condition::NotAbove(start, goal),
        Condition::NotAbove(goal, start),
        Condition::Unequal(start, goal),
        Condition::NoRoute,
        Condition::Unreachable,
        Condition::HasRoute,
    ];
    if let Some(limit) = world.rules.field(Role::Limit) {
        plain.extend([Condition::OverLimit(limit.name), Condition::AtLimit(limit.name)]);
    }
    let mut fitted = Vec::new();
    for (at, field) in world.rules.fields.iter().enumerate() {
        let values = || inside.iter().map(|row| row.query.numbers()[at]);
        let (least, most) = (values().min()?, values().max()?);
        plain.extend([
            Condition::Is(field.name, least),
            Condition::Even(field.name),
            Condition::Odd(field.name),
        ]);
        fitted.extend([Condition::AtLeast(field.name, least), Condition::AtMost(field.name, most)]);
    }
    let lengths = || inside.iter().filter_map(|row| row.fewest);
    fitted.extend(lengths().min().map(Condition::MovesAtLeast));
    fitted.extend(lengths().max().map(Condition::MovesAtMost));

    let exceptions =
        |condition| others.iter().filter(|row| holds(world, condition, &row.query)).count();
    fitted.retain(|&condition| exceptions(condition) == 0);
    let covers =
        |condition: &Condition| inside.iter().all(|row| holds(world, *condition, &row.query));
    let condition =
        plain.into_iter().chain(fitted).filter(covers).min_by_key(|&it| exceptions(it))?;
    let outside = others.len() - exceptions(condition);
    // Nearly every query meets these two.
    let says_little =
        outside < others.len() && matches!(condition, Condition::Unequal(..) | Condition::HasRoute);
    (outside >= OUTSIDE && !says_little)
        .then_some(Pattern { condition, is_exact: outside == others.len() })
}

/// What can be said of the runs without knowing the cause.
pub(super) fn describe(oracle: &mut Oracle, failure: &Outcome) -> io::Result<Option<Observation>> {
    let world = oracle.world;
    let failed = |row: &Row| {
        row.is_wrong()
            || row.has_wrong_detail()
            || failure.is_exhausted() && row.outcome.is_exhausted()
    };
    let evidence = |oracle: &Oracle| {
        oracle.evidence().into_iter().filter(|row| row.is_right || failed(row)).collect::<Vec<_>>()
    };
    let mut tested = None;
    for _ in 0..ROUNDS {
        let Some(guess) = pattern(world, &evidence(oracle), &failed) else { break };
        for side in [true, false] {
            oracle.ask(&spread(
                &oracle.fresh(|query| holds(world, guess.condition, query) == side),
                FRESH,
            ))?;
        }
        tested = pattern(world, &evidence(oracle), &failed)
            .filter(|again| again.condition == guess.condition);
        if tested.is_some() {
            break;
        }
    }
    let rows = evidence(oracle);
    let symptoms: Vec<_> =
        rows.iter().filter(|row| failed(row)).map(|row| symptom(world, row)).collect();
    let Some(&first) = symptoms.first() else {
        let count = failure.input.query_count();
        let are_right_alone =
            failure.input.queries().all(|query| rows.iter().any(|row| row.query == query));
        return Ok((count > 1 && are_right_alone).then_some(Observation::OnlyTogether(count)));
    };
    let symptom = if symptoms.iter().all(|&it| it == first) { first } else { Symptom::Mixed };
    Ok(Some(Observation::Queries {
        tried: rows.len(),
        wrong: symptoms.len(),
        symptom,
        pattern: tested,
    }))
}

fn symptom(world: &World, row: &Row) -> Symptom {
    let misses = |moves| world.follow(row.query.start(), moves) != Some(row.query.goal());
    match (&row.reply, row.reply.length()) {
        _ if row.is_right => Symptom::SecondLine,
        (Reply::Crash | Reply::RanDry, _) => Symptom::Crash,
        (Reply::Hang | Reply::Unfinished, _) => Symptom::Slow,
        (reply, _) if reply.moves().is_some_and(misses) => Symptom::InvalidRoute,
        (_, Some(length)) if row.fewest.is_some_and(|fewest| length > fewest.into()) => {
            Symptom::TooLarge
        }
        (_, Some(_)) => Symptom::TooSmall,
        (_, None) => Symptom::NoAnswer,
    }
}

/// Finds out whether the length of the route alone decides that the program fails.
pub(super) fn long_routes(oracle: &mut Oracle) -> io::Result<Option<Cause>> {
    // The longest that is always right, if all that are a little longer are wrong.
    let threshold = |oracle: &Oracle| {
        let shortest_wrong = oracle.wrong().iter().map(|row| row.fewest).min()??;
        let longest_right = oracle
            .evidence()
            .iter()
            .filter(|row| row.is_right)
            .filter_map(|row| row.fewest)
            .max()?;
        (shortest_wrong >= LONG_ROUTE && longest_right < shortest_wrong + UNSURE_LENGTHS)
            .then(|| shortest_wrong - 1)
    };
    for _ in 0..ROUNDS {
        let Some(right_up_to) = threshold(oracle) else { break };
        let rules = oracle.world.rules;
        let near = right_up_to / 4 * 3..=right_up_to;
        let shorter = spread(
            &oracle.fresh(|query| rules.length(query).is_some_and(|it| near.contains(&it))),
            FRESH,
        );
        let longer = spread(&oracle.fresh(|query| rules.length(query) > Some(right_up_to)), FRESH);
        oracle.ask(&shorter)?;
        let predicted = oracle.ask(&longer)?.iter().filter(|row| row.is_wrong()).count();
        if predicted >= 2 && threshold(oracle) == Some(right_up_to) {
            return Ok(Some(Cause::LongRoutes { right_up_to }));
        }
    }
    Ok(None)
}
