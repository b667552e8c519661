//! One way in which a program can differ from a right one.

use puzzle_core::erased::MoveIndex;
use puzzle_core::{Odds, Symptom, Trip};

use crate::problem::{Cause, CauseKind};
use crate::puzzle::style::Style;
use crate::report::Finding;
use crate::text::Text;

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

/// Some states.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Span {
    Only(u32),
    From(u32),
}

impl Span {
    pub(super) fn contains(self, state: u32) -> bool {
        match self {
            Self::Only(only) => state == only,
            Self::From(first) => state >= first,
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

/// Given a state, and where each move rightly leads from it.
type StateTest = dyn Fn(Trip, u32, &dyn Fn(MoveIndex) -> Option<u32>) -> bool;

pub(super) enum Effect {
    /// It changes the query like this, and then answers rightly.
    Misreads(fn(&mut Trip)),
    /// A move leads here.
    Rule(Box<dyn Fn(Step) -> Option<u32>>),
    /// This move counts so much.
    Costs(MoveIndex, u32),
    /// It is built in this style.
    Styled(Style),
    /// It fails once its search comes to a state for which this holds.
    StopsAt(Symptom, Box<StateTest>),
    /// It prints this for the length that it found.
    Counts(Box<dyn Fn(Trip, i64) -> i64>),
    /// It fails with these odds, given the right length.
    Fails(Symptom, Box<dyn Fn(Trip, Option<u32>) -> Odds>),
    /// It answers such trips rightly, without its search.
    Shortcut(fn(Trip) -> bool),
    /// It notices the goal before it tests whether a state is allowed.
    SeesGoalFirst,
}

impl Effect {
    /// Whether one program can have both.
    pub(super) fn goes_with(&self, other: &Self) -> bool {
        let stack =
            matches!(self, Self::Rule(_) | Self::Misreads(_) | Self::Fails(..) | Self::Shortcut(_));
        let are_alike = std::mem::discriminant(self) == std::mem::discriminant(other);
        // A search that gives up leaves too few answers to tell how it counts.
        let hides = |one: &Self, another: &Self| {
            matches!((one, another), (Self::Fails(Symptom::NoRoute, _), Self::Counts(_)))
        };
        (stack || !are_alike) && !hides(self, other) && !hides(other, self)
    }
}
