//! `SplitMix64`, kept here so that a seed means the same cases in every build.

pub(super) struct Rng(u64);

impl Rng {
    pub(super) fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A number in `min..=max`.
    pub(super) fn in_range(&mut self, min: u32, max: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        min + ((bits ^ bits >> 31) % (u64::from(max - min) + 1)) as u32
    }

    /// A number in `min..=max`, with every order of magnitude about as likely.
    pub(super) fn any_scale(&mut self, min: u32, max: u32) -> u32 {
        let shift = self.in_range(0, (max - min).checked_ilog2().unwrap_or(0).saturating_sub(2));
        self.in_range(min, min + ((max - min) >> shift))
    }

    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        Some(items[self.in_range(0, items.len().checked_sub(1)? as u32) as usize])
    }
}
