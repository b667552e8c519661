//! The deviations that any puzzle has, by mutation of its declaration. Each stands beside
//! its words and its test. Where two behave alike the earlier is named.

mod bounds;
mod habits;
mod known;
mod moves;
mod queries;

pub(in crate::puzzle::diagnose) use known::known_cause;

use super::deviation::{Deviation, Span};
use crate::puzzle::diagnose::notebook::Rows;
use crate::puzzle::world::World;

/// A bound is suspected at each of the last few steps of a right route that is missed.
const SUSPECT_STEPS: usize = 2;

pub(super) fn all(world: &World, wrong: &Rows) -> Vec<Deviation> {
    let mut all = known::mistakes(world);
    all.extend(queries::limits(world));
    all.extend(world.moves().filter_map(|mv| moves::missing(world, mv, None)));
    for state in [world.lowest, world.highest] {
        all.extend(bounds::exclusions(world, Span::Only(state)));
    }
    all.extend(bounds::between_the_ends(world));
    all.extend(bounds::at_illegal_moves(world));
    all.extend([0, 1].map(queries::gives_up_after));
    all.extend(queries::off_by_one(world));
    // Several habits of search show only here, and one remedy serves for them all.
    all.push(queries::start_is_goal(world));
    all.extend(habits::all(world));
    all.extend(queries::special_cases(world));

    // Shrinking has made the easiest wrong query hug any bound that is too low.
    if let Some(route) = wrong.first().and_then(|row| world.rules.route(&row.query)) {
        let steps = route.states.windows(2).zip(&route.moves);
        for (step, &mv) in steps.rev().take(SUSPECT_STEPS) {
            all.extend(bounds::exclusions(world, Span::From(step[0].max(step[1]))));
            all.extend(moves::missing(world, mv, Some(step[0])));
        }
    }
    all
}
