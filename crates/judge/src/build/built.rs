//! A program that is ready to run.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};

use super::allowance::Allowance;
use super::language::Language;
use super::mentions::mentions;
use crate::cases::Costly;
use crate::obstacle::ObstacleKind;
use crate::run::Ending;

/// Java cannot find a class with a Korean name in a locale that lacks the letters.
pub(super) const UTF8_LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");
/// Python would read and print in the system's own encoding.
pub(super) const PYTHON_UTF8: (&str, &str) = ("PYTHONUTF8", "1");

pub(crate) struct Built {
    pub(super) executable: OsString,
    pub(super) arguments: Vec<OsString>,
    pub(super) allowance: Allowance,
    /// The language and the saved copy of a source. A command has neither.
    pub(super) source: Option<(Language, PathBuf)>,
    /// What the build printed.
    pub(crate) messages: String,
    pub(crate) checked: Option<Checked>,
    /// The older standard that it was built under, and what the usual one said.
    pub(crate) refusal: Option<(&'static str, CompileError)>,
}

/// A second build of C or C++, which stops at undefined behaviour.
pub(crate) struct Checked {
    pub(super) executable: PathBuf,
    /// If not, it has only the checks that need no runtime.
    pub(crate) has_sanitizers: bool,
    pub(crate) warnings: String,
}

/// A source that a toolchain refuses.
pub(crate) struct CompileError {
    pub(crate) ending: Ending,
    pub(crate) messages: String,
    /// What the messages call the source.
    pub(crate) saved: PathBuf,
}

impl CompileError {
    pub(super) fn count(&self) -> usize {
        self.messages.to_lowercase().matches("error").count()
    }

    /// Whether the compiler is too old to know the standard that it was asked for.
    pub(super) fn is_about_the_standard(&self) -> bool {
        self.messages.lines().next().is_some_and(|line| line.contains("-std="))
    }

    /// The first line of the source that an error is about.
    pub(super) fn first_line(&self) -> Option<u32> {
        mentions(&self.messages, &self.saved).next()
    }
}

impl Built {
    pub(crate) fn command(executable: &OsStr, arguments: &[OsString]) -> io::Result<Self> {
        let path = Path::new(executable);
        if Language::of(path).is_some() && path.is_file() && which::which(path).is_err() {
            return Err(ObstacleKind::SourceAsCommand.into());
        }
        let allowance = Allowance::of_command(path, arguments);
        Ok(Self {
            executable: executable.into(),
            arguments: arguments.to_vec(),
            source: None,
            messages: String::new(),
            checked: None,
            refusal: None,
            allowance,
        })
    }

    pub(crate) fn language(&self) -> Option<Language> {
        self.source.as_ref().map(|(language, _)| *language)
    }

    pub(crate) fn saved(&self) -> Option<&Path> {
        self.source.as_ref().map(|(_, saved)| &**saved)
    }

    /// Whether its runtime compiles it as it goes.
    pub(crate) fn warms_up(&self) -> bool {
        match self.language() {
            Some(Language::Java | Language::JavaScript) => true,
            Some(Language::Python) => self.allowance == Allowance::PYPY,
            _ => false,
        }
    }

    /// How many times the original limit of so many `seconds` it gets.
    pub(crate) fn time_factor(&self, seconds: u32) -> f64 {
        self.allowance.time(seconds).as_secs_f64() / f64::from(seconds)
    }

    pub(crate) fn costly(&self) -> Costly {
        match self.language() {
            Some(Language::Java) => Costly::All,
            Some(Language::Python) => Costly::DeepSearches,
            _ => Costly::None,
        }
    }

    /// Whether a compiled program has `text` in it.
    pub(crate) fn holds_text(&self, text: &str) -> bool {
        std::fs::read(&self.executable)
            .is_ok_and(|bytes| bytes.windows(text.len()).any(|part| part == text.as_bytes()))
    }
}
