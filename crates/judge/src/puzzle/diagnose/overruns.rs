//! Which runs that were out of time can be believed.
//!
//! A busy machine can hold up any one run, and that would refute a true cause. But a second
//! try is dear. So an overrun is believed once a search that is no larger has overrun twice,
//! and in the same way: at work, or waiting.

use std::collections::HashSet;
use std::rc::Rc;

use super::oracle::Row;
use crate::problem::{Input, Outcome};
use crate::puzzle::world::World;
use crate::report::Verdict;

/// What a run was asked to do, and how it spent its time.
struct Overrun {
    /// The moves of its routes, and the states that are within so many moves.
    moves: u64,
    states: usize,
    has_waited: bool,
}

impl Overrun {
    fn of(world: &World, row: &Row) -> Self {
        let (mut moves, mut states) = (0, 0);
        for query in row.before.iter().chain([&row.query]) {
            let (depth, within_reach) = world.reach(query);
            moves += u64::from(depth);
            states += within_reach;
        }
        Self { moves, states, has_waited: 4 * row.outcome.run.asleep > row.outcome.run.time }
    }

    fn vouches_for(&self, other: &Self) -> bool {
        self.moves <= other.moves
            && self.states <= other.states
            && self.has_waited == other.has_waited
    }
}

pub(super) struct Overruns {
    looked_at: HashSet<Input>,
    repeated: Vec<Overrun>,
}

impl Overruns {
    /// The verdict has made sure of `failure` already.
    pub(super) fn besides(failure: &Outcome) -> Self {
        Self { looked_at: HashSet::from([failure.input.clone()]), repeated: Vec::new() }
    }

    /// Whether `row` is an overrun that needs a second try. No row is doubted twice.
    pub(super) fn doubts(&mut self, world: &World, row: &Row) -> bool {
        let Outcome { verdict, input, .. } = &*row.outcome;
        if *verdict != Verdict::TimeLimit || !self.looked_at.insert(input.clone()) {
            return false;
        }
        let overrun = Overrun::of(world, row);
        !self.repeated.iter().any(|sure| sure.vouches_for(&overrun))
    }

    /// Which of two tries counts: one that ended in time, or else the one that waited less.
    pub(super) fn settle(&mut self, world: &World, first: Rc<Row>, second: Rc<Row>) -> Rc<Row> {
        if second.outcome.verdict != Verdict::TimeLimit {
            return second;
        }
        let kept = std::cmp::min_by_key(first, second, |row| row.outcome.run.asleep);
        self.repeated.push(Overrun::of(world, &kept));
        kept
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::Mutex;
    use std::time::Duration;

    use puzzle_hide_seek::HideSeek;

    use crate::program::Run;
    use crate::puzzle::testing::{WITH_QUEUE, cases_of, costing, fewest, line, told};

    /// `program`, held up for a second by the first run of each query that is not a case.
    fn held_up(program: impl Fn(&[i64]) -> Run) -> impl Fn(&[i64]) -> Run {
        let rules = puzzle_core::erased::Rules::of::<HideSeek>();
        let cases = cases_of::<HideSeek>().iter().map(|case| case.asked(&rules));
        let has_run: HashSet<Vec<i64>> =
            cases.map(|case| case.numbers().iter().map(|&it| it.into()).collect()).collect();
        let has_run = Mutex::new(has_run);
        move |numbers| {
            let (run, is_first) =
                (program(numbers), has_run.lock().unwrap().insert(numbers.into()));
            Run { time: run.time + Duration::from_secs(is_first.into()), ..run }
        }
    }

    #[test]
    fn a_run_that_is_held_up_does_not_hide_why_answers_are_wrong() {
        let program = |n: &[i64]| Run::printing((fewest(n[0], n[1], line) + 1).to_string());
        told::<HideSeek, _>(WITH_QUEUE, held_up(program))
            .says(&[("off-by-constant", "too large by 1")]);
    }

    #[test]
    fn a_run_that_is_held_up_does_not_hide_why_others_are_slow() {
        let program = |n: &[i64]| {
            let moves = fewest(n[0], n[1], line);
            costing(moves.to_string(), (moves * moves) as f64 / 100.0, 0.0)
        };
        told::<HideSeek, _>(WITH_QUEUE, held_up(program))
            .says(&[("long-routes", "it is quick on short routes")]);
    }
}
