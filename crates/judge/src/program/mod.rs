//! The first layer, which knows languages and systems, and nothing of right answers.
//!
//! It builds a source, runs it on bytes within limits, and reads what a compiler or a
//! runtime says about it.

mod build;
mod cache;
mod glance;
mod inspect;
mod install;
mod language;
mod ready;
mod run;
mod source;
mod tokens;
mod versions;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub(crate) use build::{Allowance, Manner, TRAPS};
pub(crate) use cache::{Cache, Key};
pub use glance::Glance;
pub(crate) use inspect::{Method, has_run_dry, is_too_deep, refusal};
pub use install::Tool;
pub(crate) use language::{Language, has_pypy};
pub(crate) use ready::{Mode, Ready};
pub(crate) use run::{FOLDER_PREFIX, Limits, Run, Supervisor, find_first, map_in_parallel};
pub(crate) use source::Source;
pub(crate) use tokens::tokens;
pub(crate) use versions::{Job, Setting, Switched, Version, Versions};

/// A program to judge.
#[derive(Clone, Debug, PartialEq, Eq)]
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
