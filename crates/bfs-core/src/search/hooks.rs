//! The two optional parts of a search. `()` stands for "none", and compiles to nothing.

use super::sealed::{Sealed, parts};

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

/// The watcher of a search with states `S` and moves `M`: a [`Watching`], or `()` for none.
pub trait Watcher<S, M>: Sealed {
    #[doc(hidden)]
    const IS_ON: bool;
    #[doc(hidden)]
    fn hear(&mut self, event: Event<M, S>);
}

impl<S, M> Watcher<S, M> for () {
    const IS_ON: bool = false;

    #[inline]
    fn hear(&mut self, _: Event<M, S>) {}
}

/// The closure given to [`Search::watch`](crate::Search::watch).
pub struct Watching<V>(pub(super) V);

impl<S, M, V: FnMut(Event<M, S>)> Watcher<S, M> for Watching<V> {
    const IS_ON: bool = true;

    fn hear(&mut self, event: Event<M, S>) {
        (self.0)(event);
    }
}

/// The free moves of a search with states `S` and moves `M`: a [`Free`], or `()` for none.
pub trait FreeMoves<S, M>: Sealed {
    #[doc(hidden)]
    const ANY: bool;
    #[doc(hidden)]
    fn is_free(&mut self, from: &S, mv: M, to: &S) -> bool;
}

impl<S, M> FreeMoves<S, M> for () {
    const ANY: bool = false;

    #[inline]
    fn is_free(&mut self, _: &S, _: M, _: &S) -> bool {
        false
    }
}

/// The closure given to [`Search::free_moves`](crate::Search::free_moves).
pub struct Free<P>(pub(super) P);

impl<S, M, P: FnMut(&S, M, &S) -> bool> FreeMoves<S, M> for Free<P> {
    const ANY: bool = true;

    #[inline]
    fn is_free(&mut self, from: &S, mv: M, to: &S) -> bool {
        (self.0)(from, mv, to)
    }
}

parts!(Watching<V>, Free<P>);
