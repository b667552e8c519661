//! One program of a problem's folder: a solution, a generator, the validator or the checker.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use super::backwards::HEADERS;
use super::content::{LARGEST_INPUT, LARGEST_OUTPUT, about, followed, plain_text, read_text};
use super::files::{Folder, TESTLIB, name};
use super::{Workshop, metadata};
use crate::program::{Language, Limits, Manner, Ready, Run, Source};
use crate::report::{Ending, Obstacle};
use crate::text::{Text, decoded_text, quoted, size, text};

/// A right solution gets more, if the problem's own limit calls for that.
const TIME: Duration = Duration::from_secs(10);
const MEMORY: u64 = 4 << 30;
const STDERR_BYTES: usize = 4096;
const REPORT_BYTES: usize = 64 << 10;
const LARGEST_HEADER: usize = 4 << 20;
/// A validator or a checker gets this much more for each mebibyte that it has to read.
const TIME_PER_MEBIBYTE: Duration = Duration::from_secs(1);
/// Without the first, a validator that is built on Windows insists on CRLF. With the last, GCC
/// skips what is not used of testlib, so that optimizing costs no time.
const TOOL_FLAGS: [&str; 3] = ["-DFOR_LINUX", "-O1", "-fwhole-program"];
const STANDARD: &str = "cpp23";

/// What a helper gives, or a sentence that names it and says why it does not.
pub(super) type Attempt<T> = Result<T, Text>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Solution,
    Generator,
    Validator,
    Checker,
    /// The validator, built to make inputs.
    Backwards,
}

/// Why a program of the folder cannot be run.
pub(super) enum Unusable {
    /// This machine has no tools for its language.
    NoTools(Text),
    Broken(Text),
}

pub(super) struct Helper<'a> {
    pub(super) path: PathBuf,
    program: Ready<'a>,
    /// The same with the sanitizers, once that has been needed.
    checked: Mutex<Option<Ready<'a>>>,
    limits: Limits,
    role: Role,
    /// The problem's limits for its language.
    pub(super) time_due: Duration,
    pub(super) bytes_due: u64,
    /// The length of an input on which it has passed a limit, and how. It is not waited for
    /// again on one that long.
    overrun: Mutex<Option<(usize, Ending)>>,
}

impl<'a> Helper<'a> {
    pub(super) fn build(
        (path, role): (&Path, Role),
        folder: &Folder,
        Workshop { supervisor, cache, .. }: Workshop<'a>,
        precompiled: &(dyn Fn() -> Option<PathBuf> + Sync),
    ) -> io::Result<Result<Self, Unusable>> {
        let broken = |why: Text| Ok(Err(Unusable::Broken(about(path, &why))));
        let no_tools = |why: Text| Ok(Err(Unusable::NoTools(about(path, &why))));
        let Some((source, standard)) = source(path, folder)? else {
            return no_tools(
                text!("its language cannot be built here"; "빌드할 수 없는 언어입니다"),
            );
        };
        let uses_testlib = source.language.is_c_or_cpp() && source.text.contains(TESTLIB);
        if role == Role::Backwards && !uses_testlib {
            return broken(Text::default());
        }
        let mut headers = headers(folder)?;
        if role == Role::Backwards {
            headers.retain(|(name, _)| name != TESTLIB);
            headers.extend(HEADERS.map(|(name, text)| (name.into(), text.into())));
        }
        let is_a_tool = role != Role::Solution && source.language == Language::Cpp;
        let flags = if is_a_tool {
            &TOOL_FLAGS
        } else {
            &TOOL_FLAGS[..usize::from(source.language.is_c_or_cpp())]
        };
        let manner = Manner {
            is_checked: false,
            standard,
            flags,
            headers: &headers,
            precompiled: &|| if uses_testlib && is_a_tool { precompiled() } else { None },
            cache: Some(cache),
            ..Manner::SUBMITTED
        };
        let program = match Ready::build(source, &manner, supervisor, 1) {
            Ok(Ok(program)) => program,
            Ok(Err(_)) if uses_testlib && headers.iter().all(|it| it.0 != TESTLIB) => {
                return broken(text!(
                    "it needs testlib.h, which is neither beside it nor in the collection";
                    "testlib.h가 필요한데 같은 폴더에도, 문제 모음에도 없습니다"
                ));
            }
            Ok(Err(refused)) if refused.first_error().contains("boost/") => {
                return no_tools(text!(
                    "it needs the Boost library, which is not installed";
                    "Boost 라이브러리가 필요한데 설치되어 있지 않습니다"
                ));
            }
            Ok(Err(refused)) => {
                let error = quoted(&refused.first_error());
                return broken(text!("it does not build ({error})"; "빌드되지 않습니다({error})"));
            }
            Err(error) => return Obstacle::reason_in(&error).map_or(Err(error), no_tools),
        };
        let bytes_due = program.allowance().bytes(folder.metadata.mebibytes);
        let time_due = program.allowance().time(folder.metadata.time);
        let limits = Limits {
            time: if role == Role::Solution { TIME.max(2 * time_due) } else { TIME },
            memory: MEMORY,
            output: if role == Role::Solution { LARGEST_OUTPUT } else { LARGEST_INPUT },
            stderr: STDERR_BYTES,
            last_request: None,
        };
        Ok(Ok(Self {
            path: path.into(),
            program,
            checked: Mutex::default(),
            limits,
            role,
            time_due,
            bytes_due,
            overrun: Mutex::default(),
        }))
    }

    pub(super) fn run(&self, arguments: &[OsString], input: &str) -> io::Result<Run> {
        let overrun = || self.overrun.lock().expect("no panic holds the lock");
        if let Some((_, ending)) = overrun().as_ref().filter(|(bytes, _)| input.len() >= *bytes) {
            return Ok(Run::ended(ending.clone()));
        }
        let mut limits = self.limits;
        if matches!(self.role, Role::Validator | Role::Checker) {
            let files: u64 =
                arguments.iter().filter_map(|it| fs::metadata(it).ok()).map(|it| it.len()).sum();
            limits.time += TIME_PER_MEBIBYTE * ((files + input.len() as u64) >> 20) as u32;
        }
        let run = self.program.run_with(arguments, input.as_bytes(), limits)?;
        if !run.succeeded() && !run.ending.is_crash() {
            *overrun() = Some((input.len(), run.ending.clone()));
        }
        Ok(run)
    }

    /// What it has printed in `run`, if that ended well.
    pub(super) fn output(&self, run: &Run) -> Attempt<String> {
        if run.succeeded() {
            Ok(plain_text(&decoded_text(&run.stdout)))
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

    /// Whether the sanitizers catch it at something on `input`. It is built anew for them.
    pub(super) fn has_a_defect(&self, input: &str, jobs: usize) -> io::Result<bool> {
        let Some(source) = self.program.source.as_ref().filter(|it| it.language.is_c_or_cpp())
        else {
            return Ok(false);
        };
        let mut checked = self.checked.lock().expect("no panic holds the lock");
        if checked.is_none() {
            *checked =
                Ready::build(source.clone(), &Manner::SUBMITTED, self.program.supervisor, jobs)?
                    .ok();
        }
        let Some(checked) = &*checked else { return Ok(false) };
        Ok(checked
            .hidden_defect(input.as_bytes(), Limits { stderr: REPORT_BYTES, ..self.limits })?
            .is_some())
    }
}

/// Its text and its standard, unless its language is none of ours.
fn source(path: &Path, folder: &Folder) -> io::Result<Option<(Source, Option<&'static str>)>> {
    let known = match folder.metadata.tags.get(&name(path)) {
        Some(tag) => metadata::language(tag),
        None if Language::of(path) == Some(Language::Cpp) => metadata::language(STANDARD),
        None => Language::of(path).map(|language| (language, None)),
    };
    let Some((language, standard)) = known else { return Ok(None) };
    Ok(Some((
        Source { path: path.into(), language, text: Source::read_text(&followed(path))? },
        standard,
    )))
}

/// The name and the text of each, testlib first.
fn headers(folder: &Folder) -> io::Result<Vec<(String, String)>> {
    let header = |path: &PathBuf| Ok((name(path), read_text(path, LARGEST_HEADER)?));
    let mut headers = folder.headers.iter().map(header).collect::<io::Result<Vec<_>>>()?;
    headers.sort_by_key(|(name, _)| name != TESTLIB);
    if let Some((_, testlib)) = headers.first_mut().filter(|(name, _)| name == TESTLIB) {
        // It has no other use for the header's thousands of names, which clash with a program's.
        *testlib = testlib.replace("#       include <windows.h>", include_str!("console.h"));
    }
    Ok(headers)
}

/// testlib as GCC has parsed it, which serves every problem. Clang has no use for it.
pub(super) fn precompiled_testlib(folder: &Folder, workshop: Workshop) -> Option<PathBuf> {
    let mut headers = headers(folder).ok()?;
    headers.retain(|(name, _)| name == TESTLIB);
    let manner = Manner {
        is_checked: false,
        standard: metadata::language(STANDARD)?.1,
        flags: &[&TOOL_FLAGS[..], &["-c", "-xc++-header"]].concat(),
        headers: &headers,
        cache: Some(workshop.cache),
        ..Manner::SUBMITTED
    };
    // With nowhere to keep it, it would cost more than it saves.
    if headers.is_empty() || !workshop.cache.has_a_folder() || cfg!(target_os = "macos") {
        return None;
    }
    let source = Source::of(Language::Cpp, &format!("#include \"{TESTLIB}\"\n"));
    let built = Ready::build(source, &manner, workshop.supervisor, 1).ok()?.ok()?;
    Some(built.executable().into())
}

/// The last line of standard error, where testlib and Python give their reasons.
pub(super) fn last_words(run: &Run) -> String {
    plain_text(&decoded_text(&run.stderr)).trim().lines().next_back().unwrap_or_default().into()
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
