//! Watches one command from its start to its end.
//!
//! Standard output is a file, as it was at the original judge. A pipe is not the same to
//! a program: Node drops what a pipe has not yet taken when `process.exit()` is called.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::limits::{Limits, Meter, TICK};
use super::record::Run;
use super::sys::usage::Request;
use super::sys::{Process, System, temporary_folder};
use crate::report::Obstacle;
use crate::text::text;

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
    /// The caller's way to end every run, as a signal does.
    stop: Arc<AtomicBool>,
    is_finished: AtomicBool,
    // Dropped in this order, since dropping the system may end the judge.
    _folder: tempfile::TempDir,
    system: System,
}

impl Supervisor {
    pub(crate) fn start() -> io::Result<Self> {
        let system = System::start()?;
        let parent = std::path::absolute(temporary_folder())?;
        let folder = tempfile::Builder::new().prefix(FOLDER_PREFIX).tempdir_in(&parent);
        let folder = folder.map_err(|error| {
            let (name, kind) = (parent.display(), error.kind());
            Obstacle::error(kind, text!(
                "cannot use the temporary folder {name} ({kind}); set {TEMP_VARIABLE} to a folder that you can write to";
                "임시 폴더({name})를 쓸 수 없습니다. 환경 변수 {TEMP_VARIABLE}에 쓰기 가능한 폴더를 지정하세요"
            ))
        })?;
        let (path, stop, is_finished) = (folder.path().into(), Arc::default(), false.into());
        Ok(Self { path, stop, is_finished, _folder: folder, system })
    }

    pub(crate) fn stopping_at(mut self, stop: &Arc<AtomicBool>) -> Self {
        self.stop = stop.clone();
        self
    }

    /// Ends the runs that are still going, and all later ones.
    pub(crate) fn finish(&self) {
        self.is_finished.store(true, Relaxed);
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.stop.load(Relaxed) || self.is_finished.load(Relaxed) || self.system.is_interrupted()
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
        let stdout = tempfile::tempfile_in(&self.path)?;
        let process = self.system.spawn(command.stdout(stdout.try_clone()?)).map_err(|error| {
            let program = command.get_program().to_string_lossy();
            Obstacle::caused_by(
                error,
                text!("cannot run {program}"; "{program} 명령을 실행할 수 없습니다"),
            )
        })?;
        let mut running =
            Running { process, limits, meter: Meter::start(), stdout, stderr: Vec::new() };
        let is_whole = running.watch(&|| self.is_interrupted() || is_cancelled());
        let has_overrun = limits.passed_by(&running.meter, 0).is_some();
        if let Some(request) = limits.last_request.filter(|_| has_overrun) {
            // Whatever goes wrong here, the process must still be killed.
            let _ = running.hear_last_words(request);
        }
        running.process.kill_tree();
        let exit = running.process.wait()?;
        if self.is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        } else if !is_whole? {
            return Ok(None);
        }
        for _ in 0..LAST_READS {
            if !running.read_stderr(Duration::ZERO)? {
                break;
            }
        }
        let Running { mut meter, stdout: mut file, stderr, .. } = running;
        meter.finish(&exit);
        let mut stdout = Vec::new();
        file.rewind()?;
        file.take(limits.output as u64 + 1).read_to_end(&mut stdout)?;
        let ending = limits.passed_by(&meter, stdout.len() as u64).unwrap_or(exit.ending);
        let (time, asleep, peak) = (meter.time(), meter.asleep, meter.peak);
        Ok(Some(Run { stdout, stderr, time, asleep, peak, ..Run::ended(ending) }))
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

struct Running<'a> {
    process: Process,
    limits: &'a Limits,
    meter: Meter,
    stdout: File,
    stderr: Vec<u8>,
}

impl Running<'_> {
    /// Waits until the process exits or passes a limit. Returns false if told to stop first.
    fn watch(&mut self, must_stop: &dyn Fn() -> bool) -> io::Result<bool> {
        while !self.process.has_exited()?
            && self.limits.passed_by(&self.meter, self.printed()?).is_none()
        {
            if must_stop() {
                return Ok(false);
            }
            self.meter.look(|| self.process.sample());
            self.read_stderr(self.meter.tick())?;
        }
        Ok(true)
    }

    /// Makes `request`, and waits until the process exits or has finished its reply.
    fn hear_last_words(&mut self, request: Request) -> io::Result<()> {
        self.stderr.clear();
        self.stdout.set_len(0)?;
        self.stdout.rewind()?;
        if !self.process.request(request) {
            return Ok(());
        }
        let deadline = Instant::now() + LAST_WORDS;
        while !self.process.has_exited()? && Instant::now() < deadline {
            let before = self.printed()?;
            self.read_stderr(5 * TICK)?;
            let printed = self.printed()?;
            let has_replied = matches!(request, Request::Quit) && before > 0 && printed == before;
            if has_replied || printed > self.limits.output as u64 {
                break;
            }
        }
        Ok(())
    }

    fn printed(&self) -> io::Result<u64> {
        Ok(self.stdout.metadata()?.len())
    }

    /// Reads once, keeps no more than the limit, and says if there may be more.
    fn read_stderr(&mut self, timeout: Duration) -> io::Result<bool> {
        let has_more = self.process.read_stderr(&mut self.stderr, timeout)?;
        self.stderr.drain(..self.stderr.len().saturating_sub(self.limits.stderr));
        Ok(has_more)
    }
}
