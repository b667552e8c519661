//! The ways in which people build a search. Some are right only while no move is free, and
//! some only in one order of the moves. Cases and diagnosis both draw on them, and this is the
//! one simulator of a search that they have.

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
    /// A move that it never makes twice in a row.
    pub(super) never_twice: Option<MoveIndex>,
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
    /// It is right unless a move is free.
    pub(super) fn textbook(order: Vec<MoveIndex>) -> Self {
        let (line, marking, goal_test) = (Line::Queue, Marking::WhenFound, GoalTest::FirstFound);
        Self { line, marking, goal_test, has_table: false, order, never_twice: None }
    }

    /// A right one for moves with these `costs`.
    pub(super) fn right(costs: &[u32]) -> Self {
        let plain = Self::textbook((0..costs.len()).collect());
        if !costs.contains(&0) {
            return plain;
        }
        Self {
            line: Line::Deque,
            marking: Marking::Improving,
            goal_test: GoalTest::FirstTaken,
            ..plain
        }
    }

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
                        let style = |order| Self {
                            line,
                            marking,
                            goal_test,
                            has_table,
                            ..Self::textbook(order)
                        };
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
}

/// A state in the line, with its time and the move that found it.
type Waiting = (u32, u32, Option<MoveIndex>);

/// Searches in any style. Its tables serve one search after another.
pub(super) struct Search {
    times: Vec<u32>,
    is_taken: Vec<bool>,
    touched: Vec<u32>,
    row: VecDeque<Waiting>,
    /// The time comes first here.
    heap: BinaryHeap<Reverse<Waiting>>,
    /// The states taken in all searches so far.
    pub(super) takings: usize,
}

impl Search {
    /// Among the states below `size`.
    pub(super) fn new(size: u32) -> Self {
        Self {
            times: vec![UNSEEN; size as usize],
            is_taken: vec![false; size as usize],
            touched: Vec::new(),
            row: VecDeque::new(),
            heap: BinaryHeap::new(),
            takings: 0,
        }
    }

    /// What a search in `style` answers. `step` gives where a move leads from a state at
    /// some time, and the time there.
    pub(super) fn answer(
        &mut self,
        style: &Style,
        start: u32,
        is_goal: impl Fn(u32) -> bool,
        step: impl Fn(u32, u32, MoveIndex) -> Option<(u32, u32)>,
    ) -> Option<u32> {
        for state in self.touched.drain(..) {
            (self.times[state as usize], self.is_taken[state as usize]) = (UNSEEN, false);
        }
        self.row.clear();
        self.heap.clear();
        self.add(Line::Queue, (start, 0, None), false);
        let last_taking = self.takings + TAKINGS_OF_A_STATE * self.times.len();
        let (mut best, mut goals_waiting) = (None, usize::from(is_goal(start)));
        while let Some((state, carried, last)) = self.take() {
            let time = if style.has_table { self.times[state as usize] } else { carried };
            let was_taken = std::mem::replace(&mut self.is_taken[state as usize], true);
            if is_goal(state) {
                (best, goals_waiting) = (Some(time.min(best.unwrap_or(time))), goals_waiting - 1);
                let can_improve = goals_waiting > 0 || style.marking == Marking::Improving;
                if style.goal_test != GoalTest::Best || !can_improve {
                    break;
                }
            }
            if self.takings > last_taking {
                return None;
            } else if was_taken && style.marking == Marking::WhenFirstTaken {
                continue;
            }
            for &mv in
                style.order.iter().filter(|&&mv| last != Some(mv) || last != style.never_twice)
            {
                let Some((next, later)) = step(state, time, mv) else { continue };
                let joins =
                    self.times.get(next as usize).is_some_and(|&known| match style.marking {
                        Marking::WhenFound => known == UNSEEN,
                        Marking::WhenTaken | Marking::WhenFirstTaken => {
                            !self.is_taken[next as usize]
                        }
                        Marking::Improving => later < known,
                    });
                if joins && is_goal(next) && style.goal_test == GoalTest::FirstFound {
                    return Some(later);
                } else if joins {
                    goals_waiting += usize::from(is_goal(next));
                    self.add(style.line, (next, later, Some(mv)), later == time);
                }
            }
        }
        best
    }

    fn add(&mut self, line: Line, waiting @ (state, time, last): Waiting, was_free: bool) {
        self.times[state as usize] = time;
        self.touched.push(state);
        match line {
            Line::Heap => self.heap.push(Reverse((time, state, last))),
            Line::Stack => self.row.push_front(waiting),
            Line::Deque if was_free => self.row.push_front(waiting),
            Line::Deque | Line::Queue => self.row.push_back(waiting),
        }
    }

    fn take(&mut self) -> Option<Waiting> {
        self.takings += 1;
        let least = self.heap.pop().map(|Reverse((time, state, last))| (state, time, last));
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
    let step =
        |state, time: u32, mv: MoveIndex| Some((world.step(state, mv)?, time + rules.costs[mv]));
    let (mut search, mut wrong) = (Search::new(size), Vec::new());
    for style in Style::all(&rules.costs) {
        let mut shows = Vec::new();
        for &((start, goal), right) in &answers {
            let answer = search.answer(&style, start, |state| state == goal, step);
            if answer.is_some() && answer != right {
                shows.push((start, goal));
            }
        }
        if !shows.is_empty() {
            wrong.push((style, shows));
        }
    }
    wrong
}
