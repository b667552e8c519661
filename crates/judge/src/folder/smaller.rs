//! Inputs beyond the cases: from more seeds, and from cuts.

use std::io;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::Workshop;
use super::cases::{GENERATED, GENERATED_BYTES, GENERATING_TIME, turns};
use super::content::trimmed;
use super::cuts::{cuts, is_smaller};
use super::helper::Helper;
use crate::problem::Input;

/// So many more seeds are tried, or as many as there is time for.
const MORE_SEEDS: u64 = 400;
const SEEKING_TIME: Duration = Duration::from_millis(1500);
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
        self.generate(self.seed.wrapping_add(1), 0..GENERATED, GENERATING_TIME)
    }

    fn generate(&self, seed: u64, places: Range<u64>, time: Duration) -> io::Result<Vec<Input>> {
        let (generators, started) = (Vec::from_iter(&self.generators), Instant::now());
        let bytes = AtomicUsize::new(0);
        let made = self.workshop.each(&turns(&generators, seed, places), |(helper, seed)| {
            if started.elapsed() > time || bytes.load(Relaxed) > GENERATED_BYTES {
                return Ok(None);
            }
            let output = helper.output(&helper.run(&[seed.to_string().into()], "")?).ok();
            bytes.fetch_add(output.as_ref().map_or(0, String::len), Relaxed);
            Ok(output.map(|text| if self.may_cut { trimmed(&text).into() } else { text.into() }))
        })?;
        Ok(made.into_iter().flatten().collect())
    }

    /// The smallest first.
    fn whole_inputs(&self, input: &Input) -> io::Result<Vec<Input>> {
        let places = GENERATED..GENERATED + MORE_SEEDS;
        let mut inputs = self.generate(self.seed, places, SEEKING_TIME)?;
        inputs.extend(self.cases.clone());
        inputs.retain(|other| is_smaller(other, input));
        inputs.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        inputs.dedup();
        inputs.truncate(if self.may_cut { WHOLE_INPUTS } else { usize::MAX });
        Ok(inputs)
    }
}
