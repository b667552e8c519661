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

/// Where a failing input came from.
pub(crate) fn case(purpose: &Purpose, shrunk: bool) -> String {
    if shrunk { format!("{purpose}, shrunk") } else { purpose.to_string() }
}
