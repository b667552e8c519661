//! What the search loop needs of a queue. It is `pub` for the same reason as a graph.
#![allow(unreachable_pub)]

/// A queue that takes each state once, and remembers where it came from.
pub trait Queue<S> {
    /// How many states to expand between looks for the goal.
    const BATCH: usize;
    const CAN_GROW: bool;

    fn clear(&mut self);
    /// Hears that the states from `place` on are about to be expanded.
    fn begin_batch(&mut self, _place: usize) {}
    /// Adds `state` if it `is_due` and new, and otherwise hands it back. It was found from
    /// the state at `parent`, unless it is a start.
    fn offer(&mut self, state: S, parent: Option<usize>, is_due: bool) -> Result<(), S>;
    fn states(&self) -> &[S];
    fn len(&self) -> usize;
    /// Where to begin looking for the state that found the one at `place`: it is the first
    /// from there on that leads to it, and at most a batch away. A start has none.
    fn finder(&self, place: usize) -> Option<usize>;
    fn place(&self, state: &S) -> Option<usize>;
}
