//! Names one of a problem's usual mistakes, if a program prints just what that would.

use std::io;

use super::ledger::Pipeline;
use crate::problem::{Batch, Input, Outcome, Tester};
use crate::report::{Finding, Verdict};
use crate::text::as_text;

/// The program is run on up to so many inputs that the mistake gets wrong, and as many that it
/// gets right. With too few of the first kind, a match could be chance.
const OF_EACH_KIND: usize = 20;
const FEWEST_WRONG: usize = 3;

impl Pipeline<'_> {
    pub(super) fn mistake(
        &self,
        tester: &Tester,
        failure: &Outcome,
        batch: Batch,
    ) -> io::Result<Option<Finding>> {
        for (mistake, finding) in self.menu.mistakes.iter().enumerate() {
            let predicts = |it: &Outcome| {
                let (got, due) = (
                    as_text(&it.run.stdout),
                    self.parts.mistaken(mistake, &it.input).unwrap_or_default(),
                );
                // Only the start of a right output is kept.
                let got = if it.passed() {
                    self.case(&it.input).map_or(got, |it| it.answer.output.to_string().into())
                } else {
                    got
                };
                it.run.succeeded() && got.split_ascii_whitespace().eq(due.split_ascii_whitespace())
            };
            if failure.verdict != Verdict::WrongAnswer || !predicts(failure) {
                continue;
            }
            let (wrong, right) = self.witnesses(mistake)?;
            let mut inputs: Vec<_> = tester
                .all_known()
                .iter()
                .filter(|it| it.run.succeeded())
                .map(|it| it.input.clone())
                .collect();
            inputs.retain(|input| input.len() <= crate::problem::LONG_INPUT);
            inputs.extend(wrong.iter().chain(&right).cloned());
            if wrong.len() >= FEWEST_WRONG
                && tester.find(batch, &inputs, |it| !predicts(it))?.is_none()
                && !tester.is_over(batch)
            {
                return Ok(Some(finding.clone()));
            }
        }
        Ok(None)
    }

    /// Small inputs that a mistake gets wrong, and some that it gets right.
    fn witnesses(&self, mistake: usize) -> io::Result<(Vec<Input>, Vec<Input>)> {
        let (mut wrong, mut right) = (Vec::new(), Vec::new());
        for input in self.further_inputs()? {
            let Some(case) = self.admit(&input)?.then(|| self.case(&input)).flatten() else {
                continue;
            };
            let due = self.parts.mistaken(mistake, &input).unwrap_or_default();
            let is_right =
                due.split_ascii_whitespace().eq(case.answer.output.split_ascii_whitespace());
            let kind = if is_right { &mut right } else { &mut wrong };
            if kind.len() < OF_EACH_KIND && !kind.contains(&input) {
                kind.push(input);
            }
        }
        Ok((wrong, right))
    }
}
