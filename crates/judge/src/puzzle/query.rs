//! One query, and the queries of one run.

use std::fmt::{self, Write};
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use puzzle_core::erased::Rules;
use puzzle_core::{Field, Role};

use crate::problem::Input;

/// One question for a program: a number for each field of the puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Query {
    fields: &'static [Field],
    numbers: Vec<u32>,
}

impl Query {
    pub(crate) fn new(fields: &'static [Field], numbers: &[u32]) -> Self {
        Self { fields, numbers: numbers.to_vec() }
    }

    fn get(&self, role: Role) -> Option<u32> {
        self.fields.iter().position(|field| field.role == role).map(|at| self.numbers[at])
    }

    pub(crate) fn start(&self) -> u32 {
        self.get(Role::Start).expect("a puzzle has a start")
    }

    pub(crate) fn goal(&self) -> u32 {
        self.get(Role::Goal).expect("a puzzle has a goal")
    }

    pub(crate) fn limit(&self) -> Option<u32> {
        self.get(Role::Limit)
    }

    /// This query with another start and goal, and the loosest limit.
    pub(crate) fn with_ends(&self, start: u32, goal: u32) -> Self {
        self.map(|field, old| match field.role {
            Role::Start => start,
            Role::Goal => goal,
            Role::Limit => field.max,
            _ => old,
        })
    }

    /// This query with another limit, if the puzzle has one.
    pub(crate) fn with_limit(&self, limit: u32) -> Self {
        self.map(|field, old| if field.role == Role::Limit { limit } else { old })
    }

    /// This query with another number in the field at `index`.
    pub(crate) fn with_number(&self, index: usize, number: u32) -> Self {
        let mut query = self.clone();
        query.numbers[index] = number;
        query
    }

    fn map(&self, change: impl Fn(&Field, u32) -> u32) -> Self {
        let numbers = self.fields.iter().zip(&self.numbers).map(|(field, &old)| change(field, old));
        Self { fields: self.fields, numbers: numbers.collect() }
    }

    /// A run of just this query.
    pub(crate) fn alone(&self) -> Queries {
        Queries::new(self.fields, &self.numbers)
    }
}

impl Deref for Query {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.numbers
    }
}

impl Hash for Query {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.numbers.hash(hasher);
    }
}

/// As a program reads it: `5 17`.
impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(" "))
    }
}

/// The queries of one run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Queries {
    fields: &'static [Field],
    /// End to end, since there may be millions of queries.
    numbers: Vec<u32>,
}

impl Queries {
    pub(crate) fn new(fields: &'static [Field], numbers: &[u32]) -> Self {
        Self { fields, numbers: numbers.to_vec() }
    }

    /// The queries of an input that [`input`](Self::input) has made.
    pub(crate) fn read(rules: &Rules, input: &Input) -> Self {
        let words = input.split_ascii_whitespace().skip(rules.counted.into());
        Self { fields: rules.fields, numbers: words.filter_map(|word| word.parse().ok()).collect() }
    }

    /// `queries` must not be empty.
    pub(crate) fn of(queries: &[Query]) -> Self {
        let numbers = queries.iter().flat_map(|query| &query.numbers).copied().collect();
        Self { fields: queries[0].fields, numbers }
    }

    pub(crate) fn numbers(&self) -> &[u32] {
        &self.numbers
    }

    pub(crate) fn query_count(&self) -> usize {
        self.numbers.len() / self.fields.len()
    }

    pub(crate) fn query(&self, index: usize) -> Query {
        Query::new(self.fields, &self.numbers[index * self.fields.len()..][..self.fields.len()])
    }

    pub(crate) fn queries(&self) -> impl Iterator<Item = Query> {
        (0..self.query_count()).map(|index| self.query(index))
    }

    /// The query, if there is exactly one.
    pub(crate) fn only_query(&self) -> Option<Query> {
        (self.query_count() == 1).then(|| self.query(0))
    }

    /// The text that a program reads.
    pub(crate) fn input(&self, rules: &Rules) -> Input {
        let mut text =
            if rules.counted { format!("{}\n", self.query_count()) } else { String::new() };
        for query in self.queries() {
            let _ = writeln!(text, "{query}");
        }
        text.into()
    }

    pub(crate) fn difficulty(&self, rules: &Rules) -> Difficulty {
        let effort = |query: Query| {
            let numbers = self.fields.iter().zip(&query.numbers);
            let places = numbers.filter(|(field, _)| field.role != Role::Limit);
            let largest = places.map(|(_, &number)| number).max().unwrap_or(0);
            let moves = rules.depth(&query).unwrap_or(0);
            (u128::from(largest) + 1) * (u128::from(moves) + 1).pow(2)
        };
        Difficulty {
            queries: self.query_count(),
            effort: self.queries().map(effort).sum(),
            sum_of_numbers: self.numbers.iter().copied().map(u64::from).sum(),
        }
    }
}

impl Hash for Queries {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.numbers.hash(hasher);
    }
}

/// Orders runs by how hard they are to trace by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Difficulty {
    queries: usize,
    /// The largest number of each query times the square of its moves, so that one
    /// step from 50000 counts as easier than a thousand steps from 1.
    effort: u128,
    sum_of_numbers: u64,
}
