//! A report in full.

use std::fmt::Write;

use judge::{Failure, Finding, Report, Verdict};

use crate::output::{BAD, BOLD, CALM, GOOD, excerpt, printable};

const MAX_LINES: usize = 12;
const LABEL_WIDTH: usize = 10;
/// Sentences are wrapped so that a report fits 100 columns.
const TEXT_WIDTH: usize = 86;
pub(super) const UNREPEATABLE: &str =
    "not repeatable: the same input gave another result when run again";

type Rows = Vec<(&'static str, Vec<String>)>;

/// The verdict, with the failing input if there is one.
pub(crate) fn verdict(puzzle: &str, report: &Report) -> String {
    let words = report.verdict.to_string().replace('-', " ");
    let verdict = words[..1].to_uppercase() + &words[1..];
    let style = if report.verdict == Verdict::Accepted { GOOD } else { BAD }.bold();
    let (detail, rows) = match &report.failure {
        Some(failure) => {
            (format!(" ({})", printable(&failure.case)), failure_rows(report, failure))
        }
        // Where the line is known, the compiler's first error says all that is needed.
        None if report.verdict == Verdict::CompileError => {
            let messages = lines(&report.compiler_messages)
                .take(MAX_LINES)
                .filter(|_| report.place().is_none());
            (String::new(), vec![("compiler", messages.collect())])
        }
        None => (
            format!(" ({} cases passed)", report.passed),
            vec![("limits", vec![limits(report)]), ("speed", wrap(&speed(report)))],
        ),
    };
    format!("{style}{verdict}{style:#} on {puzzle}{detail}\n{}", labelled(rows))
}

/// What follows the verdict: the causes, and all else that was found.
pub(crate) fn findings(report: &Report) -> String {
    let kinds = [
        ("cause", &report.mistakes),
        ("observed", &report.observations),
        ("warning", &report.warnings),
        ("note", &report.notes),
    ];
    let mut rows: Rows = kinds
        .iter()
        .flat_map(|(label, found)| found.iter().map(|it| (*label, finding(it))))
        .collect();
    let crash = report
        .failure
        .as_ref()
        .filter(|_| report.verdict == Verdict::RuntimeError && report.place().is_none());
    if let Some(failure) = crash {
        let stderr: Vec<_> = lines(&failure.stderr).collect();
        rows.push(("stderr", stderr[stderr.len().saturating_sub(MAX_LINES)..].to_vec()));
    }
    labelled(rows)
}

fn finding(finding: &Finding) -> Vec<String> {
    let place = finding.place().map(|place| {
        let text = excerpt(place.text.replace('\t', " ").as_bytes(), TEXT_WIDTH);
        format!("{CALM}{}:{}:{CALM:#} {text}", printable(&place.file), place.line)
    });
    place.into_iter().chain(wrap(&printable(finding.to_string()))).collect()
}

fn wrap(text: &str) -> Vec<String> {
    textwrap::wrap(text, TEXT_WIDTH).into_iter().map(String::from).collect()
}

fn labelled(rows: Rows) -> String {
    let mut text = String::new();
    for (label, lines) in rows {
        for (index, line) in lines.iter().enumerate() {
            let label = if index == 0 { label } else { "" };
            let _ = writeln!(text, "  {BOLD}{label:LABEL_WIDTH$}{BOLD:#} {line}");
        }
    }
    text
}

fn failure_rows(report: &Report, failure: &Failure) -> Rows {
    let mut expected = first_lines(failure.expected.as_bytes());
    let index = failure.mismatch.as_ref().map_or(0, |wrong| wrong.index);
    if let (Some(line), Some(route)) =
        (expected[..].get_mut(index).filter(|_| index < MAX_LINES), &failure.route)
    {
        *line = format!("{line:8} {route}");
    }
    let mut got = first_lines(&failure.got);
    if got.is_empty() {
        got.push("(nothing)".into());
    }
    // Only a wrong answer is known to belong to one line.
    let place = match &failure.mismatch {
        Some(wrong) if expected.len() > 1 => format!("line {}: ", wrong.line),
        _ => String::new(),
    };
    let why = match report.verdict {
        Verdict::RuntimeError => {
            reason(report, failure).map(|ending| format!("it crashed ({ending})"))
        }
        _ => reason(report, failure),
    };
    vec![
        ("input", first_lines(failure.input.as_bytes())),
        ("expected", expected),
        ("got", got),
        ("why", why.map(|why| place + &why).into_iter().collect()),
        ("note", (!failure.repeatable).then(|| UNREPEATABLE.into()).into_iter().collect()),
    ]
}

pub(super) fn reason(report: &Report, failure: &Failure) -> Option<String> {
    match report.verdict {
        Verdict::TimeLimit => {
            Some(format!("it took more than {} s", report.time_limit.as_secs_f64()))
        }
        Verdict::MemoryLimit => {
            Some(format!("it used more than {} MiB", report.memory_limit >> 20))
        }
        Verdict::OutputLimit => Some("it printed far more than the answers".into()),
        Verdict::RuntimeError => failure.ending.clone(),
        _ => failure.mismatch.as_ref().map(|wrong| wrong.reason.clone()),
    }
}

fn limits(report: &Report) -> String {
    format!("{} s and {} MiB a case", report.time_limit.as_secs_f64(), report.memory_limit >> 20)
}

pub(super) fn speed(report: &Report) -> String {
    match report.per_query {
        Some(time) => {
            let usual =
                report.usual_speed.as_ref().map_or(String::new(), |usual| format!("; {usual}"));
            format!("{:.2} ms a random query{usual}", time.as_secs_f64() * 1e3)
        }
        None => format!("the slowest case took {:.3} s", report.slowest.as_secs_f64()),
    }
}

pub(super) fn lines(bytes: &[u8]) -> impl Iterator<Item = String> {
    let lines = bytes.trim_ascii_end().split_inclusive(|&byte| byte == b'\n');
    lines.map(|line| excerpt(line.trim_ascii_end(), 200))
}

fn first_lines(bytes: &[u8]) -> Vec<String> {
    let mut shown: Vec<String> = lines(bytes).take(MAX_LINES + 1).collect();
    if let Some(last) = shown.get_mut(MAX_LINES) {
        *last = "…".into();
    }
    shown
}
