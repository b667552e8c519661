//! What Linux's `/proc` says of running processes. Elsewhere it says nothing.

use std::fs;
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::Pid;

use crate::run::sys::usage::Sample;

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

fn children(task: &str) -> Vec<Pid> {
    let list = fs::read_to_string(format!("{task}/children")).unwrap_or_default();
    list.split_whitespace().filter_map(|word| Pid::from_raw(word.parse().ok()?)).collect()
}

/// The children of our main thread, which is where orphans go.
pub(super) fn adopted() -> Vec<Pid> {
    children(&format!("/proc/self/task/{}", std::process::id()))
}

pub(super) fn sample(leader: Pid) -> Option<Sample> {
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

/// The value of a line of our own `status` file.
fn own_status(key: &str) -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix(key))?.trim().into())
}

/// Our own peak resident size, in bytes.
pub(super) fn own_peak() -> u64 {
    let kibibytes = own_status("VmHWM:").and_then(|size| size.strip_suffix(" kB")?.parse().ok());
    kibibytes.unwrap_or(0_u64) << 10
}

/// Whether we were started with `signal` ignored, as `nohup` does with HUP.
pub(super) fn is_ignored(signal: i32) -> bool {
    let mask = own_status("SigIgn:").and_then(|mask| u64::from_str_radix(&mask, 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}
