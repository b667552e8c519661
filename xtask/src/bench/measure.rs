//! Repeats a measurement, or has a probe make it in a fresh process.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::contenders::Sweeper;
use crate::output;

const ROUNDS: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Cost {
    pub(super) seconds: f64,
    pub(super) bytes: f64,
}

pub(super) fn rounds<T>(round: impl FnMut() -> Result<T>) -> Result<Vec<T>> {
    std::iter::repeat_with(round).take(ROUNDS).collect()
}

fn probe(arguments: &[&OsStr]) -> Result<(f64, u64)> {
    // Cargo's library path would make every process start slower, the empty one too.
    let text = output(
        Command::new(std::env::current_exe()?)
            .env_remove("LD_LIBRARY_PATH")
            .arg("probe")
            .args(arguments),
    )?;
    let (seconds, number) = text.trim().split_once(' ').context("a probe prints two numbers")?;
    Ok((seconds.parse()?, number.parse()?))
}

pub(super) fn measure(runs: u32, executable: &Path, arguments: &[&OsStr]) -> Result<Cost> {
    let runs = runs.to_string();
    let start = ["process".as_ref(), runs.as_ref(), "--".as_ref(), executable.as_os_str()];
    let (seconds, bytes) = probe(&[&start, arguments].concat())?;
    Ok(Cost { seconds, bytes: bytes as f64 })
}

fn sweep_arguments(sweeper: Sweeper, power: u32) -> [String; 3] {
    ["sweep".into(), format!("{sweeper:?}").to_lowercase(), power.to_string()]
}

/// The seconds and the checksum of a sweep over `10^power` states.
pub(super) fn sweep(sweeper: Sweeper, power: u32) -> Result<(f64, u64)> {
    probe(&sweep_arguments(sweeper, power).each_ref().map(OsStr::new))
}

/// Its seconds, and the peak memory of a process that does it.
pub(super) fn sweep_cost(sweeper: Sweeper, power: u32) -> Result<Cost> {
    let [task, name, states] = sweep_arguments(sweeper, power);
    let process =
        measure(1, &std::env::current_exe()?, &["probe", &task, &name, &states].map(OsStr::new))?;
    Ok(Cost { seconds: sweep(sweeper, power)?.0, ..process })
}
