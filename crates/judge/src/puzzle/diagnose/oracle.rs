//! The program as something to put questions to, within a budget.

use std::cell::{Ref, RefCell};
use std::collections::HashMap;
use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::overruns::Overruns;
use super::probes::spread;
use super::reading::{Reading, Reply, split};
use crate::problem::{Batch, Outcome, Tester};
use crate::program::Method;
use crate::puzzle::answer::{Answer, detail_fault, is_right};
use crate::puzzle::query::{Difficulty, Queries, Query};
use crate::puzzle::world::World;
use crate::report::{Stage, Verdict};

/// The first questions are asked so many at a time.
const SURVEY_CHUNK: usize = 6;
/// A run that does not finish costs all our patience, so they end after so many of those.
const UNFINISHED_IN_SURVEY: usize = 4;
/// No search, however poor, is slow on a route of so few moves.
const TRIVIAL_MOVES: u32 = 4;

/// One run, and what came of it.
pub(super) struct Row {
    /// The last query of the run, which is mostly the only one.
    pub(super) query: Query,
    pub(super) before: Vec<Query>,
    /// How many runs were known before this one.
    pub(super) serial: usize,
    /// The right number of moves.
    pub(super) fewest: Option<u32>,
    /// The output, and apart from it the second line of an answer that has one.
    pub(super) text: String,
    pub(super) detail: Option<String>,
    pub(super) reply: Reply,
    /// Whether the reply, as we read it, is right.
    pub(super) is_right: bool,
    /// Whether the first line is right, and a second one is not.
    pub(super) has_wrong_detail: bool,
    pub(super) outcome: Arc<Outcome>,
    difficulty: Difficulty,
}

impl Row {
    pub(super) fn is_alone(&self) -> bool {
        self.before.is_empty()
    }

    pub(super) fn has_finished(&self) -> bool {
        self.outcome.run.succeeded()
    }

    pub(super) fn is_wrong(&self) -> bool {
        !self.is_right && self.reply != Reply::Unfinished
    }

    pub(super) fn queries(&self) -> Queries {
        Queries::of(&[&self.before, std::slice::from_ref(&self.query)].concat())
    }
}

pub(super) type Rows = Vec<Rc<Row>>;

pub(super) struct Oracle<'a> {
    tester: &'a Tester<'a>,
    pub(super) world: &'a World<'a>,
    pub(super) failure: &'a Outcome,
    pub(super) method: Method,
    /// How long one run may take.
    pub(super) patience: Duration,
    deadline: Instant,
    /// Queries to choose from, the easiest first.
    pool: Vec<Query>,
    reading: RefCell<Reading>,
    rows: RefCell<HashMap<Queries, Rc<Row>>>,
    overruns: RefCell<Overruns>,
}

impl<'a> Oracle<'a> {
    pub(super) fn new(
        tester: &'a Tester<'a>,
        world: &'a World<'a>,
        failure: &'a Outcome,
        method: Method,
        pool: Vec<Query>,
        deadline: Instant,
    ) -> Self {
        let oracle = Self {
            tester,
            world,
            failure,
            method,
            patience: tester.patience(failure),
            deadline,
            pool,
            reading: Reading::PLAIN.into(),
            rows: RefCell::default(),
            overruns: Overruns::besides(failure).into(),
        };
        // What judging and shrinking have run costs nothing.
        oracle.record(&oracle.pool.iter().map(Query::alone).collect::<Vec<_>>());
        oracle.record(&[oracle.failing()]);
        oracle
    }

    pub(super) fn failing(&self) -> Queries {
        Queries::read(self.world.rules, &self.failure.input)
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.tester.now() > self.deadline
    }

    /// Asks the first questions, in a third of the time that is left.
    pub(super) fn survey(&self, queries: &[Query]) -> io::Result<()> {
        let enough =
            self.tester.now() + self.deadline.saturating_duration_since(self.tester.now()) / 3;
        let unfinished = || self.rows().iter().filter(|row| row.outcome.is_exhausted()).count();
        let most_unfinished = unfinished() + UNFINISHED_IN_SURVEY;
        // Some of every size come first, in case time runs out.
        let first = spread(&queries[..queries.len() * 2 / 3], 2 * SURVEY_CHUNK);
        for chunk in first.chunks(SURVEY_CHUNK).chain(queries.chunks(SURVEY_CHUNK)) {
            if self.tester.now() > enough || unfinished() >= most_unfinished {
                break;
            }
            let fresh = chunk.iter().filter(|query| self.is_fresh(query));
            self.ask(&fresh.map(Query::alone).collect::<Vec<_>>())?;
        }
        Ok(())
    }

    /// Runs each of `inputs`, as far as the budget goes, and returns their rows.
    pub(super) fn ask(&self, inputs: &[Queries]) -> io::Result<Rows> {
        self.ask_until(inputs, |_| false)
    }

    /// The same for queries, each alone.
    pub(super) fn ask_each(&self, queries: &[Query]) -> io::Result<Rows> {
        self.ask(&queries.iter().map(Query::alone).collect::<Vec<_>>())
    }

    /// The same, in order, up to the first whose outcome `is_last`.
    pub(super) fn ask_until(
        &self,
        inputs: &[Queries],
        is_last: fn(&Outcome) -> bool,
    ) -> io::Result<Rows> {
        let texts: Vec<_> = inputs.iter().map(|queries| queries.input(self.world.rules)).collect();
        let batch = Batch {
            stage: Stage::Diagnosing,
            patience: Some(self.patience),
            deadline: Some(self.deadline),
        };
        loop {
            self.tester.find(batch, &texts, is_last)?;
            self.record(inputs);
            if !self.retry_overruns(batch)? {
                return Ok(inputs.iter().filter_map(|queries| self.row_of(queries)).collect());
            }
        }
    }

    /// Gives each doubtful overrun a second try, and says whether any has ended in time.
    fn retry_overruns(&self, batch: Batch) -> io::Result<bool> {
        let (mut overruns, mut has_changed) = (self.overruns.borrow_mut(), false);
        for first in self.all_rows() {
            if !overruns.doubts(self.world, &first) {
                continue;
            }
            let Some(again) = self.tester.retry_overrun(batch, &first.outcome.input)? else {
                break;
            };
            has_changed |= again.verdict != Verdict::TimeLimit;
            let second = self.row(&first.queries(), first.serial, again);
            let kept = overruns.settle(self.world, first, second);
            self.rows.borrow_mut().insert(kept.queries(), kept);
        }
        Ok(has_changed)
    }

    /// Asks for the route between two states, if the problem allows that.
    pub(super) fn between(&self, start: u32, goal: u32) -> io::Result<Option<Rc<Row>>> {
        Ok(self.ask_each(self.world.query(start, goal).as_slice())?.pop())
    }

    pub(super) fn row_of(&self, queries: &Queries) -> Option<Rc<Row>> {
        self.rows.borrow().get(queries).cloned()
    }

    /// How many runs are known.
    pub(super) fn runs(&self) -> usize {
        self.rows.borrow().len()
    }

    /// Every run so far, the easiest first.
    pub(super) fn all_rows(&self) -> Rows {
        let mut rows: Rows = self.rows.borrow().values().cloned().collect();
        rows.sort_by_key(|row| (row.difficulty, row.serial));
        rows
    }

    /// Those of a single query.
    pub(super) fn rows(&self) -> Rows {
        self.rows_where(|_| true)
    }

    pub(super) fn rows_where(&self, wanted: impl Fn(&Row) -> bool) -> Rows {
        self.all_rows().into_iter().filter(|row| row.is_alone() && wanted(row)).collect()
    }

    pub(super) fn wrong(&self) -> Rows {
        self.rows_where(Row::is_wrong)
    }

    /// Whether `query` is allowed, has not been run, and is likely to finish.
    pub(super) fn is_fresh(&self, query: &Query) -> bool {
        self.is_new(query) && self.depth(query) < self.too_deep()
    }

    /// Up to `count` such queries of the pool that are `wanted`: the easiest, and some of
    /// every size.
    pub(super) fn fresh(&self, count: usize, wanted: impl Fn(&Query) -> bool) -> Vec<Query> {
        let too_deep = self.too_deep();
        let mut fresh: Vec<_> =
            self.pool.iter().filter(|it| self.is_new(it) && self.depth(it) < too_deep).collect();
        let is_wanted = |query: &&&Query| !self.is_out_of_time() && wanted(query);
        let mut found: Vec<_> =
            fresh.iter().filter(is_wanted).take(count / 2).map(|&it| it.clone()).collect();
        if found.len() == count / 2 {
            // Multiples of the golden ratio scatter evenly.
            let mut places = (1_u32..).map(|place| place.wrapping_mul(0x9e37_79b9));
            fresh.retain(|query| !found.contains(query));
            fresh.sort_by_cached_key(|_| places.next());
            found.extend(
                fresh.iter().filter(is_wanted).take(count - count / 2).map(|&it| it.clone()),
            );
        }
        found
    }

    pub(super) fn reading(&self) -> Ref<'_, Reading> {
        self.reading.borrow()
    }

    /// Reads every output, past and future, in another way.
    pub(super) fn read_as(&self, change: impl FnOnce(&mut Reading)) {
        change(&mut self.reading.borrow_mut());
        for (queries, row) in self.rows.borrow_mut().iter_mut() {
            *row = self.row(queries, row.serial, row.outcome.clone());
        }
    }

    /// Whether `query` needs hardly any search.
    pub(super) fn is_trivial(&self, query: &Query) -> bool {
        self.depth(query) <= TRIVIAL_MOVES
            || self.world.levels(query.start(), TRIVIAL_MOVES).each().len()
                <= TRIVIAL_MOVES as usize
    }

    fn is_new(&self, query: &Query) -> bool {
        self.world.rules.allows(query) && !self.rows.borrow().contains_key(&query.alone())
    }

    fn depth(&self, query: &Query) -> u32 {
        self.world.rules.depth(query).unwrap_or(u32::MAX - 1)
    }

    /// A route as long as two that did not finish is unlikely to.
    fn too_deep(&self) -> u32 {
        let rows = self.rows.borrow();
        let unfinished =
            rows.values().filter(|row| row.is_alone() && row.reply == Reply::Unfinished);
        let exhausted = unfinished.filter(|row| row.outcome.is_exhausted());
        let mut depths: Vec<_> = exhausted.map(|row| self.depth(&row.query)).collect();
        depths.sort_unstable();
        depths.get(1).copied().unwrap_or(u32::MAX)
    }

    fn record(&self, inputs: &[Queries]) {
        for queries in inputs.iter().filter(|queries| self.row_of(queries).is_none()) {
            if let Some(outcome) = self.tester.known(&queries.input(self.world.rules)) {
                let row = self.row(queries, self.runs(), outcome);
                self.rows.borrow_mut().insert(queries.clone(), row);
            }
        }
    }

    fn row(&self, queries: &Queries, serial: usize, outcome: Arc<Outcome>) -> Rc<Row> {
        let (rules, reading) = (self.world.rules, self.reading());
        let mut before: Vec<_> = queries.queries().collect();
        let query = before.pop().expect("a run has a query");
        let (fewest, (text, detail)) = (rules.length(&query), split(rules, &outcome));
        let mut reply = reading.reply(rules, &outcome, &text);
        if outcome.is_exhausted() && self.is_trivial(&query) {
            reply = Reply::Hang;
        }
        let says_so = |reply: &Reply| matches!(reply, Reply::Answer(answer) if is_right(rules, &query, answer));
        // Where a program's own "no route" could also be a right answer, it is that.
        if !says_so(&reply) && reading.no_route.contains(&reply) && fewest.is_none() {
            reply = Reply::Answer(Answer::NoRoute);
        }
        let is_right =
            outcome.verdict == Verdict::Accepted && reading.repairs.is_empty() || says_so(&reply);
        let line = detail.as_deref().unwrap_or_default().as_bytes();
        let has_wrong_detail = is_right
            && outcome.failed()
            && fewest.is_some_and(|fewest| detail_fault(rules, &query, fewest, line).is_some());
        let difficulty = queries.difficulty(rules);
        Rc::new(Row {
            query,
            before,
            serial,
            fewest,
            text,
            detail,
            reply,
            is_right,
            has_wrong_detail,
            outcome,
            difficulty,
        })
    }
}
