//! Makes a failing input as small as a budget allows.
//!
//! Each round proposes smaller inputs, and moves to the smallest that still
//! fails. Failures in these puzzles are sparse, so stepping down is not enough:
//! the proposals include parts of the right route, and every tiny query.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::time::{Duration, Instant};

use puzzle_core::{Puzzle, Role, Trip};

use crate::query::{allowed, between, each, size, with};
use crate::trial::{Outcome, Trial};

const MAX_RUNS: usize = 1000;
const MAX_TIME: Duration = Duration::from_secs(10);
/// Every start and goal up to this is tried.
const TINY: u32 = 10;

pub(crate) fn shrink<P: Puzzle>(trial: &Trial<P>, mut best: Outcome) -> io::Result<Outcome> {
    let deadline = Instant::now() + MAX_TIME;
    let mut tried = HashSet::new();
    while Instant::now() < deadline && tried.len() < MAX_RUNS {
        // A plain failure teaches more than a timeout, and is quicker to repeat.
        let exhausted = best.verdict.is_exhaustion();
        let fails = |run: &Outcome| run.failed() && (exhausted || !run.verdict.is_exhaustion());
        let mut inputs = proposals::<P>(&best);
        inputs.retain(|input| !tried.contains(&fingerprint(input)));
        inputs.truncate(MAX_RUNS - tried.len());
        let Some((index, smaller)) = trial.find("shrinking", &inputs, Some(deadline), fails)?
        else {
            break;
        };
        tried.extend(inputs[..=index].iter().map(|input| fingerprint(input)));
        best = smaller;
    }
    Ok(best)
}

/// Stands for an input, which may be long, in the sets of those already seen.
fn fingerprint(input: &[u32]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(input)
}

/// Allowed inputs that are smaller than the failing one, the most promising first.
fn proposals<P: Puzzle>(failure: &Outcome) -> Vec<Vec<u32>> {
    let queries: Vec<&[u32]> = each::<P>(&failure.queries).collect();
    let count = queries.len();
    let mut inputs = Vec::new();
    if count > 1 {
        let culprit = failure.mismatch.as_ref().map_or(0, |wrong| wrong.index.min(count - 1));
        inputs.push(queries[culprit].to_vec());
        inputs.push(queries[culprit.saturating_sub(1)..=culprit].concat());
        for length in [2, 4, 8, 16].map(|parts| count.div_ceil(parts)) {
            for from in (0..count).step_by(length) {
                let to = count.min(from + length);
                inputs.push([&queries[..from], &queries[to..]].concat().concat());
            }
        }
    }
    inputs.retain(|input| input.len() < failure.queries.len());
    if count <= 4 {
        let mut changes = Vec::new();
        for (index, query) in queries.iter().enumerate() {
            for other in variations::<P>(query).into_iter().filter(|other| allowed::<P>(other)) {
                let input = [&queries[..index], &[&other], &queries[index + 1..]].concat().concat();
                changes.push((size::<P>(&input), input));
            }
        }
        let current = size::<P>(&failure.queries);
        changes.retain(|(size, _)| *size < current);
        changes.sort_by_key(|(size, _)| *size);
        inputs.extend(changes.into_iter().map(|(_, input)| input));
    }
    let mut seen = HashSet::new();
    inputs.retain(|input| seen.insert(fingerprint(input)));
    inputs
}

fn variations<P: Puzzle>(query: &[u32]) -> Vec<Vec<u32>> {
    let Trip { start, goal, limit, .. } = Trip::of::<P>(query);
    let mut ends = vec![(start, goal), (start / 2, goal / 2), (start / 10, goal / 10)];
    ends.extend((0..=TINY).flat_map(|start| (0..=TINY).map(move |goal| (start, goal))));
    ends.extend(lower(start).map(|start| (start, goal)));
    ends.extend(lower(goal).map(|goal| (start, goal)));
    let least = start.min(goal);
    ends.extend(lower(least).map(|low| (start - least + low, goal - least + low)));
    if let Some(route) = P::route(&between::<P>(query, start, goal)) {
        let (states, last) = (route.states(), route.moves().len());
        for cut in lower(last as u32).map(|cut| cut as usize) {
            ends.extend([(start, states[cut]), (states[last - cut], goal)]);
        }
    }

    let mut queries = Vec::new();
    for (start, goal) in ends {
        let loose = between::<P>(query, start, goal);
        if allowed::<P>(&loose) {
            // The old limit, and the limits at and just under the new answer.
            let length = P::length(&loose).unwrap_or(0).max(1);
            let limits = [limit.unwrap_or(0), length, length - 1];
            queries.extend(limits.map(|limit| with::<P>(&loose, Role::Limit, limit)));
        }
    }
    for (index, _) in P::FIELDS
        .iter()
        .enumerate()
        .filter(|(_, field)| !matches!(field.role, Role::Start | Role::Goal))
    {
        queries.extend(
            lower(query[index]).map(|low| [&query[..index], &[low], &query[index + 1..]].concat()),
        );
    }
    queries
}

/// 0, 1, and then values that close in on `value` by halves.
fn lower(value: u32) -> impl Iterator<Item = u32> {
    let gaps =
        std::iter::successors(Some(value / 2), |gap| Some(gap / 2)).take_while(|&gap| gap > 0);
    [0, 1].into_iter().filter(move |&low| low < value).chain(gaps.map(move |gap| value - gap))
}
