//! Levels widen about threefold and no route is longer than 14, which suits
//! two-sided search, and word-parallel search once goals begin to repeat. Both
//! return the route that one-sided search would.

use std::cell::RefCell;

use bfs_core::{Batch, Route, Searcher, TwoSided};

use crate::{Commands, Dslr, Move};

/// Fewer queries do not repay the setting up of two-sided search.
const TWO_SIDED_FROM: usize = 10;
/// Where batch search was measured to overtake it. `cargo xtask verify`
/// reaches the batch search with files of 20,000 queries.
const BATCH_FROM: usize = 14_000;
const CONNECTED: &str = "S alone reaches every value";

thread_local! {
    static TWO_SIDED: RefCell<TwoSided<Dslr>> = RefCell::new(TwoSided::new(Dslr));
}

pub(crate) fn with_route<T>(a: u32, b: u32, read: impl FnOnce(&Route<Move>) -> T) -> T {
    TWO_SIDED.with_borrow_mut(|search| read(search.route(a, b, None).expect(CONNECTED)))
}

/// `queries` holds pairs end to end.
pub(crate) fn answers(queries: &[u32]) -> Vec<Commands> {
    let pairs = queries.chunks_exact(2).map(|pair| (pair[0], pair[1]));
    if pairs.len() < TWO_SIDED_FROM {
        let mut searcher = Searcher::new(Dslr);
        return pairs
            .map(|(a, b)| Commands::new(searcher.route([a], b, None).expect(CONNECTED)))
            .collect();
    } else if pairs.len() < BATCH_FROM {
        return pairs.map(|(a, b)| with_route(a, b, Commands::new)).collect();
    }
    let mut answers = vec![Commands::default(); pairs.len()];
    Batch::new(Dslr)
        .routes(pairs, |at, route| answers[at] = Commands::new(route.expect(CONNECTED)));
    answers
}
