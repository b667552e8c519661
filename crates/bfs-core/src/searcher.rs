//! One-sided search.
//!
//! Each state enters the queue once, so the queue is a flat array that is never
//! popped. Afterwards it still holds every level in order, which is enough to
//! recover a route: the search itself stores no distances and no parent links.

use std::fmt;

use crate::bitset::Bitset;
use crate::space::{assert_inside, first_move, for_each_step};
use crate::{Distances, Route, Space, Sweep};

/// From this many states on, a level is expanded without branches. Whether a
/// state is new is then a coin toss; on a thin level it is easy to predict.
const WIDE: usize = 32;

/// No space has this state, since sizes are `u32` too.
const NO_GOAL: u32 = u32::MAX;

/// Searches outward from the start, and keeps its buffers between queries.
///
/// A query takes time in proportion to the moves times the states that are
/// no farther than its goal.
/// [`new`](Self::new) reserves a little over 8 bytes a state, and a query
/// touches only what it needs. Nothing allocates after that, except that the
/// route buffer grows to hold the longest route so far.
///
/// ```
/// use bfs_core::{Searcher, Space};
///
/// /// Add one or triple, and stay below 100.
/// struct Counter;
///
/// impl Space for Counter {
///     type Move = &'static str;
///     const MOVES: &[&str] = &["+1", "×3"];
///
///     fn size(&self) -> u32 {
///         100
///     }
///
///     fn apply(&self, state: u32, mv: &str) -> Option<u32> {
///         let next = if mv == "+1" { state + 1 } else { state * 3 };
///         (next < 100).then_some(next)
///     }
/// }
///
/// let mut searcher = Searcher::new(Counter);
/// let route = searcher.route([1], 10, None).unwrap();
/// assert_eq!(route.moves(), ["×3", "×3", "+1"]);
/// assert_eq!(route.states(), [1, 3, 9, 10]);
/// assert_eq!(searcher.distance([1], 10, Some(2)), None);
/// ```
pub struct Searcher<S: Space> {
    space: S,
    visited: Bitset,
    /// One longer than the space: a push may write first and count afterwards.
    queue: Vec<u32>,
    /// Level `d` is `queue[bounds[d]..bounds[d + 1]]`.
    bounds: Vec<u32>,
    /// How much of the queue may be marked in `visited`.
    used: usize,
    route: Route<S::Move>,
}

impl<S: Space> fmt::Debug for Searcher<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").field("size", &self.space.size()).finish_non_exhaustive()
    }
}

impl<S: Space> Searcher<S> {
    /// Prepares to search `space`, which may be a reference.
    pub fn new(space: S) -> Self {
        let size = space.size();
        Self {
            space,
            visited: Bitset::new(size),
            queue: vec![0; size as usize + 1],
            bounds: Vec::with_capacity(size as usize + 2),
            used: 0,
            route: Route::new(),
        }
    }

    /// The fewest moves from any of `starts` to `goal`, or `None` if there is
    /// no route of at most `limit` moves.
    ///
    /// # Panics
    ///
    /// If a start, the goal or the result of a move is outside the space.
    pub fn distance(
        &mut self,
        starts: impl IntoIterator<Item = u32>,
        goal: u32,
        limit: Option<u32>,
    ) -> Option<u32> {
        assert_inside(&self.space, "goal", goal);
        if self.begin(starts).contains(&goal) {
            return Some(0);
        }
        self.expand(goal, limit.unwrap_or(u32::MAX))
    }

    /// The first shortest route from any of `starts` to `goal`, or `None` if
    /// there is none of at most `limit` moves. Between equally near starts, the
    /// earlier wins. At most twice the work of [`distance`](Self::distance).
    ///
    /// # Panics
    ///
    /// If a start, the goal or the result of a move is outside the space.
    pub fn route(
        &mut self,
        starts: impl IntoIterator<Item = u32>,
        goal: u32,
        limit: Option<u32>,
    ) -> Option<&Route<S::Move>> {
        let distance = self.distance(starts, goal, limit)? as usize;
        self.route.restart(goal);
        let mut state = goal;
        for level in self.bounds[..=distance].windows(2).rev() {
            // The first state of the level before that leads here found this one.
            let (mv, parent) = self.queue[level[0] as usize..level[1] as usize]
                .iter()
                .find_map(|&from| Some((first_move(&self.space, from, |to| to == state)?.0, from)))
                .expect("a space gives the same moves when asked again");
            self.route.push(mv, parent);
            state = parent;
        }
        self.route.reverse();
        Some(&self.route)
    }

    /// Visits every state that can be reached from `starts`.
    ///
    /// # Panics
    ///
    /// If a start or the result of a move is outside the space.
    pub fn sweep(&mut self, starts: impl IntoIterator<Item = u32>) -> Sweep<'_, S> {
        self.sweep_within(starts, u32::MAX)
    }

    /// Visits every state that is at most `limit` moves from `starts`.
    ///
    /// # Panics
    ///
    /// If a start or the result of a move is outside the space.
    pub fn sweep_within(
        &mut self,
        starts: impl IntoIterator<Item = u32>,
        limit: u32,
    ) -> Sweep<'_, S> {
        self.begin(starts);
        self.expand(NO_GOAL, limit);
        // The level at the limit has been found, but not expanded.
        if self.bounds.last() != Some(&(self.used as u32)) {
            self.bounds.push(self.used as u32);
        }
        Sweep::new(&self.space, &self.queue, &self.bounds)
    }

    /// The distance to every state from `starts`. It needs less memory than a
    /// [`sweep`](Self::sweep): it keeps two levels at a time, and the table is its visited set.
    ///
    /// # Panics
    ///
    /// If a start or the result of a move is outside the space.
    pub fn distances(&mut self, starts: impl IntoIterator<Item = u32>) -> Distances {
        let first = self.begin(starts).to_vec();
        Distances::search(&self.space, first)
    }

    /// Forgets the last search, and returns level 0 of a new one.
    fn begin(&mut self, starts: impl IntoIterator<Item = u32>) -> &[u32] {
        self.visited.clear(&self.queue[..self.used]);
        self.used = 0;
        for start in starts {
            assert_inside(&self.space, "start", start);
            if self.visited.insert(start) {
                self.queue[self.used] = start;
                self.used += 1;
            }
        }
        self.bounds.clear();
        self.bounds.push(0);
        &self.queue[..self.used]
    }

    fn expand(&mut self, goal: u32, limit: u32) -> Option<u32> {
        // Should a move panic, the next search clears the whole bitset.
        let starts = std::mem::replace(&mut self.used, self.queue.len());
        let Self { space, visited, queue, bounds, .. } = self;
        let (used, found) = expand(space, visited, queue, bounds, starts, goal, limit);
        self.used = used;
        found
    }
}

/// Adds levels after `queue[..tail]`. Returns the new tail, and the depth of the
/// goal if it was found. The last level in `bounds` is the last one expanded.
#[inline(never)]
fn expand<S: Space>(
    space: &S,
    visited: &mut Bitset,
    queue: &mut [u32],
    bounds: &mut Vec<u32>,
    mut tail: usize,
    goal: u32,
    limit: u32,
) -> (usize, Option<u32>) {
    let (mut head, mut depth) = (0, 0);
    while head < tail && depth < limit {
        let end = tail;
        bounds.push(end as u32);
        depth += 1;
        if end - head >= WIDE {
            for at in head..end {
                let state = queue[at];
                for_each_step!(S, space, state, |next| {
                    queue[tail] = next;
                    tail += usize::from(visited.insert_branchless(next));
                });
            }
        } else {
            for at in head..end {
                let state = queue[at];
                for_each_step!(S, space, state, |next| {
                    if visited.insert(next) {
                        queue[tail] = next;
                        tail += 1;
                    }
                });
            }
        }
        if visited.contains(goal) {
            return (tail, Some(depth));
        }
        head = end;
    }
    (tail, None)
}
