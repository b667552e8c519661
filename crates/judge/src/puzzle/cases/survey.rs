//! One world under study, and the telling queries found in it so far.

use puzzle_core::Role;
use puzzle_core::erased::MoveIndex;

use super::rng::Rng;
use crate::puzzle::query::Query;
use crate::puzzle::world::World;
use crate::report::Purpose;

pub(super) struct Survey<'a> {
    pub(super) world: &'a World<'a>,
    /// Every step as `(to, from)`, sorted.
    steps: Vec<(u32, u32)>,
    pub(super) rng: Rng,
    pub(super) found: Vec<(Purpose, Query)>,
}

impl<'a> Survey<'a> {
    pub(super) fn new(world: &'a World<'a>) -> Self {
        let mut steps = Vec::new();
        for mv in world.moves() {
            let states = world.lowest..=world.highest;
            steps.extend(states.filter_map(|from| Some((world.step(from, mv)?, from))));
        }
        // A move gives long sorted runs, which the stable sort merges quickly.
        #[allow(clippy::stable_sort_primitive)]
        steps.sort();
        Self { world, steps, rng: Rng::new(0), found: Vec::new() }
    }

    pub(super) fn add(&mut self, purpose: Purpose, start: u32, goal: u32) {
        self.found.push((purpose, self.world.base.with_ends(start, goal)));
    }

    /// Adds the query with the least limit allowed.
    pub(super) fn add_with_least_limit(&mut self, purpose: Purpose, start: u32, goal: u32) {
        let least = self.world.rules.field(Role::Limit).map_or(0, |field| field.min);
        self.found.push((purpose, self.world.base.with_ends(start, goal).with_limit(least)));
    }

    /// Adds the query with its limit at the answer and just under it, if it has one.
    pub(super) fn add_with_tight_limits(&mut self, start: u32, goal: u32) {
        let Some(field) = self.world.rules.field(Role::Limit) else { return };
        let Some(length @ 1..) = self.length(start, goal) else { return };
        let query = self.world.base.with_ends(start, goal);
        self.found.push((Purpose::LimitAtAnswer(field.name), query.with_limit(length)));
        self.found.push((Purpose::LimitUnderAnswer(field.name), query.with_limit(length - 1)));
    }

    /// The answer, if the query is allowed and has a route.
    pub(super) fn length(&self, start: u32, goal: u32) -> Option<u32> {
        self.world.rules.length(&self.world.query(start, goal)?)
    }

    /// Whether every shortest route takes a step `(from, move, to)` that is `marked`.
    pub(super) fn needs(
        &self,
        start: u32,
        goal: u32,
        marked: impl Fn(u32, MoveIndex, u32) -> bool,
    ) -> bool {
        let is_kept = |from, mv, to| !marked(from, mv, to);
        self.length(start, goal)
            .is_some_and(|length| !self.world.graph.reaches((start, goal), length, is_kept))
    }

    /// A random state up to `moves` moves before `state`.
    pub(super) fn before(&mut self, state: u32, moves: u32) -> u32 {
        (0..moves).fold(state, |to, _| {
            let steps = &self.steps[self.steps.partition_point(|step| step.0 < to)..];
            self.rng
                .pick(&steps[..steps.partition_point(|step| step.0 == to)])
                .map_or(to, |step| step.1)
        })
    }

    /// A random state up to `moves` moves after `state`.
    pub(super) fn after(&mut self, state: u32, moves: u32) -> u32 {
        let all: Vec<_> = self.world.moves().collect();
        (0..moves).fold(state, |from, _| {
            self.rng.pick(&all).and_then(|mv| self.world.step(from, mv)).unwrap_or(from)
        })
    }

    /// Half are uniform. The rest mix small numbers with large, as uniform ones never do.
    pub(super) fn random_query(&self, rng: &mut Rng) -> Query {
        let World { rules, base, lowest, highest, .. } = self.world;
        let draw = if rng.in_range(0, 1) == 0 { Rng::in_range } else { Rng::any_scale };
        let query = base.with_ends(draw(rng, *lowest, *highest), draw(rng, *lowest, *highest));
        match rules.field(Role::Limit) {
            Some(field) => query.with_limit(draw(rng, field.min, field.max)),
            None => query,
        }
    }
}
