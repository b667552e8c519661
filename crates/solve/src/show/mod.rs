//! Three ways to show why an answer is right.

mod dot;
mod explain;

use bfs_core::RouteCount;
use puzzle_core::Puzzle;
use serde_json::{Map, Value, json};

pub(crate) use dot::dot;
pub(crate) use explain::explain;

use crate::output::counted;

/// A run of one move is folded from this length on.
const FOLD_FROM: usize = 4;

pub(crate) fn json<P: Puzzle>(query: &[u32]) -> Value {
    let fields =
        P::FIELDS.iter().zip(query).map(|(field, &value)| (field.name.into(), value.into()));
    let route = P::route(query);
    let route = route.as_ref();
    json!({
        "puzzle": P::NAME,
        "query": fields.collect::<Map<_, _>>(),
        "answer": P::answer(query),
        "length": route.map(|route| route.moves().len()),
        "moves": route.map(|route| route.moves().iter().map(ToString::to_string).collect::<Vec<_>>()),
        "states": route.map(bfs_core::Route::states),
    })
}

/// `hide-seek N=5 K=17: 4`.
fn title<P: Puzzle>(query: &[u32]) -> String {
    let fields: Vec<_> = P::FIELDS
        .iter()
        .zip(query)
        .map(|(field, value)| format!("{}={value}", field.name))
        .collect();
    let answer = P::answer(query);
    format!(
        "{} {}: {}",
        P::NAME,
        fields.join(" "),
        if answer.is_empty() { "no moves" } else { &answer }
    )
}

fn shortest_routes(count: RouteCount) -> String {
    match count {
        RouteCount::Exactly(count) => counted(count, "shortest route"),
        RouteCount::Saturated => format!("at least {} shortest routes", u64::MAX),
    }
}
