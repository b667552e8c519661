//! Runs the cases, and makes sure that a failure is the program's own. There is no
//! diagnosis in it.

use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::growth::climb;
use super::outcome::Outcome;
use super::tester::{Found, Tester};
use super::{Doubt, Input, Need, ProgramRunner, Trial, crosstalk, join};
use crate::report::{Stage, Verdict};

/// How often a failure is run again.
const REPEATS: usize = 2;
/// A virus scanner may hold a new program for this long, on so many of its launches.
const HOLD: Duration = Duration::from_secs(5);
const HELD_LAUNCHES: usize = 3;
/// The most that the cases which are not always needed may take together.
const BUDGET: Duration = Duration::from_secs(20);

pub(crate) struct Ruling {
    /// The cases before the first failure: those that are passed, and those that do not count.
    pub(crate) passed: Vec<Arc<Outcome>>,
    pub(crate) open: Vec<(Input, Doubt)>,
    pub(crate) failure: Option<Failed>,
}

impl Ruling {
    pub(super) fn new(mut before: Vec<Arc<Outcome>>, failure: Option<Failed>) -> Self {
        let open = before.iter().filter_map(|it| Some((it.input.clone(), it.doubt.clone()?)));
        let open = open.collect();
        before.retain(|outcome| outcome.passed());
        Self { passed: before, open, failure }
    }
}

pub(crate) struct Failed {
    /// Which of the trials it is, or was made from.
    pub(crate) index: usize,
    pub(crate) outcome: Arc<Outcome>,
    pub(crate) recurrence: Recurrence,
}

/// What came of running a failure again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Recurrence {
    Same,
    FailedOtherwise,
    Passed,
}

/// The verdict on `trials` and then on the problem's waves, which join them as they are reached.
/// `rehearse` gets the cases before they are run.
pub(crate) fn whole_verdict(
    tester: &mut Tester,
    trials: &mut Vec<Trial>,
    runner: &ProgramRunner,
    rehearse: &dyn Fn(&Tester, &[Trial]) -> io::Result<()>,
) -> io::Result<Ruling> {
    let (mut ruling, mut index) = (verdict(tester, trials)?, 0);
    while ruling.failure.is_none() {
        let Some(wave) = tester.problem.wave(index, runner.program.language())? else { break };
        join(trials, wave);
        for trial in trials.iter_mut().filter(|_| runner.options.all_cases) {
            trial.need = Need::Always;
        }
        rehearse(tester, trials)?;
        (ruling, index) = (verdict(tester, trials)?, index + 1);
    }
    Ok(ruling)
}

/// If runs disturb each other, `tester` is replaced by one that makes a single run at a time.
pub(crate) fn verdict(tester: &mut Tester, trials: &[Trial]) -> io::Result<Ruling> {
    let failure = loop {
        let Some((index, outcome)) = first_failure(tester, trials)? else { break None };
        let recurrence = recurrence(tester, &outcome)?;
        let fails_again = || Ok(first_failure(&tester.afresh(tester.jobs), trials)?.is_some());
        if recurrence != Recurrence::Passed
            || !crosstalk::is_to_blame(tester, &outcome.input, fails_again)?
        {
            break Some(Failed { index, outcome, recurrence });
        }
        *tester = tester.afresh(1);
    };
    let before = &trials[..failure.as_ref().map_or(trials.len(), |failed| failed.index)];
    let outcomes = before.iter().filter_map(|trial| tester.known(&trial.input));
    Ok(Ruling::new(outcomes.collect(), failure))
}

/// Runs `failure` again with nothing beside it. A limit has been confirmed already.
pub(super) fn recurrence(tester: &Tester, failure: &Outcome) -> io::Result<Recurrence> {
    let mut worst = Recurrence::Same;
    for _ in 0..if failure.is_exhausted() { 0 } else { REPEATS } {
        let again = tester.repeat(&failure.input, Duration::ZERO)?;
        if !again.failed() {
            return Ok(Recurrence::Passed);
        } else if (again.verdict, &again.run.stdout) != (failure.verdict, &failure.run.stdout) {
            worst = Recurrence::FailedOtherwise;
        }
    }
    Ok(worst)
}

fn first_failure(tester: &Tester, trials: &[Trial]) -> Found {
    let spending = Spending::new(trials);
    // A program that was only slow to start gets the cases that it missed in a second pass.
    let mut passes_left = 2;
    while passes_left > 0 {
        let found = tester.in_parallel(Stage::Judging, trials.len(), |index, is_cancelled| {
            let Trial { input, need, .. } = &trials[index];
            if tester.known(input).is_none() && !spending.allows(*need) {
                return Ok(None);
            }
            let outcome = tester.outcome(input, None, is_cancelled)?;
            if let Some(outcome) = outcome.as_ref().filter(|it| !it.failed()) {
                spending.add(*need, outcome.run.time);
            }
            Ok(outcome.filter(|outcome| outcome.failed()))
        })?;
        match found {
            None => passes_left -= 1,
            Some((index, outcome)) if outcome.is_exhausted() => {
                let confirmed = confirm_overrun(tester, outcome)?;
                tester.remember(&confirmed);
                if confirmed.failed() {
                    return Ok(Some((index, confirmed)));
                }
            }
            Some(_) => return Ok(found),
        }
    }
    Ok(None)
}

/// The outcome that counts for a run that has passed a limit.
fn confirm_overrun(tester: &Tester, first: Arc<Outcome>) -> io::Result<Arc<Outcome>> {
    let was_held = |it: &Outcome| 2 * it.run.asleep > it.run.time;
    if was_held(&first) {
        // It is let finish, since a scanner starts over on a launch that was cut short.
        for _ in 0..HELD_LAUNCHES {
            let again = tester.repeat(&first.input, HOLD)?;
            if again.run.time <= tester.runner.time_limit(&first.input) {
                return Ok(again);
            } else if again.is_exhausted() {
                break;
            }
        }
        return Ok(first);
    }
    if first.verdict == Verdict::TimeLimit && tester.runner.grace() > 1 {
        let is_hopeless = || io::Result::Ok(climb(tester, &first)?.is_hopeless);
        let has_had_it =
            first.run.time >= tester.runner.time_limit(&first.input) * tester.runner.grace();
        if has_had_it || is_hopeless()? {
            return Ok(first);
        }
        tester.is_graced.store(true, Relaxed);
        let again = tester.repeat(&first.input, Duration::ZERO)?;
        tester.is_graced.store(!again.failed(), Relaxed);
        return Ok(again);
    }
    // Where it is known to start well, a second overrun is as good as a repeat.
    let known = tester.all_known();
    let overruns = known.iter().filter(|it| it.is_exhausted() && !was_held(it)).count();
    // The problem may have given the input more time, once it has looked into the failure.
    let is_due =
        first.verdict != Verdict::TimeLimit || first.run.time >= tester.time_limit(&first.input);
    if overruns > 1 && is_due && known.iter().any(|it| !it.failed()) {
        return Ok(first);
    }
    tester.repeat(&first.input, Duration::ZERO)
}

/// What the cases have cost so far.
struct Spending {
    /// How many cases are run only if the program is quick.
    optional: u32,
    /// The time of the quickest run, and of all those optional ones.
    times: Mutex<(Option<Duration>, Duration)>,
}

impl Spending {
    fn new(trials: &[Trial]) -> Self {
        let optional = trials.iter().filter(|trial| trial.need == Need::IfQuick).count();
        Self { optional: optional as u32, times: Mutex::default() }
    }

    fn add(&self, need: Need, time: Duration) {
        let (quickest, spent) = &mut *self.times.lock().expect("no panic holds the lock");
        *quickest = Some(quickest.unwrap_or(time).min(time));
        if need == Need::IfQuick {
            *spent += time;
        }
    }

    fn allows(&self, need: Need) -> bool {
        let (quickest, spent) = *self.times.lock().expect("no panic holds the lock");
        match need {
            Need::Always => true,
            Need::IfQuick => spent.max(quickest.unwrap_or_default() * self.optional) <= BUDGET,
            Need::OnRequest => false,
        }
    }
}
