//! What is judged, and how it is made ready to run.

mod allowance;
mod built;
mod compile;
mod java;
mod language;
mod recipe;
mod source;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use crate::run::Supervisor;
pub(crate) use built::{Built, ProgramRunner};
pub(crate) use compile::CompileError;
use language::Language;
use source::Source;

/// A program to judge.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Program {
    /// One file of C, C++, Python, Java, Rust or JavaScript, known by its extension.
    Source(PathBuf),
    /// An executable and its arguments, run as they are, in the current folder.
    Command(OsString, Vec<OsString>),
}

impl Program {
    /// Whether `path` has the extension of a language that can be built.
    pub fn is_source(path: &Path) -> bool {
        Language::of(path).is_some()
    }

    pub(crate) fn build(&self, supervisor: &Supervisor) -> io::Result<Result<Built, CompileError>> {
        match self {
            Self::Source(path) => compile::build(&Source::read(path)?, supervisor),
            Self::Command(executable, arguments) => Built::command(executable, arguments).map(Ok),
        }
    }
}
