//! Many queries at once, by word-parallel search.
//!
//! Each state holds a word with one bit for each of a group of goals: "I can
//! reach that goal within this many rounds". A round ORs into each word the
//! words of the state's successors, which advances all those searches together.
//! The first move to bring a bit in starts the best route to that goal, so its
//! index is recorded, and a route is read off by following the records. No
//! levels are kept, so memory does not depend on depth.

use std::array::from_fn;
use std::fmt;

use crate::bitset::Bitset;
use crate::predecessors::Predecessors;
use crate::space::{assert_inside, step};
use crate::{Route, Space};

const LIMBS: usize = 4;
const GROUP: usize = 64 * LIMBS;
/// The routes that are read off at once.
const ABREAST: usize = 8;
/// Queries are sorted by goal this many at a time, which bounds their memory.
const CHUNK: usize = 1 << 20;

type Word = [u64; LIMBS];

fn has(word: &Word, lane: usize) -> bool {
    word[lane / 64 % LIMBS] >> (lane % 64) & 1 == 1
}

#[derive(Clone, Copy, Default)]
struct Query {
    index: u32,
    start: u32,
    goal: u32,
}

/// Answers many queries together, with the routes that
/// [`Searcher`](crate::Searcher) would return.
///
/// It takes 256 distinct goals at a time. On a shallow graph such a group costs
/// about one pass over all moves for each level; on any graph, no more than a
/// constant times 256 separate sweeps. Each route then costs its length.
/// Memory is about `80 + 8 × moves + 32 × log₂ moves` bytes a state, and at
/// most 24 MiB for the queries.
///
/// ```
/// # use bfs_core::{Batch, Space};
/// # struct Ring;
/// # impl Space for Ring {
/// #     type Move = u32;
/// #     const MOVES: &[u32] = &[1, 10];
/// #     fn size(&self) -> u32 { 100 }
/// #     fn apply(&self, at: u32, by: u32) -> Option<u32> { Some((at + by) % 100) }
/// # }
/// // A ring of 100 states, with steps of 1 and 10.
/// let mut lengths = [None; 2];
/// Batch::new(Ring).routes([(95, 16), (7, 7)], |index, route| {
///     lengths[index] = route.map(|route| route.moves().len());
/// });
/// assert_eq!(lengths, [Some(3), Some(0)]);
/// ```
pub struct Batch<S: Space> {
    space: S,
    /// A row for each state. An illegal move stays put, which brings in no bit.
    successors: Vec<u32>,
    predecessors: Predecessors,
    reached: Vec<Word>,
    /// Where a round writes, so that it reads only the round before.
    fresh: Vec<Word>,
    /// For each state, the index of the best move: a word for each binary digit.
    choices: Vec<Word>,
    /// The states whose word changed in the last round.
    changed: Vec<u32>,
    candidates: Vec<u32>,
    is_candidate: Bitset,
    routes: [Route<S::Move>; ABREAST],
}

impl<S: Space> fmt::Debug for Batch<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch").field("size", &self.space.size()).finish_non_exhaustive()
    }
}

impl<S: Space> Batch<S> {
    const WIDTH: usize = S::MOVES.len();
    const DIGITS: usize = Self::WIDTH.next_power_of_two().ilog2() as usize;

    /// Prepares to search `space`, by tabling every move of every state.
    ///
    /// # Panics
    ///
    /// If a move leaves the space, or if states times moves exceeds `u32::MAX`.
    pub fn new(space: S) -> Self {
        let size = space.size() as usize;
        let predecessors = Predecessors::new(&space);
        let mut successors = Vec::with_capacity(size * Self::WIDTH);
        for state in 0..space.size() {
            successors.extend((0..Self::WIDTH).map(|at| step(&space, state, at).unwrap_or(state)));
        }
        Self {
            successors,
            predecessors,
            reached: vec![[0; LIMBS]; size],
            fresh: vec![[0; LIMBS]; size],
            choices: vec![[0; LIMBS]; size * Self::DIGITS],
            changed: Vec::with_capacity(size),
            candidates: Vec::with_capacity(size),
            is_candidate: Bitset::new(space.size()),
            routes: from_fn(|_| Route::new()),
            space,
        }
    }

    /// Calls `found` once for each `(start, goal)`, in no particular order, with
    /// the query's index and its first shortest route, or `None` if it has none.
    ///
    /// # Panics
    ///
    /// If a start or a goal is outside the space.
    pub fn routes(
        &mut self,
        queries: impl IntoIterator<Item = (u32, u32)>,
        mut found: impl FnMut(usize, Option<&Route<S::Move>>),
    ) {
        let mut queries = queries.into_iter().fuse();
        for offset in (0..).step_by(CHUNK) {
            let sorted = self.sort_by_goal(queries.by_ref().take(CHUNK));
            if sorted.is_empty() {
                return;
            }
            let mut by_goal = sorted.chunk_by(|a, b| a.goal == b.goal).peekable();
            while by_goal.peek().is_some() {
                let lanes: Vec<&[Query]> = by_goal.by_ref().take(GROUP).collect();
                self.search(&lanes);
                for (lane, &queries) in lanes.iter().enumerate() {
                    for few in queries.chunks(ABREAST) {
                        self.walk(lane, few);
                        for (query, route) in few.iter().zip(&self.routes) {
                            let arrived = route.states().last() == Some(&query.goal);
                            found(offset + query.index as usize, arrived.then_some(route));
                        }
                    }
                }
            }
        }
    }

    /// A counting sort.
    fn sort_by_goal(&self, queries: impl Iterator<Item = (u32, u32)>) -> Vec<Query> {
        let queries: Vec<_> = queries.collect();
        let mut places = vec![0_u32; self.reached.len()];
        for &(start, goal) in &queries {
            assert_inside(&self.space, "start", start);
            assert_inside(&self.space, "goal", goal);
            places[goal as usize] += 1;
        }
        let mut total = 0;
        for place in &mut places {
            total += std::mem::replace(place, total);
        }
        let mut sorted = vec![Query::default(); queries.len()];
        for (index, (start, goal)) in (0..).zip(queries) {
            sorted[places[goal as usize] as usize] = Query { index, start, goal };
            places[goal as usize] += 1;
        }
        sorted
    }

    /// Runs rounds until every query's start has its bit, or nothing changes.
    fn search(&mut self, lanes: &[&[Query]]) {
        self.reached.fill([0; LIMBS]);
        self.choices.fill([0; LIMBS]);
        self.changed.clear();
        for (lane, queries) in lanes.iter().enumerate() {
            self.reached[queries[0].goal as usize][lane / 64] = 1 << (lane % 64);
            self.changed.push(queries[0].goal);
        }
        for (lane, &queries) in lanes.iter().enumerate() {
            for query in queries {
                while !has(&self.reached[query.start as usize], lane) && !self.changed.is_empty() {
                    if self.changed.len() * 16 > self.reached.len() {
                        self.round_over_all();
                    } else {
                        self.round_near_changes();
                    }
                }
            }
        }
    }

    fn round_over_all(&mut self) {
        self.changed.resize(self.reached.len(), 0);
        let Self { successors, reached, fresh, choices, changed, .. } = self;
        let count = Self::gather_all(successors, reached, fresh, choices, changed);
        changed.truncate(count);
        std::mem::swap(reached, fresh);
    }

    /// Apart from its caller, the compiler knows that these slices do not overlap.
    #[inline(never)]
    fn gather_all(
        successors: &[u32],
        reached: &[Word],
        fresh: &mut [Word],
        choices: &mut [Word],
        changed: &mut [u32],
    ) -> usize {
        let mut count = 0;
        for (state, (fresh, old)) in fresh.iter_mut().zip(reached).enumerate() {
            *fresh = Self::gather(state, successors, reached, choices);
            changed[count] = state as u32;
            count += usize::from(fresh != old);
        }
        count
    }

    /// The same round, for when few states changed: this keeps deep graphs fast.
    fn round_near_changes(&mut self) {
        for state in self.changed.drain(..) {
            let sources = self.predecessors.of(state).iter();
            self.candidates.extend(sources.filter(|&&from| self.is_candidate.insert(from)));
        }
        self.is_candidate.clear(&self.candidates);
        for &state in &self.candidates {
            self.fresh[state as usize] =
                Self::gather(state as usize, &self.successors, &self.reached, &mut self.choices);
        }
        for state in self.candidates.drain(..) {
            let fresh = self.fresh[state as usize];
            if std::mem::replace(&mut self.reached[state as usize], fresh) != fresh {
                self.changed.push(state);
            }
        }
    }

    /// The next word of `state`. Records which move brought in each new bit.
    #[allow(clippy::inline_always, reason = "measured: a call here slows a round by half")]
    #[inline(always)]
    fn gather(state: usize, successors: &[u32], reached: &[Word], choices: &mut [Word]) -> Word {
        let digits = &mut choices[state * Self::DIGITS..][..Self::DIGITS];
        let mut word = reached[state];
        for (index, &next) in successors[state * Self::WIDTH..][..Self::WIDTH].iter().enumerate() {
            // The clamp changes nothing, but with no bounds check this vectorises.
            let offered = reached[(next as usize).min(reached.len() - 1)];
            for (place, digit) in digits.iter_mut().enumerate() {
                if index >> place & 1 == 1 {
                    *digit = from_fn(|limb| digit[limb] | offered[limb] & !word[limb]);
                }
            }
            word = from_fn(|limb| word[limb] | offered[limb]);
        }
        word
    }

    /// Follows the records for a few queries of one goal. They take turns, so
    /// that their waits for memory overlap.
    fn walk(&mut self, lane: usize, queries: &[Query]) {
        let goal = queries[0].goal;
        let mut states = [goal; ABREAST];
        for ((query, route), state) in queries.iter().zip(&mut self.routes).zip(&mut states) {
            route.restart(query.start);
            if has(&self.reached[query.start as usize], lane) {
                *state = query.start;
            }
        }
        let (successors, choices) = (&self.successors[..], &self.choices[..]);
        while states != [goal; ABREAST] {
            for (state, route) in
                states.iter_mut().zip(&mut self.routes).filter(|(state, _)| **state != goal)
            {
                let digits = &choices[*state as usize * Self::DIGITS..][..Self::DIGITS];
                let index =
                    digits.iter().rfold(0, |high, word| high * 2 + usize::from(has(word, lane)));
                *state = successors[*state as usize * Self::WIDTH + index];
                route.push(S::MOVES[index], *state);
            }
        }
    }
}
