//! Judges an edited source as if it were submitted, and more strictly.

use std::io;
use std::time::Duration;

use super::bench::Proof;
use super::machine::Machine;
use crate::problem::{
    Batch, CHECKED_RUNS, Doubt, Input, LONG_INPUT, Need, Outcome, ProgramRunner, Rejection, Tester,
    Trial, whole_verdict,
};
use crate::program::{Ready, map_in_parallel};
use crate::report::{Purpose, Stage, Verdict};

/// For each kind of input beyond the cases.
const FURTHER_TIME: Duration = Duration::from_secs(2);

/// It must pass the failure shown, the cases up to the problem's limits, inputs near that failure,
/// and the cases of another seed.
pub(super) fn prove(machine: &Machine, text: &str) -> io::Result<Proof> {
    let rejection @ Rejection { runner, tester, trials, failure, .. } = *machine.rejection;
    let Some(program) = runner.program.edited(text, runner.options.jobs())? else {
        return Ok(Proof::Unsound);
    };
    let runner = ProgramRunner { program: &program, ..*runner };
    let mut tester = tester.of(&runner);
    let mut all = vec![Trial::small(failure.input.clone(), Purpose::Example)];
    all.extend(trials.iter().filter(|it| it.input != failure.input).cloned());
    // What a slow language is spared in a verdict could hide a false fix.
    for trial in all.iter_mut().filter(|it| it.need == Need::OnRequest) {
        trial.need = Need::IfQuick;
    }
    let ruling = whole_verdict(&mut tester, &mut all, &runner, &|_, _| Ok(()))?;
    let undecided = ruling.open.iter().find(|(_, doubt)| *doubt == Doubt::NoChecker);
    if let Some(failed) = ruling.failure {
        return Ok(Proof::FailsOn(failed.outcome.input.clone()));
    } else if let Some((input, _)) = undecided {
        return Ok(Proof::FailsOn(input.clone()));
    } else if ruling.passed.is_empty() {
        return Ok(Proof::Unsound);
    }
    let others = all.iter().map(|it| it.input.clone()).filter(|it| it.len() <= LONG_INPUT);
    let near = machine.problem.near(&failure.input, &others.collect::<Vec<_>>());
    if let Some(input) = first_failed(&tester, &near)? {
        return Ok(Proof::FailsOn(input));
    }
    if machine.other_seed.get().is_none() {
        let _ = machine.other_seed.set(machine.problem.other_seed()?);
    }
    if let Some(input) = first_failed(&tester, machine.other_seed.get().map_or(&[], Vec::as_slice))?
    {
        return Ok(Proof::FailsOn(input));
    }
    inspect(&rejection, &program, &all, passed(&tester))
}

/// It must mend the failure shown, and break nothing that the original was seen to pass. An
/// overflow that it only brings to light is a mistake of its own, for the next step.
pub(super) fn prove_step(rejection: &Rejection, text: &str) -> io::Result<Option<usize>> {
    let Rejection { runner, tester, trials, failure, .. } = *rejection;
    let short: Vec<_> =
        trials.iter().map(|it| it.input.clone()).filter(|it| it.len() <= LONG_INPUT).collect();
    let deadline = Some(tester.now() + FURTHER_TIME);
    tester.find(Batch { deadline, ..Batch::unhurried(Stage::Proving) }, &short, |_| false)?;
    let Some(program) = runner.program.edited(text, runner.options.jobs())? else {
        return Ok(None);
    };
    let defect = |input: &Input| program.hidden_defect(input.as_bytes(), runner.limits(input));
    let mut inputs = vec![failure.input.clone()];
    inputs.extend(tester.all_known().iter().filter(|it| it.passed()).map(|it| it.input.clone()));
    let runner = ProgramRunner { program: &program, ..*runner };
    let tester = tester.of(&runner);
    let breaks = match first_failed(&tester, &inputs)? {
        Some(input) => defect(&input)?.is_none_or(|it| it.id() != "integer-overflow"),
        None => false,
    };
    let mends = tester.known(&failure.input).is_some_and(|it| it.passed());
    Ok((mends && !breaks && defect(&failure.input)?.is_none()).then(|| passed(&tester)))
}

/// Of as many of `inputs` as there is time for.
fn first_failed(tester: &Tester, inputs: &[Input]) -> io::Result<Option<Input>> {
    let deadline = Some(tester.now() + FURTHER_TIME);
    let fails = |it: &Outcome| it.failed() || it.doubt == Some(Doubt::NoChecker);
    let found =
        tester.find(Batch { deadline, ..Batch::unhurried(Stage::Proving) }, inputs, fails)?;
    Ok(found.map(|(_, outcome)| outcome.input.clone()))
}

fn passed(tester: &Tester) -> usize {
    tester.all_known().iter().filter(|outcome| outcome.passed()).count()
}

/// What the sanitizers make of a `program` that has passed so many `cases`. An edit must add no
/// defect, and must not just hide the crash.
fn inspect(
    &Rejection { runner, failure, .. }: &Rejection,
    program: &Ready,
    trials: &[Trial],
    cases: usize,
) -> io::Result<Proof> {
    let mut inputs = vec![failure.input.clone()];
    inputs.extend(runner.problem.edges(trials).into_iter().take(CHECKED_RUNS));
    let defect = |program: &Ready, input: &Input| {
        program.hidden_defect(input.as_bytes(), runner.limits(input))
    };
    let defects = map_in_parallel(runner.options.jobs(), &inputs, |_, it| defect(program, it))?;
    let mut proof = Proof::Passes(cases);
    for (input, new) in inputs.iter().zip(defects) {
        let Some(new) = new else { continue };
        if runner.problem.doubt(input)?.is_some() {
            continue;
        }
        let is_the_crash = *input == failure.input && failure.verdict == Verdict::RuntimeError;
        if is_the_crash || defect(runner.program, input)?.is_none_or(|old| old.id != new.id) {
            return Ok(Proof::Unsound);
        }
        proof = Proof::PassesWithOldDefect(cases);
    }
    Ok(proof)
}
