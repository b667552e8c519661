//! Asks a program many things at once, and nothing twice.

use std::collections::HashMap;
use std::io;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use super::outcome::{Outcome, Run, Stage, Verdict};
use super::pool::find_first;
use crate::query::Input;
use crate::rules::Rules;

/// A run that is no longer needed gets this long to finish, so that it is cached.
const GRACE: Duration = Duration::from_millis(250);
/// Once another run has passed the limit too, a repeat need only last this
/// fraction of the first. That still tells a slow program from a slow first start.
const REPEAT_FRACTION: u32 = 16;
/// The part of the time limit that a mere question may take.
const PATIENCE_FRACTION: u32 = 16;
const LEAST_PATIENCE: Duration = Duration::from_millis(120);

/// Anything that maps an input to a run.
pub(crate) trait Runner: Sync {
    /// Runs `input`, for no longer than `patience` if that is less than the time
    /// limit. Returns `None` if it was cancelled.
    fn run(
        &self,
        input: &Input,
        patience: Option<Duration>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<Run>>;

    /// The time limit for one query.
    fn time_limit(&self) -> Duration {
        Duration::from_secs(1)
    }

    /// Called whenever no run is going.
    fn tidy(&self) {}
}

impl<F: Fn(&Input) -> Run + Sync> Runner for F {
    fn run(
        &self,
        input: &Input,
        _: Option<Duration>,
        _: &dyn Fn() -> bool,
    ) -> io::Result<Option<Run>> {
        Ok(Some(self(input)))
    }
}

/// How some inputs are to be run.
#[derive(Clone, Copy)]
pub(crate) struct Batch {
    pub(crate) stage: Stage,
    /// A run that takes longer counts as out of time.
    pub(crate) patience: Option<Duration>,
    /// No run starts after this.
    pub(crate) deadline: Option<Instant>,
}

/// The first of some inputs whose outcome is wanted, with its index.
type Found = io::Result<Option<(usize, Arc<Outcome>)>>;
/// Each outcome, with the patience that it was given.
type Cache = HashMap<Input, (Arc<Outcome>, Option<Duration>)>;

pub(crate) struct Tester<'a> {
    pub(crate) rules: &'a Rules,
    runner: &'a dyn Runner,
    jobs: usize,
    /// Hears the stage, the runs done in it and the runs planned.
    progress: &'a (dyn Fn(Stage, usize, usize) + Sync),
    cache: Mutex<Cache>,
}

impl<'a> Tester<'a> {
    pub(crate) fn new(
        rules: &'a Rules,
        runner: &'a dyn Runner,
        jobs: usize,
        progress: &'a (dyn Fn(Stage, usize, usize) + Sync),
    ) -> Self {
        Self { rules, runner, jobs, progress, cache: Mutex::default() }
    }

    pub(crate) fn jobs(&self) -> usize {
        self.jobs
    }

    /// How long a run may take that is only a question about `failure`, and no part of
    /// the verdict. Where the failure is slowness, many runs will use all of it.
    pub(crate) fn patience(&self, failure: &Outcome) -> Duration {
        let cache = self.cache();
        let times =
            || cache.values().filter(|(it, _)| !it.is_exhausted()).map(|(it, _)| it.run.time);
        let (fraction, usual) = if failure.is_exhausted() {
            (PATIENCE_FRACTION, times().min())
        } else {
            (PATIENCE_FRACTION / 4, times().max())
        };
        (self.runner.time_limit() / fraction).max(LEAST_PATIENCE).max(3 * usual.unwrap_or_default())
    }

    /// A tester of the same program that remembers nothing.
    pub(crate) fn afresh(&self, jobs: usize) -> Self {
        Self::new(self.rules, self.runner, jobs, self.progress)
    }

    /// The first of `inputs` that fails. A limit must be passed twice to count.
    pub(crate) fn first_failure(&self, inputs: &[Input]) -> Found {
        let overruns = AtomicUsize::new(0);
        self.in_parallel(Stage::Judging, inputs.len(), |index, is_cancelled| {
            let Some(first) = self.outcome(&inputs[index], None, is_cancelled)? else {
                return Ok(None);
            };
            if !first.is_exhausted() {
                return Ok(first.failed().then_some(first));
            }
            overruns.fetch_add(1, Relaxed);
            let enough = Instant::now() + first.run.time / REPEAT_FRACTION;
            let is_settled =
                || is_cancelled() || overruns.load(Relaxed) > 1 && Instant::now() > enough;
            let Some(second) = self.run(&inputs[index], None, &is_settled)? else {
                return Ok(Some(first));
            };
            if !second.is_exhausted() {
                overruns.fetch_sub(1, Relaxed);
                self.cache().insert(second.input.clone(), (second.clone(), None));
            }
            Ok(second.failed().then_some(second))
        })
    }

    /// The first of `inputs` with a `wanted` outcome.
    pub(crate) fn find(
        &self,
        batch: Batch,
        inputs: &[Input],
        wanted: impl Fn(&Outcome) -> bool + Sync,
    ) -> Found {
        // An input that stands twice must not be run by two threads at once.
        let mut seen = std::collections::HashSet::new();
        let is_repeat: Vec<bool> = inputs.iter().map(|input| !seen.insert(input)).collect();
        self.in_parallel(batch.stage, inputs.len(), |index, is_cancelled| {
            if is_repeat[index] || batch.deadline.is_some_and(|deadline| Instant::now() > deadline)
            {
                return Ok(None);
            }
            Ok(self.outcome(&inputs[index], batch.patience, is_cancelled)?.filter(|it| wanted(it)))
        })
    }

    /// Runs `input` again with nothing beside it, whatever is remembered.
    pub(crate) fn repeat(&self, input: &Input) -> io::Result<Arc<Outcome>> {
        let found =
            self.in_parallel(Stage::Confirming, 1, |_, never| self.run(input, None, never))?;
        Ok(found.expect("nothing cancels the only run").1)
    }

    /// The outcome of `input`, if it has been run.
    pub(crate) fn known(&self, input: &Input) -> Option<Arc<Outcome>> {
        self.cache().get(input).map(|(outcome, _)| outcome.clone())
    }

    fn in_parallel(
        &self,
        stage: Stage,
        count: usize,
        task: impl Fn(usize, &dyn Fn() -> bool) -> io::Result<Option<Arc<Outcome>>> + Sync,
    ) -> Found {
        let found = find_first(self.jobs, count, |index, is_needless| {
            (self.progress)(stage, index, count);
            let started = Instant::now();
            task(index, &|| is_needless() && started.elapsed() > GRACE).transpose()
        });
        self.runner.tidy();
        found.map(|(index, outcome)| Ok((index, outcome?))).transpose()
    }

    fn outcome(
        &self,
        input: &Input,
        patience: Option<Duration>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<Arc<Outcome>>> {
        if let Some((outcome, given)) = self.cache().get(input) {
            let was_cut_short = outcome.verdict == Verdict::TimeLimit
                && given.unwrap_or(Duration::MAX) < patience.unwrap_or(Duration::MAX);
            if !was_cut_short {
                return Ok(Some(outcome.clone()));
            }
        }
        let outcome = self.run(input, patience, is_cancelled)?;
        if let Some(outcome) = &outcome {
            self.cache().insert(input.clone(), (outcome.clone(), patience));
        }
        Ok(outcome)
    }

    fn run(
        &self,
        input: &Input,
        patience: Option<Duration>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<Arc<Outcome>>> {
        let run = self.runner.run(input, patience, is_cancelled)?;
        Ok(run.map(|run| Arc::new(Outcome::new(self.rules, input.clone(), run))))
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().expect("no panic holds the lock")
    }
}
