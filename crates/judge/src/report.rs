//! What judging finds.

use std::fmt;
use std::time::Duration;

use puzzle_core::Puzzle;

use crate::Mismatch;
use crate::check::trail;
use crate::query::{answer_text, each, input_text};
use crate::trial::Outcome;

/// How a program did. It displays as `accepted`, `wrong-answer` and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Every answer was right.
    #[default]
    Accepted,
    /// An answer was wrong, missing or extra.
    WrongAnswer,
    /// It ran or slept for too long.
    TimeLimit,
    /// It held too much memory.
    MemoryLimit,
    /// It printed far too much.
    OutputLimit,
    /// It died of a signal, or exited with a code other than 0.
    RuntimeError,
    /// It did not build.
    CompileError,
}

impl Verdict {
    pub(crate) fn is_exhaustion(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
        })
    }
}

/// The result of judging one program. Bytes in it are raw: escape them for display.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The verdict.
    pub verdict: Verdict,
    /// The cases passed before the first failure.
    pub passed: usize,
    /// The failure, unless the program was accepted or did not build.
    pub failure: Option<Failure>,
    /// The start of the compiler's messages, if it did not build.
    pub compiler_messages: Vec<u8>,
    /// The time limit that applied.
    pub time_limit: Duration,
    /// The memory limit that applied, in bytes.
    pub memory_limit: u64,
    /// The CPU time of the slowest run passed.
    pub slowest: Duration,
    /// The CPU time of a random query, less start-up, where a run has many.
    pub per_query: Option<Duration>,
}

impl Report {
    pub(crate) fn compile_error(compiler_messages: Vec<u8>) -> Self {
        Self { verdict: Verdict::CompileError, compiler_messages, ..Self::default() }
    }
}

/// The smallest failure found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The purpose of the case that failed, and whether it was shrunk.
    pub case: String,
    /// The whole input.
    pub input: String,
    /// A right output.
    pub expected: String,
    /// The states of the right route for the query that went wrong.
    pub route: Option<String>,
    /// The program's standard output.
    pub got: Vec<u8>,
    /// What is wrong with it, for a wrong answer.
    pub mismatch: Option<Mismatch>,
    /// The signal or exit code, for a runtime error.
    pub ending: Option<String>,
    /// The end of its standard error.
    pub stderr: Vec<u8>,
    /// Whether it did the same when run again.
    pub repeatable: bool,
    /// The known mistake that predicts its behaviour.
    pub mistake: Option<&'static str>,
    pub(crate) verdict: Verdict,
}

impl Failure {
    pub(crate) fn new<P: Puzzle>(
        case: String,
        outcome: Outcome,
        repeatable: bool,
        mistake: Option<&'static str>,
    ) -> Self {
        let Outcome { queries, verdict, stdout, stderr, mismatch, ending } = outcome;
        let only = (each::<P>(&queries).len() == 1).then_some(0);
        let index = mismatch.as_ref().map(|mismatch| mismatch.index).or(only);
        let route = index.and_then(|index| P::route(each::<P>(&queries).nth(index)?));
        Self {
            case,
            input: input_text::<P>(&queries),
            expected: answer_text::<P>(&queries),
            route: route
                .filter(|route| !route.moves().is_empty())
                .map(|route| trail(route.states())),
            got: stdout,
            mismatch,
            ending,
            stderr,
            repeatable,
            mistake,
            verdict,
        }
    }
}
