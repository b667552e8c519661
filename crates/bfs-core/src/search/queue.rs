//! What the search loop needs of a queue.
//!
//! The queues are `pub` because they stand in [`Graph`](super::graph::Graph). They cannot be
//! named from outside, so they are free to change.
#![allow(unreachable_pub)]

/// How a state was found.
#[derive(Clone, Copy)]
pub struct Link {
    /// The place in the queue of the state that it was found from.
    pub parent: usize,
    /// The index of the move.
    pub index: usize,
}

/// A queue that takes each state once, and remembers where it came from.
pub trait Queue<S> {
    /// How many states to expand between looks for the goal.
    const BATCH: usize;
    const CAN_GROW: bool;

    fn clear(&mut self);
    /// Hears that the states from `place` on are about to be expanded.
    fn begin_batch(&mut self, _place: usize) {}
    /// Adds `state` if it `is_due` and new, and otherwise hands it back. A start has no link.
    fn offer(&mut self, state: S, link: Option<Link>, is_due: bool) -> Result<(), S>;
    fn states(&self) -> &[S];
    fn len(&self) -> usize;
    fn link(&self, place: usize) -> Option<Link>;
    fn place(&self, state: &S) -> Option<usize>;
}
