//! Inputs beyond the cases: from more seeds, and from cuts.

use std::io;
use std::sync::Mutex;

use super::Workshop;
use super::content::trimmed;
use super::cuts::{cuts, is_smaller};
use super::helper::Helper;
use super::workshop::Seeds;
use crate::problem::Input;

/// Of the whole inputs, only the smallest are worth trying before the cuts.
const WHOLE_INPUTS: usize = 100;

pub(super) struct Smaller<'a> {
    cases: Vec<Input>,
    generators: Vec<Helper<'a>>,
    seed: u64,
    workshop: Workshop<'a>,
    /// It takes a validator to tell whether a cut is still an input.
    may_cut: bool,
    /// What was proposed the time before, if anything was.
    last: Mutex<Option<Vec<Input>>>,
}

impl<'a> Smaller<'a> {
    pub(super) fn new(
        cases: Vec<Input>,
        generators: Vec<Helper<'a>>,
        seed: u64,
        workshop: Workshop<'a>,
        may_cut: bool,
    ) -> Self {
        Self { cases, generators, seed, workshop, may_cut, last: Mutex::default() }
    }

    pub(super) fn than(&self, input: &Input) -> io::Result<Vec<Input>> {
        let mut last = self.last.lock().expect("no panic holds the lock");
        let mut cuts: Vec<Input> = if self.may_cut {
            cuts(input).into_iter().map(Input::from).collect()
        } else {
            Vec::new()
        };
        // The cuts before the one that worked have just failed, so they wait their turn.
        let worked = last.iter().flatten().position(|cut| cut == input);
        let wait = worked.unwrap_or(0).min(cuts.len());
        let is_first = last.replace(cuts.clone()).is_none();
        cuts.rotate_left(wait);
        Ok(if is_first { [self.whole_inputs(input)?, cuts].concat() } else { cuts })
    }

    /// What the generators make for the next `--seed`. Not all need be valid.
    pub(super) fn other_seed(&self) -> io::Result<Vec<Input>> {
        self.generate(Seeds::of_cases(self.seed.wrapping_add(1)))
    }

    fn generate(&self, seeds: Seeds) -> io::Result<Vec<Input>> {
        let tidy = |text: String| if self.may_cut { trimmed(&text).into() } else { text.into() };
        let generators = Vec::from_iter(&self.generators);
        let made = self
            .workshop
            .generate(&generators, seeds, |_, _, text| Ok((text.ok().map(tidy), 0)))?;
        Ok(made.into_iter().flatten().collect())
    }

    /// The smallest first.
    fn whole_inputs(&self, input: &Input) -> io::Result<Vec<Input>> {
        let mut inputs = self.generate(Seeds::beyond_cases(self.seed))?;
        inputs.extend(self.cases.clone());
        inputs.retain(|other| is_smaller(other, input));
        inputs.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        inputs.dedup();
        inputs.truncate(if self.may_cut { WHOLE_INPUTS } else { usize::MAX });
        Ok(inputs)
    }
}
