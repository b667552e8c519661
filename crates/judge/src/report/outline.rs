//! What a problem gives with no program to judge.

use super::Purpose;

/// An input, and a right output if one is known.
pub struct Pair {
    pub purpose: Purpose,
    pub input: String,
    pub output: Option<String>,
}

impl Pair {
    /// Its purpose, as part of a file's name.
    pub fn slug(&self) -> String {
        self.purpose.slug()
    }
}

/// What a problem asks, as far as its programs tell.
#[derive(Default)]
pub struct Outline {
    pub ranges: Vec<Bounded>,
    pub example: Option<Pair>,
}

/// A number of the input, or the length of a string.
#[derive(Debug, PartialEq)]
pub struct Bounded {
    /// It may be empty, and is not escaped.
    pub name: String,
    pub is_a_length: bool,
    /// At their widest, where they depend on other numbers.
    pub least: i64,
    pub most: i64,
}
