//! Why input is refused.

use std::{fmt, io};

use super::fault::InputFault;
use super::{korean, words};
use crate::Lang;

/// Input that cannot be read as queries. Lines and columns count from 1, and
/// columns count characters. Any input quoted in a message is escaped.
#[derive(Debug)]
#[non_exhaustive]
pub enum InputError {
    /// Something is wrong at one place.
    #[non_exhaustive]
    Invalid {
        /// The line.
        line: u32,
        /// The column.
        column: u32,
        /// What is wrong, and what was expected.
        reason: String,
        /// The same as data.
        fault: Box<InputFault>,
    },
    /// There are no numbers at all.
    #[non_exhaustive]
    Empty {
        /// The fields and their ranges.
        expected: String,
        /// The same as data.
        fault: Box<InputFault>,
    },
    /// The input passes a size limit.
    #[non_exhaustive]
    TooLarge {
        /// Where reading stopped.
        line: u32,
        /// The limit, with its unit.
        limit: String,
        /// The same as data.
        fault: Box<InputFault>,
    },
    /// Reading failed.
    Io(io::Error),
}

impl InputError {
    /// The place and the cause, in `lang`. A failure to read keeps the system's words.
    pub fn words(&self, lang: Lang) -> String {
        match (lang, self) {
            (Lang::English, _) | (_, Self::Io(_)) => self.to_string(),
            (Lang::Korean, Self::Invalid { line, column, fault, .. }) => {
                format!("{line}번째 줄 {column}번째 글자: {}", korean::words(fault))
            }
            (Lang::Korean, Self::TooLarge { line, fault, .. }) => {
                format!("{line}번째 줄: {}", korean::words(fault))
            }
            (Lang::Korean, Self::Empty { fault, .. }) => korean::words(fault),
        }
    }

    pub(super) fn new(line: u32, column: u32, fault: InputFault) -> Self {
        let fault = Box::new(fault);
        match *fault {
            InputFault::Empty(ref fields) => Self::Empty { expected: words::ranges(fields), fault },
            InputFault::TooMany(most, quantity) => {
                Self::TooLarge { line, limit: words::amount(most, quantity), fault }
            }
            _ => Self::Invalid { line, column, reason: fault.to_string(), fault },
        }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invalid { line, column, reason, .. } => {
                write!(f, "line {line}, column {column}: {reason}")
            }
            Self::Empty { fault, .. } => write!(f, "line 1, column 1: {fault}"),
            Self::TooLarge { line, fault, .. } => write!(f, "line {line}: {fault}"),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for InputError {}

impl From<io::Error> for InputError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
