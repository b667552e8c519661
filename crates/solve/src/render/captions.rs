//! What several of the forms of an answer say.

use bfs_core::RouteCount;
use puzzle_core::erased::{MoveIndex, Route, Rules};
use puzzle_core::{Answer, Role, Trip};

use super::routes::unlimited;
use crate::registry;
use crate::text::{counted, tr};

/// A run of one move is folded from this length on.
pub(super) const FOLD_FROM: usize = 4;

/// `hide-seek N=5 K=17: 4`.
pub(super) fn title(rules: &Rules, query: &[u32]) -> String {
    let fields: Vec<_> = rules
        .fields
        .iter()
        .zip(query)
        .map(|(field, value)| format!("{}={value}", field.name))
        .collect();
    // A list of states would say what is shown below anyway.
    let length = (rules.answer.lines() > 1).then(|| rules.length(query)).flatten();
    let answer =
        length.map_or_else(|| rules.answers(query).trim_end().into(), |length| length.to_string());
    let ways = (rules.answer == Answer::LengthAndCount)
        .then(|| counted(rules.route_count(query), "way", "가지"));
    let answer = ways
        .iter()
        .fold(answer, |answer, ways| tr!("{answer}, in {ways}", "{answer}, 방법 {ways}"));
    format!(
        "{} {}: {}",
        registry::heading(rules),
        fields.join(" "),
        if answer.is_empty() { tr!("no moves", "이동 없음") } else { answer }
    )
}

/// Why the answer is what it is, where no route shows that.
pub(super) fn remark(rules: &Rules, query: &[u32]) -> Option<String> {
    let Trip { start, goal, .. } = rules.trip(query);
    if start == goal {
        return Some(tr!(
            "The start is the goal already, so it takes 0 moves.",
            "시작점이 곧 목표이므로 이동 횟수는 0번입니다.",
        ));
    }
    let word = rules.no_route.filter(|_| rules.length(query).is_none())?;
    Some(match (rules.length(&unlimited(rules, query)), named_limit(rules, query)) {
        (Some(length), Some((name, limit))) => {
            let moves = counted(length, "move", "번");
            tr!(
                "{word} means that the goal cannot be reached in time: it would take {moves}, and {name} allows {limit}.",
                "{word} 출력은 제한 안에 목표에 닿을 수 없다는 뜻입니다. {moves} 이동해야 하는데, {name} = {limit}번까지만 됩니다.",
            )
        }
        _ => tr!(
            "{word} means that the goal cannot be reached: no number of moves leads from {start} to {goal}.",
            "{word} 출력은 목표에 닿을 수 없다는 뜻입니다. 몇 번을 이동해도 {start}에서 {goal}까지 갈 수 없습니다.",
        ),
    })
}

pub(super) fn shortest_routes(count: RouteCount) -> String {
    match count {
        RouteCount::Exactly(count) => {
            let routes = counted(count, "shortest route", "개");
            tr!("{routes}", "최단 경로 {routes}")
        }
        RouteCount::Saturated => {
            let most = u64::MAX;
            tr!("at least {most} shortest routes", "최단 경로 {most}개 이상")
        }
    }
}

/// The name and the value of the query's limit, if the puzzle has one.
pub(super) fn named_limit(rules: &Rules, query: &[u32]) -> Option<(&'static str, u32)> {
    let mut fields = rules.fields.iter().zip(query);
    fields.find(|(field, _)| field.role == Role::Limit).map(|(field, &limit)| (field.name, limit))
}

/// `5 → 4 → 8`, with the middle of each long run of one move left out. `arrow` writes a move.
pub(super) fn trail(route: &Route, arrow: impl Fn(MoveIndex) -> String) -> String {
    const LONG_RUN: usize = 8;
    let states = &route.states;
    let (mut text, mut done) = (states[0].to_string(), 0);
    for run in route.moves.chunk_by(|a, b| a == b) {
        let stops = match &states[done + 1..=done + run.len()] {
            [first, .., last] if run.len() >= LONG_RUN => {
                vec![first.to_string(), "…".into(), last.to_string()]
            }
            reached => reached.iter().map(u32::to_string).collect(),
        };
        text.extend(stops.iter().map(|stop| format!(" {} {stop}", arrow(run[0]))));
        done += run.len();
    }
    text
}
