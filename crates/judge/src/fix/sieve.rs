//! A few inputs, on which most edits fail at once.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::io;
use std::sync::Arc;
use std::time::Duration;

use crate::problem::{Check, Doubt, Input, Outcome, Rejection};
use crate::program::{Job, Language, Limits, Run, Versions};
use crate::report::Ending;

/// So many inputs that the original has failed, so many that it has passed, and so many others.
const OF_EACH_KIND: usize = 10;
/// How many times longer a patient run may take than a hasty one.
const PATIENCE: u32 = 8;
/// The most bytes of an output whose mark is remembered.
const REMEMBERED: usize = 4096;

/// How near a run has come to the right output.
pub(super) type Mark = u8;
pub(super) const RIGHT: Mark = 100;
pub(super) const CRASHED: Mark = 4;
pub(super) const TOO_SLOW: Mark = 2;
/// It did not build, or there was no time left to run it.
pub(super) const NOT_RUN: Mark = 0;
const FINISHED: Mark = 10;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pace {
    /// Many edits never end, so they get little more than a right program needs.
    Hasty,
    Patient,
    /// For the few that are right wherever they have finished.
    Unhurried,
}

pub(super) struct Sieve<'a> {
    rejection: &'a Rejection<'a>,
    /// The failure that was shown comes first.
    pub(super) inputs: Vec<Input>,
    /// What a small input may take at the least.
    least_time: Duration,
    /// What the original has needed for each input.
    times: HashMap<Input, Duration>,
    marks: RefCell<HashMap<(Input, Vec<u8>), Mark>>,
}

impl<'a> Sieve<'a> {
    pub(super) fn new(rejection: &'a Rejection<'a>, language: Language) -> Self {
        let Rejection { tester, trials, failure, .. } = *rejection;
        let mut known = tester.all_known();
        known.sort_by(|a, b| (a.input.len(), &a.input).cmp(&(b.input.len(), &b.input)));
        let (failed, passed): (Vec<_>, Vec<_>) = known.iter().partition(|it| it.failed());
        let inputs_of =
            |outcomes: Vec<&Arc<Outcome>>| outcomes.iter().map(|it| it.input.clone()).collect();
        let unknown =
            trials.iter().map(|it| it.input.clone()).filter(|it| tester.known(it).is_none());
        let mut inputs = vec![failure.input.clone()];
        for kind in [inputs_of(failed), inputs_of(passed), unknown.collect::<Vec<_>>()] {
            // The largest are the slowest, and are left to the proof.
            let small = &kind[..(kind.len() * 3).div_ceil(4)];
            inputs.extend(small.iter().step_by(small.len().div_ceil(OF_EACH_KIND).max(1)).cloned());
        }
        let mut seen = HashSet::new();
        inputs.retain(|input| seen.insert(input.clone()));
        let least_time = Duration::from_millis(if language == Language::Java { 60 } else { 25 });
        Self { rejection, inputs, least_time, times: HashMap::new(), marks: RefCell::default() }
    }

    /// The marks of the original, which is `version`. Its times set the pace from now on.
    pub(super) fn calibrate(
        &mut self,
        versions: &Versions,
        version: usize,
    ) -> io::Result<Vec<Mark>> {
        let pairs: Vec<_> = self.inputs.iter().map(|input| (version, input)).collect();
        let runs = self.runs(versions, &pairs, Pace::Patient)?;
        let mut marks = Vec::new();
        for (input, run) in self.inputs.iter().zip(&runs) {
            marks.push(self.mark(input, run.as_ref())?);
            self.times
                .extend(run.iter().filter(|it| it.succeeded()).map(|it| (input.clone(), it.time)));
        }
        // Where every run is dear, half the inputs have to do.
        if self.affordable(Duration::from_secs(1)) < 2 * self.inputs.len() {
            self.inputs = self.inputs.iter().step_by(2).cloned().collect();
            marks = marks.into_iter().step_by(2).collect();
        }
        Ok(marks)
    }

    /// About how many runs fit in `time`.
    pub(super) fn affordable(&self, time: Duration) -> usize {
        let usual = self.times.values().sum::<Duration>() / self.times.len().max(1) as u32;
        // Some of them run until they are stopped.
        let each = usual + self.least_time / 5;
        self.rejection.runner.options.jobs() * (time.as_micros() / each.as_micros()) as usize
    }

    /// What `input` has cost the original, if it finished.
    pub(super) fn time(&self, input: &Input) -> Option<Duration> {
        self.times.get(input).copied()
    }

    /// The mark of each version on each input that it is paired with.
    pub(super) fn marks(
        &self,
        versions: &Versions,
        pairs: &[(usize, &Input)],
        pace: Pace,
    ) -> io::Result<Vec<Mark>> {
        let runs = self.runs(versions, pairs, pace)?;
        pairs.iter().zip(runs).map(|((_, input), run)| self.mark(input, run.as_ref())).collect()
    }

    fn runs(
        &self,
        versions: &Versions,
        pairs: &[(usize, &'_ Input)],
        pace: Pace,
    ) -> io::Result<Vec<Option<Run>>> {
        let mut jobs = Vec::new();
        for &(version, input) in pairs {
            let (limits, own) =
                (self.rejection.runner.limits(input), self.time(input).unwrap_or_default());
            let time = match pace {
                Pace::Hasty => self.least_time + 2 * own,
                Pace::Unhurried => limits.time / 3,
                Pace::Patient => {
                    PATIENCE * self.least_time
                        + 4 * own
                        + self.least_time * (input.len() / 100) as u32
                }
            };
            jobs.push(Job {
                version,
                input,
                limits: Limits { time: time.min(limits.time), ..limits },
            });
        }
        versions.run(&jobs)
    }

    fn mark(&self, input: &Input, run: Option<&Run>) -> io::Result<Mark> {
        let output = match run {
            None => return Ok(NOT_RUN),
            Some(run) if run.ending == Ending::OutOfTime => return Ok(TOO_SLOW),
            Some(run) if !run.succeeded() => return Ok(CRASHED),
            Some(run) => &run.stdout,
        };
        let key = (output.len() <= REMEMBERED).then(|| (input.clone(), output.clone()));
        if let Some(mark) = key.as_ref().and_then(|key| self.marks.borrow().get(key).copied()) {
            return Ok(mark);
        }
        let problem = self.rejection.runner.problem;
        let mark = match problem.check(input, output) {
            Ok(Check::Right(_) | Check::Open(Doubt::Disputed(_))) => RIGHT,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Err(error),
            // Nonsense may well upset a checker.
            _ => {
                FINISHED
                    + likeness(
                        &problem.right_output(input).unwrap_or_default(),
                        &String::from_utf8_lossy(output),
                    )
            }
        };
        self.marks.borrow_mut().extend(key.map(|key| (key, mark)));
        Ok(mark)
    }
}

/// From 0 to 40: for having as many words, and for each word that is right.
fn likeness(right: &str, got: &str) -> Mark {
    let [right, got] = [right, got].map(|it| it.split_whitespace().collect::<Vec<_>>());
    let same = right.iter().zip(&got).filter(|(one, other)| one == other).count();
    let from_the_end =
        right.iter().rev().zip(got.iter().rev()).filter(|(one, other)| one == other).count();
    let share = 30 * same.max(from_the_end) / right.len().max(got.len()).max(1);
    share as Mark + if right.len() == got.len() { 10 } else { 0 }
}
