//! Finds a step that the program takes and the rules forbid.

use std::io;

use crate::diagnose::oracle::{Oracle, Row};
use crate::diagnose::world::World;
use crate::finding::{Cause, Gap};
use crate::rules::MoveIndex;

/// Longer answers are not followed.
const LONGEST: i64 = 14;

#[derive(Clone)]
pub(super) struct FalseStep {
    pub(super) from: u32,
    pub(super) to: u32,
    /// The move that the program calls it, where it prints its route.
    pub(super) mv: Option<MoveIndex>,
}

impl FalseStep {
    pub(super) fn cause(&self, world: &World) -> Cause {
        let Self { from, to, mv } = *self;
        if let Some((mv, due)) = mv.and_then(|mv| Some((mv, world.step(from, mv)?))) {
            let is_really = world.moves().find(|&other| world.step(from, other) == Some(to));
            let gap = Gap { mv: world.name(mv), from, to: due, span: None };
            return Cause::WrongMove {
                gap,
                gives: to,
                is_really: is_really.map(|other| world.name(other)),
            };
        }
        let illegal: Vec<_> = world.moves().filter(|&mv| world.step(from, mv).is_none()).collect();
        let meant = mv.or((illegal.len() == 1).then(|| illegal[0]));
        Cause::ExtraMove { from, to, illegal: meant.map(|mv| world.name(mv)) }
    }
}

/// Whether the reply is shorter than any route, or a route that does not arrive.
pub(super) fn has_one(world: &World, row: &Row) -> bool {
    let Some(length @ 1..=LONGEST) = row.reply.length() else { return false };
    match row.reply.moves() {
        Some(moves) => world.follow(row.query.start(), moves) != Some(row.query.goal()),
        None => world.loose_length(&row.query).is_none_or(|fewest| length < fewest.into()),
    }
}

pub(super) fn find(oracle: &mut Oracle, row: &Row) -> io::Result<Option<FalseStep>> {
    let candidates = match row.reply.moves() {
        Some(moves) => in_printed_route(oracle.world, row, moves),
        None => by_following(oracle, row)?.into_iter().collect(),
    };
    for step in candidates {
        if is_taken(oracle, &step)? {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

/// Each move of the route, as the step that it would be if all the others were right.
fn in_printed_route(world: &World, row: &Row, moves: &[MoveIndex]) -> Vec<FalseStep> {
    let (mut candidates, mut ends) = (Vec::new(), vec![row.query.goal()]);
    for (at, &mv) in moves.iter().enumerate().rev() {
        if let Some(from) = world.follow(row.query.start(), &moves[..at]) {
            candidates.extend(ends.iter().map(|&to| FalseStep { from, to, mv: Some(mv) }));
        }
        let steps = ends.iter().flat_map(|&end| world.steps_into(end));
        ends = steps.filter(|&(_, by)| by == mv).map(|(before, _)| before).take(4).collect();
    }
    candidates
}

/// Moves either end inward by a legal step for as long as the answer drops by one.
fn by_following(oracle: &mut Oracle, row: &Row) -> io::Result<Option<FalseStep>> {
    let world = oracle.world;
    let (mut from, mut to) = (row.query.start(), row.query.goal());
    for length in (1..row.reply.length().unwrap_or(0)).rev() {
        let ahead = world.successors(from).map(|next| (next, to));
        let behind = world.steps_into(to).into_iter().map(|(before, _)| (from, before));
        let nearer: Vec<_> =
            ahead.chain(behind).filter_map(|(start, goal)| world.query(start, goal)).collect();
        let Some(next) =
            oracle.ask(&nearer)?.into_iter().find(|row| row.reply.length() == Some(length))
        else {
            return Ok(None);
        };
        (from, to) = (next.query.start(), next.query.goal());
    }
    Ok(Some(FalseStep { from, to, mv: None }))
}

/// Whether the program makes `step` in one move, and builds on it: one more legal
/// move, before it or after it, must make two.
fn is_taken(oracle: &mut Oracle, step: &FalseStep) -> io::Result<bool> {
    let world = oracle.world;
    let is_one_move = |row: Row| {
        row.is_wrong()
            && row.reply.length() == Some(1)
            && row.reply.moves().is_none_or(|moves| Some(moves[0]) == step.mv)
    };
    if step.from == step.to || !oracle.between(step.from, step.to)?.is_some_and(is_one_move) {
        return Ok(false);
    }
    let after = world.successors(step.to).map(|next| (step.from, next));
    let before = world.steps_into(step.from).into_iter().map(|(before, _)| (before, step.to));
    let longer: Vec<_> =
        after.chain(before).filter_map(|(start, goal)| world.query(start, goal)).collect();
    let rows = oracle.ask(&longer)?;
    let builds_on_it =
        |row: &&Row| row.reply.length() == Some(2) && (row.is_wrong() || row.fewest == Some(2));
    let wrong_by_it = rows.iter().filter(builds_on_it).filter(|row| row.is_wrong()).count();
    let open = rows.iter().filter(|row| row.fewest.is_none_or(|fewest| fewest >= 2)).count();
    Ok(wrong_by_it >= 1 && 2 * rows.iter().filter(builds_on_it).count() >= open)
}

/// Where the program's own `mv` leads from `from`, if that is near the right place
/// `due`: a digit of it is off, or it is a plain doubling or no change of digits.
pub(super) fn guess(
    oracle: &mut Oracle,
    from: u32,
    due: u32,
    mv: MoveIndex,
) -> io::Result<Option<u32>> {
    let world = oracle.world;
    let powers = (0..=(2 * from).max(1).ilog10()).map(|digits| 10_i32.pow(digits));
    let offsets = powers.flat_map(|power| [power, -power, 9 * power]).chain([2, -2]);
    let mut guesses: Vec<u32> = offsets.filter_map(|by| due.checked_add_signed(by)).collect();
    guesses.extend([2 * from, (2 * from).saturating_sub(1), world.lowest, world.highest]);
    guesses.extend(world.successors(from).filter(|&other| other != due));
    let queries: Vec<_> = guesses.into_iter().filter_map(|to| world.query(from, to)).collect();
    for row in oracle.ask(&queries)? {
        let step = FalseStep { from, to: row.query.goal(), mv: row.reply.moves().map(|_| mv) };
        if is_taken(oracle, &step)? {
            return Ok(Some(step.to));
        }
    }
    Ok(None)
}
