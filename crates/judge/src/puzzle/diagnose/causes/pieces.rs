//! Cuts a route that the program misses down to the shortest piece that it still
//! misses, and finds from which states that piece fails.

use std::io;

use puzzle_core::erased::MoveIndex;

use crate::puzzle::diagnose::model::{Span, Suspect};
use crate::puzzle::diagnose::oracle::{Oracle, Row};
use crate::puzzle::world::World;

/// Pieces of up to so many moves are slid along the states.
const SLID_MOVES: usize = 2;

pub(super) struct Piece {
    pub(super) start: u32,
    pub(super) goal: u32,
    pub(super) moves: Vec<MoveIndex>,
    /// The starts from which these moves fail, as far as bisection shows.
    pub(super) span: Option<Span>,
    pub(super) suspects: Vec<Suspect>,
}

/// Whether the program has not found the right route: its answer is too long, or none.
pub(super) fn lacks_a_route(world: &World, row: &Row) -> bool {
    let is_longer = |fewest: u32| row.reply.length().is_some_and(|length| length > fewest.into());
    // One move that is printed by another name is not found either.
    let is_misnamed = row.fewest == Some(1) && row.reply.moves().is_some();
    row.is_wrong()
        && row.fewest.is_some_and(|fewest| {
            row.query.start() != row.query.goal()
                && (is_longer(fewest) || row.reply.is_blank(world) || is_misnamed)
        })
}

pub(super) fn find(oracle: &Oracle, row: &Row) -> io::Result<Option<Piece>> {
    let world = oracle.world;
    let Some(route) = world.rules.route(&row.query) else { return Ok(None) };
    let (states, last) = (&route.states, route.moves.len() as u32);
    let fails = |from: u32, to: u32| {
        Ok(oracle
            .between(states[from as usize], states[to as usize])?
            .is_some_and(|row| lacks_a_route(world, &row)))
    };
    if !fails(0, last)? {
        return Ok(None);
    }
    let end = boundary(last, 0, |end| fails(0, end))?;
    let begin = boundary(0, end, |begin| fails(begin, end))?;
    let (start, goal) = (states[begin as usize], states[end as usize]);
    let moves = route.moves[begin as usize..end as usize].to_vec();

    let mut suspects = vec![Suspect::Depth(moves.len() as u32 - 1)];
    let mut span = None;
    if moves.len() <= SLID_MOVES {
        span = failing_span(oracle, start, &moves)?;
        let whole = span.unwrap_or(Span::only(start));
        for (at, &mv) in moves.iter().enumerate() {
            let slide = |state: Option<u32>| world.follow(state?, &moves[..at]);
            suspects.push(Suspect::Steps(
                mv,
                Span { first: slide(whole.first), last: slide(whole.last) },
            ));
        }
    }
    Ok(Some(Piece { start, goal, moves, span, suspects }))
}

/// The last number that fails on the way from `failing` to `passing`, by bisection.
fn boundary(
    mut failing: u32,
    mut passing: u32,
    fails: impl Fn(u32) -> io::Result<bool>,
) -> io::Result<u32> {
    while failing.abs_diff(passing) > 1 {
        let middle = u32::midpoint(failing, passing);
        *(if fails(middle)? { &mut failing } else { &mut passing }) = middle;
    }
    Ok(failing)
}

/// The run of states round `start` from which `moves` fail.
fn failing_span(oracle: &Oracle, start: u32, moves: &[MoveIndex]) -> io::Result<Option<Span>> {
    let world = oracle.world;
    // Only where the moves are legal, and no single move does as well, is there a question.
    let is_telling = |&from: &u32| {
        world.follow(from, moves).is_some_and(|to| {
            to != from
                && world.successors(from).filter(|&other| other == to).count()
                    == usize::from(moves.len() == 1)
        })
    };
    let states: Vec<u32> = (world.lowest..=world.highest).filter(is_telling).collect();
    let Ok(here) = states.binary_search(&start) else { return Ok(None) };
    let (here, top) = (here as u32, states.len() as u32 - 1);
    let fails = |at: u32| {
        let from = states[at as usize];
        Ok(oracle
            .between(from, world.follow(from, moves).unwrap_or(from))?
            .is_some_and(|row| row.is_wrong()))
    };
    let edge = |end: u32, neighbour: u32| match () {
        () if end == here || !fails(neighbour)? => Ok(here),
        () if fails(end)? => Ok(end),
        () => boundary(neighbour, end, fails),
    };
    let (first, last) = (edge(0, here.saturating_sub(1))?, edge(top, top.min(here + 1))?);
    Ok(Some(span(states[first as usize], states[last as usize], states[0], states[top as usize])))
}

/// The span of states between two bounds, with the ends of the range left open.
fn span(first: u32, last: u32, lowest: u32, highest: u32) -> Span {
    Span {
        first: Some(first).filter(|&it| it > lowest || first == last),
        last: Some(last).filter(|&it| it < highest || first == last),
    }
}
