//! One run, judged.

use std::io;

use super::{Check, Doubt, Input, Problem};
use crate::program::Run;
use crate::report::{Ending, Finding, Mismatch, Verdict};
use crate::text::as_text;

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
    /// Why it does not count, though it has not failed.
    pub(crate) doubt: Option<Doubt>,
}

impl Outcome {
    pub(super) fn new(problem: &dyn Problem, input: Input, mut run: Run) -> io::Result<Self> {
        let (mut mismatch, mut note, mut doubt) = (None, None, None);
        if run.succeeded() {
            match problem.check(&input, &as_text(&run.stdout))? {
                Check::Right(leniency) => note = leniency,
                Check::Wrong(wrong) => mismatch = Some(wrong),
                Check::Open(why) => doubt = Some(why),
            }
        }
        let mut verdict = match run.ending {
            Ending::Exited(0) if mismatch.is_some() => Verdict::WrongAnswer,
            Ending::Exited(0) => Verdict::Accepted,
            Ending::Exited(_) | Ending::Killed(_) => Verdict::RuntimeError,
            Ending::OutOfTime => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::TooMuchOutput => Verdict::OutputLimit,
        };
        if verdict != Verdict::Accepted {
            doubt = problem.doubt(&input)?;
        }
        if doubt.is_some() {
            (verdict, mismatch) = (Verdict::Accepted, None);
        }
        if verdict == Verdict::Accepted {
            run.stderr.clear();
        }
        if matches!(verdict, Verdict::Accepted | Verdict::OutputLimit) {
            run.stdout.truncate(KEPT_BYTES);
        }
        run.stdout.shrink_to_fit();
        run.stderr.shrink_to_fit();
        Ok(Self { input, run, verdict, mismatch, note, doubt })
    }

    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    pub(crate) fn passed(&self) -> bool {
        !self.failed() && self.doubt.is_none()
    }

    /// Whether time or memory ran out.
    pub(crate) fn is_exhausted(&self) -> bool {
        self.failed() && self.run.is_exhausted()
    }
}
