//! The states and moves of a puzzle, and the searches that tools make in them.

use bfs_core::{Search, Space};

use crate::{Move, Puzzle};

/// A move, as its place in the puzzle's list of moves.
pub type MoveIndex = usize;

pub(super) fn move_index<P: Puzzle>(mv: Move<P>) -> MoveIndex {
    P::Space::MOVES.iter().position(|&listed| listed == mv).expect("every move is listed")
}

/// A route whose moves are indexes.
pub struct Route {
    /// The start, then the state after each move.
    pub states: Vec<u32>,
    /// The moves, first to last.
    pub moves: Vec<MoveIndex>,
}

/// The states and moves under one choice of the puzzle's settings.
pub struct Graph {
    size: u32,
    costs: Vec<u32>,
    apply: Box<dyn Fn(u32, MoveIndex) -> Option<u32>>,
}

impl Graph {
    pub(super) fn of<P: Puzzle>(query: &[u32]) -> Self {
        let space = P::space(query);
        Self {
            size: space.size(),
            costs: P::Space::MOVES.iter().map(|&mv| P::cost(mv)).collect(),
            apply: Box::new(move |state, mv| space.apply(state, P::Space::MOVES[mv])),
        }
    }

    /// The number of states.
    #[inline]
    pub fn size(&self) -> u32 {
        self.size
    }

    /// Every move.
    #[inline]
    pub fn moves(&self) -> std::ops::Range<MoveIndex> {
        0..self.costs.len()
    }

    /// Where a move leads, if it is legal.
    #[inline]
    pub fn step(&self, state: u32, mv: MoveIndex) -> Option<u32> {
        if state < self.size { (self.apply)(state, mv) } else { None }
    }

    /// The result of each move in order, for a search. An illegal move stays where it is,
    /// so that the others keep their indexes.
    #[inline]
    pub fn results(&self, state: u32) -> impl Iterator<Item = u32> + use<'_> {
        self.moves().map(move |mv| self.step(state, mv).unwrap_or(state))
    }

    /// The states at each distance from `start`, up to `limit`.
    pub fn levels_by_cost(&self, start: u32, limit: u32) -> Levels {
        if !self.costs.contains(&0) {
            return self.levels_by_moves(start, limit);
        }
        let mut search = Search::numbered(self.size, |state| self.results(state))
            .free_moves(|_, mv, _| self.costs[mv] == 0)
            .limit(limit);
        Levels::new(search.sweep([start]).expect("no cap is set").levels())
    }

    /// The same, with free moves counted like the others.
    pub fn levels_by_moves(&self, start: u32, limit: u32) -> Levels {
        let mut search = Search::numbered(self.size, |state| self.results(state)).limit(limit);
        Levels::new(search.sweep([start]).expect("no cap is set").levels())
    }

    /// Whether `goal` is within `limit` by the steps `(from, move, to)` that `is_kept`.
    pub fn reaches(
        &self,
        (start, goal): (u32, u32),
        limit: u32,
        is_kept: impl Fn(u32, MoveIndex, u32) -> bool,
    ) -> bool {
        let is_kept = &is_kept;
        let kept = |from| {
            let results = self.results(from).enumerate();
            results.map(move |(mv, to)| if is_kept(from, mv, to) { to } else { from })
        };
        let mut search = Search::numbered(self.size, kept)
            .free_moves(|_, mv, _| self.costs[mv] == 0)
            .limit(limit);
        search.distance([start], |&state| state == goal).expect("no cap is set").is_some()
    }
}

/// The levels of a search, each in the order found.
pub struct Levels {
    states: Vec<u32>,
    /// Level `d` is `states[bounds[d]..bounds[d + 1]]`.
    bounds: Vec<usize>,
}

impl Levels {
    fn new<'a>(levels: impl Iterator<Item = &'a [u32]>) -> Self {
        let (mut states, mut bounds) = (Vec::new(), vec![0]);
        for level in levels {
            states.extend(level);
            bounds.push(states.len());
        }
        Self { states, bounds }
    }

    /// Each level, from the start's on.
    pub fn each(&self) -> impl DoubleEndedIterator<Item = &[u32]> + ExactSizeIterator {
        self.bounds.windows(2).map(|level| &self.states[level[0]..level[1]])
    }

    /// The states of all levels together.
    pub fn states(&self) -> &[u32] {
        &self.states
    }
}
