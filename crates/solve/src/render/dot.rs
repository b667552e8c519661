//! `--dot`: the graph of all shortest routes.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use puzzle_core::Trip;
use puzzle_core::erased::Rules;

use super::captions::{FOLD_FROM, shortest_routes, title};
use super::routes::Routes;
use crate::text::tr;

/// Roughly the most arrows drawn beside the printed route.
const MAX_ARROWS: usize = 120;
const MARKED: &str = "color=\"#0b5cad\", fontcolor=\"#0b5cad\", penwidth=2";

/// Steps, keyed by their state and the index of their move, so that the first
/// step from a state is the one that the printed route would take.
type Steps = BTreeMap<(u32, usize), Step>;

/// One move, or a long run of it that nothing joins or leaves.
#[derive(Clone, Copy)]
struct Step {
    to: u32,
    count: usize,
}

pub(crate) fn dot(rules: &Rules, query: &[u32]) -> String {
    let Trip { start, goal, limit, .. } = rules.trip(query);
    let routes = Routes::new(rules, query);
    let all = shortest_steps(&routes, start);
    let printed: Steps = follow(&all, start).collect();
    let shown = bounded(&all, &printed);

    let caption = match routes.length {
        None => tr!("{goal} is unreachable", "{goal}에 도달할 수 없음"),
        Some(length) => {
            let mut parts = vec![shortest_routes(routes.count_from(start))];
            let is_over = limit.is_some_and(|limit| length > limit);
            parts.extend(is_over.then(|| tr!("over the limit", "횟수 제한 초과")));
            parts.extend((shown.len() < all.len()).then(|| tr!("not all drawn", "일부만 표시")));
            parts.join(", ")
        }
    };
    let label = quoted(&format!("{}\n{caption}", title(rules, query)));
    // A long route is easier to scroll down than across.
    let direction = if folded(&printed).len() > 20 { "TB" } else { "LR" };
    let mut text = format!(
        "digraph routes {{\n  graph [label={label}, labelloc=t, rankdir={direction}, fontname=Helvetica];\n  \
         node [shape=box, style=rounded, color=gray50, fontname=Helvetica];\n  \
         edge [color=gray50, fontname=Helvetica];\n"
    );
    let mut marked = BTreeSet::from([start, goal]);
    for (from, index, count, to) in folded(&shown) {
        let mv = &rules.move_names[index];
        let label = quoted(&if count == 1 {
            mv.clone()
        } else {
            tr!("{mv}\n{count} times", "{mv}\n{count}번")
        });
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

/// Every step on a shortest route. Runs are joined at once, since they can be very long.
fn shortest_steps(routes: &Routes, start: u32) -> Steps {
    let mut entering = vec![0_u8; routes.size()];
    for (_, to) in routes.states().flat_map(|state| routes.leaving(state)) {
        entering[to as usize] = entering[to as usize].saturating_add(1);
    }
    let (mut steps, mut pending) = (Steps::new(), vec![start]);
    while let Some(from) = pending.pop() {
        for (index, first) in routes.leaving(from) {
            let onward = |&state: &u32| {
                let mut moves = routes.leaving(state);
                let only =
                    moves.next().filter(|&(by, _)| by == index && entering[state as usize] == 1);
                only.filter(|_| moves.next().is_none()).map(|(_, to)| to)
            };
            let run = std::iter::successors(Some(first), onward).zip(1..).last();
            let (to, count) = run.filter(|&(_, count)| count >= FOLD_FROM).unwrap_or((first, 1));
            if steps.insert((from, index), Step { to, count }).is_none() {
                pending.push(to);
            }
        }
    }
    steps
}

fn leaving(steps: &Steps, state: u32) -> impl Iterator<Item = ((u32, usize), Step)> {
    steps.range((state, 0)..=(state, usize::MAX)).map(|(&key, &step)| (key, step))
}

/// The first route from `state` to the goal.
fn follow(steps: &Steps, state: u32) -> impl Iterator<Item = ((u32, usize), Step)> {
    std::iter::successors(leaving(steps, state).next(), |(_, step)| leaving(steps, step.to).next())
}

/// The printed route, and whole detours from it for as long as there is room.
fn bounded(all: &Steps, printed: &Steps) -> Steps {
    let (mut shown, mut arrows) = (printed.clone(), 0);
    let mut pending: Vec<u32> = printed.keys().map(|&(state, _)| state).collect();
    while let Some(state) = pending.pop() {
        for (key, step) in leaving(all, state) {
            let steps = [(key, step)].into_iter().chain(follow(all, step.to));
            let detour: Vec<_> = steps.take_while(|(key, _)| !shown.contains_key(key)).collect();
            let runs = detour.chunk_by(|((_, a), _), ((_, b), _)| a == b);
            arrows += runs.map(|run| run.len().min(FOLD_FROM)).sum::<usize>();
            if arrows > MAX_ARROWS {
                return shown;
            }
            pending.extend(detour.iter().map(|(_, step)| step.to));
            shown.extend(detour);
        }
    }
    shown
}

/// Arrows as `(from, move index, count, to)`. A run folds where nothing joins or leaves it.
fn folded(steps: &Steps) -> Vec<(u32, usize, usize, u32)> {
    let mut entering: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
    for (&(_, index), step) in steps {
        entering.entry(step.to).or_default().push(index);
    }
    let passes_through = |state, index| {
        entering.get(&state).is_some_and(|moves| *moves == [index])
            && leaving(steps, state).map(|((_, by), _)| by).eq([index])
    };
    let mut arrows = Vec::new();
    for (&(from, index), &first) in
        steps.iter().filter(|&(&(from, index), _)| !passes_through(from, index))
    {
        let next = |&(_, Step { to, .. }): &(u32, Step)| {
            passes_through(to, index).then(|| (to, steps[&(to, index)]))
        };
        let run: Vec<_> = std::iter::successors(Some((from, first)), next).collect();
        let count = run.iter().map(|(_, step)| step.count).sum();
        if count >= FOLD_FROM {
            arrows.push((from, index, count, run[run.len() - 1].1.to));
        } else {
            arrows.extend(run.iter().map(|(from, step)| (*from, index, 1, step.to)));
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
        let steps = right.chain((0..9900).map(|at| ((at, 1), at + 100)));
        let all: Steps = steps.map(|(key, to)| (key, Step { to, count: 1 })).collect();
        let printed: Steps = follow(&all, 0).collect();
        let shown = bounded(&all, &printed);
        assert!(shown.len() > printed.len());
        assert!(folded(&shown).len() < 3 * MAX_ARROWS);
        assert!(shown.values().all(|step| step.to == 9999 || leaving(&shown, step.to).count() > 0));
    }
}
