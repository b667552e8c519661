//! Measurements made in a fresh process. A child's peak memory includes its
//! parent's, and the benchmark's own is large.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use wait4::Wait4;

use super::contenders::Sweeper;
use crate::output;

#[derive(Clone, Copy)]
pub(super) struct Cost {
    pub(super) seconds: f64,
    pub(super) bytes: f64,
}

#[derive(Subcommand)]
pub(crate) enum Probe {
    /// Print the median seconds and the peak bytes of a command
    Process {
        runs: u32,
        #[arg(last = true)]
        command: Vec<OsString>,
    },
    /// Print the seconds of a sweep over 10^POWER states, and a checksum
    Sweep { sweeper: Sweeper, power: u32 },
    /// Solve the hardest 8-puzzle once
    EightPuzzle {
        #[arg(long)]
        pathfinding: bool,
    },
}

impl Probe {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Process { runs, command } => {
                let (mut times, mut peak) = (Vec::new(), 0);
                for _ in 0..runs {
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
            Self::EightPuzzle { pathfinding } => {
                println!("{:?}", super::graphs::eight_puzzle(pathfinding));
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
