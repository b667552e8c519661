//! Mistakes that programs make, as variations of the rules or the search.

use crate::Trip;

/// A mistake that is peculiar to a puzzle, or that the puzzle has better words for.
/// The judge derives the common ones from the rules.
#[non_exhaustive]
pub struct Mistake<M: 'static> {
    /// A name for programs to go by, which never changes.
    pub id: &'static str,
    /// What the learner is told.
    pub description: &'static str,
    /// The same in Korean. It is the English until [`in_korean`](Self::in_korean) is called.
    pub korean: &'static str,
    /// The ways in which it is commonly made. A program must fit one.
    pub models: &'static [Model<M>],
}

impl<M> Mistake<M> {
    /// A mistake that is made in any of the ways in `models`.
    pub const fn new(description: &'static str, models: &'static [Model<M>]) -> Self {
        Self { id: "known-mistake", description, korean: description, models }
    }

    /// The same mistake under an identifier of its own, such as `wraps-at-one`.
    #[must_use]
    pub const fn with_id(self, id: &'static str) -> Self {
        Self { id, ..self }
    }

    /// The same mistake, with its description in Korean too.
    #[must_use]
    pub const fn in_korean(self, korean: &'static str) -> Self {
        Self { korean, ..self }
    }
}

/// How a mistaken program behaves. `M` is the move type.
#[non_exhaustive]
pub enum Model<M> {
    /// It searches with this in place of the true rule, given a state and a move.
    Rule(fn(Trip, u32, M) -> Option<u32>),
    /// It never enters this state.
    Excludes(u32),
    /// It changes the query like this, then answers correctly.
    Misreads(fn(&mut Trip)),
    /// It never makes this move twice in a row.
    NeverTwice(M),
    /// It fails once its search comes to a state for which this holds.
    StopsAt(Symptom, fn(Trip, u32) -> bool),
    /// It finds a route of this length, given the right one.
    Length(fn(Trip, u32) -> u32),
    /// It fails with these odds, given the right length.
    Fails(Symptom, fn(Trip, u32) -> Odds),
    /// It answers any one query correctly, but a query can spoil the next.
    KeepsState,
    /// It prints right answers, all on one line.
    JoinsAnswers,
}

/// How a failure shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symptom {
    /// Any wrong answer, or a crash.
    Wrong,
    /// The goal is not found.
    NoRoute,
    /// A crash.
    Crash,
    /// Time or memory runs out.
    Exhaustion,
}

/// Whether a mistaken program fails on a query.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Odds {
    /// It answers correctly.
    Never,
    /// That depends on details, such as its language or its order of moves.
    Maybe,
    /// It fails.
    Always,
}

impl Odds {
    /// `Never` up to `safe`, `Always` from `fatal` on, and `Maybe` in between.
    pub fn rising(value: u32, safe: u32, fatal: u32) -> Self {
        if value >= fatal {
            Self::Always
        } else if value > safe {
            Self::Maybe
        } else {
            Self::Never
        }
    }
}

impl From<bool> for Odds {
    fn from(fails: bool) -> Self {
        if fails { Self::Always } else { Self::Never }
    }
}
