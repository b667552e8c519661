//! What is wrong with an output, as data.

/// The first place at which output is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// The answer, from 0. It is also the index of the query, if there is one.
    pub index: usize,
    /// The line of the output, from 1.
    pub line: usize,
    /// That line of a right answer, unless it is one too many.
    pub expected: Option<String>,
    /// The line, unless it is missing. These bytes are not escaped.
    pub got: Option<Vec<u8>>,
    /// Why it is wrong.
    pub fault: Fault,
    /// The same in English. It quotes nothing from the output.
    pub reason: String,
}

/// Why an answer is wrong. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The output ends before it.
    Missing,
    /// Its line is empty.
    EmptyLine,
    /// It comes after the last answer.
    Extra,
    /// It is not just a number.
    NotANumber,
    /// It is not just the names of these moves.
    NotMoves(Vec<String>),
    /// It is less than the fewest moves.
    TooFew,
    /// It is more than the fewest moves.
    TooMany,
    /// It says that there is no route, and there is one.
    RouteExists,
    /// It claims a route, and there is none.
    #[non_exhaustive]
    NoRoute {
        /// The first state.
        start: u32,
        /// The last state.
        goal: u32,
        /// The most moves allowed.
        limit: Option<u32>,
    },
    /// Its route makes a move that the rules forbid.
    #[non_exhaustive]
    IllegalMove {
        /// The name of the move.
        name: String,
        /// The state that it is made from.
        state: u32,
    },
    /// Its route misses the goal.
    #[non_exhaustive]
    WrongEnd {
        /// The states on the route.
        states: Vec<u32>,
        /// Where it should end.
        goal: u32,
    },
    /// Its route is valid, but not a shortest one.
    #[non_exhaustive]
    LongRoute {
        /// Its moves.
        moves: usize,
        /// The fewest moves.
        fewest: u32,
    },
    /// Its route is valid, but no route fits the limit.
    OverLimit,
    /// Its second line is not just a number.
    NotACount,
    /// Its count of routes is not this one.
    WrongCount(u64),
    /// Its second line is not just numbers.
    NotStates,
    /// Its states do not run between these two.
    #[non_exhaustive]
    WrongEnds {
        /// The first state.
        start: u32,
        /// The last state.
        goal: u32,
    },
    /// It lists these two states in a row, and no move joins them.
    #[non_exhaustive]
    NoSuchMove {
        /// The earlier.
        from: i64,
        /// The later.
        to: i64,
    },
}
