//! `--json`: a query, its answer and its route.
//!
//! A route can have 100,000 states, so the line is written directly, not as a tree.

use bfs_core::Space;
use puzzle_core::Puzzle;
use serde_json::{Map, Value, json};

/// Appends the line for `query` to `line`.
pub(crate) fn json<P: Puzzle>(query: &[u32], line: &mut Vec<u8>) {
    let fields =
        P::FIELDS.iter().zip(query).map(|(field, &value)| (field.name.into(), value.into()));
    let route = P::route(query);
    let mut answer = Vec::new();
    P::write_answers(query, &mut answer).expect("writing to memory succeeds");
    let head = json!({
        "puzzle": P::NAME,
        "query": fields.collect::<Map<_, _>>(),
        "answer": String::from_utf8_lossy(&answer).trim_end(),
        "length": route.as_ref().map(|route| route.moves().len()),
    });
    line.extend(head.to_string().trim_end_matches('}').as_bytes());
    let Some(route) = route else {
        return line.extend(b",\"moves\":null,\"states\":null}\n");
    };

    let names: Vec<_> = P::Space::MOVES
        .iter()
        .map(|mv| (*mv, format!("{},", Value::from(mv.to_string()))))
        .collect();
    line.extend(b",\"moves\":[");
    for run in route.moves().chunk_by(|a, b| a == b) {
        let (_, name) = names.iter().find(|(mv, _)| *mv == run[0]).expect("every move is listed");
        line.extend(name.repeat(run.len()).as_bytes());
    }
    end_list(line);
    line.extend(b",\"states\":[");
    let mut digits = itoa::Buffer::new();
    for &state in route.states() {
        line.extend(digits.format(state).as_bytes());
        line.push(b',');
    }
    end_list(line);
    line.extend(b"}\n");
}

fn end_list(line: &mut Vec<u8>) {
    if line.ends_with(b",") {
        line.pop();
    }
    line.push(b']');
}
