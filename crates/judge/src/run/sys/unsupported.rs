//! Without process groups a program cannot be stopped reliably, so none is started.

use std::io;
use std::process::Command;
use std::time::Duration;

use super::usage::{Exit, Output, Request, Sample};

pub(crate) enum System {}
pub(crate) enum Process {}

impl System {
    pub(crate) fn start() -> io::Result<Self> {
        let advice = "judging needs Unix process groups; on Windows, use WSL, or `solve gen` and `solve check`";
        Err(io::Error::new(io::ErrorKind::Unsupported, advice))
    }

    pub(crate) fn spawn(&self, _: &mut Command) -> io::Result<Process> {
        match *self {}
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        match *self {}
    }

    pub(crate) fn kill_strays(&self) {
        match *self {}
    }
}

impl Process {
    pub(crate) fn read_output(&mut self, _: &mut Output, _: Duration) -> io::Result<bool> {
        match *self {}
    }

    pub(crate) fn has_exited(&self) -> io::Result<bool> {
        match *self {}
    }

    pub(crate) fn sample(&self) -> Option<Sample> {
        match *self {}
    }

    pub(crate) fn request(&self, _: Request) {
        match *self {}
    }

    pub(crate) fn kill_tree(&self) {
        match *self {}
    }

    pub(crate) fn wait(&mut self) -> io::Result<Exit> {
        match *self {}
    }
}

pub(crate) fn stack_bytes() -> u64 {
    1 << 20
}
