//! The one seam to the operating system. Each system provides:
//!
//! - `System`, which lasts while one program is judged: `start`, `spawn`,
//!   `is_interrupted` and `kill_strays`;
//! - `Process`, with all its descendants: `read_output`, `has_exited`, `sample`,
//!   `request`, `kill_tree` and `wait`;
//! - `stack_bytes`.
//!
//! Nothing here knows of limits or verdicts.

#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod unsupported;
pub(super) mod usage;

#[cfg(unix)]
pub(crate) use unix::{Process, System, stack_bytes};
#[cfg(not(unix))]
pub(crate) use unsupported::{Process, System, stack_bytes};
