//! A report in full, as a row, or as JSON.

use std::fmt::Write;
use std::io;

use judge::{Failure, Report, Verdict};
use puzzle_core::Puzzle;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::output::{BAD, BOLD, GOOD, excerpt, printable, unicode};

const MAX_LINES: usize = 12;
const MAX_JSON_OUTPUT: usize = 4096;
const UNREPEATABLE: &str = "not repeatable: the same input gave another result when run again";

pub(crate) fn full<P: Puzzle>(report: &Report) -> String {
    let words = report.verdict.to_string().replace('-', " ");
    let verdict = words[..1].to_uppercase() + &words[1..];
    let style = if report.verdict == Verdict::Accepted { GOOD } else { BAD }.bold();
    let mut text = format!("{style}{verdict}{style:#} on {}", P::NAME);
    let mut rows = Vec::new();
    if let Some(failure) = &report.failure {
        let _ = write!(text, " (case: {})", printable(&failure.case));
        rows = failure_rows(report, failure);
    } else if report.verdict == Verdict::Accepted {
        let _ = write!(text, " ({} cases)", report.passed);
        rows.push(("limits", vec![limits(report)]));
        rows.push(("speed", vec![speed(report)]));
    } else {
        rows.push(("compiler", lines(&report.compiler_messages).take(2 * MAX_LINES).collect()));
    }
    text.push('\n');
    for (label, lines) in rows {
        for (index, line) in lines.iter().enumerate() {
            let label = if index == 0 { label } else { "" };
            let _ = writeln!(text, "  {BOLD}{label:10}{BOLD:#} {line}");
        }
    }
    text
}

fn failure_rows(report: &Report, failure: &Failure) -> Vec<(&'static str, Vec<String>)> {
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
    let mut stderr: Vec<String> = lines(&failure.stderr).collect();
    let shown = if report.verdict == Verdict::RuntimeError { MAX_LINES } else { 0 };
    stderr.drain(..stderr.len().saturating_sub(shown));
    vec![
        ("input", first_lines(failure.input.as_bytes())),
        ("expected", expected),
        ("got", got),
        ("why", reason(report, failure).map(|reason| place + &reason).into_iter().collect()),
        ("stderr", stderr),
        ("likely", failure.mistake.map(String::from).into_iter().collect()),
        ("note", (!failure.repeatable).then(|| UNREPEATABLE.into()).into_iter().collect()),
    ]
}

fn reason(report: &Report, failure: &Failure) -> Option<String> {
    match report.verdict {
        Verdict::TimeLimit => {
            Some(format!("it took more than {} s", report.time_limit.as_secs_f64()))
        }
        Verdict::MemoryLimit => {
            Some(format!("it used more than {} MiB", report.memory_limit >> 20))
        }
        Verdict::OutputLimit => Some("it printed far more than the answers".into()),
        _ => failure.ending.clone().or_else(|| Some(failure.mismatch.as_ref()?.reason.clone())),
    }
}

fn limits(report: &Report) -> String {
    format!("{} s and {} MiB a case", report.time_limit.as_secs_f64(), report.memory_limit >> 20)
}

fn speed(report: &Report) -> String {
    match report.per_query {
        Some(time) => format!("{:.2} ms a random query (not judged)", time.as_secs_f64() * 1e3),
        None => format!("the slowest case took {:.3} s", report.slowest.as_secs_f64()),
    }
}

/// One line, with the name padded to `width` columns.
pub(crate) fn row(name: &str, width: usize, result: &io::Result<Report>) -> String {
    let (style, verdict, detail) = match result {
        Err(_) => (BAD, "not judged".into(), String::new()),
        Ok(report @ Report { verdict: Verdict::Accepted, .. }) => {
            (GOOD, report.verdict.to_string(), speed(report))
        }
        Ok(report @ Report { failure: Some(failure), .. }) => {
            let input = excerpt(failure.input.trim_end().replace('\n', " / ").as_bytes(), 40);
            let why = match failure.mistake {
                _ if !failure.repeatable => UNREPEATABLE.into(),
                Some(mistake) => format!("likely {mistake}"),
                None => reason(report, failure).unwrap_or_default(),
            };
            (BAD, report.verdict.to_string(), format!("on {input}: {why}"))
        }
        Ok(report) => {
            let first_error =
                lines(&report.compiler_messages).find(|line| line.to_lowercase().contains("error"));
            (BAD, report.verdict.to_string(), first_error.unwrap_or_default())
        }
    };
    let name = printable(name);
    let padding = " ".repeat(width - name.width());
    format!("{name}{padding}  {style}{verdict:13}{style:#}  {detail}\n")
}

pub(crate) fn json<P: Puzzle>(name: &str, result: &io::Result<Report>) -> String {
    let report = result.as_ref().ok();
    let failure = report.and_then(|report| report.failure.as_ref());
    let text = |bytes: &[u8]| unicode(bytes.trim_ascii_end());
    let compiler = report.filter(|report| report.verdict == Verdict::CompileError);
    let object = json!({
        "program": name,
        "puzzle": P::NAME,
        "verdict": report.map(|report| report.verdict.to_string()),
        "case": failure.map(|failure| &failure.case),
        "input": failure.map(|failure| failure.input.trim_end()),
        "expected": failure.map(|failure| failure.expected.trim_end()),
        "got": failure.map(|failure| text(&failure.got[..failure.got.len().min(MAX_JSON_OUTPUT)])),
        "reason": report.zip(failure).and_then(|(report, failure)| reason(report, failure)),
        "mistake": failure.and_then(|failure| failure.mistake),
        "repeatable": failure.map(|failure| failure.repeatable),
        "stderr": failure.map(|failure| &failure.stderr).or(compiler.map(|report| &report.compiler_messages)).map(|bytes| text(bytes)),
        "speed": report.filter(|report| report.verdict == Verdict::Accepted).map(speed),
        "error": result.as_ref().err().map(ToString::to_string),
    });
    // JSON may leave these raw, but a terminal would act on them.
    let escape =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    object.to_string().chars().map(escape).collect::<String>() + "\n"
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = String> {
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
