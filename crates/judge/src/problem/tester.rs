//! Asks a program many things at once, and remembers what came of each.

use std::collections::{HashMap, HashSet};
use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use super::outcome::Outcome;
use super::runner::Runner;
use super::{Input, Problem};
use crate::program::find_first;
use crate::report::{Stage, Verdict};

/// A run that is no longer needed gets this long to finish, so that it is cached.
const GRACE: Duration = Duration::from_millis(250);
/// The part of the time limit that a mere question may take.
const PATIENCE_FRACTION: u32 = 16;
const LEAST_PATIENCE: Duration = Duration::from_millis(120);

/// How some inputs are to be run.
#[derive(Clone, Copy)]
pub(crate) struct Batch {
    pub(crate) stage: Stage,
    /// A run that takes longer counts as out of time.
    pub(crate) patience: Option<Duration>,
    /// No run goes on after this.
    pub(crate) deadline: Option<Instant>,
}

impl Batch {
    /// With the whole time limit, and no deadline.
    pub(crate) fn unhurried(stage: Stage) -> Self {
        Self { stage, patience: None, deadline: None }
    }
}

/// The first of some inputs whose outcome is wanted, with its index.
pub(super) type Found = io::Result<Option<(usize, Arc<Outcome>)>>;
/// Each outcome, with the time that it was given.
type Cache = HashMap<Input, (Arc<Outcome>, Duration)>;
/// Hears the stage, the runs done in it and the runs planned.
pub(super) type Progress<'a> = &'a (dyn Fn(Stage, usize, usize) + Sync);

pub(crate) struct Tester<'a> {
    pub(super) problem: &'a dyn Problem,
    pub(super) runner: &'a dyn Runner,
    pub(super) jobs: usize,
    progress: Progress<'a>,
    cache: Mutex<Cache>,
    /// Whether the program has needed its grace, and so gets it from the start of each run.
    pub(super) is_graced: AtomicBool,
}

impl<'a> Tester<'a> {
    pub(crate) fn new(
        problem: &'a dyn Problem,
        runner: &'a dyn Runner,
        jobs: usize,
        progress: Progress<'a>,
    ) -> Self {
        Self { problem, runner, jobs, progress, cache: Mutex::default(), is_graced: false.into() }
    }

    /// A tester of the same program that remembers nothing.
    pub(super) fn afresh(&self, jobs: usize) -> Self {
        Self::new(self.problem, self.runner, jobs, self.progress)
    }

    /// A tester of another program.
    pub(crate) fn of(&self, runner: &'a dyn Runner) -> Self {
        Self::new(self.problem, runner, self.jobs, self.progress)
    }

    pub(crate) fn now(&self) -> Instant {
        self.runner.now()
    }

    pub(crate) fn is_over(&self, batch: Batch) -> bool {
        batch.deadline.is_some_and(|deadline| self.now() > deadline)
    }

    pub(crate) fn tell(&self, stage: Stage, done: usize, planned: usize) {
        (self.progress)(stage, done, planned);
    }

    pub(super) fn time_limit(&self, input: &Input) -> Duration {
        let factor = if self.is_graced.load(Relaxed) { self.runner.grace() } else { 1 };
        self.runner.time_limit(input) * factor
    }

    /// How long a run may take that is only a question about `failure`, and no part of
    /// the verdict. Where the failure is slowness, many runs will use all of it.
    pub(crate) fn patience(&self, failure: &Outcome) -> Duration {
        let outcomes = self.all_known();
        let times = outcomes.iter().filter(|it| !it.is_exhausted()).map(|it| it.run.time);
        let (fraction, usual) = if failure.is_exhausted() {
            (PATIENCE_FRACTION, times.min())
        } else {
            (PATIENCE_FRACTION / 4, times.max())
        };
        let share = self.runner.time_limit(&failure.input) / fraction;
        share.max(LEAST_PATIENCE).max(3 * usual.unwrap_or_default())
    }

    /// The first of `inputs` with a `wanted` outcome.
    pub(crate) fn find(
        &self,
        batch: Batch,
        inputs: &[Input],
        wanted: impl Fn(&Outcome) -> bool + Sync,
    ) -> Found {
        // An input that stands twice must not be run by two threads at once.
        let mut seen = HashSet::new();
        let is_repeat: Vec<bool> = inputs.iter().map(|input| !seen.insert(input)).collect();
        self.in_parallel(batch.stage, inputs.len(), |index, is_cancelled| {
            if is_repeat[index] || self.is_over(batch) || !self.problem.admits(&inputs[index])? {
                return Ok(None);
            }
            let must_stop = || is_cancelled() || self.is_over(batch);
            Ok(self.outcome(&inputs[index], batch.patience, &must_stop)?.filter(|it| wanted(it)))
        })
    }

    /// Runs `input` again with nothing beside it, whatever is remembered. It gets
    /// `extra` time beyond the limit.
    pub(super) fn repeat(&self, input: &Input, extra: Duration) -> io::Result<Arc<Outcome>> {
        let time = self.time_limit(input) + extra;
        let found =
            self.in_parallel(Stage::Confirming, 1, |_, never| self.run(input, time, never))?;
        Ok(found.expect("nothing cancels the only run").1)
    }

    /// Has `input` run afresh when it is next asked for.
    pub(crate) fn forget(&self, input: &Input) {
        self.cache().remove(input);
    }

    /// The outcome of `input`, if it has been run.
    pub(crate) fn known(&self, input: &Input) -> Option<Arc<Outcome>> {
        self.cache().get(input).map(|(outcome, _)| outcome.clone())
    }

    /// The time of the quickest run that has ended well, which is about the cost of starting.
    pub(super) fn start_up(&self) -> Option<Duration> {
        self.all_known().iter().filter(|it| it.run.succeeded()).map(|it| it.run.time).min()
    }

    /// How many inputs have been run.
    pub(crate) fn runs(&self) -> usize {
        self.cache().len()
    }

    pub(crate) fn all_known(&self) -> Vec<Arc<Outcome>> {
        self.cache().values().map(|(outcome, _)| outcome.clone()).collect()
    }

    /// Puts `outcome` in the place of an earlier one.
    pub(super) fn remember(&self, outcome: &Arc<Outcome>) {
        self.cache().insert(outcome.input.clone(), (outcome.clone(), Duration::MAX));
    }

    /// The least index for which `task` finds something.
    pub(super) fn in_parallel<T: Send>(
        &self,
        stage: Stage,
        count: usize,
        task: impl Fn(usize, &dyn Fn() -> bool) -> io::Result<Option<T>> + Sync,
    ) -> io::Result<Option<(usize, T)>> {
        let found = find_first(self.jobs, count, |index, is_needless| {
            (self.progress)(stage, index, count);
            let started = self.now();
            task(index, &|| is_needless() && self.now() > started + GRACE).transpose()
        });
        self.runner.tidy();
        found.map(|(index, found)| Ok((index, found?))).transpose()
    }

    /// The outcome that is remembered, or else a new one.
    pub(super) fn outcome(
        &self,
        input: &Input,
        patience: Option<Duration>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<Arc<Outcome>>> {
        let time = self.time_limit(input).min(patience.unwrap_or(Duration::MAX));
        if let Some((outcome, given)) = self.cache().get(input) {
            let was_cut_short = outcome.verdict == Verdict::TimeLimit && *given < time;
            if !was_cut_short {
                return Ok(Some(outcome.clone()));
            }
        }
        let outcome = self.run(input, time, is_cancelled)?;
        if let Some(outcome) = &outcome {
            self.cache().insert(input.clone(), (outcome.clone(), time));
        }
        Ok(outcome)
    }

    fn run(
        &self,
        input: &Input,
        time: Duration,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<Arc<Outcome>>> {
        let Some(run) = self.runner.run(input, time, is_cancelled)? else { return Ok(None) };
        Ok(Some(Arc::new(Outcome::new(self.problem, input.clone(), run)?)))
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().expect("no panic holds the lock")
    }
}
