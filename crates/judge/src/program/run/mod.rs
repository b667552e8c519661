//! Runs a command within limits, and leaves nothing of it behind.

mod limits;
mod pool;
mod record;
mod supervisor;
mod sys;

pub(crate) use limits::Limits;
pub(crate) use pool::{find_first, map_in_parallel};
pub(crate) use record::Run;
pub(crate) use supervisor::{FOLDER_PREFIX, Supervisor, TEMP_VARIABLE};
pub(crate) use sys::stack_bytes;
pub(crate) use sys::usage::Request;
