//! What an answer looks like: how to parse it, and how to check it.
//! No other module looks at [`puzzle_core::Answer`].

mod check;
mod detail;
mod layout;
mod lines;
mod parse;

pub(crate) use check::is_right;
pub(crate) use detail::{detail_fault, numbers};
pub(crate) use layout::check;
pub(crate) use lines::output_limit_for;
pub(crate) use parse::{Answer, Detail, Form, parse};
