//! Measures diagnosis on wrong programs that are made by mutating right ones. A mutant is
//! too easy to mend, so the search for a fix is measured on [`attempts`].
//!
//! There are two halves, from different seeds. Work on diagnosis with `--show seen`
//! only, so that the figures of the other half stay those of programs never seen.

mod attempts;
mod mutate;

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use fastrand::Rng;
use serde_json::Value;

use crate::{release_binary, root};
use mutate::{Mutant, mutant};

const PROGRAMS: [&str; 7] = [
    "escape/learner.c",
    "escape/learner.py",
    "dslr/learner.c",
    "dslr/learner.py",
    "hide-seek/learner.c",
    "hide-seek/learner.py",
    "hide-seek/Learner.java",
];

/// Causes that point at one part of a program, with the tags of the lines that can be
/// behind them. The others describe only what the program prints or where it stops.
#[rustfmt::skip]
const BLAME: &[(&[&str], &[&str])] = &[
    (&["missing-move", "moves-swapped", "move-cost", "s-wraps-at-one", "rotation-unpadded"], &["move", "range", "route"]),
    (&["b-to-zero-dropped", "b-overflow-judged-late", "b-digit-before-doubling", "b-steps-swapped", "b-power-of-ten", "b-removes-digit"], &["move", "range"]),
    (&["state-excluded", "array-too-short", "range-checked-late", "stops-at-illegal-move"], &["range", "size", "move"]),
    (&["limit-too-tight", "limit-too-loose", "limit-ignored"], &["limit", "start", "count", "goal"]),
    (&["off-by-constant"], &["count", "start", "output"]),
    (&["visited-not-working", "distance-overwritten"], &["visited", "start"]),
    (&["depth-first", "never-overshoots", "always-halves"], &["queue", "visited", "range", "goal", "count", "move"]),
    (&["state-kept", "queries-skipped", "answers-joined"], &["reset", "queries", "output", "start", "input"]),
];

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Half {
    Seen,
    Unseen,
}

impl Half {
    /// Once the diagnosis has been changed for an unseen program, give that half a new odd seed.
    fn first_seed(self) -> u64 {
        match self {
            Self::Seen => 0,
            Self::Unseen => 201,
        }
    }
}

#[derive(Args)]
pub(crate) struct Options {
    /// Wrong programs to make from each right one, in each half
    #[arg(long, default_value_t = 12)]
    each: usize,
    /// Run only this half, and print each program's changes and causes
    #[arg(long)]
    show: Option<Half>,
    /// Measure --fix instead, on the programs in xtask/attempts with this in their names
    #[arg(long, value_name = "NAME", num_args = 0..=1, default_missing_value = "")]
    fix: Option<String>,
}

#[derive(Default)]
struct Tally {
    wrong: usize,
    with_cause: usize,
    /// Those whose only causes are a crash, or that output is missing or constant.
    symptom_only: usize,
    doubtful: usize,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let (solve, folder) = (release_binary()?, tempfile::tempdir()?);
    let halves = options.show.map_or(vec![Half::Seen, Half::Unseen], |half| vec![half]);
    if let Some(filter) = &options.fix {
        return attempts::run(&solve, &halves, filter, options.show.is_some());
    }
    let mut rows = Vec::new();
    for half in halves {
        let mut tally = Tally::default();
        for (program, seed) in PROGRAMS.into_iter().zip((half.first_seed()..).step_by(2)) {
            let source =
                fs::read_to_string(root().join("crates/solve/tests/programs").join(program))?;
            let (puzzle, file) =
                program.split_once('/').context("a program is in its puzzle's folder")?;
            let (mut rng, mut made, due) =
                (Rng::with_seed(seed), HashSet::new(), tally.wrong + options.each);
            while tally.wrong < due {
                let mutant = mutant(
                    &source,
                    Path::new(file).extension().is_some_and(|it| it == "py"),
                    &mut rng,
                );
                if made.insert(mutant.text.clone()) {
                    let path = folder.path().join(file);
                    fs::write(&path, &mutant.text)?;
                    let judged = Command::new(&solve)
                        .args(["judge", puzzle, "--json", "--time-limit=2"])
                        .arg(path)
                        .output()?;
                    let report = serde_json::from_slice(&judged.stdout)
                        .with_context(|| format!("{program}: {:?}", mutant.changes))?;
                    tally.add(program, &mutant, &report, options.show.is_some());
                }
            }
        }
        rows.push((half, tally));
    }
    println!(
        "| Half | Wrong programs | With a cause | Of those, only a symptom | Doubtful |\n|---|---|---|---|---|"
    );
    for (half, Tally { wrong, with_cause, symptom_only, doubtful }) in rows {
        println!(
            "| {half:?} | {wrong} | {with_cause} ({}%) | {symptom_only} | {doubtful} |",
            100 * with_cause / wrong.max(1)
        );
    }
    Ok(())
}

impl Tally {
    /// Mutants that are still right, or do not build, do not count.
    fn add(&mut self, program: &str, mutant: &Mutant, report: &Value, is_shown: bool) {
        if !report["input"].is_string() {
            return;
        }
        let list = |key: &str| report[key].as_array().cloned().unwrap_or_default();
        let mistakes = list("mistakes");
        let ids: Vec<_> = mistakes.iter().filter_map(|mistake| mistake["id"].as_str()).collect();
        let blames_another_part = |id: &&str| {
            let parts = BLAME.iter().find(|(ids, _)| ids.contains(id));
            parts.is_some_and(|(_, tags)| !mutant.tags.iter().any(|tag| tags.contains(&&**tag)))
        };
        let is_doubtful = ids.iter().any(blames_another_part);
        let is_symptom =
            |id: &&str| ["no-output", "same-output", "never-ends", "crash"].contains(id);
        self.wrong += 1;
        self.with_cause += usize::from(!ids.is_empty());
        self.symptom_only += usize::from(!ids.is_empty() && ids.iter().all(is_symptom));
        self.doubtful += usize::from(is_doubtful);
        if is_shown {
            let mark = if is_doubtful {
                " DOUBTFUL"
            } else if ids.is_empty() {
                " NO CAUSE"
            } else {
                ""
            };
            println!(
                "{program}: {} on {}, line {}{mark}",
                report["verdict"], report["input"], report["line"]
            );
            mutant.changes.iter().for_each(|change| println!("  changed: {change}"));
            for mistake in &mistakes {
                println!("  cause: {}", mistake["text"]);
            }
            for seen in list("observations") {
                println!("  observed: {seen}");
            }
        }
    }
}
