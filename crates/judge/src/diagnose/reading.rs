//! Output → what the program meant by it.

use super::world::World;
use crate::answer::{Answer, Detail, Fragment, decode_output, fragments};
use crate::inspect::has_run_dry;
use crate::rules::{MoveIndex, Rules};
use crate::run::{Outcome, Verdict};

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

/// Which of several answers in an output is the one that is meant.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pick {
    /// None: the output is taken as it stands.
    Whole,
    Last,
    First,
}

/// How a printed route is turned into the one that the search found.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Repair {
    Reverse,
    Swap(MoveIndex, MoveIndex),
}

/// A way to read a program's output that makes up for mistakes of form.
#[derive(Clone)]
pub(super) struct Reading {
    pub(super) pick: Pick,
    pub(super) repairs: Vec<Repair>,
    /// What it prints where there is no route, if that is not the right word.
    pub(super) no_route: Vec<Reply>,
}

impl Reading {
    pub(super) const PLAIN: Self =
        Self { pick: Pick::Whole, repairs: Vec::new(), no_route: Vec::new() };

    pub(super) fn reply(&self, rules: &Rules, outcome: &Outcome) -> Reply {
        match outcome.verdict {
            Verdict::RuntimeError if has_run_dry(&outcome.run) => return Reply::RanDry,
            Verdict::RuntimeError => return Reply::Crash,
            Verdict::Accepted | Verdict::WrongAnswer => {}
            _ => return Reply::Unfinished,
        }
        let text = text(rules, outcome);
        match self.fragment(rules, &text) {
            Some(fragment) => Reply::Answer(self.repaired(fragment.answer)),
            None if text.is_empty() => Reply::Nothing,
            None => Reply::Other(text),
        }
    }

    pub(super) fn fragment(&self, rules: &Rules, text: &str) -> Option<Fragment> {
        let mut found = fragments(rules, text).into_iter();
        match self.pick {
            Pick::Whole => {
                found.find(|fragment| fragment.plain == text.trim_start_matches(['\r', '\n']))
            }
            Pick::Last => found.next_back(),
            Pick::First => found.next(),
        }
    }

    pub(super) fn repaired(&self, mut answer: Answer) -> Answer {
        if let Answer::Moves(moves) = &mut answer {
            for &repair in &self.repairs {
                match repair {
                    Repair::Reverse => moves.reverse(),
                    Repair::Swap(a, b) => moves
                        .iter_mut()
                        .filter(|mv| [a, b].contains(mv))
                        .for_each(|mv| *mv = a + b - *mv),
                }
            }
        }
        answer
    }
}

/// The output, less the second line of the answer if the puzzle has one.
pub(super) fn text(rules: &Rules, outcome: &Outcome) -> String {
    let mut text = whole_text(outcome);
    if let Some(end) = text
        .trim_start()
        .contains('\n')
        .then(|| text.rfind('\n'))
        .flatten()
        .filter(|_| Detail::of(rules.answer).is_some())
    {
        text.truncate(text[..end].trim_end().len());
    }
    text
}

/// That second line, which is taken to be the last.
pub(super) fn detail(rules: &Rules, outcome: &Outcome) -> Option<String> {
    Detail::of(rules.answer)?;
    Some(whole_text(outcome).trim_start().rsplit_once('\n')?.1.into())
}

/// The output without trailing blanks. Of a long one with many lines, the two ends.
pub(super) fn whole_text(outcome: &Outcome) -> String {
    let mut bytes = decode_output(&outcome.run.stdout);
    let line_ends =
        || bytes.iter().enumerate().filter(|(_, byte)| **byte == b'\n').map(|(at, _)| at);
    let head = line_ends().find(|&at| at > END_BYTES);
    let tail = line_ends().rfind(|&at| at + END_BYTES < bytes.len());
    if let Some((head, tail)) = head.zip(tail).filter(|(head, tail)| head < tail) {
        bytes.drain(head..tail);
    }
    String::from_utf8_lossy(&bytes).trim_end().into()
}
