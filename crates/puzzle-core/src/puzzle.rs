//! The one trait that a puzzle implements.

use std::fmt::Display;
use std::io::{self, Write};

use bfs_core::{Route, RouteCount, Search, Searcher, Space};

use crate::{Field, Lang, Mistake, RangeError, Trip};

/// The move type of a puzzle.
pub type Move<P> = <<P as Puzzle>::Space as Space>::Move;

/// What a puzzle prints for a query.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// The number of moves.
    Length,
    /// The moves' names, joined. No name may be the beginning of another.
    Moves,
    /// The number of moves, and on a second line the number of shortest routes.
    LengthAndCount,
    /// The number of moves, and on a second line the states of a route, with spaces between.
    LengthAndStates,
}

impl Answer {
    /// The lines of an answer, where there is a route.
    pub const fn lines(self) -> usize {
        match self {
            Self::Length | Self::Moves => 1,
            Self::LengthAndCount | Self::LengthAndStates => 2,
        }
    }
}

/// The least and the most microseconds that accepted programs take for a query.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Speed {
    /// In C++.
    pub compiled: (u32, u32),
    /// In `CPython`.
    pub python: (u32, u32),
}

impl Speed {
    /// The figures for C++ and for `CPython`.
    pub const fn new(compiled: (u32, u32), python: (u32, u32)) -> Self {
        Self { compiled, python }
    }
}

/// A puzzle, as the `solve` command and its judge see it.
///
/// A `query` holds one number for each of [`FIELDS`](Self::FIELDS). The methods
/// trust it to be in range and free of [`conflict`](Self::conflict), as queries
/// from a [`Reader`](crate::Reader) are, and may panic otherwise.
pub trait Puzzle: Sized + 'static {
    /// The states and moves. A move displays as its short name.
    type Space: Space<Move: Display + PartialEq + Sync>;

    /// The subcommand.
    const NAME: &'static str;
    /// Its number at the original judge, which also works as the subcommand.
    const ALIAS: &'static str;
    /// The rules, for `--help`: a line of summary, a blank line, then the rest.
    const RULES: &'static str;
    /// The same in Korean.
    const RULES_KO: &'static str = Self::RULES;
    /// The numbers of a query, in input order.
    const FIELDS: &'static [Field];
    /// One query or more, with their answers. `--help` shows them, and the judge
    /// derives its cases under each choice of settings that they make.
    const SAMPLES: &'static [(&'static [u32], &'static str)];
    /// How many of those, from the first, are the original problem's own examples. The
    /// judge calls only these samples.
    const ORIGINAL_SAMPLES: usize = Self::SAMPLES.len();
    /// The original time limit.
    const SECONDS: u32;
    /// The original memory limit.
    const MEBIBYTES: u32;
    /// Whether input starts with the number of queries. If not, the original
    /// problem has one query a run.
    const COUNTED: bool = false;
    /// What an answer states.
    const ANSWER: Answer = Answer::Length;
    /// The answer when there is no route, if that can happen.
    const NO_ROUTE: Option<&'static str> = None;
    /// Why [`is_original`](Self::is_original) refuses a query, as a clause.
    const ORIGINAL_RULE: &'static str = "the original problem does not allow them";
    /// The same as a Korean sentence.
    const ORIGINAL_RULE_KO: &'static str = "원래 문제에는 없는 입력입니다";
    /// The moves that cost nothing. A length is the number of the other moves. Free
    /// moves must not run in a circle, except from a state to itself.
    const FREE_MOVES: &'static [Move<Self>] = &[];
    /// What accepted programs take for a random query, where a run has many.
    const USUAL_SPEED: Option<Speed> = None;
    /// Mistakes of its own, which the judge tries before those that it derives.
    const MISTAKES: &'static [Mistake<Move<Self>>] = &[];

    /// The space in which `query` is searched.
    fn space(query: &[u32]) -> Self::Space;

    /// The working of a legal move, without its result: `8 − 1`.
    fn working(query: &[u32], state: u32, mv: Move<Self>) -> String;

    /// The same in any language. Override it if the working has words in it.
    fn working_in(_lang: Lang, query: &[u32], state: u32, mv: Move<Self>) -> String {
        Self::working(query, state, mv)
    }

    /// Why a move is illegal at `state`: `0 −1 is below 0`.
    fn refusal(lang: Lang, _query: &[u32], state: u32, _mv: Move<Self>) -> String {
        lang.pick(format!("it is not allowed at {state}"), format!("{state}에서는 할 수 없음"))
    }

    /// Why numbers that are each in range make no query together.
    fn conflict(_query: &[u32]) -> Option<&'static str> {
        None
    }

    /// Whether the original problem allows `query`. The judge asks no other.
    fn is_original(_query: &[u32]) -> bool {
        true
    }

    /// What `mv` adds to a length: 0 or 1, by [`FREE_MOVES`](Self::FREE_MOVES).
    #[inline]
    fn cost(mv: Move<Self>) -> u32 {
        (!Self::FREE_MOVES.contains(&mv)).into()
    }

    /// The first shortest route, if there is one within the query's limit.
    fn route(query: &[u32]) -> Option<Route<Move<Self>>> {
        let Trip { start, goal, limit } = Trip::of::<Self>(query);
        if Self::FREE_MOVES.is_empty() {
            return Searcher::new(Self::space(query)).route([start], goal, limit).cloned();
        }
        let search = Search::space(Self::space(query)).free_moves(|_, mv, _| Self::cost(mv) == 0);
        search
            .limit(limit.unwrap_or(u32::MAX))
            .route([start], |&state| state == goal)
            .expect("no cap is set")
    }

    /// The length of that route. Override it where there is a faster way.
    fn length(query: &[u32]) -> Option<u32> {
        Self::route(query).map(|route| route.moves().iter().map(|&mv| Self::cost(mv)).sum())
    }

    /// How many shortest routes there are, whatever the limit, up to `u64::MAX`. Override
    /// it where there is a faster way, and where moves are free.
    fn route_count(query: &[u32]) -> u64 {
        let Trip { start, goal, .. } = Trip::of::<Self>(query);
        match Searcher::new(Self::space(query)).sweep([start]).route_count(goal) {
            RouteCount::Exactly(count) => count,
            RouteCount::Saturated => u64::MAX,
        }
    }

    /// The text that answers `query`, without its last newline.
    fn answer(query: &[u32]) -> String {
        let answer = match Self::ANSWER {
            Answer::Length => Self::length(query).map(|length| length.to_string()),
            Answer::Moves => Self::route(query)
                .map(|route| route.moves().iter().map(ToString::to_string).collect()),
            Answer::LengthAndCount => {
                Self::length(query).map(|length| format!("{length}\n{}", Self::route_count(query)))
            }
            Answer::LengthAndStates => {
                Self::length(query).zip(Self::route(query)).map(|(length, route)| {
                    let states: Vec<_> = route.states().iter().map(u32::to_string).collect();
                    format!("{length}\n{}", states.join(" "))
                })
            }
        };
        answer.unwrap_or_else(|| Self::NO_ROUTE.unwrap_or_default().into())
    }

    /// Writes that text for each query; `queries` holds their numbers end to
    /// end. Override it where many are faster together.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    fn write_answers(queries: &[u32], out: &mut impl Write) -> io::Result<()> {
        queries.chunks_exact(Self::FIELDS.len()).try_for_each(|query| {
            out.write_all(Self::answer(query).as_bytes())?;
            out.write_all(b"\n")
        })
    }
}

/// Checks each number of `query` against its field.
///
/// # Errors
///
/// Names the first number out of range.
#[inline]
pub fn check_ranges<P: Puzzle>(query: &[u32]) -> Result<(), RangeError> {
    match P::FIELDS.iter().zip(query).find(|&(field, &value)| !field.allows(value)) {
        Some((&field, &value)) => Err(RangeError { field, value }),
        None => Ok(()),
    }
}

impl Trip {
    /// Picks the numbers of `query` by their [`Role`](crate::Role).
    ///
    /// # Panics
    ///
    /// If the puzzle or the query lacks a start or a goal.
    #[inline]
    pub fn of<P: Puzzle>(query: &[u32]) -> Self {
        Self::from_fields(P::FIELDS, query)
    }
}
