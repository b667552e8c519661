//! One built program, run on many inputs at once.

use std::io::{self, Write};
use std::marker::PhantomData;
use std::num::NonZero;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use puzzle_core::Puzzle;

use crate::cases::{FILE_QUERIES, RANDOM};
use crate::process::{End, Keep, Limits, Supervisor};
use crate::program::Built;
use crate::query::{each, input_text};
use crate::{Case, Failure, Mismatch, Options, Report, Verdict, check, output_limit};

/// What a program did with one input.
#[derive(Clone)]
pub(crate) struct Outcome {
    pub(crate) queries: Vec<u32>,
    pub(crate) verdict: Verdict,
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: Vec<u8>,
    pub(crate) mismatch: Option<Mismatch>,
    pub(crate) ending: Option<String>,
}

impl Outcome {
    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }
}

pub(crate) struct Trial<'a, P> {
    supervisor: &'a Supervisor,
    built: &'a Built,
    options: &'a Options,
    progress: &'a (dyn Fn(&str, usize, usize) + Sync),
    /// For each case passed: its CPU time, and its queries if they are random.
    times: Mutex<Vec<(Duration, Option<u32>)>>,
    puzzle: PhantomData<fn() -> P>,
}

/// The first of some inputs whose outcome is wanted, by index.
type Found = io::Result<Option<(usize, Outcome)>>;

impl<'a, P: Puzzle> Trial<'a, P> {
    pub(crate) fn new(
        supervisor: &'a Supervisor,
        built: &'a Built,
        options: &'a Options,
        progress: &'a (dyn Fn(&str, usize, usize) + Sync),
    ) -> Self {
        Self { supervisor, built, options, progress, times: Mutex::default(), puzzle: PhantomData }
    }

    /// The first case that fails. Running out of time or memory counts only if
    /// it happens twice.
    pub(crate) fn run_cases(&self, cases: &[Case]) -> Found {
        self.in_parallel("judging", cases.len(), |index, cancelled| {
            let Case { queries, purpose } = &cases[index];
            let mut run = self.run(queries, cancelled)?;
            if run.as_ref().is_some_and(|(outcome, _)| outcome.verdict.is_exhaustion()) {
                run = self.run(queries, cancelled)?;
            }
            let Some((outcome, time)) = run else { return Ok(None) };
            if !outcome.failed() {
                let random =
                    (P::COUNTED && purpose == RANDOM).then(|| each::<P>(queries).len() as u32);
                self.times.lock().expect("no panic holds the lock").push((time, random));
            }
            Ok(Some(outcome).filter(Outcome::failed))
        })
    }

    /// The first of `inputs` with a `wanted` outcome. No run starts after `deadline`.
    pub(crate) fn find(
        &self,
        stage: &str,
        inputs: &[Vec<u32>],
        deadline: Option<Instant>,
        wanted: impl Fn(&Outcome) -> bool + Sync,
    ) -> Found {
        self.in_parallel(stage, inputs.len(), |index, cancelled| {
            if deadline.is_some_and(|deadline| Instant::now() > deadline) {
                return Ok(None);
            }
            Ok(self.run(&inputs[index], cancelled)?.map(|(outcome, _)| outcome).filter(&wanted))
        })
    }

    /// The least index for which `task` finds something, however many jobs run:
    /// a find cancels later tasks, and waits for earlier ones.
    fn in_parallel(
        &self,
        stage: &str,
        count: usize,
        task: impl Fn(usize, &dyn Fn() -> bool) -> io::Result<Option<Outcome>> + Sync,
    ) -> Found {
        let (next, first) = (AtomicUsize::new(0), AtomicUsize::new(count));
        let work = || loop {
            let index = next.fetch_add(1, Relaxed);
            let cancelled = || index >= first.load(Relaxed);
            if cancelled() {
                return None;
            }
            (self.progress)(stage, index, count);
            if let Some(found) = task(index, &cancelled).transpose() {
                first.fetch_min(index, Relaxed);
                return Some((index, found));
            }
        };
        let jobs =
            self.options.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
        let found = thread::scope(|scope| {
            let workers: Vec<_> = (0..jobs.min(count)).map(|_| scope.spawn(work)).collect();
            let finds =
                workers.into_iter().filter_map(|worker| worker.join().expect("no job panics"));
            finds.min_by_key(|(index, _)| *index)
        });
        self.supervisor.kill_strays();
        found.map(|(index, outcome)| Ok((index, outcome?))).transpose()
    }

    /// A user's own long file gets more time, unless they set the limit.
    fn limits(&self, queries: usize) -> Limits {
        let (time, memory) = self.built.allowance.apply(P::SECONDS, P::MEBIBYTES);
        Limits {
            time: self.options.time_limit.unwrap_or(time * queries.div_ceil(FILE_QUERIES) as u32),
            memory: self.options.memory_limit.unwrap_or(memory),
            output: output_limit(queries),
            stderr: Keep::End,
        }
    }

    /// The outcome and CPU time of one run, unless it is cancelled.
    fn run(
        &self,
        queries: &[u32],
        cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<(Outcome, Duration)>> {
        let mut input = tempfile::NamedTempFile::new_in(self.supervisor.folder())?;
        input.write_all(input_text::<P>(queries).as_bytes())?;
        let limits = self.limits(each::<P>(queries).len());
        let mut command = self.built.command(limits.memory);
        command.stdin(std::fs::File::open(input.path())?);
        let run = self.supervisor.run(command, &limits, cancelled)?;
        let (mut mismatch, mut ending) = (None, None);
        let verdict = match run.end {
            End::Cancelled => return Ok(None),
            End::Over(verdict) => verdict,
            End::Failed(how) => {
                ending = Some(how);
                Verdict::RuntimeError
            }
            End::Succeeded => {
                mismatch = check::<P>(queries, &run.stdout).err();
                if mismatch.is_some() { Verdict::WrongAnswer } else { Verdict::Accepted }
            }
        };
        let (queries, stdout, stderr) = (queries.to_vec(), run.stdout, run.stderr);
        Ok(Some((Outcome { queries, verdict, stdout, stderr, mismatch, ending }, run.cpu)))
    }

    pub(crate) fn report(&self, passed: usize, failure: Option<Failure>) -> Report {
        let times = self.times.lock().expect("no panic holds the lock");
        let all = || times.iter().map(|&(time, _)| time);
        let start_up = all().min().unwrap_or_default();
        let random =
            times.iter().filter_map(|&(time, count)| Some((time.saturating_sub(start_up), count?)));
        let (time, count) =
            random.fold((Duration::ZERO, 0), |sum, run| (sum.0 + run.0, sum.1 + run.1));
        let limits = self.limits(1);
        Report {
            verdict: failure.as_ref().map_or(Verdict::Accepted, |failure| failure.verdict),
            passed,
            failure,
            compiler_messages: Vec::new(),
            time_limit: limits.time,
            memory_limit: limits.memory,
            slowest: all().max().unwrap_or_default(),
            per_query: time.checked_div(count),
        }
    }
}
