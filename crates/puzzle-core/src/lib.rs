//! What shortest-route puzzles share: [`Field`]s, the input [`Reader`], and the
//! [`Puzzle`] trait through which the `solve` command and its judge see them.
//!
//! To get answers, depend on a puzzle crate instead. To add a puzzle to
//! `solve`, implement [`Puzzle`].

#[doc(hidden)]
pub mod erased;
mod field;
mod input;
mod lang;
mod mistake;
mod puzzle;
mod steering;

pub use field::{Field, RangeError, Role, Trip};
pub use input::{InputError, InputFault, NumberFlaw, Quantity, Reader, parse};
pub use lang::Lang;
pub use mistake::{Mistake, Model, Odds, Symptom};
pub use puzzle::{Answer, Move, Puzzle, Speed, check_ranges};
pub use steering::longest_run;
