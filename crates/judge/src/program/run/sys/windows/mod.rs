//! Windows: each run is a job object, which kills its processes when it is closed.

mod ctrl_c;
mod pipe;
mod process;

use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use win32job::{ExtendedLimitInfo, Job};

pub(crate) use process::Process;

/// A process joins its own job a moment after it starts. Whatever it has started by then
/// is still in this one, which holds the judge itself and closes when the judge ends.
static OUTER_JOB: LazyLock<Option<Job>> =
    LazyLock::new(|| deadly_job().ok().filter(|job| job.assign_current_process().is_ok()));

pub(crate) struct System {
    _hold: ctrl_c::Hold,
}

#[allow(clippy::unused_self, reason = "no process may run without a started system")]
impl System {
    #[allow(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
    pub(crate) fn start() -> io::Result<Self> {
        LazyLock::force(&OUTER_JOB);
        Ok(Self { _hold: ctrl_c::Hold::new() })
    }

    pub(crate) fn spawn(&self, command: &mut Command) -> io::Result<Process> {
        Process::spawn(command, deadly_job()?)
    }

    /// Whether the user has asked the judge to stop. It ends once `self` is dropped.
    pub(crate) fn is_interrupted(&self) -> bool {
        ctrl_c::is_pressed()
    }

    /// No process can leave its job.
    pub(crate) fn kill_strays(&self) {}
}

fn deadly_job() -> io::Result<Job> {
    Ok(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?)
}

/// The stack that Node is linked with, from version 19 on.
pub(crate) fn stack_bytes() -> u64 {
    8 << 20
}

/// The usual folder has the user's name in it, and the parts of `MinGW` do not agree on
/// how to spell a Korean one. So a folder with a plain name is better, if there is one.
pub(crate) fn temporary_folder() -> PathBuf {
    let usual = tempfile::env::temp_dir();
    let is_plain = |folder: &PathBuf| folder.as_os_str().is_ascii();
    if is_plain(&usual) {
        return usual;
    }
    let shared = std::env::var_os("ProgramData").map(PathBuf::from);
    shared.filter(|it| is_plain(it) && tempfile::tempdir_in(it).is_ok()).unwrap_or(usual)
}
