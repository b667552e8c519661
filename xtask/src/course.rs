//! Holds the course against a collection of problem folders, in both directions.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use clap::Args;
use course::{Problem, Request, SHAPES, Size};
use serde_json::Value;

use crate::{output, release_binary};

/// So many small inputs of ours go to a validator, and so many of each generator's to our reader.
const SEEDS: u64 = 100;

#[derive(Args)]
pub(crate) struct Options {
    /// A clone of testcase-ac; it may also have agreed/NUMBER/*.in, with answers in *.out
    collection: PathBuf,
    /// Check only these problems
    numbers: Vec<u32>,
}

/// What was tried, and how each that failed did so.
#[derive(Default)]
struct Tally {
    tried: usize,
    failures: Vec<String>,
}

impl Tally {
    fn add(&mut self, failure: Option<String>) {
        self.tried += 1;
        self.failures.extend(failure);
    }
}

struct Checker<'a> {
    solve: PathBuf,
    collection: &'a Path,
    /// It has testlib, precompiled.
    scratch: &'a Path,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let (scratch, collection) = (tempfile::tempdir()?, &*options.collection);
    let testlib = scratch.path().join("testlib.h");
    fs::copy(collection.join("third_party/testlib/testlib.h"), &testlib)?;
    output(Command::new("g++").args(["-std=c++20", "-w"]).arg(testlib))?;
    let checker = Checker { solve: release_binary()?, collection, scratch: scratch.path() };

    let titles = ["our inputs", "their inputs", "their solutions", "their answers"];
    let mut totals = [(0, 0); 4];
    let is_wanted =
        |it: &&Problem| options.numbers.is_empty() || options.numbers.contains(&it.number);
    for problem in course::problems().filter(is_wanted) {
        let tallies = [
            checker.our_inputs(problem)?,
            checker.their_inputs(problem)?,
            checker.their_solutions(problem)?,
            checker.their_answers(problem)?,
        ];
        for ((title, Tally { tried, failures }), total) in
            titles.iter().zip(tallies).zip(&mut totals)
        {
            *total = (total.0 + tried, total.1 + failures.len());
            if let Some(first) = failures.first() {
                println!(
                    "{}: {} of {tried} of {title} differ: {first:.400}",
                    problem.number,
                    failures.len()
                );
            }
        }
    }
    for (title, (tried, failed)) in titles.iter().zip(totals) {
        println!("{title}: {failed} of {tried} differ");
    }
    ensure!(
        totals.iter().all(|total| total.0 > 0) || !options.numbers.is_empty(),
        "the collection has too little"
    );
    Ok(())
}

impl Checker<'_> {
    /// The files of the problem's folder, and of its agreed cases, whose names pass `is_wanted`.
    fn files(&self, problem: &Problem, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
        let folders = ["testcase/boj", "agreed"]
            .map(|it| self.collection.join(it).join(problem.number.to_string()));
        let entries = folders.iter().flat_map(|it| it.read_dir()).flatten().flatten();
        let mut files: Vec<_> = entries
            .filter(|it| is_wanted(&it.file_name().to_string_lossy()))
            .map(|it| it.path())
            .collect();
        files.sort();
        files
    }

    /// The command that runs `source`, if that is in C++ or Python.
    fn build(&self, source: &Path) -> Result<Option<Vec<PathBuf>>> {
        let program = self.scratch.join("program");
        Ok(match source.extension().and_then(|it| it.to_str()) {
            Some("py") => Some(vec!["python3".into(), source.into()]),
            Some("cpp") => {
                output(Command::new("g++").args(["-std=c++20", "-w", "-I"]).args([
                    self.scratch,
                    source,
                    "-o".as_ref(),
                    &program,
                ]))?;
                Some(vec![program])
            }
            _ => None,
        })
    }

    fn our_inputs(&self, problem: &Problem) -> Result<Tally> {
        let (mut tally, path) = (Tally::default(), self.scratch.join("input"));
        for validator in self.files(problem, |name| name.starts_with("validator")) {
            let Some(command) = self.build(&validator)? else { continue };
            let shaped = (0..SHAPES).flat_map(|shape| {
                [Size::AtMost(9), Size::Halved(0)].map(|size| Request::Shaped {
                    shape,
                    size,
                    seed: 0,
                })
            });
            let requests = (1..=SEEDS).map(|seed| Request::Random { seed }).chain(shaped);
            for input in
                requests.map(|it| problem.make(it).input).chain([problem.example().0.into()])
            {
                fs::write(&path, &input)?;
                let ran = Command::new(&command[0])
                    .args(&command[1..])
                    .stdin(File::open(&path)?)
                    .output()?;
                let why = String::from_utf8_lossy(&ran.stderr);
                tally.add((!ran.status.success()).then(|| format!("{} in {input:?}", why.trim())));
            }
        }
        Ok(tally)
    }

    fn their_inputs(&self, problem: &Problem) -> Result<Tally> {
        let stored = self.files(problem, |name| {
            name.split('.').any(|it| it == "in") || name.starts_with("testcase")
        });
        let mut inputs = stored.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
        for (start, seeds) in [("generator", SEEDS / 4), ("singlegen", 1)] {
            for generator in self.files(problem, |name| name.starts_with(start)) {
                let Some(command) = self.build(&generator)? else { continue };
                for seed in 1..=seeds {
                    inputs.push(output(
                        Command::new(&command[0])
                            .args(&command[1..])
                            .arg(seed.to_string())
                            .stdin(Stdio::null()),
                    )?);
                }
            }
        }
        let mut tally = Tally::default();
        for input in inputs.iter().map(|it| tidy(it)) {
            tally.add(problem.read(&input).err().map(|it| format!("{} in {input:?}", it.english)));
        }
        Ok(tally)
    }

    fn their_solutions(&self, problem: &Problem) -> Result<Tally> {
        let mut tally = Tally::default();
        let is_a_solution = |name: &str| {
            name.starts_with("correct")
                && crate::problems::SOURCES.iter().any(|it| name.rsplit('.').next() == Some(it))
        };
        for solution in self.files(problem, is_a_solution) {
            let mut command = Command::new(&self.solve);
            command
                .args(["judge", "--json", &problem.number.to_string()])
                .arg(&solution)
                .env("SOLVE_CACHE", self.scratch);
            let report: Value = serde_json::from_slice(&command.output()?.stdout)?;
            let [program, verdict, reason, input] =
                ["program", "verdict", "reason", "input"].map(|key| &report[key]);
            tally.add(
                (verdict != "accepted")
                    .then(|| format!("{program} gets {verdict}, {reason}, on {input}")),
            );
        }
        Ok(tally)
    }

    fn their_answers(&self, problem: &Problem) -> Result<Tally> {
        let mut tally = Tally::default();
        for path in self.files(problem, |name| name.split('.').any(|it| it == "out")) {
            let (input, theirs) =
                (tidy(&fs::read_to_string(path.with_extension("in"))?), fs::read_to_string(&path)?);
            // An input that our reader refuses has been counted as that.
            let Ok(ours) = problem.solve(&input) else { continue };
            let is_right = problem
                .check(&input, &theirs)
                .map_or(tidy(&ours) == tidy(&theirs), |it| it.is_ok());
            tally.add(
                (!is_right)
                    .then(|| format!("{} has {theirs:?}, and we have {ours:?}", path.display())),
            );
        }
        Ok(tally)
    }
}

/// With no blanks at the end of a line or of the text, as the judge would take it.
fn tidy(text: &str) -> String {
    text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
