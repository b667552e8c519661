//! The stages of judging, in order: build, give the verdict, shrink, explain, repair.

use std::cell::OnceCell;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::cause::CauseKind;
use super::doubt::ensure_a_pass_counts;
use super::explain::explain;
use super::options::{Inputs, Options};
use super::outcome::Outcome;
use super::pypy::{judged_under_pypy, would_need_pypy};
use super::rehearsal::Rehearsal;
use super::runner::{ProgramRunner, Runner};
use super::shrink::smallest_failure;
use super::tester::{Progress, Tester};
use super::verdict::{Failed, Recurrence, Ruling, whole_verdict};
use super::{Expert, Input, Problem, Trial, first_trials, join};
use crate::program::{Cache, Program, Ready, Setting, Supervisor, has_pypy, refusal};
use crate::report::{
    Event, Failure, Finding, Obstacle, Place, Purpose, Repair, Report, Stage, Transcript, Verdict,
};
use crate::text::text;

/// How much of a program's standard error a report holds.
const STDERR_BYTES: usize = 4096;
/// A failing input with more bytes or lines is saved, since a report shows only its start.
const SHOWN_BYTES: usize = 200;
const SHOWN_LINES: usize = 12;
/// The most notes on single cases.
const MOST_NOTES: usize = 4;
/// The most runs of an accepted program under the sanitizers.
pub(crate) const CHECKED_RUNS: usize = 36;

pub(crate) struct Session<'a> {
    pub(crate) problem: &'a dyn Problem,
    pub(crate) expert: Option<&'a dyn Expert>,
    /// Whether only the path of the source says that it is for this problem.
    pub(crate) is_a_guess: bool,
    pub(crate) supervisor: &'a Supervisor,
    pub(crate) cache: &'a Cache,
    pub(crate) options: &'a Options,
    pub(crate) listener: &'a (dyn Fn(Event) + Sync),
    /// What looks for a fix, if one is wanted.
    pub(crate) repairer: Option<Repairer<'a>>,
    /// What looks for a cause by editing the program, where nothing else has found a line.
    pub(crate) overflow: fn(&Rejection) -> io::Result<Option<Finding>>,
}

type Repairer<'a> = &'a dyn Fn(&Rejection) -> io::Result<Repair>;

/// All that is known of a program that has failed.
#[derive(Clone, Copy)]
pub(crate) struct Rejection<'a> {
    pub(crate) runner: &'a ProgramRunner<'a>,
    pub(crate) tester: &'a Tester<'a>,
    pub(crate) trials: &'a [Trial],
    pub(crate) failure: &'a Outcome,
    pub(crate) causes: &'a [CauseKind],
    pub(crate) cache: &'a Cache,
    /// The line of a crash or a hang.
    pub(crate) place: Option<&'a Place>,
}

impl Session<'_> {
    pub(crate) fn judge(&self, program: &Program, inputs: Inputs) -> io::Result<Report> {
        let Self { problem, supervisor, options, listener, .. } = *self;
        let progress = &|stage, done, planned| listener(Event::Progress { stage, done, planned });
        progress(Stage::Building, 0, 0);
        let program = match Ready::new(program, supervisor, options.jobs())? {
            Ok(program) => program,
            Err(refused) => return Ok(refusal(&refused)),
        };
        let pypy = OnceCell::new();
        // Looking on the PATH costs nothing, so PyPy itself is not started until it is needed.
        let has_pypy = program.is_cpython() && has_pypy();
        let own = ProgramRunner { problem, program: &program, options, has_pypy };
        let pypy_runner = || {
            let Some(program) = program.under_pypy()? else { return io::Result::Ok(None) };
            Ok(Some(ProgramRunner { program: pypy.get_or_init(|| program), ..own }))
        };
        let mut trials = Vec::new();
        match inputs {
            Inputs::Cases => {}
            Inputs::CasesAfter(text) => trials.extend(first_trial(problem, text.into())?),
            Inputs::Samples | Inputs::Only(_) => {
                let report = self.run_shown(&own, inputs)?;
                if let (Verdict::TimeLimit, true) = (report.verdict, has_pypy) {
                    let Some(runner) = pypy_runner()? else { return Ok(report) };
                    let other = self.run_shown(&runner, inputs)?;
                    return Ok(if counts(other.verdict) { other } else { report });
                }
                return Ok(report);
            }
        }
        let (tester, ruling) = self.rule(&own, &mut trials, progress)?;
        let overrun = ruling.failure.as_ref().filter(|it| it.outcome.verdict == Verdict::TimeLimit);
        if let Some(failed) = overrun.filter(|_| has_pypy) {
            if let Some(runner) = pypy_runner()? {
                let mut trials = vec![trials[failed.index].clone()];
                let (tester, ruling) = self.rule(&runner, &mut trials, progress)?;
                if ruling.failure.as_ref().is_none_or(|it| counts(it.outcome.verdict)) {
                    return self.conclude(&own, &runner, &tester, trials, ruling);
                }
            }
        }
        self.conclude(&own, &own, &tester, trials, ruling)
    }

    fn rule<'b>(
        &'b self,
        runner: &'b ProgramRunner<'b>,
        trials: &mut Vec<Trial>,
        progress: Progress<'b>,
    ) -> io::Result<(Tester<'b>, Ruling)> {
        let mut tester = Tester::new(self.problem, runner, self.options.jobs(), progress);
        let setting = &Setting::new(
            runner.program,
            self.options.jobs(),
            self.cache,
            Duration::from_secs(3600),
        );
        let rehearsal = Rehearsal { runner, setting, built: OnceCell::new() };
        // A puzzle has few cases for Java, and its report compares their times.
        let rehearse = |tester: &Tester, trials: &[Trial]| match self.expert {
            None => rehearsal.run(tester, trials),
            Some(_) => Ok(()),
        };
        let ruling = whole_verdict(&mut tester, trials, runner, &rehearse)?;
        Ok((tester, ruling))
    }

    /// `runner` has run the cases, and `own` is the one for the source's usual tools.
    fn conclude(
        &self,
        own: &ProgramRunner,
        runner: &ProgramRunner,
        tester: &Tester,
        mut trials: Vec<Trial>,
        ruling: Ruling,
    ) -> io::Result<Report> {
        let mut report = outline(runner, &ruling);
        let Some(first) = ruling.failure else {
            return self.accept(runner, tester, &trials, &ruling, &mut report).map(|()| report);
        };
        let smallest = smallest_failure(tester, first)?;
        report.verdict = smallest.outcome.verdict;
        report.failure = Some(self.failure(runner, &trials, &smallest));
        (self.listener)(Event::Failed(&report));

        let causes = &explain(self, runner, tester, &trials, &smallest, &mut report)?;
        // An edit is never run by PyPy, which the guard cannot watch.
        let (runner, failure, cache) =
            (&ProgramRunner { has_pypy: false, ..*own }, &*smallest.outcome, self.cache);
        let rejection =
            Rejection { runner, tester, trials: &[], failure, causes, cache, place: None };
        if report.place().is_none() && smallest.recurrence == Recurrence::Same {
            if let Some(found) = (self.overflow)(&rejection)? {
                report.mistakes = vec![found];
            }
        }
        if let Some(repairer) = self.repairer {
            (self.listener)(Event::Explained(&report));
            join(
                &mut trials,
                first_trials(self.problem, self.problem.first_waves().1, own.program.language())?,
            );
            report.repair =
                Some(repairer(&Rejection { trials: &trials, place: report.place(), ..rejection })?);
        }
        Ok(report)
    }

    fn accept(
        &self,
        runner: &ProgramRunner,
        tester: &Tester,
        trials: &[Trial],
        ruling: &Ruling,
        report: &mut Report,
    ) -> io::Result<()> {
        ensure_a_pass_counts(self.problem, ruling)?;
        report.left_out = trials.len() - ruling.passed.len() - ruling.open.len();
        report.notes.extend((report.left_out > 0).then(|| left_out(report.left_out)));
        let is_passed = |trial: &Trial| tester.known(&trial.input).is_some_and(|it| it.passed());
        report.speed_tested = Some(trials.iter().any(|trial| trial.is_large && is_passed(trial)));
        match self.expert {
            Some(expert) => expert.describe_speed(tester, runner.program, trials, report)?,
            None => report.largest_input = ruling.passed.iter().map(|it| it.input.len()).max(),
        }
        if !self.options.strict {
            (self.listener)(Event::Accepted(report));
        }

        let edges = self.problem.edges(trials);
        let found =
            tester.in_parallel(Stage::Inspecting, edges.len().min(CHECKED_RUNS), |index, _| {
                runner.program.hidden_defect(edges[index].as_bytes(), runner.limits(&edges[index]))
            })?;
        if let Some((index, defect)) = found {
            report.warnings.insert(0, defect.shown_by(self.problem.spell(&edges[index])));
        }
        if self.options.strict && !report.warnings.is_empty() {
            report.verdict = Verdict::Warning;
        }
        Ok(())
    }

    /// Runs the user's own input, or each sample. The report is that on the first that fails, or
    /// else on the slowest.
    fn run_shown(&self, runner: &ProgramRunner, inputs: Inputs) -> io::Result<Report> {
        if let Inputs::Only(text) = inputs {
            let purpose = Purpose::Named("--input".into());
            return self.run_once(runner, Trial::small(self.problem.own_input(text)?, purpose));
        }
        let trials = first_trials(self.problem, self.problem.first_waves().0, None)?;
        let samples = trials.into_iter().filter(|trial| trial.purpose == Purpose::Sample);
        let samples =
            samples.map(|it| self.run_once(runner, it)).collect::<io::Result<Vec<_>>>()?;
        let failed = samples.iter().find(|report| report.failure.is_some());
        let Some(first) = failed.or(samples.iter().max_by_key(|report| report.slowest)) else {
            return Err(Obstacle::error(
                io::ErrorKind::InvalidData,
                text!(
                    "the problem has no samples. Give an input of your own with --input, or a folder with sample1.in and sample1.out after --tests";
                    "이 문제에는 예제가 없습니다. --input으로 입력을 직접 주거나, sample1.in과 sample1.out이 든 폴더를 --tests 뒤에 적으세요"
                ),
            ));
        };
        let passed = samples.iter().map(|report| report.passed).sum();
        Ok(Report { passed, samples: samples.clone(), ..first.clone() })
    }

    fn run_once(&self, runner: &ProgramRunner, trial: Trial) -> io::Result<Report> {
        let input = trial.input.clone();
        let limits = runner.limits(&input);
        let run = runner
            .run(&input, limits.time * runner.grace(), &|| false)?
            .expect("nothing cancels it");
        // All that it prints is kept, even if it is right.
        let outcome = Outcome::new(self.problem, input.clone(), run.clone())?;
        let outcome = Arc::new(Outcome { run, ..outcome });
        let ruling = Ruling::new(vec![outcome.clone()], None);
        ensure_a_pass_counts(self.problem, &ruling)?;
        let mut report = outline(runner, &ruling);
        (report.verdict, report.time_limit) = (outcome.verdict, limits.time);
        report.own_run = Some(self.transcript(runner, &outcome));
        if outcome.run.ending.is_crash() {
            report.mistakes.extend(runner.program.trap(input.as_bytes(), &outcome.run, limits)?);
        }
        if outcome.failed() {
            let failed = Failed { index: 0, outcome, recurrence: Recurrence::Same };
            report.failure = Some(self.failure(runner, &[trial], &failed));
        }
        Ok(report)
    }

    fn transcript(&self, runner: &ProgramRunner, outcome: &Outcome) -> Transcript {
        let mut stderr = runner.program.in_own_name(&outcome.run.stderr);
        stderr.drain(..stderr.len().saturating_sub(STDERR_BYTES));
        Transcript {
            input: outcome.input.to_string(),
            expected: self.problem.right_output(&outcome.input),
            route: self.expert.and_then(|expert| expert.route(outcome)),
            drawing: outcome.mismatch.as_ref().and_then(|_| self.problem.drawing(&outcome.input)),
            got: outcome.run.stdout.clone(),
            stderr,
        }
    }

    fn failure(&self, runner: &ProgramRunner, trials: &[Trial], failed: &Failed) -> Failure {
        let outcome = &*failed.outcome;
        let same = trials.iter().find(|trial| trial.input == outcome.input);
        let (purpose, shrunk) =
            (same.unwrap_or(&trials[failed.index]).purpose.clone(), same.is_none());
        let Transcript { input, expected, route, drawing, got, stderr } =
            self.transcript(runner, outcome);
        let is_long = input.len() > SHOWN_BYTES || input.lines().count() > SHOWN_LINES;
        Failure {
            input_file: if is_long { self.cache.keep_input(&input) } else { None },
            purpose,
            shrunk,
            input,
            expected: expected.unwrap_or_default(),
            route,
            drawing,
            got,
            mismatch: outcome.mismatch.clone(),
            ended: outcome.run.ending.clone(),
            stderr,
            repeatable: failed.recurrence == Recurrence::Same,
        }
    }
}

/// Whether a verdict under `PyPy` takes the place of the overrun. It needs more memory and lacks
/// some modules, so only its answers count.
fn counts(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer)
}

/// `input` as a case, if it is valid.
fn first_trial(problem: &dyn Problem, input: Input) -> io::Result<Option<Trial>> {
    let samples = first_trials(problem, problem.first_waves().0, None)?;
    Ok(match samples.into_iter().find(|trial| trial.input == input) {
        Some(same) => Some(Trial::small(input, same.purpose)),
        None => problem.admits(&input)?.then(|| Trial::small(input, Purpose::Example)),
    })
}

/// What every report on a program that has run holds.
fn outline(runner: &ProgramRunner, Ruling { passed, open, .. }: &Ruling) -> Report {
    let (time_limit, memory_limit) = runner.usual_limits();
    let mut notes = Vec::from_iter(runner.program.missing_checks());
    let leniencies = passed.iter().filter_map(|outcome| outcome.note.clone());
    for note in leniencies.chain(open.iter().filter_map(|(_, doubt)| doubt.note())) {
        if !notes.contains(&note) && notes.len() < MOST_NOTES {
            notes.push(note);
        }
    }
    notes.extend(runner.problem.notes());
    notes.extend((runner.has_pypy && !runner.program.is_cpython()).then(judged_under_pypy));
    let mut warnings = runner.program.warnings();
    let is_late = |it: &Arc<Outcome>| it.run.time > runner.time_limit(&it.input);
    warnings.extend((runner.grace() > 1 && passed.iter().any(is_late)).then(would_need_pypy));
    Report {
        passed: passed.len(),
        time_limit,
        memory_limit,
        slowest: passed.iter().map(|outcome| outcome.run.time).max().unwrap_or_default(),
        peak_memory: passed.iter().map(|outcome| outcome.run.peak).max().unwrap_or_default(),
        warnings,
        notes,
        ..Report::default()
    }
}

fn left_out(count: usize) -> Finding {
    Finding::note(text!(
        "to save time, {count} of the cases did not run; --all-cases runs them too";
        "시간을 아끼려고 테스트 {count}개는 뺐습니다. 모두 실행하려면 --all-cases를 붙이세요"
    ))
}
