//! What a program did with one input.

use std::time::Duration;

use super::sys::usage::Ending;
use crate::answer::{Mismatch, check, decode_output};
use crate::query::Input;
use crate::rules::Rules;

/// What is kept of output that passed its limit, since outcomes are cached.
const FLOOD_BYTES: usize = 8 << 10;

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
    /// Every answer was right, but it has a warning and the judge was strict.
    Warning,
}

/// What the judge is doing. It displays as an English word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Compiling the source.
    Building,
    /// Running the cases.
    Judging,
    /// Looking for a smaller failure.
    Shrinking,
    /// Running a failure again.
    Confirming,
    /// Looking for the cause.
    Diagnosing,
    /// Looking for what the answers do not show.
    Inspecting,
}

/// One run, not yet judged.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: Vec<u8>,
    /// The time that the limit counts.
    pub(crate) time: Duration,
    /// Its most resident bytes, or 0 if that is not known.
    pub(crate) peak: u64,
    /// Whether it read any of its standard input.
    pub(crate) has_read_input: bool,
}

impl Run {
    /// A run that printed nothing and took no time.
    pub(crate) fn ended(ending: Ending) -> Self {
        Self {
            ending,
            stdout: Vec::new(),
            stderr: Vec::new(),
            time: Duration::ZERO,
            peak: 0,
            has_read_input: false,
        }
    }

    #[cfg(test)]
    pub(crate) fn printing(stdout: String) -> Self {
        Self { stdout: stdout.into(), ..Self::ended(Ending::Exited(0)) }
    }

    pub(crate) fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }
}

/// One run, judged.
#[derive(Debug)]
pub(crate) struct Outcome {
    pub(crate) input: Input,
    pub(crate) run: Run,
    pub(crate) verdict: Verdict,
    pub(crate) mismatch: Option<Mismatch>,
}

impl Outcome {
    pub(super) fn new(rules: &Rules, input: Input, mut run: Run) -> Self {
        let checked = run.succeeded().then(|| check(rules, &input, &decode_output(&run.stdout)));
        let mismatch = checked.and_then(Result::err);
        let verdict = match run.ending {
            Ending::Exited(0) if mismatch.is_none() => Verdict::Accepted,
            Ending::Exited(0) => Verdict::WrongAnswer,
            Ending::Exited(_) | Ending::Killed(_) => Verdict::RuntimeError,
            Ending::OutOfTime => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::TooMuchOutput => Verdict::OutputLimit,
        };
        match verdict {
            Verdict::Accepted => {
                run.stderr = Vec::new();
                // The start of a right list of states is all that is read again.
                if input.query_count() == 1 {
                    run.stdout.truncate(FLOOD_BYTES);
                }
            }
            Verdict::OutputLimit => run.stdout = run.stdout.into_iter().take(FLOOD_BYTES).collect(),
            _ => {}
        }
        run.stdout.shrink_to_fit();
        run.stderr.shrink_to_fit();
        Self { input, run, verdict, mismatch }
    }

    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Whether time or memory ran out.
    pub(crate) fn is_exhausted(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
    }
}
