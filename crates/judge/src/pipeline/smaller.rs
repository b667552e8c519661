//! Inputs beyond the cases: from more seeds, from smaller sizes of a shape, and from cuts.

use std::io;
use std::time::{Duration, Instant};

use super::cuts::{cuts, is_smaller};
use super::ledger::{Case, Pipeline};
use super::parts::{Request, Size};
use super::waves::{FIRST_GENERATED, SEEDS_BEFORE, SMALL_SHAPES};
use crate::problem::{Input, LONG_INPUT, Outcome, Rung, halved};
use crate::text::trimmed;

/// So many more seeds are tried, for as long as the time lasts. Cuts do better, given a validator.
const FURTHER_SEEDS: u64 = 400;
const FURTHER_TIME: Duration = Duration::from_millis(1500);
const FURTHER_TIME_BEFORE_CUTS: Duration = Duration::from_millis(300);
/// Of the whole inputs, only the smallest are worth trying before the cuts.
const WHOLE_INPUTS: usize = 40;
const SIZES: [u32; 7] = [2, 3, 5, 20, 100, 1000, 10_000];

impl Pipeline<'_> {
    /// The most promising first. They need not be valid.
    pub(super) fn smaller_than(&self, failure: &Outcome) -> io::Result<Vec<Input>> {
        let input = &failure.input;
        let Some(case) = self.case(input) else { return Ok(Vec::new()) };
        let is_shaped = matches!(case.request, Some(Request::Shaped { .. }));
        // A sample is worth no builds. And of slowness, the growth tells more than a smaller input.
        if self.is_beyond_doubt(&case) && !self.menu.is_built_in
            || is_shaped && failure.is_exhausted()
        {
            return Ok(Vec::new());
        }
        let mut cuts: Vec<Input> = if self.can_validate() {
            cuts(input).into_iter().map(Input::from).collect()
        } else {
            Vec::new()
        };
        let last = self.ledger().last_cuts.replace((cuts.clone(), case.is_derived));
        let Some((last, _)) = last else {
            return Ok([self.whole_inputs(&case)?, cuts].concat());
        };
        // The cuts before the one that worked have just failed, so they wait their turn.
        let wait = last.iter().position(|cut| cut == input).unwrap_or(0).min(cuts.len());
        cuts.rotate_left(wait);
        Ok(cuts)
    }

    /// The smallest first.
    fn whole_inputs(&self, case: &Case) -> io::Result<Vec<Input>> {
        let mut inputs = match case.request {
            Some(Request::Shaped { shape, seed, .. }) => {
                let is_less =
                    |cap: &u32| case.size.as_ref().is_none_or(|(_, size)| u64::from(*cap) < *size);
                let sized = |cap| Request::Shaped { shape, size: Size::AtMost(cap), seed };
                self.inputs(
                    &SIZES.into_iter().filter(is_less).map(sized).collect::<Vec<_>>(),
                    FURTHER_TIME,
                )?
            }
            _ if self.may_have_generated() => {
                let time =
                    if self.can_validate() { FURTHER_TIME_BEFORE_CUTS } else { FURTHER_TIME };
                let first =
                    SEEDS_BEFORE[self.ledger().waves.len().clamp(FIRST_GENERATED, SMALL_SHAPES)
                        - FIRST_GENERATED];
                self.inputs(&self.seeded(first..first + FURTHER_SEEDS), time)?
            }
            _ => Vec::new(),
        };
        inputs.retain(|other| is_smaller(other, &case.input));
        inputs.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        inputs.dedup();
        inputs.truncate(if self.can_validate() { WHOLE_INPUTS } else { usize::MAX });
        Ok(inputs)
    }

    /// Generated inputs that are none of the cases. They need not be valid.
    pub(super) fn further_inputs(&self) -> io::Result<Vec<Input>> {
        let first = SEEDS_BEFORE[SEEDS_BEFORE.len() - 1];
        let seeds = if self.may_have_generated() {
            self.seeded(first..first + FURTHER_SEEDS)
        } else {
            Vec::new()
        };
        self.inputs(&seeds, FURTHER_TIME)
    }

    fn may_have_generated(&self) -> bool {
        !self.menu.generators.is_empty() && !self.menu.solutions.is_empty()
    }

    /// What is made of `requests` within `time`, which begins once the first is made.
    fn inputs(&self, requests: &[Request], time: Duration) -> io::Result<Vec<Input>> {
        let started = std::sync::OnceLock::new();
        let made = self.each(requests, |&request| {
            if started.get().is_some_and(|it: &Instant| it.elapsed() > time) {
                return Ok(None);
            }
            let text = self.draft(request)?.1.ok().flatten().map(|draft| draft.text);
            started.get_or_init(Instant::now);
            Ok(text.map(|it| if self.can_validate() { trimmed(&it).into() } else { it.into() }))
        })?;
        Ok(made.into_iter().flatten().collect())
    }

    /// The same shape with smaller sizes or, for a short input, with smaller numbers.
    pub(super) fn halved(&self, input: &Input, halvings: u32) -> io::Result<Option<Rung>> {
        let request = match self.case(input).and_then(|case| case.request) {
            Some(Request::Shaped { shape, size: Size::Halved(own), .. }) => {
                self.shaped(shape, Size::Halved(own + halvings))
            }
            _ if input.len() > LONG_INPUT && !self.menu.shapes.is_empty() => {
                self.shaped(0, Size::Halved(halvings))
            }
            _ if input.len() > LONG_INPUT || !self.can_validate() => return Ok(None),
            _ => return Ok(halved(input, halvings).map(|input| Rung { input, size: None })),
        };
        let known =
            self.ledger().cases.values().find(|case| case.request == Some(request)).cloned();
        let Some(case) = known.map_or_else(
            || Ok(self.make_case(request)?.ok().flatten()),
            |it| io::Result::Ok(Some(it)),
        )?
        else {
            return Ok(None);
        };
        self.ledger().cases.entry(case.input.clone()).or_insert_with(|| case.clone());
        Ok(Some(Rung { input: case.input, size: case.size }))
    }
}
