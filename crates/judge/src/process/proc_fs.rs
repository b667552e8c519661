//! What Linux's `/proc` says of running processes. Elsewhere it says nothing.

use std::fs;
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::Pid;

/// A process and its descendants, at one moment.
#[derive(Default)]
pub(super) struct Sample {
    pub(super) cpu: Duration,
    pub(super) resident: u64,
    /// Whether any thread is running, or waiting for a processor or a disk.
    pub(super) active: bool,
}

/// The fields of a `stat` file after the name, which may hold anything.
struct Stat(String);

impl Stat {
    // Numbered as in proc(5).
    const GROUP: usize = 5;
    const TIMES: std::ops::RangeInclusive<usize> = 14..=17;
    const RESIDENT_PAGES: usize = 24;

    fn read(folder: &str) -> Option<Self> {
        let text = fs::read(format!("{folder}/stat")).ok()?;
        Some(Self(String::from_utf8_lossy(&text).rsplit_once(") ")?.1.into()))
    }

    fn number(&self, field: usize) -> u64 {
        self.0.split(' ').nth(field - 3).and_then(|word| word.parse().ok()).unwrap_or(0)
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

/// Our own peak resident size, in bytes.
pub(super) fn own_peak() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    line.and_then(|kibibytes| kibibytes.trim().parse::<u64>().ok()).unwrap_or(0) << 10
}
