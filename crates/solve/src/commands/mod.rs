//! The subcommands.

pub(crate) mod answer;
pub(crate) mod check;
mod folders;
pub(crate) mod generate;
pub(crate) mod judge;
mod own_tests;
mod sources;
mod typed_query;
