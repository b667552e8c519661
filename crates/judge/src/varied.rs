//! A puzzle's space with its rule changed: the tool behind both "does every
//! shortest route need this?" and "what would a program with this mistake say?".

use std::marker::PhantomData;

use bfs_core::{Searcher, Space};
use puzzle_core::{Move, Puzzle};

struct Varied<P, F> {
    size: u32,
    rule: F,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle, F: Fn(u32, Move<P>) -> Option<u32>> Space for Varied<P, F> {
    type Move = Move<P>;
    const MOVES: &'static [Move<P>] = P::Space::MOVES;

    fn size(&self) -> u32 {
        self.size
    }

    fn apply(&self, state: u32, mv: Move<P>) -> Option<u32> {
        (self.rule)(state, mv).filter(|&next| next < self.size)
    }
}

/// A searcher over `size` states, with the puzzle's moves under another `rule`.
pub(crate) fn searcher<P: Puzzle>(
    size: u32,
    rule: impl Fn(u32, Move<P>) -> Option<u32>,
) -> Searcher<impl Space> {
    Searcher::new(Varied { size, rule, puzzle: PhantomData::<P> })
}
