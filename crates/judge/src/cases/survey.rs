//! One space under study, and the telling queries found in it so far.

use bfs_core::Space;
use puzzle_core::{Move, Puzzle, Role};

use super::Rng;
use crate::query::{allowed, between, field, with};
use crate::varied;

pub(super) struct Survey<'a, P: Puzzle> {
    base: &'a [u32],
    pub(super) space: P::Space,
    /// The least and the greatest state that a query can name.
    pub(super) min: u32,
    pub(super) max: u32,
    /// Every step as `(to, from)`, sorted.
    steps: Vec<(u32, u32)>,
    pub(super) rng: Rng,
    pub(super) found: Vec<(String, Vec<u32>)>,
}

impl<'a, P: Puzzle> Survey<'a, P> {
    /// Studies the space of `base`, whose settings every query found will share.
    pub(super) fn new(base: &'a [u32]) -> Self {
        let space = P::space(base);
        let field = field::<P>(Role::Start).expect("a puzzle has a start");
        let (min, max) = (field.min, field.max.min(space.size() - 1));
        let mut steps = Vec::new();
        for &mv in P::Space::MOVES {
            steps.extend((min..=max).filter_map(|from| Some((space.apply(from, mv)?, from))));
        }
        // A move gives long sorted runs, which the stable sort merges quickly.
        #[allow(clippy::stable_sort_primitive)]
        steps.sort();
        Self { base, space, min, max, steps, rng: Rng::new(0), found: Vec::new() }
    }

    pub(super) fn add(&mut self, purpose: &str, start: u32, goal: u32) {
        self.found.push((purpose.into(), between::<P>(self.base, start, goal)));
    }

    /// Adds the query with the least limit allowed.
    pub(super) fn add_brief(&mut self, purpose: &str, start: u32, goal: u32) {
        self.add_limited(purpose, start, goal, field::<P>(Role::Limit).map_or(0, |it| it.min));
    }

    fn add_limited(&mut self, purpose: &str, start: u32, goal: u32, limit: u32) {
        self.found.push((
            purpose.into(),
            with::<P>(&between::<P>(self.base, start, goal), Role::Limit, limit),
        ));
    }

    /// Adds the query with its limit at the answer and just under it, if it has one.
    pub(super) fn add_tight(&mut self, start: u32, goal: u32) {
        let Some(field) = field::<P>(Role::Limit) else { return };
        let Some(length @ 1..) = self.length(start, goal) else { return };
        self.add_limited(&format!("{} equals the answer", field.name), start, goal, length);
        self.add_limited(
            &format!("{} is just under the answer", field.name),
            start,
            goal,
            length - 1,
        );
    }

    /// The answer, if the query is allowed and has a route.
    pub(super) fn length(&self, start: u32, goal: u32) -> Option<u32> {
        Some(between::<P>(self.base, start, goal))
            .filter(|query| allowed::<P>(query))
            .and_then(|query| P::length(&query))
    }

    /// Whether every shortest route takes a step `(from, move, to)` that is `marked`.
    pub(super) fn needs(
        &self,
        start: u32,
        goal: u32,
        marked: impl Fn(u32, Move<P>, u32) -> bool,
    ) -> bool {
        self.length(start, goal).is_some_and(|length| {
            let rule = |from, mv| self.space.apply(from, mv).filter(|&to| !marked(from, mv, to));
            varied::searcher::<P>(self.space.size(), rule)
                .distance([start], goal, Some(length))
                .is_none()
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
    pub(super) fn random_query(&self, rng: &mut Rng) -> Vec<u32> {
        let draw = if rng.between(0, 1) == 0 { Rng::between } else { Rng::any_scale };
        let query =
            between::<P>(self.base, draw(rng, self.min, self.max), draw(rng, self.min, self.max));
        match field::<P>(Role::Limit) {
            Some(field) => with::<P>(&query, Role::Limit, draw(rng, field.min, field.max)),
            None => query,
        }
    }
}
