//! Why input is refused.

use std::{fmt, io};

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
    },
    /// There are no numbers at all.
    #[non_exhaustive]
    Empty {
        /// The fields and their ranges.
        expected: String,
    },
    /// The input passes a size limit.
    #[non_exhaustive]
    TooLarge {
        /// Where reading stopped.
        line: u32,
        /// The limit, with its unit.
        limit: String,
    },
    /// Reading failed.
    Io(io::Error),
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invalid { line, column, reason } => {
                write!(f, "line {line}, column {column}: {reason}")
            }
            Self::Empty { expected } => {
                write!(f, "line 1, column 1: the input is empty of numbers; expected {expected}")
            }
            Self::TooLarge { line, limit } => {
                write!(f, "line {line}: the input is too large; the limit is {limit}")
            }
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
