//! Small helpers on queries, which are numbers end to end in field order.

use std::slice::ChunksExact;

use puzzle_core::{Field, Puzzle, Role, Trip, check_ranges};

pub(crate) fn each<P: Puzzle>(queries: &[u32]) -> ChunksExact<'_, u32> {
    queries.chunks_exact(P::FIELDS.len())
}

/// The field that has `role`, if there is one.
pub(crate) fn field<P: Puzzle>(role: Role) -> Option<&'static Field> {
    P::FIELDS.iter().find(|field| field.role == role)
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
    let value = |(field, &old): (&Field, &u32)| match field.role {
        Role::Start => start,
        Role::Goal => goal,
        Role::Limit => field.max,
        _ => old,
    };
    P::FIELDS.iter().zip(query).map(value).collect()
}

/// Orders inputs by how hard they are to trace by hand: the number of queries,
/// then the effort of each, then the sum of all the numbers.
///
/// Effort is the largest number times the square of the moves, so that one step
/// from 50000 counts as easier than a thousand steps from 1.
pub(crate) fn size<P: Puzzle>(queries: &[u32]) -> (usize, u128, u64) {
    let effort = |query: &[u32]| {
        let numbers = P::FIELDS.iter().zip(query).filter(|(field, _)| field.role != Role::Limit);
        let largest = numbers.map(|(_, &number)| number).max().unwrap_or(0);
        let moves = P::length(query).or(Trip::of::<P>(query).limit).unwrap_or(0);
        (u128::from(largest) + 1) * (u128::from(moves) + 1).pow(2)
    };
    let sum = queries.iter().copied().map(u64::from).sum();
    (queries.len(), each::<P>(queries).map(effort).sum(), sum)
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
