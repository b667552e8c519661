//! A puzzle as a plain value, so that the rest of the judge need not be generic.

use std::fmt::Write;

use bfs_core::Space;
use puzzle_core::{Answer, Field, Move, Puzzle, Role, Speed, Trip, check_ranges};

use crate::query::{Input, Query};

/// A move, as its place in the puzzle's list of moves.
pub(crate) type MoveIndex = usize;

pub(crate) struct Route {
    /// The start, then the state after each move.
    pub(crate) states: Vec<u32>,
    pub(crate) moves: Vec<MoveIndex>,
}

/// The states and moves under one choice of the puzzle's settings.
pub(crate) struct Graph {
    pub(crate) size: u32,
    apply: Box<dyn Fn(u32, MoveIndex) -> Option<u32>>,
}

impl Graph {
    /// Where a move leads, if it is legal.
    pub(crate) fn step(&self, state: u32, mv: MoveIndex) -> Option<u32> {
        (state < self.size).then(|| (self.apply)(state, mv)).flatten()
    }
}

/// Orders inputs by how hard they are to trace by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Difficulty {
    queries: usize,
    /// The largest number of each query times the square of its moves, so that one
    /// step from 50000 counts as easier than a thousand steps from 1.
    effort: u128,
    sum_of_numbers: u64,
}

pub(crate) struct Rules {
    pub(crate) fields: &'static [Field],
    /// Whether a run has many queries, after their count.
    pub(crate) counted: bool,
    pub(crate) answer: Answer,
    pub(crate) no_route: Option<&'static str>,
    pub(crate) move_names: Vec<String>,
    /// What each move adds to a length: 0 or 1.
    pub(crate) costs: Vec<u32>,
    /// The original limits.
    pub(crate) seconds: u32,
    pub(crate) mebibytes: u32,
    pub(crate) usual_speed: Option<Speed>,
    pub(crate) trip_of: fn(&[u32]) -> Trip,
    allows: fn(&[u32]) -> bool,
    length: fn(&[u32]) -> Option<u32>,
    route_count: fn(&[u32]) -> u64,
    route: fn(&[u32]) -> Option<Route>,
    answers: fn(&[u32]) -> String,
    graph: fn(&[u32]) -> Graph,
}

impl Rules {
    pub(crate) fn of<P: Puzzle>() -> Self {
        Self {
            fields: P::FIELDS,
            counted: P::COUNTED,
            answer: P::ANSWER,
            no_route: P::NO_ROUTE,
            move_names: P::Space::MOVES.iter().map(ToString::to_string).collect(),
            costs: P::Space::MOVES.iter().map(|&mv| P::cost(mv)).collect(),
            seconds: P::SECONDS,
            mebibytes: P::MEBIBYTES,
            usual_speed: P::USUAL_SPEED,
            trip_of: Trip::of::<P>,
            allows: |query| {
                check_ranges::<P>(query).is_ok()
                    && P::conflict(query).is_none()
                    && P::is_original(query)
            },
            length: P::length,
            route_count: P::route_count,
            route: |query| {
                let route = P::route(query)?;
                let moves = route.moves().iter().map(|&mv| move_index::<P>(mv)).collect();
                Some(Route { states: route.states().to_vec(), moves })
            },
            answers: |queries| {
                let mut text = Vec::new();
                P::write_answers(queries, &mut text).expect("writing to memory succeeds");
                String::from_utf8_lossy(&text).into_owned()
            },
            graph: |query| {
                let space = P::space(query);
                let size = space.size();
                Graph {
                    size,
                    apply: Box::new(move |state, mv| space.apply(state, P::Space::MOVES[mv])),
                }
            },
        }
    }

    /// The field that has `role`, if there is one.
    pub(crate) fn field(&self, role: Role) -> Option<&'static Field> {
        self.fields.iter().find(|field| field.role == role)
    }

    /// Whether the original problem allows `query`. The other methods need that.
    pub(crate) fn allows(&self, query: &Query) -> bool {
        (self.allows)(query.numbers())
    }

    /// The fewest moves, if there is a route within the limit.
    pub(crate) fn length(&self, query: &Query) -> Option<u32> {
        (self.length)(query.numbers())
    }

    pub(crate) fn has_free_moves(&self) -> bool {
        self.costs.contains(&0)
    }

    /// The moves that a search has to look ahead, free ones included.
    pub(crate) fn depth(&self, query: &Query) -> Option<u32> {
        if self.has_free_moves() && query.start() != query.goal() {
            self.route(query).map(|route| route.moves.len() as u32).or(query.limit())
        } else {
            self.length(query).or(query.limit())
        }
    }

    pub(crate) fn route_count(&self, query: &Query) -> u64 {
        (self.route_count)(query.numbers())
    }

    pub(crate) fn route(&self, query: &Query) -> Option<Route> {
        (self.route)(query.numbers())
    }

    pub(crate) fn graph(&self, query: &Query) -> Graph {
        (self.graph)(query.numbers())
    }

    /// The text that a program reads.
    pub(crate) fn input_text(&self, input: &Input) -> String {
        let count = if self.counted { format!("{}\n", input.query_count()) } else { String::new() };
        input.queries().fold(count, |mut text, query| {
            let _ = writeln!(text, "{query}");
            text
        })
    }

    /// A right output.
    pub(crate) fn answer_text(&self, input: &Input) -> String {
        (self.answers)(input.numbers())
    }

    pub(crate) fn difficulty(&self, input: &Input) -> Difficulty {
        let effort = |query: Query| {
            let numbers = self.fields.iter().zip(query.numbers());
            let places = numbers.filter(|(field, _)| field.role != Role::Limit);
            let largest = places.map(|(_, &number)| number).max().unwrap_or(0);
            let moves = self.depth(&query).unwrap_or(0);
            (u128::from(largest) + 1) * (u128::from(moves) + 1).pow(2)
        };
        Difficulty {
            queries: input.query_count(),
            effort: input.queries().map(effort).sum(),
            sum_of_numbers: input.numbers().iter().copied().map(u64::from).sum(),
        }
    }
}

pub(crate) fn move_index<P: Puzzle>(mv: Move<P>) -> MoveIndex {
    P::Space::MOVES.iter().position(|&listed| listed == mv).expect("every move is listed")
}
