//! What Linux's `/proc` says of running processes. Elsewhere it says nothing.

use std::fs;

use rustix::process::Pid;

pub(super) fn children(task: &str) -> Vec<Pid> {
    let list = fs::read_to_string(format!("{task}/children")).unwrap_or_default();
    list.split_whitespace().filter_map(|word| Pid::from_raw(word.parse().ok()?)).collect()
}

/// The children of our main thread, which is where orphans go.
pub(super) fn adopted() -> Vec<Pid> {
    children(&format!("/proc/self/task/{}", std::process::id()))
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
