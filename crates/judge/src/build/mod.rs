//! What is judged, and how it is made ready to run.

mod allowance;
mod built;
mod compile;
mod encoding;
mod helpers;
mod java;
mod language;
mod mentions;
mod recipe;
mod runner;
mod source;
mod toolchain;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub(crate) use built::{Built, CompileError};
pub(crate) use compile::build;
pub(crate) use language::Language;
pub(crate) use mentions::mentions;
pub(crate) use runner::{Mode, ProgramRunner};
pub(crate) use source::Source;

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
}
