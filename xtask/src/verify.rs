//! The public functions against the plain solver, start by start.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use anyhow::{Result, ensure};
use bfs_core::{Route, Searcher, Space};
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressStyle};
use puzzle_core::Puzzle;
use puzzle_dslr::Dslr;
use puzzle_escape::Escape;
use puzzle_hide_seek::{HideSeek, HideSeek4, Move};
use rayon::prelude::*;

use crate::plain::{self, Tree, UNSEEN};

/// How many starts to take in each check, besides the edges; `None` for all.
pub(crate) struct Scope(Option<usize>);

pub(crate) const WHOLE: Scope = Scope(None);

/// The routes that are compared from each start, where they can be very long.
const ROUTES: usize = 4;

/// What one start's check compares, and how many of each it did.
type Check<const N: usize> = fn(u32, &mut Rng) -> Result<[usize; N]>;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Part {
    Dslr,
    HideSeek,
    Escape,
}

pub(crate) fn run(scope: &Scope, only: Option<Part>) -> Result<()> {
    let wants = |part| only.is_none_or(|only| only == part);
    if wants(Part::Dslr) {
        let counts =
            ["routes by batch search", "routes by two-sided search", "routes by one-sided search"];
        scope.check("dslr", 10_000, dslr, counts)?;
    }
    if wants(Part::HideSeek) {
        let counts = [
            "distances, counts, and distances with free doubling",
            "routes, and routes with free doubling",
            "printed routes",
        ];
        scope.check("hide-seek and its sequels", 100_001, hide_seek, counts)?;
    }
    if wants(Part::Escape) {
        let counts = [
            "distances, by sweep and by single queries with a loose T",
            "with T at the answer",
            "with T just under it",
            "routes",
        ];
        scope.check("escape", 100_000, escape, counts)?;
    }
    Ok(())
}

impl Scope {
    fn check<const N: usize>(
        &self,
        name: &str,
        size: u32,
        check: Check<N>,
        what: [&str; N],
    ) -> Result<()> {
        let starts: Vec<u32> = match self.0 {
            None => (0..size).collect(),
            Some(count) => {
                let mut rng = Rng::with_seed(size.into());
                let edges = [0, 1, 4999, 9999, size / 10, size / 2 - 1, size / 2, size - 1];
                let necks_of_escape = [999, 1000, 8999, 9000];
                let others = (0..count).map(|_| rng.u32(..size));
                edges.into_iter().chain(necks_of_escape).chain(others).collect()
            }
        };
        let bar = ProgressBar::new(starts.len() as u64).with_prefix(name.to_owned());
        bar.set_style(ProgressStyle::with_template("{prefix} {wide_bar} {percent}% {eta}")?);
        let (began, totals) = (Instant::now(), [const { AtomicU64::new(0) }; N]);
        let result = starts.par_iter().try_for_each(|&start| {
            for (total, count) in
                totals.iter().zip(check(start, &mut Rng::with_seed(start.into()))?)
            {
                total.fetch_add(count as u64, Relaxed);
            }
            bar.inc(1);
            anyhow::Ok(())
        });
        bar.finish_and_clear();
        result?;
        println!("{name}: {} starts agree, in {:.0?}", starts.len(), began.elapsed());
        for (total, what) in totals.into_iter().zip(what) {
            println!("  {:>11} {what}", total.into_inner());
        }
        Ok(())
    }
}

macro_rules! same {
    ($query:expr, $got:expr, $plain:expr) => {
        let (got, plain) = ($got, $plain);
        ensure!(
            got == plain,
            "query {:?}: got {got:?}, but the plain solver has {plain:?}",
            $query
        );
    };
}

/// Every goal through the code that prints a large file, and a tenth one by one.
fn dslr(a: u32, rng: &mut Rng) -> Result<[usize; 3]> {
    let tree = Tree::new(10_000, plain::dslr_moves, a, UNSEEN);
    let mut printed = Vec::new();
    // Twice over, which makes the file large enough for the batch search.
    let file: Vec<u32> = (0..10_000).flat_map(|b| [a, b, a, b]).collect();
    Dslr::write_answers(&file, &mut printed)?;
    let (printed, tenth) = (String::from_utf8(printed)?, rng.u32(..10));
    let (mut lines, mut singles) = (printed.lines(), 0);
    for b in 0..10_000 {
        let wanted = tree.route(b).map(|route| plain::letters(&route));
        same!([a, b], [lines.next(), lines.next()], [wanted.as_deref(); 2]);
        if b % 10 == tenth {
            same!([a, b], Some(puzzle_dslr::answer(a, b)?.to_string()), wanted);
            singles += 1;
        }
    }
    let b = rng.u32(..10_000);
    // A file of one query takes a third path: one-sided search.
    same!(
        [a, b],
        Some(puzzle_dslr::answers(&[[a, b]])?[0].to_string()),
        tree.route(b).map(|route| plain::letters(&route))
    );
    same_route::<Dslr, 4>(&[a, b], Some(puzzle_dslr::route(a, b)?), &tree, plain::dslr_moves)?;
    Ok([printed.lines().count() / 2, singles, 1])
}

fn hide_seek(n: u32, rng: &mut Rng) -> Result<[usize; 3]> {
    let ((distances, ways), seconds) =
        (plain::count_ways(n, UNSEEN), plain::free_doubling(n, UNSEEN));
    for k in 0..=100_000 {
        same!([n, k], puzzle_hide_seek::answer(n, k)?, distances[k as usize]);
        same!([n, k], puzzle_hide_seek::route_count(n, k)?, ways[k as usize]);
        same!([n, k], puzzle_hide_seek::answer_doubling_free(n, k)?, seconds[k as usize]);
    }
    let (moves, goals) = (plain::line_moves(100_001), goals(n, 100_000, rng));
    let tree = Tree::new(100_001, moves, n, UNSEEN);
    for k in goals {
        same_route::<HideSeek, 3>(&[n, k], Some(puzzle_hide_seek::route(n, k)?), &tree, moves)?;
        let route = puzzle_hide_seek::route_doubling_free(n, k)?;
        let end = route.moves().iter().try_fold(n as usize, |x, &mv| moves(x)[mv as usize]);
        let cost = route.moves().iter().filter(|&&mv| mv != Move::Double).count() as u32;
        same!([n, k], (end, cost), (Some(k as usize), seconds[k as usize]));
    }
    // Now and then a file is made long enough for its walks to be copied as slices.
    let lead: &[u32] = if rng.u8(..16) == 0 { &[100_000, 0, 100_000, 0] } else { &[] };
    let mut printed = Vec::new();
    HideSeek4::write_answers(&[lead, &[n, goals[0], n, goals[1]]].concat(), &mut printed)?;
    let wanted =
        format!("{}\n{}\n", plain::listed(&tree, goals[0]), plain::listed(&tree, goals[1]));
    ensure!(
        printed.ends_with(wanted.as_bytes()),
        "the routes from {n} to {:?} are printed wrongly",
        &goals[..2]
    );
    Ok([ways.len(), ROUTES, 2])
}

fn escape(n: u32, rng: &mut Rng) -> Result<[usize; 4]> {
    let distances = plain::sweep(100_000, plain::escape_moves, n);
    let mut searcher = Searcher::new(Escape);
    let sweep = searcher.sweep([n]);
    let (mut at, mut under) = (0, 0);
    for (g, &distance) in (0..).zip(&distances) {
        let wanted = Some(distance).filter(|&distance| distance != UNSEEN);
        same!([n, g], sweep.distance(g), wanted);
        same!([n, 99_999, g], puzzle_escape::answer(n, 99_999, g)?, wanted);
        if let Some(t @ 1..) = wanted.filter(|_| rng.u8(..100) == 0) {
            same!([n, t, g], puzzle_escape::answer(n, t, g)?, wanted);
            at += 1;
            if t > 1 {
                same!([n, t - 1, g], puzzle_escape::answer(n, t - 1, g)?, None);
                under += 1;
            }
        }
    }
    let tree = Tree::new(100_000, plain::escape_moves, n, UNSEEN);
    for g in goals(n, 99_999, rng) {
        same_route::<Escape, 2>(
            &[n, 99_999, g],
            puzzle_escape::route(n, 99_999, g)?,
            &tree,
            plain::escape_moves,
        )?;
    }
    Ok([distances.len(), at, under, ROUTES])
}

/// Goals whose routes are compared: anywhere, near the start, and of every magnitude.
fn goals(start: u32, top: u32, rng: &mut Rng) -> [u32; ROUTES] {
    std::array::from_fn(|at| match at % 4 {
        0 => rng.u32(..=top),
        1 => rng.u32(start..=top),
        2 => rng.u32(start.saturating_sub(50)..=top.min(2 * start + 50)),
        _ => rng.u32(..=top) >> rng.u32(..12),
    })
}

/// The route must have the plain solver's moves, and replay under its rules.
fn same_route<S: Space<Move: PartialEq>, const M: usize>(
    query: &[u32],
    route: Option<Route<S::Move>>,
    tree: &Tree,
    moves: impl Fn(usize) -> [Option<usize>; M] + Copy,
) -> Result<()> {
    let (start, goal) = (query[0], query[query.len() - 1]);
    let wanted = tree.route(goal).map(|route| {
        let mut states = vec![start];
        for &index in &route {
            states.extend(
                moves(states[states.len() - 1] as usize)[usize::from(index)]
                    .map(|next| next as u32),
            );
        }
        (route, states)
    });
    let got = route.map(|route| {
        let index = |mv| S::MOVES.iter().position(|other| other == mv).map(|index| index as u8);
        (route.moves().iter().filter_map(index).collect(), route.states().to_vec())
    });
    same!(query, got, wanted);
    Ok(())
}

#[test]
fn a_seeded_slice_agrees() {
    run(&Scope(Some(24)), None).unwrap();
}
