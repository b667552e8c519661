//! Measurements made in a fresh process. A child's peak memory includes its
//! parent's, and the benchmark's own is large.

use std::ffi::OsString;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::Subcommand;
use wait4::Wait4;

use super::contenders::Sweeper;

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
