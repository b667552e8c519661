//! Gives a built program its input, in a folder of its own.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::process::Command;
use std::time::Duration;

use tempfile::{NamedTempFile, TempPath};

use super::built::{Built, PYTHON_UTF8, UTF8_LOCALE};
use super::language::Language;
use super::recipe::runtime_flags;
use crate::answer::{output_limit, output_limit_for};
use crate::cases::FILE_QUERIES;
use crate::options::Options;
use crate::query::Input;
use crate::rules::Rules;
use crate::run::{Limits, Request, Run, Runner, Supervisor, TEMP_VARIABLE};

/// Enough for the longest stack that Java prints.
const STDERR_BYTES: usize = 96 << 10;
/// What the sanitizers need beyond the program's own memory.
const CHECKED_MEMORY_FACTOR: u64 = 3;
/// Makes each runtime say where it stops. Leaks do not count.
const CHECKED_ENVIRONMENT: [(&str, &str); 4] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:detect_stack_use_after_return=0:allow_addr2line=1:color=never",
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

#[derive(Clone, Copy)]
pub(crate) struct ProgramRunner<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) supervisor: &'a Supervisor,
    pub(crate) built: &'a Built,
    pub(crate) options: &'a Options,
    pub(crate) mode: Mode,
}

impl ProgramRunner<'_> {
    /// A user's own long file gets more time, unless they set the limit.
    pub(crate) fn limits(&self, queries: usize) -> Limits {
        let (allowance, files) = (self.built.allowance, queries.div_ceil(FILE_QUERIES) as u32);
        Limits {
            time: self.options.time_limit.unwrap_or(allowance.time(self.rules.seconds) * files),
            memory: self.options.memory_limit.unwrap_or(allowance.bytes(self.rules.mebibytes)),
            output: output_limit(queries),
            stderr: STDERR_BYTES,
            last_request: None,
        }
    }

    /// The command, and the changes to `limits` that the mode calls for.
    fn command(&self, limits: &mut Limits) -> Command {
        let checked = self.built.checked.as_ref().filter(|_| self.mode == Mode::Checked);
        let mut command =
            Command::new(checked.map_or(&*self.built.executable, |it| it.executable.as_os_str()));
        if let Some(language) = self.built.language() {
            command.args(runtime_flags(language, limits.memory));
            command.envs((language == Language::Java).then_some(UTF8_LOCALE));
            command.envs((language == Language::Python).then_some(PYTHON_UTF8));
        }
        if self.mode == Mode::Checked {
            command.envs(CHECKED_ENVIRONMENT);
            limits.memory *= CHECKED_MEMORY_FACTOR;
            let is_java = self.built.language() == Some(Language::Java);
            limits.last_request = Some(if is_java { Request::Quit } else { Request::Abort });
        }
        command.args(&self.built.arguments);
        command
    }
}

impl Runner for ProgramRunner<'_> {
    fn run(
        &self,
        input: &Input,
        patience: Option<Duration>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<Run>> {
        let mut limits = self.limits(input.query_count());
        limits.output = output_limit_for(self.rules, input);
        limits.time = limits.time.min(patience.unwrap_or(Duration::MAX));
        let mut command = self.command(&mut limits);

        // Each run of a source has a folder of its own, for any scratch files. The original
        // judge ran programs in the root folder, so some read `./dev/stdin`.
        let folder = self
            .built
            .language()
            .map(|_| tempfile::tempdir_in(self.supervisor.folder()))
            .transpose()?;
        let input_path = match &folder {
            Some(folder) => {
                command.current_dir(folder).env(TEMP_VARIABLE, folder.path());
                fs::create_dir(folder.path().join("dev"))?;
                TempPath::try_from_path(folder.path().join("dev/stdin"))?
            }
            None => NamedTempFile::new_in(self.supervisor.folder())?.into_temp_path(),
        };
        // Not truncated: some file systems flush such a file to the disk when it is closed.
        File::options()
            .create(true)
            .append(true)
            .open(&input_path)?
            .write_all(self.rules.input_text(input).as_bytes())?;

        // The two handles share their position, which tells whether anything was read.
        let mut input_file = File::open(&input_path)?;
        let run =
            self.supervisor.run(command.stdin(input_file.try_clone()?), &limits, is_cancelled)?;
        let has_read_input = input_file.stream_position()? > 0;
        Ok(run.map(|run| Run { has_read_input, ..run }))
    }

    fn time_limit(&self) -> Duration {
        self.limits(1).time
    }

    fn tidy(&self) {
        self.supervisor.kill_strays();
    }
}
