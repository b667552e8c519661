//! A program that is ready, and the runner that gives it inputs.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::allowance::Allowance;
use super::language::Language;
use super::recipe::runtime_flags;
use crate::answer::output_limit;
use crate::cases::FILE_QUERIES;
use crate::options::Options;
use crate::query::Input;
use crate::rules::Rules;
use crate::run::{Limits, Run, Runner, Supervisor};

/// Java cannot find a class with a Korean name in a locale that lacks the letters.
pub(super) const UTF8_LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");
const STDERR_BYTES: usize = 4096;

pub(crate) struct Built {
    pub(super) executable: OsString,
    pub(super) arguments: Vec<OsString>,
    /// `None` for a command.
    pub(super) language: Option<Language>,
    pub(super) allowance: Allowance,
}

impl Built {
    pub(super) fn command(executable: &OsStr, arguments: &[OsString]) -> io::Result<Self> {
        let path = Path::new(executable);
        if Language::of(path).is_some() && path.is_file() && which::which(path).is_err() {
            let advice = "it is a source file, and what follows -- is a command; leave out the --";
            return Err(io::Error::new(io::ErrorKind::InvalidInput, advice));
        }
        let allowance = Allowance::of_command(path, arguments);
        Ok(Self {
            executable: executable.into(),
            arguments: arguments.to_vec(),
            language: None,
            allowance,
        })
    }

    /// Whether all its runs share the user's current folder.
    pub(crate) fn shares_a_folder(&self) -> bool {
        self.language.is_none()
    }
}

pub(crate) struct ProgramRunner<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) supervisor: &'a Supervisor,
    pub(crate) built: &'a Built,
    pub(crate) options: &'a Options,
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
        }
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
        limits.time = limits.time.min(patience.unwrap_or(Duration::MAX));

        // Each run has a folder of its own, for any scratch files. The original judge
        // ran programs in the root folder, so some read `./dev/stdin`.
        let folder = tempfile::tempdir_in(self.supervisor.folder())?;
        let input_file = folder.path().join("dev/stdin");
        fs::create_dir(folder.path().join("dev"))?;
        fs::write(&input_file, self.rules.input_text(input))?;

        let mut command = Command::new(&self.built.executable);
        if let Some(language) = self.built.language {
            command.args(runtime_flags(language, limits.memory));
            command.current_dir(&folder).env("TMPDIR", folder.path());
            command.envs((language == Language::Java).then_some(UTF8_LOCALE));
        }
        command.args(&self.built.arguments).stdin(File::open(input_file)?);
        self.supervisor.run(&mut command, &limits, is_cancelled)
    }

    fn tidy(&self) {
        self.supervisor.kill_strays();
    }
}
