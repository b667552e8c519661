//! Judging by cases: makes a [`Problem`] of any [`Parts`], and asks them only for what the next
//! step needs.
//!
//! | Step | Needs | Where |
//! |---|---|---|
//! | stored cases that have answers | nothing | [`waves`] |
//! | generated cases, a few and then more | a generator and one solution | [`making`] |
//! | shapes, from small to large | those, and what makes shapes | the same |
//! | only after a failure: is the case fair? | the validator and the other solutions | [`jury`] |
//! | only then: a smaller one, and its cause | the validator | [`smaller`], [`mistakes`] |
//!
//! A learner is never blamed for the problem. A part that does not work is set aside with a
//! note, and where nothing can take its place the program is not judged.

mod compare;
mod cuts;
mod jury;
mod ledger;
mod making;
mod mistakes;
mod near;
mod parts;
mod smaller;
#[cfg(test)]
mod tests;
mod waves;

use std::io;
use std::time::Duration;

use course::Drawing;

pub(crate) use compare::{compare, first_difference};
pub(crate) use ledger::{Pipeline, Workshop, unusable};
pub(crate) use parts::{
    Answer, Attempt, Draft, Flaw, Menu, Parts, Request, Shape, Size, Step, Stored,
};

use crate::fix::Fixable;
use crate::problem::{Batch, Check, Doubt, Input, Outcome, Problem, Room, Rung, Tester, Trial};
use crate::program::Language;
use crate::report::{Finding, Outline};
use crate::text::plain_text;

/// The room for output, beyond twice a right one.
const SPARE_OUTPUT: usize = 1 << 20;
/// The runs under the sanitizers: so many of the first cases, and so many of the largest.
const SMALL_EDGES: usize = 8;
const LARGE_EDGES: usize = 2;
const LONGEST_QUOTED_INPUT: usize = 60;

impl Problem for Pipeline<'_> {
    fn limits(&self) -> (Duration, u32) {
        self.menu.limits
    }

    fn is_quick_in_python(&self) -> bool {
        self.menu.is_quick_in_python
    }

    fn admits(&self, input: &Input) -> io::Result<bool> {
        self.admit(input)
    }

    fn own_input(&self, text: &str) -> io::Result<Input> {
        self.admit_own(plain_text(text.into()))
    }

    fn room(&self, input: &Input) -> Room {
        let case = self.case(input);
        let (time_factor, bytes) =
            case.map_or((1, SPARE_OUTPUT), |it| (it.time_factor(), it.answer.output.len()));
        Room { time_factor, output: 2 * bytes + SPARE_OUTPUT, is_divisible: false }
    }

    fn wave(&self, index: usize, language: Option<Language>) -> io::Result<Option<Vec<Trial>>> {
        self.trials(index, language == Some(Language::Python))
    }

    fn first_waves(&self) -> (usize, usize) {
        (waves::FIRST_GENERATED, waves::SMALL_SHAPES)
    }

    fn doubt(&self, input: &Input) -> io::Result<Option<Doubt>> {
        self.unfairness(input)
    }

    fn rung(&self, input: &Input, halvings: u32) -> io::Result<Option<Rung>> {
        self.halved(input, halvings)
    }

    fn check(&self, input: &Input, output: &str) -> io::Result<Check> {
        self.weigh(input, &plain_text(output.into()))
    }

    fn right_output(&self, input: &Input) -> Option<String> {
        Some(self.case(input)?.answer.output.to_string())
    }

    fn check_against(&self, input: &Input, answer: &str, output: &str) -> io::Result<Check> {
        self.parts.check(input, &plain_text(answer.into()), &plain_text(output.into()))
    }

    fn outline(&self) -> io::Result<Outline> {
        self.ahead(Step::Shaping);
        Ok(Outline { example: self.example()?, ranges: self.parts.ranges()? })
    }

    fn drawing(&self, input: &Input) -> Option<Drawing> {
        self.parts.drawing(input)
    }

    fn usual_mistake(
        &self,
        tester: &Tester,
        failure: &Outcome,
        batch: Batch,
    ) -> io::Result<Option<Finding>> {
        self.mistake(tester, failure, batch)
    }

    fn smaller(&self, failure: &Outcome) -> io::Result<Vec<Input>> {
        self.smaller_than(failure)
    }

    fn edges(&self, trials: &[Trial]) -> Vec<Input> {
        let (first, rest) = trials.split_at(SMALL_EDGES.min(trials.len()));
        let mut rest = Vec::from_iter(rest);
        rest.sort_by_key(|trial| (trial.is_large, trial.input.len()));
        let largest = &rest[rest.len().saturating_sub(LARGE_EDGES)..];
        first.iter().chain(largest.iter().copied()).map(|trial| trial.input.clone()).collect()
    }

    fn spell(&self, input: &Input) -> Option<String> {
        (1..=LONGEST_QUOTED_INPUT)
            .contains(&input.len())
            .then(|| input.trim_end().replace('\n', " / "))
    }

    fn notes(&self) -> Vec<Finding> {
        self.all_notes()
    }
}

impl Fixable for Pipeline<'_> {
    fn bounds(&self) -> Vec<i64> {
        let ranges = self.parts.ranges().unwrap_or_default();
        let mut bounds: Vec<_> =
            ranges.iter().map(|it| it.most).filter(|it| (10..1 << 40).contains(it)).collect();
        bounds.sort_unstable_by(|a, b| b.cmp(a));
        bounds.dedup();
        bounds
    }

    fn other_seed(&self) -> io::Result<Vec<Input>> {
        self.further_inputs()
    }

    fn near(&self, failure: &Input, others: &[Input]) -> Vec<Input> {
        if self.can_validate() { near::crossed(failure, others) } else { Vec::new() }
    }
}
