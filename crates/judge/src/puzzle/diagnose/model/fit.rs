//! Finds the fewest deviations that explain the evidence, and makes a claim of each.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};
use std::io;

use puzzle_core::{Odds, Symptom};

use super::catalog;
use super::deviation::{Deviation, Effect};
use super::simulate::{Prediction, Simulator};
use crate::problem::Cause;
use crate::puzzle::diagnose::claim::{Claim, Forecast, Foreseen};
use crate::puzzle::diagnose::notebook::{Row, Rows};
use crate::puzzle::diagnose::oracle::Oracle;
use crate::puzzle::diagnose::reading::Reply;
use crate::puzzle::query::Query;

const MAX_MISTAKES: usize = 3;
/// How often a theory may be refuted and replaced.
const ROUNDS: usize = 6;
/// How many theories that fit equally well are told apart in a round.
const RIVALS: usize = 4;
/// The answers, other than "not found", that a theory must reproduce.
const REAL_ANSWERS: usize = 3;
/// The easy queries that a deviation must leave explained, before it is tried on a hard one.
const SIEVE: usize = 30;
/// The states that simulation may take, in one attempt.
const WORK: usize = 30_000_000;

/// The mistakes behind wrong answers to single queries, by the fullest account that holds.
pub(in crate::puzzle::diagnose) fn diagnose(oracle: &Oracle) -> io::Result<Vec<Cause>> {
    let wrong = oracle.notes.wrong();
    if wrong.is_empty() || oracle.notes.rows_where(Row::has_finished).is_empty() {
        return Ok(Vec::new());
    }
    let fitter = Fitter {
        oracle,
        catalog: catalog::all(oracle.world, &wrong),
        simulator: Simulator::new(oracle.world).into(),
        predictions: RefCell::default(),
        work_limit: Cell::default(),
    };
    let mut found = fitter.explain(Scope::Everything)?;
    if found.is_empty() && oracle.notes.wrong().iter().any(|row| row.reply == Reply::Crash) {
        found = fitter.explain(Scope::AnswersOnly)?;
    }
    Ok(found)
}

/// How much is to be explained.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Everything,
    /// Crashes are left aside, since they show their own line.
    AnswersOnly,
}

impl Scope {
    fn has(self, row: &Row) -> bool {
        let is_aside = self == Self::AnswersOnly && row.reply == Reply::Crash;
        row.is_alone() && row.reply != Reply::Unfinished && !is_aside
    }
}

/// Indexes into the catalog, in rising order.
type Theory = Vec<usize>;

struct Fitter<'a> {
    oracle: &'a Oracle<'a>,
    catalog: Vec<Deviation>,
    simulator: RefCell<Simulator<'a>>,
    predictions: RefCell<HashMap<(Theory, Query), Prediction>>,
    /// The simulator's count of work at which the current attempt gives up.
    work_limit: Cell<usize>,
}

impl Fitter<'_> {
    /// The confirmed mistakes of a theory that fits every run, if there is one.
    fn explain(&self, scope: Scope) -> io::Result<Vec<Cause>> {
        let evidence = || self.oracle.notes.rows_where(|row| scope.has(row));
        for _ in 0..ROUNDS {
            let theories = self.simplest_theories(&evidence());
            let Some((best, rivals)) = theories.split_first() else { break };
            let rivals: Vec<_> =
                rivals.iter().filter_map(|rival| self.claims(rival, scope).next()).collect();
            let (mut confirmed, failures) = (Vec::new(), self.oracle.notes.wrong().len());
            for claim in self.claims(best, scope).collect::<Vec<_>>() {
                confirmed.extend(claim.confirm(&rivals)?);
            }
            // A rare symptom may need another round, near the failure that has just been found.
            let may_yet_show = confirmed.is_empty() && self.oracle.notes.wrong().len() > failures;
            if !may_yet_show && evidence().iter().all(|row| self.fits(best, row)) {
                return Ok(if self.is_substantial(best, &evidence()) {
                    confirmed
                } else {
                    Vec::new()
                });
            }
        }
        Ok(Vec::new())
    }

    /// For each mistake of `theory`: that it makes answers wrong just as the theory has it.
    fn claims<'b>(&'b self, theory: &'b Theory, scope: Scope) -> impl Iterator<Item = Claim<'b>> {
        theory.iter().filter_map(move |&mistake| {
            let (oracle, Deviation { cause, mentions, .. }) = (self.oracle, &self.catalog[mistake]);
            let rest: Theory = theory.iter().copied().filter(|&at| at != mistake).collect();
            let decides =
                move |query: &Query| self.predict(theory, query) != self.predict(&rest, query);
            let forecast = {
                let decides = decides.clone();
                move |query: &Query| {
                    let result = self.predict(theory, query).foreseen();
                    let is_surely_wrong =
                        result.is_some() && result != self.predict(&Vec::new(), query).foreseen();
                    // A reply that stands for "not found" may happen to be the right 0.
                    let odds = match oracle.world.rules.length(query) {
                        _ if !decides(query) => Odds::Never,
                        Some(0) if result == Some(Foreseen::NoAnswer) => Odds::Maybe,
                        _ if is_surely_wrong => Odds::Always,
                        _ => Odds::Maybe,
                    };
                    Forecast { odds, result }
                }
            };
            let shows = move |row: &Row| row.is_wrong() && decides(&row.query);
            let example =
                oracle.notes.rows_where(|row| scope.has(row)).into_iter().find(|row| shows(row))?;
            let claim = Claim::new(oracle, cause.clone()?, shows)
                .about(move |row| scope.has(row))
                .foretelling(forecast)
                .ruling_out(move |row| !self.fits(theory, row))
                .shown_by(&example.query);
            let mentioned = oracle.world.queries(mentions.iter().copied());
            Some(mentioned.iter().fold(claim, |claim, query| claim.mentioning(query.alone())))
        })
    }

    /// "Not found" fits any reply that is no answer, so a theory could fit a program that
    /// does not work at all. It must also predict real answers, and the program must
    /// have one way of saying "not found".
    fn is_substantial(&self, theory: &Theory, rows: &Rows) -> bool {
        let (found, lost): (Vec<_>, Vec<_>) =
            rows.iter().partition(|row| self.predict(theory, &row.query).is_found());
        let blanks =
            lost.iter().filter(|row| row.is_wrong() && row.reply.is_blank(self.oracle.world));
        let blanks: HashSet<_> = blanks.map(|row| &row.reply).collect();
        let may_vary = theory
            .iter()
            .any(|&at| matches!(self.catalog[at].effect, Effect::Fails(Symptom::Wrong, _)));
        found.iter().filter(|row| !blanks.contains(&row.reply)).count() >= REAL_ANSWERS
            && (may_vary || blanks.len() <= 2)
    }

    /// The theories with the fewest mistakes that fit all of `evidence`.
    fn simplest_theories(&self, evidence: &Rows) -> Vec<Theory> {
        self.work_limit.set(self.simulator.borrow().search.takings + WORK);
        let mut found = Vec::new();
        for room in 1..=MAX_MISTAKES {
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
        &self,
        theory: &Theory,
        room: usize,
        evidence: &Rows,
        tried: &mut HashSet<Theory>,
        found: &mut Vec<Theory>,
    ) {
        if self.is_tired() || found.len() > 2 * RIVALS || !tried.insert(theory.clone()) {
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
            let Deviation { cause, effect, .. } = &self.catalog[next];
            let goes_with = |&at: &usize| {
                at != next
                    && effect.goes_with(&self.catalog[at].effect)
                    && (cause.is_none() || self.catalog[at].cause != *cause)
            };
            let Some(room) = room.checked_sub(cause.is_some().into()) else { continue };
            if !theory.iter().all(goes_with) || self.is_tired() {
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

    fn is_tired(&self) -> bool {
        self.simulator.borrow().search.takings > self.work_limit.get()
            || self.oracle.is_out_of_time()
    }

    fn fits(&self, theory: &Theory, row: &Row) -> bool {
        if theory.is_empty() {
            return row.is_right;
        }
        let prediction = self.predict(theory, &row.query);
        self.simulator.borrow().allows(&self.effects(theory), prediction, row)
    }

    fn predict(&self, theory: &Theory, query: &Query) -> Prediction {
        let (mut simulator, mut predictions) =
            (self.simulator.borrow_mut(), self.predictions.borrow_mut());
        // Even a tiny search, or a look in the table, costs about as much as a few states.
        simulator.search.takings += 20;
        let known = predictions.entry((theory.clone(), query.clone()));
        *known.or_insert_with(|| simulator.predict(&self.effects(theory), query))
    }

    fn effects(&self, theory: &Theory) -> Vec<&Effect> {
        theory.iter().map(|&at| &self.catalog[at].effect).collect()
    }
}
