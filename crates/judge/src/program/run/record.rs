//! What is known of a run that is over.

use std::time::Duration;

use crate::report::Ending;

/// One run, not yet judged.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: Vec<u8>,
    /// The time that the limit counts.
    pub(crate) time: Duration,
    /// The part of that in which it was not running.
    pub(crate) asleep: Duration,
    /// Its most resident bytes, or 0 if that is not known.
    pub(crate) peak: u64,
    /// Whether it read any of its standard input.
    pub(crate) has_read_input: bool,
    /// The names of the files that it wrote in its folder, if it printed nothing.
    pub(crate) files_written: Vec<String>,
}

impl Run {
    /// A run that printed nothing and took no time.
    pub(crate) fn ended(ending: Ending) -> Self {
        Self {
            ending,
            stdout: Vec::new(),
            stderr: Vec::new(),
            time: Duration::ZERO,
            asleep: Duration::ZERO,
            peak: 0,
            has_read_input: false,
            files_written: Vec::new(),
        }
    }

    #[cfg(test)]
    pub(crate) fn printing(stdout: String) -> Self {
        Self { stdout: stdout.into(), ..Self::ended(Ending::Exited(0)) }
    }

    pub(crate) fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    /// Whether time or memory ran out.
    pub(crate) fn is_exhausted(&self) -> bool {
        matches!(self.ending, Ending::OutOfTime | Ending::OutOfMemory)
    }
}
