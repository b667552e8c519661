//! Output → what the program meant by it.

use std::ops::Range;

use puzzle_core::erased::{MoveIndex, Rules};

use crate::problem::Outcome;
use crate::program::has_run_dry;
use crate::puzzle::answer::{Answer, Detail, numbers, parse};
use crate::puzzle::world::World;
use crate::report::Verdict;
use crate::text::decoded_text;

/// Only so much of each end of a long output is looked at.
const END_BYTES: usize = 4096;

/// What a program made of one query.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Reply {
    Answer(Answer),
    Nothing,
    /// Text with no answer in it.
    Other(String),
    /// It crashed on an empty queue, or looking up what it had not found.
    RanDry,
    /// It crashed in any other way.
    Crash,
    /// It did not finish, though there was next to nothing to search.
    Hang,
    /// It passed a limit, or outlasted our patience. That says nothing of its answer.
    Unfinished,
}

impl Reply {
    /// `text` is the output, less any second line. With no `pick`, it is taken as it stands.
    pub(super) fn read(rules: &Rules, outcome: &Outcome, text: &str, pick: Option<Pick>) -> Self {
        match outcome.verdict {
            Verdict::RuntimeError if has_run_dry(&outcome.run) => return Self::RanDry,
            Verdict::RuntimeError => return Self::Crash,
            Verdict::Accepted | Verdict::WrongAnswer if text.is_empty() => return Self::Nothing,
            Verdict::Accepted | Verdict::WrongAnswer => {}
            _ => return Self::Unfinished,
        }
        let answer = match pick {
            Some(pick) => pick.answer(rules, text).map(|(answer, _)| answer),
            None => parse(rules, text.trim_start_matches(['\r', '\n']).as_bytes()),
        };
        answer.map_or_else(|| Self::Other(text.into()), Self::Answer)
    }

    /// The number of moves that it claims.
    pub(super) fn length(&self) -> Option<i64> {
        match self {
            Self::Answer(answer) => answer.length(),
            _ => None,
        }
    }

    pub(super) fn moves(&self) -> Option<&[MoveIndex]> {
        match self {
            Self::Answer(Answer::Moves(moves)) => Some(moves),
            _ => None,
        }
    }

    /// Whether a program might do this when its search does not find the goal: it
    /// may print a variable that still holds 0, −1 or its "infinity".
    pub(super) fn is_blank(&self, world: &World) -> bool {
        match self {
            Self::Answer(Answer::Length(length)) => {
                *length <= 0 || *length >= i64::from(world.highest)
            }
            Self::Answer(Answer::Moves(moves)) => moves.is_empty(),
            Self::Crash => false,
            _ => true,
        }
    }
}

/// Where the answer stands, in an output that holds more than that.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pick {
    First,
    Last,
}

impl Pick {
    /// The first or the last word of `text` that could be an answer, and its place.
    pub(super) fn answer(self, rules: &Rules, text: &str) -> Option<(Answer, Range<usize>)> {
        let is_a_gap = |c: char| !c.is_ascii_alphanumeric() && c != '-';
        let (mut found, mut start) = (None, 0);
        for piece in text.split_inclusive(is_a_gap) {
            let word = piece.trim_end_matches(is_a_gap);
            if !word.is_empty() && (found.is_none() || self == Self::Last) {
                let place = start..start + word.len();
                found = parse(rules, word.as_bytes()).map(|answer| (answer, place)).or(found);
            }
            start += piece.len();
        }
        found
    }
}

/// The output, and apart from it the second line of the answer if the puzzle has one.
pub(super) fn split(rules: &Rules, outcome: &Outcome) -> (String, Option<String>) {
    let text = whole_text(outcome);
    let Some(kind) = Detail::of(rules.answer) else { return (text, None) };
    // A space counts as a line break, so a plain answer is told by how many numbers it has.
    let is_plain = numbers(text.as_bytes()).is_some_and(|numbers| match (kind, &numbers[..]) {
        (Detail::States, [length, states @ ..]) => {
            !text.contains('\n')
                || length.unsigned_abs().saturating_add(1).abs_diff(states.len() as u64) <= 1
        }
        _ => numbers.len() == 2,
    });
    let filled = text.trim_start_matches(['\r', '\n']);
    let parts =
        if is_plain { filled.split_once(char::is_whitespace) } else { filled.rsplit_once('\n') };
    match parts.filter(|(head, _)| !head.is_empty()) {
        Some((head, detail)) => (head.trim_end().into(), Some(detail.trim().into())),
        None => (text, None),
    }
}

/// The output without trailing blanks. Of a long one with many lines, the two ends.
pub(super) fn whole_text(outcome: &Outcome) -> String {
    let mut bytes = decoded_text(&outcome.run.stdout).into_bytes();
    let line_ends =
        || bytes.iter().enumerate().filter(|(_, byte)| **byte == b'\n').map(|(at, _)| at);
    let head = line_ends().find(|&at| at > END_BYTES);
    let tail = line_ends().rfind(|&at| at + END_BYTES < bytes.len());
    if let Some((head, tail)) = head.zip(tail).filter(|(head, tail)| head < tail) {
        bytes.drain(head..tail);
    }
    String::from_utf8_lossy(&bytes).trim_end().into()
}
