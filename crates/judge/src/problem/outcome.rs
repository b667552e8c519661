//! One run, judged.

use std::io;

use super::{Check, Input, Problem};
use crate::program::Run;
use crate::report::{Ending, Finding, Mismatch, Verdict};
use crate::text::decode_output;

/// What is kept of an output that is right or far too long, since outcomes are cached.
const KEPT_BYTES: usize = 8 << 10;

#[derive(Debug)]
pub(crate) struct Outcome {
    pub(crate) input: Input,
    pub(crate) run: Run,
    pub(crate) verdict: Verdict,
    pub(crate) mismatch: Option<Mismatch>,
    /// The leniency by which it is right.
    pub(crate) note: Option<Finding>,
}

impl Outcome {
    pub(super) fn new(problem: &dyn Problem, input: Input, mut run: Run) -> io::Result<Self> {
        let (verdict, mismatch, note) = match run.ending {
            Ending::Exited(0) => match problem.check(&input, &decode_output(&run.stdout))? {
                Check::Right(note) => (Verdict::Accepted, None, note),
                Check::Wrong(mismatch) => (Verdict::WrongAnswer, Some(mismatch), None),
            },
            Ending::Exited(_) | Ending::Killed(_) => (Verdict::RuntimeError, None, None),
            Ending::OutOfTime => (Verdict::TimeLimit, None, None),
            Ending::OutOfMemory => (Verdict::MemoryLimit, None, None),
            Ending::TooMuchOutput => (Verdict::OutputLimit, None, None),
        };
        if verdict == Verdict::Accepted {
            run.stderr.clear();
        }
        if matches!(verdict, Verdict::Accepted | Verdict::OutputLimit) {
            run.stdout.truncate(KEPT_BYTES);
        }
        run.stdout.shrink_to_fit();
        run.stderr.shrink_to_fit();
        Ok(Self { input, run, verdict, mismatch, note })
    }

    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Whether time or memory ran out.
    pub(crate) fn is_exhausted(&self) -> bool {
        self.run.is_exhausted()
    }
}
