//! How fast a program answers a query, where a run has many, and how that compares with
//! accepted programs.

use std::io;
use std::time::Duration;

use puzzle_core::erased::Rules;

use super::query::{Queries, Query};
use crate::problem::{Batch, Tester, Trial};
use crate::program::{Allowance, Language, Ready};
use crate::report::{Finding, Purpose, Report, Stage};
use crate::text::{Text, milliseconds, text};

/// A runtime that compiles as it goes is taken to be warm after so many queries.
const WARM_UP_QUERIES: usize = 150;
/// A program is slow at this many times the slowest usual one, which leaves room
/// for a slower machine.
const SLOW_FACTOR: f64 = 1.75;

/// For a program that has passed every trial that it was given.
pub(super) fn describe(
    rules: &Rules,
    tester: &Tester,
    program: &Ready,
    trials: &[Trial],
    report: &mut Report,
) -> io::Result<()> {
    if !rules.counted {
        return Ok(());
    }
    let time_of = |trial: &Trial| tester.known(&trial.input).map(|outcome| outcome.run.time);
    let start_up = trials.iter().filter_map(time_of).min().unwrap_or_default();
    let (mut time, mut queries) = (Duration::ZERO, Vec::new());
    for trial in trials.iter().filter(|trial| trial.purpose == Purpose::Random) {
        if let Some(taken) = time_of(trial) {
            time += taken.saturating_sub(start_up);
            queries.extend(Queries::read(rules, &trial.input).queries());
        }
    }
    let Some(mut per_query) = time.checked_div(queries.len() as u32) else { return Ok(()) };
    if warming_runtime(program).is_some() {
        per_query = when_warm(rules, tester, queries)?.unwrap_or(per_query);
    }
    report.per_query = Some(per_query);
    if let Some((usual, slowest)) = usual(rules, program) {
        if per_query > slowest.mul_f64(SLOW_FACTOR) {
            report.warnings.push(slow(per_query, &usual));
        }
        report.usual_speed = Some(Finding::note(usual));
    }
    Ok(())
}

fn slow(per_query: Duration, usual: &Text) -> Finding {
    let time = milliseconds(per_query);
    Finding::new("slow", text!(
        "it takes {time} ms a query, and {}", usual.english;
        "케이스 하나에 {time} ms가 걸립니다. {}", usual.korean
    ))
    .advising(text!(
        "It may run out of time on a large file. Fast programs work out moves by arithmetic, keep a parent for each state and not a whole route, and stop as soon as the goal is found";
        "입력이 크면 시간 초과가 날 수 있습니다. 빠른 코드는 이동을 산술 연산으로 계산하고, 경로 전체 대신 이전 상태만 저장하고, 목표를 찾으면 바로 끝냅니다"
    ))
}

/// The time of a query in a long file, beyond that of the file's beginning alone.
fn when_warm(
    rules: &Rules,
    tester: &Tester,
    mut queries: Vec<Query>,
) -> io::Result<Option<Duration>> {
    if queries.len() < 2 * WARM_UP_QUERIES {
        return Ok(None);
    }
    queries.extend_from_within(..WARM_UP_QUERIES);
    let files =
        [&queries[..], &queries[..WARM_UP_QUERIES]].map(|file| Queries::of(file).input(rules));
    tester.find(Batch::unhurried(Stage::Inspecting), &files, |_| false)?;
    let [long, short] =
        files.map(|file| tester.known(&file).filter(|it| !it.failed()).map(|it| it.run.time));
    let later_queries = (queries.len() - WARM_UP_QUERIES) as u32;
    Ok(long.zip(short).map(|(long, short)| long.saturating_sub(short) / later_queries))
}

/// What accepted programs take for a query, in words, and the most of that.
fn usual(rules: &Rules, program: &Ready) -> Option<(Text, Duration)> {
    let (speed, allowance) = (rules.usual_speed?, program.allowance());
    let range = |(fastest, slowest): (u32, u32), scale: f64| {
        let [fastest, slowest] =
            [fastest, slowest].map(|it| Duration::from_micros(it.into()).mul_f64(scale));
        (milliseconds(fastest), milliseconds(slowest), slowest)
    };
    if let Some(runtime) = warming_runtime(program) {
        let limit = Duration::from_secs(rules.seconds.into());
        let (least, most, slowest) =
            range(speed.compiled, allowance.time(limit).div_duration_f64(limit));
        let words = text!(
            "an estimate for accepted {runtime} programs, after warm-up, is {least}–{most} ms";
            "맞은 {runtime} 코드는 워밍업 뒤 {least}~{most} ms 정도로 추정됩니다"
        );
        return Some((words, slowest));
    }
    // A command of unknown language is held to the loosest figure.
    let (name, figures) =
        if allowance.has_runtime { ("CPython", speed.python) } else { ("C++", speed.compiled) };
    let (least, most, slowest) = range(figures, 1.0);
    let words = text!(
        "accepted {name} programs take {least}–{most} ms";
        "맞은 {name} 코드는 보통 {least}~{most} ms가 걸립니다"
    );
    Some((words, slowest))
}

/// The name of its runtime, if that compiles it as it goes.
fn warming_runtime(program: &Ready) -> Option<&'static str> {
    match program.language()? {
        language @ (Language::Java | Language::JavaScript) => Some(language.name()),
        Language::Python if program.allowance() == Allowance::PYPY => Some("PyPy"),
        _ => None,
    }
}
