//! One pass of a search over one level.

use std::ops::ControlFlow;

use super::graph::Graph;
use super::hooks::{Event, FreeMoves, Watcher};
use super::queue::{Link, Queue};

pub(super) enum Stop {
    Goal(usize),
    Full,
}

/// What one search needs, besides its queue.
pub(super) struct Pass<'a, G, F, W, P> {
    pub(super) graph: &'a mut G,
    pub(super) free: &'a mut F,
    pub(super) watcher: &'a mut W,
    pub(super) is_goal: &'a mut P,
    /// How much of the queue is known to hold no goal.
    pub(super) tested: usize,
    pub(super) max_states: usize,
}

impl<G, F, W, P> Pass<'_, G, F, W, P>
where
    G: Graph,
    F: FreeMoves<G::State, G::Move>,
    W: Watcher<G::State, G::Move>,
    P: FnMut(&G::State) -> bool,
{
    /// Makes the free moves, or else the others, from the queue between `head` and `end`.
    ///
    /// Goals are looked for after each batch of states and not after each move, which
    /// leaves the moves without a branch on whether they found something new.
    pub(super) fn expand<const FREE: bool>(
        &mut self,
        queue: &mut G::Queue,
        mut head: usize,
        end: usize,
        depth: u32,
    ) -> ControlFlow<Stop> {
        let batch = if W::IS_ON { 1 } else { G::Queue::BATCH };
        while head < end.min(queue.len()) {
            let places = head..end.min(queue.len()).min(head + batch);
            queue.begin_batch(head);
            head = places.end;
            self.graph.prefetch(&queue.states()[places.clone()]);
            for place in places {
                let from = &queue.states()[place].clone();
                self.watcher.hear(Event::Dequeued { state: from, distance: depth });
                let _ = self.graph.successors(from, |index, to| {
                    let mv = G::label(index);
                    let is_due = self.free.is_free(from, mv, &to) == FREE;
                    let offered = queue.offer(to, Some(Link { parent: place, index }), is_due);
                    if W::IS_ON && is_due {
                        self.watcher.hear(match &offered {
                            Ok(()) => {
                                Event::Found { from, mv, to: &queue.states()[queue.len() - 1] }
                            }
                            Err(to) => Event::AlreadySeen { from, mv, to },
                        });
                    }
                    while_there_is_room(queue, self.max_states)
                });
            }
            self.test_new_states(queue)?;
        }
        ControlFlow::Continue(())
    }

    #[inline]
    pub(super) fn test_new_states(&mut self, queue: &G::Queue) -> ControlFlow<Stop> {
        let allowed = &queue.states()[..queue.len().min(self.max_states)];
        if let Some(offset) = allowed[self.tested..].iter().position(&mut *self.is_goal) {
            return ControlFlow::Break(Stop::Goal(self.tested + offset));
        }
        self.tested = allowed.len();
        if queue.len() > self.max_states {
            ControlFlow::Break(Stop::Full)
        } else {
            ControlFlow::Continue(())
        }
    }
}

/// Successors may be endless, so a queue that can grow is watched at every move.
#[inline]
pub(super) fn while_there_is_room<S, Q: Queue<S>>(queue: &Q, max_states: usize) -> ControlFlow<()> {
    if Q::CAN_GROW && queue.len() > max_states {
        ControlFlow::Break(())
    } else {
        ControlFlow::Continue(())
    }
}
