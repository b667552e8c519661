//! The ways in which people build a search. Some are right only while no move is free, and
//! some only in one order of the moves. Cases and diagnosis both draw on them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use puzzle_core::erased::MoveIndex;

use super::world::World;

/// Every order of the moves is tried for up to so many.
const PERMUTED_MOVES: usize = 4;
/// A search that takes each state this often is taken to be too slow to answer.
const TAKINGS_OF_A_STATE: usize = 4;
/// Styles are tried on numbers up to this far above the least, among so many states.
const SMALL: u32 = 16;
const WINDOW: u32 = 128;
const UNSEEN: u32 = u32::MAX;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Style {
    pub(super) line: Line,
    pub(super) marking: Marking,
    pub(super) goal_test: GoalTest,
    /// Whether a state's time is read from a table, and not carried beside it in the line.
    pub(super) has_table: bool,
    pub(super) order: Vec<MoveIndex>,
}

/// Where states wait.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Line {
    Queue,
    /// What a free move finds joins the front.
    Deque,
    /// The least time first, and then the least state.
    Heap,
    Stack,
}

/// What keeps a state from joining the line again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Marking {
    WhenFound,
    /// Copies that joined before then are still searched from.
    WhenTaken,
    /// Those copies are passed over.
    WhenFirstTaken,
    /// It joins whenever its time improves.
    Improving,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum GoalTest {
    FirstFound,
    FirstTaken,
    /// The least time over all takings of the goal.
    Best,
}

/// The orders in which a program may try so many moves.
pub(super) fn orders(moves: usize) -> Vec<Vec<MoveIndex>> {
    if moves > PERMUTED_MOVES {
        return vec![(0..moves).collect(), (0..moves).rev().collect()];
    }
    (0..moves).fold(vec![Vec::new()], |shorter, mv| {
        let inserted = |order: &Vec<_>, at| [&order[..at], &[mv], &order[at..]].concat();
        shorter.iter().flat_map(|order| (0..=mv).rev().map(move |at| inserted(order, at))).collect()
    })
}

impl Style {
    /// Every style that could be wrong, for moves with these `costs`.
    pub(super) fn all(costs: &[u32]) -> Vec<Self> {
        use GoalTest::{Best, FirstFound, FirstTaken};
        use Marking::{Improving, WhenFirstTaken, WhenFound, WhenTaken};
        let has_free_moves = costs.contains(&0);
        let lines: &[_] =
            if has_free_moves { &[Line::Queue, Line::Deque, Line::Heap] } else { &[Line::Queue] };
        let mut all = Vec::new();
        for &line in lines {
            for marking in [WhenFound, WhenFirstTaken, WhenTaken, Improving] {
                for goal_test in [FirstTaken, FirstFound, Best] {
                    for has_table in [false, true] {
                        let style = |order| Self { line, marking, goal_test, has_table, order };
                        all.extend(orders(costs.len()).into_iter().map(style));
                    }
                }
            }
        }
        // With no free move, a time is right until something overwrites it.
        all.retain(|it| {
            has_free_moves || it.has_table && matches!(it.marking, WhenTaken | WhenFirstTaken)
        });
        all
    }

    /// What a search in this style answers, among states below `size`, and how many it
    /// takes. `step` gives where a move leads, and its cost.
    pub(super) fn answer(
        &self,
        size: u32,
        (start, goal): (u32, u32),
        step: impl Fn(u32, MoveIndex) -> Option<(u32, u32)>,
    ) -> (Option<u32>, usize) {
        let (mut times, mut is_taken) = (vec![UNSEEN; size as usize], vec![false; size as usize]);
        let mut waiting =
            Waiting { line: self.line, row: VecDeque::from([(start, 0)]), heap: BinaryHeap::new() };
        times[start as usize] = 0;
        let (mut best, mut goals_waiting, mut takings) = (None, usize::from(start == goal), 0);
        while let Some((state, carried)) = waiting.take() {
            takings += 1;
            let time = if self.has_table { times[state as usize] } else { carried };
            let was_taken = std::mem::replace(&mut is_taken[state as usize], true);
            if state == goal {
                (best, goals_waiting) = (Some(time.min(best.unwrap_or(time))), goals_waiting - 1);
                let can_improve = goals_waiting > 0 || self.marking == Marking::Improving;
                if self.goal_test != GoalTest::Best || !can_improve {
                    break;
                }
            }
            if takings > TAKINGS_OF_A_STATE * size as usize {
                return (None, takings);
            } else if was_taken && self.marking == Marking::WhenFirstTaken {
                continue;
            }
            for (next, cost) in self.order.iter().filter_map(|&mv| step(state, mv)) {
                let joins = next < size
                    && match self.marking {
                        Marking::WhenFound => times[next as usize] == UNSEEN,
                        Marking::WhenTaken | Marking::WhenFirstTaken => !is_taken[next as usize],
                        Marking::Improving => time + cost < times[next as usize],
                    };
                if joins && next == goal && self.goal_test == GoalTest::FirstFound {
                    return (Some(time + cost), takings);
                } else if joins {
                    times[next as usize] = time + cost;
                    goals_waiting += usize::from(next == goal);
                    waiting.add(next, time + cost, cost == 0);
                }
            }
        }
        (best, takings)
    }
}

/// States with their times.
struct Waiting {
    line: Line,
    row: VecDeque<(u32, u32)>,
    heap: BinaryHeap<Reverse<(u32, u32)>>,
}

impl Waiting {
    fn add(&mut self, state: u32, time: u32, was_free: bool) {
        match self.line {
            Line::Heap => self.heap.push(Reverse((time, state))),
            Line::Stack => self.row.push_front((state, time)),
            Line::Deque if was_free => self.row.push_front((state, time)),
            Line::Deque | Line::Queue => self.row.push_back((state, time)),
        }
    }

    fn take(&mut self) -> Option<(u32, u32)> {
        let least = self.heap.pop().map(|Reverse((time, state))| (state, time));
        least.or_else(|| self.row.pop_front())
    }
}

/// The styles that are wrong on small numbers, each with the queries that show it.
pub(super) fn wrong_styles(world: &World) -> Vec<(Style, Vec<(u32, u32)>)> {
    let (rules, size) = (world.rules, world.size().min(world.lowest + WINDOW));
    let small = world.lowest..=world.highest.min(world.lowest + SMALL);
    let mut answers = Vec::new();
    // Many programs answer a start above the goal without their search.
    for (start, goal) in small.flat_map(|goal| (world.lowest..goal).map(move |start| (start, goal)))
    {
        let Some(query) = world.query(start, goal) else { continue };
        if rules.route(&query).is_some_and(|route| route.states.iter().all(|&state| state < size)) {
            answers.push(((start, goal), rules.length(&query)));
        }
    }
    let step = |state, mv: MoveIndex| Some((world.step(state, mv)?, rules.costs[mv]));
    let mut wrong = Vec::new();
    for style in Style::all(&rules.costs) {
        let is_wrong =
            |ends, right| style.answer(size, ends, step).0.is_some_and(|it| Some(it) != right);
        let shows: Vec<_> =
            answers.iter().filter(|it| is_wrong(it.0, it.1)).map(|it| it.0).collect();
        if !shows.is_empty() {
            wrong.push((style, shows));
        }
    }
    wrong
}
