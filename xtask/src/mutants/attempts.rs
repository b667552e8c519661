//! Measures `--fix` on whole first attempts. `xtask/attempts/README.md` describes them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use walkdir::WalkDir;

use super::Half;
use crate::{output, root};

/// No search sees its cases, so they can show a fix to be false.
const UNSEEN_SEED: &str = "77";

/// What became of one attempt.
struct Outcome {
    half: Half,
    /// `1`, `2` or `3`, or `r` for a rewrite.
    edits_needed: String,
    language: String,
    /// From the command to its last line.
    seconds: f64,
    /// The time that it takes to accept the mended program, if there is one.
    mended: Option<f64>,
}

pub(super) fn run(solve: &Path, halves: &[Half], filter: &str, is_shown: bool) -> Result<()> {
    let mut outcomes = Vec::new();
    for &half in halves {
        let folder = root().join("xtask/attempts").join(format!("{half:?}").to_lowercase());
        for entry in WalkDir::new(folder).min_depth(1).sort_by_file_name() {
            let path = entry?.into_path();
            if path.file_name().is_some_and(|it| it.to_string_lossy().contains(filter)) {
                outcomes.push(attempt(solve, half, &path, is_shown)?);
            }
        }
    }
    print_tables(halves, &outcomes);
    Ok(())
}

fn attempt(solve: &Path, half: Half, path: &Path, is_shown: bool) -> Result<Outcome> {
    let name = path.file_name().and_then(|it| it.to_str()).context("a name is UTF-8")?;
    let [problem, edits_needed, _] = name.splitn(3, '-').collect::<Vec<_>>()[..] else {
        anyhow::bail!("{name} is not named PROBLEM-EDITS-NAME");
    };
    let scratch = tempfile::tempdir()?;
    fs::copy(path, scratch.path().join(name))?;
    let judge = |options: &[&str]| -> Result<(Value, f64)> {
        let mut command = Command::new(solve);
        command.arg("judge").current_dir(&scratch);
        match problem_folder(problem) {
            Some(folder) => command.arg("--tests").arg(folder),
            None => command.arg(problem),
        };
        let started = Instant::now();
        let judged = command.args([name, "--json"]).args(options).output()?;
        Ok((serde_json::from_slice(&judged.stdout)?, started.elapsed().as_secs_f64()))
    };

    // The cases are made beforehand, so that neither of the two times holds that.
    let named = problem_folder(problem).map_or(problem.into(), PathBuf::into_os_string);
    output(Command::new(solve).arg("gen").arg(named).arg("--out").arg(scratch.path().join("t")))?;
    let (report, seconds) = judge(&["--fix"])?;
    ensure!(report["input"].is_string(), "{name} was not rejected: {report}");
    let (mut mended, mut remark) = (None, String::new());
    if let Some(diff) = report["fix"]["diff"].as_str() {
        fs::write(scratch.path().join("fix.diff"), diff)?;
        output(Command::new("git").args(["apply", "fix.diff"]).current_dir(&scratch))?;
        let (again, seconds_to_accept) = judge(&[])?;
        ensure!(again["verdict"] == "accepted", "{name} is rejected after its fix: {again}");
        let is_true = judge(&["--seed", UNSEEN_SEED])?.0["verdict"] == "accepted";
        remark = format!(
            ", accepted in {seconds_to_accept:.1} s{}",
            if is_true { "" } else { ", FALSE" }
        );
        mended = is_true.then_some(seconds_to_accept);
    }
    let found = ["fix", "first_step"].into_iter().find(|key| report[key].is_object());
    println!("{name}: {} in {seconds:.1} s{remark}", found.unwrap_or("nothing"));
    if is_shown {
        print!("{}", found.and_then(|key| report[key]["diff"].as_str()).unwrap_or_default());
    }
    let language = name.rsplit('.').next().unwrap_or_default().into();
    Ok(Outcome { half, edits_needed: edits_needed.into(), language, seconds, mended })
}

/// `None` for a puzzle.
fn problem_folder(problem: &str) -> Option<PathBuf> {
    let places = ["docs", "xtask/attempts/problems"].map(|it| root().join(it).join(problem));
    places.into_iter().find(|folder| folder.is_dir())
}

fn print_tables(halves: &[Half], outcomes: &[Outcome]) {
    println!("\n| Half | Fixed, of those that need one edit | Of those that need no rewrite |");
    println!("|---|---|---|");
    for &half in halves {
        let own = || outcomes.iter().filter(move |it| it.half == half);
        let share = |needs: &[&str]| {
            let all: Vec<_> = own().filter(|it| needs.contains(&&*it.edits_needed)).collect();
            let fixed = all.iter().filter(|it| it.mended.is_some());
            format!("{} of {}", fixed.count(), all.len())
        };
        println!("| {half:?} | {} | {} |", share(&["1"]), share(&["1", "2", "3"]));
    }

    let mut times: BTreeMap<&str, (Vec<f64>, Vec<f64>)> = BTreeMap::new();
    for outcome in outcomes.iter().filter(|it| it.edits_needed == "1") {
        if let Some(seconds_to_accept) = outcome.mended {
            let (seconds, ratios) = times.entry(&outcome.language).or_default();
            seconds.push(outcome.seconds);
            ratios.push(outcome.seconds / seconds_to_accept);
        }
    }
    println!("\n| Language | Single edits | Median time | Over the time to accept the result |");
    println!("|---|---|---|---|");
    for (language, (seconds, ratios)) in times {
        println!(
            "| {language} | {} | {:.0} s | {:.1}× |",
            ratios.len(),
            median(seconds),
            median(ratios.clone())
        );
    }
    let in_vain = outcomes.iter().filter(|it| it.mended.is_none()).map(|it| it.seconds);
    println!("\nThe longest search in vain took {:.0} s.", in_vain.fold(0.0, f64::max));
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    f64::midpoint(values[(values.len() - 1) / 2], values[values.len() / 2])
}
