//! A search that keeps only its last level, and writes a mark on each state that it finds.
//!
//! The marks are the visited set, and 0 stands for "not found". Fresh memory is slow to fill,
//! so doing without the whole queue saves much of the time of a large search.

use std::ops::{BitOr, Mul};

use crate::Space;
use crate::space::for_each_step;

/// So many states are expanded between tests for room in the next level.
const BATCH: usize = 256;

pub(crate) trait Mark:
    Copy + PartialEq + From<bool> + Mul<Output = Self> + BitOr<Output = Self>
{
}

impl Mark for u8 {}
impl Mark for u32 {}

pub(crate) struct Wave {
    /// The level is the first `width` of these. Both buffers only ever grow.
    states: Vec<u32>,
    width: usize,
    next: Vec<u32>,
}

impl Wave {
    /// The caller has marked the states of the `first` level.
    pub(crate) fn new(first: Vec<u32>) -> Self {
        Self { width: first.len(), states: first, next: Vec::new() }
    }

    /// In the order found. It is empty when the search is over.
    pub(crate) fn level(&self) -> &[u32] {
        &self.states[..self.width]
    }

    /// Goes on to the next level, and marks its states with `mark`.
    pub(crate) fn advance<S: Space, M: Mark>(&mut self, space: &S, marks: &mut [M], mark: M) {
        let mut tail = 0;
        for batch in self.states[..self.width].chunks(BATCH) {
            self.next.resize(self.next.len().max(tail + batch.len() * S::MOVES.len()), 0);
            tail += expand(space, batch, marks, mark, &mut self.next[tail..]);
        }
        self.width = tail;
        std::mem::swap(&mut self.states, &mut self.next);
    }
}

/// Writes the new successors of `batch` to `found`, and says how many they are. Whether a state
/// is new is a coin toss, so there is no branch on it.
#[inline(never)]
fn expand<S: Space, M: Mark>(
    space: &S,
    batch: &[u32],
    marks: &mut [M],
    mark: M,
    found: &mut [u32],
) -> usize {
    let (marks, mut count) = (&mut marks[..space.size() as usize], 0);
    for &state in batch {
        for_each_step!(S, space, state, |next| {
            let old = marks[next as usize];
            let is_new = old == M::from(false);
            marks[next as usize] = old | (mark * M::from(is_new));
            found[count] = next;
            count += usize::from(is_new);
        });
    }
    count
}
