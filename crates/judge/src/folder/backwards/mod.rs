//! Inputs at a problem's limits, made by running its validator backwards.
//!
//! The validator is built once more, against the `testlib.h` beside this file, in which a read
//! chooses a value by a [`plan`] and prints it. Each attempt is a new process. The [`search`] for a
//! plan begins with small sizes, where an attempt costs next to nothing.

mod model;
mod plan;
mod repairs;
mod search;
mod shapes;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::io;
use std::sync::atomic::AtomicI64;
use std::sync::{Arc, Mutex};

use model::Model;
use plan::Ending;
pub(super) use plan::{Plan, Trace};
use repairs::Repairs;
use search::{COST_OF_STARTING, Run, Search, State};
use shapes::Shape;

use crate::pipeline::{self, Draft, Size};
use crate::report::Bounded;

pub(super) const HEADERS: [(&str, &str); 4] = [
    ("testlib.h", include_str!("testlib.h")),
    ("attempt.h", include_str!("attempt.h")),
    ("pattern.h", include_str!("pattern.h")),
    ("choices.h", include_str!("choices.h")),
];

/// The reads that all searches may take together, which is some ten seconds of work.
pub(super) const BUDGET: i64 = 200_000_000;
/// The parts of that for the first search, whose repairs the others start from; for one of the
/// random shape or at the bounds; and for any other.
const FIRST_SHARE: i64 = BUDGET / 8;
const LARGE_SHARE: i64 = BUDGET / 30;
const SMALL_SHARE: i64 = BUDGET / 250;
/// The sizes at which a plan is tried on the way up.
const STAGES: [u32; 3] = [9, 60, 2000];

pub(super) fn shapes() -> Vec<pipeline::Shape> {
    Shape::all().into_iter().map(Shape::on_the_menu).collect()
}

/// A shape, a seed, and what its sizes are held to.
type Stage = (Shape, u64, u32);

pub(super) struct Backwards {
    budget: AtomicI64,
    /// The random shape at the first stage.
    base: State,
    /// The state after each stage, and whether that found an input.
    stages: Mutex<HashMap<Stage, (State, bool)>>,
}

impl Backwards {
    /// Learns what the `examples` look like, and which repairs the validator calls for.
    pub(super) fn new(run: Run, examples: &[String]) -> io::Result<Self> {
        let mut traces = Vec::new();
        for example in examples {
            let trace = run(&Plan { example: Some(example), ..Plan::default() })?;
            traces.extend((trace.ending == Ending::Valid).then_some((&**example, trace)));
        }
        let (budget, state) =
            (AtomicI64::new(BUDGET), State { model: Model::of(&traces), ..State::default() });
        let mut search = Search {
            run,
            budget: &budget,
            allowance: FIRST_SHARE,
            shape: Shape::Random,
            seed: 0,
            cap: STAGES[0],
            scale: 1.0,
            state,
        };
        // What repeats only because there are several tests will be read once.
        let had_tests = search.state.model.has_tests;
        search.attempt(&Repairs::new())?;
        if search.state.model.has_tests != had_tests {
            search.state.model.places.iter_mut().for_each(|it| it.is_repeated &= it.last.count > 1);
        }
        search.solve(&Repairs::new())?;
        search.state.model.takes_long_strings = search.takes_long_strings()?;
        let base = search.state;
        Ok(Self { budget, base, stages: Mutex::default() })
    }

    /// An input of the shape with this index, or one as large as could be found.
    pub(super) fn draft(
        &self,
        run: Run,
        shape: usize,
        size: Size,
        seed: u64,
    ) -> io::Result<Option<Draft>> {
        let draft = |(text, model): (Arc<str>, Model)| Draft {
            text: text.to_string(),
            is_full: model.is_full(),
            size: model.first_size(),
            ..Draft::default()
        };
        Ok(self.reach(run, Shape::all()[shape], size, seed)?.found.map(draft))
    }

    /// In the order in which they are read.
    pub(super) fn ranges(&self, run: Run) -> io::Result<Vec<Bounded>> {
        Ok(self.reach(run, Shape::Random, Size::Halved(0), 0)?.model.ranges())
    }

    /// Whether every size in `input` is at least half its bound.
    pub(super) fn is_full(&self, run: Run, input: &str) -> io::Result<bool> {
        let (trace, mut model) =
            (run(&Plan { example: Some(input), ..Plan::default() })?, self.base.model.clone());
        model.take(&trace);
        Ok(trace.ending == Ending::Valid && model.is_full())
    }

    fn reach(&self, run: Run, shape: Shape, size: Size, seed: u64) -> io::Result<State> {
        let mut state = State { found: None, ..self.base.clone() };
        let subject = shape.subject(&state.model);
        if self.base.found.is_none() && shape != Shape::Random || subject == Some(None) {
            return Ok(state);
        }
        state.repairs.retain(|at, _| self.base.found.is_some() && subject != Some(Some(*at)));
        let last = match size {
            Size::AtMost(cap) => (cap, 1.0),
            Size::Halved(times) => (0, 0.5_f64.powf(times.into())),
        };
        let before =
            STAGES.into_iter().filter(|&cap| last.0 == 0 || cap < last.0).map(|cap| (cap, 1.0));
        for (stage, (cap, scale)) in before.chain([last]).enumerate() {
            let known = self
                .stages
                .lock()
                .expect("no panic holds the lock")
                .get(&(shape, seed, cap))
                .cloned();
            let is_solved;
            (state, is_solved) = if let Some(known) = known {
                known
            } else {
                let allowance = match shape {
                    Shape::Least(_) | Shape::Top(_) => 3 * COST_OF_STARTING,
                    _ if cap == 0 || shape == Shape::Random => LARGE_SHARE,
                    _ => SMALL_SHARE,
                };
                // A size that was lowered only to fit the stage before is raised again.
                let mut first = state.repairs.clone();
                first.retain(|&at, _| {
                    (stage > 0 || subject.is_some()) && state.model.places[at].is_repeated
                });
                // A small part of the bounds may be less than the stage before.
                let earlier = state.found.clone().filter(|_| scale >= 1.0);
                let mut search =
                    Search { run, budget: &self.budget, allowance, shape, seed, cap, scale, state };
                let is_solved = search.solve(&first)?;
                // Tiny sizes are the search's last resort, and the stage before may have done better.
                let reads = |(_, model): &(_, Model)| {
                    model.places.iter().map(|it| it.last.count).sum::<i64>()
                };
                search.state.found =
                    earlier.into_iter().chain(search.state.found).max_by_key(reads);
                if cap != 0 {
                    self.stages
                        .lock()
                        .expect("no panic holds the lock")
                        .insert((shape, seed, cap), (search.state.clone(), is_solved));
                }
                (search.state, is_solved)
            };
            if !is_solved && (shape != Shape::Random || state.found.is_none() && stage > 0) {
                break;
            } else if !is_solved {
                state.repairs.clear();
            }
        }
        Ok(state)
    }
}
