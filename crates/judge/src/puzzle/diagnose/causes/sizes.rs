//! How large a search is, and queries whose searches are large in different ways.

use std::collections::HashMap;

use crate::puzzle::query::{Queries, Query};
use crate::puzzle::world::World;

/// No program makes so many steps within our patience.
pub(super) const TOO_MANY_WALKS: f64 = 3e8;
/// No search that marks its states is slow on so few, or fills a queue with them.
pub(super) const FEW_STATES: usize = 500;
/// The deepest rung of a ladder.
pub(super) const DEEPEST: u32 = 60;

#[derive(Clone, Copy)]
pub(super) struct Size {
    /// The states, and the walks, that are no farther from the start than the goal is.
    pub(super) states: usize,
    pub(super) walks: f64,
}

impl Size {
    pub(super) fn of(world: &World, query: &Query) -> Self {
        let depth = world.rules.depth(query).unwrap_or(world.size());
        let states = world.levels(query.start(), depth).states().len();
        let (mut walks_to, mut walks) = (HashMap::from([(query.start(), 1.0)]), 1.0);
        for _ in 0..depth {
            if walks > TOO_MANY_WALKS || walks_to.is_empty() {
                break;
            }
            let mut longer = HashMap::new();
            for (state, count) in walks_to {
                world.successors(state).for_each(|next| *longer.entry(next).or_default() += count);
            }
            walks += longer.values().sum::<f64>();
            walks_to = longer;
        }
        Self { states, walks }
    }
}

/// Ever longer routes from a small start, where the levels widen. `offset` varies the start.
pub(super) fn wide_ladder(world: &World, offset: u32) -> Vec<Queries> {
    let start = world.highest.min(world.lowest + 3 + offset);
    let levels = world.levels(start, DEEPEST);
    let (mut rungs, mut states, mut last_rung) = (Vec::new(), 0, 0);
    for (depth, level) in levels.each().enumerate() {
        states += level.len();
        if depth > 4 && (2 * states >= 3 * last_rung || depth + 1 == levels.each().len()) {
            rungs.extend(level.iter().max().and_then(|&goal| world.query(start, goal)));
            last_rung = states;
        }
    }
    rungs.iter().map(Query::alone).collect()
}

/// A route of so many moves with few states beside it, if the puzzle has such.
pub(super) fn thin(world: &World, depth: u32, offset: u32) -> Option<Queries> {
    let start = (world.highest / 5 * 3 + 100 * offset).clamp(world.lowest, world.highest);
    let levels = world.levels(start, DEEPEST);
    let goal = *levels.each().nth(depth as usize)?.iter().max()?;
    Some(world.query(start, goal).filter(|_| levels.states().len() < FEW_STATES)?.alone())
}

pub(super) fn thin_ladder(world: &World) -> Vec<Queries> {
    (6..=30).step_by(2).chain([40, DEEPEST]).filter_map(|depth| thin(world, depth, 0)).collect()
}
