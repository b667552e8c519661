//! Finds the fewest deviations that explain the evidence, and puts them to the test.

use std::collections::{HashMap, HashSet};
use std::io;

use puzzle_core::Symptom;

use super::catalog::{self, Suspect};
use super::deviation::{Deviation, Effect};
use super::simulate::{Prediction, Simulator};
use crate::diagnose::oracle::{Oracle, Row};
use crate::diagnose::probes::{is_small, spread};
use crate::diagnose::reading::Reply;
use crate::finding::{Cause, Finding};
use crate::query::Query;

const MAX_MISTAKES: usize = 3;
/// How often a theory may be refuted and replaced.
const ROUNDS: usize = 6;
/// How many theories that fit equally well are told apart in a round.
const RIVALS: usize = 4;
/// New queries in a round: where a deviation decides the answer, and of every kind.
const FOR_EACH_DEVIATION: usize = 6;
const OF_EVERY_KIND: usize = 14;
/// The answers, other than "not found", that a theory must reproduce.
const REAL_ANSWERS: usize = 3;
/// The easy queries that a deviation must leave explained, before it is tried on a hard one.
const SIEVE: usize = 30;
/// The states that simulation may take, in one attempt.
const WORK: u64 = 50_000_000;

/// How much is to be explained, and with how much.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::diagnose) enum Scope {
    OneMistake,
    Everything,
    /// Crashes are left aside, since they show their own line.
    AnswersOnly,
    /// Large numbers are left aside, where details such as the size of an array count.
    SmallQueries,
}

impl Scope {
    /// The wrong answers that each deviation must predict before it is named.
    fn predictions_due(self) -> usize {
        if self == Self::SmallQueries { 5 } else { 2 }
    }
}

/// Indexes into the catalog, in rising order.
type Theory = Vec<usize>;

pub(in crate::diagnose) struct Fitter<'a> {
    catalog: Vec<Deviation>,
    simulator: Simulator<'a>,
    predictions: HashMap<(Theory, Query), Prediction>,
    /// The simulator's count of work at which the current attempt gives up.
    work_limit: u64,
}

impl<'a> Fitter<'a> {
    pub(in crate::diagnose) fn new(oracle: &Oracle<'a>, mut catalog: Vec<Deviation>) -> Self {
        catalog.retain(|known| !matches!(known.effect, Effect::Words(_)));
        catalog.extend(catalog::standard(oracle.world, &oracle.wrong()));
        Self {
            catalog,
            simulator: Simulator::new(oracle.world),
            predictions: HashMap::new(),
            work_limit: 0,
        }
    }

    pub(in crate::diagnose) fn add_suspects(&mut self, oracle: &Oracle, suspects: &[Suspect]) {
        self.catalog
            .extend(suspects.iter().flat_map(|suspect| catalog::around(oracle.world, suspect)));
    }

    /// The mistakes of a theory that has survived new queries, if there is one.
    pub(in crate::diagnose) fn explain(
        &mut self,
        oracle: &mut Oracle,
        scope: Scope,
    ) -> io::Result<Option<Vec<Finding>>> {
        let world = oracle.world;
        let is_in_scope = |query: &Query| scope != Scope::SmallQueries || is_small(world, query);
        let counts = |row: &Row| match row.reply {
            Reply::Unfinished => false,
            Reply::Crash => scope != Scope::AnswersOnly && is_in_scope(&row.query),
            _ => is_in_scope(&row.query),
        };
        if scope == Scope::AnswersOnly
            && oracle.evidence().iter().all(|row| row.reply != Reply::Crash)
        {
            return Ok(None);
        }
        for _ in 0..ROUNDS {
            let evidence: Vec<_> = oracle.evidence().into_iter().filter(counts).collect();
            let most = if scope == Scope::OneMistake { 1 } else { MAX_MISTAKES };
            let theories = self.simplest_theories(&evidence, most);
            let Some((best, rivals)) = theories.split_first() else { break };

            let mistakes: Vec<usize> =
                best.iter().copied().filter(|&at| self.catalog[at].cause.is_some()).collect();
            let mut examples = Vec::new();
            for &mistake in &mistakes {
                let shows = evidence
                    .iter()
                    .find(|row| row.is_wrong() && self.decides(best, mistake, &row.query));
                if let Some(row) = shows {
                    oracle.widen_pool(&row.query);
                }
                examples.push(shows.map(|row| row.query.clone()));
            }
            let fresh = oracle.fresh(is_in_scope);
            let mut tests = spread(&fresh, OF_EVERY_KIND);
            for &mistake in &mistakes {
                tests.extend(self.telling(
                    &fresh,
                    FOR_EACH_DEVIATION,
                    best,
                    &without(best, mistake),
                ));
            }
            for rival in rivals {
                tests.extend(self.telling(&fresh, 2, best, rival));
            }
            let mut seen = HashSet::new();
            tests.retain(|query| seen.insert(query.clone()));
            let results: Vec<_> = oracle.ask(&tests)?.into_iter().filter(counts).collect();
            if !results.iter().all(|row| self.fits(best, row)) {
                continue;
            }

            if !self.is_substantial(best, &[evidence, results.clone()].concat()) {
                break;
            }
            let mut named = Vec::new();
            for (&mistake, example) in mistakes.iter().zip(examples) {
                let predicted = results
                    .iter()
                    .filter(|row| row.is_wrong() && self.decides(best, mistake, &row.query));
                if predicted.count() >= scope.predictions_due() {
                    named.extend(
                        self.catalog[mistake]
                            .cause
                            .clone()
                            .map(|cause| Finding::from(cause).shown_by(example.as_ref())),
                    );
                }
            }
            return Ok(Some(named).filter(|named| !named.is_empty()));
        }
        Ok(None)
    }

    /// "Not found" fits any reply that is no answer, so a theory could fit a program that
    /// does not work at all. It must also predict real answers, and the program must
    /// have one way of saying "not found".
    fn is_substantial(&mut self, theory: &Theory, rows: &[Row]) -> bool {
        let (found, lost): (Vec<_>, Vec<_>) =
            rows.iter().partition(|row| self.predict(theory, &row.query).is_found());
        let blanks: HashSet<_> = lost
            .iter()
            .filter(|row| row.is_wrong() && row.reply.is_blank(self.simulator.world))
            .map(|row| &row.reply)
            .collect();
        // An answer that is always 1 shows next to nothing of a search that lies behind it.
        let is_flat = |&at: &usize| self.catalog[at].cause == Some(Cause::Capped(1));
        if theory.len() > 1 && theory.iter().any(is_flat) {
            return false;
        }
        let may_vary = theory
            .iter()
            .any(|&at| matches!(self.catalog[at].effect, Effect::Fails(Symptom::Wrong, _)));
        found.iter().filter(|row| !blanks.contains(&row.reply)).count() >= REAL_ANSWERS
            && (may_vary || blanks.len() <= 2)
    }

    /// The theories with the fewest mistakes, up to `most`, that fit all of `evidence`.
    fn simplest_theories(&mut self, evidence: &[Row], most: usize) -> Vec<Theory> {
        self.work_limit = self.simulator.work + WORK;
        let mut found = Vec::new();
        for room in 1..=most {
            self.extend(&Vec::new(), room, evidence, &mut HashSet::new(), &mut found);
            if !found.is_empty() {
                break;
            }
        }
        found.sort_by_key(Vec::len);
        found.truncate(1 + RIVALS);
        found
    }

    /// Adds to `found` the theories that have up to `room` more mistakes than `theory`.
    ///
    /// Only a deviation that changes what happens on the easiest unexplained query
    /// can be next. Any other gets its turn when its own query comes up.
    fn extend(
        &mut self,
        theory: &Theory,
        room: usize,
        evidence: &[Row],
        tried: &mut HashSet<Theory>,
        found: &mut Vec<Theory>,
    ) {
        if self.simulator.work > self.work_limit
            || found.len() > 2 * RIVALS
            || !tried.insert(theory.clone())
        {
            return;
        }
        let Some(at) = evidence.iter().position(|row| !self.fits(theory, row)) else {
            found.extend((!theory.is_empty()).then(|| theory.clone()));
            return;
        };
        // Most deviations spoil some easier query, which is far quicker to simulate.
        // Where the start is not below the goal, a short cut may yet excuse that.
        let (easier, target) = (evidence[..at].iter(), &evidence[at]);
        let sieve: Vec<_> =
            easier.filter(|row| row.query.start() < row.query.goal()).take(SIEVE).collect();
        let mut half_way = Vec::new();
        for next in 0..self.catalog.len() {
            let Deviation { cause, effect } = &self.catalog[next];
            let goes_with = |&at: &usize| {
                at != next
                    && effect.goes_with(&self.catalog[at].effect)
                    && (cause.is_none() || self.catalog[at].cause != *cause)
            };
            let Some(room) = room.checked_sub(cause.is_some().into()) else { continue };
            if !theory.iter().all(goes_with) || self.simulator.work > self.work_limit {
                continue;
            }
            let mut larger = [theory, &[next][..]].concat();
            larger.sort_unstable();
            if !sieve.iter().all(|row| self.fits(&larger, row)) {
                continue;
            }
            if self.fits(&larger, target) {
                self.extend(&larger, room, evidence, tried, found);
            } else if room == 1
                && self.predict(&larger, &target.query) != self.predict(theory, &target.query)
            {
                half_way.push(larger);
            }
        }
        // Two mistakes may first show on the same query.
        for larger in half_way {
            self.extend(&larger, 1, evidence, tried, found);
        }
    }

    /// Up to `count` of `queries` on which the theories differ, from both ends.
    fn telling(&mut self, queries: &[Query], count: usize, a: &Theory, b: &Theory) -> Vec<Query> {
        let mut differs =
            |query: &&Query| self.predict(a, query).differs_from(self.predict(b, query));
        let mut rest = queries.iter();
        let mut telling: Vec<_> =
            rest.by_ref().filter(&mut differs).take(count - count / 2).cloned().collect();
        telling.extend(rest.rev().filter(differs).take(count / 2).cloned());
        telling
    }

    /// Whether `mistake` makes a difference to what `theory` does on `query`.
    fn decides(&mut self, theory: &Theory, mistake: usize, query: &Query) -> bool {
        self.predict(theory, query) != self.predict(&without(theory, mistake), query)
    }

    fn fits(&mut self, theory: &Theory, row: &Row) -> bool {
        if theory.is_empty() {
            return row.is_right;
        }
        let prediction = self.predict(theory, &row.query);
        self.simulator.allows(&effects(&self.catalog, theory), prediction, row)
    }

    fn predict(&mut self, theory: &Theory, query: &Query) -> Prediction {
        let Self { catalog, simulator, predictions, .. } = self;
        // Even a tiny search, or a look in the table, costs about as much as a few states.
        simulator.work += 20;
        let key = (theory.clone(), query.clone());
        *predictions
            .entry(key)
            .or_insert_with(|| simulator.predict(&effects(catalog, theory), query))
    }
}

fn effects<'a>(catalog: &'a [Deviation], theory: &Theory) -> Vec<&'a Effect> {
    theory.iter().map(|&at| &catalog[at].effect).collect()
}

fn without(theory: &Theory, mistake: usize) -> Theory {
    theory.iter().copied().filter(|&at| at != mistake).collect()
}
