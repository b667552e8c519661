//! What several of the forms of an answer say.

use bfs_core::RouteCount;
use puzzle_core::Role;
use puzzle_core::erased::{Route, Rules};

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
    // A second line would say what is shown below anyway.
    let length = (rules.answer.lines() > 1).then(|| rules.length(query)).flatten();
    let answer =
        length.map_or_else(|| rules.answers(query).trim_end().into(), |length| length.to_string());
    format!(
        "{} {}: {}",
        rules.name,
        fields.join(" "),
        if answer.is_empty() { tr!("no moves", "이동 없음") } else { answer }
    )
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

/// `5 → 4 → 8`, with the middle of each long run of one move left out.
pub(super) fn trail(route: &Route) -> String {
    const LONG_RUN: usize = 8;
    let states = &route.states;
    let (mut stops, mut done) = (vec![states[0].to_string()], 0);
    for run in route.moves.chunk_by(|a, b| a == b) {
        let reached = &states[done + 1..=done + run.len()];
        match reached {
            [first, .., last] if run.len() >= LONG_RUN => {
                stops.extend([first.to_string(), "…".into(), last.to_string()]);
            }
            _ => stops.extend(reached.iter().map(u32::to_string)),
        }
        done += run.len();
    }
    stops.join(" → ")
}
