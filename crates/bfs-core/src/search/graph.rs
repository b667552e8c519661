//! What the search loop needs of a graph.
//!
//! These items are `pub` because they stand in the type of a `Search`. They cannot be
//! named from outside, so they are free to change.
#![allow(unreachable_pub)]

use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::ControlFlow;

use super::hashed::HashedQueue;
use super::numbered::NumberedQueue;
use super::queue::Queue;
use crate::Space;

pub trait Graph {
    type State: Clone + PartialEq;
    type Move: Copy;
    type Queue: Queue<Self::State>;

    /// Visits each move from `state` in order, until `visit` breaks.
    fn successors(
        &self,
        state: &Self::State,
        visit: impl FnMut(Self::Move, Self::State) -> ControlFlow<()>,
    ) -> ControlFlow<()>;

    /// Hears which states are about to be expanded.
    #[inline]
    fn prefetch(&self, _: &[Self::State]) {}
}

#[inline]
fn visit_all<S>(
    states: impl IntoIterator<Item = S>,
    mut visit: impl FnMut(usize, S) -> ControlFlow<()>,
) -> ControlFlow<()> {
    states.into_iter().enumerate().try_for_each(|(mv, state)| visit(mv, state))
}

pub struct HashedClosure<S, C>(C, PhantomData<fn(&S)>);

impl<S, C> HashedClosure<S, C> {
    pub(super) fn new(successors: C) -> Self {
        Self(successors, PhantomData)
    }
}

impl<S: Eq + Hash + Clone, I: IntoIterator<Item = S>, C: Fn(&S) -> I> Graph
    for HashedClosure<S, C>
{
    type State = S;
    type Move = usize;
    type Queue = HashedQueue<S>;

    #[inline]
    fn successors(
        &self,
        state: &S,
        visit: impl FnMut(usize, S) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        visit_all((self.0)(state), visit)
    }
}

pub struct NumberedClosure<C>(pub(super) C);

impl<I: IntoIterator<Item = u32>, C: Fn(u32) -> I> Graph for NumberedClosure<C> {
    type State = u32;
    type Move = usize;
    type Queue = NumberedQueue;

    #[inline]
    fn successors(
        &self,
        &state: &u32,
        visit: impl FnMut(usize, u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        visit_all((self.0)(state), visit)
    }
}

pub struct Adjacency<'a, L>(pub(super) &'a [L]);

impl<L: AsRef<[u32]>> Graph for Adjacency<'_, L> {
    type State = u32;
    type Move = usize;
    type Queue = NumberedQueue;

    #[inline]
    fn successors(
        &self,
        &state: &u32,
        visit: impl FnMut(usize, u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        visit_all(self.0[state as usize].as_ref().iter().copied(), visit)
    }

    /// The lists lie all over memory. Touching several at once lets the waits overlap.
    #[inline]
    fn prefetch(&self, states: &[u32]) {
        let lists = states.iter().map(|&state| self.0[state as usize].as_ref());
        let ends = lists.filter_map(|list| Some(list.first()? ^ list.last()?));
        std::hint::black_box(ends.fold(0, |all, ends| all ^ ends));
    }
}

pub struct OfSpace<S>(pub(super) S);

impl<S: Space> Graph for OfSpace<S> {
    type State = u32;
    type Move = S::Move;
    type Queue = NumberedQueue;

    #[inline]
    fn successors(
        &self,
        &state: &u32,
        mut visit: impl FnMut(S::Move, u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        S::MOVES.iter().try_for_each(|&mv| {
            self.0.apply(state, mv).map_or(ControlFlow::Continue(()), |to| visit(mv, to))
        })
    }
}
