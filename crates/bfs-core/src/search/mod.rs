//! The general search: any graph, any goal, moves that cost 0 or 1.
//!
//! There is one loop, in [`Search::run`]. The kind of graph picks the queue, and the
//! free moves and the watcher are type parameters that vanish when they are unused.

mod both_ends;
mod graph;
mod hashed;
mod hooks;
mod numbered;
mod pass;
mod queue;
mod sealed;
mod tree;

use std::fmt;
use std::hash::Hash;
use std::ops::ControlFlow;

use crate::{Route, Space};
pub use graph::{Adjacency, Graph, Hashed, Numbered, OfSpace};
use hashed::HashedQueue;
pub use hooks::{Event, Free, FreeMoves, Watcher, Watching};
use numbered::NumberedQueue;
use pass::{Pass, Stop, while_there_is_room};
use queue::Queue;
pub use tree::Tree;

/// The states that a search with hashed states may keep, unless it is told otherwise.
const DEFAULT_MAX_STATES: u32 = 10_000_000;

/// A search over a closure, an adjacency list or a [`Space`].
///
/// Say what the graph is, add any options, then ask for a [`route`](Self::route)
/// or a [`sweep`](Self::sweep). It keeps its buffers between questions.
///
/// ```
/// use bfs_core::Search;
///
/// let mut search = Search::hashed(|&n: &u64| [n + 1, n * 3]).limit(20);
/// let route = search.route([1], |&n| n % 100 == 0)?.unwrap();
/// assert_eq!(route.states(), [1, 3, 9, 10, 11, 33, 99, 100]);
/// assert_eq!(route.moves(), [1, 1, 0, 0, 1, 1, 0]);
/// # Ok::<(), bfs_core::TooManyStates>(())
/// ```
///
/// With a closure or a list, a move is the place of its result among the successors.
///
/// One question asks a closure at most once about each state, so it may count, cache or use up
/// what it gives. Only [`free_moves`](Self::free_moves) and [`Tree::route_count`] ask twice, and
/// need the same successors both times.
#[must_use]
pub struct Search<G: Graph, F = (), W = ()> {
    graph: G,
    free: F,
    watcher: W,
    queue: G::Queue,
    /// Level `d` is the queue from `bounds[d]` up to `bounds[d + 1]`.
    bounds: Vec<u32>,
    limit: u32,
    max_states: u32,
}

impl<G: Graph, F, W> fmt::Debug for Search<G, F, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("limit", &self.limit)
            .field("max_states", &self.max_states)
            .finish_non_exhaustive()
    }
}

/// A search found more states than [`Search::max_states`] allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TooManyStates {
    /// The most that were allowed.
    pub max_states: u32,
}

impl fmt::Display for TooManyStates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the search found more than {} states", self.max_states)
    }
}

impl std::error::Error for TooManyStates {}

impl<S: Eq + Hash + Clone, I: IntoIterator<Item = S>, C: FnMut(&S) -> I> Search<Hashed<S, C>> {
    /// States of any type, in a space that may be endless.
    ///
    /// It keeps each state once, and 15 to 30 bytes beside it. The hash is built for
    /// speed, and is no defence against states that are chosen to collide.
    pub fn hashed(successors: C) -> Self {
        Self::new(Hashed::new(successors), HashedQueue::new()).max_states(DEFAULT_MAX_STATES)
    }
}

impl<I: IntoIterator<Item = u32>, C: FnMut(u32) -> I> Search<Numbered<C>> {
    /// States numbered `0..size`, which need no hashing.
    ///
    /// It reserves a little over 10 bytes a state, and mostly touches 6 for each that it finds.
    pub fn numbered(size: u32, successors: C) -> Self {
        Self::new(Numbered(successors), NumberedQueue::new(size))
    }
}

impl<'a, L: AsRef<[u32]>> Search<Adjacency<'a, L>> {
    /// A graph in which `lists[state]` holds the successors of `state`.
    ///
    /// # Panics
    ///
    /// If there are more than `u32::MAX` lists.
    pub fn adjacency(lists: &'a [L]) -> Self {
        let size = lists.len().try_into().expect("states are numbered by u32");
        Self::new(Adjacency(lists), NumberedQueue::new(size))
    }
}

impl<S: Space> Search<OfSpace<S>> {
    /// A [`Space`], which may be a reference, with its labelled moves.
    pub fn space(space: S) -> Self {
        let size = space.size();
        Self::new(OfSpace(space), NumberedQueue::new(size))
    }
}

impl<G: Graph> Search<G> {
    fn new(graph: G, queue: G::Queue) -> Self {
        Self {
            graph,
            free: (),
            watcher: (),
            queue,
            bounds: Vec::new(),
            limit: u32::MAX,
            max_states: u32::MAX - 1,
        }
    }

    /// The connected components that hold any of `states`, in the order of those. Each lists
    /// its states as a sweep from the first would. The [`limit`](Self::limit) plays no part.
    ///
    /// Every move should have one that undoes it. If not, a state is put with the first of
    /// `states` that leads to it.
    ///
    /// ```
    /// let friends = [vec![2], vec![], vec![0, 3], vec![2]];
    /// let groups = bfs_core::Search::adjacency(&friends).components(0..4)?;
    /// assert_eq!(groups, [vec![0, 2, 3], vec![1]]);
    /// # Ok::<(), bfs_core::TooManyStates>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If together they have too many states.
    ///
    /// # Panics
    ///
    /// If a numbered state or successor is outside the space.
    pub fn components(
        &mut self,
        states: impl IntoIterator<Item = G::State>,
    ) -> Result<Vec<Vec<G::State>>, TooManyStates> {
        let Self { graph, free, watcher, queue, max_states, .. } = self;
        queue.clear();
        let is_goal = &mut |_: &G::State| false;
        let mut pass =
            Pass { graph, free, watcher, is_goal, tested: 0, max_states: *max_states as usize };
        let mut components = Vec::new();
        for state in states {
            let first = queue.len();
            if queue.offer(state, None, true).is_ok() {
                if pass.expand::<false>(queue, first, usize::MAX, 0).is_break() {
                    return Err(TooManyStates { max_states: *max_states });
                }
                components.push(queue.states()[first..].to_vec());
            }
        }
        Ok(components)
    }
}

impl<G: Graph, F: FreeMoves<G::State, G::Move>, W: Watcher<G::State, G::Move>> Search<G, F, W> {
    /// Looks no farther than this distance from the starts.
    pub fn limit(self, limit: u32) -> Self {
        Self { limit, ..self }
    }

    /// Ends with an error on finding more states than this. The default is ten
    /// million for hashed states, and all of them for numbered ones.
    pub fn max_states(self, max_states: u32) -> Self {
        Self { max_states: max_states.min(u32::MAX - 1), ..self }
    }

    /// Makes a move cost 0 where `is_free(from, move, to)`. The others cost 1, and a
    /// distance is then the least total cost.
    ///
    /// Routes are still the same on every run, but of several cheapest ones the
    /// search does **not** promise the first in dictionary order, nor the fewest moves.
    ///
    /// ```
    /// // Stepping costs 1, and doubling nothing.
    /// let steps = |x: u32| [x.saturating_sub(1), (x + 1).min(99), (2 * x).min(99)];
    /// let mut search = bfs_core::Search::numbered(100, steps).free_moves(|_, mv, _| mv == 2);
    /// assert_eq!(search.distance([5], |&x| x == 17), Ok(Some(2)));
    /// ```
    pub fn free_moves<P: FnMut(&G::State, G::Move, &G::State) -> bool>(
        self,
        is_free: P,
    ) -> Search<G, Free<P>, W> {
        let Self { graph, watcher, queue, bounds, limit, max_states, .. } = self;
        Search { graph, free: Free(is_free), watcher, queue, bounds, limit, max_states }
    }

    /// Tells `watcher` of every step. With free moves a state is dequeued twice:
    /// for those moves, and then for the others.
    ///
    /// ```
    /// use bfs_core::{Event, Search};
    ///
    /// let mut refused = Vec::new();
    /// let lists = [vec![1, 2], vec![2], vec![0]];
    /// Search::adjacency(&lists)
    ///     .watch(|event| {
    ///         if let Event::AlreadySeen { from, to, .. } = event {
    ///             refused.push((*from, *to));
    ///         }
    ///     })
    ///     .sweep([0])?;
    /// assert_eq!(refused, [(1, 2), (2, 0)]);
    /// # Ok::<(), bfs_core::TooManyStates>(())
    /// ```
    pub fn watch<V: FnMut(Event<G::Move, G::State>)>(
        self,
        watcher: V,
    ) -> Search<G, F, Watching<V>> {
        let Self { graph, free, queue, bounds, limit, max_states, .. } = self;
        Search { graph, free, watcher: Watching(watcher), queue, bounds, limit, max_states }
    }

    /// The first shortest route from any of `starts` to a state that `is_goal`, or
    /// `None` if there is none within the limit. Between equally near starts, the
    /// earlier wins. The search stops as soon as it has found such a state.
    ///
    /// # Errors
    ///
    /// If it finds too many states first.
    ///
    /// # Panics
    ///
    /// If a numbered start or successor is outside the space.
    #[allow(clippy::type_complexity, reason = "a name would hide what is returned")]
    pub fn route(
        &mut self,
        starts: impl IntoIterator<Item = G::State>,
        is_goal: impl FnMut(&G::State) -> bool,
    ) -> Result<Option<Route<G::Move, G::State>>, TooManyStates> {
        Ok(self.run(starts, is_goal)?.map(|place| self.tree().route_to(place)))
    }

    /// The distance that [`route`](Self::route) covers.
    ///
    /// # Errors
    ///
    /// If it finds too many states first.
    ///
    /// # Panics
    ///
    /// If a numbered start or successor is outside the space.
    pub fn distance(
        &mut self,
        starts: impl IntoIterator<Item = G::State>,
        is_goal: impl FnMut(&G::State) -> bool,
    ) -> Result<Option<u32>, TooManyStates> {
        Ok(self.run(starts, is_goal)?.map(|place| self.tree().level_of(place)))
    }

    /// Visits every state within the limit of `starts`.
    ///
    /// # Errors
    ///
    /// If there are too many.
    ///
    /// # Panics
    ///
    /// If a numbered start or successor is outside the space.
    pub fn sweep(
        &mut self,
        starts: impl IntoIterator<Item = G::State>,
    ) -> Result<Tree<'_, G, F>, TooManyStates> {
        self.run(starts, |_| false)?;
        Ok(self.tree())
    }

    fn tree(&mut self) -> Tree<'_, G, F> {
        Tree::new(&mut self.graph, &self.queue, &self.bounds)
    }

    /// Searches, and returns the goal's place in the queue.
    ///
    /// The queue is never popped, so it ends up holding every level in order. A level
    /// is first completed by its free moves, and only then do the others begin the
    /// next. So a state has its final distance when it is first found.
    fn run(
        &mut self,
        starts: impl IntoIterator<Item = G::State>,
        mut is_goal: impl FnMut(&G::State) -> bool,
    ) -> Result<Option<usize>, TooManyStates> {
        let Self { graph, free, watcher, queue, bounds, limit, max_states } = self;
        queue.clear();
        bounds.clear();
        bounds.push(0);
        let mut pass = Pass {
            graph,
            free,
            watcher,
            is_goal: &mut is_goal,
            tested: 0,
            max_states: *max_states as usize,
        };
        let _ = starts.into_iter().try_for_each(|start| {
            let _ = queue.offer(start, None, true);
            while_there_is_room(queue, pass.max_states)
        });
        let mut stop = pass.test_new_states(queue);
        let (mut head, mut depth) = (0, 0);
        while stop.is_continue() && head < queue.len() {
            if F::ANY {
                stop = pass.expand::<true>(queue, head, usize::MAX, depth);
            }
            if stop.is_break() || depth == *limit {
                break;
            }
            let end = queue.len();
            bounds.push(end as u32);
            stop = pass.expand::<false>(queue, head, end, depth);
            (head, depth) = (end, depth + 1);
        }
        if head < queue.len() {
            bounds.push(queue.len() as u32);
        }
        match stop {
            ControlFlow::Continue(()) => Ok(None),
            ControlFlow::Break(Stop::Goal(place)) => Ok(Some(place)),
            ControlFlow::Break(Stop::Full) => Err(TooManyStates { max_states: *max_states }),
        }
    }
}
