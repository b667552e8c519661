//! Breadth-first search: shortest routes, distances and route counts.
//!
//! ```
//! // From 1 to 10, by adding one or tripling.
//! let route = bfs_core::Search::hashed(|&n: &u32| [n + 1, n * 3]).route([1], |&n| n == 10)?;
//! assert_eq!(route.unwrap().states(), [1, 3, 9, 10]);
//! # Ok::<(), bfs_core::TooManyStates>(())
//! ```
//!
//! # Which search to use
//!
//! | You have | Use |
//! |---|---|
//! | a grid with walls | [`Grid`] |
//! | states of any `Eq + Hash + Clone` type | [`Search::hashed`] |
//! | the same, a known goal, and moves that can be turned round | [`Search::route_from_both_ends`] |
//! | states numbered `0..size`, which are much faster, or an adjacency list | [`Search::numbered`], [`Search::adjacency`] |
//! | numbered states with a fixed list of named moves, as a [`Space`] | [`Searcher`], or [`Search::space`] for the options below |
//! | a [`Space`], and many queries with known goals | [`TwoSided`], or [`Batch`] for about as many queries as states |
//!
//! | From a [`Search`] you want | Call |
//! |---|---|
//! | the nearest state that meets a condition | [`route`](Search::route), [`distance`](Search::distance) |
//! | the route to every state, or how many there are | [`sweep`](Search::sweep) |
//! | the groups of states that hang together | [`components`](Search::components) |
//! | a bound on depth or on memory | [`limit`](Search::limit), [`max_states`](Search::max_states) |
//! | moves that cost 0 or 1 | [`free_moves`](Search::free_moves) |
//! | to see each step | [`watch`](Search::watch) |
//! | to return it from a function, or keep it in a struct | see [`Graph`] and [`parts`] |
//!
//! `examples/` has a maze, the 8-puzzle, a graph read from input and a knight.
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
//!   it. A search that has panicked can be used again. Looking up such a state in the
//!   result of a sweep gives `None`.

mod batch;
mod bitset;
mod distances;
mod grid;
mod predecessors;
mod route;
mod search;
mod searcher;
mod space;
mod sweep;
mod two_sided;
mod wave;

pub use batch::Batch;
pub use distances::Distances;
pub use grid::{Grid, GridDistances, GridTooLarge};
pub use route::Route;
pub use search::{Event, Graph, Search, TooManyStates, Tree};
pub use searcher::Searcher;
pub use space::Space;
pub use sweep::{RouteCount, Sweep};
pub use two_sided::TwoSided;

/// The types that stand in the type of a [`Search`], for writing it out.
///
/// ```
/// use bfs_core::Search;
/// use bfs_core::parts::Hashed;
///
/// struct Solver {
///     search: Search<Hashed<u64, fn(&u64) -> [u64; 2]>>,
/// }
///
/// let mut solver = Solver { search: Search::hashed(|&n| [n + 1, n * 3]) };
/// assert_eq!(solver.search.distance([1], |&n| n == 10), Ok(Some(3)));
/// ```
///
/// A closure that captures something can be boxed, as `Box<dyn FnMut(&u64) -> Vec<u64>>`.
/// A function can instead return `Search<impl Graph<State = u64, Move = usize>>`, with
/// `impl FreeMoves<u64, usize>` and `impl Watcher<u64, usize>` after the graph if it sets those.
pub mod parts {
    pub use crate::search::{
        Adjacency, Free, FreeMoves, Hashed, Numbered, OfSpace, Watcher, Watching,
    };
}
