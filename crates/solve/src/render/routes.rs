//! All the shortest routes of a query, whatever its limit, and the levels before them.

use std::mem::take;

use bfs_core::RouteCount;
use puzzle_core::erased::{Graph, Levels, Route, Rules};
use puzzle_core::{Role, Trip};

/// What is known of a state that lies on a shortest route.
#[derive(Clone, Copy, Default)]
struct Stop {
    /// The shortest routes from here to the goal.
    ways: u64,
    level: u32,
}

pub(super) struct Routes<'a> {
    rules: &'a Rules,
    graph: Graph,
    /// The number of states on each level, up to the goal's or to the last.
    pub(super) widths: Vec<usize>,
    /// The distance to the goal.
    pub(super) length: Option<u32>,
    /// Few states are on a route, and bytes stay in the cache where stops would not.
    is_on_a_route: Vec<bool>,
    stops: Vec<Stop>,
}

/// `query` with the loosest limit.
pub(super) fn unlimited(rules: &Rules, query: &[u32]) -> Vec<u32> {
    let fields = rules.fields.iter().zip(query);
    fields
        .map(|(field, &value)| if field.role == Role::Limit { field.max } else { value })
        .collect()
}

impl<'a> Routes<'a> {
    pub(super) fn new(rules: &'a Rules, query: &[u32]) -> Self {
        let Trip { start, goal, .. } = rules.trip(query);
        let (graph, length) = (rules.graph(query), rules.length(&unlimited(rules, query)));
        let size = graph.size() as usize;
        let mut routes = Self {
            rules,
            graph,
            widths: Vec::new(),
            length,
            is_on_a_route: vec![false; size],
            stops: vec![Stop::default(); size],
        };
        let levels = routes.graph.levels_by_cost(start, length.unwrap_or(u32::MAX));
        routes.walk_back(goal, &levels);
        routes
    }

    /// Counts the ways to the goal from each state, last level first.
    fn walk_back(&mut self, goal: u32, levels: &Levels) {
        self.widths = vec![0; levels.each().len()];
        if let Some(level) = self.length {
            self.mark(goal, Stop { ways: 1, level });
        }
        for (level, states) in levels.each().enumerate().rev() {
            self.widths[level] = states.len();
            // Free moves stay on the level, so it is gone over until nothing changes.
            let mut has_changed = self.length.is_some();
            while take(&mut has_changed) {
                for &from in states.iter().rev().filter(|&&from| from != goal) {
                    let onward = self.steps_from(from, level as u32);
                    let ways = onward.fold(0_u64, |ways, (_, to)| {
                        ways.saturating_add(self.stops[to as usize].ways)
                    });
                    if ways > 0 && ways != self.stops[from as usize].ways {
                        self.mark(from, Stop { ways, level: level as u32 });
                        has_changed = self.rules.has_free_moves();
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
        self.graph.moves().filter_map(move |mv| {
            let to = self
                .graph
                .step(from, mv)
                .filter(|&to| self.is_on_a_route[to as usize] && to != from)?;
            (self.stops[to as usize].level == level + self.rules.costs[mv]).then_some((mv, to))
        })
    }

    /// The index of each move that a shortest route makes at `state`, and where it leads.
    pub(super) fn leaving(&self, state: u32) -> impl Iterator<Item = (usize, u32)> {
        self.steps_from(state, self.stops[state as usize].level)
    }

    /// Up to `most` of the routes, in the order of the moves. No move may be free.
    pub(super) fn first_few(&self, start: u32, most: usize) -> Vec<Route> {
        let mut routes = vec![Route { states: vec![start], moves: Vec::new() }];
        for _ in 0..self.length.unwrap_or(0) {
            let mut longer = Vec::new();
            for mut route in routes {
                let mut steps = self.leaving(route.states[route.moves.len()]).peekable();
                while let Some((mv, to)) = steps.next().filter(|_| longer.len() < most) {
                    // A route may have 100,000 moves, so it is copied only where it forks.
                    let (mut states, mut moves) = if steps.peek().is_some() {
                        (route.states.clone(), route.moves.clone())
                    } else {
                        (take(&mut route.states), take(&mut route.moves))
                    };
                    states.push(to);
                    moves.push(mv);
                    longer.push(Route { states, moves });
                }
            }
            routes = longer;
        }
        routes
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
