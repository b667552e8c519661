//! What a system tells of a process.

use std::time::Duration;

/// How a run ended. It displays as English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// By itself, with this exit code.
    Exited(i32),
    /// By the system, for a reason such as `SIGSEGV` or `STATUS_ACCESS_VIOLATION`.
    Killed(String),
    /// It passed the time limit.
    OutOfTime,
    /// It passed the memory limit.
    OutOfMemory,
    /// It passed the limit on output.
    TooMuchOutput,
}

impl Ending {
    /// Whether the program ended badly by itself, and not at a limit.
    pub(crate) fn is_crash(&self) -> bool {
        matches!(self, Self::Exited(_) | Self::Killed(_)) && *self != Self::Exited(0)
    }
}

/// How to make a runtime print where its program is.
#[derive(Clone, Copy)]
pub(crate) enum Request {
    /// Python and the sanitizers print their stack when aborted.
    Abort,
    /// Java prints its threads on Ctrl-\, and runs on.
    Quit,
}

/// A running process and its descendants, at one moment.
#[derive(Default)]
pub(crate) struct Sample {
    pub(crate) cpu: Duration,
    pub(crate) resident: u64,
    /// Whether any thread is running, or waiting for a processor or a disk.
    pub(crate) active: bool,
}

/// A process that is over.
pub(crate) struct Exit {
    pub(crate) ending: Ending,
    pub(crate) cpu: Duration,
    /// Its most resident bytes, or 0 if that is not known.
    pub(crate) peak: u64,
}

/// What a process has printed.
#[derive(Default)]
pub(crate) struct Output {
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: Vec<u8>,
}
