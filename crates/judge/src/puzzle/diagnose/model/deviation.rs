//! One way in which a program can differ from a right one.

use puzzle_core::erased::MoveIndex;
use puzzle_core::{Odds, Symptom, Trip};

use crate::problem::{Cause, CauseKind};
use crate::puzzle::query::Query;
use crate::puzzle::style::Style;
use crate::report::Finding;
use crate::text::{Text, text};

pub(super) struct Deviation {
    /// `None` for a harmless habit, which only changes how other deviations show.
    pub(super) cause: Option<Cause>,
    pub(super) effect: Effect,
    /// The starts and goals of which its sentence says that they go wrong.
    pub(super) mentions: Vec<(u32, u32)>,
}

impl Deviation {
    pub(super) fn new(cause: Cause, effect: Effect) -> Self {
        Self { cause: Some(cause), ..Self::harmless(effect) }
    }

    pub(super) fn harmless(effect: Effect) -> Self {
        Self { cause: None, effect, mentions: Vec::new() }
    }

    /// One that drops the steps for which `is_dropped`, given where they lead.
    pub(super) fn dropping(cause: Cause, is_dropped: impl Fn(Step, u32) -> bool + 'static) -> Self {
        Self::new(
            cause,
            Effect::Rule(Box::new(move |step| step.to.filter(|&to| !is_dropped(step, to)))),
        )
    }

    pub(super) fn mentioning(self, ends: impl Into<Vec<(u32, u32)>>) -> Self {
        Self { mentions: ends.into(), ..self }
    }
}

pub(super) fn advised(kind: CauseKind, id: &'static str, claim: Text, advice: Text) -> Cause {
    Cause::new(kind, Finding::new(id, claim).advising(advice))
}

/// A run of states. An end that is `None` is the end of the range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::puzzle::diagnose) struct Span {
    pub(in crate::puzzle::diagnose) first: Option<u32>,
    pub(in crate::puzzle::diagnose) last: Option<u32>,
}

impl Span {
    pub(super) const ALL: Self = Self { first: None, last: None };

    pub(in crate::puzzle::diagnose) fn only(state: u32) -> Self {
        Self { first: Some(state), last: Some(state) }
    }

    pub(in crate::puzzle::diagnose) fn contains(self, state: u32) -> bool {
        (self.first.unwrap_or(0)..=self.last.unwrap_or(u32::MAX)).contains(&state)
    }

    /// ` from 5000 on`, or nothing for all states.
    pub(super) fn words(self) -> Text {
        match (self.first, self.last) {
            (None, None) => Text::default(),
            (Some(first), None) => text!(" from {first} on"; "{first} 이상에서 "),
            (None, Some(last)) => text!(" on numbers up to {last}"; "{last} 이하에서 "),
            (Some(first), Some(last)) if first == last => text!(" at {first}"; "{first}에서 "),
            (Some(first), Some(last)) => {
                text!(" on the numbers {first} to {last}"; "{first} 이상 {last} 이하에서 ")
            }
        }
    }
}

/// A move that a search is about to make.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) trip: Trip,
    pub(super) from: u32,
    pub(super) mv: MoveIndex,
    /// Where it leads so far, if anywhere.
    pub(super) to: Option<u32>,
}

/// How a search with a plain queue departs from breadth-first search.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Habit {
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
    StartUnmarked,
    /// The same, and the search runs on after the goal.
    StartUnmarkedToTheEnd,
    NeverTwice(MoveIndex),
    /// What this move finds gets its distance, but is not searched from.
    NotQueued(MoveIndex),
    /// This move counts so much, and each state keeps the count of its first visit.
    Costs(MoveIndex, u32),
}

type Reordering = dyn Fn(&Query) -> Vec<u32>;
/// Given a state, and where each move rightly leads from it.
type StateTest = dyn Fn(Trip, u32, &dyn Fn(MoveIndex) -> Option<u32>) -> bool;

pub(super) enum Effect {
    /// It takes these numbers for the query's.
    Reorders(Box<Reordering>),
    /// It changes the query like this, and then answers rightly.
    Misreads(fn(&mut Trip)),
    /// A move leads here.
    Rule(Box<dyn Fn(Step) -> Option<u32>>),
    /// It has one more move.
    Extra(fn(u32) -> Option<u32>),
    /// This move counts so much, and the search finds the least total.
    Costs(MoveIndex, u32),
    /// It searches with this habit, trying the moves in this order.
    Searches(Habit, Vec<MoveIndex>),
    /// It is built in this style.
    Styled(Style),
    /// It fails once its search comes to a state for which this holds.
    StopsAt(Symptom, Box<StateTest>),
    /// It prints this for the length that it found, or takes the goal as not found.
    Counts(Box<dyn Fn(Trip, i64) -> Option<i64>>),
    /// It fails with these odds, given the right length.
    Fails(Symptom, Box<dyn Fn(Trip, Option<u32>) -> Odds>),
    /// It answers such trips rightly, without its search.
    Shortcut(fn(Trip) -> bool),
    /// It takes a state for the goal if this holds of the two.
    Goal(fn(u32, u32) -> bool),
    /// It notices the goal before it tests whether a state is allowed.
    SeesGoalFirst,
}

impl Effect {
    /// Whether one program can have both.
    pub(super) fn goes_with(&self, other: &Self) -> bool {
        let is_search = |effect: &Self| {
            matches!(effect, Self::Searches(..) | Self::Styled(_) | Self::Costs(..))
        };
        let stack =
            matches!(self, Self::Rule(_) | Self::Misreads(_) | Self::Fails(..) | Self::Shortcut(_));
        let are_alike = std::mem::discriminant(self) == std::mem::discriminant(other);
        !(is_search(self) && is_search(other)) && (stack || !are_alike)
    }
}
