//! Gathers the causes of a failure, within a budget.

use std::io;
use std::time::Duration;

use super::cause::{Cause, CauseKind, choose};
use super::extra_lines::extra_lines;
use super::growth::climb;
use super::outcome::Outcome;
use super::runner::ProgramRunner;
use super::tester::{Batch, Tester};
use super::verdict::{Failed, Recurrence};
use super::{Diagnosis, Input, LONG_INPUT, Session, Trial};
use crate::program::{Limits, Method};
use crate::report::{Ending, Finding, Id, Purpose, Report, Stage, Verdict};
use crate::text::{quoted, text};

/// For all that follows the verdict.
const BUDGET: Duration = Duration::from_secs(10);
/// The most that any one run in it may take.
const ONE_RUN: Duration = Duration::from_secs(2);
/// With no samples, so many cases stand in for them.
const STAND_INS: usize = 8;

/// Adds to `report` why `failed` has failed, and returns the kinds of cause.
pub(super) fn explain(
    session: &Session,
    runner: &ProgramRunner,
    tester: &Tester,
    trials: &[Trial],
    failed: &Failed,
    report: &mut Report,
) -> io::Result<Vec<CauseKind>> {
    let deadline = tester.now() + BUDGET;
    let (ProgramRunner { problem, program, .. }, failure) = (*runner, &*failed.outcome);
    let limits = |input: &Input, time: Duration| {
        let limits = runner.limits(input);
        Limits { time: limits.time.min(time).min(ONE_RUN), ..limits }
    };
    let (input, patience) = (failure.input.as_bytes(), tester.patience(failure));
    let (whole, brief) = (limits(&failure.input, ONE_RUN), limits(&failure.input, patience));
    if let Some(blocker) = program.blocker(input, &failure.run, whole)? {
        report.mistakes.push(blocker);
        return Ok(Vec::new());
    }

    let mut trap =
        program.trap(input, &failure.run, if failure.is_exhausted() { brief } else { whole })?;
    let is_large = input.len() > LONG_INPUT
        || trials.iter().any(|it| it.is_large && it.input == failure.input);
    let mut stopped_at = None;
    if trap.is_none() && failure.is_exhausted() {
        (stopped_at, trap) = program.stuck_at(input, brief)?;
        // On a folder's large input a right recursion goes deep too.
        if let Some(deep) = trap.take_if(|_| is_large && session.expert.is_none()) {
            stopped_at = deep.place;
        }
    }
    let sample = failing_sample(runner, tester, trials, failure)?;

    let method = program.source.as_ref().map(Method::of).unwrap_or_default();
    let is_erratic = failed.recurrence == Recurrence::Passed;
    let Diagnosis { mut causes, crash } = match session.expert {
        Some(expert) if !is_erratic => expert.diagnose(tester, failure, method, deadline)?,
        _ => Diagnosis::default(),
    };
    let batch =
        Batch { stage: Stage::Diagnosing, patience: Some(patience), deadline: Some(deadline) };
    if session.expert.is_none() {
        causes.extend(extra_lines(tester, trials, failure, batch)?);
    }
    if causes.is_empty() && trap.is_none() && !is_erratic {
        let usual = problem.usual_mistake(tester, failure, batch)?;
        causes.extend(usual.map(|found| Cause::new(CauseKind::Rule, found)));
    }
    if session.is_a_guess && !is_erratic && causes.is_empty() && trap.is_none() {
        report.observations.extend(other_problem(tester, trials, batch)?);
    }
    if let (None, Some(crash)) = (&trap, crash) {
        let found =
            program.trap(crash.input.as_bytes(), &crash.run, limits(&crash.input, patience))?;
        trap = found.map(|found| found.shown_by(problem.spell(&crash.input)));
    }
    causes.extend(trap.map(|found| Cause::new(CauseKind::Trap, found)));
    let kinds = causes.iter().map(|cause| cause.kind).collect();
    report.mistakes = choose(causes, method, program.is_c_or_cpp(), stopped_at.as_ref());

    // The failing input is shown anyway.
    let shown = problem.spell(&failure.input);
    for mistake in report.mistakes.iter_mut().filter(|mistake| mistake.example == shown) {
        mistake.example = None;
    }
    if stopped_at.is_some() && report.mistakes.is_empty() {
        let seen = text!("when it was stopped, it was at this line"; "중단했을 때 이 줄을 실행하고 있었습니다");
        report.observations.push(Finding::new("observation", seen).at(stopped_at));
    }
    if failure.is_exhausted() && is_large && session.expert.is_none() {
        report.observations.extend(climb(tester, failure)?.finding);
    }
    report.observations.extend(sample);
    Ok(kinds)
}

/// Says so if the program fails all that even a wrong one for this problem should pass.
fn other_problem(tester: &Tester, trials: &[Trial], batch: Batch) -> io::Result<Option<Finding>> {
    let (count, seen) = match trials.iter().filter(|it| it.purpose == Purpose::Sample).count() {
        0 => (
            STAND_INS,
            text!(
                "it fails even the first cases, so it may be for another problem";
                "처음 몇 테스트부터 모두 틀립니다. 다른 문제의 코드일 수 있습니다"
            ),
        ),
        samples => (
            samples,
            text!(
                "it fails every sample, so it may be for another problem";
                "예제를 모두 틀립니다. 다른 문제의 코드일 수 있습니다"
            ),
        ),
    };
    let mut first = Vec::from_iter(trials);
    first.sort_by_key(|trial| trial.purpose != Purpose::Sample);
    let inputs: Vec<_> = first.iter().take(count).map(|trial| trial.input.clone()).collect();
    let passes_one = tester.find(batch, &inputs, |it| !it.failed())?.is_some();
    Ok((!passes_one && !tester.is_over(batch)).then(|| Finding::new(Id::OtherProblem, seen)))
}

/// Says so if a sample fails too, which is the first thing that a learner would try.
fn failing_sample(
    runner: &ProgramRunner,
    tester: &Tester,
    trials: &[Trial],
    failure: &Outcome,
) -> io::Result<Option<Finding>> {
    let samples = trials.iter().filter(|trial| trial.purpose == Purpose::Sample);
    let samples: Vec<_> = samples.map(|trial| trial.input.clone()).collect();
    if samples.contains(&failure.input) {
        return Ok(None);
    }
    let deadline = Some(tester.now() + ONE_RUN + ONE_RUN / 4);
    let batch = Batch { stage: Stage::Diagnosing, patience: Some(ONE_RUN), deadline };
    let surely_fails = |it: &Outcome| match it.verdict {
        Verdict::TimeLimit => it.run.time >= runner.limits(&it.input).time,
        _ => it.failed(),
    };
    let Some((_, outcome)) = tester.find(batch, &samples, surely_fails)? else { return Ok(None) };
    let how = match &outcome.run.ending {
        Ending::Exited(0) => text!("a wrong answer"; "틀렸습니다"),
        ending if ending.is_crash() => text!("a crash"; "런타임 에러"),
        ending => ending.text(),
    };
    let which = runner
        .problem
        .spell(&outcome.input)
        .map_or_else(String::new, |it| format!(" {}", quoted(&it)));
    let seen = text!(
        "the problem's sample{which} fails too: {}", how.english;
        "문제의 예제{which}도 통과하지 못합니다({})", how.korean
    );
    Ok(Some(Finding::new("observation", seen)))
}
