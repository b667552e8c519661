//! One program of a problem's folder. It is built when it is first needed.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use super::building::{Role, Site};
use super::content::{LARGEST_INPUT, LARGEST_OUTPUT, about};
use crate::pipeline::{Attempt, Flaw};
use crate::program::{Limits, Ready, Run};
use crate::report::{Ending, Event, Stage};
use crate::text::{Text, as_text, decoded_text, plain_text, quoted, size, text};

/// A right solution gets more, if the problem's own limit calls for that.
const TIME: Duration = Duration::from_secs(10);
/// One that has hung is not waited for so long again.
const TIME_AFTER_A_HANG: Duration = Duration::from_secs(2);
const MEMORY: u64 = 4 << 30;
const STDERR_BYTES: usize = 4096;
/// A validator or a checker gets this much more for each mebibyte that it has to read.
const TIME_PER_MEBIBYTE: Duration = Duration::from_secs(1);

pub(super) struct Helper<'a> {
    pub(super) path: PathBuf,
    role: Role,
    site: &'a Site<'a>,
    program: OnceLock<Result<Ready<'a>, Flaw>>,
    building: Mutex<()>,
    has_hung: AtomicBool,
}

impl<'a> Helper<'a> {
    pub(super) fn new(path: &Path, role: Role, site: &'a Site<'a>) -> Self {
        Self {
            path: path.into(),
            role,
            site,
            program: OnceLock::new(),
            building: Mutex::default(),
            has_hung: false.into(),
        }
    }

    /// Builds it, or waits for the thread that does.
    pub(super) fn build(&self) -> Attempt<&Ready<'a>> {
        let _alone = self.building.lock().expect("no panic holds the lock");
        if self.program.get().is_none() {
            let _ = self.program.set(self.site.build(&self.path, self.role)?);
        }
        Ok(self.program.get().expect("it is set").as_ref().map_err(Flaw::clone))
    }

    fn awaited(&self) -> Attempt<&Ready<'a>> {
        if self.program.get().is_none() {
            let (english, korean) = self.role.names();
            (self.site.listener)(Event::Progress {
                stage: Stage::Awaiting(english, korean),
                done: 0,
                planned: 0,
            });
        }
        self.build()
    }

    /// The time and the bytes that the problem allows a program in its language.
    pub(super) fn due(&self) -> Attempt<(Duration, u64)> {
        Ok(self.awaited()?.map(|program| self.site.due(&self.path, program)))
    }

    /// A run however it ends, within `time` or else the usual time.
    pub(super) fn run(
        &self,
        arguments: &[OsString],
        input: &str,
        time: Option<Duration>,
    ) -> Attempt<Run> {
        let program = match self.awaited()? {
            Ok(program) => program,
            Err(flaw) => return Ok(Err(flaw)),
        };
        let mut usual = if self.has_hung.load(Relaxed) { TIME_AFTER_A_HANG } else { TIME };
        if self.role == Role::Solution {
            usual = usual.max(2 * self.site.due(&self.path, program).0);
        } else if matches!(self.role, Role::Validator | Role::Checker) {
            let files: u64 =
                arguments.iter().filter_map(|it| fs::metadata(it).ok()).map(|it| it.len()).sum();
            usual += TIME_PER_MEBIBYTE * ((files + input.len() as u64) >> 20) as u32;
        }
        let limits = Limits {
            time: time.unwrap_or(usual),
            memory: MEMORY,
            output: self.most_bytes(),
            stderr: STDERR_BYTES,
            last_request: None,
        };
        let run = program.run_with(arguments, input.as_bytes(), limits)?;
        self.has_hung.fetch_or(time.is_none() && run.ending == Ending::OutOfTime, Relaxed);
        Ok(Ok(run))
    }

    fn most_bytes(&self) -> usize {
        if matches!(self.role, Role::Solution | Role::Distrusted) {
            LARGEST_OUTPUT
        } else {
            LARGEST_INPUT
        }
    }

    /// What it has printed in `run`, if that ended well.
    pub(super) fn output(&self, run: &Run) -> Result<String, Flaw> {
        if run.succeeded() {
            Ok(plain_text(as_text(&run.stdout).into()))
        } else {
            Err(Flaw::Failed(self.failure(run)))
        }
    }

    /// How `run` went wrong.
    pub(super) fn failure(&self, run: &Run) -> Text {
        let (seconds, most) = (run.time.as_secs(), size(self.most_bytes()));
        let why = match &run.ending {
            Ending::OutOfTime => {
                text!("it took more than {seconds} s"; "{seconds}초 안에 끝나지 않았습니다")
            }
            Ending::TooMuchOutput => {
                text!("it printed more than {most}"; "{most}보다 많이 출력했습니다")
            }
            ending => {
                let (how, said) = (ending.text(), last_words(run));
                let said = if said.is_empty() { said } else { format!(", {}", quoted(&said)) };
                text!("it failed ({}{said})", how.english; "실행에 실패했습니다({}{said})", how.korean)
            }
        };
        about(&self.path, &why)
    }
}

/// The last line of standard error, where testlib and Python give their reasons.
pub(super) fn last_words(run: &Run) -> String {
    plain_text(decoded_text(&run.stderr)).trim().lines().next_back().unwrap_or_default().into()
}

/// Whether a validator or a checker has died, and not said no. An uncaught error exits with
/// the same code as a refusal, so only its words tell. A failed assertion is a refusal.
pub(super) fn has_crashed(run: &Run) -> bool {
    const UNCAUGHT: [&str; 4] =
        ["Traceback (most recent call last)", "Exception in thread", "\n    at ", " panicked at "];
    let said = String::from_utf8_lossy(&run.stderr).to_string();
    let has_died =
        matches!(run.ending, Ending::Killed(_)) || UNCAUGHT.iter().any(|it| said.contains(it));
    let error = if said.contains(UNCAUGHT[0]) { last_words(run) } else { said };
    run.ending.is_crash() && has_died && !error.to_lowercase().contains("assertion")
}
