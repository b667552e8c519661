//! Neither distances nor routes need a search.
//!
//! Two steps after a doubling do what one step before it does, so a shortest
//! route has at most one step after each doubling. Undoing `i` doublings from K
//! therefore lands on `K >> i` or the point after it, and the rest is a walk
//! from N.
//!
//! The first shortest route takes, at each point, the first move that brings the
//! distance down by one. A step back never follows a step forward, so a run of either
//! goes on for as long as it keeps doing that, and its end is found by bisection.

use bfs_core::Route;
use puzzle_core::longest_run;

use crate::moves::{HideSeek, MAX, Move};

const ON_THE_LINE: &str = "a shortest route stays on the line";

pub(crate) fn route(n: u32, k: u32) -> Route<Move> {
    Route::from_runs(&HideSeek, n, &runs(n, k, length)).expect(ON_THE_LINE)
}

pub(crate) fn route_doubling_free(n: u32, k: u32) -> Route<Move> {
    Route::from_runs(&HideSeek, n, &runs(n, k, length_doubling_free)).expect(ON_THE_LINE)
}

/// The first shortest route, as each move and how often it is made.
pub(crate) fn runs(n: u32, k: u32, length: impl Fn(u32, u32) -> u32) -> Vec<(Move, u32)> {
    let (mut runs, mut x) = (Vec::new(), n);
    while x != k {
        let left = length(x, k);
        let back = longest_run(left.min(x), |steps| length(x - steps, k) == left - steps);
        let forward =
            || longest_run(left.min(MAX - x), |steps| length(x + steps, k) == left - steps);
        let (mv, count, next) = match back {
            0 => match forward() {
                0 => (Move::Double, 1, 2 * x),
                steps => (Move::Forward, steps, x + steps),
            },
            steps => (Move::Back, steps, x - steps),
        };
        runs.push((mv, count));
        x = next;
    }
    runs
}

#[inline]
pub(crate) fn length(n: u32, k: u32) -> u32 {
    by_halving::<1>(n, k)
}

#[inline]
pub(crate) fn length_doubling_free(n: u32, k: u32) -> u32 {
    by_halving::<0>(n, k)
}

/// The fewest seconds, if a doubling takes `DOUBLING` of them.
#[inline]
fn by_halving<const DOUBLING: u32>(n: u32, k: u32) -> u32 {
    // The seconds to K from `point` and from `point + 1`.
    let (mut point, mut low, mut high) = (k, 0, 1);
    let mut best = n.abs_diff(k);
    // At `point` = N = 1, the point after it is still one doubling away.
    while point >= n.max(1) {
        (low, high) = if point % 2 == 0 { (low, high + 1) } else { (low + 1, high) };
        (low, high) = (DOUBLING + low.min(high + 1), DOUBLING + high.min(low + 1));
        point /= 2;
        best = best.min(low + n.abs_diff(point)).min(high + n.abs_diff(point + 1));
    }
    best
}

/// The fewest seconds to a point, and the ways to take that long.
#[derive(Clone, Copy)]
struct Best(u32, u64);

impl Best {
    fn or(self, other: Self) -> Self {
        let seconds = self.0.min(other.0);
        Self(seconds, [self, other].iter().filter(|it| it.0 == seconds).map(|it| it.1).sum())
    }

    fn later(self, seconds: u32) -> Self {
        Self(self.0 + seconds, self.1)
    }
}

/// A route to a point is a walk from N, or ends in a doubling and at most one step.
/// So the counts are built up through the same pairs of points, from N toward K.
pub(crate) fn route_count(n: u32, k: u32) -> u64 {
    let walk = |point: u32| Best(n.abs_diff(point), 1);
    let halvings = (0..u32::BITS).take_while(|&halvings| k >> halvings >= n.max(1)).count();
    // For `k >> halvings` and the point after it, which no doubling helps to reach.
    let mut pair = [0, 1].map(|above| walk((k >> halvings) + above));
    for point in (0..halvings).rev().map(|halvings| k >> halvings) {
        let half = |of: u32| pair[(of / 2 - point / 2) as usize];
        pair = [point, point + 1].map(|point| match point % 2 {
            0 => walk(point).or(half(point).later(1)),
            _ => walk(point).or(half(point - 1).later(2)).or(half(point + 1).later(2)),
        });
    }
    pair[0].1
}
