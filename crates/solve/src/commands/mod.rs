//! The subcommands.

pub(crate) mod answer;
mod asides;
mod bench;
pub(crate) mod check;
pub(crate) mod collection;
pub(crate) mod course;
mod folders;
pub(crate) mod generate;
pub(crate) mod judge;
mod judging;
mod own_input;
mod problem;
pub(crate) mod problems;
pub(crate) mod setup;
mod sources;
mod typed_query;
mod watch;
