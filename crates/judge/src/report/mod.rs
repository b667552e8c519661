//! What judging finds, as data and in words. Every layer speaks in these terms.

mod finding;
mod mismatch;
mod obstacle;
mod outline;
mod purpose;
mod repair;
mod stage;
mod verdict;

use std::path::PathBuf;
use std::time::Duration;

use course::Drawing;
use puzzle_core::Lang;

pub(crate) use finding::Id;
pub use finding::{Finding, Place};
pub use mismatch::{Fault, Mismatch};
pub use obstacle::Obstacle;
pub use outline::{Bounded, Outline, Pair};
pub use purpose::Purpose;
pub use repair::{Fix, Repair};
pub use stage::Stage;
pub use verdict::{Ending, Verdict};

/// News from a judging that is still going.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// A run is about to start.
    Progress {
        /// What it is for.
        stage: Stage,
        /// The runs begun before it in this batch.
        done: usize,
        /// The runs in this batch.
        planned: usize,
    },
    /// The failing input is known. The report still lacks its mistakes.
    Failed(&'a Report),
    /// The program is accepted. The report may still lack a warning.
    Accepted(&'a Report),
    /// The report is whole but for a fix, which is about to be looked for.
    Explained(&'a Report),
}

/// The result of judging one program. Bytes in it are raw: escape them for display.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The verdict.
    pub verdict: Verdict,
    /// The cases passed before the first failure.
    pub passed: usize,
    /// The cases that were left out, to save time with a slow language or program.
    pub left_out: usize,
    /// The bytes of the largest input passed, if the problem is a folder.
    pub largest_input: Option<usize>,
    /// If it was accepted: whether it has passed an input near the problem's limits.
    pub speed_tested: Option<bool>,
    /// The failure, unless the program was accepted or did not build.
    pub failure: Option<Failure>,
    /// The start of the compiler's messages, if it did not build.
    pub compiler_messages: Vec<u8>,
    /// The limit that the compiler itself ran into, if it did.
    pub stopped_build: Option<Ending>,
    /// The time limit that applied.
    pub time_limit: Duration,
    /// The memory limit that applied, in bytes.
    pub memory_limit: u64,
    /// The time of the slowest case passed, as the limit counts it.
    pub slowest: Duration,
    /// The most resident bytes seen in a case passed. It is 0 if all were too quick to tell.
    pub peak_memory: u64,
    /// The time of a random query, less start-up, where a run has many.
    pub per_query: Option<Duration>,
    /// What accepted programs take for such a query.
    pub usual_speed: Option<Finding>,
    /// The causes of the failure, the most direct first.
    pub mistakes: Vec<Finding>,
    /// What was seen of the failure, where its cause is not certain.
    pub observations: Vec<Finding>,
    /// What is likely a bug, whether or not it made the program fail.
    pub warnings: Vec<Finding>,
    /// What could not be checked here.
    pub notes: Vec<Finding>,
    /// What the search for a fix has found, if there was one.
    pub repair: Option<Repair>,
    /// The run on the user's own input, which need not have failed.
    pub own_run: Option<Transcript>,
    /// A report on each sample, if only they were run.
    pub samples: Vec<Report>,
}

impl Report {
    /// The line of the source that the first mistake with a line points at.
    pub fn place(&self) -> Option<&Place> {
        self.mistakes.iter().find_map(Finding::place)
    }

    /// The run to show: that on the user's own input, or else the failure.
    pub fn transcript(&self) -> Option<Transcript> {
        self.own_run.clone().or_else(|| {
            let Failure { input, expected, route, drawing, got, stderr, .. } =
                self.failure.clone()?;
            Some(Transcript { input, expected: Some(expected), route, drawing, got, stderr })
        })
    }
}

/// One run as a report shows it, be it right or wrong. Its fields are as in [`Failure`].
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Transcript {
    pub input: String,
    /// `None` if the problem has no right solution.
    pub expected: Option<String>,
    pub route: Option<String>,
    pub drawing: Option<Drawing>,
    pub got: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// The smallest failure found.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The purpose of the case that failed.
    pub purpose: Purpose,
    /// Whether the input is a smaller one, found from that case.
    pub shrunk: bool,
    /// The whole input.
    pub input: String,
    /// Where it has been saved, if it is long.
    pub input_file: Option<PathBuf>,
    /// A right output.
    pub expected: String,
    /// The states of the right route for the query that went wrong.
    pub route: Option<String>,
    /// Why the expected answer is right, for a wrong answer on a small grid.
    pub drawing: Option<Drawing>,
    /// The program's standard output.
    pub got: Vec<u8>,
    /// What is wrong with it, for a wrong answer.
    pub mismatch: Option<Mismatch>,
    /// How the run ended.
    pub ended: Ending,
    /// The end of its standard error.
    pub stderr: Vec<u8>,
    /// Whether it did the same when run again.
    pub repeatable: bool,
}

impl Failure {
    /// Where its input came from, in `lang`.
    pub fn origin(&self, lang: Lang) -> String {
        self.purpose.origin(self.shrunk).pick(lang)
    }

    /// The same in English, with the generator and the seed that make the input again.
    pub fn exact_origin(&self) -> String {
        let exact = match &self.purpose {
            generated @ Purpose::Generated(..) => &Purpose::Named(generated.to_string()),
            other => other,
        };
        exact.origin(self.shrunk).english
    }
}
