//! Most distances need no search, because 10000 is a one-way gate.
//!
//! Below it, B never gives more than 9998, so the only way up is A from 9999.
//! From it on, B is `2x − 10000`, which never goes down. So a route has a part
//! below the gate and a climb above it, either of which may be empty.
//!
//! In the climb, "B A A" ends where the shorter "A B" does. So the last B before
//! a number is pressed as late as it can be, which leaves one candidate for each
//! B. Below the gate B also leads down, candidates multiply, and search is faster.

use std::cell::RefCell;
use std::sync::LazyLock;

use bfs_core::{Route, Searcher, Space};

use crate::moves::{Escape, MAX, Move};

const GATE: u32 = 10_000;

thread_local! {
    static SEARCHER: RefCell<Searcher<Escape>> = RefCell::new(Searcher::new(Escape));
    static BELOW: RefCell<Searcher<Below>> = RefCell::new(Searcher::new(Below));
}

pub(crate) fn route(n: u32, t: u32, g: u32) -> Option<Route<Move>> {
    SEARCHER.with_borrow_mut(|searcher| searcher.route([n], g, Some(t)).cloned())
}

pub(crate) fn length(n: u32, t: u32, g: u32) -> Option<u32> {
    let presses = match (n < GATE, g < GATE) {
        (true, true) => BELOW.with_borrow_mut(|below| below.distance([n], g, Some(t)))?,
        (true, false) => TO_GATE[n as usize] + climb(GATE, g),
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

/// The fewest presses from each number below the gate to the gate.
static TO_GATE: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let mut presses = vec![0; GATE as usize];
    for (level, count) in Searcher::new(Undo).sweep([GATE - 1]).levels().zip(1..) {
        for &number in level {
            presses[number as usize] = count;
        }
    }
    presses
});

/// The puzzle below the gate.
struct Below;

impl Space for Below {
    type Move = Move;
    const MOVES: &[Move] = Escape::MOVES;

    fn size(&self) -> u32 {
        GATE
    }

    #[inline]
    fn apply(&self, shown: u32, button: Move) -> Option<u32> {
        Escape.apply(shown, button).filter(|&next| next < GATE)
    }
}

/// The same, backward. `Some(unit)` undoes a B whose leading digit was worth
/// `unit`, and `None` undoes an A.
struct Undo;

impl Space for Undo {
    type Move = Option<u32>;
    const MOVES: &[Option<u32>] = &[None, Some(1), Some(10), Some(100), Some(1000), Some(GATE)];

    fn size(&self) -> u32 {
        GATE
    }

    #[inline]
    fn apply(&self, shown: u32, unit: Option<u32>) -> Option<u32> {
        let Some(unit) = unit else { return shown.checked_sub(1) };
        let doubled = shown + unit;
        (doubled < 10 * unit && doubled % 2 == 0).then_some(doubled / 2)
    }
}
