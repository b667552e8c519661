//! The right rules under the settings of the failing query, tabled for quick use.

use puzzle_core::Role;

use crate::query::Query;
use crate::rules::{MoveIndex, Rules};

pub(super) struct World<'a> {
    pub(super) rules: &'a Rules,
    base: Query,
    /// The least and the greatest state that a query can name.
    pub(super) lowest: u32,
    pub(super) highest: u32,
    pub(super) start_name: &'static str,
    pub(super) goal_name: &'static str,
    /// A row for each state, and a column for each move.
    steps: Vec<Option<u32>>,
}

impl<'a> World<'a> {
    pub(super) fn new(rules: &'a Rules, base: Query) -> Self {
        let (graph, moves) = (rules.graph(&base), rules.move_names.len());
        let steps =
            (0..graph.size as usize * moves).map(|at| graph.step((at / moves) as u32, at % moves));
        let [start, goal] =
            [Role::Start, Role::Goal].map(|role| rules.field(role).expect("a puzzle has both"));
        Self {
            rules,
            base,
            lowest: start.min,
            highest: start.max.min(graph.size - 1),
            start_name: start.name,
            goal_name: goal.name,
            steps: steps.collect(),
        }
    }

    pub(super) fn size(&self) -> u32 {
        (self.steps.len() / self.moves().len()) as u32
    }

    pub(super) fn moves(&self) -> std::ops::Range<MoveIndex> {
        0..self.rules.move_names.len()
    }

    pub(super) fn name(&self, mv: MoveIndex) -> String {
        self.rules.move_names[mv].clone()
    }

    #[inline]
    pub(super) fn step(&self, state: u32, mv: MoveIndex) -> Option<u32> {
        *self.steps.get(state as usize * self.moves().len() + mv)?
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
        let moves = self.moves().len();
        let places = self.steps.iter().enumerate().filter(|(_, to)| **to == Some(state));
        places.map(|(at, _)| ((at / moves) as u32, at % moves)).collect()
    }

    /// The states at each distance from `start`, up to `depth`.
    pub(super) fn levels(&self, start: u32, depth: u32) -> Vec<Vec<u32>> {
        let mut seen = vec![false; self.size() as usize];
        seen[start as usize] = true;
        let mut is_new = |state: &u32| !std::mem::replace(&mut seen[*state as usize], true);
        let next = |level: &Vec<u32>| {
            let found = level.iter().flat_map(|&state| self.successors(state));
            Some(found.filter(&mut is_new).collect::<Vec<_>>()).filter(|level| !level.is_empty())
        };
        std::iter::successors(Some(vec![start]), next).take(depth as usize + 1).collect()
    }

    /// The query between two states with the loosest limit, if the problem allows it.
    pub(super) fn query(&self, start: u32, goal: u32) -> Option<Query> {
        Some(self.base.with_ends(start, goal)).filter(|query| self.rules.allows(query))
    }

    pub(super) fn has_settings_of(&self, query: &Query) -> bool {
        query.with_ends(0, 0) == self.base.with_ends(0, 0)
    }

    /// The fewest moves, whatever the limit.
    pub(super) fn loose_length(&self, query: &Query) -> Option<u32> {
        self.rules.length(&query.with_ends(query.start(), query.goal()))
    }
}
