//! The numbers below 10000, where routes have to be searched for.
//!
//! Levels widen steadily here, which suits two-sided search. The exception is the way
//! up into the numbers from 9000 on. B never gives more than 8998 from below them, so
//! that way leads through 9000 and then along a thin line. Two tables cover it.

use std::cell::{Cell, RefCell};
use std::sync::LazyLock;

use bfs_core::{Route, Searcher, Space, TwoSided};

use crate::moves::{Escape, Move};

pub(crate) const GATE: u32 = 10_000;
const NECK: u32 = 9000;
/// Fewer queries do not repay the setting up of two-sided search and the tables.
const ONE_SIDED_QUERIES: u32 = 4;

thread_local! {
    static QUERIES: Cell<u32> = const { Cell::new(0) };
    static TWO_SIDED: RefCell<TwoSided<Below>> = RefCell::new(TwoSided::new(Below));
}

static TO_GATE: LazyLock<Vec<u32>> = LazyLock::new(|| distances(Undo, GATE - 1));
static TO_NECK: LazyLock<Vec<u32>> = LazyLock::new(|| distances(Undo, NECK));
static FROM_NECK: LazyLock<Vec<u32>> = LazyLock::new(|| distances(Below, NECK));

/// The fewest presses from `n` to the gate.
pub(crate) fn to_gate(n: u32) -> u32 {
    TO_GATE[n as usize] + 1
}

pub(crate) fn route(n: u32, t: u32, g: u32) -> Option<Route<Move>> {
    if is_among_the_first() {
        return Searcher::new(Below).route([n], g, Some(t)).cloned();
    }
    TWO_SIDED.with_borrow_mut(|search| search.route(n, g, Some(t)).cloned())
}

/// The fewest presses. If they are more than `t`, it may be `None`.
pub(crate) fn length(n: u32, t: u32, g: u32) -> Option<u32> {
    if is_among_the_first() {
        Searcher::new(Below).distance([n], g, Some(t))
    } else if n < NECK && NECK <= g {
        Some(TO_NECK[n as usize] + FROM_NECK[g as usize])
    } else {
        TWO_SIDED.with_borrow_mut(|search| search.distance(n, g, Some(t)))
    }
}

/// Counts a query.
fn is_among_the_first() -> bool {
    QUERIES.replace(QUERIES.get().saturating_add(1)) < ONE_SIDED_QUERIES
}

/// Every number here can be reached from every other.
fn distances(space: impl Space, start: u32) -> Vec<u32> {
    let mut searcher = Searcher::new(space);
    let sweep = searcher.sweep([start]);
    (0..GATE)
        .map(|number| sweep.distance(number).expect("A climbs, and B leads from 5000 to 0"))
        .collect()
}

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
