//! Every move turned round, so that no space has to write its moves twice.

use crate::Space;
use crate::space::for_each_step;

pub(crate) struct Predecessors {
    /// The states that lead to `s` are `sources[bounds[s]..bounds[s + 1]]`.
    bounds: Vec<u32>,
    sources: Vec<u32>,
}

impl Predecessors {
    pub(crate) fn new<S: Space>(space: &S) -> Self {
        let size = space.size() as usize;
        assert!(
            u32::try_from(size.saturating_mul(S::MOVES.len())).is_ok(),
            "{size} states with {} moves each are too many to search backward",
            S::MOVES.len()
        );
        let mut bounds = vec![0_u32; size + 1];
        for_each_edge(space, |_, to| bounds[to as usize] += 1);
        let mut total = 0;
        for bound in &mut bounds {
            total += *bound;
            *bound = total;
        }
        let mut sources = vec![0; total as usize];
        for_each_edge(space, |from, to| {
            bounds[to as usize] -= 1;
            sources[bounds[to as usize] as usize] = from;
        });
        Self { bounds, sources }
    }

    #[inline]
    pub(crate) fn of(&self, state: u32) -> &[u32] {
        let state = state as usize;
        &self.sources[self.bounds[state] as usize..self.bounds[state + 1] as usize]
    }
}

fn for_each_edge<S: Space>(space: &S, mut visit: impl FnMut(u32, u32)) {
    for from in 0..space.size() {
        for_each_step!(S, space, from, |to| { visit(from, to) });
    }
}
