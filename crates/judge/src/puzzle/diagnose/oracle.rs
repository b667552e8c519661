//! The program as something to put questions to, within a budget. Its answers go into a
//! [`Notebook`].

use std::collections::HashSet;
use std::io;
use std::time::Instant;

use super::notebook::{Notebook, Rows};
use super::probes::spread;
use super::reading::Reply;
use crate::problem::{Batch, Outcome, Tester};
use crate::puzzle::query::{Queries, Query};
use crate::puzzle::world::World;
use crate::report::{Stage, Verdict};

/// The first questions are asked so many at a time.
const SURVEY_CHUNK: usize = 6;
/// A run that does not finish costs all our patience, so they end after so many of those.
const UNFINISHED_IN_SURVEY: usize = 4;

pub(super) struct Oracle<'a> {
    tester: &'a Tester<'a>,
    batch: Batch,
    /// Queries to choose from, the easiest first.
    pool: Vec<Query>,
    pub(super) world: &'a World<'a>,
    pub(super) failure: &'a Outcome,
    pub(super) notes: Notebook<'a>,
}

impl<'a> Oracle<'a> {
    pub(super) fn new(
        tester: &'a Tester<'a>,
        world: &'a World<'a>,
        failure: &'a Outcome,
        pool: Vec<Query>,
        deadline: Instant,
    ) -> Self {
        let notes = Notebook::new(world);
        // What judging and shrinking have run costs nothing, but an overrun needs a second try.
        for queries in pool.iter().map(Query::alone) {
            match tester.known(&queries.input(world.rules)) {
                Some(known) if known.verdict != Verdict::TimeLimit => notes.add(&queries, known),
                _ => {}
            }
        }
        if let Some(known) = tester.known(&failure.input) {
            notes.add(&Queries::read(world.rules, &failure.input), known);
        }
        let patience = Some(tester.patience(failure));
        let batch = Batch { stage: Stage::Diagnosing, patience, deadline: Some(deadline) };
        Self { tester, batch, pool, world, failure, notes }
    }

    pub(super) fn failing(&self) -> Queries {
        Queries::read(self.world.rules, &self.failure.input)
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.tester.is_over(self.batch)
    }

    /// Asks the first questions, until it has had `enough`.
    pub(super) fn survey(&self, queries: &[Query], enough: Instant) -> io::Result<()> {
        let unfinished =
            || self.notes.rows().iter().filter(|row| row.outcome.is_exhausted()).count();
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
        // A busy machine can hold up any one run, and that would refute a true cause. So an
        // overrun gets a second try, unless the program has never been seen to finish.
        let can_finish = self.tester.all_known().iter().any(|it| !it.is_exhausted());
        let mut retried = HashSet::new();
        loop {
            self.tester.find(self.batch, &texts, is_last)?;
            let mut is_settled = true;
            for (queries, text) in inputs.iter().zip(&texts) {
                let Some(outcome) = self.tester.known(text) else { continue };
                let is_doubtful = can_finish && outcome.verdict == Verdict::TimeLimit;
                if is_doubtful && self.notes.row_of(queries).is_none() && retried.insert(text) {
                    self.tester.forget(text);
                    is_settled = false;
                } else {
                    self.notes.add(queries, outcome);
                }
            }
            if is_settled {
                return Ok(inputs.iter().filter_map(|it| self.notes.row_of(it)).collect());
            }
        }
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

    fn is_new(&self, query: &Query) -> bool {
        self.world.rules.allows(query) && self.notes.row_of(&query.alone()).is_none()
    }

    fn depth(&self, query: &Query) -> u32 {
        self.world.rules.depth(query).unwrap_or(u32::MAX - 1)
    }

    /// A route as long as two that did not finish is unlikely to.
    fn too_deep(&self) -> u32 {
        let rows = self
            .notes
            .rows_where(|row| row.reply == Reply::Unfinished && row.outcome.is_exhausted());
        let mut depths: Vec<_> = rows.iter().map(|row| self.depth(&row.query)).collect();
        depths.sort_unstable();
        depths.get(1).copied().unwrap_or(u32::MAX)
    }
}

#[test]
fn a_run_that_is_held_up_does_not_hide_why_answers_are_wrong() {
    use crate::program::Run;
    use crate::puzzle::testing::{WITH_QUEUE, fewest, line, told};
    let has_run = std::sync::Mutex::new(HashSet::new());
    let program = |n: &[i64]| {
        let is_first = has_run.lock().unwrap().insert(n.to_vec());
        // The first run on the smallest input sets the pace.
        let time = std::time::Duration::from_secs((is_first && n != [0, 0]).into());
        Run { time, ..Run::printing((fewest(n[0], n[1], line) + 1).to_string()) }
    };
    told::<puzzle_hide_seek::HideSeek, _>(WITH_QUEUE, program)
        .says(&[("off-by-constant", "too large by 1")]);
}
