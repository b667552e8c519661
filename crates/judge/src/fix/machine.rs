//! The real [`Bench`]: it builds and runs drafts on this machine.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::io;
use std::time::{Duration, Instant};

use super::bench::{Bench, Job, Proof};
use super::draft::Draft;
use super::mark::Mark;
use super::sieve::Sieve;
use super::switching::versions;
use super::{Fixable, proof};
use crate::problem::{Check, Doubt, Input, LONG_INPUT, Outcome, Rejection};
use crate::program::{self, Language, Limits, Run, Setting, Versions};
use crate::report::{Ending, Stage};
use crate::text::decoded_text;

/// The sieve starts with so many inputs that the original fails, passes, and has not met.
const OF_EACH_KIND: usize = 8;
/// What a small input may take. Java has its classes to load.
const LEAST_TIME: Duration = Duration::from_millis(25);
const LEAST_TIME_IN_JAVA: Duration = Duration::from_millis(60);
/// The most bytes of an output whose mark is remembered, to spare the checker.
const REMEMBERED: usize = 4096;

pub(super) struct Machine<'a> {
    pub(super) problem: &'a dyn Fixable,
    pub(super) rejection: &'a Rejection<'a>,
    language: Language,
    budget: Duration,
    setting: &'a Setting<'a>,
    marks: RefCell<HashMap<(Input, Vec<u8>), Mark>>,
    /// The cases under another seed.
    pub(super) other_seed: OnceCell<Vec<Input>>,
}

impl<'a> Machine<'a> {
    pub(super) fn new(
        problem: &'a dyn Fixable,
        rejection: &'a Rejection<'a>,
        language: Language,
        setting: &'a Setting<'a>,
    ) -> Self {
        let budget = setting.deadline.saturating_duration_since(Instant::now());
        let (marks, other_seed) = (RefCell::default(), OnceCell::new());
        Self { problem, rejection, language, budget, setting, marks, other_seed }
    }

    /// The failure, and some short inputs of each kind.
    pub(super) fn sieve(&self) -> io::Result<Sieve> {
        let Rejection { tester, trials, failure, .. } = *self.rejection;
        let mut known = tester.all_known();
        known.retain(|it| it.input != failure.input && !it.is_exhausted() && it.doubt.is_none());
        known.sort_by(|a, b| (a.input.len(), &a.input).cmp(&(b.input.len(), &b.input)));
        let (mut failed, passed): (Vec<&Outcome>, _) =
            known.iter().map(|it| &**it).partition(|it| it.failed());
        // A slow program is sieved on its quickest failures.
        let quickest = failed.iter().map(|it| it.run.time).min().unwrap_or_default();
        failed.retain(|it| it.run.time <= 4 * quickest.max(LEAST_TIME_IN_JAVA));
        let outcomes =
            [vec![failure], some_of(failed, |it| &it.input), some_of(passed, |it| &it.input)];

        let is_java = self.language == Language::Java;
        let least_time = if is_java { LEAST_TIME_IN_JAVA } else { LEAST_TIME };
        let mut sieve = Sieve { inputs: vec![], marks: vec![], times: vec![], least_time };
        for outcome in outcomes.concat() {
            let mark = if outcome.failed() {
                self.mark(&outcome.input, &outcome.run)?
            } else {
                Mark::Right
            };
            sieve.inputs.push(outcome.input.clone());
            sieve.marks.push(mark);
            sieve.times.push(mark.has_finished().then_some(outcome.run.time));
        }
        // A program that has run out of time would do so on many of those.
        if !failure.is_exhausted() {
            let unmet =
                trials.iter().filter(|it| !it.is_large && tester.known(&it.input).is_none());
            for trial in some_of(unmet.collect(), |it| &it.input) {
                sieve.add(trial.input.clone());
            }
        }
        Ok(sieve)
    }

    /// As in a verdict, a failure that the problem doubts is not held against a program.
    fn mark(&self, input: &Input, run: &Run) -> io::Result<Mark> {
        let mark = self.plain_mark(input, run)?;
        let is_excused =
            mark != Mark::Right && self.rejection.runner.problem.doubt(input)?.is_some();
        Ok(if is_excused { Mark::Right } else { mark })
    }

    fn plain_mark(&self, input: &Input, run: &Run) -> io::Result<Mark> {
        if matches!(run.ending, Ending::OutOfTime | Ending::OutOfMemory) {
            return Ok(Mark::CutOff);
        } else if !run.succeeded() {
            return Ok(Mark::Crashed);
        }
        let key = (run.stdout.len() <= REMEMBERED).then(|| (input.clone(), run.stdout.clone()));
        if let Some(mark) = key.as_ref().and_then(|key| self.marks.borrow().get(key).copied()) {
            return Ok(mark);
        }
        let problem = self.rejection.runner.problem;
        let mark = match problem.check(input, &decoded_text(&run.stdout)) {
            Ok(Check::Right(_) | Check::Open(Doubt::Flawed(_))) => Mark::Right,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Err(error),
            // Nonsense may well upset a checker.
            _ => Mark::wrong(
                &problem.right_output(input).unwrap_or_default(),
                &String::from_utf8_lossy(&run.stdout),
            ),
        };
        self.marks.borrow_mut().extend(key.map(|key| (key, mark)));
        Ok(mark)
    }
}

/// A few, spread over those with a short input.
fn some_of<T>(mut all: Vec<&T>, input: fn(&T) -> &Input) -> Vec<&T> {
    all.retain(|it| input(it).len() <= LONG_INPUT);
    let step = all.len().div_ceil(OF_EACH_KIND).max(1);
    all.into_iter().step_by(step).collect()
}

impl<'a> Bench for Machine<'a> {
    type Build = Versions<'a>;

    fn build(&self, base: &str, drafts: &[Draft]) -> io::Result<Versions<'a>> {
        Versions::build(self.setting, base, &versions(base, drafts, self.language))
    }

    fn run(&self, build: &Versions, jobs: &[Job]) -> io::Result<Vec<(Mark, Duration)>> {
        let spent = self.budget.saturating_sub(self.time_left());
        let [done, planned] = [spent, self.budget].map(|it| it.as_secs() as usize);
        self.rejection.tester.tell(Stage::Fixing, done, planned);

        let mut real_jobs = Vec::new();
        for Job { draft, input, leash } in jobs {
            let limits = self.rejection.runner.limits(input);
            let limits = Limits { time: limits.time.min(*leash), ..limits };
            real_jobs.push(program::Job { version: *draft, input, limits });
        }
        let marked = |(job, run): (&Job, Option<Run>)| match run {
            Some(run) => Ok((self.mark(&job.input, &run)?, run.time)),
            None => Ok((Mark::NotRun, Duration::ZERO)),
        };
        jobs.iter().zip(build.run(&real_jobs)?).map(marked).collect()
    }

    fn prove(&self, text: &str) -> io::Result<Proof> {
        proof::prove(self, text)
    }

    fn prove_step(&self, text: &str) -> io::Result<Option<usize>> {
        proof::prove_step(self.rejection, text)
    }

    fn time_left(&self) -> Duration {
        if self.rejection.runner.program.is_interrupted() {
            return Duration::ZERO;
        }
        self.setting.deadline.saturating_duration_since(Instant::now())
    }
}
