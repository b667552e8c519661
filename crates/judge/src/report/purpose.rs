//! What a case tests.

use std::fmt;

use crate::text::{Text, text};

/// What a case tests. It displays as English; a `String` is the name of a move.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    /// One of the original problem's own examples.
    Sample,
    /// Numbers drawn by the seed.
    Random,
    /// Every start and goal near the bottom of the range.
    SmallNumbers,
    /// No move is needed.
    StartIsGoal,
    /// The least and greatest numbers.
    RangeEnds,
    /// This move, next to a power of ten.
    GainsDigit(String),
    /// This move where its rule changes, and where it must not help.
    UselessAtEdge(String),
    /// This move where its rule changes, on every shortest route.
    NeededAtEdge(String),
    /// The first move, at a state where the second is illegal.
    NeededWhereIllegal(String, String),
    /// Every shortest route goes above both its ends.
    AboveBothEnds,
    /// Every shortest route goes below both its ends.
    BelowBothEnds,
    /// The only shortest route begins with this move.
    NeedsFirst(String),
    /// These moves are the only shortest route.
    NeedsSequence(Vec<String>),
    /// This move, many times over.
    LongRun(String),
    /// The goal is one level past the largest level.
    PastWidest,
    /// The longest of all shortest routes.
    Deepest,
    /// No route leads to the goal.
    Unreachable,
    /// The most states come before the goal.
    VisitsMost,
    /// The goal is on the largest level.
    Widest,
    /// The most shortest routes to a goal up to this.
    MostRoutes(u32),
    /// The limit, which has this name, just allows the route.
    LimitAtAnswer(&'static str),
    /// The limit, which has this name, just forbids the route.
    LimitUnderAnswer(&'static str),
    /// One query, where a run may have many.
    SingleQuery,
    /// Two equal queries.
    SameTwice,
    /// A query, then the way back.
    ThenReverse,
    /// Two queries with one start.
    SameStart,
    /// Two queries with one goal.
    SameGoal,
    /// A short search, then a deep one.
    ShortThenDeep,
    /// A deep search, then a short one.
    DeepThenShort,
    /// The caller's own case, with its name.
    Named(String),
    /// An example from the puzzle's help that the original problem did not have.
    Example,
    /// Some way of building the search gets this wrong.
    SearchOrder,
    /// Made by the generator with this name, from this seed.
    Generated(String, u64),
    /// Made from the problem's limits, in the shape with this name.
    FromLimits(String),
}

impl Purpose {
    /// Whether it takes a program to the ends of its arrays.
    pub(crate) fn is_edge(&self) -> bool {
        matches!(
            self,
            Self::Sample
                | Self::Example
                | Self::StartIsGoal
                | Self::RangeEnds
                | Self::UselessAtEdge(_)
                | Self::NeededAtEdge(_)
                | Self::NeededWhereIllegal(..)
                | Self::Deepest
                | Self::VisitsMost
                | Self::Unreachable
        )
    }

    /// Where a failing input came from, for a beginner. Most purposes would tell them
    /// nothing that the input itself does not.
    pub(crate) fn origin(&self, shrunk: bool) -> Text {
        let case = match self {
            Self::Sample => text!("a sample from the problem"; "문제의 예제"),
            Self::Named(name) => text!("{name}"; "{name}"),
            Self::FromLimits(_) => {
                text!("a test made from the problem's limits"; "문제의 제한에서 만든 테스트")
            }
            Self::Random | Self::Generated(..) => {
                text!("a test with random numbers"; "무작위 테스트")
            }
            _ => text!("one of the judge's own tests"; "채점기가 만든 테스트"),
        };
        if shrunk {
            text!("made smaller from {}", case.english; "{}에서 더 작게 줄인 반례", case.korean)
        } else {
            case
        }
    }

    /// The name of its files. Users store them, so its English must stay as it is.
    pub(crate) fn slug(&self) -> String {
        // Moves may be named with signs, which a file name has to spell.
        let signs = [("+", "plus "), (" -", " minus "), ("*", "times ")];
        let spaced = format!(" {}", self.to_string().to_lowercase());
        let spelled = signs.iter().fold(spaced, |text, (sign, word)| text.replace(sign, word));
        let words = spelled.split(|c: char| !c.is_ascii_alphanumeric());
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
    }
}

impl fmt::Display for Purpose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Sample => "sample",
            Self::Example => "example",
            Self::SearchOrder => "the order of the search matters",
            Self::FromLimits(shape) => return write!(f, "from the limits, {shape}"),
            Self::Generated(generator, seed) => return write!(f, "{generator} {seed}"),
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
