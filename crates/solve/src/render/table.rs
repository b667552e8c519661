//! A report as a row of a table.

use std::io;

use judge::{Finding, Report, Verdict};
use unicode_width::UnicodeWidthStr;

use super::report::{UNREPEATABLE, lines, reason, speed};
use crate::output::{BAD, GOOD, excerpt, printable};

/// One line, with the name padded to `width` columns.
pub(crate) fn row(name: &str, width: usize, result: &io::Result<Report>) -> String {
    let (style, verdict, detail) = match result {
        Err(_) => (BAD, "not judged".into(), String::new()),
        Ok(report) => (
            if report.verdict == Verdict::Accepted { GOOD } else { BAD },
            report.verdict.to_string(),
            detail(report),
        ),
    };
    let name = printable(name);
    let padding = " ".repeat(width - name.width());
    format!("{name}{padding}  {style}{verdict:13}{style:#}  {detail}\n")
}

fn detail(report: &Report) -> String {
    let cause = report.mistakes.first().map(headline);
    match (&report.failure, report.warnings.first()) {
        (Some(failure), _) => {
            let input = excerpt(failure.input.trim_end().replace('\n', " / ").as_bytes(), 40);
            let erratic = (!failure.repeatable).then(|| UNREPEATABLE.into());
            format!(
                "on {input}: {}",
                cause.or(erratic).or(reason(report, failure)).unwrap_or_default()
            )
        }
        _ if report.verdict == Verdict::CompileError => {
            cause.or(lines(&report.compiler_messages).next()).unwrap_or_default()
        }
        (None, Some(warning)) => format!("warning: {}", headline(warning)),
        (None, None) => speed(report),
    }
}

/// The first sentence, after the line if there is one.
fn headline(finding: &Finding) -> String {
    let text = printable(finding.to_string());
    let line = finding.place().map_or(String::new(), |place| format!("line {}: ", place.line));
    // A full stop inside a quotation ends nothing.
    let is_end = |&(at, _): &(usize, &str)| text[..at].matches('`').count() % 2 == 0;
    line + &text[..text.match_indices(". ").find(is_end).map_or(text.len(), |(at, _)| at)]
}
