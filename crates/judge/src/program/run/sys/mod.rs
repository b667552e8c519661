//! The one seam to the operating system. Each system provides:
//!
//! - `System`, which lasts while one program is judged: `start`, `spawn`,
//!   `is_interrupted` and `kill_strays`;
//! - `Process`, with all its descendants: `read_stderr`, `has_exited`, `sample`,
//!   `request`, `kill_tree` and `wait`;
//! - `stack_bytes` and `temporary_folder`.
//!
//! Nothing here knows of limits or verdicts.

#[cfg(any(test, not(target_os = "linux")))]
mod census;
#[cfg(unix)]
mod unix;
pub(super) mod usage;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(crate) use unix::{Process, System, stack_bytes, temporary_folder};
#[cfg(windows)]
pub(crate) use windows::{Process, System, stack_bytes, temporary_folder};
