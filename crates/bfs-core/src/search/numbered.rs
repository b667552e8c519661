//! The queue for numbered states: flat arrays, and a bit for each state.
//!
//! There are no parent links, which would double the fresh memory to fill. It is enough
//! to note where each batch began: a parent is found again by expanding its batch.
#![allow(unreachable_pub, reason = "as in `graph.rs`")]

use std::cell::OnceCell;

use super::queue::Queue;
use crate::bitset::Bitset;

pub struct NumberedQueue {
    size: u32,
    visited: Bitset,
    /// One longer than the space: an offer writes first and counts afterwards.
    states: Vec<u32>,
    /// For each batch, its first place and the length of the queue before it.
    batches: Vec<(u32, u32)>,
    len: usize,
    /// For each state, one more than its place. It is tabled on first use.
    places: OnceCell<Vec<u32>>,
}

impl NumberedQueue {
    pub(super) fn new(size: u32) -> Self {
        let states = vec![0; size as usize + 1];
        Self {
            size,
            visited: Bitset::new(size),
            states,
            batches: Vec::new(),
            len: 0,
            places: OnceCell::new(),
        }
    }
}

impl Queue<u32> for NumberedQueue {
    const BATCH: usize = 32;
    const CAN_GROW: bool = false;

    fn clear(&mut self) {
        self.visited.clear(&self.states[..self.len]);
        self.batches.clear();
        (self.len, self.places) = (0, OnceCell::new());
    }

    #[inline]
    fn begin_batch(&mut self, place: usize) {
        self.batches.push((place as u32, self.len as u32));
    }

    #[inline]
    fn offer(&mut self, state: u32, _: Option<usize>, is_due: bool) -> Result<(), u32> {
        if state >= self.size {
            outside(state, self.size);
        }
        let len = self.len;
        self.states[len] = state;
        let is_new = self.visited.insert_if(is_due, state);
        self.len = len + usize::from(is_new);
        if is_new { Ok(()) } else { Err(state) }
    }

    #[inline]
    fn states(&self) -> &[u32] {
        &self.states[..self.len]
    }

    #[inline]
    fn len(&self) -> usize {
        self.len
    }

    fn finder(&self, place: usize) -> Option<usize> {
        let begun = self.batches.partition_point(|&(_, len)| len as usize <= place);
        Some(self.batches[begun.checked_sub(1)?].0 as usize)
    }

    fn place(&self, &state: &u32) -> Option<usize> {
        let places = self.places.get_or_init(|| {
            let mut places = vec![0; self.size as usize];
            for (&state, place) in self.states().iter().zip(1..=u32::MAX) {
                places[state as usize] = place;
            }
            places
        });
        (*places.get(state as usize)? as usize).checked_sub(1)
    }
}

#[cold]
fn outside(state: u32, size: u32) -> ! {
    panic!("state {state} is outside the space 0..{size}")
}
