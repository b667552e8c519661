//! Names a mistake only when the program behaves as that mistake predicts.
//!
//! A model that explains the failure is put to the test on further inputs: some
//! where it predicts failure, some where it predicts success, and some where it
//! and each rival model disagree. One wrong prediction rules it out.

use std::collections::BTreeSet;
use std::io;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use puzzle_core::{Model, Move, Odds, Puzzle};

use crate::cases::Case;
use crate::query::Input;
use crate::run::{Batch, Outcome, Stage, Tester};
use predict::{Prediction, fits, predict, spans_queries};

mod predict;

fn each<P: Puzzle>(queries: &[u32]) -> std::slice::Chunks<'_, u32> {
    queries.chunks(P::FIELDS.len())
}

const MAX_TIME: Duration = Duration::from_secs(60);
/// The most queries to choose from, however many tests the user brings.
const POOL: usize = 1500;

pub(crate) fn diagnose<P: Puzzle>(
    tester: &Tester,
    failure: &Outcome,
    cases: &[Case],
) -> io::Result<Option<&'static str>> {
    let several = each::<P>(failure.input.numbers()).len() > 1;
    let mut pool: Vec<&[u32]> =
        cases.iter().flat_map(|case| each::<P>(&case.queries)).take(POOL).collect();
    pool.sort_by_cached_key(|query| {
        (tester.rules.difficulty(&Input::new(P::FIELDS, query)), *query)
    });
    pool.dedup();
    let deadline = Instant::now() + MAX_TIME;
    for mistake in P::MISTAKES {
        for model in mistake.models {
            if spans_queries(model) != several || !fits::<P>(model, failure) {
                continue;
            }
            let mut probes = if several {
                file_probes::<P>(failure, cases, &pool)
            } else {
                query_probes::<P>(model, &pool)
            };
            probes.retain(|probe| *probe != failure.input.numbers());
            let probes: Vec<_> = probes.iter().map(|probe| Input::new(P::FIELDS, probe)).collect();
            let batch =
                Batch { stage: Stage::Diagnosing, patience: None, deadline: Some(deadline) };
            let failures = AtomicUsize::new(0);
            let refutes = |outcome: &Outcome| {
                failures.fetch_add(outcome.failed().into(), Relaxed);
                !fits::<P>(model, outcome)
            };
            let refuted = tester.find(batch, &probes, refutes)?.is_some();
            if !refuted && failures.into_inner() >= 2 && Instant::now() < deadline {
                return Ok(Some(mistake.description));
            }
        }
    }
    Ok(None)
}

/// The smallest come first, since they are quick and refute most models.
fn query_probes<P: Puzzle>(model: &Model<Move<P>>, pool: &[&[u32]]) -> Vec<Vec<u32>> {
    let predictions: Vec<Prediction> =
        pool.iter().map(|query| predict::<P>(model, query)).collect();
    let with_odds =
        |odds| (0..pool.len()).filter(|&at| predictions[at].odds == odds).collect::<Vec<_>>();
    let (passes, fails) = (with_odds(Odds::Never), with_odds(Odds::Always));
    let slow = predictions.iter().any(|prediction| prediction.is_exhaustion());
    let mut probes: BTreeSet<usize> = spread(&passes, 40).collect();
    probes.extend(spread(&fails, if slow { 3 } else { 20 }));
    // Mistakes gather at the top of the range.
    probes.extend(passes.iter().rev().take(20));
    let rivals = P::MISTAKES.iter().flat_map(|mistake| mistake.models);
    for rival in rivals.filter(|rival| !spans_queries(rival)) {
        let tells_apart = |&&at: &&usize| predict::<P>(rival, pool[at]).odds == Odds::Always;
        probes.extend(passes.iter().filter(tells_apart).take(2));
    }
    let mut probes = Vec::from_iter(probes);
    probes.sort_by_key(|&at| predictions[at].is_exhaustion());
    probes.into_iter().map(|at| pool[at].to_vec()).collect()
}

/// Short files, and each of their queries alone.
fn file_probes<P: Puzzle>(failure: &Outcome, cases: &[Case], pool: &[&[u32]]) -> Vec<Vec<u32>> {
    let files = cases.iter().map(|case| &case.queries[..]);
    let files: Vec<&[u32]> =
        files.filter(|file| (2..=3).contains(&each::<P>(file).len())).take(20).collect();
    let alone =
        files.iter().copied().chain([failure.input.numbers()]).flat_map(each::<P>).take(100);
    alone.chain(spread(pool, 20)).chain(files.iter().copied()).map(Vec::from).collect()
}

/// Up to `count` of `items`, evenly spaced.
fn spread<T: Copy>(items: &[T], count: usize) -> impl Iterator<Item = T> {
    let count = count.min(items.len());
    (0..count).map(move |at| items[at * items.len() / count])
}
