//! How fast a program is, and how that compares with accepted ones.

use std::io;
use std::time::Duration;

use crate::build::{Built, Language};
use crate::cases::{Case, Purpose};
use crate::finding::{Defect, Finding, Remark, Subject, Usual};
use crate::query::{Input, Query};
use crate::report::Report;
use crate::rules::Rules;
use crate::run::{Batch, Stage, Tester};

/// A runtime that compiles as it goes is taken to be warm after so many queries.
const WARM_UP_QUERIES: usize = 150;
/// A program is slow at this many times the slowest usual one, which leaves room
/// for a slower machine.
const SLOW_FACTOR: f64 = 1.75;

/// Fills in the times of `passed`, the cases that the program has passed.
pub(crate) fn time_cases(tester: &Tester, passed: &[Case], report: &mut Report) {
    let rules = tester.rules;
    let outcome = |case: &Case| Some((case.kind(), tester.known(&case.input(rules))?));
    let passes: Vec<_> = passed.iter().filter_map(outcome).collect();
    let times = || passes.iter().map(|(_, outcome)| outcome.run.time);
    report.slowest = times().max().unwrap_or_default();
    let start_up = times().min().unwrap_or_default();
    let (mut time, mut queries) = (Duration::ZERO, 0);
    for (_, outcome) in passes.iter().filter(|(kind, _)| rules.counted && *kind == Purpose::Random)
    {
        time += outcome.run.time.saturating_sub(start_up);
        queries += outcome.input.query_count() as u32;
    }
    report.per_query = time.checked_div(queries);
}

/// For an accepted program: leaves warm-up out of its speed, and gives that a reference.
pub(crate) fn compare(
    tester: &Tester,
    built: &Built,
    cases: &[Case],
    report: &mut Report,
) -> io::Result<()> {
    let Some(mut per_query) = report.per_query else { return Ok(()) };
    if built.warms_up() {
        per_query = when_warm(tester, cases)?.unwrap_or(per_query);
        report.per_query = Some(per_query);
    }
    if let Some(usual) = usual(tester.rules, built) {
        report.usual_speed = Some(Finding::new(Subject::Remark(Remark::UsualSpeed(usual))));
        if per_query > usual.slowest.mul_f64(SLOW_FACTOR) {
            report.warnings.push(Defect::Slow { per_query, usual }.into());
        }
    }
    Ok(())
}

/// The time of a query in a long file, beyond that of the file's beginning alone.
fn when_warm(tester: &Tester, cases: &[Case]) -> io::Result<Option<Duration>> {
    let random = cases.iter().filter(|case| case.kind() == Purpose::Random);
    let mut queries: Vec<Query> =
        random.flat_map(|case| case.input(tester.rules).queries().collect::<Vec<_>>()).collect();
    if queries.len() < 2 * WARM_UP_QUERIES {
        return Ok(None);
    }
    queries.extend_from_within(..WARM_UP_QUERIES);
    let files = [Input::of(&queries), Input::of(&queries[..WARM_UP_QUERIES])];
    tester.find(
        Batch { stage: Stage::Inspecting, patience: None, deadline: None },
        &files,
        |_| false,
    )?;
    let [long, short] =
        files.map(|file| tester.known(&file).filter(|it| !it.failed()).map(|it| it.run.time));
    Ok(long
        .zip(short)
        .map(|(long, short)| long.saturating_sub(short) / (queries.len() - WARM_UP_QUERIES) as u32))
}

fn usual(rules: &Rules, built: &Built) -> Option<Usual> {
    let speed = rules.usual_speed?;
    let usual = |language, (fastest, slowest): (u32, u32), scale: f64, is_estimate| {
        let time = |microseconds: u32| Duration::from_micros(microseconds.into()).mul_f64(scale);
        Some(Usual { language, fastest: time(fastest), slowest: time(slowest), is_estimate })
    };
    match built.language() {
        _ if built.warms_up() => usual(
            runtime_name(built.language()?),
            speed.compiled,
            built.time_factor(rules.seconds),
            true,
        ),
        Some(Language::Python) => usual("CPython", speed.python, 1.0, false),
        // A command of unknown language is held to the loosest figure.
        None if built.time_factor(rules.seconds) > 1.0 => {
            usual("CPython", speed.python, 1.0, false)
        }
        _ => usual("C++", speed.compiled, 1.0, false),
    }
}

/// The only Python that warms up is `PyPy`.
fn runtime_name(language: Language) -> &'static str {
    if language == Language::Python { "PyPy" } else { language.name() }
}
