//! Measures the judge on a collection of problem folders.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use clap::Args;
use serde_json::Value;
use walkdir::WalkDir;

use crate::release_binary;

pub(crate) const SOURCES: [&str; 6] = ["cpp", "c", "py", "java", "rs", "js"];

#[derive(Args)]
pub(crate) struct Options {
    /// A clone of testcase-ac, or any folder of problem folders
    collection: PathBuf,
    /// Take only so many folders, the most used first by the collection's use.tsv
    #[arg(long)]
    top: Option<usize>,
}

#[derive(Default)]
struct Tally {
    incomplete: usize,
    unusable: usize,
    rejected: usize,
    accepted: usize,
    /// The uses of the accepted folders, and of those among them with a case at the limits.
    uses: usize,
    uses_at_limits: usize,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let (solve, mut tally) = (release_binary()?, Tally::default());
    let mut folders = by_use(&options.collection);
    folders.truncate(options.top.unwrap_or(usize::MAX));
    for (folder, uses) in &folders {
        let (name, scratch) = (folder.display(), tempfile::tempdir()?);
        let Some(solution) = take_apart(folder, scratch.path())? else {
            println!("{name}: it has no right solution, or no cases");
            tally.incomplete += 1;
            continue;
        };
        let report = judge(&solve, &solution, &options.collection)?;
        let (count, remark) = match report["verdict"].as_str() {
            Some("accepted") => (&mut tally.accepted, None),
            Some(_) => (&mut tally.rejected, Some(format!("REJECTED: {report}"))),
            None => (&mut tally.unusable, Some(format!("cannot be used: {}", report["error"]))),
        };
        *count += 1;
        if let Some(is_tested) = report["speed_tested"].as_bool() {
            tally.uses += uses;
            tally.uses_at_limits += uses * usize::from(is_tested);
            println!("{name}: accepted{}", if is_tested { "" } else { ", speed not tested" });
        }
        let notes = report["notes"].as_array().into_iter().flatten().map(Value::to_string);
        for remark in
            notes.filter(|note| note.contains(&*scratch.path().to_string_lossy())).chain(remark)
        {
            let remark = remark.replace(&*scratch.path().to_string_lossy(), "");
            println!("{name}: {}", remark.chars().take(400).collect::<String>());
        }
    }
    let Tally { incomplete, unusable, rejected, accepted, uses, uses_at_limits } = tally;
    println!(
        "{} folders: {accepted} accepted, {rejected} rejected, {unusable} cannot be used, \
         {incomplete} with no right solution or no cases\n\
         {}% of the accepted, weighed by use, had a case at the limits",
        folders.len(),
        100 * uses_at_limits / uses.max(1)
    );
    Ok(())
}

/// The problem folders, the most used first. With no `use.tsv`, each has one use.
pub(crate) fn by_use(collection: &Path) -> Vec<(PathBuf, usize)> {
    let table = fs::read_to_string(collection.join("use.tsv")).unwrap_or_default();
    let uses: HashMap<_, _> = table.lines().filter_map(|line| line.split_once('\t')).collect();
    let mut folders = Vec::new();
    for entry in WalkDir::new(collection).sort_by_file_name().into_iter().flatten() {
        if entry.path().join("metadata.yaml").is_file() {
            let count =
                uses.get(&*entry.file_name().to_string_lossy()).and_then(|it| it.parse().ok());
            folders.push((entry.into_path(), count.unwrap_or(usize::from(uses.is_empty()))));
        }
    }
    folders.sort_by_key(|(_, uses)| Reverse(*uses));
    folders
}

/// Copies `folder` to `problem` in `scratch`, and its first right solution to `main`. That
/// one stays in the problem only if no other could take its place.
fn take_apart(folder: &Path, scratch: &Path) -> Result<Option<PathBuf>> {
    fs::create_dir(scratch.join("problem"))?;
    let (mut solutions, mut has_cases) = (Vec::new(), false);
    for entry in WalkDir::new(folder).min_depth(1).max_depth(1).sort_by_file_name() {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy();
        let copy = scratch.join("problem").join(&*name);
        if entry.file_type().is_file() {
            fs::copy(entry.path(), &copy)?;
        }
        has_cases |= ["generator", "singlegen", "testcase", ".in", "validator"]
            .iter()
            .any(|it| name.contains(it));
        if name.starts_with("correct") {
            solutions.push(copy);
        }
    }
    has_cases |= fs::read_to_string(folder.join("metadata.yaml"))?.contains("outputOnly: true");
    let is_a_source =
        |path: &PathBuf| SOURCES.iter().any(|it| path.extension() == Some(it.as_ref()));
    solutions.sort_by_key(|path| !is_a_source(path));
    let Some(first) = solutions.first().filter(|_| has_cases) else { return Ok(None) };
    let main = scratch.join("main").with_extension(first.extension().unwrap_or_default());
    fs::copy(first, &main)?;
    if solutions.get(1).is_some_and(is_a_source) {
        fs::remove_file(first)?;
    }
    Ok(Some(main))
}

fn judge(solve: &Path, solution: &Path, collection: &Path) -> Result<Value> {
    let mut command = Command::new(solve);
    command.args(["judge", "--json", "--tests"]).arg(solution.with_file_name("problem"));
    let judged = command.arg("--problems").arg(collection).arg(solution).output()?;
    serde_json::from_slice(&judged.stdout)
        .with_context(|| String::from_utf8_lossy(&judged.stderr).into_owned())
}
