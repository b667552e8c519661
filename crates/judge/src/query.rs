//! Small helpers on queries, which are numbers end to end in field order.

use std::slice::ChunksExact;

use puzzle_core::{Puzzle, Role, check_ranges};

pub(crate) fn each<P: Puzzle>(queries: &[u32]) -> ChunksExact<'_, u32> {
    queries.chunks_exact(P::FIELDS.len())
}

/// Whether the original problem allows `query`.
pub(crate) fn allowed<P: Puzzle>(query: &[u32]) -> bool {
    check_ranges::<P>(query).is_ok() && P::conflict(query).is_none() && P::is_original(query)
}

/// `query` with `value` in the field that has `role`, if there is one.
pub(crate) fn with<P: Puzzle>(query: &[u32], role: Role, value: u32) -> Vec<u32> {
    P::FIELDS
        .iter()
        .zip(query)
        .map(|(field, &old)| if field.role == role { value } else { old })
        .collect()
}

/// `query` with another start and goal, and the loosest limit.
pub(crate) fn between<P: Puzzle>(query: &[u32], start: u32, goal: u32) -> Vec<u32> {
    let value = |(field, &old): (&puzzle_core::Field, &u32)| match field.role {
        Role::Start => start,
        Role::Goal => goal,
        Role::Limit => field.max,
        _ => old,
    };
    P::FIELDS.iter().zip(query).map(value).collect()
}

/// Orders inputs by how hard they are to trace by hand: the number of queries,
/// then the largest number other than a limit, the length of the routes, the sum.
pub(crate) fn size<P: Puzzle>(queries: &[u32]) -> (usize, u32, u64, u64) {
    let numbers = P::FIELDS.iter().cycle().zip(queries);
    let largest = numbers.filter(|(field, _)| field.role != Role::Limit).map(|(_, &n)| n).max();
    let moves = each::<P>(queries).filter_map(P::length).map(u64::from).sum();
    (queries.len(), largest.unwrap_or(0), moves, queries.iter().copied().map(u64::from).sum())
}

/// `queries` as the text that a program reads.
pub fn input_text<P: Puzzle>(queries: &[u32]) -> String {
    let count = P::COUNTED.then(|| format!("{}\n", each::<P>(queries).len()));
    let line =
        |query: &[u32]| query.iter().map(u32::to_string).collect::<Vec<_>>().join(" ") + "\n";
    count.into_iter().chain(each::<P>(queries).map(line)).collect()
}

pub(crate) fn answer_text<P: Puzzle>(queries: &[u32]) -> String {
    let mut text = Vec::new();
    P::write_answers(queries, &mut text).expect("writing to memory succeeds");
    String::from_utf8_lossy(&text).into_owned()
}
