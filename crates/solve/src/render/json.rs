//! `--json`: a query, its answer and its route.

use puzzle_core::Puzzle;
use serde_json::{Map, Value, json};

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
