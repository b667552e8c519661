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

pub(crate) fn route(n: u32, k: u32) -> Route<Move> {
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
    Route::from_runs(&HideSeek, n, &runs).expect("a shortest route stays on the line")
}

#[inline]
pub(crate) fn length(n: u32, k: u32) -> u32 {
    // The seconds to K from `point` and from `point + 1`.
    let (mut point, mut low, mut high) = (k, 0, 1);
    let mut best = n.abs_diff(k);
    while point > n {
        (low, high) = if point % 2 == 0 { (low + 1, high + 2) } else { (low + 2, high + 1) };
        (low, high) = (low.min(high + 1), high.min(low + 1));
        point /= 2;
        best = best.min(low + n.abs_diff(point)).min(high + n.abs_diff(point + 1));
    }
    best
}
