//! The subcommands, each generic over the puzzle.

pub(crate) mod answer;
pub(crate) mod check;
mod folders;
pub(crate) mod generate;
pub(crate) mod judge;
mod own_tests;
