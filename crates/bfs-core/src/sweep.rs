//! What a finished search knows about every state.

use std::cell::OnceCell;

use crate::Space;
use crate::space::assert_inside;

/// The result of [`Searcher::sweep`](crate::Searcher::sweep).
///
/// The levels cost nothing more. Distances and route counts are each tabled on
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
    /// One more than the distance, so that 0 is "not reached".
    ranks: OnceCell<Vec<u32>>,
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

impl<'a, S: Space> Sweep<'a, S> {
    pub(crate) fn new(space: &'a S, queue: &'a [u32], bounds: &'a [u32]) -> Self {
        Self { space, queue, bounds, ranks: OnceCell::new(), counts: OnceCell::new() }
    }

    /// The states at distance 0, 1, 2 and so on, each level in the order found.
    pub fn levels(
        &self,
    ) -> impl DoubleEndedIterator<Item = &'a [u32]> + ExactSizeIterator + use<'a, S> {
        let queue = self.queue;
        self.bounds.windows(2).map(move |level| &queue[level[0] as usize..level[1] as usize])
    }

    /// The fewest moves to `state`, if it can be reached. The table takes
    /// 4 bytes a state.
    ///
    /// # Panics
    ///
    /// If `state` is outside the space.
    pub fn distance(&self, state: u32) -> Option<u32> {
        assert_inside(self.space, "state", state);
        self.ranks()[state as usize].checked_sub(1)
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
        match self.counts.get_or_init(|| self.count_routes())[state as usize] {
            u64::MAX => RouteCount::Saturated,
            count => RouteCount::Exactly(count),
        }
    }

    fn ranks(&self) -> &[u32] {
        self.ranks.get_or_init(|| {
            let mut ranks = vec![0; self.space.size() as usize];
            for (level, rank) in self.levels().zip(1..=u32::MAX) {
                for &state in level {
                    ranks[state as usize] = rank;
                }
            }
            ranks
        })
    }

    fn count_routes(&self) -> Vec<u64> {
        let ranks = self.ranks();
        let mut counts = vec![0_u64; ranks.len()];
        for &start in self.levels().take(1).flatten() {
            counts[start as usize] = 1;
        }
        for &state in self.levels().flatten() {
            for next in S::MOVES.iter().filter_map(|&mv| self.space.apply(state, mv)) {
                let (from, to) = (state as usize, next as usize);
                if ranks[to] > ranks[from] {
                    counts[to] = counts[to].saturating_add(counts[from]);
                }
            }
        }
        counts
    }
}
