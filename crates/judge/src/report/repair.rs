//! What the search for a fix has found.

use super::finding::{Finding, Place};

/// What came of looking for a small edit to a rejected source.
#[derive(Clone, Debug)]
pub enum Repair {
    /// With this, it passes every case.
    Found(Fix),
    /// With this it gets the input shown right, and still fails others.
    FirstStep(Fix),
    /// None was found among so many edited programs.
    NotFound(usize),
    /// Why there was no search.
    Refused(Finding),
}

/// An edit, as text that is not escaped.
#[derive(Clone, Debug)]
pub struct Fix {
    /// The lines that change, or after which one is added.
    pub places: Vec<Place>,
    /// In the unified format.
    pub diff: String,
    /// The cases that the edited program has passed.
    pub passed: usize,
    /// Why a tool may not take the diff.
    pub note: Option<Finding>,
}
