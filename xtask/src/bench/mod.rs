//! The table of `docs/performance.md`, whose method section describes this code.

mod contenders;
mod graphs;
mod measure;
mod probe;
mod table;

use std::ffi::OsStr;
use std::fs;
use std::hint::black_box;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use puzzle_core::erased::Rules;
use puzzle_core::{Field, Puzzle, Role};
use puzzle_dslr::Dslr;
use puzzle_escape::Escape;
use puzzle_hide_seek::{HideSeek, HideSeek2, HideSeek3, HideSeek4};

use crate::plain::Tree;
use crate::{output, plain, release_binary, root};
use measure::{Cost, measure, rounds};
pub(crate) use probe::Probe;
use table::Target::{self, Faster, Within};
use table::{median, row, size, time};

/// Slow contenders are timed on this many of the queries.
const SAMPLE: usize = 2000;
const ANY: u32 = u32::MAX;

type Solver = fn(&[u32]) -> String;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Part {
    Start,
    Puzzles,
    Sweeps,
    Graphs,
    Judge,
}

pub(crate) fn run(only: Option<Part>) -> Result<()> {
    let bench = Bench { solve: release_binary()?, folder: tempfile::tempdir()? };
    table::header();
    let wants = |part| only.is_none_or(|only| only == part);
    if wants(Part::Start) {
        bench.single_queries()?;
    }
    if wants(Part::Puzzles) {
        bench.many_queries()?;
        dslr_in_process()?;
        routes()?;
    }
    if wants(Part::Sweeps) {
        sweeps()?;
    }
    if wants(Part::Graphs) {
        graphs::run()?;
    }
    if wants(Part::Judge) {
        bench.judging()?;
    }
    Ok(())
}

/// The answers of `solver`, and its seconds a query.
fn per_query<P: Puzzle, T>(queries: &[u32], solver: impl Fn(&[u32]) -> T) -> (Vec<T>, f64) {
    let began = Instant::now();
    let answers: Vec<T> =
        queries.chunks(P::FIELDS.len()).map(|query| solver(black_box(query))).collect();
    let seconds = began.elapsed().as_secs_f64() / answers.len() as f64;
    (answers, seconds)
}

/// Uniform queries, with starts and goals capped at `top`. A shorter list is the
/// beginning of a longer one.
fn random<P: Puzzle>(count: usize, top: u32) -> Vec<u32> {
    let mut rng = Rng::with_seed(1);
    let cap =
        |field: &Field| if field.role == Role::Limit { field.max } else { top.min(field.max) };
    let fields = P::FIELDS.iter().cycle().take(count * P::FIELDS.len());
    fields.map(|field| rng.u32(field.min..=cap(field))).collect()
}

struct Bench {
    solve: PathBuf,
    folder: tempfile::TempDir,
}

impl Bench {
    /// Saves `queries`, checks that the answers of `solve` begin with `expected`,
    /// and returns a function that measures so many runs.
    fn prepare<P: Puzzle>(
        &self,
        queries: &[u32],
        expected: &[String],
    ) -> Result<impl Fn(u32) -> Result<Cost> + use<P>> {
        let (solve, input) =
            (self.solve.clone(), self.folder.path().join(queries.len().to_string()));
        fs::write(&input, judge::input_text(&Rules::of::<P>(), queries))?;
        // The output can run to gigabytes, so it is read as it comes.
        let mut child =
            Command::new(&solve).arg(P::NAME).arg(&input).stdout(Stdio::piped()).spawn()?;
        let mut printed =
            BufReader::new(child.stdout.take().context("the output is piped")?).split(b'\n');
        let mut lines = 0;
        for line in expected.iter().flat_map(|answer| answer.split('\n')) {
            ensure!(
                printed.next().transpose()?.is_some_and(|it| it == line.as_bytes()),
                "the {} contenders disagree",
                P::NAME
            );
            lines += 1;
        }
        let due = queries.len() / P::FIELDS.len() * P::ANSWER.lines();
        ensure!(lines + printed.count() == due && child.wait()?.success(), "answers are missing");
        Ok(move |runs| measure(runs, &solve, &[P::NAME.as_ref(), input.as_ref()]))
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
        let (empty, mut worst) = (self.folder.path().join("empty"), ((0.0, 1.0), String::new()));
        let mut slowest = queries[0];
        for query in queries {
            let ours = self.prepare::<P>(query, &[textbook(query)])?;
            let times =
                median(rounds(|| Ok((ours(200)?.seconds, measure(200, &empty, &[])?.seconds)))?);
            if times.0 / times.1 > worst.0.0 / worst.0.1 {
                slowest = query;
                let numbers: Vec<_> = query.iter().map(u32::to_string).collect();
                worst = (
                    times,
                    format!(
                        "{}, one query, `{}` ({})",
                        P::NAME,
                        numbers.join(" "),
                        size(ours(9)?.bytes)
                    ),
                );
            }
        }
        row(&worst.1, "empty Rust process", worst.0, Within(2.0), time);
        let ours = self.prepare::<P>(slowest, &[textbook(slowest)])?;
        let times = rounds(|| {
            Ok((ours(200)?.seconds, measure(200, Path::new("/bin/true"), &[])?.seconds))
        })?;
        row(&worst.1, "`true`", median(times), Within(1.6), time);
        Ok(())
    }

    /// Prints a row for each `(power of ten, target)`, and returns the costs by round.
    fn files<P: Puzzle>(
        &self,
        (rival, solver): (&str, Solver),
        top: u32,
        sizes: &[(u32, Target)],
    ) -> Result<Vec<Vec<Cost>>> {
        let sample = random::<P>(SAMPLE, top);
        let expected = per_query::<P, _>(&sample, solver).0;
        let files = sizes.iter().map(|&(power, _)| {
            self.prepare::<P>(&random::<P>(10_usize.pow(power), top), &expected)
        });
        let files = files.collect::<Result<Vec<_>>>()?;
        let measured = rounds(|| {
            let theirs = per_query::<P, _>(&sample, solver).1;
            Ok((files.iter().map(|ours| ours(1)).collect::<Result<Vec<_>>>()?, theirs))
        })?;
        let which = if top == ANY { String::new() } else { format!(" on numbers to {top}") };
        for (at, &(power, target)) in sizes.iter().enumerate() {
            let each = measured
                .iter()
                .map(|(ours, theirs)| (ours[at].seconds / f64::from(10_u32.pow(power)), *theirs));
            row(
                &format!("{}, each of 10^{power} queries{which}", P::NAME),
                rival,
                median(each),
                target,
                time,
            );
        }
        let costs: Vec<_> = measured.into_iter().map(|(ours, _)| ours).collect();
        if let [.., _, (power, _)] = sizes {
            let last_two =
                costs.iter().map(|round| (round[round.len() - 1], round[round.len() - 2]));
            scaling(&format!("{}, 10^{power} queries", P::NAME), &last_two.collect::<Vec<_>>());
        }
        Ok(costs)
    }

    fn many_queries(&self) -> Result<()> {
        let sizes = [(4, Faster(25.0)), (6, Faster(250.0)), (7, Target::None)];
        let costs = self.files::<Dslr>(("textbook", plain::dslr), ANY, &sizes)?;
        row(
            "dslr, 10^6 queries, memory",
            "budget",
            (costs[0][1].bytes, f64::from(64 << 20)),
            Within(1.0),
            size,
        );
        self.files::<HideSeek>(
            ("textbook", plain::hide_seek),
            ANY,
            &[(5, Faster(500.0)), (6, Target::None)],
        )?;
        self.files::<HideSeek2>(("textbook", plain::hide_seek_2), ANY, &[(5, Faster(500.0))])?;
        self.files::<HideSeek3>(("textbook", plain::hide_seek_3), ANY, &[(5, Faster(500.0))])?;
        self.files::<HideSeek4>(("textbook", plain::hide_seek_4), ANY, &[(5, Faster(10.0))])?;
        self.files::<Escape>(
            ("textbook", plain::escape),
            ANY,
            &[(4, Faster(100.0)), (5, Target::None)],
        )?;
        self.files::<Escape>(("`pathfinding`", contenders::escape), ANY, &[(4, Faster(12.0))])?;
        self.files::<Escape>(("textbook", plain::escape), 9999, &[(4, Faster(20.0))]).map(drop)
    }

    fn judging(&self) -> Result<()> {
        let judge =
            |args: &[&OsStr]| measure(1, &self.solve, &[&["judge".as_ref()], args].concat());
        let programs = root().join("crates/solve/tests/programs");
        for (puzzle, file, budget) in [
            ("escape", "queue.cpp", 3.0),
            ("escape", "levels.py", 30.0),
            ("dslr", "parents.cpp", 3.0),
            ("dslr", "strings.py", 30.0),
            ("hide-seek", "learner.py", 30.0),
            ("hide-seek", "Learner.java", 30.0),
        ] {
            let cost = judge(&[puzzle.as_ref(), programs.join(puzzle).join(file).as_ref()])?;
            row(
                &format!("judge accepts `{puzzle}/{file}`"),
                "budget",
                (cost.seconds, budget),
                Within(1.0),
                time,
            );
        }
        // The program here is `solve` itself, whose own time is taken off.
        let [name, jobs, dashes] = ["hide-seek", "--jobs=1", "--"].map(OsStr::new);
        let alone = self.prepare::<HideSeek>(&[5, 17], &["4".into()])?;
        let cases = judge::cases(&Rules::of::<HideSeek>(), 0).len() as f64;
        let overheads = rounds(|| {
            let each = judge(&[name, jobs, dashes, self.solve.as_ref(), name])?.seconds / cases;
            Ok(((each - alone(200)?.seconds).max(0.0), 0.002))
        })?;
        row("judge, overhead a case", "budget", median(overheads), Within(1.0), time);
        Ok(())
    }
}

/// Each round has the cost of some work, and of a tenth of it.
fn scaling(work: &str, rounds: &[(Cost, Cost)]) {
    let times = median(rounds.iter().map(|(large, small)| (large.seconds, small.seconds)));
    row(&format!("{work}, time"), "a tenth", times, Within(13.0), time);
    let sizes = median(rounds.iter().map(|(large, small)| (large.bytes, small.bytes)));
    row(&format!("{work}, memory"), "a tenth", sizes, Within(11.0), size);
}

fn dslr_in_process() -> Result<()> {
    let queries = random::<Dslr>(5 * SAMPLE, ANY);
    let length = |query: &[u32]| {
        puzzle_dslr::answer(query[0], query[1]).ok().map(|answer| answer.moves().len())
    };
    let times = rounds(|| {
        let (ours, our_time) = per_query::<Dslr, _>(&queries, length);
        let (theirs, their_time) = per_query::<Dslr, _>(&queries, contenders::dslr_length);
        ensure!(ours == theirs, "pathfinding disagrees");
        Ok((our_time, their_time))
    })?;
    row("dslr, one query, in process", "`bfs_bidirectional`", median(times), Faster(4.0), time);
    Ok(())
}

fn routes() -> Result<()> {
    fn compare<P: Puzzle>(textbook: fn(&[u32]) -> Option<Vec<u8>>) -> Result<()> {
        let queries = random::<P>(SAMPLE, ANY);
        let times = rounds(|| {
            let (ours, our_time) = per_query::<P, _>(&queries, |query| {
                black_box(P::route(query)).map(|route| route.moves().len())
            });
            let (theirs, their_time) =
                per_query::<P, _>(&queries, |query| textbook(query).map(|route| route.len()));
            ensure!(ours == theirs, "the routes disagree");
            Ok((our_time, their_time))
        })?;
        row(
            &format!("{}, one route, in process", P::NAME),
            "textbook",
            median(times),
            Faster(10.0),
            time,
        );
        Ok(())
    }
    compare::<HideSeek>(|query| {
        Tree::new(100_001, plain::line_moves(100_001), query[0], query[1]).route(query[1])
    })?;
    compare::<Escape>(|query| {
        let route = Tree::new(100_000, plain::escape_moves, query[0], query[2]).route(query[2]);
        route.filter(|route| route.len() <= query[1] as usize)
    })
}

fn sweeps() -> Result<()> {
    use contenders::Sweeper::{Distances, Levels, Pathfinding, Reused, Textbook};
    let measured = rounds(|| {
        let mut round = Vec::new();
        for sweeper in [Reused, Levels, Distances, Textbook, Pathfinding] {
            round.push(measure::sweep(sweeper, 7)?);
        }
        ensure!(round.iter().all(|(_, checksum)| *checksum == round[0].1), "the sweeps disagree");
        Ok(round)
    })?;
    for (ours, how) in
        ["searcher reused", "new searcher", "new searcher, distances"].into_iter().enumerate()
    {
        for (theirs, rival, target) in [(4, "`pathfinding`", 50.0), (3, "textbook", 2.5)] {
            let times = median(measured.iter().map(|round| (round[ours].0, round[theirs].0)));
            row(&format!("sweep, 10^7 states, {how}"), rival, times, Faster(target), time);
        }
    }
    for power in [7, 8] {
        let costs = rounds(|| {
            Ok((measure::sweep_cost(Levels, power)?, measure::sweep_cost(Levels, power - 1)?))
        })?;
        scaling(&format!("sweep, 10^{power} states"), &costs);
    }
    Ok(())
}
