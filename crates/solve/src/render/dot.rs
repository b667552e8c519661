//! `--dot`: the graph of all shortest routes.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use bfs_core::{Searcher, Space, Sweep};
use puzzle_core::{Puzzle, Trip};

use super::captions::{FOLD_FROM, shortest_routes, title};

/// Roughly the most arrows drawn beside the printed route.
const MAX_ARROWS: usize = 120;
const MARKED: &str = "color=\"#0b5cad\", fontcolor=\"#0b5cad\", penwidth=2";

/// Steps, keyed by their state and the index of their move, so that the first
/// step from a state is the one that the printed route would take.
type Steps = BTreeMap<(u32, usize), u32>;

pub(crate) fn dot<P: Puzzle>(query: &[u32]) -> String {
    let Trip { start, goal, limit, .. } = Trip::of::<P>(query);
    let space = P::space(query);
    let mut searcher = Searcher::new(&space);
    let sweep = searcher.sweep([start]);
    let all = shortest_steps(&space, &sweep, goal);
    let printed: Steps = follow(&all, start).collect();
    let shown = bounded(&all, &printed);

    let caption = match sweep.distance(goal) {
        None => format!("{goal} is unreachable"),
        Some(length) => {
            let over =
                if limit.is_some_and(|limit| length > limit) { ", over the limit" } else { "" };
            let partly = if shown.len() < all.len() { ", not all drawn" } else { "" };
            format!("{}{over}{partly}", shortest_routes(sweep.route_count(goal)))
        }
    };
    let label = quoted(&format!("{}\n{caption}", title::<P>(query)));
    // A long route is easier to scroll down than across.
    let direction = if folded(&printed).len() > 20 { "TB" } else { "LR" };
    let mut text = format!(
        "digraph routes {{\n  graph [label={label}, labelloc=t, rankdir={direction}, fontname=Helvetica];\n  \
         node [shape=box, style=rounded, color=gray50, fontname=Helvetica];\n  \
         edge [color=gray50, fontname=Helvetica];\n"
    );
    let mut marked = BTreeSet::from([start, goal]);
    for (from, index, count, to) in folded(&shown) {
        let mv = P::Space::MOVES[index];
        let label =
            quoted(&if count == 1 { mv.to_string() } else { format!("{mv}\n{count} times") });
        let _ = if printed.contains_key(&(from, index)) {
            marked.insert(to);
            writeln!(text, "  {from} -> {to} [label={label}, {MARKED}];")
        } else {
            writeln!(text, "  {from} -> {to} [label={label}];")
        };
    }
    for state in marked {
        let _ = writeln!(text, "  {state} [{MARKED}];");
    }
    text + "}\n"
}

/// Every step on a shortest route, found by walking the levels backward.
fn shortest_steps<S: Space>(space: &S, sweep: &Sweep<&S>, goal: u32) -> Steps {
    let (mut steps, mut ahead) = (Steps::new(), BTreeSet::from([goal]));
    for level in sweep.levels().take(sweep.distance(goal).unwrap_or(0) as usize).rev() {
        let mut here = BTreeSet::new();
        for &from in level {
            for (index, &mv) in S::MOVES.iter().enumerate() {
                if let Some(to) = space.apply(from, mv).filter(|to| ahead.contains(to)) {
                    steps.insert((from, index), to);
                    here.insert(from);
                }
            }
        }
        ahead = here;
    }
    steps
}

fn leaving(steps: &Steps, state: u32) -> impl Iterator<Item = ((u32, usize), u32)> {
    steps.range((state, 0)..=(state, usize::MAX)).map(|(&key, &to)| (key, to))
}

/// The first route from `state` to the goal.
fn follow(steps: &Steps, state: u32) -> impl Iterator<Item = ((u32, usize), u32)> {
    std::iter::successors(leaving(steps, state).next(), |&(_, to)| leaving(steps, to).next())
}

/// The printed route, and whole detours from it for as long as there is room.
fn bounded(all: &Steps, printed: &Steps) -> Steps {
    let (mut shown, mut arrows) = (printed.clone(), 0);
    let mut pending: Vec<u32> = printed.keys().map(|&(state, _)| state).collect();
    while let Some(state) = pending.pop() {
        for (key, to) in leaving(all, state) {
            let steps = [(key, to)].into_iter().chain(follow(all, to));
            let detour: Vec<_> = steps.take_while(|(key, _)| !shown.contains_key(key)).collect();
            let runs = detour.chunk_by(|a, b| a.0.1 == b.0.1);
            arrows += runs.map(|run| run.len().min(FOLD_FROM)).sum::<usize>();
            if arrows > MAX_ARROWS {
                return shown;
            }
            pending.extend(detour.iter().map(|&(_, to)| to));
            shown.extend(detour);
        }
    }
    shown
}

/// Arrows as `(from, move index, count, to)`. A run folds where nothing joins or leaves it.
fn folded(steps: &Steps) -> Vec<(u32, usize, usize, u32)> {
    let mut entering: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
    for (&(_, index), &to) in steps {
        entering.entry(to).or_default().push(index);
    }
    let passes_through = |state, index| {
        entering.get(&state).is_some_and(|moves| *moves == [index])
            && leaving(steps, state).map(|((_, by), _)| by).eq([index])
    };
    let mut arrows = Vec::new();
    for (&(from, index), &to) in
        steps.iter().filter(|&(&(from, index), _)| !passes_through(from, index))
    {
        let next = |&state: &u32| passes_through(state, index).then(|| steps[&(state, index)]);
        let run: Vec<u32> =
            [from].into_iter().chain(std::iter::successors(Some(to), next)).collect();
        if run.len() > FOLD_FROM {
            arrows.push((from, index, run.len() - 1, run[run.len() - 1]));
        } else {
            arrows.extend(run.windows(2).map(|pair| (pair[0], index, 1, pair[1])));
        }
    }
    arrows
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// None of the three puzzles has this many shortest routes, but a grid does.
    #[test]
    fn a_huge_graph_is_cut_to_whole_routes() {
        let right = (0..10_000).filter(|at| at % 100 < 99).map(|at| ((at, 0), at + 1));
        let all: Steps = right.chain((0..9900).map(|at| ((at, 1), at + 100))).collect();
        let printed: Steps = follow(&all, 0).collect();
        let shown = bounded(&all, &printed);
        assert!(shown.len() > printed.len());
        assert!(folded(&shown).len() < 3 * MAX_ARROWS);
        assert!(shown.values().all(|&state| state == 9999 || leaving(&shown, state).count() > 0));
    }
}
