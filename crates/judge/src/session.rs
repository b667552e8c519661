//! The stages of judging, in order: build, run the cases, shrink, confirm, diagnose.

use std::io;
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use crate::build::{CompileError, Program, ProgramRunner};
use crate::cases::{Case, Purpose};
use crate::options::Options;
use crate::query::Input;
use crate::report::{Event, Failure, Report};
use crate::rules::Rules;
use crate::run::{Ending, Outcome, Stage, Supervisor, Tester, Verdict};
use crate::shrink::shrink;
use crate::{crosstalk, words};

/// How often a failure is run again, to see that it repeats.
const REPEATS: usize = 2;
const COMPILER_MESSAGE_BYTES: usize = 4096;

pub(crate) struct Session<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) cases: &'a [Case],
    pub(crate) options: &'a Options,
    pub(crate) listener: &'a (dyn Fn(Event) + Sync),
}

impl Session<'_> {
    pub(crate) fn judge<P: puzzle_core::Puzzle>(&self, program: &Program) -> io::Result<Report> {
        let Self { rules, options, .. } = *self;
        let progress =
            |stage, done, planned| (self.listener)(Event::Progress { stage, done, planned });
        let supervisor = &Supervisor::start()?;
        progress(Stage::Building, 0, 0);
        let built = &match program.build(supervisor)? {
            Ok(built) => built,
            Err(error) => return Ok(compile_error(error)),
        };
        let runner = ProgramRunner { rules, supervisor, built, options };
        let jobs =
            options.jobs.or(std::thread::available_parallelism().ok()).map_or(1, NonZero::get);
        let mut tester = Tester::new(rules, &runner, jobs, &progress);

        let inputs: Vec<Input> = self.cases.iter().map(|case| case.input(rules)).collect();
        let mut found = tester.first_failure(&inputs)?;
        let mut is_erratic = !repeats(&tester, found.as_ref().map(|(_, first)| &**first))?;
        if is_erratic && crosstalk::is_to_blame(&tester, &inputs, built.shares_a_folder())? {
            tester = tester.afresh(1);
            found = tester.first_failure(&inputs)?;
            is_erratic = !repeats(&tester, found.as_ref().map(|(_, first)| &**first))?;
        }

        let limits = runner.limits(1);
        let passed = found.as_ref().map_or(inputs.len(), |(index, _)| *index);
        let mut report = Report {
            passed,
            time_limit: limits.time,
            memory_limit: limits.memory,
            ..Report::default()
        };
        self.time_passes(&tester, &mut report);
        if let Some((index, first)) = found {
            let (smallest, repeatable) =
                if is_erratic { (first, false) } else { shrink_and_confirm(&tester, first)? };
            report.verdict = smallest.verdict;
            let mut failure = self.failure(&self.cases[index], &smallest, repeatable);
            if repeatable {
                failure.mistake = crate::diagnose::diagnose::<P>(&tester, &smallest, self.cases)?;
            }
            report.failure = Some(failure);
        }
        Ok(report)
    }

    /// Fills in the times of the cases that were passed.
    fn time_passes(&self, tester: &Tester, report: &mut Report) {
        let outcome = |case: &Case| Some((case.kind(), tester.known(&case.input(self.rules))?));
        let passes: Vec<_> = self.cases[..report.passed].iter().filter_map(outcome).collect();
        let times = || passes.iter().map(|(_, outcome)| outcome.run.time);
        report.slowest = times().max().unwrap_or_default();
        let start_up = times().min().unwrap_or_default();
        let (mut time, mut queries) = (Duration::ZERO, 0);
        for (_, outcome) in
            passes.iter().filter(|(kind, _)| self.rules.counted && *kind == Purpose::Random)
        {
            time += outcome.run.time.saturating_sub(start_up);
            queries += outcome.input.query_count() as u32;
        }
        report.per_query = time.checked_div(queries);
    }

    fn failure(&self, first: &Case, outcome: &Outcome, repeatable: bool) -> Failure {
        let Outcome { input, run, verdict, mismatch } = outcome;
        let same = self.cases.iter().find(|case| case.queries == input.numbers());
        let (purpose, shrunk) = (same.unwrap_or(first).kind(), same.is_none());
        let culprit = match mismatch {
            Some(wrong) => input.queries().nth(wrong.index),
            None => input.only_query(),
        };
        let route = culprit
            .and_then(|query| self.rules.route(&query))
            .filter(|route| !route.moves.is_empty());
        Failure {
            case: words::case(&purpose, shrunk),
            purpose,
            shrunk,
            input: self.rules.input_text(input),
            expected: self.rules.answer_text(input),
            route: route.map(|route| words::trail(&route.states)),
            got: run.stdout.clone(),
            mismatch: mismatch.clone(),
            ended: run.ending.clone(),
            ending: (*verdict == Verdict::RuntimeError).then(|| run.ending.to_string()),
            stderr: run.stderr.clone(),
            repeatable,
            mistake: None,
        }
    }
}

fn compile_error(CompileError { ending, mut messages }: CompileError) -> Report {
    messages.truncate(COMPILER_MESSAGE_BYTES);
    if !matches!(ending, Ending::Exited(_)) {
        messages = words::stopped_build(&ending).into();
    }
    Report { verdict: Verdict::CompileError, compiler_messages: messages, ..Report::default() }
}

/// Whether the program, with nothing beside it, does the same again. A limit has
/// been passed twice already.
fn repeats(tester: &Tester, failure: Option<&Outcome>) -> io::Result<bool> {
    let Some(failure) = failure.filter(|failure| !failure.is_exhausted()) else { return Ok(true) };
    for _ in 0..REPEATS {
        let again = tester.repeat(&failure.input)?;
        if (again.verdict, &again.run.stdout) != (failure.verdict, &failure.run.stdout) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The failure to report, and whether it repeats.
fn shrink_and_confirm(tester: &Tester, first: Arc<Outcome>) -> io::Result<(Arc<Outcome>, bool)> {
    let shrunk = shrink(tester, first.clone())?;
    if shrunk.input == first.input {
        Ok((first, true))
    } else if shrunk.is_exhausted() {
        // Shrinking ends near the limit, where noise decides.
        let again = tester.repeat(&shrunk.input)?;
        Ok((if again.is_exhausted() { again } else { first }, true))
    } else {
        let repeatable = repeats(tester, Some(&shrunk))?;
        Ok((shrunk, repeatable))
    }
}
