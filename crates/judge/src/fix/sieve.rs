//! A few inputs, on which most edits fail at once: their order, and the time for each.

use std::time::Duration;

use super::mark::Mark;
use crate::problem::{Input, LONG_INPUT};

/// An input that takes longer is kept for the few edits that pass all the others.
const DEAR: Duration = Duration::from_millis(300);
/// What a right program is taken to need, where the original's times say nothing.
const GUESSED_TIME: Duration = Duration::from_millis(250);
/// About what Python needs to read and use a byte of input.
const TIME_PER_BYTE: Duration = Duration::from_nanos(500);
/// How many times longer a patient run may take than a hasty one.
const PATIENCE: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Pace {
    /// Many edits never end, so at first they get little more than the original needs.
    Hasty,
    Patient,
    /// The problem's own limit, to tell one that is slow from one that never ends.
    Unhurried,
}

pub(super) struct Sieve {
    /// The failure that was shown comes first. An input is known by its place here.
    pub(super) inputs: Vec<Input>,
    /// How the original does on each.
    pub(super) marks: Vec<Mark>,
    /// What the original takes on each, where it finishes.
    pub(super) times: Vec<Option<Duration>>,
    /// What any run may take, however small its input.
    pub(super) least_time: Duration,
}

impl Sieve {
    /// Takes in an input that has refuted an edit.
    pub(super) fn add(&mut self, input: Input) {
        if !self.inputs.contains(&input) {
            self.inputs.push(input);
            self.marks.push(Mark::NotRun);
            self.times.push(None);
        }
    }

    pub(super) fn remove(&mut self, at: usize) {
        self.inputs.remove(at);
        self.marks.remove(at);
        self.times.remove(at);
    }

    /// The cheap inputs and the dear ones. Those that a draft with these `marks` is seen to
    /// fail come first, since nearly all its edits fail them too, and of those the quickest.
    pub(super) fn order(&self, marks: &[Mark]) -> (Vec<usize>, Vec<usize>) {
        let mut places: Vec<_> = (0..self.inputs.len()).collect();
        let failed = places.iter().filter(|&&at| matches!(self.marks[at], Mark::Wrong(_)));
        let dear = DEAR.max(2 * failed.filter_map(|&at| self.times[at]).min().unwrap_or_default());
        places.sort_by_key(|&at| self.times[at].filter(|&time| time > self.least_time));
        places.sort_by_key(|&at| match marks.get(at) {
            Some(Mark::Right) => 2,
            Some(Mark::NotRun) | None => 1,
            Some(_) => 0,
        });
        places.into_iter().partition(|&at| {
            self.inputs[at].len() <= LONG_INPUT
                && self.marks[at] != Mark::CutOff
                && self.times[at].is_none_or(|time| time < dear)
        })
    }

    /// How long an edit may run on `input`, which need not be in the sieve.
    pub(super) fn leash(&self, input: &Input, pace: Pace) -> Duration {
        let place = self.inputs.iter().position(|it| it == input);
        let is_unmet =
            place.is_some_and(|at| self.marks[at] == Mark::NotRun) && pace != Pace::Hasty;
        let own = if is_unmet {
            self.times.iter().flatten().fold(GUESSED_TIME, |longest, &it| longest.max(it))
        } else {
            place.and_then(|at| self.times[at]).unwrap_or_default()
        };
        let least = self.least_time + TIME_PER_BYTE * input.len() as u32;
        match pace {
            Pace::Hasty => least + 2 * own,
            // The original may be quick on this input only because it is wrong.
            Pace::Patient => PATIENCE * least + PATIENCE / 2 * own.max(self.usual_time()),
            Pace::Unhurried => Duration::MAX,
        }
    }

    /// Whether a right edit may well have been cut off. It is not so where the original itself
    /// does real work on the failure, since its edits then get twice as long.
    pub(super) fn is_haste_a_risk(&self) -> bool {
        self.times[0].is_none_or(|time| time < self.least_time || time >= DEAR)
    }

    fn usual_time(&self) -> Duration {
        let mut times: Vec<_> = self.times.iter().flatten().copied().collect();
        times.sort();
        match times.get(times.len() / 2) {
            Some(&median) => median,
            None if self.marks[0] == Mark::Crashed => GUESSED_TIME,
            None => Duration::ZERO,
        }
    }
}

/// `items` in runs of 1, 2, 4 and so on. Each run costs a start of Java, and may be the last.
pub(super) fn waves<T>(items: &[T]) -> impl Iterator<Item = &[T]> {
    let starts = (0..).map(|wave| (1 << wave) - 1).take_while(|&start| start < items.len());
    starts.map(|start| &items[start..items.len().min(2 * start + 1)])
}
