//! A report in full.

use std::fmt::Write;
use std::io::{self, IsTerminal};

use anstyle::Style;
use judge::{Failure, Fault, Finding, Place, Purpose, Report, Transcript, Verdict};
use puzzle_core::Lang;

use crate::output::{BAD, BOLD, CALM, GOOD, excerpt, printable, unicode};
use crate::text::{counted, lang, pad_end, tr};

const MAX_LINES: usize = 12;
const MAX_OWN_LINES: usize = 200;
/// Of a longer input, only the first few lines are shown, since it is in a file.
const MAX_INPUT_LINES: usize = 12;
const FEW_LINES: usize = 5;
const LABEL_WIDTH: usize = 10;
/// Sentences are wrapped so that a report fits 100 columns, or a narrower terminal.
const TEXT_WIDTH: usize = 86;
const NARROWEST_TEXT: usize = 30;

type Rows = Vec<(String, Vec<String>)>;

pub(super) fn verdict_name(verdict: Verdict) -> String {
    match verdict {
        Verdict::Accepted => tr!("accepted", "맞았습니다"),
        Verdict::WrongAnswer => tr!("wrong-answer", "틀렸습니다"),
        Verdict::TimeLimit => tr!("time-limit", "시간 초과"),
        Verdict::MemoryLimit => tr!("memory-limit", "메모리 초과"),
        Verdict::OutputLimit => tr!("output-limit", "출력 초과"),
        Verdict::RuntimeError => tr!("runtime-error", "런타임 에러"),
        Verdict::CompileError => tr!("compile-error", "컴파일 에러"),
        Verdict::Warning => tr!("warning", "경고"),
    }
}

/// All that is known as soon as the verdict is. A failing input waits for its cause.
pub(crate) fn verdict(puzzle: &str, report: &Report) -> String {
    if !report.samples.is_empty() {
        let numbered = report.samples.iter().zip(1..);
        return numbered
            .map(|(sample, number)| {
                verdict(&tr!("{puzzle}, sample {number}", "{puzzle}, 예제 {number}"), sample)
            })
            .collect();
    } else if let Some(run) = &report.own_run {
        return own_run(puzzle, report, run);
    }
    let (detail, rows) = match report.failure {
        Some(_) => {
            // Where the input comes from matters only if the learner has it too.
            let origin = match &report.failure {
                Some(it)
                    if matches!(
                        it.purpose,
                        Purpose::Sample
                            | Purpose::Named(_)
                            | Purpose::Generated(..)
                            | Purpose::FromLimits(_)
                    ) =>
                {
                    format!(" ({})", printable(it.origin(lang())))
                }
                _ => String::new(),
            };
            (origin, Vec::new())
        }
        // Where the line is known, the compiler's first error says all that is needed.
        None if report.verdict == Verdict::CompileError => {
            let messages = lines(&report.compiler_messages).take(MAX_LINES);
            let messages = messages.filter(|_| report.place().is_none());
            let shown = stopped_build(report).map_or_else(|| messages.collect(), |why| vec![why]);
            (String::new(), vec![(tr!("compiler", "컴파일러"), shown)])
        }
        None => {
            let passed = counted(report.passed, "case", "개");
            let seconds = report.time_limit.as_secs_f64();
            let mebibytes = report.memory_limit >> 20;
            let limits = tr!(
                "{seconds} s and {mebibytes} MiB a case",
                "테스트마다 {seconds}초, {mebibytes} MiB"
            );
            let used = usage(report);
            let mut rows = vec![
                (tr!("limits", "제한"), vec![limits]),
                (tr!("used", "사용량"), vec![tr!("at most {used}", "최대 {used}")]),
            ];
            if report.per_query.is_some() {
                rows.push((tr!("speed", "속도"), wrap(&speed(report, lang()))));
            }
            if let Some(size) = report.largest_input.map(judge::size) {
                rows.push((
                    tr!("inputs", "입력"),
                    vec![tr!("the largest had {size}", "가장 큰 입력 {size}")],
                ));
            }
            let caveat = untested_speed(report).map(|it| format!(", {it}")).unwrap_or_default();
            (tr!("{caveat} ({passed} passed)", "{caveat} (테스트 {passed} 통과)"), rows)
        }
    };
    let style = if report.verdict == Verdict::Accepted { GOOD } else { BAD };
    format!("{}{detail}\n{}", heading(style, &headline(report.verdict), puzzle), labelled(rows))
}

/// The slowest case's time and the peak memory.
pub(super) fn usage(report: &Report) -> String {
    let seconds = report.slowest.as_secs_f64();
    let memory = mebibytes(report).map(|it| format!(", {it:.1} MiB")).unwrap_or_default();
    tr!("{seconds:.3} s{memory}", "{seconds:.3}초{memory}")
}

/// `None` if every run was too quick for its memory to be seen.
pub(super) fn mebibytes(report: &Report) -> Option<f64> {
    (report.peak_memory > 0).then(|| (report.peak_memory >> 10) as f64 / 1024.0)
}

pub(crate) fn next_problem(label: &str, number: &str) -> String {
    let next = tr!(
        "{label}. Read it with `solve problems {number}`",
        "{label}. `solve problems {number}` 명령으로 읽으세요"
    );
    labelled(vec![(tr!("next", "다음"), vec![next])])
}

pub(super) fn untested_speed(report: &Report) -> Option<String> {
    (report.speed_tested == Some(false)).then(|| tr!("speed not tested", "속도는 확인하지 못함"))
}

/// The run on the user's own input. One right output does not earn the word "accepted".
fn own_run(puzzle: &str, report: &Report, run: &Transcript) -> String {
    let (style, verdict) = match report.verdict {
        Verdict::Accepted if run.expected.is_none() => {
            (CALM, tr!("Run, and not judged,", "채점 없이 실행만 했습니다"))
        }
        Verdict::Accepted => (GOOD, tr!("Right for this input", "이 입력은 맞았습니다")),
        other => (BAD, headline(other)),
    };
    let mut rows = run_rows(report, run, MAX_OWN_LINES);
    rows[0].0 = tr!("input", "입력");
    rows.push(stderr(&run.stderr, MAX_OWN_LINES));
    rows.splice(..0, findings(&tr!("cause", "원인"), &report.mistakes));
    format!("{}\n{}", heading(style, &verdict, puzzle), labelled(rows))
}

fn headline(verdict: Verdict) -> String {
    let mut words = verdict_name(verdict).replace('-', " ");
    if let Some(first_letter) = words.get_mut(..1) {
        first_letter.make_ascii_uppercase();
    }
    words
}

fn heading(style: Style, verdict: &str, puzzle: &str) -> String {
    let style = style.bold();
    tr!("{style}{verdict}{style:#} on {puzzle}", "{style}{verdict}{style:#}: {puzzle}")
}

/// The last lines of standard error.
fn stderr(bytes: &[u8], most: usize) -> (String, Vec<String>) {
    let all: Vec<_> = lines(bytes).collect();
    (tr!("stderr", "에러 출력"), all[all.len().saturating_sub(most)..].to_vec())
}

/// What follows the verdict, in the order of need. `again` runs a long failing input again.
pub(crate) fn details(report: &Report, again: Option<String>) -> String {
    let mut rows = Rows::new();
    if report.own_run.is_none() {
        rows.extend(findings(&tr!("cause", "원인"), &report.mistakes));
        rows.extend(
            report.transcript().into_iter().flat_map(|run| run_rows(report, &run, MAX_LINES)),
        );
    }
    rows.extend(findings(&tr!("observed", "관찰"), &report.observations));
    rows.extend(findings(&tr!("warning", "경고"), &report.warnings));
    rows.extend(findings(&tr!("note", "참고"), &report.notes));
    let crash = report
        .failure
        .as_ref()
        .filter(|_| report.verdict == Verdict::RuntimeError && report.place().is_none());
    rows.extend(crash.filter(|_| report.own_run.is_none()).map(|it| stderr(&it.stderr, MAX_LINES)));
    rows.push((tr!("again", "다시 실행"), Vec::from_iter(again)));
    labelled(rows)
}

fn findings(label: &str, found: &[Finding]) -> Rows {
    found.iter().map(|it| (label.into(), finding(it))).collect()
}

pub(super) fn finding(finding: &Finding) -> Vec<String> {
    finding.place().map(place).into_iter().chain(wrap(&printable(finding.words(lang())))).collect()
}

pub(super) fn place(place: &Place) -> String {
    let text = excerpt(place.text.replace('\t', " ").as_bytes(), TEXT_WIDTH);
    format!("{CALM}{}:{}:{CALM:#} {text}", printable(&place.file), place.line)
}

pub(super) fn wrap(text: &str) -> Vec<String> {
    let columns = if io::stdout().is_terminal() { textwrap::termwidth() } else { usize::MAX };
    let width = columns.saturating_sub(LABEL_WIDTH + 4).clamp(NARROWEST_TEXT, TEXT_WIDTH);
    textwrap::wrap(text, width).into_iter().map(String::from).collect()
}

pub(super) fn labelled(rows: Rows) -> String {
    let mut text = String::new();
    for (label, lines) in rows {
        for (index, line) in lines.iter().enumerate() {
            let label = pad_end(if index == 0 { &label } else { "" }, LABEL_WIDTH);
            let _ = writeln!(text, "  {BOLD}{label}{BOLD:#} {line}");
        }
    }
    text
}

fn run_rows(report: &Report, run: &Transcript, most: usize) -> Rows {
    let failure = report.failure.as_ref();
    let mismatch = failure.and_then(|it| it.mismatch.as_ref());
    let (index, line) = mismatch.map_or((0, 1), |wrong| (wrong.index, wrong.line));
    // Where only blanks differ, the two would look the same.
    let shows_blanks = mismatch.is_some_and(|wrong| wrong.fault == Fault::OtherBlanks);
    let output = |bytes: &[u8]| {
        if !shows_blanks {
            return bytes.to_vec();
        }
        unicode(bytes).replace(' ', "·").replace('\t', "\\t").into_bytes()
    };
    let mut expected: Vec<_> =
        lines(&output(run.expected.as_deref().unwrap_or_default().as_bytes())).collect();
    let has_lines = expected.len() > 1;
    if let (Some(line), Some(route)) = (expected.get_mut(index), &run.route) {
        *line = format!("{line:8} {route}");
    }
    let expected = around(expected.into_iter(), index, most);
    let got = or_nothing(around(lines(&output(&run.got)), line - 1, most));
    let is_saved = failure.is_some_and(|it| it.input_file.is_some());
    let is_long = is_saved && run.input.lines().nth(MAX_INPUT_LINES).is_some();
    let mut input = or_nothing(around(
        lines(run.input.as_bytes()),
        0,
        if is_long { FEW_LINES } else { most.max(MAX_INPUT_LINES) },
    ));
    let drawing = run.drawing.iter().flat_map(|it| {
        it.lines.iter().cloned().chain(wrap(lang().pick(it.caption.0, it.caption.1)))
    });
    if !is_saved && input.iter().any(|line| line.ends_with('…')) {
        input.push(tr!("(--json has all of it)", "(--json을 붙이면 전체를 볼 수 있습니다)"));
    }
    // Only a wrong answer is known to belong to one line.
    let line = mismatch.map(|wrong| wrong.line).filter(|_| has_lines);
    let why = failure.and_then(|it| reason(report, it, lang())).map(|why| match line {
        _ if report.verdict == Verdict::RuntimeError => {
            tr!("it crashed ({why})", "비정상적으로 끝났습니다({why})")
        }
        Some(line) => tr!("line {line}: {why}", "{line}번째 줄: {why}"),
        None => why,
    });
    vec![
        (tr!("input", "반례"), input),
        (tr!("expected", "정답"), expected),
        (tr!("got", "내 출력"), got),
        (tr!("why", "이유"), why.map_or_else(Vec::new, |why| wrap(&printable(why)))),
        (tr!("picture", "그림"), drawing.collect()),
        (
            tr!("note", "참고"),
            Vec::from_iter(failure.is_some_and(|it| !it.repeatable).then(unrepeatable)),
        ),
    ]
}

pub(super) fn unrepeatable() -> String {
    tr!(
        "not repeatable: the same input gave another result when run again",
        "같은 입력으로 다시 실행하니 결과가 달라졌습니다",
    )
}

pub(super) fn stopped_build(report: &Report) -> Option<String> {
    let limit = report.stopped_build.as_ref()?.words(lang());
    Some(tr!("the build was stopped: {limit}", "컴파일이 중단되었습니다: {limit}"))
}

pub(super) fn reason(report: &Report, failure: &Failure, lang: Lang) -> Option<String> {
    let (seconds, mebibytes) = (report.time_limit.as_secs_f64(), report.memory_limit >> 20);
    Some(match report.verdict {
        Verdict::TimeLimit => {
            tr!(in lang, "it took more than {seconds} s", "{seconds}초 안에 끝나지 않았습니다")
        }
        Verdict::MemoryLimit => {
            tr!(in lang, "it used more than {mebibytes} MiB", "메모리를 {mebibytes} MiB보다 많이 썼습니다")
        }
        Verdict::OutputLimit => {
            tr!(in lang, "it printed far more than the answers", "답보다 훨씬 많은 양을 출력했습니다")
        }
        Verdict::RuntimeError => failure.ended.words(lang),
        _ => failure.mismatch.as_ref()?.fault.words(lang),
    })
}

pub(super) fn speed(report: &Report, lang: Lang) -> String {
    let Some(time) = report.per_query else {
        let seconds = report.slowest.as_secs_f64();
        return tr!(in lang, "the slowest case took {seconds:.3} s", "가장 느린 테스트에서 {seconds:.3}초");
    };
    let milliseconds = time.as_secs_f64() * 1e3;
    let own = tr!(in lang, "{milliseconds:.2} ms a random query", "무작위 케이스 하나에 {milliseconds:.2} ms");
    match report.usual_speed.as_ref().map(|usual| usual.words(lang)) {
        Some(usual) => tr!(in lang, "{own}; {usual}", "{own}. {usual}"),
        None => own,
    }
}

pub(super) fn lines(bytes: &[u8]) -> impl Iterator<Item = String> {
    let lines = bytes.trim_ascii_end().split_inclusive(|&byte| byte == b'\n');
    lines.map(|line| excerpt(line.trim_ascii_end(), 200))
}

/// Up to `most` of `lines`: the first ones, or else those about the one with this `index`.
pub(super) fn around(
    lines: impl Iterator<Item = String>,
    index: usize,
    most: usize,
) -> Vec<String> {
    let skipped = if index < most { 0 } else { index - most / 2 };
    let mut shown: Vec<String> = lines.skip(skipped).take(most + 1).collect();
    if let Some(last) = shown.get_mut(most) {
        *last = "…".into();
    }
    if skipped > 0 {
        let next = skipped + 1;
        shown.insert(0, tr!("… (from line {next})", "… ({next}번째 줄부터)"));
    }
    shown
}

fn or_nothing(lines: Vec<String>) -> Vec<String> {
    if lines.is_empty() { vec![tr!("(nothing)", "(없음)")] } else { lines }
}
