//! Unix: each run is a process group.

#[cfg(any(test, not(target_os = "linux")))]
mod family;
mod proc_fs;
#[cfg(target_os = "linux")]
mod proc_stat;
mod process;
mod signals;

use std::io;
use std::process::Command;

use rustix::process::{Pid, Resource, Rlimit, Signal, WaitOptions};
use rustix::process::{getrlimit, kill_process, setrlimit, waitpid};

#[cfg(not(target_os = "linux"))]
use family::Sampler;
#[cfg(target_os = "linux")]
use proc_stat::Sampler;
pub(crate) use process::Process;
pub(crate) use tempfile::env::temp_dir as temporary_folder;

const STACK_BYTES: u64 = 512 << 20;
/// How deep a family of orphans is followed. The bound is for the unkillable.
const MAX_GENERATIONS: usize = 1000;

pub(crate) struct System {
    /// Children from before, such as the reader of `> >(tee log)`.
    inherited: Vec<Pid>,
    hold: signals::Hold,
}

#[allow(clippy::unused_self, reason = "no process may run without a started system")]
impl System {
    pub(crate) fn start() -> io::Result<Self> {
        let hold = signals::Hold::new()?;
        // Each of these is a courtesy that a system may refuse.
        let Rlimit { current, maximum } = getrlimit(Resource::Stack);
        let raised = current.map(|bytes| bytes.max(STACK_BYTES).min(maximum.unwrap_or(u64::MAX)));
        let _ = setrlimit(Resource::Stack, Rlimit { current: raised, maximum });
        let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), ..getrlimit(Resource::Core) });
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Ok(Self { inherited: proc_fs::adopted(), hold })
    }

    pub(crate) fn spawn(&self, command: &mut Command) -> io::Result<Process> {
        Process::spawn(command)
    }

    /// Whether the user has asked the judge to stop. It ends once `self` is dropped.
    pub(crate) fn is_interrupted(&self) -> bool {
        self.hold.has_signal()
    }

    /// Kills processes that left their group and were orphaned. No run may be going.
    pub(crate) fn kill_strays(&self) {
        // A death orphans the next generation.
        for _ in 0..MAX_GENERATIONS {
            let mut strays = proc_fs::adopted();
            strays.retain(|&pid| {
                !self.inherited.contains(&pid) && kill_process(pid, Signal::KILL).is_ok()
            });
            if strays.is_empty() {
                return;
            }
            for pid in strays {
                let _ = waitpid(Some(pid), WaitOptions::empty());
            }
        }
    }
}

/// The stack that a program's main thread may use.
pub(crate) fn stack_bytes() -> u64 {
    getrlimit(Resource::Stack).current.unwrap_or(STACK_BYTES)
}
