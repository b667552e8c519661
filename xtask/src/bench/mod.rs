//! The table of `docs/performance.md`, whose method section describes this code.

mod contenders;
mod probe;

use std::ffi::OsStr;
use std::fs;
use std::hint::black_box;
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use fastrand::Rng;
use puzzle_core::Puzzle;
use puzzle_dslr::Dslr;
use puzzle_escape::Escape;
use puzzle_hide_seek::HideSeek;

use crate::{cargo, output, plain, root};
pub(crate) use probe::Probe;
use probe::{Cost, measure};

/// Slow contenders are timed on this many of the queries.
const SAMPLE: usize = 10_000;

type Solver = fn(&[u32]) -> String;

pub(crate) fn run() -> Result<()> {
    let target = root().join("target");
    output(
        cargo(root())
            .args(["build", "--release", "--package", "solve", "--target-dir"])
            .arg(&target),
    )?;
    let bench = Bench { solve: target.join("release/solve"), folder: tempfile::tempdir()? };
    println!("| Work | Ours | Against | Ratio | Target | Met |\n|---|---|---|---|---|---|");
    bench.single_queries()?;
    bench.many_queries()?;
    dslr_in_process()?;
    sweeps()?;
    bench.judging()
}

#[derive(Clone, Copy)]
enum Target {
    Faster(f64),
    Within(f64),
    None,
}

fn row(
    work: &str,
    ours: f64,
    (rival, theirs): (&str, f64),
    target: Target,
    unit: fn(f64) -> String,
) {
    let (ratio, target, met) = match target {
        Target::Faster(least) => {
            (theirs / ours, format!("≥ {least}×"), Some(theirs / ours >= least))
        }
        Target::Within(most) => (ours / theirs, format!("≤ {most}×"), Some(ours / theirs <= most)),
        Target::None => (theirs / ours, String::new(), None),
    };
    let (met, digits) = (
        met.map_or("", |met| if met { "yes" } else { "**no**" }),
        if ratio < 10.0 { 2 } else { 0 },
    );
    println!(
        "| {work} | {} | {rival} {} | {ratio:.digits$}× | {target} | {met} |",
        unit(ours),
        unit(theirs)
    );
}

fn time(seconds: f64) -> String {
    format!("{:.1?}", std::time::Duration::from_secs_f64(seconds))
}

fn size(bytes: f64) -> String {
    format!("{:.1} MiB", bytes / f64::from(1 << 20))
}

/// The answers of `solver`, and its least time a query in three rounds.
fn per_query<P: Puzzle, T>(queries: &[u32], solver: impl Fn(&[u32]) -> T) -> (Vec<T>, f64) {
    let rounds = (0..3).map(|_| {
        let began = Instant::now();
        let answers: Vec<T> =
            queries.chunks(P::FIELDS.len()).map(|query| solver(black_box(query))).collect();
        let seconds = began.elapsed().as_secs_f64() / answers.len() as f64;
        (answers, seconds)
    });
    rounds.min_by(|a, b| a.1.total_cmp(&b.1)).expect("there are rounds")
}

/// Uniform queries, with starts and goals capped at `top`. A shorter list is the
/// beginning of a longer one.
fn random<P: Puzzle>(count: usize, top: u32) -> Vec<u32> {
    let mut rng = Rng::with_seed(1);
    let fields = P::FIELDS.iter().cycle().take(count * P::FIELDS.len());
    let cap = |field: &puzzle_core::Field| {
        if field.role == puzzle_core::Role::Limit { field.max } else { top.min(field.max) }
    };
    fields.map(|field| rng.u32(field.min..=cap(field))).collect()
}

struct Bench {
    solve: PathBuf,
    folder: tempfile::TempDir,
}

impl Bench {
    /// The cost of `solve` on `queries`, whose answers must begin with `expected`.
    fn process<P: Puzzle>(
        &self,
        queries: &[u32],
        expected: &[String],
        rounds: u32,
    ) -> Result<Cost> {
        let input = self.folder.path().join("input");
        fs::write(&input, judge::input_text::<P>(queries))?;
        let printed = output(Command::new(&self.solve).arg(P::NAME).arg(&input))?;
        ensure!(printed.lines().count() * P::FIELDS.len() == queries.len(), "answers are missing");
        ensure!(
            printed.lines().take(expected.len()).eq(expected),
            "{} disagrees with textbook",
            P::NAME
        );
        measure(rounds, &self.solve, &[P::NAME.as_ref(), input.as_ref()])
    }

    fn single_queries(&self) -> Result<()> {
        fs::write(self.folder.path().join("empty.rs"), "fn main() {}")?;
        output(
            Command::new("rustc")
                .args(["-O", "-Cstrip=symbols", "empty.rs"])
                .current_dir(&self.folder),
        )?;
        self.single::<Escape>(
            plain::escape,
            &[
                &[0, 99_999, 9999],
                &[9999, 99_999, 0],
                &[0, 99_999, 99_999],
                &[50_000, 99_999, 99_999],
            ],
        )?;
        self.single::<Dslr>(plain::dslr, &[&[0, 2], &[0, 1], &[1234, 3412]])?;
        self.single::<HideSeek>(plain::hide_seek, &[&[100_000, 0], &[0, 99_999]])
    }

    fn single<P: Puzzle>(&self, textbook: Solver, queries: &[&[u32]]) -> Result<()> {
        let mut runs = Vec::new();
        for query in queries {
            let empty = measure(1000, &self.folder.path().join("empty"), &[])?;
            runs.push((self.process::<P>(query, &[textbook(query)], 1000)?, empty.seconds, query));
        }
        let (cost, empty, query) = runs
            .iter()
            .max_by(|a, b| (a.0.seconds / a.1).total_cmp(&(b.0.seconds / b.1)))
            .expect("there are queries");
        let work = format!("{}, worst query {query:?}, {}", P::NAME, size(cost.bytes));
        row(&work, cost.seconds, ("empty process", *empty), Target::Within(2.0), time);
        Ok(())
    }

    /// Prints a row for each `(power of ten, target)`, and how the last two scale.
    fn files<P: Puzzle>(&self, textbook: Solver, sizes: &[(u32, Target)]) -> Result<Vec<Cost>> {
        let (expected, theirs) = per_query::<P, _>(&random::<P>(SAMPLE, u32::MAX), textbook);
        let mut costs = Vec::new();
        for &(power, target) in sizes {
            let count = 10_usize.pow(power);
            let cost = self.process::<P>(&random::<P>(count, u32::MAX), &expected, 9)?;
            let work = format!("{}, 10^{power} queries, {}, each", P::NAME, size(cost.bytes));
            row(&work, cost.seconds / count as f64, ("textbook", theirs), target, time);
            costs.push(cost);
        }
        if let ([.., small, large], [.., (power, _)]) = (&costs[..], sizes) {
            scaling(&format!("{}, 10^{power} queries", P::NAME), large, small);
        }
        Ok(costs)
    }

    fn judging(&self) -> Result<()> {
        let judge =
            |args: &[&OsStr]| measure(3, &self.solve, &[&["judge".as_ref()], args].concat());
        let programs = root().join("crates/solve/tests/programs");
        for (puzzle, file, budget) in [
            ("escape", "queue.cpp", 3.0),
            ("escape", "levels.py", 30.0),
            ("dslr", "parents.cpp", 3.0),
            ("dslr", "strings.py", 30.0),
        ] {
            let cost = judge(&[puzzle.as_ref(), programs.join(puzzle).join(file).as_ref()])?;
            row(
                &format!("judge accepts {puzzle}/{file}"),
                cost.seconds,
                ("budget", budget),
                Target::Within(1.0),
                time,
            );
        }
        // The program here is `solve` itself, whose own time is taken off.
        let [name, jobs, dashes] = ["hide-seek", "--jobs=1", "--"].map(OsStr::new);
        let whole = judge(&[name, jobs, dashes, self.solve.as_ref(), name])?.seconds;
        let alone = self.process::<HideSeek>(&[5, 17], &["4".into()], 1000)?.seconds;
        let overhead = (whole / judge::cases::<HideSeek>(0).len() as f64 - alone).max(0.0);
        row("judge, overhead a case", overhead, ("budget", 0.002), Target::Within(1.0), time);
        Ok(())
    }

    fn many_queries(&self) -> Result<()> {
        let sizes = [(4, Target::Faster(25.0)), (6, Target::Faster(250.0)), (7, Target::None)];
        let costs = self.files::<Dslr>(plain::dslr, &sizes)?;
        row(
            "dslr, 10^6 queries, memory",
            costs[1].bytes,
            ("budget", f64::from(64 << 20)),
            Target::Within(1.0),
            size,
        );
        self.files::<HideSeek>(plain::hide_seek, &[(5, Target::Faster(500.0)), (6, Target::None)])?;
        let costs =
            self.files::<Escape>(plain::escape, &[(4, Target::Faster(100.0)), (5, Target::None)])?;

        let queries = random::<Escape>(SAMPLE, u32::MAX);
        let (answers, theirs) = per_query::<Escape, _>(&queries, contenders::escape);
        ensure!(
            answers.into_iter().eq(queries.chunks(3).map(plain::escape)),
            "pathfinding disagrees"
        );
        let ours = costs[0].seconds / SAMPLE as f64;
        row(
            "escape, 10^4 queries, each",
            ours,
            ("`pathfinding`", theirs),
            Target::Faster(12.0),
            time,
        );

        let queries = random::<Escape>(SAMPLE, 9999);
        let (expected, theirs) = per_query::<Escape, _>(&queries, plain::escape);
        let ours = self.process::<Escape>(&queries, &expected, 9)?.seconds / SAMPLE as f64;
        row(
            "escape, 10^4 queries with N, G < 10000, each",
            ours,
            ("textbook", theirs),
            Target::None,
            time,
        );
        Ok(())
    }
}

fn scaling(work: &str, large: &Cost, small: &Cost) {
    row(
        &format!("{work}, time"),
        large.seconds,
        ("a tenth as many", small.seconds),
        Target::Within(13.0),
        time,
    );
    row(
        &format!("{work}, memory"),
        large.bytes,
        ("a tenth as many", small.bytes),
        Target::Within(11.0),
        size,
    );
}

fn dslr_in_process() -> Result<()> {
    let queries = random::<Dslr>(SAMPLE, u32::MAX);
    let length = |query: &[u32]| {
        puzzle_dslr::answer(query[0], query[1]).ok().map(|answer| answer.moves().len())
    };
    let (ours, our_time) = per_query::<Dslr, _>(&queries, length);
    let (theirs, their_time) = per_query::<Dslr, _>(&queries, contenders::dslr_length);
    ensure!(ours == theirs, "pathfinding disagrees");
    row(
        "dslr, one query, in process",
        our_time,
        ("`bfs_bidirectional`", their_time),
        Target::Faster(4.0),
        time,
    );
    Ok(())
}

fn sweeps() -> Result<()> {
    use contenders::Sweeper::{Distances, Levels, Pathfinding, Reused, Textbook};
    let (levels, distances) = (probe::sweep(Levels, 7)?, probe::sweep(Distances, 7)?);
    let (textbook, pathfinding) = (probe::sweep(Textbook, 7)?, probe::sweep(Pathfinding, 7)?);
    for (work, (ours, checksum)) in [
        ("sweep, 10^7 states, searcher reused", &probe::sweep(Reused, 7)?),
        ("sweep, 10^7 states, new searcher", &levels),
        ("sweep, 10^7 states, new searcher and distance table", &distances),
    ] {
        ensure!([textbook.1, pathfinding.1] == [*checksum; 2], "the sweeps disagree");
        row(
            work,
            ours.seconds,
            ("`pathfinding`", pathfinding.0.seconds),
            Target::Faster(50.0),
            time,
        );
        row(work, ours.seconds, ("textbook", textbook.0.seconds), Target::Faster(2.5), time);
    }
    scaling("sweep, 10^7 states", &levels.0, &probe::sweep(Levels, 6)?.0);
    scaling("sweep, 10^8 states", &probe::sweep(Levels, 8)?.0, &levels.0);
    Ok(())
}
