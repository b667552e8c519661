//! A report cut down to one row, for a table of either kind.

use anstyle::Style;
use judge::{Finding, Report, Verdict};
use puzzle_core::Lang;

use super::report::{
    lines, reason, speed, stopped_build, unrepeatable, untested_speed, usage, verdict_name,
};
use crate::output::{BAD, CALM, GOOD, excerpt, printable};
use crate::text::{counted, lang, tr};

/// The most characters shown of a failing input.
const INPUT_LENGTH: usize = 40;

/// All its text is safe to print.
pub(crate) struct Row {
    pub(super) puzzle: String,
    pub(super) program: String,
    /// `None` if it was not judged.
    pub(super) verdict: Option<Verdict>,
    pub(super) input: String,
    /// The cause of a failure, or what else there is to say.
    pub(super) remark: String,
    /// The time and the memory, if it is accepted.
    pub(super) usage: Option<String>,
}

impl Row {
    /// With `tells_doubt`, it says so if the program may be for another problem.
    pub(crate) fn judged(
        puzzle: String,
        program: &str,
        report: &Report,
        tells_doubt: bool,
    ) -> Self {
        let input = report.failure.as_ref().map_or("", |failure| failure.input.trim_end());
        Self {
            puzzle,
            program: printable(program),
            verdict: Some(report.verdict),
            input: excerpt(input.replace('\n', " / ").as_bytes(), INPUT_LENGTH),
            remark: remark(report, tells_doubt),
            usage: (report.verdict == Verdict::Accepted).then(|| usage(report)),
        }
    }

    pub(crate) fn not_judged(puzzle: String, program: &str, reason: &str) -> Self {
        let (program, remark) = (printable(program), printable(reason));
        Self { puzzle, program, verdict: None, input: String::new(), remark, usage: None }
    }

    pub(super) fn is_accepted(&self) -> bool {
        self.verdict == Some(Verdict::Accepted)
    }

    pub(crate) fn is_rejected(&self) -> bool {
        self.verdict.is_some() && !self.is_accepted()
    }

    pub(super) fn style(&self) -> Style {
        match self.verdict {
            None => CALM,
            Some(Verdict::Accepted) => GOOD,
            Some(_) => BAD,
        }
    }

    pub(super) fn verdict_name(&self) -> String {
        self.verdict.map_or_else(|| tr!("not judged", "채점 불가"), verdict_name)
    }
}

/// The titles of the verdict, the input and the remark.
pub(super) fn column_titles() -> [String; 3] {
    [
        tr!("verdict", "결과"),
        tr!("failing input", "반례"),
        tr!("cause, or time and memory", "원인 또는 시간과 메모리"),
    ]
}

pub(crate) fn cannot_build(language: &str, lang: Lang) -> String {
    tr!(in lang,
        "{language} cannot be built here; judge it as a command, after --",
        "{language} 코드는 빌드할 수 없습니다. 실행 명령을 -- 뒤에 적어 채점하세요",
    )
}

/// `3 programs: 2 accepted, 1 rejected`.
pub(crate) fn totals(rows: &[Row]) -> String {
    let accepted = rows.iter().filter(|row| row.is_accepted()).count();
    let unjudged = rows.iter().filter(|row| row.verdict.is_none()).count();
    let (all, rejected) = (counted(rows.len(), "program", "개"), rows.len() - accepted - unjudged);
    let rest = if unjudged > 0 {
        tr!(", {unjudged} not judged", ", 채점 불가 {unjudged}개")
    } else {
        String::new()
    };
    tr!(
        "{all}: {accepted} accepted, {rejected} rejected{rest}",
        "모두 {all}: 맞음 {accepted}개, 틀림 {rejected}개{rest}",
    )
}

fn remark(report: &Report, tells_doubt: bool) -> String {
    let doubt = report.observations.iter().find(|it| tells_doubt && it.doubts_the_problem());
    let cause = doubt.or(report.mistakes.first()).map(headline);
    match (&report.failure, report.warnings.first().map(headline)) {
        (Some(failure), _) => {
            let erratic = (!failure.repeatable).then(unrepeatable);
            report
                .repair
                .as_ref()
                .and_then(super::repair::in_short)
                .or(cause)
                .or(erratic)
                .or(reason(report, failure, lang()).map(printable))
                .unwrap_or_default()
        }
        _ if report.verdict == Verdict::CompileError => {
            let first_message = lines(&report.compiler_messages).next();
            cause.or(stopped_build(report)).or(first_message).unwrap_or_default()
        }
        (None, warning) => {
            let warning = warning.map(|it| tr!("warning: {it}", "경고: {it}"));
            let speed = report.per_query.map(|_| speed(report, lang()));
            let parts = [Some(usage(report)), untested_speed(report), warning.or(speed)];
            parts.into_iter().flatten().collect::<Vec<_>>().join("; ")
        }
    }
}

/// What is so, after the line if there is one.
fn headline(finding: &Finding) -> String {
    let sentence = printable(finding.headline(lang()));
    match finding.place().map(|place| place.line) {
        Some(line) => tr!("line {line}: {sentence}", "{line}번째 줄: {sentence}"),
        None => sentence,
    }
}
