//! What `--explain` and `--dot` both say.

use bfs_core::RouteCount;
use puzzle_core::Puzzle;

use crate::output::counted;

/// A run of one move is folded from this length on.
pub(super) const FOLD_FROM: usize = 4;

/// `hide-seek N=5 K=17: 4`.
pub(super) fn title<P: Puzzle>(query: &[u32]) -> String {
    let fields: Vec<_> = P::FIELDS
        .iter()
        .zip(query)
        .map(|(field, value)| format!("{}={value}", field.name))
        .collect();
    // A second line would say what is shown below anyway.
    let length = (P::ANSWER.lines() > 1).then(|| P::length(query)).flatten();
    let answer = length.map_or_else(|| P::answer(query), |length| length.to_string());
    format!(
        "{} {}: {}",
        P::NAME,
        fields.join(" "),
        if answer.is_empty() { "no moves" } else { &answer }
    )
}

pub(super) fn shortest_routes(count: RouteCount) -> String {
    match count {
        RouteCount::Exactly(count) => counted(count, "shortest route"),
        RouteCount::Saturated => format!("at least {} shortest routes", u64::MAX),
    }
}
