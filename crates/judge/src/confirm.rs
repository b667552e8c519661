//! Makes sure that a failure is the program's own, and that it comes again.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use crate::crosstalk;
use crate::query::Input;
use crate::run::{Outcome, Tester};
use crate::shrink::shrink;

/// How often a failure is run again.
const REPEATS: usize = 2;
/// A smaller input has to pass the whole limit again before it counts. For one
/// query that is not worth waiting longer than this.
const WORTH_THE_WAIT: Duration = Duration::from_millis(2500);

/// What came of running a failure again.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Recurrence {
    Same,
    FailedOtherwise,
    Passed,
}

pub(crate) struct Found {
    pub(crate) index: usize,
    outcome: Arc<Outcome>,
    recurrence: Recurrence,
}

/// The first of `inputs` that fails. If runs disturb each other, `tester` is
/// replaced by one that makes a single run at a time.
pub(crate) fn first_failure(
    tester: &mut Tester,
    inputs: &[Input],
    shares_a_folder: bool,
) -> io::Result<Option<Found>> {
    loop {
        let Some((index, outcome)) = tester.first_failure(inputs)? else { return Ok(None) };
        let recurrence = recurrence(tester, &outcome)?;
        if recurrence != Recurrence::Passed
            || !crosstalk::is_to_blame(tester, inputs, shares_a_folder)?
        {
            return Ok(Some(Found { index, outcome, recurrence }));
        }
        *tester = tester.afresh(1);
    }
}

/// The failure to report.
pub(crate) fn smallest_failure(
    tester: &Tester,
    found: Found,
) -> io::Result<(Arc<Outcome>, Recurrence)> {
    let first = found.outcome;
    let is_too_dear =
        first.is_exhausted() && first.input.query_count() == 1 && first.run.time > WORTH_THE_WAIT;
    if found.recurrence == Recurrence::Passed || is_too_dear {
        return Ok((first, found.recurrence));
    }
    let shrunk = shrink(tester, first.clone())?;
    if shrunk.input == first.input {
        Ok((first, found.recurrence))
    } else if shrunk.is_exhausted() {
        let again = tester.repeat(&shrunk.input)?;
        Ok((if again.is_exhausted() { again } else { first }, Recurrence::Same))
    } else {
        let recurrence = recurrence(tester, &shrunk)?;
        Ok((shrunk, recurrence))
    }
}

/// Runs `failure` again with nothing beside it. A limit has been passed twice already.
fn recurrence(tester: &Tester, failure: &Outcome) -> io::Result<Recurrence> {
    let mut worst = Recurrence::Same;
    for _ in 0..if failure.is_exhausted() { 0 } else { REPEATS } {
        let again = tester.repeat(&failure.input)?;
        if !again.failed() {
            return Ok(Recurrence::Passed);
        } else if (again.verdict, &again.run.stdout) != (failure.verdict, &failure.run.stdout) {
            worst = Recurrence::FailedOtherwise;
        }
    }
    Ok(worst)
}
