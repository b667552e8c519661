//! What a finished search knows about every state.

use std::cell::OnceCell;

use crate::space::{assert_inside, first_move};
use crate::{Route, Space};

/// The result of [`Searcher::sweep`](crate::Searcher::sweep).
///
/// The levels cost nothing more. Distances, routes and route counts are each tabled on
/// first use, in one pass over the levels, and then take constant time.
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
    ranks: OnceCell<Ranks>,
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

/// For each state, one more than its distance, so that 0 is "not reached". Most
/// searches are shallow, and bytes are a quarter of the fresh memory to fill.
enum Ranks {
    Narrow(Vec<u8>),
    Wide(Vec<u32>),
}

impl Ranks {
    #[inline]
    fn of(&self, state: u32) -> u32 {
        match self {
            Self::Narrow(ranks) => ranks[state as usize].into(),
            Self::Wide(ranks) => ranks[state as usize],
        }
    }
}

impl<'a, S: Space> Sweep<'a, S> {
    pub(crate) fn new(space: &'a S, queue: &'a [u32], bounds: &'a [u32]) -> Self {
        Self {
            space,
            queue,
            bounds,
            ranks: OnceCell::new(),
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
    ///
    /// # Panics
    ///
    /// If `state` is outside the space.
    pub fn distance(&self, state: u32) -> Option<u32> {
        assert_inside(self.space, "state", state);
        self.ranks().of(state).checked_sub(1)
    }

    /// The route that [`Searcher::route`](crate::Searcher::route) gives for `state`.
    /// The table takes 4 bytes a state, besides that of the distances.
    ///
    /// # Panics
    ///
    /// If `state` is outside the space.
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
    ///
    /// # Panics
    ///
    /// If `state` is outside the space.
    pub fn route_count(&self, state: u32) -> RouteCount {
        assert_inside(self.space, "state", state);
        RouteCount::new(self.counts.get_or_init(|| self.count_routes())[state as usize])
    }

    fn ranks(&self) -> &Ranks {
        self.ranks.get_or_init(|| {
            if self.levels().len() <= u8::MAX.into() {
                Ranks::Narrow(self.table(1..=u8::MAX))
            } else {
                Ranks::Wide(self.table(1..=u32::MAX))
            }
        })
    }

    /// A table with the first of `values` for the first level, and so on.
    fn table<T: Copy + Default>(&self, values: impl Iterator<Item = T>) -> Vec<T> {
        let mut table = vec![T::default(); self.space.size() as usize];
        for (level, value) in self.levels().zip(values) {
            for &state in level {
                table[state as usize] = value;
            }
        }
        table
    }

    /// The successors of `from` that are on the next level.
    fn onward(&self, from: u32) -> impl Iterator<Item = usize> {
        let (ranks, successors) =
            (self.ranks(), S::MOVES.iter().filter_map(move |&mv| self.space.apply(from, mv)));
        successors.filter(move |&to| ranks.of(to) > ranks.of(from)).map(|to| to as usize)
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
