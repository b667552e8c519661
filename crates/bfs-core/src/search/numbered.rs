//! The queue for numbered states: flat arrays, and a bit for each state.
//!
//! Filling fresh memory is much of the work, so a link takes two bytes. One is the index of
//! the move. The other is the lowest byte of the parent's place, which is enough to pick the
//! parent from its batch.
#![allow(unreachable_pub, reason = "as in `queue.rs`")]

use std::cell::OnceCell;

use super::queue::{Link, Queue};
use crate::bitset::Bitset;

/// In a link, it stands for any index from this on.
const LARGE: u8 = u8::MAX;

pub struct NumberedQueue {
    size: u32,
    visited: Bitset,
    /// One longer than the space: an offer writes first and counts afterwards.
    states: Vec<u32>,
    links: Vec<[u8; 2]>,
    /// By place, the index of a move whose link says [`LARGE`]. Most searches never touch this
    /// memory. A list that grows would put a call in the inner loop, which slows it by a quarter.
    large_indexes: Vec<u32>,
    /// For each batch, its first place and the length of the queue before it.
    batches: Vec<(u32, u32)>,
    len: usize,
    /// For each state, one more than its place. It is tabled on first use.
    places: OnceCell<Vec<u32>>,
}

impl NumberedQueue {
    pub(super) fn new(size: u32) -> Self {
        Self {
            size,
            visited: Bitset::new(size),
            states: vec![0; size as usize + 1],
            links: vec![[0; 2]; size as usize + 1],
            large_indexes: vec![0; size as usize + 1],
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
    fn offer(&mut self, state: u32, link: Option<Link>, is_due: bool) -> Result<(), u32> {
        if state >= self.size {
            outside(state, self.size);
        }
        let len = self.len;
        self.states[len] = state;
        let is_new = self.visited.insert_if(is_due, state);
        self.len = len + usize::from(is_new);
        if let Some(Link { parent, index }) = link {
            if index < LARGE.into() {
                self.links[len] = [parent as u8, index as u8];
            } else {
                self.links[len] = [parent as u8, LARGE];
                self.large_indexes[len] = index as u32;
            }
        }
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

    fn link(&self, place: usize) -> Option<Link> {
        let begun = self.batches.partition_point(|&(_, len)| len as usize <= place);
        let first = self.batches[begun.checked_sub(1)?].0 as usize;
        let [parent, index] = self.links[place];
        Some(Link {
            parent: first + usize::from(parent.wrapping_sub(first as u8)),
            index: if index < LARGE { index.into() } else { self.large_indexes[place] as usize },
        })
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
