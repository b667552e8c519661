//! A line → what it claims.

use puzzle_core::erased::{MoveIndex, Rules};

/// What the first line of an answer holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    Length,
    Moves,
}

impl Form {
    /// The public functions evaluate this at compile time, so a puzzle with a
    /// form that is missing here does not build.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(crate) const fn of(answer: puzzle_core::Answer) -> Self {
        match answer {
            puzzle_core::Answer::Length
            | puzzle_core::Answer::LengthAndCount
            | puzzle_core::Answer::LengthAndStates => Self::Length,
            puzzle_core::Answer::Moves => Self::Moves,
            _ => panic!("the judge cannot check this form of answer"),
        }
    }
}

/// What its second line holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    Count,
    States,
}

impl Detail {
    /// As [`Form::of`].
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(crate) const fn of(answer: puzzle_core::Answer) -> Option<Self> {
        match answer {
            puzzle_core::Answer::Length | puzzle_core::Answer::Moves => None,
            puzzle_core::Answer::LengthAndCount => Some(Self::Count),
            puzzle_core::Answer::LengthAndStates => Some(Self::States),
            _ => panic!("the judge cannot check this form of answer"),
        }
    }
}

/// A well-formed first line, right or wrong.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Answer {
    NoRoute,
    Length(i64),
    Moves(Vec<MoveIndex>),
}

impl Answer {
    /// The number of moves that it claims.
    pub(crate) fn length(&self) -> Option<i64> {
        match self {
            Self::NoRoute => None,
            Self::Length(length) => Some(*length),
            Self::Moves(moves) => moves.len().try_into().ok(),
        }
    }
}

pub(crate) fn parse(rules: &Rules, line: &[u8]) -> Option<Answer> {
    if rules.no_route.is_some_and(|word| word.as_bytes() == line) {
        return Some(Answer::NoRoute);
    }
    match Form::of(rules.answer) {
        Form::Length => number(line).map(Answer::Length),
        Form::Moves => moves(rules, line).map(Answer::Moves),
    }
}

/// A number as it is usually written: no plus sign and no leading zeros.
pub(super) fn number(text: &[u8]) -> Option<i64> {
    let number: i64 = std::str::from_utf8(text).ok()?.parse().ok()?;
    (number.to_string().as_bytes() == text).then_some(number)
}

fn moves(rules: &Rules, mut text: &[u8]) -> Option<Vec<MoveIndex>> {
    let mut moves = Vec::new();
    while !text.is_empty() {
        let mv = rules.move_names.iter().position(|name| text.starts_with(name.as_bytes()))?;
        text = &text[rules.move_names[mv].len()..];
        moves.push(mv);
    }
    Some(moves)
}
