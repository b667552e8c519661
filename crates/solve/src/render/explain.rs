//! `--explain`: the route with its arithmetic, and the levels of the search.

use std::fmt::{self, Write};

use puzzle_core::Trip;
use puzzle_core::erased::{Route, Rules};

use super::captions::{FOLD_FROM, named_limit, shortest_routes, title};
use super::routes::{Routes, unlimited};
use crate::output::{BOLD, CALM, GOOD};
use crate::text::{counted, lang, pad_start, tr, widest};

/// A deeper search is charted in [`BUCKETS`] rows.
const MAX_ROWS: usize = 15;
const BUCKETS: usize = 8;
const BAR_WIDTH: usize = 40;

pub(crate) fn explain(rules: &Rules, query: &[u32]) -> String {
    let mut text = String::new();
    write_all(rules, &mut text, query).expect("writing to memory succeeds");
    text
}

fn write_all(rules: &Rules, out: &mut String, query: &[u32]) -> fmt::Result {
    let Trip { start, goal, .. } = rules.trip(query);
    let (routes, route) = (Routes::new(rules, query), rules.route(&unlimited(rules, query)));

    writeln!(out, "{BOLD}{}{BOLD:#}", title(rules, query))?;
    if let Some((route, length)) = route.as_ref().zip(routes.length) {
        let moves = counted(length, "move", "번");
        if let Some((name, limit)) = named_limit(rules, query).filter(|&(_, limit)| length > limit)
        {
            let excess = length - limit;
            let sentence = tr!(
                "{goal} is reachable in {moves}, {excess} more than {name} = {limit}.",
                "{goal}까지 {moves} 만에 갈 수 있지만, {name} = {limit}보다 {excess}번 많습니다.",
            );
            writeln!(out, "{sentence}")?;
        }
        write_steps(rules, out, query, route)?;
        let count = shortest_routes(routes.count_from(start));
        let free = rules.move_names.iter().zip(&rules.costs).filter(|(_, cost)| **cost == 0);
        let free = free.map(|(name, _)| &**name).collect::<Vec<_>>().join(", ");
        let sentence = if free.is_empty() {
            tr!("{count} of {moves}.", "이동 {moves}, {count}.")
        } else {
            tr!(
                "{count} of {moves}, not counting {free}, which is free.",
                "이동 {moves}(비용이 0인 {free} 제외), {count}."
            )
        };
        writeln!(out, "{sentence}")?;
    } else {
        let reached = counted(routes.widths.iter().sum::<usize>(), "state", "개");
        let sentence = tr!(
            "{goal} is unreachable: the search from {start} ends after {reached}.",
            "{goal}에는 도달할 수 없습니다. {start}에서 시작한 탐색이 상태 {reached}를 방문하고 끝납니다.",
        );
        writeln!(out, "{sentence}")?;
    }
    write_chart(out, &routes.widths, route.map(|_| goal))?;
    writeln!(out)
}

fn write_steps(rules: &Rules, out: &mut String, query: &[u32], route: &Route) -> fmt::Result {
    let (moves, states) = (&route.moves, &route.states);
    let step = |at: usize| {
        format!("{} → {}", rules.working(lang(), query, states[at], moves[at]), states[at + 1])
    };
    let (mut rows, mut done) = (Vec::new(), 0);
    for run in moves.chunk_by(|a, b| a == b) {
        let (end, mv) = (done + run.len(), &rules.move_names[run[0]]);
        if run.len() >= FOLD_FROM {
            let (more, last) = (run.len() - 1, states[end]);
            let rest = tr!("then {more} more times → {last}", "이어서 {more}번 더 → {last}");
            rows.push((format!("{}–{end}", done + 1), mv, format!("{}, {rest}", step(done))));
        } else {
            rows.extend((done..end).map(|at| ((at + 1).to_string(), mv, step(at))));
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
    let (level, states) = (tr!("level", "레벨"), tr!("states", "상태 수"));
    let (width, count_width) =
        (widest(rows.iter().map(|(label, _)| label).chain([&level])), widest([&states]));
    writeln!(out, "\n  {}  {states}", pad_start(&level, width))?;
    for (index, (label, states)) in rows.iter().enumerate() {
        let bar = "█".repeat((states * BAR_WIDTH.min(most)).div_ceil(most));
        write!(out, "  {label:>width$}  {states:>count_width$}  ")?;
        match goal.filter(|_| index + 1 == rows.len()) {
            Some(goal) => writeln!(out, "{GOOD}{bar} ← {goal}{GOOD:#}")?,
            None => writeln!(out, "{CALM}{bar}{CALM:#}")?,
        }
    }
    Ok(())
}
