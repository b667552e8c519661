//! The queue for numbered states: flat arrays, and a bit for each state.
//!
//! Filling fresh memory is much of the work, so a link takes two bytes. One is the index of
//! the move. The other is the lowest byte of the parent's place, which is enough to pick the
//! parent from its batch.
#![allow(unreachable_pub, reason = "as in `queue.rs`")]

use std::cell::OnceCell;

use super::queue::{Link, Queue};
use crate::bitset::Bitset;

pub struct NumberedQueue {
    size: u32,
    visited: Bitset,
    /// One longer than the space: an offer writes first and counts afterwards.
    states: Vec<u32>,
    links: Vec<[u8; 2]>,
    /// The place of each state whose move has an index too large for a byte, and that index.
    large_indexes: Vec<(usize, usize)>,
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
            large_indexes: Vec::new(),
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
        self.large_indexes.clear();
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
            self.links[len] = [parent as u8, index as u8];
            if index > u8::MAX.into() && is_new {
                self.large_indexes.push((len, index));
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
        let large = self.large_indexes.binary_search_by_key(&place, |&(place, _)| place);
        Some(Link {
            parent: first + usize::from(parent.wrapping_sub(first as u8)),
            index: large.map_or(index.into(), |at| self.large_indexes[at].1),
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
