//! Source → a command that runs it.

mod allowance;
mod built;
mod compile;
mod helpers;
pub(super) mod java;
mod manner;
mod mentions;
mod recipe;
mod toolchain;

pub(crate) use allowance::Allowance;
pub(super) use built::{Built, CompileError, PYTHON_UTF8, UTF8_LOCALE};
pub(super) use compile::{build, rebuild};
pub(super) use helpers::INCLUDE_FOLDER;
pub(crate) use manner::Manner;
pub(super) use mentions::mentions;
pub(super) use recipe::runtime_flags;
