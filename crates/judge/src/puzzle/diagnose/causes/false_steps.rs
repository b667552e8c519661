//! Finds a step that the program takes and the rules forbid.

use std::io;

use puzzle_core::erased::MoveIndex;

use crate::puzzle::diagnose::claim::Claim;
use crate::puzzle::diagnose::model::{extra_move, wrong_move};
use crate::puzzle::diagnose::oracle::{Oracle, Row};
use crate::puzzle::query::Query;
use crate::puzzle::world::World;

/// Longer answers are not followed.
const LONGEST: i64 = 14;
/// A step is tried in so many new routes, which go on for up to so many moves after it.
const LEADS: usize = 10;
const FURTHER: u32 = 4;

#[derive(Clone, Copy)]
pub(super) struct FalseStep {
    pub(super) from: u32,
    pub(super) to: u32,
    /// The move that the program calls it, where it prints its route.
    pub(super) mv: Option<MoveIndex>,
}

impl FalseStep {
    /// That the program makes this step, as `mv` if that is known, and builds on it: legal
    /// moves before it or after it make just so many more.
    pub(super) fn claim<'a>(self, oracle: &'a Oracle<'a>, mv: Option<MoveIndex>) -> Claim<'a> {
        let (world, Self { from, to, .. }) = (oracle.world, self);
        let cause = match mv.and_then(|mv| Some((mv, world.step(from, mv)?))) {
            Some((mv, due)) => wrong_move(world, mv, (from, due), to),
            None => extra_move(from, to),
        };
        let mut longer = Vec::new();
        let starts = world.steps_into(from).into_iter().map(|(before, _)| (before, 2));
        for (start, moves) in [(from, 1)].into_iter().chain(starts) {
            for (level, more) in world.levels(to, FURTHER).each().zip(0..) {
                longer.extend(level.iter().map(|&goal| ((start, goal), moves + more)));
            }
        }
        longer.sort_by_key(|&(_, moves)| moves);
        let mut leads = world.queries(longer.iter().map(|&(ends, _)| ends));
        leads.retain(|query| oracle.is_fresh(query));
        leads.truncate(LEADS);
        let due = move |row: &Row| {
            longer
                .iter()
                .filter(|it| it.0 == (row.query.start(), row.query.goal()))
                .map(|it| it.1)
                .min()
        };
        let step = world.base.with_ends(from, to);
        Claim::new(oracle, cause, move |row| {
            row.is_wrong() && due(row).is_some_and(|it| row.reply.length() == Some(it))
        })
        // A legal move that counts as 0 makes two look like one.
        .ruling_out(|row| row.fewest == Some(1) && row.reply.length() == Some(0))
        .shown_by(&step)
        .tried_on(leads.iter().map(Query::alone))
    }
}

/// Whether the reply is shorter than any route, or a route that does not arrive.
pub(super) fn has_one(world: &World, row: &Row) -> bool {
    let Some(length @ 1..=LONGEST) = row.reply.length() else { return false };
    match row.reply.moves() {
        Some(moves) => world.follow(row.query.start(), moves) != Some(row.query.goal()),
        None => {
            !world.rules.has_free_moves()
                && world.loose_length(&row.query).is_none_or(|fewest| length < fewest.into())
        }
    }
}

pub(super) fn find(oracle: &Oracle, row: &Row) -> io::Result<Option<FalseStep>> {
    let candidates = match row.reply.moves() {
        Some(moves) => in_printed_route(oracle.world, row, moves),
        None => by_following(oracle, row)?.into_iter().collect(),
    };
    for step in candidates.into_iter().filter(|step| step.from != step.to) {
        let is_one_move = |row: &Row| {
            row.is_wrong()
                && row.reply.length() == Some(1)
                && row.reply.moves().is_none_or(|moves| Some(moves[0]) == step.mv)
        };
        if oracle.between(step.from, step.to)?.is_some_and(|row| is_one_move(&row)) {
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
fn by_following(oracle: &Oracle, row: &Row) -> io::Result<Option<FalseStep>> {
    let world = oracle.world;
    let (mut from, mut to) = (row.query.start(), row.query.goal());
    for length in (1..row.reply.length().unwrap_or(0)).rev() {
        let ahead = world.successors(from).map(|next| (next, to));
        let behind = world.steps_into(to).into_iter().map(|(before, _)| (from, before));
        let nearer = oracle.ask_each(&world.queries(ahead.chain(behind)))?;
        let Some(next) = nearer.iter().find(|row| row.reply.length() == Some(length)) else {
            return Ok(None);
        };
        (from, to) = (next.query.start(), next.query.goal());
    }
    Ok(Some(FalseStep { from, to, mv: None }))
}
