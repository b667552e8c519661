//! One process, in a job of its own.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use win32job::Job;
use win32job::utils::get_process_memory_info;

use super::pipe::Pipe;
use crate::program::run::sys::census::{Activity, look_up};
use crate::program::run::sys::usage::{Exit, Request, Sample};
use crate::report::Ending;

/// With this flag a process does not hear Ctrl-C, so the judge decides how it ends.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
/// How long the last output may take to arrive, once the whole job is dead.
const LAST_OUTPUT: Duration = Duration::from_secs(5);
/// The exit codes by which Windows says that it ended a process.
const CRASHES: [(u32, &str); 8] = [
    (0x8000_0003, "STATUS_BREAKPOINT"),
    (0xC000_0005, "STATUS_ACCESS_VIOLATION"),
    (0xC000_001D, "STATUS_ILLEGAL_INSTRUCTION"),
    (0xC000_0094, "STATUS_INTEGER_DIVIDE_BY_ZERO"),
    (0xC000_00FD, "STATUS_STACK_OVERFLOW"),
    (0xC000_0135, "STATUS_DLL_NOT_FOUND"),
    (0xC000_0374, "STATUS_HEAP_CORRUPTION"),
    // Despite its name in the headers, this is how `abort` ends a process.
    (0xC000_0409, "abort"),
];

pub(crate) struct Process {
    child: Child,
    /// Until the tree is killed.
    job: Option<Job>,
    pipe: Pipe,
    /// The job's CPU time, when last read. Wine does not report it, so there a program
    /// counts as asleep, and its limit holds by the clock.
    cpu: Duration,
    activity: Activity,
    system: sysinfo::System,
}

impl Process {
    pub(super) fn spawn(command: &mut Command, job: Job) -> io::Result<Self> {
        command.creation_flags(CREATE_NEW_PROCESS_GROUP);
        let mut child = command.stderr(Stdio::piped()).spawn()?;
        // A process that is on its way out cannot join a job, though it has not ended yet.
        // It needs none, and any other is still in the judge's own.
        let _ = job.assign_process(handle(&child));
        let pipe = Pipe::open(child.stderr.take().expect("standard error is piped"))?;
        let (activity, system) = (Activity::new(), sysinfo::System::new());
        Ok(Self { child, job: Some(job), pipe, cpu: Duration::ZERO, activity, system })
    }

    /// Waits up to `timeout` for output or for the end, and says if there may be more.
    #[allow(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
    pub(crate) fn read_stderr(
        &mut self,
        bytes: &mut Vec<u8>,
        timeout: Duration,
    ) -> io::Result<bool> {
        Ok(self.pipe.read(bytes, if self.job.is_some() { timeout } else { LAST_OUTPUT }))
    }

    /// A grandchild that still holds a pipe makes no difference.
    pub(crate) fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub(crate) fn sample(&mut self) -> Option<Sample> {
        self.read_cpu();
        let members = self.job.as_ref()?.query_process_id_list().unwrap_or_default();
        let is_another = |&id: &usize| id != self.child.id() as usize;
        let others: Vec<_> = members.into_iter().filter(is_another).map(Into::into).collect();
        let mut resident =
            get_process_memory_info(handle(&self.child)).ok()?.working_set_size as u64;
        // Looking a process up by its id takes a list of all, so it is done only if need be.
        if !others.is_empty() {
            resident +=
                look_up(&mut self.system, &others).map(sysinfo::Process::memory).sum::<u64>();
        }
        Some(Sample { cpu: self.cpu, resident, active: self.activity.is_active(self.cpu) })
    }

    /// Windows has no signal that makes a runtime print its stack.
    #[allow(clippy::unused_self, reason = "it is used on Unix")]
    pub(crate) fn request(&self, _: Request) -> bool {
        false
    }

    pub(crate) fn kill_tree(&mut self) {
        self.read_cpu();
        self.job = None;
        let _ = self.child.kill();
    }

    pub(crate) fn wait(&mut self) -> io::Result<Exit> {
        let code = self.child.wait()?.code().unwrap_or_default();
        let crash = CRASHES.iter().find(|(status, _)| status.to_ne_bytes() == code.to_ne_bytes());
        let ending = crash.map_or(Ending::Exited(code), |&(_, name)| Ending::Killed(name.into()));
        let memory = get_process_memory_info(handle(&self.child));
        Ok(Exit {
            ending,
            cpu: self.cpu,
            peak: memory.map_or(0, |it| it.peak_working_set_size as u64),
        })
    }

    fn read_cpu(&mut self) {
        if let Some(Ok(account)) = self.job.as_ref().map(Job::query_basic_and_io_accounting_info) {
            self.cpu = account.total_user_time + account.total_kernel_time;
        }
    }
}

fn handle(child: &Child) -> isize {
    child.as_raw_handle() as isize
}
