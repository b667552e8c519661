//! A puzzle's space with some steps taken out, to ask whether a route needs them.

use bfs_core::Space;

pub(super) struct Pruned<'a, S, F> {
    pub(super) space: &'a S,
    /// Given a state, a move and where it leads.
    pub(super) is_removed: F,
}

impl<S: Space, F: Fn(u32, S::Move, u32) -> bool> Space for Pruned<'_, S, F> {
    type Move = S::Move;
    const MOVES: &'static [S::Move] = S::MOVES;

    fn size(&self) -> u32 {
        self.space.size()
    }

    fn apply(&self, state: u32, mv: S::Move) -> Option<u32> {
        self.space.apply(state, mv).filter(|&next| !(self.is_removed)(state, mv, next))
    }
}
