//! One program of a problem's folder: a solution, a generator, the validator or the checker.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use super::content::{LARGEST_INPUT, LARGEST_OUTPUT, about, plain_text, read_text};
use super::files::{Folder, TESTLIB, name};
use super::metadata;
use crate::program::{Cache, Language, Limits, Manner, Ready, Run, Source, Supervisor};
use crate::report::{Ending, Obstacle};
use crate::text::{Text, decode_output, quoted, size, text};

/// A right solution gets more, if the problem's own limit calls for that.
const TIME: Duration = Duration::from_secs(10);
const MEMORY: u64 = 4 << 30;
const STDERR_BYTES: usize = 4096;
const LARGEST_HEADER: usize = 4 << 20;
/// Without it, a validator that is built on Windows insists on CRLF.
const TESTLIB_FLAG: &str = "-DFOR_LINUX";

/// What a helper gives, or a sentence that names it and says why it does not.
pub(super) type Attempt<T> = Result<T, Text>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Solution,
    Generator,
    Validator,
    Checker,
}

pub(super) struct Helper<'a> {
    pub(super) path: PathBuf,
    program: Ready<'a>,
    limits: Limits,
    /// The problem's time limit for its language.
    pub(super) time_due: Duration,
    /// The length of an input on which it has passed a limit, and how. It is not waited for
    /// again on one that long.
    overrun: Mutex<Option<(usize, Ending)>>,
}

impl<'a> Helper<'a> {
    pub(super) fn build(
        (path, role): (&Path, Role),
        folder: &Folder,
        supervisor: &'a Supervisor,
        cache: &Cache,
    ) -> io::Result<Attempt<Self>> {
        let failure = |why: Text| Ok(Err(about(path, &why)));
        let known = match folder.metadata.tags.get(&name(path)) {
            Some(tag) => metadata::language(tag),
            None if Language::of(path) == Some(Language::Cpp) => metadata::language("cpp23"),
            None => Language::of(path).map(|language| (language, None)),
        };
        let Some((language, standard)) = known else {
            return failure(
                text!("its language cannot be built here"; "빌드할 수 없는 언어입니다"),
            );
        };
        let source = Source { path: path.into(), language, text: Source::read_text(path)? };
        let header = |path: &PathBuf| Ok((name(path), read_text(path, LARGEST_HEADER)?));
        let manner = Manner {
            // Optimizing testlib takes longer than all its runs, unless an input is large.
            is_optimized: role == Role::Solution
                || role == Role::Validator && folder.fixed.iter().any(|it| it.is_printed),
            is_checked: false,
            standard,
            flags: &[TESTLIB_FLAG],
            headers: &folder.headers.iter().map(header).collect::<io::Result<Vec<_>>>()?,
            cache: Some(cache),
        };
        let lacks_testlib =
            source.text.contains(TESTLIB) && manner.headers.iter().all(|it| it.0 != TESTLIB);
        let program = match Ready::build(source, &manner, supervisor, 1) {
            Ok(Ok(program)) => program,
            Ok(Err(_)) if lacks_testlib => {
                return failure(text!(
                    "it needs testlib.h, which is neither beside it nor in the collection";
                    "testlib.h가 필요한데 같은 폴더에도, 문제 모음에도 없습니다"
                ));
            }
            Ok(Err(refused)) => {
                let error = quoted(&refused.first_error());
                return failure(text!("it does not build ({error})"; "빌드되지 않습니다({error})"));
            }
            Err(error) => return Obstacle::reason_in(&error).map_or(Err(error), failure),
        };
        let time_due = program.allowance().time(folder.metadata.time);
        let limits = Limits {
            time: if role == Role::Solution { TIME.max(2 * time_due) } else { TIME },
            memory: MEMORY,
            output: if role == Role::Solution { LARGEST_OUTPUT } else { LARGEST_INPUT },
            stderr: STDERR_BYTES,
            last_request: None,
        };
        Ok(Ok(Self { path: path.into(), program, limits, time_due, overrun: Mutex::default() }))
    }

    pub(super) fn run(&self, arguments: &[OsString], input: &str) -> io::Result<Run> {
        let overrun = || self.overrun.lock().expect("no panic holds the lock");
        if let Some((_, ending)) = overrun().as_ref().filter(|(bytes, _)| input.len() >= *bytes) {
            return Ok(Run::ended(ending.clone()));
        }
        let run = self.program.run_with(arguments, input.as_bytes(), self.limits)?;
        if !run.succeeded() && !run.ending.is_crash() {
            *overrun() = Some((input.len(), run.ending.clone()));
        }
        Ok(run)
    }

    /// What it has printed in `run`, if that ended well.
    pub(super) fn output(&self, run: &Run) -> Attempt<String> {
        if run.succeeded() {
            Ok(plain_text(&decode_output(&run.stdout)))
        } else {
            Err(self.failure(run))
        }
    }

    /// How `run` went wrong.
    pub(super) fn failure(&self, run: &Run) -> Text {
        let (seconds, most) = (self.limits.time.as_secs_f64(), size(self.limits.output));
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

    pub(super) fn is_interpreted(&self) -> bool {
        self.program.allowance().has_runtime
    }
}

/// The last line of standard error, where testlib and Python give their reasons.
pub(super) fn last_words(run: &Run) -> String {
    plain_text(&run.stderr).trim().lines().next_back().unwrap_or_default().into()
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
