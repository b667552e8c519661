//! Distances need no search.
//!
//! Two steps after a doubling do what one step before it does, so a shortest
//! route has at most one step after each doubling. Undoing `i` doublings from K
//! therefore lands on `K >> i` or the point after it, and the rest is a walk
//! from N. Routes still come from the search, which settles ties.

use std::cell::RefCell;

use bfs_core::{Route, Searcher};

use crate::{HideSeek, Move};

thread_local! {
    static SEARCHER: RefCell<Searcher<HideSeek>> = RefCell::new(Searcher::new(HideSeek));
}

pub(crate) fn route(n: u32, k: u32) -> Route<Move> {
    let route = SEARCHER.with_borrow_mut(|searcher| searcher.route([n], k, None).cloned());
    route.expect("walking reaches every point")
}

#[inline]
pub(crate) fn length(n: u32, k: u32) -> u32 {
    // The seconds to K from `point` and from `point + 1`.
    let (mut point, mut low, mut high) = (k, 0, 1);
    let mut best = n.abs_diff(k);
    while point > n {
        (low, high) = if point % 2 == 0 { (low + 1, high + 2) } else { (low + 2, high + 1) };
        (low, high) = (low.min(high + 1), high.min(low + 1));
        point /= 2;
        best = best.min(low + n.abs_diff(point)).min(high + n.abs_diff(point + 1));
    }
    best
}
