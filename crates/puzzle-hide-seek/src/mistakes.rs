//! The mistakes that are peculiar to hide-and-seek.

use puzzle_core::Mistake;
use puzzle_core::Model::Length;

use crate::moves::Move;

pub(crate) const ALL: &[Mistake<Move>] = &[Mistake::new(
    "working back from K, it always halves, though walking the rest of the way can be shorter",
    &[Length(|trip, _| always_halving(trip.start, trip.goal))],
)
.with_id("always-halves")
.in_korean(
    "K에서 거꾸로 갈 때 항상 반으로 나눕니다. 남은 거리를 그냥 걷는 편이 더 빠를 수도 있습니다",
)];

/// Works back from `k`, and forgets that it could walk the rest.
fn always_halving(n: u32, k: u32) -> u32 {
    match k {
        _ if k <= n => n - k,
        1 => 1,
        _ if k % 2 == 0 => 1 + always_halving(n, k / 2),
        _ => 1 + always_halving(n, k - 1).min(always_halving(n, k + 1)),
    }
}
