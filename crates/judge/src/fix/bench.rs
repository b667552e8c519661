//! The seam between the search and all that is real: compilers, processes and the clock.

use std::io;
use std::time::Duration;

use super::draft::Draft;
use super::mark::Mark;
use super::sieve::{Pace, Sieve};
use crate::problem::Input;

pub(super) trait Bench {
    /// Many drafts, ready to run.
    type Build;

    /// `drafts` have been made from the text `base`.
    fn build(&self, base: &str, drafts: &[Draft]) -> io::Result<Self::Build>;

    /// The mark and the time of each job.
    fn run(&self, build: &Self::Build, jobs: &[Job]) -> io::Result<Vec<(Mark, Duration)>>;

    /// Judges `text` as if it were submitted.
    fn prove(&self, text: &str) -> io::Result<Proof>;

    /// If `text` gets the failure shown right, and all that the original was seen to: on how
    /// many inputs.
    fn prove_step(&self, text: &str) -> io::Result<Option<usize>>;

    /// What is left of the budget.
    fn time_left(&self) -> Duration;
}

/// One run of one draft of a build.
pub(super) struct Job {
    pub(super) draft: usize,
    pub(super) input: Input,
    pub(super) leash: Duration,
}

impl Job {
    pub(super) fn new(draft: usize, input: &Input, sieve: &Sieve, pace: Pace) -> Self {
        Self { draft, input: input.clone(), leash: sieve.leash(input, pace) }
    }
}

pub(super) enum Proof {
    /// So many cases.
    Passes(usize),
    /// The sanitizers object to it, though only as they did to the original.
    PassesWithOldDefect(usize),
    FailsOn(Input),
    /// It does not build, or passes only by luck.
    Unsound,
}
