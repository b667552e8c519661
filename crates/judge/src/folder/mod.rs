//! A problem that is a folder of files, as testcase-ac keeps them or a teacher writes them.

mod backwards;
mod building;
mod checking;
mod content;
mod files;
mod helper;
mod menu;
mod metadata;
mod programs;

pub(crate) use building::Site;
pub use files::{Folder, Readiness};
pub(crate) use programs::Programs;
