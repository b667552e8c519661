//! The numbers below 10000, where routes have to be searched for.
//!
//! Levels widen steadily here, which suits two-sided search. The exceptions are two necks.
//! B gives at most 998 from below 1000, and at most 8998 from below 9000, so every way up past
//! those numbers leads through them, at the end or the start of a long thin line. A search that
//! strays beyond a neck wastes its time there, and tables of the ways through it spare that.

use std::cell::{Cell, RefCell};
use std::sync::LazyLock;

use bfs_core::{Distances, Route, Searcher, Space, TwoSided};

use crate::moves::{Escape, Move};

pub(crate) const GATE: u32 = 10_000;
const LOW: u32 = 1000;
const HIGH: u32 = 9000;
/// Fewer queries do not repay the setting up of two-sided search and the tables.
const ONE_SIDED_QUERIES: u32 = 4;

thread_local! {
    static QUERIES: Cell<u32> = const { Cell::new(0) };
    static TWO_SIDED: RefCell<TwoSided<Below>> = RefCell::new(TwoSided::new(Below));
    static BETWEEN: RefCell<TwoSided<Between>> = RefCell::new(TwoSided::new(Between));
}

static TO_GATE: LazyLock<Distances> = LazyLock::new(|| Searcher::new(Undo).distances([GATE - 1]));
static LOW_NECK: LazyLock<Neck> = LazyLock::new(|| Neck::new(LOW));
static HIGH_NECK: LazyLock<Neck> = LazyLock::new(|| Neck::new(HIGH));

/// The fewest presses from `n` to the gate.
pub(crate) fn to_gate(n: u32) -> u32 {
    presses(&TO_GATE, n) + 1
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
    } else if n < HIGH && HIGH <= g {
        Some(HIGH_NECK.through(n, g))
    } else if n < LOW && LOW <= g {
        Some(LOW_NECK.through(n, g))
    } else if (LOW..HIGH).contains(&n) && (LOW..HIGH).contains(&g) {
        let round = LOW_NECK.through(n, g).min(HIGH_NECK.through(n, g));
        let direct = BETWEEN.with_borrow_mut(|search| search.distance(n, g, Some(t.min(round))));
        direct.or(Some(round))
    } else {
        TWO_SIDED.with_borrow_mut(|search| search.distance(n, g, Some(t)))
    }
}

/// Counts a query.
fn is_among_the_first() -> bool {
    QUERIES.replace(QUERIES.get().saturating_add(1)) < ONE_SIDED_QUERIES
}

/// The presses to a number from each other, and from it to each other.
struct Neck {
    to: Distances,
    from: Distances,
}

impl Neck {
    fn new(neck: u32) -> Self {
        Self {
            to: Searcher::new(Undo).distances([neck]),
            from: Searcher::new(Below).distances([neck]),
        }
    }

    fn through(&self, n: u32, g: u32) -> u32 {
        presses(&self.to, n) + presses(&self.from, g)
    }
}

/// Every number here can be reached from every other.
fn presses(distances: &Distances, number: u32) -> u32 {
    distances.get(number).expect("A climbs, and B leads from 5000 to 0")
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

/// The puzzle between the necks.
struct Between;

impl Space for Between {
    type Move = Move;
    const MOVES: &[Move] = Escape::MOVES;

    fn size(&self) -> u32 {
        HIGH
    }

    #[inline]
    fn apply(&self, shown: u32, button: Move) -> Option<u32> {
        Escape.apply(shown, button).filter(|next| shown >= LOW && (LOW..HIGH).contains(next))
    }
}

/// The puzzle below the gate, backward. `Some(unit)` undoes a B whose leading digit was worth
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
