//! Why time or memory runs out: what the program's cost grows with.
//!
//! Three measures of a query come apart if it is chosen well. A search with no
//! working visited set pays for each *walk* from the start, a slow one for each
//! *state*, and one that copies routes or recurses for each *move* of the answer.

use std::collections::HashMap;
use std::io;
use std::time::Duration;

use super::oracle::{Oracle, Row};
use super::reading::Reply;
use super::world::World;
use crate::finding::Cause;
use crate::query::Query;
use crate::run::Verdict;

/// No program makes so many steps within our patience, and every one makes so few.
const TOO_MANY_WALKS: f64 = 3e8;
const FEW_WALKS: f64 = 2e4;
/// Even a search that scans a list for every state is quick on so few.
const FEW_STATES: usize = 500;
/// A route of so many moves with few states beside it has too many walks.
const THIN_MOVES: u32 = 60;
const LADDER_MOVES: u32 = 40;
const LONG_ROUTE: u32 = 500;
/// Growth in memory that no single search of these puzzles needs.
const HOARD: u64 = 24 << 20;
/// A query that takes this long, less start-up, is slow even if it finishes.
const SLOW: Duration = Duration::from_millis(200);

/// A run, with the size of the search that it called for.
struct Measured {
    row: Row,
    states: usize,
    walks: f64,
    is_slow: bool,
}

/// `is_unexplained` says that nothing else accounts for a hang on a trivial query.
pub(super) fn diagnose(oracle: &mut Oracle, is_unexplained: bool) -> io::Result<Option<Cause>> {
    let world = oracle.world;
    let finished = || oracle.evidence().into_iter().filter(|row| !row.outcome.is_exhausted());
    let start_up = finished().map(|row| row.outcome.run.time).min().unwrap_or_default();
    let least_memory = finished().map(|row| row.outcome.run.peak).min();
    let hoards = |row: &Row| {
        row.outcome.verdict == Verdict::MemoryLimit
            || row.outcome.run.peak > least_memory.unwrap_or(2 * HOARD) + HOARD
    };
    if let Some(row) = oracle.evidence().iter().find(|row| row.reply == Reply::Hang) {
        return Ok(is_unexplained
            .then(|| Cause::NeverEnds { query: row.query.to_string(), hoards: hoards(row) }));
    }

    let mut rows = oracle.ask_until_unfinished(&ladder(world))?;
    rows.extend(oracle.ask_until_unfinished(&thin_queries(world))?);
    rows.extend(oracle.evidence().into_iter().filter(|row| row.outcome.is_exhausted()));
    let (slow, quick): (Vec<_>, Vec<_>) = rows
        .into_iter()
        .map(|row| {
            let (states, walks) = measure(world, &row.query);
            let is_slow = row.outcome.is_exhausted()
                || world.rules.counted && row.outcome.run.time > start_up + SLOW;
            Measured { row, states, walks, is_slow }
        })
        .partition(|run| run.is_slow);
    let Some(smallest) = slow.iter().min_by_key(|run| run.states) else { return Ok(None) };
    let (query, states) = (smallest.row.query.to_string(), smallest.states);
    let shortest =
        slow.iter().min_by_key(|run| run.row.fewest.unwrap_or(u32::MAX)).unwrap_or(smallest);

    // The least that was slow must be plausible, and not far below the most that was quick.
    let grows_with = |size: &dyn Fn(&Measured) -> f64, plausible: f64, noise: f64| {
        let least_slow = slow.iter().map(size).fold(f64::INFINITY, f64::min);
        least_slow >= plausible && quick.iter().all(|run| size(run) <= noise * least_slow)
    };
    let with_walks = grows_with(&|run| run.walks, FEW_WALKS, 30.0)
        && quick.iter().all(|run| run.walks < TOO_MANY_WALKS);
    let with_states = grows_with(&|run| run.states as f64, FEW_STATES as f64, 3.0);
    let with_moves = |plausible: u32| {
        grows_with(&|run| run.row.fewest.map_or(f64::MAX, f64::from), plausible.into(), 1.5)
    };
    // A cliff, as opposed to a slope, is a loop that never ends on some inputs.
    let is_gradual = slow.iter().chain(&quick).any(|run| {
        let time = run.row.outcome.run.time;
        !run.row.outcome.is_exhausted()
            && time > start_up + oracle.batch.patience.unwrap_or_default() / 20
    });
    let is_hoarding = slow.iter().any(|run| hoards(&run.row));

    Ok(if with_walks && (is_hoarding && is_gradual || !with_states) {
        Some(Cause::Revisits { query, states })
    } else if with_moves(LONG_ROUTE) && quick.iter().any(|run| run.states >= states) {
        shortest
            .row
            .fewest
            .map(|moves| Cause::SlowOnLongRoutes { query: shortest.row.query.to_string(), moves })
    } else if with_states && is_gradual && !is_hoarding {
        Some(Cause::SlowSteps { query, states })
    } else if states < FEW_STATES && with_moves(LADDER_MOVES / 4) && is_hoarding {
        Some(Cause::Unbounded { query, states, lowest: world.lowest, highest: world.highest })
    } else {
        None
    })
}

/// A queue of fixed size gives way before time does. So a program that crashes once
/// there are many walks, however few the states, has no working visited set either.
pub(super) fn overflow(oracle: &mut Oracle) -> io::Result<Option<Cause>> {
    let world = oracle.world;
    let crashes = |row: &Row| row.reply == Reply::Crash;
    let thin = thin_queries(world);
    if thin.is_empty() || !oracle.evidence().iter().any(crashes) {
        return Ok(None);
    }
    let is_early = |row: &Row| crashes(row) && row.fewest.is_none_or(|moves| moves < 4);
    let is_spared = |row: &Row| {
        row.outcome.run.succeeded()
            && row.fewest > Some(LADDER_MOVES / 2)
            && measure(world, &row.query).1 > TOO_MANY_WALKS
    };
    if oracle.evidence().iter().any(|row| is_early(row) || is_spared(row)) {
        return Ok(None);
    }
    let rows = oracle.ask(&thin)?;
    let (states, walks) = measure(world, &thin[0]);
    Ok((rows.len() == thin.len() && rows.iter().all(crashes) && walks > TOO_MANY_WALKS)
        .then(|| Cause::Revisits { query: thin[0].to_string(), states }))
}

/// Ever longer routes from one small start.
fn ladder(world: &World) -> Vec<Query> {
    let start = world.highest.min(world.lowest + 3);
    let levels = world.levels(start, LADDER_MOVES);
    let (mut rungs, mut states, mut last_rung) = (Vec::new(), 0, 0);
    for (depth, level) in levels.iter().enumerate() {
        states += level.len();
        if depth > 4 && (2 * states >= 3 * last_rung || depth + 1 == levels.len()) {
            rungs.extend(level.iter().max().and_then(|&goal| world.query(start, goal)));
            last_rung = states;
        }
    }
    rungs
}

/// Long routes with few states beside them, where the puzzle has such.
fn thin_queries(world: &World) -> Vec<Query> {
    let starts =
        [world.highest / 5 * 3, world.highest / 5 * 4].map(|start| start.max(world.lowest));
    let thin = |start| {
        let levels = world.levels(start, THIN_MOVES);
        let goal = *levels.get(THIN_MOVES as usize)?.iter().max()?;
        world.query(start, goal).filter(|_| levels.concat().len() < FEW_STATES)
    };
    starts.into_iter().filter_map(thin).collect()
}

/// The states, and the walks, that are no farther from the start than the goal is.
fn measure(world: &World, query: &Query) -> (usize, f64) {
    let depth = world.rules.depth(query).unwrap_or(world.size());
    let states = world.levels(query.start(), depth).iter().map(Vec::len).sum();
    let (mut walks_to, mut total) = (HashMap::from([(query.start(), 1.0)]), 1.0);
    for _ in 0..depth {
        if total > TOO_MANY_WALKS * TOO_MANY_WALKS {
            break;
        }
        let mut longer = HashMap::new();
        for (state, walks) in walks_to {
            world.successors(state).for_each(|next| *longer.entry(next).or_default() += walks);
        }
        total += longer.values().sum::<f64>();
        walks_to = longer;
    }
    (states, total)
}
