//! Signals to the judge. Ctrl-Z stops the programs too, which are in groups of their own
//! and do not hear the terminal.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::{flag, iterator, low_level};

use super::proc_fs;

static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

/// The groups that are running. The judge does not stop while this is held.
pub(super) fn running_groups() -> MutexGuard<'static, Vec<Pid>> {
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Sets up the signals that do not end the judge, and returns those that do.
pub(in crate::run::sys) fn prepare_signals() -> io::Result<Vec<i32>> {
    // Were it ignored, the system would reap children before we read their status.
    flag::register(SIGCHLD, Arc::default())?;
    if !proc_fs::is_ignored(SIGTSTP) {
        let mut stops = iterator::Signals::new([SIGTSTP])?;
        std::thread::spawn(move || stops.forever().for_each(|_| stop_together()));
    }
    Ok([SIGINT, SIGTERM, SIGHUP, SIGQUIT]
        .into_iter()
        .filter(|&it| !proc_fs::is_ignored(it))
        .collect())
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
