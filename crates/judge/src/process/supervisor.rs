//! What lasts for the judging of one program: its temporary folder, the watch
//! for signals, and the duty to clean up.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use rustix::process::{Pid, Resource, Rlimit, Signal, WaitOptions};
use rustix::process::{getrlimit, kill_process, setrlimit, waitpid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::{flag, low_level};

use super::{Limits, Run, proc_fs, run};

const STACK_BYTES: u64 = 512 << 20;

struct Signals {
    /// With nothing to clean up, a signal ends the process at once.
    idle: Arc<AtomicBool>,
    /// Otherwise its number waits here.
    pending: Arc<AtomicUsize>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals { idle: Arc::new(true.into()), pending: Arc::default() };
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
        flag::register_usize(signal, signals.pending.clone(), signal.unsigned_abs() as usize)
            .and_then(|_| flag::register_conditional_default(signal, signals.idle.clone()))
            .expect("these signals can be caught");
    }
    signals
});

/// Holds signals back until it is dropped.
struct Busy;

impl Drop for Busy {
    fn drop(&mut self) {
        SIGNALS.idle.store(true, SeqCst);
        if let Ok(signal @ 1..) = SIGNALS.pending.load(SeqCst).try_into() {
            let _ = low_level::emulate_default_handler(signal);
        }
    }
}

pub(crate) struct Supervisor {
    /// Children from before, such as the reader of `> >(tee log)`.
    inherited: Vec<Pid>,
    path: PathBuf,
    // Dropped in this order.
    _folder: tempfile::TempDir,
    _busy: Busy,
}

impl Supervisor {
    pub(crate) fn start() -> io::Result<Self> {
        SIGNALS.idle.store(false, SeqCst);
        let busy = Busy;
        // Each of these is a courtesy that a system may refuse.
        let Rlimit { current, maximum } = getrlimit(Resource::Stack);
        let raised = current.map(|bytes| bytes.max(STACK_BYTES).min(maximum.unwrap_or(u64::MAX)));
        let _ = setrlimit(Resource::Stack, Rlimit { current: raised, maximum });
        let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), ..getrlimit(Resource::Core) });
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));

        let folder = tempfile::Builder::new().prefix("solve-judge-").tempdir()?;
        let path = std::path::absolute(folder.path())?;
        Ok(Self { inherited: proc_fs::adopted(), path, _folder: folder, _busy: busy })
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.path
    }

    #[allow(clippy::unused_self, reason = "no process may run without a supervisor")]
    pub(crate) fn run(
        &self,
        command: Command,
        limits: &Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Run> {
        let interrupted = || SIGNALS.pending.load(SeqCst) != 0;
        let run = run::run(command, limits, &|| interrupted() || cancelled());
        if interrupted() { Err(io::ErrorKind::Interrupted.into()) } else { run }
    }

    /// Kills processes that left their group and were orphaned. No run may be going.
    pub(crate) fn kill_strays(&self) {
        // A death orphans the next generation. The bound is for the unkillable.
        for _ in 0..1000 {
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

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.kill_strays();
    }
}
