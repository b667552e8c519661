//! Runs a process within limits, and leaves nothing of it behind.

#[cfg(unix)]
mod proc_fs;
#[cfg(unix)]
mod run;
#[cfg_attr(not(unix), path = "unsupported.rs")]
mod supervisor;

use std::time::Duration;

pub(crate) use supervisor::Supervisor;

use crate::Verdict;

#[cfg_attr(not(unix), allow(dead_code))]
pub(crate) struct Limits {
    /// CPU time plus time asleep. Waiting for a busy processor is free.
    pub(crate) time: Duration,
    /// Resident bytes.
    pub(crate) memory: u64,
    /// Bytes of standard output.
    pub(crate) output: usize,
    pub(crate) stderr: Keep,
}

/// Which part of a long stream is kept.
#[derive(Clone, Copy)]
pub(crate) enum Keep {
    Start,
    End,
}

#[cfg_attr(not(unix), allow(dead_code))]
pub(crate) enum End {
    Succeeded,
    /// With the signal or the exit code.
    Failed(String),
    /// With the verdict of the limit that it passed.
    Over(Verdict),
    Cancelled,
}

pub(crate) struct Run {
    pub(crate) end: End,
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: Vec<u8>,
    pub(crate) cpu: Duration,
}
