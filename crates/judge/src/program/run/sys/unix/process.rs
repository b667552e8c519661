//! One process, as the leader of a group of its own.

use std::io::{self, Read};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, WaitIdStatus, WaitOptions};
use rustix::process::{kill_process, kill_process_group, waitid, waitpgid};
use signal_hook::low_level::signal_name;
use wait4::Wait4;

use super::{Sampler, proc_fs, signals};
use crate::program::run::sys::usage::{Exit, Request, Sample};
use crate::report::Ending;

const READ_BYTES: usize = 16 << 10;
const FIRST_NAP: Duration = Duration::from_micros(20);
/// How far the system's counts of resident memory may disagree.
const PEAK_NOISE: u64 = 1 << 20;
/// If the judge is killed outright, a program that prints without end must not fill the disk.
#[cfg(target_os = "linux")]
const LARGEST_FILE: u64 = 1 << 30;

pub(crate) struct Process {
    child: Child,
    pid: Pid,
    /// Until it ends.
    stderr: Option<ChildStderr>,
    /// How long to sleep next, with no pipe left to wait on.
    nap: Duration,
    sampler: Sampler,
}

impl Process {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut groups = signals::running_groups();
        let mut child = command.process_group(0).stderr(Stdio::piped()).spawn()?;
        let pid = Pid::from_child(&child);
        groups.push(pid);
        #[cfg(target_os = "linux")]
        {
            use rustix::process::{Resource, Rlimit, prlimit};
            let size = Rlimit { current: Some(LARGEST_FILE), maximum: Some(LARGEST_FILE) };
            let _ = prlimit(Some(pid), Resource::Fsize, size);
        }
        let stderr = child.stderr.take();
        Ok(Self { child, pid, stderr, nap: FIRST_NAP, sampler: Sampler::new(pid) })
    }

    /// Waits up to `timeout` for output or for the end, and says if there may be more.
    pub(crate) fn read_stderr(
        &mut self,
        bytes: &mut Vec<u8>,
        timeout: Duration,
    ) -> io::Result<bool> {
        let Some(pipe) = &mut self.stderr else {
            // The pipe closes a moment before the process ends.
            std::thread::sleep(self.nap.min(timeout));
            self.nap = self.nap.saturating_mul(2);
            return Ok(false);
        };
        let timeout = Timespec::try_from(timeout).ok();
        match poll(&mut [PollFd::new(pipe, PollFlags::IN)], timeout.as_ref()) {
            Ok(0) | Err(Errno::INTR) => return Ok(false),
            result => result?,
        };
        let mut buffer = [0; READ_BYTES];
        match pipe.read(&mut buffer)? {
            0 => self.stderr = None,
            count => bytes.extend(&buffer[..count]),
        }
        Ok(true)
    }

    /// A grandchild that still holds a pipe makes no difference.
    pub(crate) fn has_exited(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(retry_on_intr(|| waitid(WaitId::Pid(self.pid), options))?.is_some_and(is_an_end))
    }

    pub(crate) fn sample(&mut self) -> Option<Sample> {
        self.sampler.sample()
    }

    /// Says whether the request could be made.
    pub(crate) fn request(&self, request: Request) -> bool {
        let signal = match request {
            Request::Abort => Signal::ABORT,
            Request::Quit => Signal::QUIT,
        };
        kill_process(self.pid, signal).is_ok()
    }

    /// Until the leader is waited for, its id cannot pass to another process.
    pub(crate) fn kill_tree(&mut self) {
        let _ = kill_process_group(self.pid, Signal::KILL);
        let _ = kill_process(self.pid, Signal::KILL);
    }

    pub(crate) fn wait(&mut self) -> io::Result<Exit> {
        signals::running_groups().retain(|&group| group != self.pid);
        let wait4::ResUse { status, rusage } = self.child.wait4()?;
        while waitpgid(self.pid, WaitOptions::empty()).is_ok() {}
        let ending = match status.signal() {
            Some(signal) => Ending::Killed(
                signal_name(signal).map_or_else(|| format!("signal {signal}"), String::from),
            ),
            None => Ending::Exited(status.code().unwrap_or_default()),
        };
        // A child's peak starts at its parent's, so only a higher one is its own.
        let is_its_own = rusage.maxrss > proc_fs::own_peak() + PEAK_NOISE;
        let peak = if is_its_own { rusage.maxrss } else { 0 };
        Ok(Exit { ending, cpu: rusage.utime + rusage.stime, peak })
    }
}

/// macOS reports a child that is only stopped, as by Ctrl-Z, even if asked for ends alone.
fn is_an_end(status: WaitIdStatus) -> bool {
    status.exited() || status.killed() || status.dumped()
}

/// Asking for stops too makes any system report what macOS does unasked.
#[test]
fn a_stopped_child_has_not_ended() {
    let mut child = Command::new("sleep").arg("60").spawn().unwrap();
    let pid = Pid::from_child(&child);
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
    let ends = [(Signal::STOP, options | WaitIdOptions::STOPPED), (Signal::KILL, options)].map(
        |(signal, options)| {
            kill_process(pid, signal).unwrap();
            waitid(WaitId::Pid(pid), options).unwrap().map(is_an_end)
        },
    );
    child.wait().unwrap();
    assert_eq!(ends, [Some(false), Some(true)]);
}
