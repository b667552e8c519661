//! The right rules under one choice of the puzzle's settings.

use puzzle_core::Role;
use puzzle_core::erased::{Graph, Levels, MoveIndex, Rules};

use super::query::Query;

/// No search, however poor, is slow on a route of so few moves.
const TRIVIAL_MOVES: u32 = 4;

pub(super) struct World<'a> {
    pub(super) rules: &'a Rules,
    /// A query with these settings.
    pub(super) base: Query,
    pub(super) graph: Graph,
    /// The least and the greatest state that a query can name.
    pub(super) lowest: u32,
    pub(super) highest: u32,
    pub(super) start_name: &'static str,
    pub(super) goal_name: &'static str,
}

impl<'a> World<'a> {
    pub(super) fn new(rules: &'a Rules, base: Query) -> Self {
        let graph = rules.graph(&base);
        let [start, goal] =
            [Role::Start, Role::Goal].map(|role| rules.field(role).expect("a puzzle has both"));
        let (lowest, highest) = (start.min, start.max.min(graph.size() - 1));
        Self { rules, base, graph, lowest, highest, start_name: start.name, goal_name: goal.name }
    }

    pub(super) fn size(&self) -> u32 {
        self.graph.size()
    }

    pub(super) fn moves(&self) -> std::ops::Range<MoveIndex> {
        self.graph.moves()
    }

    pub(super) fn name(&self, mv: MoveIndex) -> String {
        self.rules.move_names[mv].clone()
    }

    #[inline]
    pub(super) fn step(&self, state: u32, mv: MoveIndex) -> Option<u32> {
        self.graph.step(state, mv)
    }

    /// Where `moves` lead from `state`, if they are all legal.
    pub(super) fn follow(&self, state: u32, moves: &[MoveIndex]) -> Option<u32> {
        moves.iter().try_fold(state, |at, &mv| self.step(at, mv))
    }

    pub(super) fn successors(&self, state: u32) -> impl Iterator<Item = u32> {
        self.moves().filter_map(move |mv| self.step(state, mv))
    }

    /// Every step that leads to `state`.
    pub(super) fn steps_into(&self, state: u32) -> Vec<(u32, MoveIndex)> {
        let steps = (0..self.size()).flat_map(|from| self.moves().map(move |mv| (from, mv)));
        steps.filter(|&(from, mv)| self.step(from, mv) == Some(state)).collect()
    }

    /// The states at each number of moves from `start`, up to `depth`.
    pub(super) fn levels(&self, start: u32, depth: u32) -> Levels {
        self.graph.levels_by_moves(start, depth)
    }

    /// Whether `query` needs hardly any search.
    pub(super) fn is_trivial(&self, query: &Query) -> bool {
        self.rules.depth(query).is_some_and(|depth| depth <= TRIVIAL_MOVES)
            || self.levels(query.start(), TRIVIAL_MOVES).each().len() <= TRIVIAL_MOVES as usize
    }

    /// For each state, the number of ways to it through `levels`.
    pub(super) fn ways(&self, levels: &Levels) -> Vec<u64> {
        let (mut ways, mut is_behind) =
            (vec![0_u64; self.size() as usize], vec![false; self.size() as usize]);
        ways[levels.states()[0] as usize] = 1;
        for level in levels.each() {
            for &state in level {
                is_behind[state as usize] = true;
            }
            for &from in level {
                for to in self.successors(from).filter(|&to| !is_behind[to as usize]) {
                    ways[to as usize] = ways[to as usize].saturating_add(ways[from as usize]);
                }
            }
        }
        ways
    }

    /// The query between two states with the loosest limit, if the problem allows it.
    pub(super) fn query(&self, start: u32, goal: u32) -> Option<Query> {
        Some(self.base.with_ends(start, goal)).filter(|query| self.rules.allows(query))
    }

    /// The same for each pair that it allows.
    pub(super) fn queries(&self, ends: impl IntoIterator<Item = (u32, u32)>) -> Vec<Query> {
        ends.into_iter().filter_map(|(start, goal)| self.query(start, goal)).collect()
    }

    pub(super) fn has_settings_of(&self, query: &Query) -> bool {
        query.with_ends(0, 0) == self.base.with_ends(0, 0)
    }

    /// The fewest moves, whatever the limit.
    pub(super) fn loose_length(&self, query: &Query) -> Option<u32> {
        self.rules.length(&query.with_ends(query.start(), query.goal()))
    }
}
