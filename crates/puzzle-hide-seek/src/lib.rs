//! The hide-and-seek puzzle (problem 1697): get from N to K on a line, where
//! each second takes you from x to x − 1, x + 1 or 2x.
//!
//! Its three sequels have the same moves and input: [`route_count`] answers problem
//! 12851, [`answer_doubling_free`] 13549, and [`route`] 13913.
//!
//! N, K and every point on the way are in `0..=100000`.
//!
//! ```
//! assert_eq!(puzzle_hide_seek::answer(5, 17)?, 4);
//! assert_eq!(puzzle_hide_seek::route(5, 17)?.states(), [5, 4, 8, 16, 17]);
//! assert_eq!(puzzle_hide_seek::route_count(5, 17)?, 2);
//! assert_eq!(puzzle_hide_seek::answer_doubling_free(5, 17)?, 2);
//! assert_eq!(puzzle_hide_seek::answer(5, 100_001).unwrap_err().field.name, "K");
//! assert_eq!(puzzle_hide_seek::parse("100,000 0".as_bytes())?, [[100_000, 0]]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod listing;
mod mistakes;
mod moves;
mod puzzle;
mod search;
mod sequels;

pub use bfs_core::Route;
pub use moves::{HideSeek, Move};
use puzzle_core::check_ranges;
pub use puzzle_core::{InputError, RangeError};
pub use sequels::{HideSeek2, HideSeek3, HideSeek4};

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

/// How many ways take the seconds of [`answer`], in time proportional to `log(k / n)`.
/// Ways differ by their moves, so +1 and ×2 from 1 are two.
///
/// # Errors
///
/// If an argument is out of range.
pub fn route_count(n: u32, k: u32) -> Result<u64, RangeError> {
    check_ranges::<HideSeek>(&[n, k]).map(|()| search::route_count(n, k))
}

/// The fewest seconds from `n` to `k` when doubling takes none, in time proportional
/// to `log(k / n)`.
///
/// # Errors
///
/// If an argument is out of range.
#[inline]
pub fn answer_doubling_free(n: u32, k: u32) -> Result<u32, RangeError> {
    check_ranges::<HideSeek>(&[n, k]).map(|()| search::length_doubling_free(n, k))
}

/// The moves behind [`answer_doubling_free`]. Equally quick routes rank in the order
/// of [`Move`].
///
/// # Errors
///
/// If an argument is out of range.
pub fn route_doubling_free(n: u32, k: u32) -> Result<Route<Move>, RangeError> {
    check_ranges::<HideSeek>(&[n, k]).map(|()| search::route_doubling_free(n, k))
}

/// Reads any number of queries `N K`.
///
/// # Errors
///
/// If the input is malformed, empty, too large or unreadable.
pub fn parse(input: impl std::io::Read) -> Result<Vec<[u32; 2]>, InputError> {
    puzzle_core::parse::<HideSeek, 2>(input)
}
