//! What a finished general search knows about every state.

use std::cell::{OnceCell, RefCell};
use std::fmt;
use std::marker::PhantomData;
use std::ops::ControlFlow;
use std::panic::AssertUnwindSafe;

use super::graph::Graph;
use super::queue::Queue;
use crate::{Route, RouteCount};

/// The result of [`Search::sweep`](crate::Search::sweep).
///
/// A state that was not reached, or is outside the space, has no distance and no route.
///
/// ```
/// use bfs_core::{RouteCount, Search};
///
/// let lists = [vec![1, 2], vec![3], vec![3], vec![], vec![0]];
/// let mut search = Search::adjacency(&lists);
/// let tree = search.sweep([0])?;
/// assert_eq!(tree.route(&3).unwrap().states(), [0, 1, 3]);
/// assert_eq!(tree.route_count(&3), RouteCount::Exactly(2));
/// assert_eq!(tree.distance(&4), None);
/// assert_eq!(tree.len(), 4);
/// # Ok::<(), bfs_core::TooManyStates>(())
/// ```
pub struct Tree<'a, G: Graph, F = ()> {
    /// Only counting routes asks it again.
    graph: AssertUnwindSafe<RefCell<&'a mut G>>,
    free: PhantomData<&'a F>,
    queue: &'a G::Queue,
    bounds: &'a [u32],
    /// For each place in the queue.
    counts: OnceCell<Vec<u64>>,
}

impl<'a, G: Graph, F> Tree<'a, G, F> {
    pub(super) fn new(graph: &'a mut G, queue: &'a G::Queue, bounds: &'a [u32]) -> Self {
        let graph = AssertUnwindSafe(RefCell::new(graph));
        Self { graph, free: PhantomData, queue, bounds, counts: OnceCell::new() }
    }

    /// How many states were reached, the starts among them.
    pub fn len(&self) -> usize {
        self.queue.len()
    }

    /// Whether there was no start.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Every state that was reached, in the order found, and so the nearest first.
    pub fn states(&self) -> std::slice::Iter<'a, G::State> {
        self.queue.states().iter()
    }

    /// The states at distance 0, 1, 2 and so on, each level in the order found.
    pub fn levels(
        &self,
    ) -> impl DoubleEndedIterator<Item = &'a [G::State]> + ExactSizeIterator + use<'a, G, F> {
        let states = self.queue.states();
        self.bounds.windows(2).map(move |level| &states[level[0] as usize..level[1] as usize])
    }

    /// The distance to `state`, in time logarithmic in the number of levels. For
    /// numbered states, the first look-up makes a table of 4 bytes a state.
    pub fn distance(&self, state: &G::State) -> Option<u32> {
        self.queue.place(state).map(|place| self.level_of(place))
    }

    /// The route that [`Search::route`](crate::Search::route) gives for `state`, in
    /// time proportional to its length.
    pub fn route(&self, state: &G::State) -> Option<Route<G::Move, G::State>> {
        self.queue.place(state).map(|place| self.route_to(place))
    }

    pub(super) fn level_of(&self, place: usize) -> u32 {
        self.bounds.partition_point(|&bound| bound as usize <= place) as u32 - 1
    }

    pub(super) fn route_to(&self, mut place: usize) -> Route<G::Move, G::State> {
        let states = self.queue.states();
        let mut route = Route::new();
        route.restart(states[place].clone());
        while let Some(link) = self.queue.link(place) {
            place = link.parent;
            route.push(G::label(link.index), states[place].clone());
        }
        route.reverse();
        route
    }
}

impl<G: Graph, F> fmt::Debug for Tree<'_, G, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tree")
            .field("states", &self.len())
            .field("levels", &self.levels().len())
            .finish_non_exhaustive()
    }
}

impl<G: Graph> Tree<'_, G> {
    /// How many shortest routes lead to `state`, counted as sequences of moves from
    /// each start. The first call asks for all successors again, and keeps 8 bytes a state.
    ///
    /// A search with free moves has no such count, since they may run in a circle.
    pub fn route_count(&self, state: &G::State) -> RouteCount {
        let count = |place| self.counts.get_or_init(|| self.count_routes())[place];
        RouteCount::new(self.queue.place(state).map_or(0, count))
    }

    fn count_routes(&self) -> Vec<u64> {
        let mut graph = self.graph.borrow_mut();
        let mut counts = vec![0_u64; self.queue.len()];
        counts[..self.bounds[1] as usize].fill(1);
        for level in self.bounds.windows(2).take(self.bounds.len() - 2) {
            for from in level[0] as usize..level[1] as usize {
                let _ = graph.successors(&self.queue.states()[from], |_, next| {
                    if let Some(to) = self.queue.place(&next).filter(|&to| to >= level[1] as usize)
                    {
                        counts[to] = counts[to].saturating_add(counts[from]);
                    }
                    ControlFlow::Continue(())
                });
            }
        }
        counts
    }
}
