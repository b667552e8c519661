//! What the search for a fix has found: its lines for `--hint`, and its diff for `--fix`.

use judge::{Fix, Repair};
use serde_json::{Value, json};

use super::report::{finding, labelled, place, wrap};
use crate::output::{BAD, GOOD, printable};
use crate::text::{counted, lang, tr};

/// How much of a fix the learner wants to see.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shown {
    Lines,
    Diff,
}

/// For a rejected source, when neither was asked for.
pub(crate) fn offer() -> String {
    let sentence = tr!(
        "add --hint for the line to look at, or --fix for an edit that passes",
        "--hint를 붙이면 살펴볼 줄을, --fix를 붙이면 고치는 방법을 찾아 줍니다",
    );
    labelled(vec![(tr!("next", "다음"), wrap(&sentence))])
}

pub(crate) fn in_full(repair: &Repair, shown: Shown) -> String {
    let label = if shown == Shown::Diff { tr!("fix", "수정") } else { tr!("hint", "힌트") };
    let (label, fix, sentence) = match repair {
        Repair::Found(fix) => {
            let cases = counted(fix.passed, "case", "개");
            (
                label,
                fix,
                match shown {
                    Shown::Diff => tr!(
                        "with this edit, it passes all {cases} tried",
                        "이렇게 고치면 실행해 본 테스트 {cases}를 모두 통과합니다"
                    ),
                    Shown::Lines => tr!(
                        "with a small edit here or just after, it passes all {cases} tried. --fix shows the edit",
                        "이 줄이나 바로 다음을 조금 고치면 실행해 본 테스트 {cases}를 모두 통과합니다. 고치는 방법은 --fix로 볼 수 있습니다",
                    ),
                },
            )
        }
        Repair::FirstStep(fix) => (
            tr!("first step", "첫 단계"),
            fix,
            tr!(
                "no small edit was found that passes every case. One here gets the input above right, but other cases still fail",
                "모든 테스트를 통과하는 작은 수정은 찾지 못했습니다. 여기를 고치면 위의 반례는 맞지만, 아직 틀리는 테스트가 남습니다",
            ),
        ),
        Repair::NotFound(tried) => {
            let sentence = tr!(
                "no small edit was found that passes, of {tried} tried. It may need a larger change; --fix-time looks for longer",
                "{tried}가지로 고쳐 보았지만 통과하는 작은 수정은 찾지 못했습니다. 더 크게 고쳐야 할 수 있습니다. --fix-time으로 찾는 시간을 늘릴 수 있습니다",
            );
            return labelled(vec![(label, wrap(&sentence))]);
        }
        Repair::Refused(why) => return labelled(vec![(label, finding(why))]),
    };
    if shown == Shown::Lines {
        return labelled(vec![(
            label,
            fix.places.iter().map(place).chain(wrap(&sentence)).collect(),
        )]);
    }
    let mut rows = vec![(label, wrap(&sentence))];
    rows.extend(fix.note.iter().map(|note| (tr!("note", "참고"), finding(note))));
    if fix.diff.split('\n').any(|line| diff_line(line) != line) {
        let why = tr!(
            "a hidden character is spelled out in this diff, so `patch` will not take it. Make the edit by hand, or take the diff from --json",
            "보이지 않는 문자를 풀어 적었기 때문에 이 diff는 `patch`로 적용할 수 없습니다. 직접 고치거나 --json의 diff를 쓰세요",
        );
        rows.push((tr!("note", "참고"), wrap(&why)));
    }
    labelled(rows) + "\n" + &diff(fix)
}

/// A line must stay as it is for `patch` to take it, so what is harmless is not escaped: a
/// tab, a form feed, the joiner in an emoji, a byte order mark, and the CR of a line end.
fn diff_line(line: &str) -> String {
    const KEPT: [char; 4] = ['\t', '\u{c}', '\u{200d}', '\u{feff}'];
    let (body, end) = line.strip_suffix('\r').map_or((line, ""), |body| (body, "\r"));
    let shown = |c: char| if KEPT.contains(&c) { c.into() } else { printable(c.to_string()) };
    body.chars().map(shown).collect::<String>() + end
}

fn diff(fix: &Fix) -> String {
    let styled = |(index, line): (usize, &str)| {
        // The first two lines name the file.
        let style = match line.chars().next().filter(|_| index >= 2) {
            Some('-') => BAD,
            Some('+') => GOOD,
            _ => anstyle::Style::new(),
        };
        format!("{style}{}{style:#}\n", diff_line(line))
    };
    fix.diff.split_terminator('\n').enumerate().map(styled).collect()
}

/// For a row of a table, if there is an edit.
pub(super) fn in_short(repair: &Repair) -> Option<String> {
    let lines =
        |fix: &Fix| fix.places.iter().map(|it| it.line.to_string()).collect::<Vec<_>>().join(", ");
    match repair {
        Repair::Found(fix) => {
            let lines = lines(fix);
            Some(tr!("line {lines}: a small edit passes", "{lines}번째 줄: 조금 고치면 통과합니다"))
        }
        Repair::Refused(why) if why.place().is_some() => Some(printable(why.headline(lang()))),
        _ => None,
    }
}

/// The values of the keys `fix` and `first_step`.
pub(super) fn as_json(repair: Option<&Repair>, shown: Shown) -> [Value; 2] {
    let object = |fix: &Fix| {
        let lines: Vec<_> = fix.places.iter().map(|place| place.line).collect();
        json!({ "lines": lines, "diff": (shown == Shown::Diff).then_some(&fix.diff) })
    };
    match repair {
        Some(Repair::Found(fix)) => [object(fix), Value::Null],
        Some(Repair::FirstStep(fix)) => [Value::Null, object(fix)],
        _ => [Value::Null, Value::Null],
    }
}

/// What JSON's `notes` has to say of it.
pub(super) fn remark(repair: &Repair) -> Option<&judge::Finding> {
    match repair {
        Repair::Found(fix) | Repair::FirstStep(fix) => fix.note.as_ref(),
        Repair::Refused(why) => Some(why),
        Repair::NotFound(_) => None,
    }
}
