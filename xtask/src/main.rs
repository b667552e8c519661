//! Development tasks, run as `cargo xtask <task>`.

#[cfg(test)]
mod against_pathfinding;
mod bench;
mod course;
mod fixtures;
mod install;
mod mutants;
mod plain;
mod problems;
mod race;
mod verify;
mod windows;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Regenerate testdata/, with answers from the plain solver
    Fixtures {
        /// Change nothing; list stale, missing and orphan files, and fail on any
        #[arg(long)]
        check: bool,
    },
    /// Compare the libraries with the plain solver over their whole domains
    Verify {
        /// Verify only this crate
        part: Option<verify::Part>,
    },
    /// Print every measurement behind docs/performance.md
    Bench {
        /// Run only this part
        part: Option<bench::Part>,
    },
    /// Measure diagnosis on mutated programs, or the search for a fix on whole attempts
    Mutants(mutants::Options),
    /// Judge a right solution of each problem folder against the rest of that folder
    Problems(problems::Options),
    /// Hold the course against a collection, in both directions
    Course(course::Options),
    /// Time the judge on much-used problem folders, side by side with a released binary
    Race(race::Options),
    /// Install as the README says and from packages, and depend on each crate, outside the checkout
    Install,
    /// Build for Windows and judge programs with that build, under Wine if need be
    Windows {
        /// Judge only the programs with this in their names
        #[arg(default_value = "", hide_default_value = true)]
        filter: String,
    },
    /// One measurement of the benchmark, in a process of its own
    #[command(hide = true, subcommand)]
    Probe(bench::Probe),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Fixtures { check } => fixtures::run(&root().join("testdata"), check),
        Task::Verify { part } => verify::run(&verify::WHOLE, part),
        Task::Bench { part } => bench::run(part),
        Task::Mutants(options) => mutants::run(&options),
        Task::Problems(options) => problems::run(&options),
        Task::Course(options) => course::run(&options),
        Task::Race(options) => race::run(&options),
        Task::Install => install::run(),
        Task::Windows { filter } => windows::run(&filter),
        Task::Probe(probe) => probe.run(),
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(folder);
    command
}

/// Builds `solve` for release, and returns where it is.
fn release_binary() -> Result<PathBuf> {
    let target = root().join("target");
    output(
        cargo(root())
            .args(["build", "--release", "--package", "solve", "--target-dir"])
            .arg(&target),
    )?;
    Ok(target.join("release/solve").with_extension(std::env::consts::EXE_EXTENSION))
}

/// Runs `command` to success, and returns its standard output.
fn output(command: &mut Command) -> Result<String> {
    let result = command.output().with_context(|| format!("cannot run {command:?}"))?;
    let (stdout, stderr) =
        (String::from_utf8_lossy(&result.stdout), String::from_utf8_lossy(&result.stderr));
    ensure!(result.status.success(), "{command:?} failed:\n{stdout}{stderr}");
    Ok(stdout.into_owned())
}
