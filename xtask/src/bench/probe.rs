//! Measurements made in a fresh process. A child's peak memory includes its
//! parent's, and the benchmark's own is large.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::{Subcommand, ValueEnum};
use wait4::Wait4;

use super::contenders::Sweeper;
use crate::output;

pub(super) struct Cost {
    pub(super) seconds: f64,
    pub(super) bytes: f64,
}

#[derive(Subcommand)]
pub(crate) enum Probe {
    /// Print the median seconds and the peak bytes of a command
    Process {
        rounds: u32,
        #[arg(last = true)]
        command: Vec<OsString>,
    },
    /// Print the seconds of a sweep over 10^POWER states, and a checksum
    Sweep { sweeper: Sweeper, power: u32 },
}

impl Probe {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Process { rounds, command } => {
                let (mut times, mut peak) = (Vec::new(), 0);
                for _ in 0..rounds {
                    let began = Instant::now();
                    let used = Command::new(&command[0])
                        .args(&command[1..])
                        .stdout(Stdio::null())
                        .spawn()?
                        .wait4()?;
                    times.push(began.elapsed());
                    ensure!(used.status.success(), "{command:?} failed");
                    peak = used.rusage.maxrss.max(peak);
                }
                times.sort();
                println!("{} {peak}", times[times.len() / 2].as_secs_f64());
            }
            Self::Sweep { sweeper, power } => {
                let (time, checksum) = sweeper.run(10_u32.pow(power));
                println!("{} {checksum}", time.as_secs_f64());
            }
        }
        Ok(())
    }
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

pub(super) fn measure(rounds: u32, executable: &Path, arguments: &[&OsStr]) -> Result<Cost> {
    let rounds = rounds.to_string();
    let start = ["process".as_ref(), rounds.as_ref(), "--".as_ref(), executable.as_os_str()];
    let (seconds, bytes) = probe(&[&start, arguments].concat())?;
    Ok(Cost { seconds, bytes: bytes as f64 })
}

/// The cost and checksum of a sweep: the median of five, each on fresh memory.
pub(super) fn sweep(sweeper: Sweeper, power: u32) -> Result<(Cost, u64)> {
    let (name, power) =
        (sweeper.to_possible_value().context("no sweeper is hidden")?, power.to_string());
    let arguments = ["probe", "sweep", name.get_name(), &power].map(OsStr::new);
    let mut runs = (0..5).map(|_| probe(&arguments[1..])).collect::<Result<Vec<_>>>()?;
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (seconds, checksum) = runs[2];
    Ok((Cost { seconds, ..measure(1, &std::env::current_exe()?, &arguments)? }, checksum))
}
