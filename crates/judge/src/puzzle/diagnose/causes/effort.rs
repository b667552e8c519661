//! Why time or memory runs out: what the program's cost grows with.
//!
//! Two ladders of ever larger searches show where it gives way. Each claim names one
//! [`Size`] as the cost, and is tried on queries that are large in that way and small in
//! the others.

use std::io;
use std::time::Duration;

use puzzle_core::Odds;

use super::sizes::{DEEPEST, FEW_STATES, Size, TOO_MANY_WALKS, thin, thin_ladder, wide_ladder};
use crate::problem::{Cause, CauseKind, Part};
use crate::puzzle::diagnose::claim::{Claim, first_confirmed};
use crate::puzzle::diagnose::oracle::{Oracle, Row};
use crate::puzzle::diagnose::reading::Reply;
use crate::puzzle::query::{Queries, Query};
use crate::report::{Finding, Verdict};
use crate::text::text;

/// Growth in memory that no single search of these puzzles needs.
const HOARD: u64 = 24 << 20;
/// A search that keeps copies of its states gains at least so many bytes in a second.
const SLOWEST_HOARDING: f64 = 40e6;
/// Where a run has many queries, one that takes this long is slow even if it finishes.
const SLOW: Duration = Duration::from_millis(200);
const LONG_ROUTE: u32 = 500;
/// Nobody gives a queue fewer places, so a crash with fewer walks has another reason.
const SMALLEST_QUEUE: f64 = 1000.0;
/// Each run that does not finish costs all our patience, so claims are tried on only so many.
const DEAR_RUNS: u32 = 2;

/// A failure on a query that needs hardly any search.
pub(in crate::puzzle::diagnose) fn never_ends(oracle: &Oracle) -> io::Result<Option<Cause>> {
    let hangs =
        |query: &Query| oracle.row_of(&query.alone()).is_some_and(|row| row.reply == Reply::Hang);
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
    like_it.retain(|other| oracle.is_trivial(other) && oracle.row_of(&other.alone()).is_none());
    Claim::new(oracle, Cause::new(CauseKind::Loop, finding), |row| row.reply == Reply::Hang)
        .about(Row::is_alone)
        .mentioning(query.alone())
        .tried_on(like_it.iter().take(2 * DEAR_RUNS as usize).map(Query::alone))
        .confirm(&[])
}

pub(in crate::puzzle::diagnose) fn diagnose(oracle: &Oracle) -> io::Result<Option<Cause>> {
    let (world, rows) = (oracle.world, oracle.rows());
    let saw = |verdict| rows.iter().any(|row| row.outcome.verdict == verdict);
    // A queue of fixed size gives way before time does.
    let may_overflow = saw(Verdict::RuntimeError) && thin(world, DEEPEST, 0).is_some();
    let is_due = oracle.failure.is_exhausted() || saw(Verdict::MemoryLimit) || may_overflow;
    if !is_due || oracle.method.has_no_search || rows.iter().any(|row| row.reply == Reply::Hang) {
        return Ok(None);
    }
    for ladder in [wide_ladder(world, 0), thin_ladder(world)] {
        oracle.ask_until(&ladder, |outcome| !outcome.run.succeeded())?;
    }
    let Some(effort) = Effort::new(oracle) else { return Ok(None) };
    let claims = [effort.revisits(), effort.unbounded(), effort.long_routes(), effort.slow_steps()];
    first_confirmed(&claims.into_iter().flatten().collect::<Vec<_>>())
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

    fn grows_by(self, row: &Row, bytes: u64) -> bool {
        row.outcome.verdict == Verdict::MemoryLimit || row.outcome.run.peak > self.memory + bytes
    }

    fn may_hoard(self, row: &Row) -> bool {
        let running = row.outcome.run.time.saturating_sub(self.start_up);
        self.grows_by(row, HOARD.min(running.mul_f64(SLOWEST_HOARDING).as_secs()))
    }
}

struct Effort<'a> {
    oracle: &'a Oracle<'a>,
    usual: Usual,
    /// The runs that were slow or crashed, the fewest states first.
    failed: Vec<(Query, Size)>,
    /// The most walks in a run that was quick.
    quick_walks: f64,
}

impl<'a> Effort<'a> {
    fn new(oracle: &'a Oracle<'a>) -> Option<Self> {
        let (world, finished) = (oracle.world, oracle.rows_where(Row::has_finished));
        let usual = Usual {
            start_up: finished.iter().map(|row| row.outcome.run.time).min()?,
            memory: finished.iter().map(|row| row.outcome.run.peak).min()?,
            counts_slowness: world.rules.counted,
        };
        let rows = oracle.rows_where(|row| usual.is_slow(row) || row.reply == Reply::Crash);
        let mut failed: Vec<_> =
            rows.iter().map(|row| (row.query.clone(), Size::of(world, &row.query))).collect();
        failed.sort_by_key(|(_, size)| size.states);
        let rungs = wide_ladder(world, 0).into_iter().filter_map(|rung| oracle.row_of(&rung));
        let quick = rungs.filter(|row| row.has_finished() && !usual.is_slow(row));
        let quick_walks = quick.map(|row| Size::of(world, &row.query).walks).fold(0.0, f64::max);
        Some(Self { oracle, usual, failed, quick_walks })
    }

    /// The claim that the program is slow where `odds` says so of a query's size.
    fn claim(&self, cause: Cause, query: &Query, odds: impl Fn(Size) -> Odds + 'a) -> Claim<'a> {
        let (world, usual) = (self.oracle.world, self.usual);
        Claim::new(self.oracle, cause, move |row| usual.is_slow(row))
            .about(|row| row.is_alone() && row.reply != Reply::Crash)
            .foretelling(move |query| odds(Size::of(world, query)))
            .mentioning(query.alone())
    }

    /// New thin queries of this depth or, where the puzzle has none, new wide ones that `suit`.
    fn leads(&self, thin_depth: Option<u32>, suit: impl Fn(Size) -> bool) -> Vec<Queries> {
        let world = self.oracle.world;
        let lead = |offset| {
            let wide = || {
                wide_ladder(world, offset)
                    .into_iter()
                    .find(|rung| suit(Size::of(world, &rung.query(0))))
            };
            thin_depth
                .and_then(|depth| thin(world, depth, offset))
                .filter(|it| suit(Size::of(world, &it.query(0))))
                .or_else(wide)
        };
        (1..=DEAR_RUNS).filter_map(lead).collect()
    }

    /// Its cost is in the walks, and the waiting copies fill its memory or its queue.
    fn revisits(&self) -> Option<Claim<'a>> {
        let (world, usual, quick_walks) = (self.oracle.world, self.usual, self.quick_walks);
        let (query, Size { states, walks, .. }) = self.failed.first()?;
        let finding = Finding::new("visited-not-working", text!(
            "it visits the same states again and again: `{query}` has only {states} states within reach, and is already too much";
            "같은 상태를 계속 다시 방문합니다. 입력 `{query}`에서 방문할 상태는 {states}개뿐인데도 제때 끝내지 못합니다"
        ))
        .advising(text!(
            "Mark each state as visited when it enters the queue, and skip marked ones";
            "큐에 넣을 때 방문 배열에 표시하고, 표시된 상태는 건너뛰세요"
        ));
        // With many states, a crash could have other reasons.
        let is_a_crash =
            *states < FEW_STATES && self.oracle.row_of(&query.alone())?.reply == Reply::Crash;
        let shows = move |row: &Row| usual.is_slow(row) || row.reply == Reply::Crash;
        let leads = self.leads(Some(DEEPEST), |size| size.walks > TOO_MANY_WALKS.min(3.0 * walks));
        let claim = Claim::new(self.oracle, Cause::new(CauseKind::Search, finding), shows)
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

    /// It gives way on a thin query with far fewer walks than it manages elsewhere, so it
    /// must be taking steps that the range forbids.
    fn unbounded(&self) -> Option<Claim<'a>> {
        let (lowest, highest) = (self.oracle.world.lowest, self.oracle.world.highest);
        let is_telling =
            |size: &Size| size.states < FEW_STATES && size.walks <= self.quick_walks / 8.0;
        let (query, Size { states, depth, .. }) =
            self.failed.first().filter(|(_, size)| is_telling(size))?.clone();
        let finding = Finding::new("search-unbounded", text!(
            "its search grows far beyond the {states} states that `{query}` has within reach";
            "입력 `{query}`에서 방문할 상태는 {states}개뿐인데 훨씬 많이 탐색합니다"
        ))
        .advising(text!("Refuse numbers outside {lowest} to {highest}"; "{lowest}부터 {highest}까지를 벗어난 수는 버리세요"));
        let deeper = DEEPEST.min(depth + 4);
        let odds = move |size: Size| {
            if size.states < FEW_STATES {
                Odds::rising(size.depth, depth / 2, deeper)
            } else {
                Odds::Maybe
            }
        };
        let claim = self.claim(Cause::new(CauseKind::Rule, finding), &query, odds);
        // A search that goes on past the goal is as slow one move away from it.
        let shallow = thin(self.oracle.world, 1, 1);
        let leads = self.leads(Some(deeper), |size| size.depth == deeper);
        Some(claim.tried_on(shallow.into_iter().chain(leads)))
    }

    /// Its cost is in the moves of the route.
    fn long_routes(&self) -> Option<Claim<'a>> {
        let (query, size) = self.failed.iter().min_by_key(|(_, size)| size.depth)?;
        let moves = Some(size.depth).filter(|&moves| moves >= LONG_ROUTE)?;
        let finding = Finding::new("long-routes", text!(
            "it is quick on short routes, and too slow or too large on long ones, such as `{query}` with its {moves} moves";
            "짧은 경로는 금방 풀지만, {moves}번 이동하는 `{query}`처럼 경로가 길면 시간이나 메모리가 모자랍니다"
        ))
        .advising(text!(
            "Look for work at each step that grows with the route, such as a copy of it";
            "매번 경로를 복사하는 것처럼, 경로가 길수록 늘어나는 일을 반복하지 않는지 확인하세요"
        ));
        let (world, start, goal) = (self.oracle.world, query.start(), query.goal());
        let near = (1..=4).flat_map(|by| [(start.wrapping_sub(by), goal), (start + by, goal)]);
        let mut leads = world.queries(near);
        leads.retain(|lead| self.oracle.row_of(&lead.alone()).is_none());
        let odds = move |size: Size| Odds::rising(size.depth, DEEPEST, moves.saturating_mul(2));
        let claim = self.claim(Cause::new(CauseKind::Rule, finding), query, odds);
        Some(claim.tried_on(leads.iter().take(DEAR_RUNS as usize).map(Query::alone)))
    }

    /// Its cost is in the states, and rises by degrees. A cliff would be a loop that never ends.
    fn slow_steps(&self) -> Option<Claim<'a>> {
        let (oracle, usual) = (self.oracle, self.usual);
        let (query, Size { states, depth, .. }) = self.failed.first()?.clone();
        let takes_a_while = |row: &Row| {
            row.has_finished() && row.outcome.run.time > usual.start_up + oracle.patience / 20
        };
        if states < FEW_STATES || depth > DEEPEST || oracle.rows_where(takes_a_while).is_empty() {
            return None;
        }
        let finding = Finding::new("slow-steps", text!(
            "it spends too long on each state: `{query}`, with {states} states, is already slow";
            "상태 하나를 처리하는 데 너무 오래 걸립니다. 상태가 {states}개인 `{query}`에서도 느립니다"
        ))
        .advising(text!(
            "Looking through a list, or taking from its front, goes over all of it. Use an array or a set for visited states, and a real queue";
            "리스트에서 값을 찾거나 맨 앞을 꺼내면 리스트 전체를 훑게 됩니다. 방문 여부는 배열이나 set으로 확인하고, deque 같은 진짜 큐를 쓰세요"
        ));
        let cause = Cause::new(CauseKind::Loop, finding).presuming(Part::ScannedList);
        let odds = move |size: Size| {
            Odds::rising(size.states as u32, states as u32 / 4, 3 * states as u32)
        };
        let least = (3 * states / 2).min(oracle.world.size() as usize * 9 / 10);
        let claim = self
            .claim(cause, &query, odds)
            .ruling_out(move |row| usual.is_slow(row) && usual.grows_by(row, HOARD));
        Some(claim.tried_on(self.leads(None, |size| size.states >= least)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};
    use std::sync::atomic::{AtomicU32, Ordering};

    use puzzle_dslr::Dslr;
    use puzzle_hide_seek::HideSeek;

    use crate::program::Run;
    use crate::puzzle::testing::{
        WITH_LIST, WITH_QUEUE, commands, costing, fewest, letters, line, told,
    };
    use crate::report::Ending;

    /// How many states a search takes before it comes to the goal's level, up to a bound.
    fn takings(n: &[i64], moves: fn(i64) -> Vec<i64>, has_marks: bool, has_range: bool) -> f64 {
        let (mut level, mut seen, mut total) =
            (HashMap::from([(n[0], 1.0)]), HashSet::from([n[0]]), 0.0);
        while !level.contains_key(&n[1]) && total < 1e7 && seen.len() < 120_000 {
            total += level.values().sum::<f64>();
            let mut next = HashMap::new();
            for (x, copies) in level {
                for y in moves(x).into_iter().filter(|y| !has_range || (0..=100_000).contains(y)) {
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
            let takings = takings(n, line, false, true);
            costing(answer(n), takings, 200.0 * takings)
        };
        told::<HideSeek, _>(WITH_QUEUE, program)
            .says(&[("visited-not-working", "it visits the same states again")]);
    }

    #[test]
    fn a_run_that_waits_refutes_revisits_only_if_it_waits_again() {
        let waiting = |times: u32| {
            let launches = AtomicU32::new(0);
            told::<HideSeek, _>(WITH_QUEUE, |n| {
                let takings = takings(n, line, false, true);
                let run = costing(answer(n), takings, 200.0 * takings);
                if n[0] == 60_200 && launches.fetch_add(1, Ordering::Relaxed) < times {
                    Run { time: run.time, asleep: run.time, ..Run::printing(answer(n)) }
                } else {
                    run
                }
            })
        };
        waiting(1).says(&[("visited-not-working", "it visits the same states again")]);
        assert!(waiting(2).causes.iter().all(|cause| cause.id() != "visited-not-working"));
    }

    #[test]
    fn no_marks_and_a_queue_of_fixed_size() {
        let program = |n: &[i64]| match takings(n, line, false, true) {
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
    fn marks_in_a_list_and_no_range_test() {
        let program =
            |n: &[i64]| costing(answer(n), takings(n, line, true, false).powi(2) / 20.0, 0.0);
        told::<HideSeek, _>(WITH_LIST, program)
            .says(&[("search-unbounded", "has within reach. Refuse numbers outside 0 to 100000")]);
    }

    #[test]
    fn a_search_that_goes_on_past_the_goal_is_not_said_to_lack_a_range() {
        let program = |n: &[i64]| costing(answer(n), (n[1] as f64).powi(2) / 100.0, 0.0);
        let told = told::<HideSeek, _>(WITH_QUEUE, program);
        assert!(told.causes.iter().all(|cause| !cause.to_string().contains("Refuse")));
    }

    #[test]
    fn marks_in_a_list() {
        let program = |numbers: &[i64]| {
            let steps =
                numbers.chunks(2).map(|n| takings(n, commands, true, true).powi(2) / 10.0).sum();
            costing(
                numbers.chunks(2).map(|n| letters(n[0], n[1], commands) + "\n").collect(),
                steps,
                0.0,
            )
        };
        told::<Dslr, _>(WITH_LIST, program)
            .says(&[("slow-steps", "is already slow. Looking through a list")]);
        let program =
            |n: &[i64]| costing(answer(n), takings(n, line, true, true).powi(2) / 20.0, 0.0);
        let told = told::<HideSeek, _>(WITH_QUEUE, program);
        told.says(&[("slow-steps", "it spends too long on each state")]);
        assert!(!told.causes[0].to_string().contains("list"), "the source has none");
    }

    #[test]
    fn a_copy_of_the_route_at_each_step() {
        let program = |n: &[i64]| {
            let moves = fewest(n[0], n[1], line) as f64;
            costing(answer(n), moves * moves / 100.0, 0.0)
        };
        told::<HideSeek, _>(WITH_QUEUE, program)
            .says(&[("long-routes", "it is quick on short routes")]);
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
