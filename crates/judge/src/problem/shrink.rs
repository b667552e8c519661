//! Makes a failing input as small as a budget allows.
//!
//! In each round the problem proposes smaller inputs, and the first that still fails is kept.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::outcome::Outcome;
use super::tester::{Batch, Tester};
use super::verdict::{Failed, Recurrence, recurrence};
use crate::report::Stage;

const MAX_RUNS: usize = 1000;
const MAX_TIME: Duration = Duration::from_secs(10);
/// An input that is still too long to trace by hand after this time is likely to stay so.
const TIME_WHILE_LONG: Duration = Duration::from_secs(2);
const LONG: usize = 1 << 10;
/// A smaller input has to pass the whole limit again before it counts. For one
/// question that is not worth waiting longer than this.
const WORTH_THE_WAIT: Duration = Duration::from_millis(2500);

/// The failure to report.
pub(crate) fn smallest_failure(tester: &Tester, first: Failed) -> io::Result<Failed> {
    let Outcome { input, run, .. } = &*first.outcome;
    let is_too_dear =
        run.is_exhausted() && run.time > WORTH_THE_WAIT && !tester.problem.room(input).is_divisible;
    if first.recurrence == Recurrence::Passed || is_too_dear {
        return Ok(first);
    }
    let shrunk = shrink(tester, first.outcome.clone())?;
    if shrunk.input == *input {
        Ok(first)
    } else if shrunk.is_exhausted() {
        let outcome = tester.repeat(&shrunk.input, Duration::ZERO)?;
        tester.remember(&outcome);
        Ok(if outcome.is_exhausted() { Failed { outcome, ..first } } else { first })
    } else {
        Ok(Failed { recurrence: recurrence(tester, &shrunk)?, outcome: shrunk, ..first })
    }
}

/// A smaller input that is merely slow counts as out of time here.
fn shrink(tester: &Tester, mut best: Arc<Outcome>) -> io::Result<Arc<Outcome>> {
    let (started, patience) = (tester.now(), tester.patience(&best));
    let last_run = tester.runs() + MAX_RUNS;
    while tester.runs() < last_run {
        // A plain failure teaches more than a timeout, and is quicker to repeat.
        let exhausted = best.is_exhausted();
        let fails = |it: &Outcome| it.failed() && (exhausted || !it.is_exhausted());
        let time = match exhausted {
            true => MAX_TIME.min(6 * patience),
            false if best.input.len() > LONG && !tester.problem.room(&best.input).is_divisible => {
                TIME_WHILE_LONG
            }
            false => MAX_TIME,
        };
        let batch = Batch {
            stage: Stage::Shrinking,
            patience: Some(patience),
            deadline: Some(started + time),
        };
        if tester.is_over(batch) {
            break;
        }
        let mut inputs = tester.problem.smaller(&best)?;
        inputs.retain(|input| tester.known(input).is_none_or(|known| fails(&known)));
        let ends = |it: &Outcome| fails(it) || tester.runs() >= last_run;
        match tester.find(batch, &inputs, ends)? {
            Some((_, smaller)) if fails(&smaller) => best = smaller,
            _ => break,
        }
    }
    Ok(best)
}
