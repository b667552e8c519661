//! Works out why a program fails, by asking it.
//!
//! A wrong program is an oracle for distances in its own, mistaken, graph. That
//! graph is read in layers, and each layer hands on what it has repaired, which is
//! how several mistakes get named:
//!
//! 1. [`form`]: where in the output the answer is;
//! 2. [`files`]: what changes when a run has several queries;
//! 3. [`model`]: a few changes to the rules that reproduce every answer;
//! 4. [`moves`]: single steps that are missing or false, if no model fits;
//! 5. [`details`]: the count or the states on a second line;
//! 6. [`effort`]: what the time or the memory grows with;
//! 7. [`observe`]: what was seen, if something is still unexplained.
//!
//! A cause is named only after it has predicted runs that it was not fitted to.

mod details;
mod effort;
mod files;
mod form;
mod model;
mod moves;
mod observe;
mod oracle;
mod probes;
mod reading;
#[cfg(test)]
mod tests;
mod world;

use std::io;
use std::sync::Arc;

use crate::cases::Case;
use crate::finding::{Finding, Subject};
use crate::run::{Outcome, Tester, Verdict};
pub(crate) use model::{Deviation, known_mistakes};
use oracle::Oracle;
use world::World;

const FIRST_QUESTIONS: usize = 8;

#[derive(Default)]
pub(crate) struct Diagnosis {
    pub(crate) mistakes: Vec<Finding>,
    pub(crate) observations: Vec<Finding>,
    /// The smallest crash seen, which need not be the failure.
    pub(crate) crash: Option<Arc<Outcome>>,
}

/// `known` is the puzzle's own list of mistakes.
pub(crate) fn diagnose(
    tester: &Tester,
    failure: &Outcome,
    cases: &[Case],
    known: Vec<Deviation>,
) -> io::Result<Diagnosis> {
    let world = World::new(tester.rules, failure.input.query(0));
    let mut oracle =
        Oracle::new(tester, &world, probes::pool(&world, failure, cases), tester.patience(failure));
    // A program that crashes or hangs on everything has no answers to go by.
    let survey = probes::survey(&world, failure, &oracle.pool);
    oracle.ask(&probes::spread(&survey[..survey.len().div_ceil(2)], FIRST_QUESTIONS))?;
    let finishes = oracle.evidence().iter().any(|row| row.outcome.run.succeeded());
    if !finishes {
        let mistakes = failure
            .is_exhausted()
            .then(|| effort::diagnose(&mut oracle, true))
            .transpose()?
            .flatten();
        return Ok(Diagnosis {
            mistakes: mistakes.map(Finding::from).into_iter().collect(),
            ..Diagnosis::default()
        });
    }
    oracle.ask(&survey)?;

    let mut mistakes = Vec::new();
    let mut observations = Vec::new();
    if let Some(cause) = form::same_for_all(&oracle) {
        // A program that skips its last query is silent on every single one.
        mistakes.push(files::skipped_queries(&oracle)?.unwrap_or(cause).into());
    } else if let Some(cause) = details::layout(&oracle) {
        mistakes.push(cause.into());
    } else {
        mistakes.extend(form::read(&mut oracle));
        let has_no_route_hang = oracle.reading.no_route.contains(&reading::Reply::Hang);
        let in_files = files::diagnose(&oracle, failure)?;
        mistakes.extend(model::in_own_words(in_files, &known));
        let (in_rules, coverage) = rules_and_search(&mut oracle, known)?;
        mistakes.extend(in_rules);
        mistakes.extend(details::diagnose(&mut oracle)?);
        if failure.is_exhausted() || oracle.saw(Verdict::MemoryLimit) {
            mistakes.extend(
                effort::diagnose(
                    &mut oracle,
                    coverage != Coverage::EveryReply && !has_no_route_hang,
                )?
                .map(Finding::from),
            );
        }
        mistakes.extend(effort::overflow(&mut oracle)?.map(Finding::from));
        let is_whole =
            coverage != Coverage::Nothing || failure.is_exhausted() && !mistakes.is_empty();
        if !is_whole || mistakes.is_empty() {
            let seen = observe::describe(&mut oracle, failure)?;
            observations.extend(seen.map(|seen| Finding::new(Subject::Observation(seen))));
        }
    }
    let crash =
        oracle.evidence().into_iter().find(|row| row.outcome.verdict == Verdict::RuntimeError);
    Ok(Diagnosis { mistakes, observations, crash: crash.map(|row| row.outcome) })
}

/// How much of what goes wrong on single queries is accounted for.
#[derive(Clone, Copy, PartialEq)]
enum Coverage {
    Nothing,
    /// Wrong answers, but not a hang.
    Answers,
    EveryReply,
}

/// The mistakes behind wrong answers to single queries.
fn rules_and_search(
    oracle: &mut Oracle,
    known: Vec<Deviation>,
) -> io::Result<(Vec<Finding>, Coverage)> {
    if oracle.wrong().is_empty() {
        return Ok((Vec::new(), Coverage::EveryReply));
    }
    let mut fitter = model::Fitter::new(oracle, known);
    if let Some(found) = fitter.explain(oracle, model::Scope::OneMistake)? {
        return Ok((found, Coverage::EveryReply));
    }
    let probed = moves::probe(oracle)?;
    fitter.add_suspects(oracle, &probed.suspects());
    for scope in [model::Scope::Everything, model::Scope::AnswersOnly] {
        if let Some(found) = fitter.explain(oracle, scope)? {
            return Ok((found, Coverage::EveryReply));
        }
    }
    // Among lines of other output, the answer is too much of a guess to build on.
    if oracle
        .evidence()
        .iter()
        .any(|row| reading::text(oracle.world.rules, &row.outcome).trim().contains('\n'))
    {
        return Ok((Vec::new(), Coverage::Nothing));
    }
    let mut found = probed.certain_causes(oracle)?;
    if found.is_empty() {
        found = fitter.explain(oracle, model::Scope::SmallQueries)?.unwrap_or_default();
    }
    if found.is_empty() {
        found.extend(
            observe::long_routes(oracle)?.or(probed.not_shortest(oracle)).map(Finding::from),
        );
    }
    let coverage = if found.is_empty() { Coverage::Nothing } else { Coverage::Answers };
    Ok((found, coverage))
}
