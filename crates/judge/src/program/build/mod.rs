//! Source → a command that runs it.

mod allowance;
mod built;
mod compile;
mod helpers;
mod java;
mod mentions;
mod recipe;
mod toolchain;

pub(crate) use allowance::Allowance;
pub(super) use built::{Built, CompileError, PYTHON_UTF8, UTF8_LOCALE};
pub(super) use compile::build;
pub(super) use mentions::mentions;
pub(super) use recipe::runtime_flags;
