//! What the pipeline has learnt so far: its cases, and which parts do not work.

use std::collections::{HashMap, HashSet};
use std::io;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use super::parts::{Answer, Attempt, Flaw, Menu, Parts, Request, Step};
use crate::problem::{Doubt, Input};
use crate::program::{Cache, map_in_parallel};
use crate::report::{Event, Finding, Obstacle, Stage};
use crate::text::{Text, text};

/// A program gets at least so many times what the right solution has taken here. It gets more on
/// an input that we have made, which may be harder than any that the problem had.
const TIME_MARGIN: f64 = 2.0;
const WIDE_MARGIN: f64 = 4.0;
const MOST_FLAWS: usize = 6;

#[derive(Clone, Copy)]
pub(crate) struct Workshop<'a> {
    pub(crate) cache: &'a Cache,
    pub(crate) jobs: usize,
    pub(crate) listener: &'a (dyn Fn(Event) + Sync),
}

pub(crate) struct Pipeline<'a> {
    pub(super) parts: &'a dyn Parts,
    pub(super) menu: &'a Menu,
    pub(super) seed: u64,
    pub(super) workshop: Workshop<'a>,
    /// Has a step prepared on another thread.
    prepare: &'a (dyn Fn(Step) + Sync),
    ledger: Mutex<Ledger>,
    /// For each solution, whether it has been held against the stored answers.
    pub(super) vetted: Vec<Mutex<bool>>,
}

#[derive(Clone)]
pub(super) struct Case {
    /// `None` for one that was cut from another, or is the user's.
    pub(super) request: Option<Request>,
    pub(super) input: Input,
    pub(super) answer: Answer,
    /// The solution that has given the answer, unless that is stored.
    pub(super) solution: Option<usize>,
    /// Whether it comes from the limits, and so may be more than the problem ever asked.
    pub(super) is_derived: bool,
    pub(super) is_full: bool,
    pub(super) is_too_much_for_python: bool,
    pub(super) size: Option<(String, u64)>,
}

impl Case {
    /// How many times the time limit is fair for it on this machine.
    pub(super) fn time_factor(&self) -> u32 {
        let margin = if self.is_derived { WIDE_MARGIN } else { TIME_MARGIN };
        (1..u32::MAX).find(|&it| f64::from(it) >= self.answer.load * margin).unwrap_or(1)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Solution(usize),
    Generator(usize),
    Validator,
}

/// What each of the other solutions has made of an input.
pub(super) type Opinions = Arc<Vec<(usize, Result<Answer, Flaw>)>>;

#[derive(Default)]
pub(super) struct Ledger {
    pub(super) cases: HashMap<Input, Case>,
    pub(super) waves: Vec<Vec<Case>>,
    /// What the validator has said of each input that it has seen.
    pub(super) validity: HashMap<Input, Result<(), Flaw>>,
    pub(super) opinions: HashMap<Input, Opinions>,
    pub(super) doubts: HashMap<Input, Option<Doubt>>,
    /// In the order in which they were met.
    pub(super) flaws: Vec<(Option<Part>, Flaw)>,
    /// For each generator, how often it has failed and whether it has ever worked.
    pub(super) records: HashMap<usize, (usize, bool)>,
    /// What the generated cases have cost.
    pub(super) spent: (Duration, usize),
    pub(super) prepared: HashSet<Step>,
    /// The cuts that were last proposed, and whether they come from a derived case.
    pub(super) last_cuts: Option<(Vec<Input>, bool)>,
}

impl<'a> Pipeline<'a> {
    pub(crate) fn new(
        parts: &'a dyn Parts,
        seed: u64,
        workshop: Workshop<'a>,
        prepare: &'a (dyn Fn(Step) + Sync),
    ) -> Self {
        let menu = parts.menu();
        let vetted = menu.solutions.iter().map(|_| false.into()).collect();
        Self { parts, menu, seed, workshop, prepare, ledger: Mutex::default(), vetted }
    }

    pub(super) fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().expect("no panic holds the lock")
    }

    pub(super) fn case(&self, input: &str) -> Option<Case> {
        self.ledger().cases.get(input).cloned()
    }

    pub(super) fn ahead(&self, step: Step) {
        if self.ledger().prepared.insert(step) {
            (self.prepare)(step);
        }
    }

    /// Of the flaws of one part, only the first is worth telling, and one that sets it aside.
    pub(super) fn note(&self, part: Option<Part>, flaw: Flaw) {
        let flaws = &mut self.ledger().flaws;
        let is_same =
            |(other, old): &&mut (_, Flaw)| *other == part && (part.is_some() || *old == flaw);
        match flaws.iter_mut().find(is_same) {
            Some((_, old)) if is_lasting(&flaw) && !is_lasting(old) => *old = flaw,
            Some(_) => {}
            None => flaws.push((part, flaw)),
        }
    }

    /// Why `part` is set aside, if it is.
    pub(super) fn lasting_flaw(&self, part: Part) -> Option<Flaw> {
        let is_it = |(other, flaw): &&(_, Flaw)| *other == Some(part) && is_lasting(flaw);
        self.ledger().flaws.iter().find(is_it).map(|(_, flaw)| flaw.clone())
    }

    /// Asks `part`, unless it is set aside. If it turns out to work on no input, it is.
    pub(super) fn ask<T>(&self, part: Part, question: impl FnOnce() -> Attempt<T>) -> Attempt<T> {
        let reply = self.lasting_flaw(part).map_or_else(question, |flaw| Ok(Err(flaw)))?;
        if let Some(flaw) = reply.as_ref().err().filter(|it| is_lasting(it)) {
            self.note(Some(part), flaw.clone());
        }
        Ok(reply)
    }

    /// What `task` makes of each item, in order, or else the first error.
    pub(super) fn each<T: Sync, R: Send>(
        &self,
        items: &[T],
        task: impl Fn(&T) -> io::Result<R> + Sync,
    ) -> io::Result<Vec<R>> {
        map_in_parallel(self.workshop.jobs, items, |done, item| {
            (self.workshop.listener)(Event::Progress {
                stage: Stage::Preparing,
                done,
                planned: items.len(),
            });
            task(item)
        })
    }

    fn reasons(&self) -> Vec<Text> {
        self.ledger().flaws.iter().take(MOST_FLAWS).map(|(_, flaw)| flaw.why().clone()).collect()
    }

    /// The error for a problem whose flaws leave too little to judge on.
    pub(super) fn too_flawed(&self) -> io::Error {
        unusable(&self.reasons())
    }

    pub(super) fn all_notes(&self) -> Vec<Finding> {
        let note = |why: Text| {
            Finding::note(text!(
                "a part of the problem's folder was not used. {}", why.english;
                "문제 폴더의 일부는 쓰지 않았습니다. {}", why.korean
            ))
        };
        self.menu.notes.iter().cloned().chain(self.reasons().into_iter().map(note)).collect()
    }
}

pub(super) fn is_lasting(flaw: &Flaw) -> bool {
    matches!(flaw, Flaw::Missing(_) | Flaw::Broken(_))
}

pub(super) fn about(name: &str, why: &Text) -> Text {
    text!("{name}: {}", why.english; "{name}: {}", why.korean)
}

pub(crate) fn unusable(reasons: &[Text]) -> io::Error {
    let all = Text::join(reasons, "; ");
    let reason = text!("the problem's folder cannot be used. {}", all.english; "문제 폴더를 쓸 수 없습니다. {}", all.korean);
    Obstacle::error(io::ErrorKind::InvalidData, reason)
}
