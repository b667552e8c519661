//! The escape puzzle (problem 16397): turn the number N on a display into G
//! with at most T presses of two buttons, described at [`Move`].
//!
//! N and G are in `0..=99999`, and T in `1..=99999`.
//!
//! ```
//! use puzzle_escape::Move::{A, B};
//!
//! assert_eq!(puzzle_escape::answer(1, 7, 10)?, Some(7));
//! assert_eq!(puzzle_escape::answer(7142, 1, 7569)?, None); // printed as ANG
//! assert_eq!(puzzle_escape::route(123, 5, 147)?.unwrap().moves(), [B, A]);
//! assert_eq!(puzzle_escape::answer(1, 0, 10).unwrap_err().field.name, "T");
//! assert_eq!(puzzle_escape::parse("1, 7, 10".as_bytes())?, [[1, 7, 10]]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod below;
mod mistakes;
mod moves;
mod puzzle;
mod search;

pub use bfs_core::Route;
pub use moves::{Escape, Move};
use puzzle_core::check_ranges;
pub use puzzle_core::{InputError, RangeError};

/// The fewest presses that turn `n` into `g`, or `None` if that takes more than
/// `t` or cannot be done.
///
/// # Errors
///
/// If an argument is out of range.
pub fn answer(n: u32, t: u32, g: u32) -> Result<Option<u32>, RangeError> {
    check_ranges::<Escape>(&[n, t, g]).map(|()| search::length(n, t, g))
}

/// The presses behind [`answer`]. Between equally short routes, A comes first.
///
/// # Errors
///
/// If an argument is out of range.
pub fn route(n: u32, t: u32, g: u32) -> Result<Option<Route<Move>>, RangeError> {
    check_ranges::<Escape>(&[n, t, g]).map(|()| search::route(n, t, g))
}

/// Reads any number of queries `N T G`.
///
/// # Errors
///
/// If the input is malformed, empty, too large or unreadable.
pub fn parse(input: impl std::io::Read) -> Result<Vec<[u32; 3]>, InputError> {
    puzzle_core::parse::<Escape, 3>(input)
}
