//! The queries that diagnosis chooses from.

use std::collections::HashSet;

use crate::puzzle::cases::Case;
use crate::puzzle::query::{Queries, Query};
use crate::puzzle::world::World;

/// The most queries taken from the cases, however many tests the user brings.
const FROM_CASES: usize = 1500;
/// Every start and goal this near the bottom of the range is in the pool.
const GRID: u32 = 14;
/// A query is small if its numbers and its route are no larger than these.
const SMALL_NUMBER: u32 = 300;
const SMALL_ROUTE: u32 = 12;
/// Long routes are slow to simulate, so only so many are kept.
const DEEP_QUERIES: usize = 40;

fn is_small(world: &World, query: &Query) -> bool {
    query.start().max(query.goal()) <= world.lowest + SMALL_NUMBER
        && world
            .rules
            .depth(&query.with_ends(query.start(), query.goal()))
            .is_some_and(|depth| depth <= SMALL_ROUTE)
}

/// Up to `count` of `items`, evenly spaced, with the first and the last.
pub(super) fn spread<T: Clone>(items: &[T], count: usize) -> Vec<T> {
    let count = count.min(items.len());
    (0..count).map(|at| items[at * (items.len() - 1) / (count - 1).max(1)].clone()).collect()
}

/// Allowed queries with the failure's settings, the easiest first.
pub(super) fn pool(world: &World, failing: &Queries, cases: &[Case]) -> Vec<Query> {
    let rules = world.rules;
    let inputs: Vec<_> = cases.iter().map(|case| case.asked(rules)).collect();
    let asked = inputs.iter().flat_map(Queries::queries).take(FROM_CASES);
    let (mut pool, deep): (Vec<_>, Vec<_>) = asked
        .filter(|query| world.has_settings_of(query) && rules.allows(query))
        .partition(|query| rules.depth(query).is_some_and(|length| length <= SMALL_ROUTE));
    pool.extend(spread(&sorted(world, deep), DEEP_QUERIES));

    let near = |offset| world.lowest + offset;
    let mut ends: Vec<_> = (0..GRID * GRID).map(|at| (near(at / GRID), near(at % GRID))).collect();
    // Coprime steps scatter these over the small numbers.
    ends.extend((1..40).map(|at| (near(at * 7 % 61), near(at * 37 % 199))));
    ends.extend(
        scales(world)
            .flat_map(|state| world.successors(state).chain([state]).map(move |to| (state, to))),
    );
    let queries = world.queries(ends);
    pool.extend(spread(&queries, 40).iter().flat_map(|query| tight_limits(world, query)));
    pool.extend(queries);
    pool.extend(failing.queries().take(2).flat_map(|query| neighbours(world, &query)));
    sorted(world, pool)
}

/// The first questions: the failure, every move alone, and queries of every size.
pub(super) fn survey(world: &World, failing: &Queries, pool: &[Query]) -> Vec<Query> {
    let rules = world.rules;
    let those = |count, wanted: &dyn Fn(&Query) -> bool| {
        spread(&pool.iter().filter(|query| wanted(query)).cloned().collect::<Vec<_>>(), count)
    };
    let mut survey: Vec<_> =
        failing.queries().filter(|query| world.has_settings_of(query)).take(4).collect();
    survey.extend(those(18, &|query| is_small(world, query)));
    survey.extend(those(16, &|query| !is_small(world, query)));
    survey.extend(those(3, &|query| query.start() == query.goal()));
    survey.extend(those(4, &|query| world.loose_length(query).is_none()));
    survey.extend(those(4, &|query| rules.length(query) != world.loose_length(query)));
    survey.extend(those(3, &|query| {
        query.limit().is_some_and(|limit| rules.length(query) == Some(limit))
    }));
    for mv in world.moves() {
        survey.extend(those(4, &|query| world.step(query.start(), mv) == Some(query.goal())));
    }
    sorted(world, survey)
}

/// Queries much like `query`, on which the same mistake is likely to show.
pub(super) fn neighbours(world: &World, query: &Query) -> Vec<Query> {
    if !world.has_settings_of(query) {
        return Vec::new();
    }
    let (start, goal) = (query.start(), query.goal());
    let mut ends = vec![(start, goal)];
    // A route that is one step longer mostly runs through the same place.
    ends.extend(world.steps_into(start).into_iter().map(|(before, _)| (before, goal)));
    ends.extend(world.successors(goal).map(|after| (start, after)));
    for by in [-2, -1, 1, 2] {
        let (other_start, other_goal) =
            (start.saturating_add_signed(by), goal.saturating_add_signed(by));
        ends.extend([(other_start, goal), (start, other_goal), (other_start, other_goal)]);
    }
    let mut queries = world.queries(ends);
    if let Some(limit) = query.limit() {
        let with_limit: Vec<_> =
            queries.iter().take(5).map(|query| query.with_limit(limit)).collect();
        queries.extend(with_limit);
    }
    queries
}

/// A state of each number of digits, and the middle and top of the range.
fn scales(world: &World) -> impl Iterator<Item = u32> {
    let range = world.lowest..=world.highest;
    let top = world.highest;
    [27, 73, 341, 867, 1234, 7358, 23_456, top / 2, top / 4 * 3, top]
        .into_iter()
        .filter(move |state| range.contains(state))
}

fn tight_limits(world: &World, query: &Query) -> Vec<Query> {
    let length = world.rules.length(query).unwrap_or(0);
    (length.saturating_sub(2)..=length + 1).map(|limit| query.with_limit(limit)).collect()
}

/// Without repeats or forbidden queries, the easiest first.
fn sorted(world: &World, mut queries: Vec<Query>) -> Vec<Query> {
    let mut seen = HashSet::new();
    queries.retain(|query| world.rules.allows(query) && seen.insert(query.clone()));
    queries.sort_by_cached_key(|query| query.alone().difficulty(world.rules));
    queries
}
