//! Why time or memory runs out: a loop that never ends, or a search with no visited set.
//!
//! Such a search pays for each *walk* from the start, and not for each state. So it gives way
//! on queries with few states and many walks, and its waiting copies fill its memory.

use std::io;
use std::time::Duration;

use puzzle_core::Odds;

use super::sizes::{DEEPEST, FEW_STATES, Size, TOO_MANY_WALKS, thin, thin_ladder, wide_ladder};
use crate::problem::{Cause, CauseKind};
use crate::puzzle::diagnose::claim::Claim;
use crate::puzzle::diagnose::notebook::Row;
use crate::puzzle::diagnose::oracle::Oracle;
use crate::puzzle::diagnose::reading::Reply;
use crate::puzzle::query::Query;
use crate::report::{Finding, Verdict};
use crate::text::text;

/// Growth in memory that no single search of these puzzles needs.
const HOARD: u64 = 24 << 20;
/// A search that keeps copies of its states gains at least so many bytes in a second.
const SLOWEST_HOARDING: f64 = 40e6;
/// Where a run has many queries, one that takes this long is slow even if it finishes.
const SLOW: Duration = Duration::from_millis(200);
/// Nobody gives a queue fewer places, so a crash with fewer walks has another reason.
const SMALLEST_QUEUE: f64 = 1000.0;
/// Each run that does not finish costs all our patience, so claims are tried on only so many.
const DEAR_RUNS: u32 = 2;

/// A failure on a query that needs hardly any search.
pub(in crate::puzzle::diagnose) fn never_ends(oracle: &Oracle) -> io::Result<Option<Cause>> {
    let hangs = |query: &Query| {
        oracle.notes.row_of(&query.alone()).is_some_and(|row| row.reply == Reply::Hang)
    };
    let Some(query) = oracle.failing().only_query().filter(hangs) else { return Ok(None) };
    let finding = if oracle.failure.verdict == Verdict::MemoryLimit {
        Finding::new(
            "too-much-memory",
            text!(
                "it passes the memory limit even on `{query}`, which needs hardly any search";
                "탐색할 것이 거의 없는 입력 `{query}`에서도 메모리 제한을 넘습니다"
            ),
        )
        .advising(text!(
            "Either its arrays are too large, or a loop keeps adding to something";
            "배열을 너무 크게 잡았거나, 반복문이 끝없이 무언가를 쌓고 있습니다"
        ))
    } else {
        Finding::new(
            "never-ends",
            text!(
                "it does not finish in time even on `{query}`, which needs hardly any search";
                "탐색할 것이 거의 없는 입력 `{query}`에서도 제한 시간 안에 끝나지 않습니다"
            ),
        )
        .advising(text!(
            "Check that each loop moves on, and stops at the goal";
            "무한 루프가 없는지, 목표에서 멈추는지 확인하세요"
        ))
    };
    let (start, goal) = (query.start(), query.goal());
    let mut like_it = oracle
        .world
        .queries((11..40).flat_map(|by| [(start + by, goal + by), (start, goal + by % 3)]));
    like_it.retain(|other| {
        oracle.world.is_trivial(other) && oracle.notes.row_of(&other.alone()).is_none()
    });
    Claim::new(oracle, Cause::new(CauseKind::Loop, finding), |row| row.reply == Reply::Hang)
        .about(Row::is_alone)
        .mentioning(query.alone())
        .tried_on(like_it.iter().take(2 * DEAR_RUNS as usize).map(Query::alone))
        .confirm(&[])
}

pub(in crate::puzzle::diagnose) fn revisits(oracle: &Oracle) -> io::Result<Option<Cause>> {
    let (world, rows) = (oracle.world, oracle.notes.rows());
    let saw = |verdict| rows.iter().any(|row| row.outcome.verdict == verdict);
    // A queue of fixed size gives way before time does.
    let may_overflow = saw(Verdict::RuntimeError) && thin(world, DEEPEST, 0).is_some();
    let is_due = oracle.failure.is_exhausted() || saw(Verdict::MemoryLimit) || may_overflow;
    if !is_due || rows.iter().any(|row| row.reply == Reply::Hang) {
        return Ok(None);
    }
    for ladder in [wide_ladder(world, 0), thin_ladder(world)] {
        oracle.ask_until(&ladder, |outcome| !outcome.run.succeeded())?;
    }
    revisiting(oracle).map_or(Ok(None), |claim| claim.confirm(&[]))
}

#[derive(Clone, Copy)]
struct Usual {
    /// The least time and memory of a run that has finished.
    start_up: Duration,
    memory: u64,
    counts_slowness: bool,
}

impl Usual {
    fn is_slow(self, row: &Row) -> bool {
        row.outcome.is_exhausted()
            || self.counts_slowness && row.outcome.run.time > self.start_up + SLOW
    }

    fn may_hoard(self, row: &Row) -> bool {
        let running = row.outcome.run.time.saturating_sub(self.start_up);
        let growth = HOARD.min(running.mul_f64(SLOWEST_HOARDING).as_secs());
        row.outcome.verdict == Verdict::MemoryLimit || row.outcome.run.peak > self.memory + growth
    }
}

fn revisiting<'a>(oracle: &'a Oracle<'a>) -> Option<Claim<'a>> {
    let (world, finished) = (oracle.world, oracle.notes.rows_where(Row::has_finished));
    let usual = Usual {
        start_up: finished.iter().map(|row| row.outcome.run.time).min()?,
        memory: finished.iter().map(|row| row.outcome.run.peak).min()?,
        counts_slowness: world.rules.counted,
    };
    let gives_way = move |row: &Row| usual.is_slow(row) || row.reply == Reply::Crash;
    let failed = oracle.notes.rows_where(gives_way).into_iter();
    let (Size { states, walks }, example) =
        failed.map(|row| (Size::of(world, &row.query), row)).min_by_key(|it| it.0.states)?;
    let rungs = wide_ladder(world, 0).into_iter().filter_map(|rung| oracle.notes.row_of(&rung));
    let quick = rungs.filter(|row| row.has_finished() && !usual.is_slow(row));
    let quick_walks = quick.map(|row| Size::of(world, &row.query).walks).fold(0.0, f64::max);

    let query = &example.query;
    let finding = Finding::new("visited-not-working", text!(
        "it visits the same states again and again: `{query}` has only {states} states within reach, and is already too much";
        "같은 상태를 계속 다시 방문합니다. 입력 `{query}`에서 방문할 상태는 {states}개뿐인데도 제때 끝내지 못합니다"
    ))
    .advising(text!(
        "Mark each state as visited when it enters the queue, and skip marked ones";
        "큐에 넣을 때 방문 배열에 표시하고, 표시된 상태는 건너뛰세요"
    ));
    // With many states, a crash could have other reasons.
    let is_a_crash = states < FEW_STATES && example.reply == Reply::Crash;
    let leads = (1..=DEAR_RUNS).filter_map(|offset| {
        let mut all = thin(world, DEEPEST, offset).into_iter().chain(wide_ladder(world, offset));
        all.find(|it| Size::of(world, &it.query(0)).walks > TOO_MANY_WALKS.min(3.0 * walks))
    });
    let claim = Claim::new(oracle, Cause::new(CauseKind::Search, finding), gives_way)
        .about(move |row| row.is_alone() && (is_a_crash || row.reply != Reply::Crash))
        .foretelling(move |query| match Size::of(world, query).walks {
            walks if walks > TOO_MANY_WALKS => Odds::Always,
            walks if walks <= SMALLEST_QUEUE.max(quick_walks / 8.0) => Odds::Never,
            _ => Odds::Maybe,
        })
        .ruling_out(move |row| row.outcome.is_exhausted() && !usual.may_hoard(row))
        .mentioning(query.alone())
        .tried_on(thin(world, 1, 1).into_iter().chain(leads));
    Some(claim)
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use puzzle_hide_seek::HideSeek;

    use crate::program::Run;
    use crate::puzzle::testing::{WITH_QUEUE, costing, fewest, line, told};
    use crate::report::Ending;

    /// How many states a search takes before it comes to the goal's level, up to a bound.
    fn takings(n: &[i64], has_marks: bool, has_range: bool) -> f64 {
        let (mut level, mut seen, mut total) =
            (HashMap::from([(n[0], 1.0)]), HashSet::from([n[0]]), 0.0);
        while !level.contains_key(&n[1]) && total < 1e7 && seen.len() < 120_000 {
            total += level.values().sum::<f64>();
            let mut next = HashMap::new();
            for (x, copies) in level {
                for y in line(x).into_iter().filter(|y| !has_range || (0..=100_000).contains(y)) {
                    if seen.insert(y) || !has_marks {
                        *next.entry(y).or_default() += copies;
                    }
                }
            }
            level = next;
        }
        if level.contains_key(&n[1]) { total } else { 1e9 }
    }

    fn answer(n: &[i64]) -> String {
        fewest(n[0], n[1], line).to_string()
    }

    #[test]
    fn no_marks() {
        let program = |n: &[i64]| {
            let takings = takings(n, false, true);
            costing(answer(n), takings, 200.0 * takings)
        };
        told::<HideSeek, _>(WITH_QUEUE, program)
            .says(&[("visited-not-working", "it visits the same states again")]);
    }

    #[test]
    fn no_marks_and_a_queue_of_fixed_size() {
        let program = |n: &[i64]| match takings(n, false, true) {
            ..1e5 => Run::printing(answer(n)),
            _ => Run::ended(Ending::Killed("SIGSEGV".into())),
        };
        told::<HideSeek, _>(WITH_QUEUE, program)
            .says(&[("visited-not-working", "it visits the same states again")]);
    }

    #[test]
    fn a_crash_on_a_short_search_is_no_full_queue() {
        for crashes in [|n: &[i64]| n[0] != n[1], |n: &[i64]| n[0] > 10_000] {
            let program = |n: &[i64]| {
                if crashes(n) { Run::ended(Ending::Exited(1)) } else { Run::printing(answer(n)) }
            };
            let told = told::<HideSeek, _>(WITH_QUEUE, program);
            assert!(told.causes.iter().all(|cause| cause.id() != "visited-not-working"));
        }
    }

    #[test]
    fn marks_in_a_list_are_not_taken_for_none() {
        for has_range in [true, false] {
            let program =
                |n: &[i64]| costing(answer(n), takings(n, true, has_range).powi(2) / 20.0, 0.0);
            told::<HideSeek, _>(WITH_QUEUE, program).says(&[]);
        }
    }

    #[test]
    fn too_much_of_everything() {
        told::<HideSeek, _>(WITH_QUEUE, |n| costing(answer(n), 1e9, 0.0))
            .says(&[("never-ends", "it does not finish in time even on `0 0`")]);
        told::<HideSeek, _>(WITH_QUEUE, |n| costing(answer(n), 0.0, 320e6)).says(&[(
            "too-much-memory",
            "even on `0 0`, which needs hardly any search. Either its arrays are too large",
        )]);
    }
}
