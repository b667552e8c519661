//! Two-sided search over hashed states. It finds the one-sided route by the reasoning at the
//! top of `two_sided.rs`.

use std::hash::Hash;
use std::ops::{ControlFlow, Range};

use super::graph::{Graph, Hashed};
use super::hashed::HashedQueue;
use super::pass::{Pass, Stop};
use super::queue::Queue;
use super::{Search, TooManyStates};
use crate::Route;

impl<S: Eq + Hash + Clone, I: IntoIterator<Item = S>, C: FnMut(&S) -> I> Search<Hashed<S, C>> {
    /// What [`route`](Self::route) gives for one start and one known goal, found from both
    /// ends at once. Where levels widen fast, that visits far fewer states.
    ///
    /// `predecessors` gives the states that lead to a state, in any order. If every move can
    /// be undone, they are its successors.
    ///
    /// ```
    /// let undo = |&n: &u64| [n.checked_sub(1), (n % 3 == 0).then_some(n / 3)].into_iter().flatten();
    /// let mut search = bfs_core::Search::hashed(|&n: &u64| [n + 1, n * 3]);
    /// let route = search.route_from_both_ends(1, 1_000_000_000, undo)?.unwrap();
    /// // In base 3 the goal has 18 digits after its first, and its digits add up to 1 + 13.
    /// assert_eq!(route.moves().len(), 18 + 13);
    /// # Ok::<(), bfs_core::TooManyStates>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the two sides together find too many states first.
    ///
    /// # Panics
    ///
    /// If `predecessors` has led through a move that the successors do not have.
    pub fn route_from_both_ends<J: IntoIterator<Item = S>>(
        &mut self,
        start: S,
        goal: S,
        predecessors: impl FnMut(&S) -> J,
    ) -> Result<Option<Route<usize, S>>, TooManyStates> {
        let (mut backward, mut queue, mut bounds) =
            (Hashed::new(predecessors), HashedQueue::new(), Vec::new());
        let mut ahead = Side::new(&mut self.queue, &mut self.bounds, start);
        let mut behind = Side::new(&mut queue, &mut bounds, goal);
        let max_states = self.max_states as usize;

        let mut meeting = ahead.first_shared_with(&behind);
        let place = loop {
            if let Some(place) = meeting {
                break place;
            }
            let (forth, back) = (ahead.frontier().len(), behind.frontier().len());
            if forth == 0 || back == 0 || ahead.depth() + behind.depth() == self.limit as usize {
                return Ok(None);
            }
            let stop = if forth <= back {
                let room = max_states.saturating_sub(behind.queue.len());
                ahead.add_level(&mut self.graph, room, |state| behind.has(state))
            } else {
                // Any state of this level may be on the first route, so all of it is needed.
                let room = max_states.saturating_sub(ahead.queue.len());
                behind.add_level(&mut backward, room, |_| false)
            };
            meeting = match stop {
                ControlFlow::Break(Stop::Full) => {
                    return Err(TooManyStates { max_states: self.max_states });
                }
                ControlFlow::Break(Stop::Goal(place)) => Some(place),
                ControlFlow::Continue(()) if forth <= back => None,
                ControlFlow::Continue(()) => ahead.first_shared_with(&behind),
            };
        };

        let mut route = self.tree().route_to(place);
        for depth in (0..behind.depth()).rev() {
            let is_nearer =
                |to: &S| behind.queue.place(to).is_some_and(|at| behind.level(depth).contains(&at));
            let (here, mut step) = (&route.states()[route.moves().len()], None);
            let _ = self.graph.successors(here, |index, to| {
                step = is_nearer(&to).then_some((index, to));
                if step.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            let (index, to) = step.expect("each predecessor of a state has it as a successor");
            route.push(index, to);
        }
        Ok(Some(route))
    }
}

/// The search from one end.
struct Side<'a, S> {
    queue: &'a mut HashedQueue<S>,
    /// Level `d` is the queue from `bounds[d]` up to `bounds[d + 1]`.
    bounds: &'a mut Vec<u32>,
}

impl<'a, S: Eq + Hash + Clone> Side<'a, S> {
    fn new(queue: &'a mut HashedQueue<S>, bounds: &'a mut Vec<u32>, end: S) -> Self {
        queue.clear();
        let _ = queue.offer(end, None, true);
        *bounds = vec![0, 1];
        Self { queue, bounds }
    }

    fn depth(&self) -> usize {
        self.bounds.len() - 2
    }

    fn level(&self, depth: usize) -> Range<usize> {
        self.bounds[depth] as usize..self.bounds[depth + 1] as usize
    }

    fn frontier(&self) -> Range<usize> {
        self.level(self.depth())
    }

    fn has(&self, state: &S) -> bool {
        self.queue.place(state).is_some()
    }

    /// The first place on the last level whose state `other` has seen.
    fn first_shared_with(&self, other: &Self) -> Option<usize> {
        self.frontier().find(|&place| other.has(&self.queue.states()[place]))
    }

    /// Adds a level, or as much of it as it takes to find a goal.
    fn add_level(
        &mut self,
        graph: &mut impl Graph<State = S, Queue = HashedQueue<S>>,
        max_states: usize,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> ControlFlow<Stop> {
        let Range { start, end } = self.frontier();
        let (free, watcher, is_goal) = (&mut (), &mut (), &mut is_goal);
        let mut pass =
            Pass { graph, free, watcher, is_goal, tested: end, max_states: max_states.max(end) };
        let stop = pass.expand::<false>(self.queue, start, end, 0);
        self.bounds.push(self.queue.len() as u32);
        stop
    }
}
