//! The program as something to put questions to, within a budget.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::probes;
use super::reading::{Reading, Reply, detail};
use super::world::World;
use crate::answer::{Answer, detail_fault, is_right};
use crate::query::{Input, Query};
use crate::rules::Difficulty;
use crate::run::{Batch, Outcome, Stage, Tester, Verdict};

const MAX_TIME: Duration = Duration::from_secs(30);
/// A run that does not finish costs all our patience, so a batch stops after so
/// many, and after so many in all nothing more is asked but about that.
const UNFINISHED_IN_A_BATCH: usize = 2;
const UNFINISHED_IN_ALL: usize = 14;
/// No search, however poor, is slow on a route of so few moves.
const TRIVIAL_MOVES: u32 = 4;

/// One query, and what came of it.
#[derive(Clone)]
pub(super) struct Row {
    pub(super) query: Query,
    /// The right number of moves.
    pub(super) fewest: Option<u32>,
    pub(super) reply: Reply,
    /// Whether the reply, as we read it, is right.
    pub(super) is_right: bool,
    pub(super) outcome: Arc<Outcome>,
    is_detail_right: bool,
    difficulty: Difficulty,
}

impl Row {
    /// Whether the first line is right, and a second one is not.
    pub(super) fn has_wrong_detail(&self) -> bool {
        self.is_right && !self.is_detail_right
    }

    pub(super) fn is_wrong(&self) -> bool {
        !self.is_right && self.reply != Reply::Unfinished
    }
}

pub(super) struct Oracle<'a> {
    tester: &'a Tester<'a>,
    pub(super) world: &'a World<'a>,
    /// Queries to choose from, the easiest first.
    pub(super) pool: Vec<Query>,
    pub(super) reading: Reading,
    pub(super) batch: Batch,
    /// The easiest first.
    rows: Vec<Row>,
    asked: HashSet<Query>,
}

impl<'a> Oracle<'a> {
    pub(super) fn new(
        tester: &'a Tester<'a>,
        world: &'a World<'a>,
        pool: Vec<Query>,
        patience: Duration,
    ) -> Self {
        let batch = Batch {
            stage: Stage::Diagnosing,
            patience: Some(patience),
            deadline: Some(Instant::now() + MAX_TIME),
        };
        let mut oracle = Self {
            tester,
            world,
            pool: Vec::new(),
            reading: Reading::PLAIN,
            batch,
            rows: Vec::new(),
            asked: HashSet::new(),
        };
        // What judging and shrinking have run costs nothing.
        oracle.record(&pool);
        oracle.pool = pool;
        oracle
    }

    /// Runs each of `queries` alone, as far as the budget goes, and returns their rows.
    pub(super) fn ask(&mut self, queries: &[Query]) -> io::Result<Vec<Row>> {
        let mut waiting: Vec<&Query> =
            queries.iter().filter(|query| !self.was_asked(query)).collect();
        while !waiting.is_empty() && self.unfinished().count() < UNFINISHED_IN_ALL {
            // A route as long as two that did not finish is unlikely to.
            let depth = |query: &Query| self.world.rules.depth(query).unwrap_or(u32::MAX);
            let mut too_deep: Vec<u32> = self
                .unfinished()
                .filter(|row| row.reply != Reply::Hang)
                .map(|row| depth(&row.query))
                .collect();
            too_deep.sort_unstable();
            waiting.retain(|query| too_deep.get(1).is_none_or(|&least| depth(query) < least));
            let inputs: Vec<_> = waiting.iter().map(|query| query.alone()).collect();
            let unfinished = AtomicUsize::new(0);
            let is_enough = |it: &Outcome| {
                it.is_exhausted() && unfinished.fetch_add(1, Relaxed) + 1 >= UNFINISHED_IN_A_BATCH
            };
            let stopped = self.tester.find(self.batch, &inputs, is_enough)?;
            self.record(queries);
            waiting.retain(|query| stopped.is_some() && !self.was_asked(query));
            if self.rows.iter().all(|row| row.outcome.is_exhausted())
                && self.rows.len() > 2 * UNFINISHED_IN_A_BATCH
            {
                break;
            }
        }
        Ok(self.rows_of(queries))
    }

    /// Runs `queries` in order up to the first that does not finish, whatever the budget.
    pub(super) fn ask_until_unfinished(&mut self, queries: &[Query]) -> io::Result<Vec<Row>> {
        let inputs: Vec<_> = queries.iter().map(Query::alone).collect();
        self.tester.find(self.batch, &inputs, Outcome::is_exhausted)?;
        self.record(queries);
        Ok(self.rows_of(queries))
    }

    /// Asks for the route between two states, if the problem allows that.
    pub(super) fn between(&mut self, start: u32, goal: u32) -> io::Result<Option<Row>> {
        Ok(self.ask(self.world.query(start, goal).as_slice())?.pop())
    }

    /// Runs inputs of any number of queries. They do not become evidence.
    pub(super) fn run(&self, inputs: &[Input]) -> io::Result<Vec<Option<Arc<Outcome>>>> {
        self.tester.find(self.batch, inputs, |_| false)?;
        Ok(inputs.iter().map(|input| self.tester.known(input)).collect())
    }

    pub(super) fn was_asked(&self, query: &Query) -> bool {
        self.asked.contains(query)
    }

    /// Every row so far, the easiest first.
    pub(super) fn evidence(&self) -> Vec<Row> {
        self.rows.clone()
    }

    pub(super) fn wrong(&self) -> Vec<Row> {
        self.rows.iter().filter(|row| row.is_wrong()).cloned().collect()
    }

    pub(super) fn saw(&self, verdict: Verdict) -> bool {
        self.rows.iter().any(|row| row.outcome.verdict == verdict)
    }

    /// The queries of the pool that are `wanted` and have not been asked.
    pub(super) fn fresh(&self, wanted: impl Fn(&Query) -> bool) -> Vec<Query> {
        self.pool.iter().filter(|query| !self.was_asked(query) && wanted(query)).cloned().collect()
    }

    /// Adds queries like `query` to the pool.
    pub(super) fn widen_pool(&mut self, query: &Query) {
        for neighbour in probes::neighbours(self.world, query) {
            if self.world.rules.allows(&neighbour) && !self.pool.contains(&neighbour) {
                self.pool.push(neighbour);
            }
        }
    }

    /// Reads every output, past and future, in another way.
    pub(super) fn read_as(&mut self, reading: Reading) {
        self.reading = reading;
        self.rows = self.rows.iter().map(|row| self.row(&row.query, row.outcome.clone())).collect();
    }

    fn unfinished(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.outcome.is_exhausted())
    }

    fn rows_of(&self, queries: &[Query]) -> Vec<Row> {
        queries
            .iter()
            .filter_map(|query| self.rows.iter().find(|row| row.query == *query))
            .cloned()
            .collect()
    }

    fn record(&mut self, queries: &[Query]) {
        for query in queries {
            if let Some(outcome) =
                self.tester.known(&query.alone()).filter(|_| !self.was_asked(query))
            {
                self.asked.insert(query.clone());
                self.rows.push(self.row(query, outcome));
            }
        }
        self.rows.sort_by_key(|row| row.difficulty);
    }

    fn row(&self, query: &Query, outcome: Arc<Outcome>) -> Row {
        let rules = self.world.rules;
        let fewest = rules.length(query);
        let mut reply = self.reading.reply(rules, &outcome);
        if outcome.is_exhausted() && self.is_trivial(query) {
            reply = Reply::Hang;
        }
        // Where a program's own "no route" could also be a right answer, it is that.
        let is_plainly_right =
            matches!(&reply, Reply::Answer(answer) if is_right(rules, query, answer));
        if !is_plainly_right && self.reading.no_route.contains(&reply) && fewest.is_none() {
            reply = Reply::Answer(Answer::NoRoute);
        }
        let is_right = outcome.verdict == Verdict::Accepted && self.reading.repairs.is_empty()
            || matches!(&reply, Reply::Answer(answer) if is_right(rules, query, answer));
        let line = || detail(rules, &outcome).unwrap_or_default();
        let is_detail_right = !outcome.failed()
            || fewest.is_none_or(|fewest| {
                detail_fault(rules, query, fewest, line().as_bytes()).is_none()
            });
        let difficulty = rules.difficulty(&outcome.input);
        Row { query: query.clone(), fewest, reply, is_right, outcome, is_detail_right, difficulty }
    }

    fn is_trivial(&self, query: &Query) -> bool {
        self.world.rules.depth(query).is_some_and(|moves| moves <= TRIVIAL_MOVES)
            || self.world.levels(query.start(), TRIVIAL_MOVES).len() <= TRIVIAL_MOVES as usize
    }
}
