//! One run of one process, in a process group of its own.
//!
//! The run ends when the process does, not when its pipes close, so a
//! grandchild that holds one changes nothing.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, WaitOptions};
use rustix::process::{kill_process, kill_process_group, waitid, waitpgid};
use wait4::Wait4;

use super::{End, Keep, Limits, Run, proc_fs};
use crate::Verdict;

const TICK: Duration = Duration::from_millis(10);
const STDERR_BYTES: usize = 4096;

pub(super) fn run(
    mut command: Command,
    limits: &Limits,
    cancelled: &dyn Fn() -> bool,
) -> io::Result<Run> {
    let spawned = command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut child = spawned.map_err(|error| {
        io::Error::new(
            error.kind(),
            format!("cannot run {}: {error}", command.get_program().to_string_lossy()),
        )
    })?;
    let pid = Pid::from_child(&child);
    let mut pipes = [
        Pipe::new(child.stdout.take(), limits.output + 1, Keep::Start),
        Pipe::new(child.stderr.take(), STDERR_BYTES, limits.stderr),
    ];
    let stopped = watch(pid, &mut pipes, limits, cancelled);

    // The leader is not yet reaped, so its id cannot have passed to another.
    let _ = kill_process_group(pid, Signal::KILL);
    let _ = kill_process(pid, Signal::KILL);
    let wait4::ResUse { status, rusage } = child.wait4()?;
    while waitpgid(pid, WaitOptions::empty()).is_ok() {}
    // Bounded, since a process outside the group may still be writing.
    for _ in 0..128 {
        if !drain(&mut pipes, Duration::ZERO)? {
            break;
        }
    }

    let cpu = rusage.utime + rusage.stime;
    let [stdout, stderr] = pipes.map(|pipe| pipe.bytes);
    let end = match stopped? {
        Some(end) => end,
        // A child's peak starts at its parent's, so only a higher one is its own.
        None if rusage.maxrss > limits.memory
            && rusage.maxrss > proc_fs::own_peak() + (1 << 20) =>
        {
            End::Over(Verdict::MemoryLimit)
        }
        None if stdout.len() > limits.output => End::Over(Verdict::OutputLimit),
        None if cpu > limits.time => End::Over(Verdict::TimeLimit),
        None if status.success() => End::Succeeded,
        None => End::Failed(describe(status)),
    };
    Ok(Run { end, stdout, stderr, cpu })
}

/// Waits for the process to exit, or returns why it must be stopped.
fn watch(
    pid: Pid,
    pipes: &mut [Pipe; 2],
    limits: &Limits,
    cancelled: &dyn Fn() -> bool,
) -> io::Result<Option<End>> {
    let exited = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    let started = Instant::now();
    let (mut sampled, mut asleep, mut nap) = (started, Duration::ZERO, Duration::from_micros(20));
    while retry_on_intr(|| waitid(WaitId::Pid(pid), exited))?.is_none() {
        if pipes.iter().any(|pipe| pipe.file.is_some()) {
            drain(pipes, TICK)?;
        } else {
            // The pipes close a moment before the process ends.
            std::thread::sleep(nap);
            nap = TICK.min(2 * nap);
        }
        if cancelled() {
            return Ok(Some(End::Cancelled));
        } else if pipes[0].bytes.len() > limits.output {
            return Ok(Some(End::Over(Verdict::OutputLimit)));
        } else if sampled.elapsed() < TICK {
            continue;
        }
        // A long gap means that the judge was held up, not that the program slept.
        let gap = std::mem::replace(&mut sampled, Instant::now()).elapsed().min(2 * TICK);
        let used = match proc_fs::sample(pid) {
            Some(sample) if sample.resident > limits.memory => {
                return Ok(Some(End::Over(Verdict::MemoryLimit)));
            }
            Some(sample) => {
                asleep += if sample.active { Duration::ZERO } else { gap };
                // The clock is the last resort, for work that cannot be seen.
                (sample.cpu + asleep).max(started.elapsed() / 100)
            }
            None => started.elapsed() / 4,
        };
        if used > limits.time {
            return Ok(Some(End::Over(Verdict::TimeLimit)));
        }
    }
    Ok(None)
}

struct Pipe {
    /// `None` once it has ended.
    file: Option<File>,
    bytes: Vec<u8>,
    room: usize,
    keep: Keep,
}

impl Pipe {
    fn new(end: Option<impl Into<OwnedFd>>, room: usize, keep: Keep) -> Self {
        Self { file: end.map(|end| File::from(end.into())), bytes: Vec::new(), room, keep }
    }

    fn read_some(&mut self) -> io::Result<()> {
        let Some(file) = &mut self.file else { return Ok(()) };
        let mut buffer = [0; 16 << 10];
        match file.read(&mut buffer)? {
            0 => self.file = None,
            count => self.bytes.extend(&buffer[..count]),
        }
        match self.keep {
            Keep::Start => self.bytes.truncate(self.room),
            Keep::End => drop(self.bytes.drain(..self.bytes.len().saturating_sub(self.room))),
        }
        Ok(())
    }
}

/// Reads once from each pipe that is ready within `timeout`, and says if any was.
fn drain(pipes: &mut [Pipe; 2], timeout: Duration) -> io::Result<bool> {
    let files = pipes.iter().filter_map(|pipe| pipe.file.as_ref());
    let mut polled: Vec<_> = files.map(|file| PollFd::new(file, PollFlags::IN)).collect();
    match poll(&mut polled, Timespec::try_from(timeout).ok().as_ref()) {
        Ok(0) | Err(Errno::INTR) => return Ok(false),
        result => result?,
    };
    let ready: Vec<bool> = polled.iter().map(|polled| !polled.revents().is_empty()).collect();
    let open = pipes.iter_mut().filter(|pipe| pipe.file.is_some());
    open.zip(ready).filter(|(_, ready)| *ready).try_for_each(|(pipe, _)| pipe.read_some())?;
    Ok(true)
}

fn describe(status: ExitStatus) -> String {
    match (status.code(), status.signal().and_then(signal_hook::low_level::signal_name)) {
        (Some(code), _) => format!("exit code {code}"),
        (_, Some(name)) => format!("killed by {name}"),
        _ => status.to_string(),
    }
}
