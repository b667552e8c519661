//! Output that does not depend on the input, or that holds more than the answer.

use std::collections::{HashMap, HashSet};
use std::io;

use puzzle_core::Odds;
use puzzle_core::erased::Rules;

use super::{form, habit};
use crate::problem::Cause;
use crate::puzzle::answer::{fragments, is_right};
use crate::puzzle::diagnose::claim::{Claim, first_confirmed};
use crate::puzzle::diagnose::oracle::{Oracle, Row};
use crate::puzzle::diagnose::reading::{Pick, Reading, Reply, whole_text};
use crate::text::{Text, quoted, text};

/// The same output for so many different right answers is no coincidence.
const DIFFERENT_ANSWERS: usize = 5;
/// Numbers that are off by one constant in so many runs are the answers.
const SAME_OFFSET: usize = 6;

pub(in crate::puzzle::diagnose) fn same_for_all(oracle: &Oracle) -> io::Result<Option<Cause>> {
    let rows = oracle.rows_where(|row| row.fewest.is_some() && row.has_finished());
    if rows.iter().map(|row| row.fewest).collect::<HashSet<_>>().len() < DIFFERENT_ANSWERS {
        return Ok(None);
    }
    let output = whole_text(&rows[0].outcome);
    let claim = |when: Text, needs_a_route: bool| {
        let printed = quoted(&output);
        let cause = if output.is_empty() {
            form(
                "no-output",
                text!("it prints nothing {}", when.english; "{} 아무것도 출력하지 않습니다", when.korean),
                text!(
                    "Check that its code runs, and reaches a line that prints the answer";
                    "함수를 호출하는지, 답을 출력하는 줄까지 실행되는지 확인하세요"
                ),
            )
        } else {
            form(
                "same-output",
                text!("it prints {printed} {}", when.english; "{} {printed}만 출력합니다", when.korean),
                text!(
                    "Check that it reads the numbers, works with them, and prints what it has found";
                    "입력을 읽는지, 그 값으로 답을 구하는지, 구한 답을 출력하는지 확인하세요"
                ),
            )
        };
        let is_spared =
            move |query: &[u32]| needs_a_route && oracle.world.rules.length(query).is_none();
        Claim::new(oracle, cause.or_an_echo(), |row| {
            row.has_finished() && whole_text(&row.outcome) == output
        })
        .about(|row| row.is_alone() && row.reply != Reply::Unfinished)
        .foretelling(move |query| if is_spared(query) { Odds::Maybe } else { Odds::Always })
    };
    first_confirmed(&[
        claim(text!("whatever the input"; "어떤 입력에도"), false),
        claim(text!("whenever there is a route"; "경로가 있으면 항상"), true),
    ])
}

/// Names what stands round the answer, and makes `oracle` read past it.
pub(in crate::puzzle::diagnose) fn surroundings(oracle: &Oracle) -> io::Result<Vec<Cause>> {
    let Some(pick) = best_pick(oracle) else { return Ok(Vec::new()) };
    let rules = oracle.world.rules;
    let (mut found, mut kinds) = (Vec::new(), Vec::new());
    let mut extras = Vec::new();
    for row in oracle.rows_where(Row::has_finished) {
        extras.extend(
            Extra::all_in(rules, pick, &row.text).into_iter().map(|extra| (extra, row.clone())),
        );
    }
    // Short outputs can make lines of debugging look like further answers.
    if extras.iter().any(|(extra, _)| matches!(extra, Extra::Lines(_))) {
        extras.retain(|(extra, _)| !matches!(extra, Extra::Answers(_)));
    }
    for (extra, row) in extras {
        let kind = std::mem::discriminant(&extra);
        if !kinds.contains(&kind) {
            kinds.push(kind);
            let shows = move |row: &Row| {
                Extra::all_in(rules, pick, &row.text)
                    .iter()
                    .any(|it| std::mem::discriminant(it) == kind)
            };
            found.extend(first_confirmed(&habit(oracle, extra.words(), &row, shows))?);
        }
    }
    if !found.is_empty() {
        oracle.read_as(|reading| reading.pick = pick);
    }
    Ok(found)
}

/// Where the answer stands in outputs that hold more than an answer, if that is clear.
fn best_pick(oracle: &Oracle) -> Option<Pick> {
    let rules = oracle.world.rules;
    // Control characters in only some outputs are garbage from a search gone wrong.
    let is_garbled = |row: &Row| {
        row.text.contains(|c: char| {
            c.is_control() && !c.is_whitespace() || c == char::REPLACEMENT_CHARACTER
        })
    };
    let is_always_garbled = oracle.rows_where(Row::has_finished).iter().all(|row| is_garbled(row));
    let rows = oracle.rows_where(|row| {
        matches!(row.reply, Reply::Other(_)) && (is_always_garbled || !is_garbled(row))
    });
    let mut untidy: Vec<_> = rows.iter().map(|row| (fragments(rules, &row.text), row)).collect();
    untidy.retain(|(found, _)| !found.is_empty());
    if untidy.iter().all(|(found, _)| found.len() == 1) {
        return (!untidy.is_empty()).then_some(Pick::Last);
    }
    // The pick must give right lengths, or ones that are off by a constant.
    let agreement = |pick| {
        let mut offsets: HashMap<i64, usize> = HashMap::new();
        for (found, row) in &untidy {
            let answer = &found[if pick == Pick::First { 0 } else { found.len() - 1 }].answer;
            let offset = answer
                .length()
                .zip(row.fewest)
                .map(|(got, fewest)| got.saturating_sub(fewest.into()));
            if let Some(offset) = if is_right(rules, &row.query, answer) { Some(0) } else { offset }
            {
                *offsets.entry(offset).or_default() += 1;
            }
        }
        offsets.retain(|&offset, &mut count| offset == 0 || count >= SAME_OFFSET);
        offsets.into_values().max().unwrap_or(0)
    };
    let pick = [Pick::First, Pick::Last].into_iter().max_by_key(|&pick| agreement(pick))?;
    // Lines that are all answers are too many, whichever is meant.
    let are_all_answers =
        untidy.iter().all(|(found, row)| found.iter().map(|it| &*it.plain).eq(row.text.lines()));
    (are_all_answers || 2 * agreement(pick) >= untidy.len()).then_some(pick)
}

/// Something that is printed besides the answer.
enum Extra {
    Before(String),
    After(String),
    /// The answer as it is printed, and as it should be.
    Spelling(String, String),
    /// The first of some other lines.
    Lines(String),
    /// Two or three lines that could each be the answer.
    Answers(Vec<String>),
}

impl Extra {
    fn all_in(rules: &Rules, pick: Pick, text: &str) -> Vec<Self> {
        let Some(answer) = Reading { pick, ..Reading::PLAIN }.fragment(rules, text) else {
            return Vec::new();
        };
        let (before, after) = (&text[..answer.place.start], &text[answer.place.end..]);
        let (above, prefix) = before.rsplit_once('\n').unwrap_or(("", before));
        let (suffix, below) = after.split_once('\n').unwrap_or((after, ""));
        let mut others: Vec<_> = above.lines().chain(below.lines()).map(str::trim).collect();
        others.retain(|line| !line.is_empty());

        let mut all = Vec::new();
        if !prefix.is_empty() {
            all.push(Self::Before(prefix.into()));
        }
        if !suffix.trim().is_empty() {
            all.push(Self::After(suffix.trim_end().into()));
        }
        if text[answer.place.clone()] != answer.plain {
            all.push(Self::Spelling(text[answer.place].into(), answer.plain));
        }
        let is_an_answer =
            |line: &str| fragments(rules, line).first().is_some_and(|it| it.plain == line);
        match (others.iter().find(|line| !is_an_answer(line)), others.len()) {
            (Some(line), _) => all.push(Self::Lines((*line).into())),
            (None, 0) => {}
            (None, 1 | 2) => all.push(Self::Answers(text.split_whitespace().map(quoted).collect())),
            (None, _) => all.push(Self::Lines(others[0].into())),
        }
        all
    }

    fn words(&self) -> (&'static str, Text, Text) {
        let only_the_answer = text!("Remove that: only the answer may be printed"; "그 부분은 지우고 답만 출력하세요");
        match self {
            Self::Before(text) if text.trim().is_empty() => (
                "extra-text",
                text!("it prints a space before the answer"; "답 앞에 공백을 출력합니다"),
                only_the_answer,
            ),
            Self::Before(text) => (
                "extra-text",
                text!("it prints {} before the answer", quoted(text); "답 앞에 {}도 출력합니다", quoted(text)),
                only_the_answer,
            ),
            Self::After(text) => (
                "extra-text",
                text!("it prints {} after the answer", quoted(text); "답 뒤에 {}도 출력합니다", quoted(text)),
                only_the_answer,
            ),
            Self::Spelling(printed, plain) => (
                "answer-spelling",
                text!(
                    "it prints {} in place of {}", quoted(printed), quoted(plain);
                    "{} 대신 {}처럼 출력합니다", quoted(plain), quoted(printed)
                ),
                text!("Spell the answer exactly as the problem does"; "출력 형식을 정확히 맞추세요"),
            ),
            Self::Lines(first) => (
                "extra-lines",
                text!(
                    "it prints other lines besides the answer, such as {}", quoted(first);
                    "답 말고도 {} 같은 줄을 출력합니다", quoted(first)
                ),
                text!("Remove prompts and debugging output"; "안내 문구와 디버깅용 출력을 지우세요"),
            ),
            Self::Answers(lines) => (
                "several-answers",
                text!(
                    "it prints {} lines where one answer is due: {}", lines.len(), lines.join(", then ");
                    "답 하나를 출력할 자리에 {}줄을 출력합니다: {}", lines.len(), lines.join(", ")
                ),
                text!("Print only the answer, and stop once it is printed"; "답을 한 번 출력했으면 거기서 끝내세요"),
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use puzzle_escape::Escape;
    use puzzle_hide_seek::HideSeek;

    use crate::puzzle::testing::{WITH_QUEUE, buttons, escape, fewest, line, told};

    fn printing(form: fn(i64, &[i64]) -> String) -> crate::puzzle::testing::Told {
        told::<HideSeek, _>(WITH_QUEUE, |n| form(fewest(n[0], n[1], line), n))
    }

    #[test]
    fn output_that_never_changes() {
        printing(|_, _| String::new())
            .says(&[("no-output", "it prints nothing whatever the input")]);
        printing(|_, _| "4".into()).says(&[("same-output", "it prints `4` whatever the input")]);
        told::<Escape, _>(WITH_QUEUE, |n| {
            if escape(n, buttons) == "ANG" { "ANG" } else { "0" }.to_owned()
        })
        .says(&[("same-output", "it prints `0` whenever there is a route")]);
    }

    #[test]
    fn text_round_the_answer() {
        printing(|answer, _| format!("{answer}초"))
            .says(&[("extra-text", "it prints `초` after the answer")]);
        printing(|answer, _| format!(" {answer}"))
            .says(&[("extra-text", "it prints a space before")]);
        printing(|answer, _| format!("{answer}.0"))
            .says(&[("answer-spelling", "it prints `0.0` in place of `0`")]);
        told::<Escape, _>(WITH_QUEUE, |n| escape(n, buttons).to_lowercase())
            .says(&[("answer-spelling", "it prints `ang` in place of `ANG`")]);
    }

    #[test]
    fn further_lines() {
        printing(|answer, n| format!("x = {}\n{answer}", n[0]))
            .says(&[("extra-lines", "it prints other lines besides the answer, such as `x = 0`")]);
        printing(|answer, n| format!("{answer}\n").repeat(1 + usize::from(n[0] > n[1]))).says(&[(
            "several-answers",
            "whenever N > K, it prints 2 lines where one answer is due: `1`, then `1`",
        )]);
    }

    #[test]
    fn each_of_several_mistakes_is_named() {
        printing(|_, n| format!("answer: {}", fewest(n[1], n[0], line) + 1)).says(&[
            ("extra-text", "it prints `answer: ` before"),
            ("fields-swapped", "N and K are swapped"),
            ("off-by-constant", "its answers are too large by 1"),
        ]);
    }
}
