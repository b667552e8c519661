//! Works out why a program fails, by asking it.
//!
//! A wrong program is an oracle for distances in its own, mistaken, graph. Each file in
//! [`causes`] and in [`model`] looks at the answers so far and proposes claims. The one rule
//! in [`claim`] decides which are confirmed. Mistakes of form are read past once they are
//! known, which is how several mistakes get named.

mod causes;
mod claim;
mod condition;
mod model;
mod observe;
mod oracle;
mod overruns;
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
use causes::{counts, effort, files, no_route, no_search, output, routes, second_line, steps};
use model::{Fitter, Scope};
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
    let oracle = &Oracle::new(tester, &world, failure, method, pool, deadline);
    oracle.survey(&survey)?;

    let mut causes = Vec::from_iter(no_search::diagnose(oracle)?);
    let mut is_explained = true;
    if let Some(cause) = output::same_for_all(oracle)? {
        // A program that skips its last query is silent on every single one.
        causes = vec![files::skipped_queries(oracle)?.unwrap_or(cause)];
    } else if let Some(cause) = second_line::layout(oracle)? {
        causes.push(cause);
    } else {
        // Runs that do not finish are dear, so these come before the budget is spent.
        let too_much = effort::diagnose(oracle)?;
        causes.extend(output::surroundings(oracle)?);
        causes.extend(routes::repairs(oracle)?);
        causes.extend(no_route::diagnose(oracle)?);
        causes.extend(files::diagnose(oracle)?);
        let in_rules = match routes::incomplete(oracle)? {
            Some(cause) => vec![cause],
            None => rules_and_search(oracle)?,
        };
        is_explained = oracle.wrong().is_empty() || !in_rules.is_empty() || too_much.is_some();
        // A hang may be just the program's way of saying "no route".
        if oracle.reading().no_route.is_empty() {
            causes.extend(effort::never_ends(oracle)?);
        }
        causes.extend(in_rules.into_iter().chain(too_much));
        causes.extend(counts::diagnose(oracle)?);
        causes.extend(second_line::listings(oracle)?);
    }

    let mut diagnosis = Diagnosis::default();
    if !is_explained || causes.is_empty() {
        (diagnosis.observation, diagnosis.has_pattern) = observe::describe(oracle)?;
    }
    let crash =
        oracle.all_rows().into_iter().find(|row| row.outcome.verdict == Verdict::RuntimeError);
    Ok(Diagnosis { causes, crash: crash.map(|row| row.outcome.clone()), ..diagnosis })
}

/// The mistakes behind wrong answers to single queries, by the fullest account that holds.
fn rules_and_search(oracle: &Oracle) -> io::Result<Vec<Cause>> {
    if oracle.wrong().is_empty() || !oracle.rows().iter().any(|row| row.has_finished()) {
        return Ok(Vec::new());
    }
    let mut fitter = Fitter::new(oracle);
    if let Some(found) = fitter.explain(Scope::OneMistake)? {
        return Ok(found);
    }
    let probed = steps::probe(oracle)?;
    fitter.add_suspects(&probed.suspects());
    for scope in [Scope::Everything, Scope::AnswersOnly] {
        if let Some(found) = fitter.explain(scope)? {
            return Ok(found);
        }
    }
    // Among lines of other output, the answer is too much of a guess to build on.
    if oracle.rows().iter().any(|row| row.text.trim().contains('\n')) {
        return Ok(Vec::new());
    }
    probed.causes(oracle)
}
