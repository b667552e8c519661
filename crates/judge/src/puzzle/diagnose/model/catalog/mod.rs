//! The deviations that any puzzle has, by mutation of its declaration. Each stands beside
//! its words and its test. Where two behave alike the earlier is named.

mod bounds;
mod counting;
mod habits;
mod known;
mod moves;
mod queries;

use puzzle_core::erased::MoveIndex;

pub(in crate::puzzle::diagnose) use known::known_cause;
pub(in crate::puzzle::diagnose) use moves::missing_move;

use super::deviation::{Deviation, Span};
use crate::puzzle::diagnose::oracle::Rows;
use crate::puzzle::world::World;

/// Where asking the program found something amiss, without saying what.
#[derive(Clone, Copy)]
pub(in crate::puzzle::diagnose) enum Suspect {
    /// This move, from these states.
    Steps(MoveIndex, Span),
    /// Routes of more moves than this.
    Depth(u32),
}

/// Some take their constants from the `wrong` answers.
pub(super) fn standard(world: &World, wrong: &Rows) -> Vec<Deviation> {
    let mut all = known::mistakes(world);
    all.extend(queries::misreadings(world));
    all.extend(world.moves().filter_map(|mv| moves::missing(world, mv, Span::ALL)));
    for state in [world.lowest, world.highest] {
        all.extend(bounds::exclusions(world, Span::only(state)));
    }
    all.extend(bounds::between_the_ends(world));
    all.extend(bounds::at_illegal_moves(world));
    all.extend(moves::formulas(world));
    all.extend(counting::all(world, wrong));
    // Several habits of search show only here, and one remedy serves for them all.
    all.push(queries::start_is_goal(world));
    all.extend(habits::all(world));
    all.extend(queries::special_cases(world));
    all
}

/// The deviations that would make `suspect` fail.
pub(super) fn around(world: &World, suspect: Suspect) -> Vec<Deviation> {
    let (mv, from) = match suspect {
        Suspect::Steps(mv, from) => (mv, from),
        Suspect::Depth(moves) => return vec![counting::gives_up_after(moves)],
    };
    let mut spans = Vec::new();
    let ends = |state: Option<u32>| {
        state.into_iter().flat_map(|state| [Some(state), world.step(state, mv)]).flatten()
    };
    // The last step to fail may be one that leaves the excluded states, or enters them.
    for state in ends(from.first).filter(|_| from.last.is_none()) {
        spans.extend(
            [state.saturating_sub(1), state].map(|first| Span { first: Some(first), last: None }),
        );
    }
    spans.extend(
        ends(from.last)
            .filter(|_| from.first.is_none())
            .map(|last| Span { first: None, last: Some(last) }),
    );
    spans.extend(ends(from.first.or(from.last)).map(Span::only));
    let exclusions = spans.into_iter().flat_map(|span| bounds::exclusions(world, span));
    exclusions.chain(moves::missing(world, mv, from)).collect()
}
