//! What a case tests.

use std::fmt;

use crate::cases::Purpose;

impl fmt::Display for Purpose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Sample => "sample",
            Self::Random => "random",
            Self::SmallNumbers => "small numbers",
            Self::StartIsGoal => "the start is the goal",
            Self::RangeEnds => "the ends of the ranges",
            Self::GainsDigit(mv) => return write!(f, "{mv} where a number gains a digit"),
            Self::UselessAtEdge(mv) => return write!(f, "{mv} is no help at the edge of its rule"),
            Self::NeededAtEdge(mv) => return write!(f, "route needs {mv} at the edge of its rule"),
            Self::NeededWhereIllegal(mv, other) => {
                return write!(f, "route needs {mv} where {other} is illegal");
            }
            Self::AboveBothEnds => "route needs to go above both ends",
            Self::BelowBothEnds => "route needs to go below both ends",
            Self::NeedsFirst(mv) => return write!(f, "route needs {mv} first"),
            Self::NeedsSequence(moves) => return write!(f, "route needs {}", moves.join(" then ")),
            Self::LongRun(mv) => return write!(f, "a long run of {mv}"),
            Self::PastWidest => "just past the widest search",
            Self::Deepest => "the deepest search",
            Self::Unreachable => "the goal cannot be reached",
            Self::VisitsMost => "the search that visits most",
            Self::Widest => "the widest search",
            Self::MostRoutes(_) => "the most shortest routes",
            Self::LimitAtAnswer(limit) => return write!(f, "{limit} equals the answer"),
            Self::LimitUnderAnswer(limit) => return write!(f, "{limit} is just under the answer"),
            Self::SingleQuery => "a single query",
            Self::SameTwice => "the same query twice",
            Self::ThenReverse => "a query, then its reverse",
            Self::SameStart => "the same start, another goal",
            Self::SameGoal => "the same goal, another start",
            Self::ShortThenDeep => "a short search, then a deep one",
            Self::DeepThenShort => "a deep search, then a short one",
            Self::Named(name) => name,
        })
    }
}

/// Where a failing input came from, for a beginner.
pub(crate) fn case(purpose: &Purpose, shrunk: bool) -> String {
    let case = match purpose {
        Purpose::Sample => "a sample from the problem".into(),
        Purpose::Random => "a test with random numbers".into(),
        Purpose::SmallNumbers => "a test with small numbers".into(),
        Purpose::StartIsGoal => "a test that needs no move".into(),
        Purpose::RangeEnds => "a test with the smallest or largest numbers allowed".into(),
        Purpose::GainsDigit(mv) => format!("a test of the move {mv} next to 10, 100 or the like"),
        Purpose::UselessAtEdge(mv) | Purpose::NeededAtEdge(mv) => {
            format!("a test of the move {mv} where its rule begins, ends or changes")
        }
        Purpose::NeededWhereIllegal(mv, other) => {
            format!("a test of the move {mv} where {other} is not allowed")
        }
        Purpose::AboveBothEnds => {
            "a test whose route goes above both the start and the goal".into()
        }
        Purpose::BelowBothEnds => {
            "a test whose route goes below both the start and the goal".into()
        }
        Purpose::NeedsFirst(mv) => format!("a test whose route begins with {mv}"),
        Purpose::NeedsSequence(moves) => format!("a test whose route is {}", moves.join(" then ")),
        Purpose::LongRun(mv) => format!("a test that repeats the move {mv} many times"),
        Purpose::Deepest => "a test with the longest route".into(),
        Purpose::Unreachable => "a test whose goal cannot be reached".into(),
        Purpose::VisitsMost => "a test that visits the most states".into(),
        Purpose::Widest | Purpose::PastWidest => "a test that fills the queue the most".into(),
        Purpose::LimitAtAnswer(limit) => format!("a test that needs exactly {limit} moves"),
        Purpose::LimitUnderAnswer(limit) => format!("a test that needs one move more than {limit}"),
        Purpose::MostRoutes(_) => "a test with many shortest routes".into(),
        Purpose::SingleQuery => "a test with one query".into(),
        Purpose::SameTwice => "a test that asks the same query twice".into(),
        Purpose::ThenReverse
        | Purpose::SameStart
        | Purpose::SameGoal
        | Purpose::ShortThenDeep
        | Purpose::DeepThenShort => "a test with two queries in a row".into(),
        Purpose::Named(name) => name.clone(),
    };
    if shrunk { format!("made smaller from {case}") } else { case }
}
