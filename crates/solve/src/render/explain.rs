//! `--explain`: the route with its arithmetic, and the levels of the search.

use std::fmt::{self, Write};

use bfs_core::Route;
use puzzle_core::{Move, Puzzle, Role, Trip};

use super::captions::{FOLD_FROM, shortest_routes, title};
use super::routes::{Routes, unlimited};
use crate::output::{BOLD, CALM, GOOD, counted};

/// A deeper search is charted in [`BUCKETS`] rows.
const MAX_ROWS: usize = 15;
const BUCKETS: usize = 8;
const BAR_WIDTH: usize = 40;

pub(crate) fn explain<P: Puzzle>(query: &[u32]) -> String {
    let mut text = String::new();
    write_all::<P>(&mut text, query).expect("writing to memory succeeds");
    text
}

fn write_all<P: Puzzle>(out: &mut String, query: &[u32]) -> fmt::Result {
    let Trip { start, goal, limit, .. } = Trip::of::<P>(query);
    let (routes, route) = (Routes::<P>::new(query), P::route(&unlimited::<P>(query)));

    writeln!(out, "{BOLD}{}{BOLD:#}", title::<P>(query))?;
    if let Some((route, length)) = route.as_ref().zip(routes.length) {
        let field = P::FIELDS.iter().find(|field| field.role == Role::Limit);
        if let Some((field, limit)) = field.zip(limit).filter(|&(_, limit)| length > limit) {
            let (moves, excess) = (counted(length, "move"), length - limit);
            writeln!(
                out,
                "{goal} is reachable in {moves}, {excess} more than {} = {limit}.",
                field.name
            )?;
        }
        write_steps::<P>(out, query, route)?;
        let (count, moves) = (shortest_routes(routes.count_from(start)), counted(length, "move"));
        let free: Vec<_> = P::FREE_MOVES.iter().map(ToString::to_string).collect();
        match &free[..] {
            [] => writeln!(out, "{count} of {moves}.")?,
            _ => writeln!(
                out,
                "{count} of {moves}, not counting {}, which is free.",
                free.join(" or ")
            )?,
        }
    } else {
        let reached = counted(routes.widths.iter().sum::<usize>() as u64, "state");
        writeln!(out, "{goal} is unreachable: the search from {start} ends after {reached}.")?;
    }
    write_chart(out, &routes.widths, route.map(|_| goal))?;
    writeln!(out)
}

fn write_steps<P: Puzzle>(out: &mut String, query: &[u32], route: &Route<Move<P>>) -> fmt::Result {
    let (moves, states) = (route.moves(), route.states());
    let step =
        |at: usize| format!("{} → {}", P::working(query, states[at], moves[at]), states[at + 1]);
    let (mut rows, mut done) = (Vec::new(), 0);
    for run in moves.chunk_by(|a, b| a == b) {
        let end = done + run.len();
        if run.len() >= FOLD_FROM {
            let rest = format!("then {} more times → {}", run.len() - 1, states[end]);
            rows.push((format!("{}–{end}", done + 1), run[0], format!("{}, {rest}", step(done))));
        } else {
            rows.extend((done..end).map(|at| ((at + 1).to_string(), run[0], step(at))));
        }
        done = end;
    }
    let width = rows.iter().map(|(label, ..)| label.chars().count()).max().unwrap_or(0);
    rows.iter().try_for_each(|(label, mv, working)| {
        writeln!(out, "  {label:>width$}  {CALM}{mv}{CALM:#}  {working}")
    })
}

/// A bar for each level, or for each bucket of levels. The last holds the `goal`.
fn write_chart(out: &mut String, widths: &[usize], goal: Option<u32>) -> fmt::Result {
    let span = if widths.len() > MAX_ROWS { widths.len().div_ceil(BUCKETS) } else { 1 };
    let row = |(index, bucket): (usize, &[usize])| {
        let (first, last) = (index * span, index * span + bucket.len() - 1);
        (
            if first == last { first.to_string() } else { format!("{first}–{last}") },
            bucket.iter().sum(),
        )
    };
    let rows: Vec<(String, usize)> = widths.chunks(span).enumerate().map(row).collect();
    let most = rows.iter().map(|&(_, states)| states).max().unwrap_or(1);
    let width = rows.iter().map(|(label, _)| label.chars().count()).fold("level".len(), usize::max);
    writeln!(out, "\n  {:>width$}  states", "level")?;
    for (index, (label, states)) in rows.iter().enumerate() {
        let bar = "█".repeat((states * BAR_WIDTH.min(most)).div_ceil(most));
        write!(out, "  {label:>width$}  {states:>6}  ")?;
        match goal.filter(|_| index + 1 == rows.len()) {
            Some(goal) => writeln!(out, "{GOOD}{bar} ← {goal}{GOOD:#}")?,
            None => writeln!(out, "{CALM}{bar}{CALM:#}")?,
        }
    }
    Ok(())
}
