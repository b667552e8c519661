//! What the program has answered so far, as we read it. Nothing is run here.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::reading::{Pick, Reply, split};
use crate::problem::Outcome;
use crate::puzzle::answer::{detail_fault, is_right};
use crate::puzzle::query::{Difficulty, Queries, Query};
use crate::puzzle::world::World;
use crate::report::Verdict;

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

pub(super) struct Notebook<'a> {
    world: &'a World<'a>,
    /// Where the answer stands, once that is known of outputs that hold more.
    pick: Option<Pick>,
    /// Rows are only ever added, also while claims look at the notebook.
    rows: RefCell<HashMap<Queries, Rc<Row>>>,
}

impl<'a> Notebook<'a> {
    pub(super) fn new(world: &'a World<'a>) -> Self {
        Self { world, pick: None, rows: RefCell::default() }
    }

    pub(super) fn add(&self, queries: &Queries, outcome: Arc<Outcome>) {
        if self.row_of(queries).is_none() {
            let row = self.row(queries, self.runs(), outcome);
            self.rows.borrow_mut().insert(queries.clone(), row);
        }
    }

    /// Reads every output, past and future, in another way.
    pub(super) fn read_by(&mut self, pick: Pick) {
        self.pick = Some(pick);
        for (queries, row) in self.rows.borrow_mut().iter_mut() {
            *row = self.row(queries, row.serial, row.outcome.clone());
        }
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

    fn row(&self, queries: &Queries, serial: usize, outcome: Arc<Outcome>) -> Rc<Row> {
        let rules = self.world.rules;
        let mut before: Vec<_> = queries.queries().collect();
        let query = before.pop().expect("a run has a query");
        let (fewest, (text, detail)) = (rules.length(&query), split(rules, &outcome));
        let mut reply = Reply::read(rules, &outcome, &text, self.pick);
        if outcome.is_exhausted() && self.world.is_trivial(&query) {
            reply = Reply::Hang;
        }
        let is_right = outcome.verdict == Verdict::Accepted
            || matches!(&reply, Reply::Answer(answer) if is_right(rules, &query, answer));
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
