//! Breadth-first search: shortest routes, distances and route counts.
//!
//! ```
//! // From 1 to 10, by adding one or tripling.
//! let route = bfs_core::Search::hashed(|&n: &u32| [n + 1, n * 3]).route([1], |&n| n == 10)?;
//! assert_eq!(route.unwrap().states(), [1, 3, 9, 10]);
//! # Ok::<(), bfs_core::TooManyStates>(())
//! ```
//!
//! | You have | Call |
//! |---|---|
//! | states of any `Eq + Hash + Clone` type | [`Search::hashed`] |
//! | states numbered `0..size`, which are much faster | [`Search::numbered`] |
//! | an adjacency list | [`Search::adjacency`] |
//! | a fixed list of named moves, as a [`Space`] | [`Search::space`] |
//!
//! | You want | Then call |
//! |---|---|
//! | the nearest state that meets a condition | [`route`](Search::route), [`distance`](Search::distance) |
//! | the route to every state, or how many there are | [`sweep`](Search::sweep) |
//! | a bound on depth or on memory | [`limit`](Search::limit), [`max_states`](Search::max_states) |
//! | moves that cost 0 or 1 | [`free_moves`](Search::free_moves) |
//! | to see each step | [`watch`](Search::watch) |
//!
//! For a [`Space`] and known goals there are faster ways still: [`Searcher`] keeps no
//! parent links, [`TwoSided`] suits repeated queries on levels that widen fast, and
//! [`Batch`] about as many queries as states. `examples/` has a maze, the 8-puzzle, a
//! graph read from input and a knight.
//!
//! # Guarantees
//!
//! - Every search returns the same route: of all the shortest, the one whose moves come
//!   first in dictionary order, with the order of the successors or of
//!   [`Space::MOVES`] as the alphabet. The one exception is a search with free moves.
//! - Moves may be one-way, and goals unreachable.
//! - Memory depends on the number of states, not on the depth of the search or the
//!   number of queries. Nothing recurses.
//! - A numbered start, goal or move outside the space panics with a message that names
//!   it. A search that has panicked can be used again.

mod batch;
mod bitset;
mod predecessors;
mod route;
mod search;
mod searcher;
mod space;
mod sweep;
mod two_sided;

pub use batch::Batch;
pub use route::Route;
pub use search::{Event, Search, TooManyStates, Tree};
pub use searcher::Searcher;
pub use space::Space;
pub use sweep::{RouteCount, Sweep};
pub use two_sided::TwoSided;
