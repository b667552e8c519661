//! The offline judge behind `solve judge`, `solve check` and `solve gen`, for
//! any [`Puzzle`].
//!
//! [`judge`] builds a program, runs it on the [`cases`], shrinks the first
//! failure, runs that again, and looks for a known mistake that explains it.
//! It is not a sandbox.

mod cases;
mod check;
mod diagnose;
mod predict;
mod process;
mod program;
mod query;
mod report;
mod shrink;
mod trial;
mod varied;

use std::io;
use std::num::NonZero;
use std::time::Duration;

pub use cases::{Case, cases};
pub use check::{Mismatch, check, output_limit};
pub use program::Program;
pub use query::input_text;
pub use report::{Failure, Report, Verdict};

use process::Supervisor;
use puzzle_core::Puzzle;
use trial::{Outcome, Trial};

/// How to judge.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// CPU time for a case. By default the original limit, with an allowance for the language.
    pub time_limit: Option<Duration>,
    /// Resident bytes. By default the original limit, with an allowance for the language.
    pub memory_limit: Option<u64>,
    /// Cases to run at once. By default one for each core.
    pub jobs: Option<NonZero<usize>>,
}

/// Judges `program` on `cases`, calling `progress` with a stage, the runs done
/// in it and the runs planned.
///
/// This acts on the whole calling process, and must not run twice at once. It
/// raises the stack limit and turns off core dumps for programs to inherit, and
/// on Linux it adopts orphans and ends by killing every child of the main thread
/// that appeared meanwhile. On INT, TERM, HUP or QUIT it cleans up, and then
/// lets the signal end the process.
///
/// # Errors
///
/// If the program cannot be judged: it is unreadable, its toolchain is missing,
/// or the system has no process groups.
pub fn judge<P: Puzzle>(
    program: &Program,
    cases: &[Case],
    options: &Options,
    progress: &(dyn Fn(&str, usize, usize) + Sync),
) -> io::Result<Report> {
    let supervisor = Supervisor::start()?;
    progress("building", 0, 0);
    let built = match program.build(&supervisor)? {
        Ok(built) => built,
        Err(messages) => return Ok(Report::compile_error(messages)),
    };
    let trial = Trial::<P>::new(&supervisor, &built, options, progress);
    let Some((index, first)) = trial.run_cases(cases)? else {
        return Ok(trial.report(cases.len(), None));
    };
    let (smallest, repeatable) = confirm(&trial, &first, shrink::shrink(&trial, first.clone())?)?;
    let mistake = if repeatable { diagnose::diagnose(&trial, &smallest, cases)? } else { None };
    let case = match cases.iter().find(|case| case.queries == smallest.queries) {
        Some(case) => case.purpose.clone(),
        None => format!("{}, shrunk", cases[index].purpose),
    };
    let failure = Failure::new::<P>(case, smallest, repeatable, mistake);
    Ok(trial.report(index, Some(failure)))
}

/// Runs the shrunk failure again. Returns what to report, and whether it repeats.
fn confirm<P: Puzzle>(
    trial: &Trial<P>,
    first: &Outcome,
    shrunk: Outcome,
) -> io::Result<(Outcome, bool)> {
    if !shrunk.verdict.is_exhaustion() {
        let again = vec![shrunk.queries.clone(); 3];
        let differs =
            |run: &Outcome| (run.verdict, &run.stdout) != (shrunk.verdict, &shrunk.stdout);
        let repeatable = trial.find("confirming", &again, None, differs)?.is_none();
        return Ok((shrunk, repeatable));
    }
    // Shrinking ends near the limit, where noise decides. The first failure has
    // already been run twice.
    if shrunk.queries != first.queries {
        let again = [shrunk.queries];
        let failed = |run: &Outcome| run.verdict.is_exhaustion();
        if let Some((_, confirmed)) = trial.find("confirming", &again, None, failed)? {
            return Ok((confirmed, true));
        }
    }
    Ok((first.clone(), true))
}
