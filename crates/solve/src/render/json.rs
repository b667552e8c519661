//! `--json`: a query, its answer and its route.
//!
//! A route can have 100,000 states, so the line is written directly, not as a tree.

use puzzle_core::erased::Rules;
use serde_json::{Map, Value, json};

/// Appends the line for `query` to `line`.
pub(crate) fn json(rules: &Rules, query: &[u32], line: &mut Vec<u8>) {
    let fields =
        rules.fields.iter().zip(query).map(|(field, &value)| (field.name.into(), value.into()));
    let route = rules.route(query);
    let head = json!({
        "puzzle": rules.name,
        "query": fields.collect::<Map<_, _>>(),
        "answer": rules.answers(query).trim_end(),
        "length": route.as_ref().map(|route| route.moves.len()),
    });
    line.extend(head.to_string().trim_end_matches('}').as_bytes());
    let Some(route) = route else {
        return line.extend(b",\"moves\":null,\"states\":null}\n");
    };

    let names: Vec<_> =
        rules.move_names.iter().map(|name| format!("{},", Value::from(&**name))).collect();
    line.extend(b",\"moves\":[");
    for run in route.moves.chunk_by(|a, b| a == b) {
        line.extend(names[run[0]].repeat(run.len()).as_bytes());
    }
    end_list(line);
    line.extend(b",\"states\":[");
    let mut digits = itoa::Buffer::new();
    for &state in &route.states {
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
