//! Samples of running processes where there is no `/proc`, as on macOS.

use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate};

/// These systems do not say reliably whether a process is asleep or waits for a
/// processor. One that has had no CPU time for this long is taken to be asleep.
const DOZE: Duration = Duration::from_millis(250);

pub(super) struct Activity {
    cpu: Duration,
    last_progress: Instant,
}

impl Activity {
    pub(super) fn new() -> Self {
        Self { cpu: Duration::ZERO, last_progress: Instant::now() }
    }

    /// `cpu` is all the CPU time so far.
    pub(super) fn is_active(&mut self, cpu: Duration) -> bool {
        if std::mem::replace(&mut self.cpu, cpu) != cpu {
            self.last_progress = Instant::now();
        }
        self.last_progress.elapsed() < DOZE
    }
}

/// Fresh figures for those of `ids` that still run.
pub(super) fn look_up<'a>(
    system: &'a mut sysinfo::System,
    ids: &'a [Pid],
) -> impl Iterator<Item = &'a Process> + Clone {
    let figures = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(ids), true, figures);
    ids.iter().filter_map(|&id| system.process(id))
}
