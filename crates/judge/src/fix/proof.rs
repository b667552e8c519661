//! Judges an edited source as if it were submitted, and more strictly.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::io;
use std::time::{Duration, Instant};

use super::Fixable;
use super::sieve::{NOT_RUN, Pace, RIGHT, Sieve, TOO_SLOW};
use crate::problem::{
    Batch, CHECKED_RUNS, Doubt, Input, Outcome, ProgramRunner, Rejection, Tester,
};
use crate::program::{Language, Ready, Versions, find_first};
use crate::report::{Stage, Verdict};

/// How long a version is tried on further inputs, before it is built by itself.
const SWEEP_TIME: Duration = Duration::from_millis(1200);
const FIRST_SWEEP: usize = 8;
/// How long a first step is held against what the original gets right.
const STEP_TIME: Duration = Duration::from_secs(5);

pub(super) enum Proof {
    /// It is not clean if the sanitizers object to it, though only where they did before.
    Passes {
        cases: usize,
        is_clean: bool,
    },
    FailsOn(Input),
    /// It does not build, or passes only by luck.
    Unsound,
}

pub(super) struct Prover<'a> {
    problem: &'a dyn Fixable,
    rejection: &'a Rejection<'a>,
    /// The cases under another seed.
    others: OnceCell<Vec<Input>>,
}

fn fails(outcome: &Outcome) -> bool {
    outcome.failed() || outcome.doubt == Some(Doubt::NoChecker)
}

fn passed(tester: &Tester) -> usize {
    tester.all_known().iter().filter(|outcome| outcome.passed()).count()
}

impl<'a> Prover<'a> {
    pub(super) fn new(problem: &'a dyn Fixable, rejection: &'a Rejection<'a>) -> Self {
        Self { problem, rejection, others: OnceCell::new() }
    }

    fn cases(&self) -> impl Iterator<Item = Input> {
        self.rejection.trials.iter().map(|trial| trial.input.clone())
    }

    /// An input that `version` gets wrong, of as many as there is time for.
    pub(super) fn sweep(
        &self,
        sieve: &Sieve,
        versions: &Versions,
        version: usize,
    ) -> io::Result<Option<Input>> {
        let runner = self.rejection.runner;
        // Python needs no build, so the proof itself is as quick with the cases.
        let mut inputs: Vec<_> =
            self.cases().filter(|_| runner.program.language() != Some(Language::Python)).collect();
        inputs.extend(self.problem.small_inputs());
        let (started, mut rest, mut count) = (Instant::now(), &inputs[..], FIRST_SWEEP);
        while !rest.is_empty() && count > 0 && started.elapsed() < SWEEP_TIME * 3 / 4 {
            let (now, later) = rest.split_at(count.min(rest.len()));
            let marks = sieve.marks(
                versions,
                &now.iter().map(|it| (version, it)).collect::<Vec<_>>(),
                Pace::Patient,
            )?;
            if let Some(at) =
                marks.iter().position(|mark| ![RIGHT, TOO_SLOW, NOT_RUN].contains(mark))
            {
                return Ok(Some(now[at].clone()));
            }
            rest = later;
            let pace = started.elapsed().as_micros() / (inputs.len() - rest.len()) as u128;
            let room = SWEEP_TIME.saturating_sub(started.elapsed()).as_micros() / (pace + 1);
            count = (8 * count).min(room as usize);
        }
        Ok(None)
    }

    /// It must pass `first`, every case with none left out, and those of another seed.
    pub(super) fn prove(&self, text: &str, first: &[Input]) -> io::Result<Proof> {
        let Rejection { runner, tester, .. } = *self.rejection;
        let Some(program) = runner.program.resubmit(text, runner.options.jobs())? else {
            return Ok(Proof::Unsound);
        };
        let runner = ProgramRunner { program: &program, ..*runner };
        let (tester, batch) = (tester.of(&runner), Batch::unhurried(Stage::Proving));
        let ours: HashSet<_> = self.cases().collect();
        // The sieve has run the others already, in its own way.
        let own = first
            .iter()
            .enumerate()
            .filter(|(at, it)| *at == 0 || ours.contains(*it) || program.is_c_or_cpp());
        let own: Vec<_> = own.map(|(_, it)| it.clone()).chain(self.cases()).collect();
        if let Some((_, outcome)) = tester.find(batch, &own, fails)? {
            return Ok(Proof::FailsOn(outcome.input.clone()));
        }
        if self.others.get().is_none() {
            let _ = self.others.set(self.problem.other_seed()?);
        }
        if let Some((_, outcome)) =
            tester.find(batch, self.others.get().map_or(&[], Vec::as_slice), fails)?
        {
            return Ok(Proof::FailsOn(outcome.input.clone()));
        }
        let cases = passed(&tester);
        if cases == 0 {
            return Ok(Proof::Unsound);
        }
        Ok(self
            .is_clean(&program)?
            .map_or(Proof::Unsound, |is_clean| Proof::Passes { cases, is_clean }))
    }

    /// Whether the sanitizers have nothing against `program`. `None` if the edit has added
    /// something, or has only hidden the crash.
    fn is_clean(&self, program: &Ready) -> io::Result<Option<bool>> {
        let Rejection { runner, trials, failure, .. } = *self.rejection;
        let mut inputs = vec![failure.input.clone()];
        inputs.extend(runner.problem.edges(trials).into_iter().take(CHECKED_RUNS));
        let defect = |program: &Ready, input: &Input| {
            program.hidden_defect(input.as_bytes(), runner.limits(input))
        };
        let is_clean = std::sync::atomic::AtomicBool::new(true);
        let added = find_first(runner.options.jobs(), inputs.len(), |at, _| {
            let is_added = || -> io::Result<bool> {
                let Some(new) = defect(program, &inputs[at])? else { return Ok(false) };
                is_clean.store(false, std::sync::atomic::Ordering::Relaxed);
                let is_the_crash = at == 0 && failure.verdict == Verdict::RuntimeError;
                Ok(is_the_crash
                    || defect(runner.program, &inputs[at])?.is_none_or(|old| old.id != new.id))
            };
            Some(is_added()).filter(|it| !matches!(it, Ok(false)))
        });
        match added {
            Some((_, result)) => result.map(|_| None),
            None => Ok(Some(is_clean.into_inner())),
        }
    }

    /// If `text` gets the failure shown right, and all that the original was seen to: on how many inputs.
    pub(super) fn is_a_step(&self, text: &str) -> io::Result<Option<usize>> {
        let Rejection { runner, tester, failure, .. } = *self.rejection;
        let Some(program) = runner.program.resubmit(text, runner.options.jobs())? else {
            return Ok(None);
        };
        let mut inputs = vec![failure.input.clone()];
        inputs
            .extend(tester.all_known().iter().filter(|it| !it.failed()).map(|it| it.input.clone()));
        let runner = ProgramRunner { program: &program, ..*runner };
        let tester = tester.of(&runner);
        let batch = Batch {
            deadline: Some(Instant::now() + STEP_TIME),
            ..Batch::unhurried(Stage::Proving)
        };
        let is_a_step = tester.find(batch, &inputs, fails)?.is_none()
            && tester.known(&failure.input).is_some_and(|it| it.passed());
        Ok((is_a_step && self.is_clean(&program)?.is_some()).then(|| passed(&tester)))
    }
}
