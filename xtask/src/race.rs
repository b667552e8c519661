//! Times the judge on problem folders, side by side with a released binary.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::Args;

use crate::problems::by_use;
use crate::release_binary;

const FOLDERS: usize = 20;
const WRONG: &str = "#include <iostream>\nint main() { std::cout << \"wrong\"; }\n";
const WORKS: [&str; 3] =
    ["a wrong answer, the first time", "accepting, the first time", "accepting again"];

#[derive(Args)]
pub(crate) struct Options {
    /// A clone of testcase-ac, or any folder of problem folders
    collection: PathBuf,
    /// The `solve` to compare with
    released: PathBuf,
}

pub(crate) fn run(Options { collection, released }: &Options) -> Result<()> {
    let (ours, scratch) = (release_binary()?, tempfile::tempdir()?);
    let wrong = scratch.path().join("wrong.cpp");
    fs::write(&wrong, WRONG)?;
    let folders = by_use(collection).into_iter();
    let folders = folders.filter_map(|(folder, _)| Some((right_cpp(&folder)?, folder)));
    let mut times = WORKS.map(|_| Vec::new());
    for (right, folder) in folders.take(FOLDERS) {
        // Each binary has two caches, so that both first times find the problem new.
        for (work, (source, cache, code)) in
            [(&wrong, "wrong", 1), (&right, "right", 0), (&right, "right", 0)]
                .into_iter()
                .enumerate()
        {
            let seconds = |solve: &Path, side: &str| {
                let mut command = Command::new(solve);
                command.args(["judge", "--tests"]).arg(&folder).arg("--problems").arg(collection);
                // Under its own name, a solution would be taken for a part of the folder.
                let copy = scratch.path().join("main.cpp");
                fs::copy(source, &copy)?;
                command.arg(copy).env("SOLVE_CACHE", scratch.path().join(side).join(cache));
                let started = Instant::now();
                let judged = command.output()?;
                ensure!(judged.status.code() == Some(code), "{command:?}: {judged:?}");
                Ok(started.elapsed().as_secs_f64())
            };
            times[work].push((seconds(&ours, "ours")?, seconds(released, "released")?));
        }
    }
    println!("| Work | Now | Released | Ratio |\n|---|---|---|---|");
    for (work, mut pairs) in WORKS.into_iter().zip(times) {
        ensure!(!pairs.is_empty(), "no folder has a generator and a right solution in C++");
        pairs.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
        let (now, before) = pairs[pairs.len() / 2];
        println!("| {work} | {now:.1} s | {before:.1} s | {:.2}× |", now / before);
    }
    Ok(())
}

/// A right solution in C++, if the folder has a generator too.
fn right_cpp(folder: &Path) -> Option<PathBuf> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .ok()?
        .flatten()
        .filter_map(|it| it.file_name().into_string().ok())
        .collect();
    names.sort();
    names.iter().find(|name| name.starts_with("generator"))?;
    let mut solutions =
        names.iter().filter(|name| name.starts_with("correct")).map(|name| folder.join(name));
    solutions.find(|path| path.extension().is_some_and(|it| it == "cpp"))
}
