//! The hide-and-seek puzzle (problem 1697): get from N to K on a line, where
//! each second takes you from x to x − 1, x + 1 or 2x.
//!
//! N, K and every point on the way are in `0..=100000`.
//!
//! ```
//! assert_eq!(puzzle_hide_seek::answer(5, 17)?, 4);
//! assert_eq!(puzzle_hide_seek::route(5, 17)?.states(), [5, 4, 8, 16, 17]);
//! assert_eq!(puzzle_hide_seek::answer(5, 100_001).unwrap_err().field.name, "K");
//! assert_eq!(puzzle_hide_seek::parse("100,000 0".as_bytes())?, [[100_000, 0]]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod mistakes;
mod moves;
mod puzzle;
mod search;

pub use bfs_core::Route;
pub use moves::{HideSeek, Move};
use puzzle_core::check_ranges;
pub use puzzle_core::{InputError, RangeError};

/// The fewest seconds from `n` to `k`, in time proportional to `log(k / n)`.
///
/// # Errors
///
/// If an argument is out of range.
#[inline]
pub fn answer(n: u32, k: u32) -> Result<u32, RangeError> {
    check_ranges::<HideSeek>(&[n, k]).map(|()| search::length(n, k))
}

/// The moves behind [`answer`]. Equally short routes rank in the order of [`Move`].
///
/// # Errors
///
/// If an argument is out of range.
pub fn route(n: u32, k: u32) -> Result<Route<Move>, RangeError> {
    check_ranges::<HideSeek>(&[n, k]).map(|()| search::route(n, k))
}

/// Reads any number of queries `N K`.
///
/// # Errors
///
/// If the input is malformed, empty, too large or unreadable.
pub fn parse(input: impl std::io::Read) -> Result<Vec<[u32; 2]>, InputError> {
    puzzle_core::parse::<HideSeek, 2>(input)
}
