//! The mistakes that can be worked out from a program's answers.
//!
//! A `String` called `mv` is the name of a move, and a `&str` that of a field.

use super::condition::{Condition, Pattern};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    // The form of the output.
    NoOutput,
    /// It prints this, which may be nothing, wherever there is a route.
    SameOnSuccess(String),
    SameOutput(String),
    /// Other text shares the answer's line.
    Label {
        text: String,
        is_before: bool,
    },
    DebugLines {
        first: String,
        pattern: Option<Pattern>,
    },
    SeveralAnswers {
        lines: Vec<String>,
        pattern: Option<Pattern>,
    },
    /// The answer is `printed` in another spelling than the `plain` one.
    Spelling {
        printed: String,
        plain: String,
    },
    NoRouteWord {
        when: Condition,
        printed: Printed,
        word: &'static str,
    },
    LengthForRoute,
    RouteReversed,
    OneMoveOnly,
    NamesSwapped(String, String),
    RouteLacksEnd {
        is_first: bool,
    },

    // An answer's second line, which `is_count` or else a list of states.
    LinesBroken {
        is_count: bool,
    },
    LinesSwapped {
        is_count: bool,
    },
    LineMissing {
        is_first: bool,
        is_count: bool,
    },
    Miscounted(Miscount),
    CountOff {
        is_low: bool,
    },
    Mislisted {
        kind: Mislisting,
        pattern: Option<Pattern>,
    },

    // Several queries in a run.
    TooFewAnswers {
        asked: usize,
        answered: usize,
    },
    TooManyAnswers,
    FirstAnswerRepeated,
    AnswersJoined,
    StateKept {
        query: String,
        after: String,
    },

    // Reading the query.
    FieldsSwapped(&'static str, &'static str),
    FieldShifted {
        field: &'static str,
        by: i32,
    },
    CountNotRead(&'static str),
    LimitTooTight(&'static str),
    LimitTooLoose(&'static str),
    LimitIgnored(&'static str),

    // The program's own rules.
    MissingMove(Gap),
    /// The move leads to `gives`. `is_really` names a move that does.
    WrongMove {
        gap: Gap,
        gives: u32,
        is_really: Option<String>,
    },
    /// `illegal` names the move that may be meant, where that is illegal at `from`.
    ExtraMove {
        from: u32,
        to: u32,
        illegal: Option<String>,
    },
    MoveCost {
        mv: String,
        counted: u32,
        due: u32,
    },
    Excluded {
        span: Span,
        lowest: u32,
        highest: u32,
    },
    DeadEnd(u32),
    /// The search stays on one side of this field.
    BoundedBy {
        field: &'static str,
        is_ceiling: bool,
    },
    /// The search stays below a bound that follows from the goal alone.
    BoundIgnoresStart {
        start: &'static str,
        goal: &'static str,
    },
    /// The move is made only while it leads toward this field.
    OnlyToward {
        mv: String,
        field: &'static str,
    },
    /// Where this move is illegal, no move is made.
    IllegalMoveSkipsAll(String),
    IllegalMoveEndsSearch(String),
    CrashOnIllegalMove(String),
    CrashAtState {
        state: u32,
        highest: u32,
    },

    // The search.
    OffBy {
        by: i64,
        when: Option<Condition>,
    },
    CountedTwice,
    Negative(Condition),
    Capped(i64),
    Wraps {
        bits: u32,
    },
    GivesUpAfter(u32),
    GivesUpWhen(Condition),
    CaseMishandled(Condition),
    Order(Quirk),
    NeverTwice(String),
    NotQueued(String),
    /// A state keeps its first distance, though this free move can bring a smaller one.
    FirstSight(String),
    /// Any state past this field counts as the goal.
    LooseGoal {
        field: &'static str,
        is_above: bool,
    },
    LongRoutes {
        right_up_to: u32,
    },
    NotShortest {
        states: Vec<u32>,
        got: usize,
        fewest: u32,
        has_free_moves: bool,
    },

    // Time and memory.
    NeverEnds {
        query: String,
        hoards: bool,
    },
    Revisits {
        query: String,
        states: usize,
    },
    Unbounded {
        query: String,
        states: usize,
        lowest: u32,
        highest: u32,
    },
    SlowSteps {
        query: String,
        states: usize,
    },
    SlowOnLongRoutes {
        query: String,
        moves: u32,
    },

    /// From the puzzle's own list.
    Known {
        id: &'static str,
        description: &'static str,
        korean: &'static str,
    },
}

/// Where a program does not make a move as the rules have it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Gap {
    pub(crate) mv: String,
    /// An example.
    pub(crate) from: u32,
    pub(crate) to: u32,
    /// All the states at which it fails, if they are that simple.
    pub(crate) span: Option<Span>,
}

/// A run of states. An end that is `None` is the end of the range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Span {
    pub(crate) first: Option<u32>,
    pub(crate) last: Option<u32>,
}

impl Span {
    pub(crate) const ALL: Self = Self { first: None, last: None };

    pub(crate) fn only(state: u32) -> Self {
        Self { first: Some(state), last: Some(state) }
    }

    pub(crate) fn contains(self, state: u32) -> bool {
        (self.first.unwrap_or(0)..=self.last.unwrap_or(u32::MAX)).contains(&state)
    }
}

/// What a program does in place of an answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Printed {
    Text(String),
    Nothing,
    Crash,
    Hang,
}

/// A way in which a search departs from breadth-first search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Quirk {
    /// The newest state is taken first.
    Stack,
    /// The answer is the number of states taken from the queue.
    CountsTaken,
    /// The answer is the number of states put into it.
    CountsFound,
    /// Only the first move that finds a new state is made.
    FirstMoveOnly,
    /// The moves after an illegal one are skipped.
    StopsAtIllegal,
    /// The moves after one that leads to a state already seen are skipped.
    StopsAtSeen,
    /// The start is not marked as seen.
    StartUnmarked,
    /// A state's distance is written again while it waits in the queue.
    Overwrites,
}

/// A wrong way to count shortest routes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Miscount {
    AlwaysOne,
    /// Each state before the goal is taken once, so only last moves are counted.
    LastMoveOnly,
    /// Two moves between the same states count as one.
    MovesMerged,
    /// A further way into a state adds 1, not the ways to where it came from.
    AddsOne,
    NoneForNoMoves,
    OffBy(i64),
}

impl Miscount {
    pub(crate) const ALL: [Self; 7] = [
        Self::AlwaysOne,
        Self::NoneForNoMoves,
        Self::OffBy(1),
        Self::OffBy(-1),
        Self::LastMoveOnly,
        Self::MovesMerged,
        Self::AddsOne,
    ];
}

/// A wrong way to list the states of a route.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mislisting {
    Punctuated,
    Backward,
    LacksStart,
    LacksGoal,
    OneTooMany,
    BrokenLinks,
}

impl Cause {
    /// Whether a stray read or write of memory could have given the same answers.
    pub(crate) fn may_be_an_echo(&self) -> bool {
        match self {
            Self::MissingMove(gap) | Self::WrongMove { gap, .. } => gap.span != Some(Span::ALL),
            Self::NoOutput
            | Self::SameOutput(_)
            | Self::ExtraMove { .. }
            | Self::MoveCost { .. }
            | Self::Excluded { .. }
            | Self::DeadEnd(_)
            | Self::OffBy { when: Some(_), .. }
            | Self::Capped(_)
            | Self::GivesUpAfter(_)
            | Self::CaseMishandled(_)
            | Self::NotShortest { .. }
            | Self::LongRoutes { .. } => true,
            _ => false,
        }
    }

    pub(super) fn id(&self) -> &'static str {
        match self {
            Self::NoOutput => "no-output",
            Self::SameOnSuccess(text) if text.is_empty() => "no-output",
            Self::SameOutput(_) | Self::SameOnSuccess(_) => "same-output",
            Self::Label { .. } => "extra-text",
            Self::DebugLines { .. } => "extra-lines",
            Self::SeveralAnswers { .. } | Self::TooManyAnswers => "several-answers",
            Self::Spelling { .. } | Self::Mislisted { kind: Mislisting::Punctuated, .. } => {
                "answer-spelling"
            }
            Self::NoRouteWord { .. } => "no-route-answer",
            Self::LengthForRoute => "length-for-route",
            Self::RouteReversed | Self::Mislisted { kind: Mislisting::Backward, .. } => {
                "route-reversed"
            }
            Self::NamesSwapped(..) => "moves-swapped",
            Self::RouteLacksEnd { .. }
            | Self::OneMoveOnly
            | Self::Mislisted { kind: Mislisting::LacksStart | Mislisting::LacksGoal, .. } => {
                "route-cut-short"
            }
            Self::TooFewAnswers { .. } | Self::FirstAnswerRepeated => "queries-skipped",
            Self::LinesBroken { .. } | Self::LinesSwapped { .. } | Self::LineMissing { .. } => {
                "answer-lines"
            }
            Self::FirstSight(_)
            | Self::Miscounted(Miscount::AlwaysOne | Miscount::LastMoveOnly) => {
                "done-on-first-sight"
            }
            Self::Miscounted(_) | Self::CountOff { .. } => "route-count",
            Self::Mislisted { .. } => "route-links",
            Self::AnswersJoined => "answers-joined",
            Self::StateKept { .. } => "state-kept",
            Self::FieldsSwapped(..) => "fields-swapped",
            Self::FieldShifted { .. } => "field-off-by-one",
            Self::CountNotRead(_) => "count-not-read",
            Self::LimitTooTight(_) => "limit-too-tight",
            Self::LimitTooLoose(_) => "limit-too-loose",
            Self::LimitIgnored(_) => "limit-ignored",
            Self::MissingMove(_) => "missing-move",
            Self::WrongMove { .. } => "wrong-move",
            Self::ExtraMove { .. } => "extra-move",
            Self::MoveCost { .. } => "move-cost",
            Self::Excluded { .. } | Self::DeadEnd(_) | Self::BoundIgnoresStart { .. } => {
                "state-excluded"
            }
            Self::BoundedBy { .. } | Self::OnlyToward { .. } => "never-overshoots",
            Self::IllegalMoveSkipsAll(_) | Self::IllegalMoveEndsSearch(_) => {
                "stops-at-illegal-move"
            }
            Self::CrashOnIllegalMove(_) => "range-checked-late",
            Self::CrashAtState { .. } => "array-too-short",
            Self::OffBy { .. } => "off-by-constant",
            Self::CountedTwice | Self::Order(Quirk::CountsTaken | Quirk::CountsFound) => {
                "miscounts"
            }
            Self::Capped(_) => "answer-capped",
            Self::Wraps { .. } => "counter-overflow",
            Self::GivesUpAfter(_) | Self::GivesUpWhen(_) => "gives-up",
            Self::CaseMishandled(Condition::Equal(..)) => "start-is-goal",
            Self::CaseMishandled(_) | Self::Negative(_) => "special-case",
            Self::Order(Quirk::Stack) => "depth-first",
            Self::Order(Quirk::FirstMoveOnly | Quirk::StopsAtIllegal | Quirk::StopsAtSeen)
            | Self::NeverTwice(_) => "skips-moves",
            Self::Order(Quirk::StartUnmarked) => "start-unmarked",
            Self::Order(Quirk::Overwrites) => "distance-overwritten",
            Self::LongRoutes { .. } | Self::SlowOnLongRoutes { .. } => "long-routes",
            Self::NotQueued(_) => "not-queued",
            Self::LooseGoal { .. } => "goal-test",
            Self::NotShortest { .. } => "not-shortest",
            Self::NeverEnds { .. } => "never-ends",
            Self::Revisits { .. } => "visited-not-working",
            Self::Unbounded { .. } => "search-unbounded",
            Self::SlowSteps { .. } => "slow-steps",
            Self::Known { id, .. } => id,
        }
    }
}
