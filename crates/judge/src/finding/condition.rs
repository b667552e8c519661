//! Simple things that are true of some queries, and what was seen on those.

/// A `&str` is the name of a field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Condition {
    Equal(&'static str, &'static str),
    Unequal(&'static str, &'static str),
    Above(&'static str, &'static str),
    NotAbove(&'static str, &'static str),
    Is(&'static str, u32),
    AtLeast(&'static str, u32),
    AtMost(&'static str, u32),
    Even(&'static str),
    Odd(&'static str),
    MovesAtLeast(u32),
    MovesAtMost(u32),
    HasRoute,
    NoRoute,
    /// There is a route, but not within this limit.
    OverLimit(&'static str),
    Unreachable,
    /// The fewest moves are just what this limit allows.
    AtLimit(&'static str),
}

/// Something happened only where the condition holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pattern {
    pub(crate) condition: Condition,
    /// Whether it also happened every time that the condition held.
    pub(crate) is_exact: bool,
}

/// What all the wrong results had in common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Symptom {
    TooLarge,
    TooSmall,
    InvalidRoute,
    NoAnswer,
    SecondLine,
    Crash,
    Slow,
    Mixed,
}

/// What was seen, where no cause is certain.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Observation {
    Queries {
        tried: usize,
        wrong: usize,
        symptom: Symptom,
        pattern: Option<Pattern>,
    },
    /// Each query of a file of so many is answered rightly alone.
    OnlyTogether(usize),
}
