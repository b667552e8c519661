//! An answer's second line that is out of place, or that lists the states wrongly.

use std::io;

use super::{form, habit};
use crate::problem::Cause;
use crate::puzzle::answer::{Detail, detail_fault, numbers, states_fault};
use crate::puzzle::diagnose::claim::{Claim, first_confirmed};
use crate::puzzle::diagnose::oracle::{Oracle, Row};
use crate::puzzle::diagnose::reading::whole_text;
use crate::puzzle::world::World;
use crate::report::Fault;
use crate::text::{Text, text};

/// It gets the words printed, the right length, and a test of a second line.
type Symptom = fn(&[&str], &str, &dyn Fn(&[&str]) -> bool) -> bool;

/// Whether the two lines are swapped, or one is missing.
pub(in crate::puzzle::diagnose) fn layout(oracle: &Oracle) -> io::Result<Option<Cause>> {
    let rules = oracle.world.rules;
    // Both end in a vowel, so either takes 를.
    let (name, name_ko) = match Detail::of(rules.answer) {
        Some(Detail::Count) => ("the number of routes", "방법의 수"),
        Some(Detail::States) => ("the route", "경로"),
        None => return Ok(None),
    };
    let claim = |claim: Text, shows: Symptom| {
        let advice = text!("Print the length, and then {name}"; "첫째 줄에 시간을, 둘째 줄에 {name_ko}를 출력하세요");
        Claim::new(oracle, form("answer-lines", claim, advice), move |row| {
            let (text, fewest) = (whole_text(&row.outcome), row.fewest.unwrap_or(0));
            let is_detail = |words: &[&str]| {
                detail_fault(rules, &row.query, fewest, words.join(" ").as_bytes()).is_none()
            };
            shows(&text.split_whitespace().collect::<Vec<_>>(), &fewest.to_string(), &is_detail)
        })
        .about(|row| row.is_alone() && row.has_finished() && row.outcome.failed())
        .foretelling(|_| true)
    };
    first_confirmed(&[
        claim(
            text!("it prints {name} first"; "{name_ko}를 먼저 출력합니다"),
            |words, fewest, is_detail| {
                words.split_last().is_some_and(|(last, rest)| *last == fewest && is_detail(rest))
            },
        ),
        claim(
            text!("it leaves out the second line"; "둘째 줄을 출력하지 않습니다"),
            |words, fewest, _| words == [fewest],
        ),
        claim(
            text!("it leaves out the first line"; "첫째 줄을 출력하지 않습니다"),
            |words, _, is_detail| is_detail(words),
        ),
    ])
}

/// A wrong way to list the states of a route.
#[derive(Clone, Copy, PartialEq)]
enum Mislisting {
    Punctuated,
    Backward,
    LacksStart,
    LacksGoal,
    OneTooMany,
    BrokenLinks,
}

pub(in crate::puzzle::diagnose) fn listings(oracle: &Oracle) -> io::Result<Option<Cause>> {
    let world = oracle.world;
    if Detail::of(world.rules.answer) != Some(Detail::States) {
        return Ok(None);
    }
    let rows = oracle.rows_where(|row| row.has_wrong_detail);
    let kinds: Vec<_> = rows.iter().map(|row| mislisting(world, row)).collect();
    let count = |kind| kinds.iter().filter(|&&it| it == Some(kind)).count();
    // The shortest routes are ambiguous: one state alone may lack either end.
    let commonest = kinds.iter().flatten().copied().max_by_key(|&kind| count(kind));
    let Some(kind) = commonest.filter(|&kind| 4 * count(kind) >= 3 * kinds.len()) else {
        return Ok(None);
    };
    let shows = move |row: &Row| mislisting(world, row) == Some(kind);
    let example = rows.iter().find(|row| shows(row)).expect("the commonest kind has a row");
    let mut claims = habit(oracle, words(kind), example, shows);
    // Where the line is always wrong, a condition would only mislead.
    if rows.len() > count(kind) {
        claims.drain(..claims.len() - 1);
    }
    first_confirmed(&claims)
}

fn mislisting(world: &World, row: &Row) -> Option<Mislisting> {
    let (query, fewest) = (&row.query, row.fewest.filter(|_| row.has_wrong_detail)?);
    let (line, fault) =
        (row.detail.as_deref()?, |states: &[i64]| states_fault(world.rules, query, fewest, states));
    let is_right = |states: &[i64]| fault(states).is_none();
    let Some(states) = numbers(line.as_bytes()) else {
        let digits_only = line.replace(|c: char| !c.is_ascii_digit(), " ");
        return is_right(&numbers(digits_only.as_bytes())?).then_some(Mislisting::Punctuated);
    };
    let (start, goal) = ([i64::from(query.start())], [i64::from(query.goal())]);
    let backward: Vec<_> = states.iter().rev().copied().collect();
    Some(match fault(&states)? {
        _ if is_right(&backward) => Mislisting::Backward,
        _ if is_right(&[&start, &states[..]].concat()) => Mislisting::LacksStart,
        _ if is_right(&[&states[..], &goal].concat()) => Mislisting::LacksGoal,
        _ if states.windows(states.len().max(2) - 1).any(is_right) => Mislisting::OneTooMany,
        Fault::NoSuchMove { .. } | Fault::LongRoute { .. } => Mislisting::BrokenLinks,
        _ => return None,
    })
}

fn words(kind: Mislisting) -> (&'static str, Text, Text) {
    let walk_back = text!(
        "Check where the walk along the route begins and stops";
        "경로 역추적이 어디서 시작하고 어디서 멈추는지 확인하세요"
    );
    match kind {
        Mislisting::Punctuated => (
            "answer-spelling",
            text!("it prints the route with other signs"; "경로에 다른 기호를 섞어 출력합니다"),
            text!("Print only the numbers, with spaces between"; "수만 공백으로 구분해 출력하세요"),
        ),
        Mislisting::Backward => (
            "route-reversed",
            text!("it prints the route backward, from the goal to the start"; "경로를 목표에서 시작점 쪽으로 거꾸로 출력합니다"),
            text!("Reverse it before printing"; "뒤집어서 출력하세요"),
        ),
        Mislisting::LacksStart => (
            "route-cut-short",
            text!("it leaves the start out of the route"; "경로에서 시작점이 빠집니다"),
            walk_back,
        ),
        Mislisting::LacksGoal => (
            "route-cut-short",
            text!("it leaves the goal out of the route"; "경로에서 목표가 빠집니다"),
            walk_back,
        ),
        Mislisting::OneTooMany => (
            "route-links",
            text!("it prints one number too many at an end of the route"; "경로의 한쪽 끝에 수를 하나 더 출력합니다"),
            walk_back,
        ),
        Mislisting::BrokenLinks => (
            "route-links",
            text!(
                "its length is right, but the states that it lists are no shortest route";
                "시간은 맞지만 출력한 위치들이 최단 경로가 아닙니다"
            ),
            text!("Check where it notes how each state was reached"; "각 위치에 어디서 왔는지 기록하는 부분을 확인하세요"),
        ),
    }
}

#[cfg(test)]
mod tests {
    use puzzle_hide_seek::HideSeek4;

    use crate::puzzle::testing::{Told, WITH_QUEUE, line, route, told};

    /// `print` gets the right length and states.
    fn printing(print: fn(usize, Vec<String>) -> String) -> Told {
        told::<HideSeek4, _>(WITH_QUEUE, |n| {
            let steps = route(n[0], n[1], line).unwrap();
            let states = [n[0]].into_iter().chain(steps.iter().map(|step| step.1));
            print(steps.len(), states.map(|state| state.to_string()).collect())
        })
    }

    #[test]
    fn lines_out_of_place() {
        printing(|length, states| format!("{}\n{length}", states.join(" ")))
            .says(&[("answer-lines", "it prints the route first")]);
        printing(|length, _| length.to_string())
            .says(&[("answer-lines", "it leaves out the second line")]);
        printing(|_, states| states.join(" "))
            .says(&[("answer-lines", "it leaves out the first line")]);
    }

    #[test]
    fn states_that_are_listed_wrongly() {
        printing(|length, states| format!("{length}\n[{}]", states.join(", ")))
            .says(&[("answer-spelling", "it prints the route with other signs")]);
        printing(|length, states| {
            format!("{length}\n{}", states.into_iter().rev().collect::<Vec<_>>().join(" "))
        })
        .says(&[("route-reversed", "it prints the route backward")]);
        printing(|length, states| format!("{length}\n{}", states[1..].join(" ")))
            .says(&[("route-cut-short", "it leaves the start out")]);
        printing(|length, states| format!("{length}\n{}", states[..length].join(" ")))
            .says(&[("route-cut-short", "it leaves the goal out")]);
        printing(|length, states| format!("{length}\n-1 {}", states.join(" ")))
            .says(&[("route-links", "it prints one number too many")]);
        printing(|length, states| format!("{length}\n{} {}", states[0], states[length]))
            .says(&[("route-links", "the states that it lists are no shortest route")]);
    }
}
