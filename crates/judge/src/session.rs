//! The stages of judging, in order: build, run the cases, shrink, confirm, diagnose, inspect.

use std::io;
use std::num::NonZero;
use std::sync::Arc;

use crate::build::{Built, CompileError, Mode, Program, ProgramRunner, Source, build};
use crate::cases::{Case, thin};
use crate::confirm::{Recurrence, first_failure, smallest_failure};
use crate::diagnose::{Deviation, diagnose};
use crate::finding::{Cause, Defect, Finding, Subject, Trap};
use crate::inspect::{self, Inspector};
use crate::options::Options;
use crate::query::Input;
use crate::report::{Event, Failure, Report};
use crate::rules::Rules;
use crate::run::{Ending, Outcome, Stage, Supervisor, Tester, Verdict};
use crate::{speed, words};

/// How much of a compiler's or a program's messages a report holds.
const MESSAGE_BYTES: usize = 4096;

pub(crate) struct Session<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) cases: &'a [Case],
    pub(crate) options: &'a Options,
    pub(crate) listener: &'a (dyn Fn(Event) + Sync),
}

impl Session<'_> {
    /// `known` is the puzzle's own list of mistakes.
    pub(crate) fn judge(&self, program: &Program, known: Vec<Deviation>) -> io::Result<Report> {
        let Self { rules, options, listener, .. } = *self;
        let progress = &|stage, done, planned| listener(Event::Progress { stage, done, planned });
        let jobs =
            options.jobs.or(std::thread::available_parallelism().ok()).map_or(1, NonZero::get);
        let supervisor = &Supervisor::start()?;

        progress(Stage::Building, 0, 0);
        let (source, built) = match program {
            Program::Command(executable, arguments) => {
                (None, Built::command(executable, arguments)?)
            }
            Program::Source(path) => {
                let source = Source::read(path)?;
                match build(&source, supervisor, jobs)? {
                    Ok(built) => (Some(source), built),
                    Err(error) => return Ok(compile_error(&source, &error)),
                }
            }
        };
        let runner =
            &ProgramRunner { rules, supervisor, built: &built, options, mode: Mode::Plain };
        let inspector = Inspector { runner, source: source.as_ref(), progress };

        let cases = thin(rules, self.cases, built.costly());
        let inputs: Vec<Input> = cases.iter().map(|case| case.input(rules)).collect();
        let mut tester = Tester::new(rules, runner, jobs, progress);
        let found = first_failure(&mut tester, &inputs, source.is_none())?;

        let limits = runner.limits(1);
        let mut report = Report {
            passed: found.as_ref().map_or(cases.len(), |found| found.index),
            time_limit: limits.time,
            memory_limit: limits.memory,
            warnings: inspector.warnings(),
            notes: inspector.notes(),
            ..Report::default()
        };
        speed::time_cases(&tester, &cases[..report.passed], &mut report);
        let Some(found) = found else {
            report.warnings.splice(..0, inspector.hidden_defect(&cases, tester.jobs())?);
            speed::compare(&tester, &built, &cases, &mut report)?;
            if options.strict && !report.warnings.is_empty() {
                report.verdict = Verdict::Warning;
            }
            return Ok(report);
        };

        let first = &cases[found.index];
        let (smallest, recurrence) = smallest_failure(&tester, found)?;
        let mut failure = self.failure(first, &smallest, recurrence == Recurrence::Same);
        if let Some((source, saved)) = source.as_ref().zip(built.saved()) {
            failure.stderr = source.in_own_name(&failure.stderr, saved);
        }
        failure.stderr.drain(..failure.stderr.len().saturating_sub(MESSAGE_BYTES));
        (report.verdict, report.failure) = (smallest.verdict, Some(failure));
        listener(Event::Failed(&report));

        self.explain(
            &tester,
            &inspector,
            &smallest,
            (recurrence != Recurrence::Passed).then_some(known),
            &mut report,
        )?;
        if let (Some(failure), Some(first)) = (&mut report.failure, report.mistakes.first()) {
            // The released field is `'static`. This costs one sentence for each program.
            failure.mistake = Some(first.to_string().leak());
        }
        Ok(report)
    }

    /// Adds the mistakes behind `failure`. Without `known` the program is too erratic to question.
    fn explain(
        &self,
        tester: &Tester,
        inspector: &Inspector,
        failure: &Arc<Outcome>,
        known: Option<Vec<Deviation>>,
        report: &mut Report,
    ) -> io::Result<()> {
        if let Some(opened) = inspector.opened_file(failure) {
            report.mistakes.push(opened);
            return Ok(());
        }
        let mut traps = Vec::from_iter(inspector.trap(failure)?);
        let mut diagnosis = known
            .map(|known| diagnose(tester, failure, self.cases, known))
            .transpose()?
            .unwrap_or_default();
        if let Some(crash) = diagnosis.crash.filter(|_| traps.is_empty()) {
            traps.extend(
                inspector
                    .trap(&crash)?
                    .map(|trap| trap.shown_by(crash.input.only_query().as_ref())),
            );
        }
        if failure.is_exhausted() && traps.is_empty() {
            match inspector.stuck_at(&failure.input, tester.patience(failure))? {
                Some((place, true)) => {
                    traps.push(
                        Finding::from(Defect::Crash {
                            trap: Trap::Recursion,
                            message: String::new(),
                        })
                        .at(Some(place)),
                    );
                }
                Some((place, false)) => {
                    let is_stuck = |it: &&mut Finding| {
                        matches!(
                            it.subject,
                            Subject::Cause(Cause::NeverEnds { .. } | Cause::SlowSteps { .. })
                        )
                    };
                    diagnosis
                        .mistakes
                        .iter_mut()
                        .filter(is_stuck)
                        .for_each(|found| found.place = Some(place.clone()));
                }
                None => {}
            }
        }
        // After undefined behaviour or a runaway recursion, an oddity may be only its echo.
        if (inspector.is_c() || failure.is_exhausted()) && !traps.is_empty() {
            diagnosis.mistakes.retain(
                |found| !matches!(&found.subject, Subject::Cause(cause) if cause.may_be_an_echo()),
            );
        }
        if traps.is_empty() || diagnosis.observations.iter().any(Finding::has_pattern) {
            report.observations = diagnosis.observations;
        }
        report.mistakes = [traps, diagnosis.mistakes].concat();
        // The failing input is shown anyway.
        let shown = failure.input.only_query().map(|query| query.to_string());
        report
            .mistakes
            .iter_mut()
            .for_each(|found| drop(found.example.take_if(|it| Some(&*it) == shown.as_ref())));
        Ok(())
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

fn compile_error(source: &Source, error: &CompileError) -> Report {
    let mut report = Report { verdict: Verdict::CompileError, ..Report::default() };
    if matches!(error.ending, Ending::Exited(_)) {
        report.compiler_messages = source.in_own_name(error.messages.as_bytes(), &error.saved);
        report.compiler_messages.truncate(MESSAGE_BYTES);
        report.mistakes.push(inspect::compile_error(source, error));
    } else {
        report.compiler_messages = words::stopped_build(&error.ending).into();
        report.stopped_build = Some(error.ending.clone());
    }
    report
}
