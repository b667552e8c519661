//! Runs commands within limits, and leaves nothing of them behind.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use super::limits::{Limits, Meter, TICK};
use super::outcome::Run;
use super::sys::usage::{Output, Request};
use super::sys::{Process, System, temporary_folder};
use crate::obstacle::ObstacleKind;

/// How the name of the temporary folder begins.
pub(crate) const FOLDER_PREFIX: &str = "solve-judge-";
/// The variable that says where temporary files go.
pub(crate) const TEMP_VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };
/// Reads after the end are bounded, since a stray process may still be writing.
const LAST_READS: usize = 128;
/// How long a runtime may take to print its stack.
const LAST_WORDS: Duration = Duration::from_secs(3);

/// What lasts while one program is judged.
pub(crate) struct Supervisor {
    path: PathBuf,
    // Dropped in this order, since dropping the system may end the judge.
    _folder: tempfile::TempDir,
    system: System,
}

impl Supervisor {
    pub(crate) fn start() -> io::Result<Self> {
        let system = System::start()?;
        let parent = std::path::absolute(temporary_folder())?;
        let folder = tempfile::Builder::new().prefix(FOLDER_PREFIX).tempdir_in(&parent);
        let folder = folder.map_err(|error| ObstacleKind::TemporaryFolder(parent, error))?;
        Ok(Self { path: folder.path().into(), _folder: folder, system })
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.path
    }

    /// Runs `command` to its end or its limit, unless it is cancelled first.
    pub(crate) fn run(
        &self,
        command: &mut Command,
        limits: &Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<Run>> {
        let mut process = self.system.spawn(command).map_err(|error| {
            ObstacleKind::CannotRun(command.get_program().to_string_lossy().into(), error)
        })?;
        let (mut meter, mut output) = (Meter::start(), Output::default());
        let must_stop = || self.system.is_interrupted() || is_cancelled();
        let is_whole = watch(&mut process, limits, &mut meter, &mut output, &must_stop);
        if let Some(request) = limits.last_request.filter(|_| limits.passed_by(&meter, 0).is_some())
        {
            // Whatever goes wrong here, the process must still be killed.
            let _ = hear_last_words(&mut process, request, limits, &mut output);
        }
        process.kill_tree();
        let exit = process.wait()?;
        if self.system.is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        } else if !is_whole? {
            return Ok(None);
        }
        for _ in 0..LAST_READS {
            if !read(&mut process, limits, &mut output, Duration::ZERO)? {
                break;
            }
        }
        meter.finish(&exit);
        let Output { stdout, stderr } = output;
        let ending = limits.passed_by(&meter, stdout.len()).unwrap_or(exit.ending);
        Ok(Some(Run {
            ending,
            stdout,
            stderr,
            time: meter.time(),
            peak: meter.peak,
            has_read_input: false,
        }))
    }

    /// Kills what has escaped from the runs so far. No run may be going.
    pub(crate) fn kill_strays(&self) {
        self.system.kill_strays();
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.kill_strays();
    }
}

/// Waits until the process exits or passes a limit. Returns false if told to stop first.
fn watch(
    process: &mut Process,
    limits: &Limits,
    meter: &mut Meter,
    output: &mut Output,
    must_stop: &dyn Fn() -> bool,
) -> io::Result<bool> {
    while !process.has_exited()? && limits.passed_by(meter, output.stdout.len()).is_none() {
        if must_stop() {
            return Ok(false);
        }
        meter.look(|| process.sample());
        read(process, limits, output, TICK)?;
    }
    Ok(true)
}

/// Makes `request`, and reads the reply until the process exits or falls silent.
fn hear_last_words(
    process: &mut Process,
    request: Request,
    limits: &Limits,
    output: &mut Output,
) -> io::Result<()> {
    *output = Output::default();
    if !process.request(request) {
        return Ok(());
    }
    let deadline = Instant::now() + LAST_WORDS;
    while !process.has_exited()? && Instant::now() < deadline {
        let is_silent = !read(process, limits, output, 5 * TICK)?;
        if is_silent && matches!(request, Request::Quit) && !output.stdout.is_empty() {
            break;
        }
    }
    Ok(())
}

/// Reads once, and keeps no more than the limits need.
fn read(
    process: &mut Process,
    limits: &Limits,
    output: &mut Output,
    timeout: Duration,
) -> io::Result<bool> {
    let has_more = process.read_output(output, timeout)?;
    output.stdout.truncate(limits.output + 1);
    output.stderr.drain(..output.stderr.len().saturating_sub(limits.stderr));
    Ok(has_more)
}
