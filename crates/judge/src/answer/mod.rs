//! What an answer looks like: its how to parse them, and how to check them.
//! No other module looks at [`puzzle_core::Answer`].

mod check;
mod detail;
mod fragments;
mod lines;
mod mismatch;
mod parse;

pub(crate) use check::{check, is_right};
pub(crate) use detail::{detail_fault, numbers, states_fault};
pub(crate) use fragments::{Fragment, fragments};
pub(crate) use lines::{decode, decode_output, output_limit, output_limit_for};
pub use mismatch::{Fault, Mismatch};
pub(crate) use parse::{Answer, Detail, Form, parse};
