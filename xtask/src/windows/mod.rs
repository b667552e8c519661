//! Judges right, wrong, endless and memory-hungry programs with the Windows build: on
//! Windows itself, and anywhere else under Wine.

mod programs;
mod wine;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{release_binary, root};
use programs::Trial;

/// How long a process that escaped would need to show itself.
const STRAY_WAIT: Duration = Duration::from_secs(3);

/// Runs the trials whose names have `filter` in them.
pub(crate) fn run(filter: &str) -> Result<()> {
    let _ = fs::remove_dir_all(temporary_folder());
    fs::create_dir_all(temporary_folder())?;
    let solve: Box<dyn Fn() -> Command> = if cfg!(windows) {
        let binary = release_binary()?;
        Box::new(move || Command::new(&binary))
    } else {
        let wine = wine::Wine::set_up()?;
        Box::new(move || wine.solve())
    };
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path().join("스터디 1주차");
    fs::create_dir_all(folder.join("문제"))?;
    for (name, text) in programs::PROBLEM {
        fs::write(folder.join("문제").join(name), text)?;
    }

    let witness = scratch.path().join("witness");
    let mut failures = 0;
    for trial in programs::all(&witness)?.iter().filter(|trial| trial.name.contains(filter)) {
        match judge(solve(), trial, &folder, &witness) {
            Ok(()) => println!("ok: {}: {}", trial.name, trial.verdict),
            Err(error) => {
                println!("FAILED: {}: {error:#}", trial.name);
                failures += 1;
            }
        }
    }
    ensure!(failures == 0, "{failures} programs were misjudged");
    Ok(())
}

fn judge(mut solve: Command, trial: &Trial, folder: &Path, witness: &Path) -> Result<()> {
    fs::write(folder.join(trial.name), &trial.source)?;
    solve.args(["judge", "--json", trial.name]).args(trial.options).current_dir(folder);
    let ran = solve.env("TMP", temporary_folder()).output()?;
    let report: Value = serde_json::from_slice(&ran.stdout)
        .with_context(|| format!("{}: {}", ran.status, String::from_utf8_lossy(&ran.stderr)))?;

    let code = i32::from(trial.verdict != "accepted");
    ensure!(report["verdict"] == trial.verdict && ran.status.code() == Some(code), "{report}");
    let findings = format!("{}{}{}", report["mistakes"], report["warnings"], report["fix"]);
    ensure!(trial.says.iter().all(|words| findings.contains(words)), "{report}");
    let is_ours = |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with("solve");
    ensure!(
        !fs::read_dir(temporary_folder())?.flatten().any(is_ours),
        "its temporary folder is left"
    );
    if fs::remove_file(witness).is_ok() {
        ensure!(trial.leaves_a_child, "an edit has written outside its folder");
        std::thread::sleep(STRAY_WAIT);
        ensure!(!witness.exists(), "a process has outlived the judge");
    } else {
        ensure!(!trial.leaves_a_child, "its child never ran");
    }
    Ok(())
}

/// The judge is given this, so that what it leaves can be seen.
fn temporary_folder() -> PathBuf {
    root().join("target/windows-temp")
}

/// One of the right programs that the tests use.
fn right(name: &str) -> Result<String> {
    Ok(fs::read_to_string(root().join("crates/solve/tests/programs").join(name))?)
}
