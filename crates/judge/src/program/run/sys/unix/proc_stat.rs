//! Samples a process and its descendants on Linux.

use std::fs;
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::Pid;

use super::proc_fs::{adopted, children};
use crate::program::run::sys::usage::Sample;

/// The fields of a `stat` file after the name, which may hold anything.
struct Stat(String);

impl Stat {
    // Numbered as in proc(5).
    const FIRST: usize = 3;
    const GROUP: usize = 5;
    const TIMES: std::ops::RangeInclusive<usize> = 14..=17;
    const RESIDENT_PAGES: usize = 24;

    fn read(folder: &str) -> Option<Self> {
        let text = fs::read(format!("{folder}/stat")).ok()?;
        Some(Self(String::from_utf8_lossy(&text).rsplit_once(") ")?.1.into()))
    }

    fn number(&self, field: usize) -> u64 {
        self.0.split(' ').nth(field - Self::FIRST).and_then(|word| word.parse().ok()).unwrap_or(0)
    }
}

pub(super) struct Sampler {
    leader: Pid,
}

impl Sampler {
    pub(super) fn new(leader: Pid) -> Self {
        Self { leader }
    }

    pub(super) fn sample(&mut self) -> Option<Sample> {
        let leader = self.leader;
        let folder = |pid: Pid| format!("/proc/{}", pid.as_raw_nonzero());
        let group = Stat::read(&folder(leader))?.number(Stat::GROUP);
        let mut pending = adopted();
        pending.retain(|&pid| {
            pid != leader
                && Stat::read(&folder(pid)).is_some_and(|stat| stat.number(Stat::GROUP) == group)
        });
        pending.push(leader);
        let mut sample = Sample::default();
        while let Some(process) = pending.pop().map(folder) {
            let Some(stat) = Stat::read(&process) else { continue };
            let ticks: u64 = Stat::TIMES.map(|field| stat.number(field)).sum();
            sample.cpu += Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
            sample.resident += stat.number(Stat::RESIDENT_PAGES) * page_size() as u64;
            for task in fs::read_dir(format!("{process}/task")).into_iter().flatten().flatten() {
                let task = task.path().display().to_string();
                sample.active = sample.active
                    || Stat::read(&task).is_some_and(|stat| stat.0.starts_with(['R', 'D']));
                pending.extend(children(&task));
            }
        }
        Some(sample)
    }
}
