//! The numbers of a query. Parsing, errors, help, test cases and shrinking all
//! read this one declaration.

use std::fmt;

/// One number of a query.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// Its name in the rules.
    pub name: &'static str,
    /// What it means to the search.
    pub role: Role,
    /// The least value allowed.
    pub min: u32,
    /// The greatest value allowed.
    pub max: u32,
}

/// What a [`Field`] means to the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// The first state. A puzzle has exactly one.
    Start,
    /// The last state. A puzzle has exactly one.
    Goal,
    /// The most moves allowed. A puzzle has at most one.
    Limit,
    /// Anything else, such as the size of a board.
    Setting,
}

impl Field {
    /// A field with values in `min..=max`.
    pub const fn new(name: &'static str, role: Role, min: u32, max: u32) -> Self {
        Self { name, role, min, max }
    }

    #[inline]
    pub(crate) fn allows(&self, value: u32) -> bool {
        (self.min..=self.max).contains(&value)
    }

    pub(crate) fn requirement(&self) -> String {
        format!("{} must be a whole number from {} to {}", self.name, self.min, self.max)
    }
}

/// An argument outside the range of its field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RangeError {
    /// The field, with its name and range.
    pub field: Field,
    /// The value given.
    pub value: u32,
}

impl fmt::Display for RangeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is out of range; {}", self.value, self.field.requirement())
    }
}

impl std::error::Error for RangeError {}

/// A query as a search sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trip {
    /// The first state.
    pub start: u32,
    /// The last state.
    pub goal: u32,
    /// The most moves allowed.
    pub limit: Option<u32>,
}

impl Trip {
    #[inline]
    pub(crate) fn from_fields(fields: &[Field], query: &[u32]) -> Self {
        let get = |role| fields.iter().position(|field| field.role == role).map(|at| query[at]);
        Self {
            start: get(Role::Start).expect("a puzzle has a start field"),
            goal: get(Role::Goal).expect("a puzzle has a goal field"),
            limit: get(Role::Limit),
        }
    }
}
