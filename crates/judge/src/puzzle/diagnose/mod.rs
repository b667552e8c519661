//! Works out why a program fails, by asking it.
//!
//! A wrong program is an oracle for distances in its own, mistaken, graph. Each file in
//! [`causes`] and in [`model`] looks at the answers so far and proposes claims. The one rule
//! in [`claim`] decides which are confirmed. Mistakes of form are read past once they are
//! known, which is how several mistakes get named.

mod causes;
mod claim;
mod model;
mod notebook;
mod oracle;
mod probes;
mod reading;

use std::io;
use std::time::Instant;

use puzzle_core::erased::Rules;

use super::cases::Case;
use super::query::Queries;
use super::world::World;
use crate::problem::{Cause, Diagnosis, Outcome, Tester};
use crate::program::Method;
use crate::report::Verdict;
use causes::{counts, effort, files, no_search, output, routes};
use oracle::Oracle;

pub(super) fn diagnose(
    rules: &Rules,
    cases: &[Case],
    tester: &Tester,
    failure: &Outcome,
    method: Method,
    deadline: Instant,
) -> io::Result<Diagnosis> {
    let failing = Queries::read(rules, &failure.input);
    let world = World::new(rules, failing.query(0));
    let pool = probes::pool(&world, &failing, cases);
    let survey = probes::survey(&world, &failing, &pool);
    let mut oracle = Oracle::new(tester, &world, failure, pool, deadline);
    let a_third_of_the_time = deadline.saturating_duration_since(tester.now()) / 3;
    oracle.survey(&survey, tester.now() + a_third_of_the_time)?;

    let mut diagnosis = Diagnosis::default();
    if let Some(cause) = output::same_for_all(&oracle)? {
        diagnosis.causes.push(cause);
    } else {
        find_causes(&mut oracle, method, &mut diagnosis.causes)?;
    }
    let mut outcomes = oracle.notes.all_rows().into_iter().map(|row| row.outcome.clone());
    diagnosis.crash = outcomes.find(|outcome| outcome.verdict == Verdict::RuntimeError);
    Ok(diagnosis)
}

fn find_causes(oracle: &mut Oracle, method: Method, causes: &mut Vec<Cause>) -> io::Result<()> {
    // Runs that do not finish are dear, so these come before the budget is spent.
    let revisits = if method.has_no_search {
        causes.extend(no_search::diagnose(oracle, method)?);
        None
    } else {
        effort::revisits(oracle)?
    };
    if let Some((cause, pick)) = output::surroundings(oracle)? {
        causes.push(cause);
        oracle.notes.read_by(pick);
    } else if oracle.world.rules.counted {
        causes.extend(files::diagnose(oracle)?);
    }
    let mut in_search = match routes::diagnose(oracle)? {
        Some(cause) => vec![cause],
        None => model::diagnose(oracle)?,
    };
    in_search.extend(revisits);
    causes.extend(effort::never_ends(oracle)?);
    causes.extend(in_search);
    causes.extend(counts::diagnose(oracle)?);
    Ok(())
}
