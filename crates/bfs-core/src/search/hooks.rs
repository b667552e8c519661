//! The two optional parts of a search. `()` stands for "none", and compiles to nothing.
#![allow(unreachable_pub, reason = "as in `graph.rs`")]

use super::graph::Graph;

/// One step of a search, for [`Search::watch`](crate::Search::watch).
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event<'a, M, S> {
    /// A state is taken from the queue, and its moves are about to be tried.
    #[non_exhaustive]
    Dequeued {
        /// The state.
        state: &'a S,
        /// How far it is from the starts.
        distance: u32,
    },
    /// A move leads to a new state, which joins the queue.
    #[non_exhaustive]
    Found {
        /// The state that was dequeued.
        from: &'a S,
        /// The move.
        mv: M,
        /// Where it leads.
        to: &'a S,
    },
    /// A move leads to a state that has been in the queue before.
    #[non_exhaustive]
    AlreadySeen {
        /// The state that was dequeued.
        from: &'a S,
        /// The move.
        mv: M,
        /// Where it leads.
        to: &'a S,
    },
}

pub trait Watcher<G: Graph> {
    const IS_ON: bool;
    fn hear(&mut self, event: Event<G::Move, G::State>);
}

impl<G: Graph> Watcher<G> for () {
    const IS_ON: bool = false;

    #[inline]
    fn hear(&mut self, _: Event<G::Move, G::State>) {}
}

pub struct Watching<V>(pub(super) V);

impl<G: Graph, V: FnMut(Event<G::Move, G::State>)> Watcher<G> for Watching<V> {
    const IS_ON: bool = true;

    fn hear(&mut self, event: Event<G::Move, G::State>) {
        (self.0)(event);
    }
}

pub trait FreeMoves<G: Graph> {
    const ANY: bool;
    fn is_free(&self, from: &G::State, mv: G::Move, to: &G::State) -> bool;
}

impl<G: Graph> FreeMoves<G> for () {
    const ANY: bool = false;

    #[inline]
    fn is_free(&self, _: &G::State, _: G::Move, _: &G::State) -> bool {
        false
    }
}

pub struct Free<P>(pub(super) P);

impl<G: Graph, P: Fn(&G::State, G::Move, &G::State) -> bool> FreeMoves<G> for Free<P> {
    const ANY: bool = true;

    #[inline]
    fn is_free(&self, from: &G::State, mv: G::Move, to: &G::State) -> bool {
        (self.0)(from, mv, to)
    }
}
