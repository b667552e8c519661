//! Without process groups a program cannot be stopped reliably, so none is started.

use std::io;
use std::path::Path;
use std::process::Command;

use super::{Limits, Run};

pub(crate) enum Supervisor {}

impl Supervisor {
    pub(crate) fn start() -> io::Result<Self> {
        let advice = "judging needs Unix process groups; on Windows, use WSL, or `solve gen` and `solve check`";
        Err(io::Error::new(io::ErrorKind::Unsupported, advice))
    }

    pub(crate) fn folder(&self) -> &Path {
        match *self {}
    }

    pub(crate) fn run(&self, _: Command, _: &Limits, _: &dyn Fn() -> bool) -> io::Result<Run> {
        match *self {}
    }

    pub(crate) fn kill_strays(&self) {
        match *self {}
    }
}
