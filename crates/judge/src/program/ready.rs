//! A program that is ready to run, and how it is given its input.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::Command;

use tempfile::{NamedTempFile, TempPath};

use super::Program;
use super::build::{Allowance, Built, CompileError, Manner};
use super::build::{build, objected_to, own_environment, rebuild, runtime_flags};
use super::language::Language;
use super::run::{Limits, Request, Run, Supervisor, TEMP_VARIABLE};
use super::source::Source;

/// What the sanitizers need beyond the program's own memory.
const CHECKED_MEMORY_FACTOR: u64 = 3;
/// Makes each runtime say where it stops. Leaks do not count. From version 18 on, libc++
/// meets a bad index with a bare trap, so the sanitizer has to speak for it.
const CHECKED_ENVIRONMENT: [(&str, &str); 4] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:handle_sigtrap=1:handle_sigill=1:alloc_dealloc_mismatch=0:\
         detect_stack_use_after_return=0:allow_addr2line=1:color=never",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
    ("PYTHONFAULTHANDLER", "1"),
    ("RUST_BACKTRACE", "1"),
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    /// As the original judge would run it.
    Plain,
    /// With every check that its language has.
    Checked,
}

pub(crate) struct Ready<'a> {
    pub(crate) supervisor: &'a Supervisor,
    /// `None` for a command.
    pub(crate) source: Option<Source>,
    pub(super) built: Built,
}

/// A source that does not build.
pub(crate) struct Refused {
    pub(super) source: Source,
    pub(super) error: CompileError,
}

impl<'a> Ready<'a> {
    /// Up to `jobs` standards are tried at once, if the usual one fails.
    pub(crate) fn new(
        program: &Program,
        supervisor: &'a Supervisor,
        jobs: usize,
    ) -> io::Result<Result<Self, Refused>> {
        match program {
            Program::Source(path) => {
                Self::build(Source::read(path)?, &Manner::SUBMITTED, supervisor, jobs)
            }
            Program::Command(executable, arguments) => {
                let built = Built::command(executable, arguments)?;
                Ok(Ok(Self { supervisor, source: None, built }))
            }
        }
    }

    pub(crate) fn build(
        source: Source,
        manner: &Manner,
        supervisor: &'a Supervisor,
        jobs: usize,
    ) -> io::Result<Result<Self, Refused>> {
        Ok(match build(&source, manner, supervisor, jobs)? {
            Ok(built) => Ok(Self { supervisor, source: Some(source), built }),
            Err(error) => Err(Refused { source, error }),
        })
    }

    /// Builds another `text` as this source was built. An error is the compiler's messages.
    pub(super) fn rebuild(&self, text: &str, manner: &Manner) -> io::Result<Result<Self, String>> {
        let source = self.source.as_ref().expect("a command is not built").with_text(text);
        Ok(match rebuild(&source, &self.built, manner, self.supervisor)? {
            Ok(built) => Ok(Self { supervisor: self.supervisor, source: Some(source), built }),
            Err(error) => {
                discard(&error.saved);
                Err(error.messages)
            }
        })
    }

    /// Builds an edited `text` for this source as if it were submitted, but under the guard.
    pub(crate) fn edited(&self, text: &str, jobs: usize) -> io::Result<Option<Self>> {
        let source = self.source.as_ref().expect("a command is not built").with_text(text);
        Ok(Self::build(source, &Manner::EDITED, self.supervisor, jobs)?.ok())
    }

    /// What keeps the guard from letting any edit of this source run, by its name.
    pub(crate) fn unguardable(&self) -> io::Result<Option<String>> {
        let source = self.source.as_ref().expect("a command is not built");
        if source.language == Language::Python {
            // It announces only a few of the things that it does.
            return Ok((self.allowance() == Allowance::PYPY).then(|| "PyPy".into()));
        }
        let manner = Manner { is_optimized: false, is_checked: false, ..Manner::EDITED };
        let messages = self.rebuild(&source.text, &manner)?.err().unwrap_or_default();
        Ok(objected_to(&messages).map(String::from))
    }

    /// Whether it is Python, and not run by `PyPy`.
    pub(crate) fn is_cpython(&self) -> bool {
        self.language() == Some(Language::Python) && self.allowance() != Allowance::PYPY
    }

    /// The same source under `PyPy`, if that is installed and takes it.
    pub(crate) fn under_pypy(&self) -> io::Result<Option<Self>> {
        let Some(source) = self.source.clone().filter(|_| self.is_cpython()) else {
            return Ok(None);
        };
        let manner = Manner { prefers_pypy: true, ..Manner::SUBMITTED };
        Ok(Self::build(source, &manner, self.supervisor, 1)?.ok().filter(|it| !it.is_cpython()))
    }

    /// Deletes what was built, sooner than the supervisor would.
    pub(super) fn discard(&self) {
        self.built.saved.as_deref().map(discard);
    }

    /// On macOS even `g++` is Clang.
    pub(super) fn is_built_by_clang(&self) -> bool {
        cfg!(target_os = "macos") || self.built.maker.0.to_string_lossy().contains("clang")
    }

    pub(crate) fn executable(&self) -> &Path {
        Path::new(&self.built.executable)
    }

    pub(crate) fn language(&self) -> Option<Language> {
        self.source.as_ref().map(|source| source.language)
    }

    pub(crate) fn allowance(&self) -> Allowance {
        self.built.allowance
    }

    /// `stderr`, as if the learner's own file had been run and not a copy.
    pub(crate) fn in_own_name(&self, stderr: &[u8]) -> Vec<u8> {
        match (&self.source, &self.built.saved) {
            (Some(source), Some(saved)) => source.in_own_name(stderr, saved),
            _ => stderr.to_vec(),
        }
    }

    /// Returns `None` if it was cancelled.
    pub(crate) fn run(
        &self,
        mode: Mode,
        input: &[u8],
        mut limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<Run>> {
        let command = self.command(mode, &mut limits);
        self.launch(command, input, limits, is_cancelled)
    }

    /// A plain run, with `arguments`.
    pub(crate) fn run_with(
        &self,
        arguments: &[OsString],
        input: &[u8],
        limits: Limits,
    ) -> io::Result<Run> {
        let mut command = self.plain_command(limits);
        command.args(arguments);
        Ok(self.launch(command, input, limits, &|| false)?.expect("nothing cancels it"))
    }

    pub(super) fn plain_command(&self, mut limits: Limits) -> Command {
        self.command(Mode::Plain, &mut limits)
    }

    pub(super) fn launch(
        &self,
        mut command: Command,
        input: &[u8],
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<Run>> {
        // Each run of a source has a folder of its own, for any scratch files. The original
        // judge ran programs in the root folder, so some read `./dev/stdin`.
        let ours = self.supervisor.folder();
        let folder = self.source.as_ref().map(|_| tempfile::tempdir_in(ours)).transpose()?;
        let input_path = match &folder {
            Some(folder) => {
                command.current_dir(folder).env(TEMP_VARIABLE, folder.path());
                fs::create_dir(folder.path().join("dev"))?;
                TempPath::try_from_path(folder.path().join("dev/stdin"))?
            }
            None => NamedTempFile::new_in(ours)?.into_temp_path(),
        };
        // Not truncated: some file systems flush such a file to the disk when it is closed.
        File::options().create(true).append(true).open(&input_path)?.write_all(input)?;

        // The two handles share their position, which tells whether anything was read.
        let mut input_file = File::open(&input_path)?;
        command.stdin(input_file.try_clone()?);
        let Some(mut run) = self.supervisor.run(&mut command, &limits, is_cancelled)? else {
            return Ok(None);
        };
        run.has_read_input = input_file.stream_position()? > 0;
        if let Some(folder) = folder.filter(|_| run.stdout.is_empty()) {
            run.files_written = files_in(folder.path());
        }
        Ok(Some(run))
    }

    /// Whether the judging is to end, by a signal or by the caller's wish.
    pub(crate) fn is_interrupted(&self) -> bool {
        self.supervisor.is_interrupted()
    }

    /// Kills what has escaped from the runs so far. No run may be going.
    pub(crate) fn kill_strays(&self) {
        self.supervisor.kill_strays();
    }

    /// The command, and the changes to `limits` that the mode calls for.
    fn command(&self, mode: Mode, limits: &mut Limits) -> Command {
        let mut command = match &self.built.checked {
            Some(checked) if mode == Mode::Checked => Command::new(&checked.executable),
            _ => Command::new(&self.built.executable),
        };
        if let Some(language) = self.language() {
            own_environment(&mut command).args(runtime_flags(language, limits.memory));
        }
        if mode == Mode::Checked {
            command.envs(CHECKED_ENVIRONMENT);
            limits.memory *= CHECKED_MEMORY_FACTOR;
            let is_java = self.language() == Some(Language::Java);
            limits.last_request = Some(if is_java { Request::Quit } else { Request::Abort });
        }
        command.args(&self.built.arguments);
        command
    }
}

fn discard(saved: &Path) {
    let _ = saved.parent().map(fs::remove_dir_all);
}

/// The names of the files in `folder` that are not empty.
fn files_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let files = entries.filter(|it| it.metadata().is_ok_and(|it| it.is_file() && it.len() > 0));
    files.map(|file| file.file_name().to_string_lossy().into()).collect()
}
