//! Breadth-first search over states numbered `0..size`.
//!
//! Numbered states need no hashing: the visited set is a bitset and the queue
//! is one flat array. Describe your puzzle as a [`Space`], then pick a search.
//!
//! | You have | Use |
//! |---|---|
//! | a goal, and one start or several | [`Searcher::distance`], [`Searcher::route`] |
//! | questions about every state | [`Searcher::sweep`] |
//! | repeated queries, and levels that widen fast | [`TwoSided`] |
//! | about as many queries as states, or more | [`Batch`] |
//!
//! ```
//! use bfs_core::{Searcher, Space};
//!
//! /// Add one or triple, and stay below 100.
//! struct Counter;
//!
//! impl Space for Counter {
//!     type Move = &'static str;
//!     const MOVES: &[&str] = &["+1", "×3"];
//!
//!     fn size(&self) -> u32 {
//!         100
//!     }
//!
//!     fn apply(&self, state: u32, mv: &str) -> Option<u32> {
//!         let next = if mv == "+1" { state + 1 } else { state * 3 };
//!         (next < 100).then_some(next)
//!     }
//! }
//!
//! let mut searcher = Searcher::new(Counter);
//! let route = searcher.route([1], 10, None).unwrap();
//! assert_eq!(route.moves(), ["×3", "×3", "+1"]);
//! assert_eq!(route.states(), [1, 3, 9, 10]);
//! assert_eq!(searcher.distance([1], 10, Some(2)), None);
//! ```
//!
//! # Guarantees
//!
//! - Every search returns the same route: of all the shortest, the one whose
//!   moves come first in dictionary order, with [`Space::MOVES`] as the alphabet.
//! - Moves may be one-way, and goals unreachable.
//! - Memory depends on the size of the space, not on the depth of the search or
//!   the number of queries. Nothing recurses.
//! - A start, goal or move outside the space panics with a message that names
//!   it. A search that has panicked can be used again.

mod batch;
mod bitset;
mod predecessors;
mod route;
mod searcher;
mod space;
mod sweep;
mod two_sided;

pub use batch::Batch;
pub use route::Route;
pub use searcher::Searcher;
pub use space::Space;
pub use sweep::{RouteCount, Sweep};
pub use two_sided::TwoSided;
