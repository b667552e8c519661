//! Is this output right?

use std::io::Read;

use bfs_core::Space;
use puzzle_core::{Answer, Decoder, Move, Puzzle, Trip};

use crate::query::{answer_text, each};

/// The first place at which output is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// The line, from 0. It is also the index of the query, if there is one.
    pub index: usize,
    /// A right answer, unless the line is one too many.
    pub expected: Option<String>,
    /// The line, unless it is missing. These bytes are not escaped.
    pub got: Option<Vec<u8>>,
    /// Why it is wrong. It quotes nothing from the output.
    pub reason: String,
}

/// The most bytes of output that are looked at for so many queries.
pub fn output_limit(queries: usize) -> usize {
    (256 << 10) + 64 * queries
}

/// Checks `output` against `queries`, whose numbers stand end to end.
///
/// Any shortest route is right. A byte order mark, UTF-16, CRLF, trailing
/// blanks and trailing empty lines make no difference.
///
/// # Errors
///
/// Describes the first wrong, missing or extra answer.
pub fn check<P: Puzzle>(queries: &[u32], output: &[u8]) -> Result<(), Mismatch> {
    let (answers, output) = (answer_text::<P>(queries), decode(output));
    let mut lines = lines(&output);
    for (index, (query, expected)) in each::<P>(queries).zip(answers.lines()).enumerate() {
        let got = lines.next();
        let reason = match got {
            _ if got.unwrap_or_default() == expected.as_bytes() => continue,
            None => "the answer is missing".into(),
            Some([]) => "the line is empty".into(),
            Some(got) if P::ANSWER == Answer::Moves => match route_fault::<P>(query, got, expected)
            {
                Some(fault) => fault,
                None => continue,
            },
            Some(got) => length_fault::<P>(query, got),
        };
        return Err(Mismatch {
            index,
            expected: Some(expected.into()),
            got: got.map(Vec::from),
            reason,
        });
    }
    match (each::<P>(queries).len()..).zip(lines).find(|(_, line)| !line.is_empty()) {
        Some((index, extra)) => {
            let reason = "there is extra output after the last answer".into();
            Err(Mismatch { index, expected: None, got: Some(extra.into()), reason })
        }
        None => Ok(()),
    }
}

pub(crate) fn decode(bytes: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    Decoder::new(bytes).read_to_end(&mut text).expect("reading from memory succeeds");
    text
}

/// The lines of `text` without trailing blanks, up to the last that is not empty.
fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let end = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    text.trim_ascii_end().split_inclusive(move |&byte| byte == end).map(<[u8]>::trim_ascii_end)
}

fn length_fault<P: Puzzle>(query: &[u32], got: &[u8]) -> String {
    let Trip { start, goal, limit, .. } = Trip::of::<P>(query);
    let number = String::from_utf8_lossy(got).parse::<u32>().ok();
    let number = number.filter(|number| number.to_string().as_bytes() == got);
    match (number, P::length(query), limit) {
        (Some(got), Some(right), _) if got < right => "no route is that short".into(),
        (Some(_), Some(_), _) => "there is a shorter route".into(),
        (_, None, Some(limit)) => {
            format!("no route from {start} to {goal} fits the limit of {limit}")
        }
        (_, None, None) => format!("no route leads from {start} to {goal}"),
        _ if P::NO_ROUTE.is_some_and(|word| word.as_bytes() == got) => "there is a route".into(),
        _ => "the line should hold just the number of moves".into(),
    }
}

/// Reads `text` as the names of moves.
pub(crate) fn parse_moves<P: Puzzle>(mut text: &[u8]) -> Option<Vec<Move<P>>> {
    let names: Vec<_> = P::Space::MOVES.iter().map(|&mv| (mv, mv.to_string())).collect();
    let mut moves = Vec::new();
    while !text.is_empty() {
        let mv;
        (mv, text) =
            names.iter().find_map(|(mv, name)| Some((*mv, text.strip_prefix(name.as_bytes())?)))?;
        moves.push(mv);
    }
    Some(moves)
}

/// Replays `got`, and says what is wrong with it, if anything.
fn route_fault<P: Puzzle>(query: &[u32], got: &[u8], expected: &str) -> Option<String> {
    let Some(moves) = parse_moves::<P>(got) else {
        let names: Vec<_> = P::Space::MOVES.iter().map(ToString::to_string).collect();
        return Some(format!("the line should hold only {}", names.join(", ")));
    };
    let (space, Trip { start, goal, .. }) = (P::space(query), Trip::of::<P>(query));
    let mut states = vec![start];
    for &mv in &moves {
        let here = states[states.len() - 1];
        let Some(next) = space.apply(here, mv) else {
            return Some(format!("{mv} is illegal at {here}"));
        };
        states.push(next);
    }
    let end = states[moves.len()];
    if end != goal {
        return Some(format!("that route leads to {end}, not {goal}: {}", trail(&states)));
    }
    match parse_moves::<P>(expected.as_bytes()).map(|right| right.len()) {
        Some(right) if right == moves.len() => None,
        Some(right) => {
            Some(format!("that route is valid but too long: {} moves, not {right}", moves.len()))
        }
        None => Some("that route is valid but over the limit".into()),
    }
}

/// `4 → 8 → 7`, with the middle of a long route left out.
pub(crate) fn trail(states: &[u32]) -> String {
    let join = |states: &[u32]| states.iter().map(u32::to_string).collect::<Vec<_>>().join(" → ");
    match states.len() {
        ..=16 => join(states),
        length => format!("{} → … → {}", join(&states[..8]), join(&states[length - 4..])),
    }
}
