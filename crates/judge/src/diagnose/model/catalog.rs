//! The deviations that any puzzle has, by mutation of its declaration. Where two
//! behave alike the earlier is named, so the more telling come first.

use std::collections::BTreeMap;

use puzzle_core::{Role, Symptom, Trip};

use super::deviation::{Deviation, Effect, Habit, Step};
use crate::diagnose::oracle::Row;
use crate::diagnose::world::World;
use crate::finding::{Cause, Condition, Gap, Quirk, Span};
use crate::query::Query;
use crate::rules::MoveIndex;

/// Every order of the moves is tried for up to so many.
const PERMUTED_MOVES: usize = 4;
/// Moves that people write by a slip, or bring from another puzzle.
const FORMULAS: [fn(u32) -> Option<u32>; 11] = [
    |x| Some(x + 1),
    |x| x.checked_sub(1),
    |x| Some(x + 2),
    |x| x.checked_sub(2),
    |x| Some(2 * x),
    |x| Some(3 * x),
    |x| Some(2 * x + 1),
    |x| (2 * x).checked_sub(1),
    |x| Some(x / 2),
    |x| (x % 2 == 0).then_some(x / 2),
    |x| x.checked_mul(x),
];

/// Where asking the program found something amiss, without saying what.
#[derive(Clone, Copy)]
pub(in crate::diagnose) enum Suspect {
    /// This move, from these states.
    Steps(MoveIndex, Span),
    /// Routes of more moves than this.
    Depth(u32),
}

pub(super) fn standard(world: &World, wrong: &[Row]) -> Vec<Deviation> {
    let mut all = misreadings(world);
    for mv in world.moves() {
        all.extend(missing_move(world, mv, Span::ALL));
    }
    for state in [world.lowest, world.highest] {
        all.extend(exclusions(world, Span::only(state)));
    }
    all.extend(bounds(world));
    all.extend(other_moves(world));
    all.extend(counts(world, wrong));
    // Several habits of search show only here, and one remedy serves for them all.
    let is_equal = Condition::Equal(world.start_name, world.goal_name);
    all.push(fails(Cause::CaseMishandled(is_equal), Symptom::Wrong, |trip| {
        trip.start == trip.goal
    }));
    all.extend(searches(world));
    all.extend(special_cases(world));
    all
}

/// The deviations that would make `suspect` fail.
pub(super) fn around(world: &World, suspect: &Suspect) -> Vec<Deviation> {
    let (mv, from) = match *suspect {
        Suspect::Steps(mv, from) => (mv, from),
        Suspect::Depth(moves) => return vec![gives_up_after(moves)],
    };
    let mut all = Vec::new();
    let ends = |state: Option<u32>| {
        state.into_iter().flat_map(|state| [Some(state), world.step(state, mv)]).flatten()
    };
    // The last step to fail may be one that leaves the excluded states, or enters them.
    for state in ends(from.first).filter(|_| from.last.is_none()) {
        for first in [state.saturating_sub(1), state] {
            all.extend(exclusions(world, Span { first: Some(first), last: None }));
        }
    }
    for last in ends(from.last).filter(|_| from.first.is_none()) {
        all.extend(exclusions(world, Span { first: None, last: Some(last) }));
    }
    for state in ends(from.first.or(from.last)) {
        all.extend(exclusions(world, Span::only(state)));
    }
    all.extend(missing_move(world, mv, from));
    all
}

fn rule(cause: Cause, rule: impl Fn(Step) -> Option<u32> + 'static) -> Deviation {
    Deviation::new(cause, Effect::Rule(Box::new(rule)))
}

/// A deviation that drops the steps for which `is_dropped`, given where they lead.
fn dropping(cause: Cause, is_dropped: impl Fn(Step, u32) -> bool + 'static) -> Deviation {
    rule(cause, move |step| step.to.filter(|&to| !is_dropped(step, to)))
}

fn misreadings(world: &World) -> Vec<Deviation> {
    let misread = |cause, change| Deviation::new(cause, Effect::misreading(change));
    let (fields, trip_of, mut all) = (world.rules.fields, world.rules.trip_of, Vec::new());
    for (a, b) in (0..fields.len()).flat_map(|b| (0..b).map(move |a| (a, b))) {
        let swapped = move |query: &Query, _| {
            let mut numbers = query.numbers().to_vec();
            numbers.swap(a, b);
            trip_of(&numbers)
        };
        all.push(Deviation::new(
            Cause::FieldsSwapped(fields[a].name, fields[b].name),
            Effect::Misreads(Box::new(swapped)),
        ));
    }
    if world.rules.counted {
        let shifted = move |query: &Query, _| trip_of(&[&[1], query.numbers()].concat());
        all.push(Deviation::new(
            Cause::CountNotRead(fields[0].name),
            Effect::Misreads(Box::new(shifted)),
        ));
    }
    if let Some(limit) = world.rules.field(Role::Limit) {
        all.extend([
            misread(Cause::LimitTooTight(limit.name), |trip| {
                trip.limit = trip.limit.map(|it| it.saturating_sub(1));
            }),
            misread(Cause::LimitTooLoose(limit.name), |trip| {
                trip.limit = trip.limit.map(|it| it + 1);
            }),
            misread(Cause::LimitIgnored(limit.name), |trip| trip.limit = None),
        ]);
    }
    let (start, goal) = (world.start_name, world.goal_name);
    all.extend([
        misread(Cause::FieldShifted { field: start, by: 1 }, |trip| trip.start += 1),
        misread(Cause::FieldShifted { field: start, by: -1 }, |trip| {
            trip.start = trip.start.saturating_sub(1);
        }),
        misread(Cause::FieldShifted { field: goal, by: 1 }, |trip| trip.goal += 1),
        misread(Cause::FieldShifted { field: goal, by: -1 }, |trip| {
            trip.goal = trip.goal.saturating_sub(1);
        }),
    ]);
    all
}

/// An example of `mv` from inside `span` that no other move matches.
fn gap(world: &World, mv: MoveIndex, span: Span) -> Option<Gap> {
    let first = span.first.unwrap_or(world.lowest);
    let last = span.last.unwrap_or(world.highest);
    // The very smallest numbers make poor examples.
    let clear = if span == Span::ALL { last.min(first + 7) } else { first };
    (clear..=last).chain(first..clear).find_map(|from| {
        let to = world.step(from, mv).filter(|&to| to != from)?;
        (world.successors(from).filter(|&other| other == to).count() == 1).then(|| Gap {
            mv: world.name(mv),
            from,
            to,
            span: Some(span),
        })
    })
}

fn missing_move(world: &World, mv: MoveIndex, span: Span) -> Option<Deviation> {
    let cause = Cause::MissingMove(gap(world, mv, span)?);
    Some(dropping(cause, move |step, _| step.mv == mv && span.contains(step.from)))
}

/// The ways in which a search can leave out the states of `span`.
fn exclusions(world: &World, span: Span) -> Vec<Deviation> {
    let (lowest, highest) = (world.lowest, world.highest);
    let excluded = Cause::Excluded { span, lowest, highest };
    let mut all = vec![
        dropping(excluded.clone(), move |_, to| span.contains(to)),
        dropping(excluded.clone(), move |step, to| span.contains(to) || span.contains(step.from)),
    ];
    let dead_end = span.first.filter(|_| span.first == span.last).map_or(excluded, Cause::DeadEnd);
    all.push(dropping(dead_end, move |step, _| span.contains(step.from)));
    if let Some(state) = span.first.filter(|&first| first > lowest) {
        let reaches =
            Box::new(move |_, at, _: &dyn Fn(MoveIndex) -> Option<u32>| span.contains(at));
        all.push(Deviation::new(
            Cause::CrashAtState { state, highest },
            Effect::StopsAt(Symptom::Crash, reaches),
        ));
    }
    all
}

/// Searches that are kept between the query's numbers, or upset by an illegal move.
fn bounds(world: &World) -> Vec<Deviation> {
    let (start, goal) = (world.start_name, world.goal_name);
    let ceiling = || Cause::BoundedBy { field: goal, is_ceiling: true };
    let mut all = vec![
        dropping(ceiling(), |step, to| to > step.trip.goal.max(step.trip.start)),
        dropping(ceiling(), |step, to| to > step.trip.goal),
        dropping(ceiling(), |step, _| step.from > step.trip.goal),
        dropping(Cause::BoundedBy { field: start, is_ceiling: false }, |step, to| {
            to < step.trip.start.min(step.trip.goal)
        }),
    ];
    for (times, plus) in [(1, 1), (1, 2), (2, 0), (2, 1)] {
        let cause = Cause::BoundIgnoresStart { start, goal };
        all.push(dropping(cause, move |step, to| to > times * step.trip.goal + plus));
    }
    for mv in world.moves() {
        let toward = || Cause::OnlyToward { mv: world.name(mv), field: goal };
        all.extend([
            dropping(toward(), move |step, to| {
                step.mv == mv && (to > step.from) != (step.trip.goal > step.from)
            }),
            dropping(toward(), move |step, to| step.mv == mv && to > step.trip.goal.max(step.from)),
        ]);
        let illegal: Vec<bool> =
            (0..world.size()).map(|state| world.step(state, mv).is_none()).collect();
        // Where it is illegal only at one end of the range, that state is the story.
        if illegal.iter().filter(|&&it| it).count() > 1 {
            let stops = |symptom| {
                Effect::StopsAt(
                    symptom,
                    Box::new(move |_, _, step: &dyn Fn(MoveIndex) -> Option<u32>| {
                        step(mv).is_none()
                    }),
                )
            };
            all.extend([
                dropping(Cause::IllegalMoveSkipsAll(world.name(mv)), move |step, _| {
                    illegal.get(step.from as usize) == Some(&true)
                }),
                Deviation::new(
                    Cause::IllegalMoveEndsSearch(world.name(mv)),
                    stops(Symptom::NoRoute),
                ),
                Deviation::new(Cause::CrashOnIllegalMove(world.name(mv)), stops(Symptom::Crash)),
            ]);
        }
    }
    all
}

/// Moves with another formula, and moves that the puzzle does not have.
fn other_moves(world: &World) -> Vec<Deviation> {
    let (mut all, size) = (Vec::new(), world.size());
    for formula in FORMULAS {
        // An example on which it differs from every move.
        let differs = |&from: &u32| {
            formula(from)
                .is_some_and(|to| to != from && world.successors(from).all(|other| other != to))
        };
        let Some(from) = (world.lowest + 7..=world.highest).take(50).find(differs) else {
            continue;
        };
        let gives = formula(from).unwrap_or(from);
        for mv in world.moves() {
            let Some(to) = world.step(from, mv) else { continue };
            let gap = Gap { mv: world.name(mv), from, to, span: Some(Span::ALL) };
            all.push(rule(Cause::WrongMove { gap, gives, is_really: None }, move |step| {
                if step.mv == mv { formula(step.from).filter(|&to| to < size) } else { step.to }
            }));
        }
        all.push(Deviation::new(
            Cause::ExtraMove { from, to: gives, illegal: None },
            Effect::Extra(formula),
        ));
    }
    all
}

fn gives_up_after(moves: u32) -> Deviation {
    let within = move |_, found| Some(found).filter(|&found| found <= moves.into());
    Deviation::new(Cause::GivesUpAfter(moves), Effect::Counts(Box::new(within)))
}

/// Right searches whose result is printed wrongly. The constants come from `wrong`.
fn counts(world: &World, wrong: &[Row]) -> Vec<Deviation> {
    fn count(cause: Cause, change: impl Fn(Trip, i64) -> i64 + 'static) -> Deviation {
        Deviation::new(
            cause,
            Effect::Counts(Box::new(move |trip, found| Some(change(trip, found)))),
        )
    }
    let mut all = vec![gives_up_after(0), gives_up_after(1)];
    if wrong.iter().any(|row| row.reply.moves().is_some()) {
        return all;
    }
    let (start, goal) = (world.start_name, world.goal_name);
    let lengths =
        || wrong.iter().filter_map(|row| row.reply.length().zip(row.fewest.map(i64::from)));
    let mut offsets = commonest(lengths().map(|(length, fewest)| length - fewest));
    offsets.retain(|by: &i64| by.abs() > 1);
    for by in [1, -1].into_iter().chain(offsets) {
        let off_when = |when, holds: fn(Trip) -> bool| {
            count(
                Cause::OffBy { by, when },
                move |trip, found| if holds(trip) { found + by } else { found },
            )
        };
        all.extend([
            off_when(None, |_| true),
            off_when(Some(Condition::Unequal(start, goal)), |trip| trip.start != trip.goal),
            off_when(Some(Condition::Above(start, goal)), |trip| trip.start > trip.goal),
            off_when(Some(Condition::NotAbove(goal, start)), |trip| trip.start >= trip.goal),
            off_when(Some(Condition::Above(goal, start)), |trip| trip.start < trip.goal),
        ]);
    }
    all.push(count(Cause::Negative(Condition::Above(start, goal)), |trip, found| {
        if trip.start > trip.goal { -found } else { found }
    }));
    all.push(count(Cause::CountedTwice, |_, found| 2 * found));
    for most in commonest(
        lengths()
            .filter(|&(length, fewest)| 0 < length && length < fewest)
            .map(|(length, _)| length),
    ) {
        all.push(count(Cause::Capped(most), move |_, found| found.min(most)));
    }
    for bits in [8, 16] {
        let (modulus, half) = (1 << bits, 1 << (bits - 1));
        all.push(count(Cause::Wraps { bits }, move |_, found| found % modulus));
        all.push(count(Cause::Wraps { bits }, move |_, found| (found + half) % modulus - half));
    }
    all
}

/// The two commonest of `values`.
fn commonest(values: impl Iterator<Item = i64>) -> Vec<i64> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts.into_iter().take(2).map(|(value, _)| value).collect()
}

fn searches(world: &World) -> Vec<Deviation> {
    let quirks = [
        Quirk::StartUnmarked,
        Quirk::Stack,
        Quirk::CountsTaken,
        Quirk::CountsFound,
        Quirk::Overwrites,
        Quirk::FirstMoveOnly,
        Quirk::StopsAtIllegal,
        Quirk::StopsAtSeen,
    ];
    let mut habits: Vec<_> = quirks.map(|quirk| (Cause::Order(quirk), Habit::Quirk(quirk))).into();
    habits.push((Cause::Order(Quirk::StartUnmarked), Habit::StartUnmarkedToTheEnd));
    habits.push((Cause::Order(Quirk::Stack), Habit::StackMarkedLate));
    let mut all = Vec::new();
    for mv in world.moves() {
        habits.push((Cause::NeverTwice(world.name(mv)), Habit::NeverTwice(mv)));
        habits.push((Cause::NotQueued(world.name(mv)), Habit::NotQueued(mv)));
        let due = world.rules.costs[mv];
        if due == 0 {
            // These come first: in such a puzzle they are the usual mistake.
            habits.splice(
                ..0,
                [Habit::FreeFirst, Habit::Costs(mv, 0)]
                    .map(|habit| (Cause::FirstSight(world.name(mv)), habit)),
            );
        }
        for counted in (0..=2).filter(|&counted| counted != due) {
            let cause = Cause::MoveCost { mv: world.name(mv), counted, due };
            all.push(Deviation::new(cause.clone(), Effect::Costs(mv, counted)));
            habits.push((cause, Habit::Costs(mv, counted)));
        }
    }
    for (cause, habit) in habits {
        all.extend(
            orders(world.moves().len())
                .into_iter()
                .map(|order| Deviation::new(cause.clone(), Effect::Searches(habit, order))),
        );
    }
    all
}

/// The orders in which a program may try so many moves.
pub(super) fn orders(moves: usize) -> Vec<Vec<MoveIndex>> {
    if moves > PERMUTED_MOVES {
        return vec![(0..moves).collect(), (0..moves).rev().collect()];
    }
    (0..moves).fold(vec![Vec::new()], |shorter, mv| {
        let inserted = |order: &Vec<_>, at| [&order[..at], &[mv], &order[at..]].concat();
        shorter.iter().flat_map(|order| (0..=mv).rev().map(move |at| inserted(order, at))).collect()
    })
}

/// Queries that programs answer apart from their search, wrongly or rightly.
fn special_cases(world: &World) -> Vec<Deviation> {
    let (start, goal) = (world.start_name, world.goal_name);
    let is_equal = |trip: Trip| trip.start == trip.goal;
    let is_above = |trip: Trip| trip.start > trip.goal;
    vec![
        fails(Cause::GivesUpWhen(Condition::Above(start, goal)), Symptom::NoRoute, is_above),
        fails(Cause::CaseMishandled(Condition::Above(start, goal)), Symptom::Wrong, is_above),
        fails(Cause::CaseMishandled(Condition::Is(start, 0)), Symptom::Wrong, |trip| {
            trip.start == 0 && trip.goal > 0
        }),
        Deviation::new(
            Cause::LooseGoal { field: goal, is_above: true },
            Effect::Goal(|state, goal| state >= goal),
        ),
        Deviation::new(
            Cause::LooseGoal { field: goal, is_above: false },
            Effect::Goal(|state, goal| state <= goal),
        ),
        Deviation::harmless(Effect::Shortcut(is_equal)),
        Deviation::harmless(Effect::Shortcut(|trip| trip.start >= trip.goal)),
        Deviation::harmless(Effect::SeesGoalFirst),
    ]
}

fn fails(cause: Cause, symptom: Symptom, holds: fn(Trip) -> bool) -> Deviation {
    Deviation::new(
        cause,
        Effect::Fails(
            symptom,
            Box::new(move |trip, fewest| (holds(trip) && fewest.is_some()).into()),
        ),
    )
}
