//! One process, as the leader of a group of its own.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, WaitOptions};
use rustix::process::{kill_process, kill_process_group, waitid, waitpgid};
use signal_hook::low_level::signal_name;
use wait4::Wait4;

use super::{Sampler, proc_fs, signals};
use crate::run::sys::usage::{Ending, Exit, Output, Request, Sample};

const READ_BYTES: usize = 16 << 10;
const FIRST_NAP: Duration = Duration::from_micros(20);
/// How far the system's counts of resident memory may disagree.
const PEAK_NOISE: u64 = 1 << 20;

pub(crate) struct Process {
    child: Child,
    pid: Pid,
    /// Standard output and standard error, until each ends.
    pipes: [Option<File>; 2],
    /// How long to sleep next, with no pipe left to wait on.
    nap: Duration,
    sampler: Sampler,
}

impl Process {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut groups = signals::running_groups();
        let mut child =
            command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let pid = Pid::from_child(&child);
        groups.push(pid);
        let pipes =
            [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)];
        Ok(Self {
            child,
            pid,
            pipes: pipes.map(|pipe| pipe.map(File::from)),
            nap: FIRST_NAP,
            sampler: Sampler::new(pid),
        })
    }

    /// Waits up to `timeout` for output or for the end, and says if there may be more.
    pub(crate) fn read_output(
        &mut self,
        output: &mut Output,
        timeout: Duration,
    ) -> io::Result<bool> {
        let open = self.pipes.iter().flatten();
        let mut polled: Vec<_> = open.map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
        if polled.is_empty() {
            // The pipes close a moment before the process ends.
            std::thread::sleep(self.nap.min(timeout));
            self.nap = self.nap.saturating_mul(2);
            return Ok(false);
        }
        match poll(&mut polled, Timespec::try_from(timeout).ok().as_ref()) {
            Ok(0) | Err(Errno::INTR) => return Ok(false),
            result => result?,
        };
        let ready: Vec<bool> = polled.iter().map(|polled| !polled.revents().is_empty()).collect();
        let streams = self.pipes.iter_mut().zip([&mut output.stdout, &mut output.stderr]);
        for ((pipe, bytes), is_ready) in streams.filter(|(pipe, _)| pipe.is_some()).zip(ready) {
            let Some(file) = pipe.as_mut().filter(|_| is_ready) else { continue };
            let mut buffer = [0; READ_BYTES];
            match file.read(&mut buffer)? {
                0 => *pipe = None,
                count => bytes.extend(&buffer[..count]),
            }
        }
        Ok(true)
    }

    /// A grandchild that still holds a pipe makes no difference.
    pub(crate) fn has_exited(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(retry_on_intr(|| waitid(WaitId::Pid(self.pid), options))?.is_some())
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
