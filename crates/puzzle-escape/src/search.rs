//! Most distances need no search, because 10000 is a one-way gate.
//!
//! Below it, B never gives more than 9998, so the only way up is A from 9999.
//! From it on, B is `2x − 10000`, which never goes down. So a route has a part
//! below the gate and a climb above it, either of which may be empty.
//!
//! In the climb, "B A A" ends where the shorter "A B" does. So the last B before
//! a number is pressed as late as it can be, which leaves one candidate for each
//! B. Below the gate B also leads down, candidates multiply, and search is faster.

use bfs_core::{Route, Space};
use puzzle_core::longest_run;

use crate::below::{self, GATE};
use crate::moves::{Escape, MAX, Move};

/// Each press is the first that brings the distance down by one.
pub(crate) fn route(n: u32, t: u32, g: u32) -> Option<Route<Move>> {
    if n.max(g) < GATE {
        return below::route(n, t, g);
    }
    let (mut runs, mut shown, mut left) = (Vec::new(), n, length(n, t, g)?);
    while left > 0 {
        let is_on_course = |count| length(shown + count, u32::MAX, g) == Some(left - count);
        let (button, count, next) = match longest_run(left.min(MAX - shown), is_on_course) {
            0 => (Move::B, 1, Escape.apply(shown, Move::B)?),
            count => (Move::A, count, shown + count),
        };
        runs.push((button, count));
        (shown, left) = (next, left - count);
    }
    Route::from_runs(&Escape, n, &runs)
}

pub(crate) fn length(n: u32, t: u32, g: u32) -> Option<u32> {
    let presses = match (n < GATE, g < GATE) {
        (true, true) => below::length(n, t, g)?,
        (true, false) => below::to_gate(n) + climb(GATE, g),
        (false, _) if n <= g => climb(n, g),
        (false, _) => return None,
    };
    (presses <= t).then_some(presses)
}

/// The fewest presses for `GATE <= from <= to`, undoing one B at a time.
fn climb(from: u32, mut to: u32) -> u32 {
    let (mut best, mut undone) = (to - from, 0);
    loop {
        let before = u32::midpoint(to, GATE).min(MAX / 2);
        if before < from || before == to {
            return best;
        }
        undone += 1 + to - (2 * before - GATE);
        to = before;
        best = best.min(undone + to - from);
    }
}
