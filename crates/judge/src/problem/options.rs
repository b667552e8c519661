//! What the caller may choose.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// How to judge.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Time for a case. By default the original limit, with an allowance for the language.
    pub time_limit: Option<Duration>,
    /// Resident bytes. By default the original limit, with an allowance for the language.
    pub memory_limit: Option<u64>,
    /// Cases to run at once. By default one for each core.
    pub jobs: Option<NonZero<usize>>,
    /// Whether a warning keeps a program from being accepted.
    pub strict: bool,
    /// Whether to run even the cases that are left out for a slow language or program.
    pub all_cases: bool,
    /// Once this is set, the judging ends with an error.
    pub stop: Arc<AtomicBool>,
}

impl Options {
    pub(crate) fn jobs(&self) -> usize {
        self.jobs.or(std::thread::available_parallelism().ok()).map_or(1, NonZero::get)
    }
}

/// What a program is run on.
#[derive(Clone, Copy)]
pub enum Inputs<'a> {
    /// The problem's cases.
    Cases,
    /// This input, if it is valid, and then the cases.
    CasesAfter(&'a str),
    /// The problem's samples alone. Each run is shown.
    Samples,
    /// The user's own input alone. Its run is shown, even if it is right.
    Only(&'a str),
}
