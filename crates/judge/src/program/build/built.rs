//! What a build leaves: a command, or the reason why there is none.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};

use super::allowance::Allowance;
use super::mentions::mentions;
use crate::program::language::Language;
use crate::report::{Ending, Obstacle};
use crate::text::text;

pub(crate) struct Built {
    pub(crate) executable: OsString,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) allowance: Allowance,
    /// The copy of the source. A command has none.
    pub(crate) saved: Option<PathBuf>,
    /// The compiler or interpreter, and the place of its recipe among the language's.
    pub(crate) maker: (PathBuf, usize),
    /// What the build printed.
    pub(crate) messages: String,
    pub(crate) checked: Option<Checked>,
    /// The older standard that it was built under, and what the usual one said.
    pub(crate) refusal: Option<(&'static str, CompileError)>,
}

/// A second build of C or C++, which stops at undefined behaviour.
pub(crate) struct Checked {
    pub(crate) executable: PathBuf,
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
    /// Whether the compiler cannot build even a right program of C++17.
    pub(crate) lacks_cpp17: bool,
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
            return Err(Obstacle::error(
                io::ErrorKind::InvalidInput,
                text!(
                    "it is a source file, and what follows -- is a command; leave out the --";
                    "소스 파일인데 명령을 적는 자리인 -- 뒤에 있습니다. --를 빼세요"
                ),
            ));
        }
        let allowance = Allowance::of_command(path, arguments);
        Ok(Self {
            executable: executable.into(),
            arguments: arguments.to_vec(),
            saved: None,
            maker: Default::default(),
            messages: String::new(),
            checked: None,
            refusal: None,
            allowance,
        })
    }
}
