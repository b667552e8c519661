//! Source → a command that runs it.

mod allowance;
mod built;
mod compile;
mod environment;
mod guard;
mod helpers;
pub(super) mod java;
mod long;
mod manner;
mod mentions;
mod recipe;
mod toolchain;

pub(crate) use allowance::Allowance;
pub(super) use built::{Built, CompileError};
pub(super) use compile::{build, rebuild};
pub(super) use environment::own_environment;
pub(super) use guard::objected_to;
pub(super) use helpers::INCLUDE_FOLDER;
pub(crate) use manner::Manner;
pub(super) use mentions::mentions;
pub(crate) use recipe::TRAPS;
pub(super) use recipe::runtime_flags;
