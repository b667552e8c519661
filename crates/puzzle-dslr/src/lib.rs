//! The DSLR puzzle (problem 9019): turn the four-digit register A into B with
//! the fewest of four commands, described at [`Move`].
//!
//! A and B are in `0..=9999`. Of several shortest command strings, the answer
//! is the first with letters ordered D, S, L, R.
//!
//! ```
//! assert_eq!(puzzle_dslr::answer(1234, 3412)?.to_string(), "LL");
//! assert_eq!(puzzle_dslr::route(1234, 3412)?.states(), [1234, 2341, 3412]);
//! assert_eq!(puzzle_dslr::answer(10_000, 1).unwrap_err().field.name, "A");
//!
//! let queries = puzzle_dslr::parse("2\n1000 1\n1 16\n".as_bytes())?;
//! assert_eq!(puzzle_dslr::answers(&queries)?[1].to_string(), "DDDD");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod commands;
mod mistakes;
mod moves;
mod puzzle;
mod search;

pub use bfs_core::Route;
pub use commands::Commands;
pub use moves::{Dslr, Move};
use puzzle_core::check_ranges;
pub use puzzle_core::{InputError, RangeError};

/// The first shortest command string from `a` to `b`; empty if they are equal.
///
/// # Errors
///
/// If an argument is out of range.
pub fn answer(a: u32, b: u32) -> Result<Commands, RangeError> {
    check_ranges::<Dslr>(&[a, b]).map(|()| search::with_route(a, b, Commands::new))
}

/// The [`answer`] to each `[a, b]`. From about 14,000 queries on, this is
/// faster than asking for each.
///
/// # Errors
///
/// If a number is out of range.
pub fn answers(queries: &[[u32; 2]]) -> Result<Vec<Commands>, RangeError> {
    queries.iter().try_for_each(|query| check_ranges::<Dslr>(query))?;
    Ok(search::answers(queries.as_flattened()))
}

/// The commands of [`answer`], with the value of the register after each.
///
/// # Errors
///
/// If an argument is out of range.
pub fn route(a: u32, b: u32) -> Result<Route<Move>, RangeError> {
    check_ranges::<Dslr>(&[a, b]).map(|()| search::with_route(a, b, Route::clone))
}

/// Reads a count, then that many queries `A B`.
///
/// # Errors
///
/// If the input is malformed, empty, too large or unreadable.
pub fn parse(input: impl std::io::Read) -> Result<Vec<[u32; 2]>, InputError> {
    puzzle_core::parse::<Dslr, 2>(input)
}
