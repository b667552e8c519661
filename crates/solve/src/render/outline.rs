//! Problems as `solve problems` lists and shows them.

use std::time::Duration;

use judge::{Bounded, Outline, Purpose, Readiness};
use serde_json::{Value, json};

use super::report::{around, labelled, lines, wrap};
use super::report_json::line;
use crate::output::{BOLD, printable};
use crate::text::{pad_end, tr, widest};

const MOST_LINES: usize = 32;
/// A longer title does not widen the other rows of a list.
const WIDEST_TITLE: usize = 32;

/// What is known of a problem with nothing built.
pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) title: Option<String>,
    /// The title in the other language.
    pub(crate) other_title: Option<&'static str>,
    pub(crate) readiness: Readiness,
    pub(crate) limits: (Duration, u32),
    pub(crate) has_no_input: bool,
}

pub(crate) enum Statement {
    Course(course::Statement),
    /// Its rules.
    Puzzle(&'static str),
    /// These are not escaped.
    Folder {
        text: Option<String>,
        link: Option<String>,
    },
}

impl Statement {
    fn text(&self) -> Option<&str> {
        match self {
            Self::Course(statement) => Some(statement.body),
            Self::Puzzle(rules) => Some(rules),
            Self::Folder { text, .. } => text.as_deref(),
        }
    }

    fn link(&self) -> Option<&str> {
        if let Self::Folder { link, .. } = self { link.as_deref() } else { None }
    }
}

pub(crate) fn readiness(readiness: Readiness) -> String {
    match readiness {
        Readiness::Ready => tr!("can be judged", "채점할 수 있음"),
        Readiness::OnlyStoredCases => tr!(
            "can be judged on its few stored cases; more need --against",
            "저장된 테스트 몇 개로만 채점할 수 있음. 더 하려면 --against 필요",
        ),
        Readiness::NeedsSolution => {
            tr!("needs --against: it has no right solution", "정답 코드가 없어 --against 필요")
        }
        Readiness::NoCases => {
            tr!("cannot be judged: it has no tests", "테스트가 없어 채점할 수 없음")
        }
        Readiness::Interactive => {
            tr!("cannot be judged: it is interactive", "인터랙티브 문제라 채점할 수 없음")
        }
    }
}

fn title(entry: &Entry) -> String {
    printable(entry.title.as_deref().unwrap_or_default())
}

pub(crate) fn list(entries: &[Entry]) -> String {
    let name = |entry: &Entry| printable(&entry.name);
    let (names, titles) = (
        widest(entries.iter().map(name)),
        widest(entries.iter().map(title).filter(|it| widest([it]) <= WIDEST_TITLE)),
    );
    let row = |it: &Entry| {
        format!(
            "{}  {}  {}\n",
            pad_end(&name(it), names),
            pad_end(&title(it), titles),
            readiness(it.readiness)
        )
    };
    entries.iter().map(row).collect()
}

pub(crate) fn head(entry: &Entry, statement: &Statement) -> String {
    let (seconds, mebibytes) = (entry.limits.0.as_secs_f64(), entry.limits.1);
    let limits = tr!(
        "{seconds} s and {mebibytes} MiB; Python, Java and JavaScript get more",
        "{seconds}초, {mebibytes} MiB. Python, Java, JavaScript는 더 줍니다",
    );
    let rows = vec![
        (tr!("judging", "채점"), vec![readiness(entry.readiness)]),
        (tr!("limits", "제한"), vec![limits]),
        (tr!("link", "링크"), Vec::from_iter(statement.link().map(printable))),
        (
            tr!("statement", "지문"),
            statement
                .text()
                .unwrap_or_default()
                .trim()
                .lines()
                .map(|it| printable(it.replace('\t', "    ")))
                .collect(),
        ),
    ];
    let heading = format!("{} {}", printable(&entry.name), title(entry));
    format!("{BOLD}{}{BOLD:#}\n{}", heading.trim_end(), labelled(rows))
}

pub(crate) fn rest(outline: &Outline, statement: &Statement, wants_an_idea: bool) -> String {
    let mut ranges: Vec<_> = outline.ranges.iter().map(range).collect();
    if ranges.is_empty() {
        ranges.push(tr!("(its ranges are not known)", "(범위를 알 수 없음)"));
    }
    let mut rows = vec![(tr!("input", "입력"), ranges)];
    if let Some(example) = &outline.example {
        let label = if example.purpose == Purpose::Sample {
            tr!("sample", "예제")
        } else {
            tr!("generated", "만든 입력")
        };
        let shown = |text: &str| around(lines(text.as_bytes()), 0, MOST_LINES);
        rows.push((label, shown(&example.input)));
        rows.push((tr!("answer", "정답"), shown(example.output.as_deref().unwrap_or_default())));
    }
    let note = match statement {
        Statement::Puzzle(_) if wants_an_idea => Some(tr!(
            "Think of each number as a vertex, and of each move as an edge. A breadth-first search meets the numbers in the order of their distance from the start. `solve PUZZLE NUMBERS --trace` shows one step by step",
            "수 하나를 정점으로, 이동 하나를 간선으로 생각하세요. 너비 우선 탐색은 시작점에서 가까운 수부터 차례로 만납니다. `solve 문제 입력 --trace`로 그 과정을 볼 수 있습니다",
        )),
        Statement::Folder { text: None, .. } => Some(tr!(
            "we have no statement of the problem. Each range is the widest that its validator reads, and that may have further rules",
            "문제의 지문은 없습니다. 범위는 검증기가 읽는 가장 넓은 범위이고, 다른 조건이 더 있을 수 있습니다",
        )),
        _ => None,
    };
    rows.extend(note.map(|it| (tr!("note", "참고"), wrap(&it))));
    labelled(rows)
}

fn range(Bounded { name, is_a_length, least, most }: &Bounded) -> String {
    let name = match (printable(name), is_a_length) {
        (name, true) if name.is_empty() => tr!("a string's length", "문자열의 길이"),
        (name, true) => tr!("the length of {name}", "{name}의 길이"),
        (name, false) if name.is_empty() => tr!("a number", "수"),
        (name, false) => name,
    };
    tr!("{name} from {least} to {most}", "{least} ≤ {name} ≤ {most}")
}

/// Only its title and its statement are in the reader's language.
pub(crate) fn json(
    entry: &Entry,
    shown: Option<(&Outline, &Statement)>,
    with_idea: bool,
) -> String {
    let (outline, statement) = shown.unzip();
    let idea = if let (Some(Statement::Course(it)), true) = (statement, with_idea) {
        Some(it.idea)
    } else {
        None
    };
    let range = |it: &Bounded| json!({ "name": it.name, "is_length": it.is_a_length, "min": it.least, "max": it.most });
    let example = outline.and_then(|it| it.example.as_ref()).map(|it| {
        json!({ "is_sample": it.purpose == Purpose::Sample, "input": it.input.trim_end(), "expected": it.output.as_deref().map(str::trim_end) })
    });
    line(&json!({
        "problem": entry.name,
        "title": entry.title,
        "status": match entry.readiness {
            Readiness::Ready => "ready",
            Readiness::OnlyStoredCases => "only-stored-cases",
            Readiness::NeedsSolution => "needs-against",
            Readiness::NoCases => "no-cases",
            Readiness::Interactive => "interactive",
        },
        "time_limit": entry.limits.0.as_secs_f64(),
        "memory_limit_mib": entry.limits.1,
        "ranges": outline.map(|it| it.ranges.iter().map(range).collect::<Value>()),
        "example": example,
        "statement": statement.and_then(Statement::text),
        "idea": idea,
        "link": statement.and_then(Statement::link),
    }))
}
