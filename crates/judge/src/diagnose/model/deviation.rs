//! One way in which a program can differ from a right one.

use puzzle_core::{Odds, Symptom, Trip};

use crate::finding::{Cause, Quirk};
use crate::query::Query;
use crate::rules::MoveIndex;

pub(crate) struct Deviation {
    /// `None` for a harmless habit, which only changes how other deviations show.
    pub(super) cause: Option<Cause>,
    pub(super) effect: Effect,
}

impl Deviation {
    pub(super) fn new(cause: Cause, effect: Effect) -> Self {
        Self { cause: Some(cause), effect }
    }

    pub(super) fn harmless(effect: Effect) -> Self {
        Self { cause: None, effect }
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

/// How a search takes its states, where that is not plain breadth-first search.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Habit {
    Quirk(Quirk),
    /// The start is not marked, and the search runs on after the goal.
    StartUnmarkedToTheEnd,
    /// A stack whose states are marked when taken, as in a recursive search.
    StackMarkedLate,
    NeverTwice(MoveIndex),
    /// Free moves go to the front of the queue, but a state keeps the count of its first visit.
    FreeFirst,
    /// What this move finds gets its distance, but is not searched from.
    NotQueued(MoveIndex),
    /// This move counts so much, and each state keeps the count of its first visit.
    Costs(MoveIndex, u32),
}

type Misreading = dyn Fn(&Query, Trip) -> Trip;
/// Given a state, and where each move rightly leads from it.
type StateTest = dyn Fn(Trip, u32, &dyn Fn(MoveIndex) -> Option<u32>) -> bool;

pub(super) enum Effect {
    /// It answers another trip than the query's.
    Misreads(Box<Misreading>),
    /// A move leads here.
    Rule(Box<dyn Fn(Step) -> Option<u32>>),
    /// It has one more move.
    Extra(fn(u32) -> Option<u32>),
    /// This move counts so much, and the search finds the least total.
    Costs(MoveIndex, u32),
    /// It searches with this habit, trying the moves in this order.
    Searches(Habit, Vec<MoveIndex>),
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
    /// It concerns runs of several queries, so it only lends its words to this cause.
    Words(fn(&Cause) -> bool),
}

impl Effect {
    /// Whether one program can have both.
    pub(super) fn goes_with(&self, other: &Self) -> bool {
        let is_search = |effect: &Self| matches!(effect, Self::Searches(..) | Self::Costs(..));
        let stack =
            matches!(self, Self::Rule(_) | Self::Misreads(_) | Self::Fails(..) | Self::Shortcut(_));
        let are_alike = std::mem::discriminant(self) == std::mem::discriminant(other);
        !(is_search(self) && is_search(other)) && (stack || !are_alike)
    }
}

impl Effect {
    /// The query is changed like this, and then answered rightly.
    pub(super) fn misreading(change: fn(&mut Trip)) -> Self {
        Self::Misreads(Box::new(move |_, mut trip| {
            change(&mut trip);
            trip
        }))
    }
}
