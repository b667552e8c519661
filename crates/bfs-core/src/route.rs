//! A route, and the two ways in which searches write one.

/// A sequence of moves and the states that it passes through.
///
/// Searches lend out their own buffer. Clone the route to keep it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route<M> {
    states: Vec<u32>,
    moves: Vec<M>,
}

impl<M> Route<M> {
    /// The moves, first to last. Empty if the start is the goal.
    pub fn moves(&self) -> &[M] {
        &self.moves
    }

    /// The start, then the state after each move.
    pub fn states(&self) -> &[u32] {
        &self.states
    }

    pub(crate) fn new() -> Self {
        Self { states: Vec::new(), moves: Vec::new() }
    }

    #[inline]
    pub(crate) fn restart(&mut self, state: u32) {
        self.moves.clear();
        self.states.clear();
        self.states.push(state);
    }

    #[inline]
    pub(crate) fn push(&mut self, mv: M, state: u32) {
        self.moves.push(mv);
        self.states.push(state);
    }

    /// Turns round a route that was written from its goal back to its start.
    pub(crate) fn reverse(&mut self) {
        self.moves.reverse();
        self.states.reverse();
    }
}
