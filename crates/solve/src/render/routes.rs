//! All the shortest routes of a query, whatever its limit, and the levels before them.

use bfs_core::{RouteCount, Search, Searcher, Space};
use puzzle_core::{Puzzle, Role, Trip};

/// What is known of a state that lies on a shortest route.
#[derive(Clone, Copy, Default)]
struct Stop {
    /// The shortest routes from here to the goal.
    ways: u64,
    level: u32,
}

pub(super) struct Routes<P: Puzzle> {
    space: P::Space,
    /// The number of states on each level, up to the goal's or to the last.
    pub(super) widths: Vec<usize>,
    /// The distance to the goal.
    pub(super) length: Option<u32>,
    /// Few states are on a route, and bytes stay in the cache where stops would not.
    is_on_a_route: Vec<bool>,
    stops: Vec<Stop>,
}

/// `query` with the loosest limit.
pub(super) fn unlimited<P: Puzzle>(query: &[u32]) -> Vec<u32> {
    let fields = P::FIELDS.iter().zip(query);
    fields
        .map(|(field, &value)| if field.role == Role::Limit { field.max } else { value })
        .collect()
}

impl<P: Puzzle> Routes<P> {
    pub(super) fn new(query: &[u32]) -> Self {
        let Trip { start, goal, .. } = Trip::of::<P>(query);
        let (space, length) = (P::space(query), P::length(&unlimited::<P>(query)));
        let size = space.size() as usize;
        let mut routes = Self {
            space: P::space(query),
            widths: Vec::new(),
            length,
            is_on_a_route: vec![false; size],
            stops: vec![Stop::default(); size],
        };
        let depth = length.unwrap_or(u32::MAX);
        if P::FREE_MOVES.is_empty() {
            routes.walk_back(goal, Searcher::new(space).sweep_within([start], depth).levels());
        } else {
            let mut search =
                Search::space(space).free_moves(|_, mv, _| P::cost(mv) == 0).limit(depth);
            routes.walk_back(goal, search.sweep([start]).expect("no cap is set").levels());
        }
        routes
    }

    /// Counts the ways to the goal from each state, last level first.
    fn walk_back<'a>(
        &mut self,
        goal: u32,
        levels: impl DoubleEndedIterator<Item = &'a [u32]> + ExactSizeIterator,
    ) {
        self.widths = vec![0; levels.len()];
        if let Some(level) = self.length {
            self.mark(goal, Stop { ways: 1, level });
        }
        for (level, states) in levels.enumerate().rev() {
            self.widths[level] = states.len();
            // Free moves stay on the level, so it is gone over until nothing changes.
            let mut has_changed = self.length.is_some();
            while std::mem::take(&mut has_changed) {
                for &from in states.iter().rev().filter(|&&from| from != goal) {
                    let onward = self.steps_from(from, level as u32);
                    let ways = onward.fold(0_u64, |ways, (_, to)| {
                        ways.saturating_add(self.stops[to as usize].ways)
                    });
                    if ways > 0 && ways != self.stops[from as usize].ways {
                        self.mark(from, Stop { ways, level: level as u32 });
                        has_changed = !P::FREE_MOVES.is_empty();
                    }
                }
            }
        }
    }

    fn mark(&mut self, state: u32, stop: Stop) {
        (self.is_on_a_route[state as usize], self.stops[state as usize]) = (true, stop);
    }

    #[inline]
    fn steps_from(&self, from: u32, level: u32) -> impl Iterator<Item = (usize, u32)> {
        P::Space::MOVES.iter().enumerate().filter_map(move |(index, &mv)| {
            let to = self
                .space
                .apply(from, mv)
                .filter(|&to| self.is_on_a_route[to as usize] && to != from)?;
            (self.stops[to as usize].level == level + P::cost(mv)).then_some((index, to))
        })
    }

    /// The index of each move that a shortest route makes at `state`, and where it leads.
    pub(super) fn leaving(&self, state: u32) -> impl Iterator<Item = (usize, u32)> {
        self.steps_from(state, self.stops[state as usize].level)
    }

    pub(super) fn states(&self) -> impl Iterator<Item = u32> {
        (0..).zip(&self.is_on_a_route).filter(|(_, is_on)| **is_on).map(|(state, _)| state)
    }

    pub(super) fn size(&self) -> usize {
        self.stops.len()
    }

    pub(super) fn count_from(&self, start: u32) -> RouteCount {
        match self.stops[start as usize].ways {
            u64::MAX => RouteCount::Saturated,
            ways => RouteCount::Exactly(ways),
        }
    }
}
