//! What a finished search knows about every state.

use std::cell::OnceCell;
use std::fmt;

use crate::space::first_move;
use crate::{Distances, Route, Space};

/// The result of [`Searcher::sweep`](crate::Searcher::sweep).
///
/// The levels cost nothing more. Distances, routes and route counts are each tabled on
/// first use, in one pass over the levels, and then take constant time. A state that was
/// not reached, or is outside the space, has no distance and no route.
///
/// ```
/// use bfs_core::{RouteCount, Searcher, Space};
///
/// /// Stairs, taken one or two at a time.
/// struct Stairs;
///
/// impl Space for Stairs {
///     type Move = u32;
///     const MOVES: &[u32] = &[1, 2];
///     fn size(&self) -> u32 { 5 }
///     fn apply(&self, at: u32, by: u32) -> Option<u32> { (at + by < 5).then_some(at + by) }
/// }
///
/// let mut searcher = Searcher::new(Stairs);
/// let sweep = searcher.sweep([0]);
/// assert!(sweep.levels().eq([&[0][..], &[1, 2], &[3, 4]]));
/// assert_eq!(sweep.distance(3), Some(2));
/// assert_eq!(sweep.route_count(3), RouteCount::Exactly(2));
/// ```
pub struct Sweep<'a, S> {
    space: &'a S,
    queue: &'a [u32],
    bounds: &'a [u32],
    distances: OnceCell<Distances>,
    /// For each state, the first that leads to it from the level before.
    parents: OnceCell<Vec<u32>>,
    counts: OnceCell<Vec<u64>>,
}

/// A number of shortest routes, which can grow exponentially with their length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RouteCount {
    /// This many; 0 for a state that cannot be reached.
    Exactly(u64),
    /// `u64::MAX` or more.
    Saturated,
}

impl RouteCount {
    pub(crate) fn new(count: u64) -> Self {
        if count == u64::MAX { Self::Saturated } else { Self::Exactly(count) }
    }
}

impl<'a, S: Space> Sweep<'a, S> {
    pub(crate) fn new(space: &'a S, queue: &'a [u32], bounds: &'a [u32]) -> Self {
        Self {
            space,
            queue,
            bounds,
            distances: OnceCell::new(),
            parents: OnceCell::new(),
            counts: OnceCell::new(),
        }
    }

    /// The states at distance 0, 1, 2 and so on, each level in the order found.
    pub fn levels(
        &self,
    ) -> impl DoubleEndedIterator<Item = &'a [u32]> + ExactSizeIterator + use<'a, S> {
        let queue = self.queue;
        self.bounds.windows(2).map(move |level| &queue[level[0] as usize..level[1] as usize])
    }

    /// The fewest moves to `state`, if it can be reached. The table takes
    /// a byte a state, or 4 if there are more than 255 levels.
    pub fn distance(&self, state: u32) -> Option<u32> {
        self.distances().get(state)
    }

    /// The route that [`Searcher::route`](crate::Searcher::route) gives for `state`.
    /// The table takes 4 bytes a state, besides that of the distances.
    pub fn route(&self, mut state: u32) -> Option<Route<S::Move>> {
        let mut route = Route::new();
        route.restart(state);
        for _ in 0..self.distance(state)? {
            let parent = self.parents.get_or_init(|| self.find_parents())[state as usize];
            route.push(first_move(self.space, parent, |to| to == state)?.0, parent);
            state = parent;
        }
        route.reverse();
        Some(route)
    }

    /// How many shortest routes lead to `state`, counted as sequences of moves
    /// from each start: two moves between the same states make two routes. The
    /// table takes 8 bytes a state, besides that of the distances.
    pub fn route_count(&self, state: u32) -> RouteCount {
        let counts = self.counts.get_or_init(|| self.count_routes());
        RouteCount::new(counts.get(state as usize).copied().unwrap_or(0))
    }

    fn distances(&self) -> &Distances {
        self.distances.get_or_init(|| {
            let mut distances = Distances::new(self.space.size());
            self.levels().for_each(|level| distances.add_level(level));
            distances
        })
    }

    /// The successors of `from` that are on the next level.
    fn onward(&self, from: u32) -> impl Iterator<Item = usize> {
        let distances = self.distances();
        let successors = S::MOVES.iter().filter_map(move |&mv| self.space.apply(from, mv));
        successors.filter(move |&to| distances.get(to) > distances.get(from)).map(|to| to as usize)
    }

    fn find_parents(&self) -> Vec<u32> {
        let mut parents = vec![0; self.space.size() as usize];
        // Backward, so that the first state of a level has the last word.
        for &from in self.levels().flatten().rev() {
            self.onward(from).for_each(|to| parents[to] = from);
        }
        parents
    }

    fn count_routes(&self) -> Vec<u64> {
        let mut counts = vec![0_u64; self.space.size() as usize];
        for &start in self.levels().take(1).flatten() {
            counts[start as usize] = 1;
        }
        for &from in self.levels().flatten() {
            self.onward(from)
                .for_each(|to| counts[to] = counts[to].saturating_add(counts[from as usize]));
        }
        counts
    }
}

impl<S: Space> fmt::Debug for Sweep<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sweep").field("levels", &self.levels().len()).finish_non_exhaustive()
    }
}
