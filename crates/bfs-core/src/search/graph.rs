//! The kinds of graph, and what the search loop needs of one.

use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::ControlFlow;

use super::hashed::HashedQueue;
use super::numbered::NumberedQueue;
use super::queue::Queue;
use super::sealed::{Sealed, parts};
use crate::Space;

/// What a [`Search`](crate::Search) runs on. With it, a function can return a search or take one.
///
/// ```
/// use bfs_core::{Graph, Search};
///
/// fn ring(size: u32) -> Search<impl Graph<State = u32>> {
///     Search::numbered(size, move |n| [(n + 1) % size])
/// }
///
/// assert_eq!(ring(10).distance([7], |&n| n == 2), Ok(Some(5)));
/// ```
///
/// Only the types in [`parts`](crate::parts) implement it.
pub trait Graph: Sealed {
    /// A place in the graph.
    type State: Clone + PartialEq;
    /// The label of a move.
    type Move: Copy;
    #[doc(hidden)]
    type Queue: Queue<Self::State>;

    /// Visits the index and the result of each move from `state`, until `visit` breaks.
    #[doc(hidden)]
    fn successors(
        &mut self,
        state: &Self::State,
        visit: impl FnMut(usize, Self::State) -> ControlFlow<()>,
    ) -> ControlFlow<()>;

    /// The move with this index.
    #[doc(hidden)]
    fn label(index: usize) -> Self::Move;

    /// Hears which states are about to be expanded.
    #[doc(hidden)]
    #[inline]
    fn prefetch(&self, _: &[Self::State]) {}
}

#[inline]
fn visit_all<S>(
    states: impl IntoIterator<Item = S>,
    mut visit: impl FnMut(usize, S) -> ControlFlow<()>,
) -> ControlFlow<()> {
    states.into_iter().enumerate().try_for_each(|(index, state)| visit(index, state))
}

/// The graph of [`Search::hashed`](crate::Search::hashed): states `S`, and a closure `C`.
pub struct Hashed<S, C>(C, PhantomData<fn(&S)>);

impl<S, C> Hashed<S, C> {
    pub(super) fn new(successors: C) -> Self {
        Self(successors, PhantomData)
    }
}

impl<S: Eq + Hash + Clone, I: IntoIterator<Item = S>, C: FnMut(&S) -> I> Graph for Hashed<S, C> {
    type State = S;
    type Move = usize;
    type Queue = HashedQueue<S>;

    #[inline]
    fn successors(
        &mut self,
        state: &S,
        visit: impl FnMut(usize, S) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        visit_all((self.0)(state), visit)
    }

    fn label(index: usize) -> usize {
        index
    }
}

/// The graph of [`Search::numbered`](crate::Search::numbered), with a closure `C`.
pub struct Numbered<C>(pub(super) C);

impl<I: IntoIterator<Item = u32>, C: FnMut(u32) -> I> Graph for Numbered<C> {
    type State = u32;
    type Move = usize;
    type Queue = NumberedQueue;

    #[inline]
    fn successors(
        &mut self,
        &state: &u32,
        visit: impl FnMut(usize, u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        visit_all((self.0)(state), visit)
    }

    fn label(index: usize) -> usize {
        index
    }
}

/// The graph of [`Search::adjacency`](crate::Search::adjacency), with lists `L`.
pub struct Adjacency<'a, L>(pub(super) &'a [L]);

impl<L: AsRef<[u32]>> Graph for Adjacency<'_, L> {
    type State = u32;
    type Move = usize;
    type Queue = NumberedQueue;

    #[inline]
    fn successors(
        &mut self,
        &state: &u32,
        visit: impl FnMut(usize, u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        visit_all(self.0[state as usize].as_ref().iter().copied(), visit)
    }

    fn label(index: usize) -> usize {
        index
    }

    /// The lists lie all over memory. Touching several at once lets the waits overlap.
    #[inline]
    fn prefetch(&self, states: &[u32]) {
        let lists = states.iter().map(|&state| self.0[state as usize].as_ref());
        let ends = lists.filter_map(|list| Some(list.first()? ^ list.last()?));
        std::hint::black_box(ends.fold(0, |all, ends| all ^ ends));
    }
}

/// The graph of [`Search::space`](crate::Search::space).
pub struct OfSpace<S>(pub(super) S);

impl<S: Space> Graph for OfSpace<S> {
    type State = u32;
    type Move = S::Move;
    type Queue = NumberedQueue;

    #[inline]
    fn successors(
        &mut self,
        &state: &u32,
        mut visit: impl FnMut(usize, u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        S::MOVES.iter().enumerate().try_for_each(|(index, &mv)| {
            self.0.apply(state, mv).map_or(ControlFlow::Continue(()), |to| visit(index, to))
        })
    }

    #[inline]
    fn label(index: usize) -> S::Move {
        S::MOVES[index]
    }
}

parts!(Hashed<S, C>, Numbered<C>, Adjacency<'a, L>, OfSpace<S>);
