//! The subcommands.

pub(crate) mod answer;
mod asides;
pub(crate) mod check;
pub(crate) mod collection;
mod folders;
pub(crate) mod generate;
pub(crate) mod judge;
mod judging;
mod own_input;
mod own_tests;
mod problem;
pub(crate) mod problems;
mod sources;
mod typed_query;
mod watch;
