//! Looks for a plan under which the validator accepts what is chosen.
//!
//! It starts from what the shape wants. While the validator refuses, the policy of a place that
//! was read lately is changed. The budget is in reads, so that the result does not depend on the
//! machine.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

use course::Dice;

use super::model::{LONG_STRING, Model};
use super::plan::{Ending, Fill, Order, Plan, Policy, Rule, Spots, Trace};
use super::repairs::{Repairs, change, likely};
use super::shapes::Shape;

/// Starting a process takes as long as so many reads.
pub(super) const COST_OF_STARTING: i64 = 20_000;
const MOST_RERUNS: usize = 2;
const MOST_BYTES: usize = 16 << 20;
/// A number at the top of its range must leave the input small.
const FEW_BYTES: usize = 2 << 10;
/// A string with no stated bound is not made longer than the examples show, or than this.
const MODEST_LENGTH: usize = 10;

/// Runs the validator backwards, once.
pub(super) type Run<'a> = &'a (dyn Fn(&Plan) -> io::Result<Trace> + Sync);

/// How far a search has come.
#[derive(Clone, Default)]
pub(super) struct State {
    pub(super) model: Model,
    pub(super) repairs: Repairs,
    /// The last valid input, and the model as that left it.
    pub(super) found: Option<(Arc<str>, Model)>,
}

pub(super) struct Search<'a> {
    pub(super) run: Run<'a>,
    /// What is left for all searches, and for this one.
    pub(super) budget: &'a AtomicI64,
    pub(super) allowance: i64,
    pub(super) shape: Shape,
    pub(super) seed: u64,
    /// Every size is held to this, unless it is 0, and to this part of its bound.
    pub(super) cap: u32,
    pub(super) scale: f64,
    pub(super) state: State,
}

impl Search<'_> {
    /// Tries `first`, and then changes the state's own repairs until they do. Says if any did.
    pub(super) fn solve(&mut self, first: &Repairs) -> io::Result<bool> {
        if *first != self.state.repairs && self.attempt(first)?.ending == Ending::Valid {
            self.state.repairs = first.clone();
            return Ok(true);
        }
        let is_solved = self.climb()?;
        if is_solved && !matches!(self.shape, Shape::Least(_) | Shape::Top(_)) {
            self.restore()?;
        }
        Ok(is_solved)
    }

    /// Whether the strings of a list may be long. If they have a bound, only a check knows it.
    pub(super) fn takes_long_strings(&self) -> io::Result<bool> {
        let (mut plan, mut has_any) = (self.plan(&self.state.repairs), false);
        for (order, place) in plan.orders.iter_mut().zip(&self.state.model.places) {
            if place.is_open() && order.policy.like.is_none() {
                // The usual policy would repeat the examples' words.
                order.policy = Policy::of(Fill::High, Rule::Free);
                (order.lengths, has_any) = ([LONG_STRING; 2], true);
            }
        }
        Ok(has_any && (self.run)(&plan)?.ending == Ending::Valid)
    }

    fn wanted(&self, at: usize) -> Policy {
        self.shape.wants(&self.state.model, at, self.seed)
    }

    fn is_spent(&self) -> bool {
        self.allowance <= 0 || self.budget.load(Relaxed) <= 0
    }

    /// It is run again if the first run shows that the plan rested on a wrong guess.
    pub(super) fn attempt(&mut self, repairs: &Repairs) -> io::Result<Trace> {
        for reruns in 0.. {
            let plan = self.plan(repairs);
            let depends = |it: &Order| {
                it.policy.spots != Spots::Nowhere
                    || matches!(it.policy.fill, Fill::Rising | Fill::Falling)
            };
            let (depend, mut trace) =
                (plan.orders.iter().map(depends).collect::<Vec<_>>(), (self.run)(&plan)?);
            self.allowance -= trace.cost + COST_OF_STARTING;
            self.budget.fetch_sub(trace.cost + COST_OF_STARTING, Relaxed);
            if !self.state.model.learn(&trace, &depend)
                || reruns == MOST_RERUNS
                || trace.ending == Ending::TooLarge
            {
                if trace.ending == Ending::Valid {
                    self.state.found =
                        Some((std::mem::take(&mut trace.text).into(), self.state.model.clone()));
                }
                return Ok(trace);
            }
        }
        unreachable!("the reruns are counted")
    }

    fn plan(&self, repairs: &Repairs) -> Plan<'_> {
        let model = &self.state.model;
        let at_its_top =
            self.shape.subject(model).flatten().filter(|_| matches!(self.shape, Shape::Top(_)));
        let order = |at: usize| {
            let place = &model.places[at];
            let (cap, scale) = match () {
                // Problems seldom say how many tests a file may hold, so validators make that up.
                () if model.has_tests && model.closing.is_empty() && model.counts_tests(at) => {
                    (1, 1.0)
                }
                () if place.is_repeated || place.is_no_size || at_its_top == Some(at) => (0, 1.0),
                () => (self.cap, self.scale),
            };
            let letters = model.places.get(at + 1).filter(|_| place.is_a_length());
            let lengths = || letters.iter().flat_map(|it| it.words.iter().map(String::len));
            Order {
                key: place.last.key,
                policy: repairs.get(&at).copied().unwrap_or_else(|| self.wanted(at)),
                expected: place.expected,
                cap,
                scale,
                bars: place.bars(),
                lengths: [
                    lengths().min().unwrap_or(1).min(1),
                    lengths().max().unwrap_or(MODEST_LENGTH),
                ],
                words: &place.words,
            }
        };
        Plan {
            seed: self.seed,
            most_bytes: if at_its_top.is_some() { FEW_BYTES } else { MOST_BYTES },
            example: None,
            closing: &model.closing,
            orders: (0..model.places.len()).map(order).collect(),
        }
    }

    fn climb(&mut self) -> io::Result<bool> {
        let (despair, dice) = (self.allowance / 3, &mut Dice::new(self.seed));
        let mut best = self.attempt(&self.state.repairs.clone())?;
        let mut likely =
            likely(&self.state.model, &self.state.repairs, |at| self.wanted(at)).into_iter();
        let mut model = self.state.model.clone();
        while best.ending != Ending::Valid {
            let mut other = self.state.repairs.clone();
            if self.is_spent() || best.ending == Ending::TooLarge && self.cap != 0 {
                return Ok(false);
            } else if best.ending == Ending::TooLarge {
                self.scale *= 0.55;
            } else if let Some(next) = likely.next() {
                other = next;
            } else {
                while {
                    change(&model, &mut other, |at| self.wanted(at), dice);
                    dice.one_in(3)
                } {}
            }
            let found = self.state.found.clone();
            let trace = self.attempt(&other)?;
            // Nearly any validator is content with tiny sizes, so those are the last resort.
            if self.allowance > despair && self.has_a_low_size() {
                self.state.found = found;
                continue;
            }
            // Now and then it takes a step back, to get out of a dead end.
            if best.ending == Ending::TooLarge
                || trace.ending == Ending::Valid
                || trace.progress >= best.progress
                || dice.one_in(12)
            {
                (self.state.repairs, best, model) = (other, trace, self.state.model.clone());
            }
        }
        Ok(true)
    }

    fn has_a_low_size(&self) -> bool {
        self.state.model.places.iter().enumerate().any(|(at, it)| {
            let is_a_size = it.last.count > 0 && !it.is_repeated && !it.is_no_size;
            is_a_size && self.wanted(at).fill == Fill::High && it.last.value < it.last.most / 2
        })
    }

    /// Takes back the repairs that a valid plan can do without, and raises its sizes as far as they go.
    fn restore(&mut self) -> io::Result<()> {
        for (at, policy) in self.state.repairs.clone() {
            let (wanted, is_repeated) = (self.wanted(at), self.state.model.places[at].is_repeated);
            let mut bolder = vec![wanted, Policy { fill: wanted.fill, ..policy }];
            for unused in
                [0.0, 0.2, 0.45].into_iter().filter(|it| *it < policy.unused && !is_repeated)
            {
                bolder.extend([0, 1].map(|off_top| Policy {
                    unused,
                    off_top,
                    ..Policy::of(wanted.fill, policy.rule)
                }));
            }
            bolder.dedup();
            // What a list could do without was found out at small sizes, where that is cheap.
            bolder.retain(|it| *it != policy && (!is_repeated || (1..=60).contains(&self.cap)));
            for other in bolder {
                let mut repairs = self.state.repairs.clone();
                repairs.insert(at, other);
                repairs.retain(|&at, it| *it != self.wanted(at));
                if !self.is_spent() && self.attempt(&repairs)?.ending == Ending::Valid {
                    self.state.repairs = repairs;
                    if is_repeated || other.unused < policy.unused || other.unused == 0.0 {
                        break;
                    }
                }
            }
        }
        Ok(())
    }
}
