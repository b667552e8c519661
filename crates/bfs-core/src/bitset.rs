//! The visited set: one bit a state, so ten million states fit in cache.

#[derive(Clone, Debug)]
pub(crate) struct Bitset(Vec<u64>);

impl Bitset {
    pub(crate) fn new(size: u32) -> Self {
        Self(vec![0; size.div_ceil(64) as usize])
    }

    /// Adds `state`, and says whether it is new.
    #[inline]
    pub(crate) fn insert(&mut self, state: u32) -> bool {
        let (word, bit) = (&mut self.0[state as usize / 64], 1 << (state % 64));
        let new = *word & bit == 0;
        if new {
            *word |= bit;
        }
        new
    }

    /// The same without a branch, which is faster where the result is hard to predict.
    #[inline]
    pub(crate) fn insert_branchless(&mut self, state: u32) -> bool {
        self.insert_if(true, state)
    }

    /// The same if `is_due`, still without a branch. Otherwise nothing, and `false`.
    #[inline]
    pub(crate) fn insert_if(&mut self, is_due: bool, state: u32) -> bool {
        let (word, bit) = (&mut self.0[state as usize / 64], u64::from(is_due) << (state % 64));
        !std::mem::replace(word, *word | bit) & bit != 0
    }

    #[inline]
    pub(crate) fn contains(&self, state: u32) -> bool {
        self.0.get(state as usize / 64).is_some_and(|word| word >> (state % 64) & 1 == 1)
    }

    /// Empties the set, in time bounded by the number of its `members`.
    pub(crate) fn clear(&mut self, members: &[u32]) {
        if members.len() * 8 >= self.0.len() {
            self.0.fill(0);
        } else {
            for &state in members {
                self.0[state as usize / 64] = 0;
            }
        }
    }
}
