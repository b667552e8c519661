//! Signals to the judge. One that ends it waits for the clean-up, and Ctrl-Z stops
//! the programs too, which are in groups of their own and do not hear the terminal.

use std::io;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::{flag, iterator, low_level};

use super::proc_fs;

struct Handlers {
    /// With nothing to clean up, a signal ends the process at once.
    idle: Arc<AtomicBool>,
    /// Otherwise its number waits here.
    pending: Arc<AtomicUsize>,
}

static HANDLERS: LazyLock<io::Result<Handlers>> = LazyLock::new(install);
static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

/// The groups that are running. The judge does not stop while this is held.
pub(super) fn running_groups() -> MutexGuard<'static, Vec<Pid>> {
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn install() -> io::Result<Handlers> {
    let handlers = Handlers { idle: Arc::new(true.into()), pending: Arc::default() };
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
        if !proc_fs::is_ignored(signal) {
            flag::register_usize(signal, handlers.pending.clone(), signal.unsigned_abs() as usize)?;
            flag::register_conditional_default(signal, handlers.idle.clone())?;
        }
    }
    // Were it ignored, the system would reap children before we read their status.
    flag::register(SIGCHLD, Arc::default())?;
    if !proc_fs::is_ignored(SIGTSTP) {
        let mut stops = iterator::Signals::new([SIGTSTP])?;
        std::thread::spawn(move || stops.forever().for_each(|_| stop_together()));
    }
    Ok(handlers)
}

/// Stops every program and then the judge, and wakes them when the judge wakes.
fn stop_together() {
    let groups = running_groups();
    let tell = |signal| {
        for &group in groups.iter() {
            let _ = kill_process_group(group, signal);
        }
    };
    tell(Signal::STOP);
    let _ = low_level::emulate_default_handler(SIGTSTP);
    tell(Signal::CONT);
}

/// Holds back the signals that end the judge, until it is dropped.
pub(super) struct Hold(&'static Handlers);

impl Hold {
    pub(super) fn new() -> io::Result<Self> {
        let handlers = HANDLERS.as_ref().map_err(|error| io::Error::other(error.to_string()))?;
        handlers.idle.store(false, SeqCst);
        Ok(Self(handlers))
    }

    pub(super) fn has_signal(&self) -> bool {
        self.0.pending.load(SeqCst) != 0
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        self.0.idle.store(true, SeqCst);
        if let Ok(signal @ 1..) = self.0.pending.load(SeqCst).try_into() {
            let _ = low_level::emulate_default_handler(signal);
        }
    }
}
