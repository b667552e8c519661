//! Two-sided search that returns the one-sided route.
//!
//! The sides take turns by whole levels, so when they first touch, the states
//! that they share all lie on both last levels. The forward queue is in
//! dictionary order of routes, so its first shared state ends the best first
//! half. The best second half takes, at each state, the first move that gets
//! one level nearer the goal.

use std::fmt;

use crate::predecessors::Predecessors;
use crate::space::{assert_inside, first_move, for_each_step};
use crate::{Route, Space};

const AHEAD: u8 = 1;
const BEHIND: u8 = 2;

/// Searches from both ends, and returns what [`Searcher`](crate::Searcher) would.
///
/// Where levels widen by a steady factor, a query visits about the square root
/// of the states that one-sided search does. On long thin graphs it gains
/// nothing, and at worst it visits each state once. It takes up to
/// `25 + 4 × moves` bytes a state, and only its route buffer ever grows.
///
/// ```
/// # use bfs_core::{Space, TwoSided};
/// # struct Ring;
/// # impl Space for Ring {
/// #     type Move = u32;
/// #     const MOVES: &[u32] = &[1, 10];
/// #     fn size(&self) -> u32 { 100 }
/// #     fn apply(&self, at: u32, by: u32) -> Option<u32> { Some((at + by) % 100) }
/// # }
/// // A ring of 100 states, with steps of 1 and 10.
/// let mut search = TwoSided::new(Ring);
/// assert_eq!(search.route(95, 16, None).unwrap().moves(), [1, 10, 10]);
/// ```
pub struct TwoSided<S: Space> {
    space: S,
    predecessors: Predecessors,
    /// Which sides have seen each state. Bytes, unlike bits, are cheap to set
    /// without a branch.
    marks: Vec<u8>,
    ahead: Side,
    behind: Side,
    /// For each place in the forward queue, the place of the state that found it.
    parents: Vec<u32>,
    route: Route<S::Move>,
}

struct Side {
    /// One longer than the space: a push writes first and counts afterwards.
    queue: Vec<u32>,
    /// Level `d` is `queue[bounds[d]..bounds[d + 1]]`.
    bounds: Vec<u32>,
}

impl Side {
    fn new(size: usize) -> Self {
        Self { queue: vec![0; size + 1], bounds: Vec::with_capacity(size + 2) }
    }

    fn restart(&mut self, state: u32) {
        self.queue[0] = state;
        self.bounds.clear();
        self.bounds.extend([0, 1]);
    }

    fn depth(&self) -> usize {
        self.bounds.len() - 2
    }

    fn level(&self, depth: usize) -> std::ops::Range<usize> {
        self.bounds[depth] as usize..self.bounds[depth + 1] as usize
    }

    fn frontier(&self) -> std::ops::Range<usize> {
        self.level(self.depth())
    }

    fn seen(&self) -> &[u32] {
        &self.queue[..self.bounds.last().map_or(0, |&end| end as usize)]
    }
}

fn unmark(marks: &mut [u8], states: &[u32]) {
    for &state in states {
        marks[state as usize] = 0;
    }
}

impl<S: Space> fmt::Debug for TwoSided<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TwoSided").field("size", &self.space.size()).finish_non_exhaustive()
    }
}

impl<S: Space> TwoSided<S> {
    /// Prepares to search `space`, by applying every move to every state twice.
    ///
    /// # Panics
    ///
    /// If a move leaves the space, or if states times moves exceeds `u32::MAX`.
    pub fn new(space: S) -> Self {
        let size = space.size() as usize;
        Self {
            predecessors: Predecessors::new(&space),
            space,
            marks: vec![0; size],
            ahead: Side::new(size),
            behind: Side::new(size),
            parents: vec![0; size + 1],
            route: Route::new(),
        }
    }

    /// The first shortest route from `start` to `goal`, or `None` if there is
    /// none of at most `limit` moves.
    ///
    /// # Panics
    ///
    /// If `start` or `goal` is outside the space.
    pub fn route(&mut self, start: u32, goal: u32, limit: Option<u32>) -> Option<&Route<S::Move>> {
        self.distance(start, goal, limit)?;
        self.join().expect("a space gives the same moves when asked again");
        Some(&self.route)
    }

    /// The number of moves in that route.
    ///
    /// # Panics
    ///
    /// If `start` or `goal` is outside the space.
    pub fn distance(&mut self, start: u32, goal: u32, limit: Option<u32>) -> Option<u32> {
        assert_inside(&self.space, "start", start);
        assert_inside(&self.space, "goal", goal);
        if (self.ahead.seen().len() + self.behind.seen().len()) * 64 >= self.marks.len() {
            self.marks.fill(0);
        } else {
            unmark(&mut self.marks, self.ahead.seen());
            unmark(&mut self.marks, self.behind.seen());
        }
        self.ahead.restart(start);
        self.behind.restart(goal);
        self.marks[start as usize] |= AHEAD;
        self.marks[goal as usize] |= BEHIND;

        let mut moves_left = limit.unwrap_or(u32::MAX);
        let mut met = start == goal;
        while !met {
            moves_left = moves_left.checked_sub(1)?;
            met = match (self.ahead.frontier().len(), self.behind.frontier().len()) {
                (0, _) | (_, 0) => return None,
                (ahead, behind) if ahead <= behind => self.step_forward(),
                _ => self.step_backward(),
            };
        }
        Some((self.ahead.depth() + self.behind.depth()) as u32)
    }

    /// Adds a forward level, or as much of it as it takes to meet the other side.
    fn step_forward(&mut self) -> bool {
        let frontier = self.ahead.frontier();
        let (queue, marks) = (&mut self.ahead.queue[..], &mut self.marks[..]);
        let parents = &mut self.parents[..queue.len()];
        let (mut tail, mut touched) = (frontier.end, 0);
        for head in frontier {
            let state = queue[head];
            for_each_step!(S, &self.space, state, |next| {
                let mark = marks[next as usize];
                marks[next as usize] = mark | AHEAD;
                queue[tail] = next;
                parents[tail] = head as u32;
                tail += usize::from(mark & AHEAD == 0);
                touched |= mark;
            });
            if touched & BEHIND != 0 {
                break;
            }
        }
        self.ahead.bounds.push(tail as u32);
        touched & BEHIND != 0
    }

    /// Adds a whole backward level, and says whether it met the other side.
    fn step_backward(&mut self) -> bool {
        let frontier = self.behind.frontier();
        let (queue, marks) = (&mut self.behind.queue[..], &mut self.marks[..]);
        let (mut tail, mut touched) = (frontier.end, 0);
        for head in frontier {
            for &next in self.predecessors.of(queue[head]) {
                let mark = marks[next as usize];
                marks[next as usize] = mark | BEHIND;
                queue[tail] = next;
                tail += usize::from(mark & BEHIND == 0);
                touched |= mark;
            }
        }
        self.behind.bounds.push(tail as u32);
        touched & AHEAD != 0
    }

    /// Writes the route through the first state that both sides have seen.
    fn join(&mut self) -> Option<()> {
        let Self { space, marks, ahead, behind, parents, route, .. } = self;
        let mut place =
            ahead.frontier().find(|&at| marks[ahead.queue[at] as usize] & BEHIND != 0)?;
        let mut state = ahead.queue[place];
        route.restart(state);
        while place != 0 {
            let child = ahead.queue[place];
            place = parents[place] as usize;
            let parent = ahead.queue[place];
            route.push(first_move(space, parent, |to| to == child)?.0, parent);
        }
        route.reverse();
        // With this level unmarked, any marked neighbour is one level nearer.
        for depth in (1..=behind.depth()).rev() {
            unmark(marks, &behind.queue[behind.level(depth)]);
            let (mv, next) = first_move(space, state, |to| marks[to as usize] & BEHIND != 0)?;
            route.push(mv, next);
            state = next;
        }
        Some(())
    }
}
