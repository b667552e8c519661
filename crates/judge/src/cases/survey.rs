//! One space under study, and the telling queries found in it so far.

use bfs_core::{Search, Searcher, Space};
use puzzle_core::{Move, Puzzle, Role};

use super::pruned::Pruned;
use super::purpose::Purpose;
use super::rng::Rng;
use crate::query::Query;
use crate::rules::Rules;

pub(super) struct Survey<'a, P: Puzzle> {
    rules: &'a Rules,
    base: Query,
    pub(super) space: P::Space,
    /// The least and the greatest state that a query can name.
    pub(super) min: u32,
    pub(super) max: u32,
    /// Every step as `(to, from)`, sorted.
    steps: Vec<(u32, u32)>,
    pub(super) rng: Rng,
    pub(super) found: Vec<(Purpose, Query)>,
}

impl<'a, P: Puzzle> Survey<'a, P> {
    /// Studies the space of `base`, whose settings every query found will share.
    pub(super) fn new(rules: &'a Rules, base: Query) -> Self {
        let space = P::space(base.numbers());
        let field = rules.field(Role::Start).expect("a puzzle has a start");
        let (min, max) = (field.min, field.max.min(space.size() - 1));
        let mut steps = Vec::new();
        for &mv in P::Space::MOVES {
            steps.extend((min..=max).filter_map(|from| Some((space.apply(from, mv)?, from))));
        }
        // A move gives long sorted runs, which the stable sort merges quickly.
        #[allow(clippy::stable_sort_primitive)]
        steps.sort();
        Self { rules, base, space, min, max, steps, rng: Rng::new(0), found: Vec::new() }
    }

    pub(super) fn add(&mut self, purpose: Purpose, start: u32, goal: u32) {
        self.found.push((purpose, self.base.with_ends(start, goal)));
    }

    /// Adds the query with the least limit allowed.
    pub(super) fn add_with_least_limit(&mut self, purpose: Purpose, start: u32, goal: u32) {
        let least = self.rules.field(Role::Limit).map_or(0, |field| field.min);
        self.found.push((purpose, self.base.with_ends(start, goal).with_limit(least)));
    }

    /// Adds the query with its limit at the answer and just under it, if it has one.
    pub(super) fn add_with_tight_limits(&mut self, start: u32, goal: u32) {
        let Some(field) = self.rules.field(Role::Limit) else { return };
        let Some(length @ 1..) = self.length(start, goal) else { return };
        let query = self.base.with_ends(start, goal);
        self.found.push((Purpose::LimitAtAnswer(field.name), query.with_limit(length)));
        self.found.push((Purpose::LimitUnderAnswer(field.name), query.with_limit(length - 1)));
    }

    /// The answer, if the query is allowed and has a route.
    pub(super) fn length(&self, start: u32, goal: u32) -> Option<u32> {
        let query = self.base.with_ends(start, goal);
        self.rules.allows(&query).then(|| self.rules.length(&query)).flatten()
    }

    /// Whether every shortest route takes a step `(from, move, to)` that is `marked`.
    pub(super) fn needs(
        &self,
        start: u32,
        goal: u32,
        marked: impl Fn(u32, Move<P>, u32) -> bool,
    ) -> bool {
        self.length(start, goal).is_some_and(|length| {
            let without = Pruned { space: &self.space, is_removed: marked };
            if P::FREE_MOVES.is_empty() {
                return Searcher::new(without).distance([start], goal, Some(length)).is_none();
            }
            let mut search =
                Search::space(without).free_moves(|_, mv, _| P::cost(mv) == 0).limit(length);
            search.distance([start], |&state| state == goal) == Ok(None)
        })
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
        (0..moves).fold(state, |from, _| {
            self.rng.pick(P::Space::MOVES).and_then(|mv| self.space.apply(from, mv)).unwrap_or(from)
        })
    }

    /// Half are uniform. The rest mix small numbers with large, as uniform ones never do.
    pub(super) fn random_query(&self, rng: &mut Rng) -> Query {
        let draw = if rng.in_range(0, 1) == 0 { Rng::in_range } else { Rng::any_scale };
        let query =
            self.base.with_ends(draw(rng, self.min, self.max), draw(rng, self.min, self.max));
        match self.rules.field(Role::Limit) {
            Some(field) => query.with_limit(draw(rng, field.min, field.max)),
            None => query,
        }
    }
}
