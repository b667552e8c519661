//! A route, and the ways in which one is written.

use crate::Space;

/// A sequence of moves and the states that it passes through.
///
/// The searches over a [`Space`] lend out their own buffer. Clone the route to keep it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route<M, S = u32> {
    states: Vec<S>,
    moves: Vec<M>,
}

impl<M: Copy> Route<M> {
    /// The route from `start` that makes each move so many times, for when the moves
    /// are known without a search. `None` if one of them is illegal.
    #[inline]
    pub fn from_runs(space: &impl Space<Move = M>, start: u32, runs: &[(M, u32)]) -> Option<Self> {
        let length = runs.iter().map(|&(_, count)| count as usize).sum();
        let mut route =
            Self { states: Vec::with_capacity(length + 1), moves: Vec::with_capacity(length) };
        route.states.push(start);
        let (mut state, mut is_legal) = (start, true);
        for &(mv, count) in runs {
            route.moves.resize(route.moves.len() + count as usize, mv);
            // With no early exit, the length is known and nothing is checked per state.
            route.states.extend((0..count).map(|_| {
                match space.apply(state, mv) {
                    Some(next) => state = next,
                    None => is_legal = false,
                }
                state
            }));
        }
        is_legal.then_some(route)
    }
}

impl<M, S> Route<M, S> {
    /// The moves, first to last. Empty if the start is the goal.
    pub fn moves(&self) -> &[M] {
        &self.moves
    }

    /// The start, then the state after each move.
    pub fn states(&self) -> &[S] {
        &self.states
    }

    pub(crate) fn new() -> Self {
        Self { states: Vec::new(), moves: Vec::new() }
    }

    #[inline]
    pub(crate) fn restart(&mut self, state: S) {
        self.moves.clear();
        self.states.clear();
        self.states.push(state);
    }

    #[inline]
    pub(crate) fn push(&mut self, mv: M, state: S) {
        self.moves.push(mv);
        self.states.push(state);
    }

    /// Turns round a route that was written from its goal back to its start.
    pub(crate) fn reverse(&mut self) {
        self.moves.reverse();
        self.states.reverse();
    }
}
