//! Samples a process and its descendants on a Unix other than Linux.

use std::time::{Duration, Instant};

use rustix::process::Pid;
use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate};

use crate::program::run::sys::census::{Activity, look_up};
use crate::program::run::sys::usage::Sample;

/// Descendants are found by listing every process, which is too slow for each sample.
const ROLL_CALL: Duration = Duration::from_millis(200);

pub(super) struct Sampler {
    system: sysinfo::System,
    /// The leader, and every descendant that has been seen.
    family: Vec<sysinfo::Pid>,
    last_roll_call: Instant,
    activity: Activity,
}

impl Sampler {
    pub(super) fn new(leader: Pid) -> Self {
        Self {
            system: sysinfo::System::new(),
            family: vec![sysinfo::Pid::from_u32(leader.as_raw_nonzero().get().unsigned_abs())],
            last_roll_call: Instant::now(),
            activity: Activity::new(),
        }
    }

    pub(super) fn sample(&mut self) -> Option<Sample> {
        if self.last_roll_call.elapsed() > ROLL_CALL {
            self.find_descendants();
            self.last_roll_call = Instant::now();
        }
        let running = look_up(&mut self.system, &self.family);
        let cpu = running.clone().map(Process::accumulated_cpu_time).reduce(u64::saturating_add);
        let (cpu, resident) = (Duration::from_millis(cpu?), running.map(Process::memory).sum());
        Some(Sample { cpu, resident, active: self.activity.is_active(cpu) })
    }

    fn find_descendants(&mut self) {
        let parents_only = ProcessRefreshKind::nothing().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, parents_only);
        let all = self.system.processes();
        // The id of one that has ended may pass to a stranger.
        self.family.retain(|id| all.contains_key(id));
        let mut next = 0;
        while let Some(&parent) = self.family.get(next) {
            for (id, _) in all.iter().filter(|(_, process)| process.parent() == Some(parent)) {
                if !self.family.contains(id) {
                    self.family.push(*id);
                }
            }
            next += 1;
        }
    }
}

/// These run on Linux too, so that the code for macOS is not just compiled.
#[cfg(test)]
mod tests {
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use rustix::process::{Signal, kill_process_group};

    use super::*;

    /// Whether a sample of `script` comes to be `wanted`. The count only ends a failing test.
    fn shows(script: &str, wanted: fn(&Sample) -> bool) -> bool {
        let mut child = Command::new("sh").args(["-c", script]).process_group(0).spawn().unwrap();
        let mut sampler = Sampler::new(Pid::from_child(&child));
        let is_seen = (0..3000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            sampler.sample().is_some_and(|sample| wanted(&sample))
        });
        kill_process_group(Pid::from_child(&child), Signal::KILL).unwrap();
        child.wait().unwrap();
        is_seen
    }

    #[test]
    fn the_work_of_a_grandchild_counts() {
        let script = "sh -c '(while :; do :; done); true'; true";
        assert!(shows(script, |sample| sample.active && sample.cpu > 2 * ROLL_CALL));
    }

    #[test]
    fn the_memory_of_a_child_counts() {
        let script = "dd if=/dev/zero bs=67108864 count=1 2>/dev/null | sleep 60";
        assert!(shows(script, |sample| (64 << 20..96 << 20).contains(&sample.resident)));
    }

    #[test]
    fn sleep_is_told_from_work() {
        assert!(shows("sleep 60", |sample| !sample.active && sample.cpu < ROLL_CALL));
    }
}
