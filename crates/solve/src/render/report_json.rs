//! A report as a JSON object. It is in English whatever the reader's language.

use std::io;

use judge::{Finding, Report, Transcript, Verdict};
use puzzle_core::Lang;
use serde_json::{Value, json};

use super::repair::{self, Shown};
use super::report::{mebibytes, reason, speed};
use crate::output::unicode;

const MAX_JSON_OUTPUT: usize = 4096;

pub(crate) fn report_json(
    puzzle: &str,
    name: &str,
    result: &io::Result<Report>,
    shown: Shown,
) -> String {
    let report = result.as_ref().ok();
    let failure = report.and_then(|report| report.failure.as_ref());
    let run = report.and_then(Report::transcript);
    let run = run.as_ref();
    let text = |bytes: &[u8]| unicode(bytes.trim_ascii_end());
    let got = |run: &Transcript| text(&run.got[..run.got.len().min(MAX_JSON_OUTPUT)]);
    let compiler = report.filter(|report| report.verdict == Verdict::CompileError);
    let list = |part: fn(&Report) -> &[Finding]| report.map_or(&[][..], part);
    let sentences = |part| list(part).iter().map(ToString::to_string).collect::<Value>();
    let mistakes = list(|report| &report.mistakes);
    let entry = |found: &Finding| json!({ "id": found.id(), "text": found.to_string() });
    let entry_with_line = |found: &Finding| json!({ "id": found.id(), "text": found.to_string(), "line": found.place().map(|place| place.line) });
    let repair = report.and_then(|report| report.repair.as_ref());
    let [fix, first_step] = repair::as_json(repair, shown);
    let notes = list(|report| &report.notes).iter().chain(repair.and_then(repair::remark));
    let is_judged = |_: &&Report| failure.is_some() || run.is_none_or(|run| run.expected.is_some());
    let passing = report
        .filter(|it| matches!(it.verdict, Verdict::Accepted | Verdict::Warning) && it.passed > 0);
    let sample = |report: &Report| {
        let run = report.own_run.as_ref();
        json!({
            "verdict": report.verdict.to_string(),
            "input": run.map(|run| run.input.trim_end()),
            "expected": run.and_then(|run| run.expected.as_deref()).map(str::trim_end),
            "got": run.map(got),
        })
    };
    let object = json!({
        "program": name,
        "puzzle": puzzle,
        "verdict": report.filter(is_judged).map(|report| report.verdict.to_string()),
        "case": run.map(|_| failure.map_or("--input".into(), judge::Failure::exact_origin)),
        "input": run.map(|run| run.input.trim_end()),
        "expected": run.and_then(|run| run.expected.as_deref()).map(str::trim_end),
        "got": run.map(got),
        "reason": report.zip(failure).and_then(|(report, failure)| reason(report, failure, Lang::English)),
        "mistake": mistakes.first().map(ToString::to_string),
        "mistakes": mistakes.iter().map(entry).collect::<Value>(),
        "line": report.and_then(Report::place).map(|place| place.line),
        "observations": sentences(|report| &report.observations),
        "warnings": list(|report| &report.warnings).iter().map(entry_with_line).collect::<Value>(),
        "notes": notes.map(ToString::to_string).collect::<Value>(),
        "fix": fix,
        "first_step": first_step,
        "repeatable": run.map(|_| failure.is_none_or(|failure| failure.repeatable)),
        "stderr": run.map(|run| &run.stderr).or(compiler.map(|report| &report.compiler_messages)).map(|bytes| text(bytes)),
        "input_file": failure.and_then(|it| it.input_file.as_ref()).map(|path| path.to_string_lossy()),
        "samples": report.into_iter().flat_map(|it| &it.samples).map(sample).collect::<Value>(),
        "seconds": passing.map(|report| report.slowest.as_secs_f64()),
        "memory_mib": passing.and_then(mebibytes).map(|it| (it * 10.0).round() / 10.0),
        "speed": report.filter(|report| matches!(report.verdict, Verdict::Accepted | Verdict::Warning)).map(|report| speed(report, Lang::English)),
        "speed_tested": report.and_then(|report| report.speed_tested),
        "passed": report.map(|report| report.passed),
        "largest_input": report.and_then(|report| report.largest_input),
        "left_out": report.map(|report| report.left_out),
        "error": result.as_ref().err().map(ToString::to_string),
    });
    line(&object)
}

/// A program that `--list` would judge.
pub(crate) fn listed_json(puzzle: &str, name: &str) -> String {
    line(&json!({ "program": name, "puzzle": puzzle }))
}

pub(crate) fn line(object: &Value) -> String {
    // JSON may leave these raw, but a terminal would act on them.
    let escape =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    object.to_string().chars().map(escape).collect::<String>() + "\n"
}
