//! A puzzle as a plain value, for the `solve` command and its judge.
//!
//! This is the one place where a puzzle's type is erased. The solvers' hot loops stay
//! generic behind it, and nothing in front of it is. It is no part of the promised API.

mod graph;
mod known;
mod reader;
mod rules;

pub use graph::{Graph, Levels, MoveIndex, Route};
pub use known::{KnownMistake, KnownModel};
pub use reader::QueryReader;
pub use rules::Rules;
