//! What a system tells of a process.

use std::time::Duration;

use crate::report::Ending;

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
