//! The queue for states of any type.
//!
//! The queue already holds every state seen, so the visited set is only a table of
//! places in it, and nothing is ever removed. A slot also has a byte of the hash as its
//! tag. Eight tags are compared at once, so a new state is known as new from one word.
#![allow(unreachable_pub, reason = "as in `queue.rs`")]

use std::hash::{Hash, Hasher};

use super::queue::{Link, Queue};

const GROUP: usize = 8;
const FIRST_GROUPS: usize = 2;
/// The lowest and the highest bit of each byte. A tag has its highest bit set.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;
const HIGH_BITS: u64 = 0x8080_8080_8080_8080;
const NO_PARENT: u32 = u32::MAX;

pub struct HashedQueue<S> {
    states: Vec<S>,
    /// For each state, its parent's place and the index of the move.
    links: Vec<(u32, u32)>,
    /// A word for each group of slots, of which there is a power of two.
    tags: Vec<u64>,
    /// A place for each slot. At most three quarters are in use.
    places: Vec<u32>,
}

impl<S: Eq + Hash> HashedQueue<S> {
    pub(super) fn new() -> Self {
        Self {
            states: Vec::new(),
            links: Vec::new(),
            tags: vec![0; FIRST_GROUPS],
            places: vec![0; FIRST_GROUPS * GROUP],
        }
    }

    /// The first place with this hash that `is_it`, or else the empty slot for one.
    #[inline]
    fn find(&self, hash: u64, is_it: impl Fn(usize) -> bool) -> Result<usize, usize> {
        let mask = self.tags.len() - 1;
        let mut group = (hash >> 25) as usize & mask;
        loop {
            let slot = |bits: u64| group * GROUP + bits.trailing_zeros() as usize / 8;
            // Marks every byte that equals the tag, and now and then one more.
            let differences = self.tags[group] ^ (tag(hash) * LOW_BITS);
            let mut matches = differences.wrapping_sub(LOW_BITS) & !differences & HIGH_BITS;
            while matches != 0 {
                let place = self.places[slot(matches)] as usize;
                if is_it(place) {
                    return Ok(place);
                }
                matches &= matches - 1;
            }
            let empty = !self.tags[group] & HIGH_BITS;
            if empty != 0 {
                return Err(slot(empty));
            }
            group = (group + 1) & mask;
        }
    }

    #[inline]
    fn fill(&mut self, slot: usize, hash: u64, place: usize) {
        self.tags[slot / GROUP] |= tag(hash) << (slot % GROUP * 8);
        self.places[slot] = place as u32;
    }

    /// While the table is small, growing it less often is worth the spare room.
    #[cold]
    fn grow(&mut self) {
        let groups = self.tags.len() * if self.tags.len() < 1 << 15 { 4 } else { 2 };
        (self.tags, self.places) = (vec![0; groups], vec![0; groups * GROUP]);
        for place in 0..self.states.len() {
            let hash = hash(&self.states[place]);
            if let Err(slot) = self.find(hash, |_| false) {
                self.fill(slot, hash, place);
            }
        }
    }
}

#[inline]
fn tag(hash: u64) -> u64 {
    hash >> 57 | 0x80
}

impl<S: Eq + Hash> Queue<S> for HashedQueue<S> {
    const BATCH: usize = 1;
    const CAN_GROW: bool = true;

    fn clear(&mut self) {
        self.states.clear();
        self.links.clear();
        self.tags.truncate(FIRST_GROUPS);
        self.tags.fill(0);
    }

    #[allow(clippy::inline_always, reason = "it has two callers, and one is the inner loop")]
    #[inline(always)]
    fn offer(&mut self, state: S, link: Option<Link>, is_due: bool) -> Result<(), S> {
        // Where moves can be undone, many lead straight back. That needs no hashing.
        let grandparent = link.and_then(|it| self.states.get(self.links[it.parent].0 as usize));
        if !is_due || grandparent == Some(&state) {
            return Err(state);
        }
        let hash = hash(&state);
        let Err(slot) = self.find(hash, |place| self.states[place] == state) else {
            return Err(state);
        };
        self.fill(slot, hash, self.states.len());
        self.states.push(state);
        self.links.push(link.map_or((NO_PARENT, 0), |it| (it.parent as u32, it.index as u32)));
        if 4 * self.states.len() > 3 * GROUP * self.tags.len() {
            self.grow();
        }
        Ok(())
    }

    #[inline]
    fn states(&self) -> &[S] {
        &self.states
    }

    #[inline]
    fn len(&self) -> usize {
        self.states.len()
    }

    fn link(&self, place: usize) -> Option<Link> {
        let (parent, index) = self.links[place];
        (parent != NO_PARENT).then_some(Link { parent: parent as usize, index: index as usize })
    }

    #[inline]
    fn place(&self, state: &S) -> Option<usize> {
        self.find(hash(state), |place| self.states[place] == *state).ok()
    }
}

#[inline]
fn hash(state: &impl Hash) -> u64 {
    let mut hasher = Folding(0);
    state.hash(&mut hasher);
    hasher.finish()
}

/// Multiplies each word in, and folds the two halves of the product together.
struct Folding(u64);

/// 2⁶⁴ divided by the golden ratio.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

impl Hasher for Folding {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        let product =
            u128::from(self.0 ^ word ^ MULTIPLIER.rotate_left(32)) * u128::from(MULTIPLIER);
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0.wrapping_mul(MULTIPLIER)
    }
}
