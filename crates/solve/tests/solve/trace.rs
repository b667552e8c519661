//! `--trace` against a search as a learner would write it.

use std::collections::{HashSet, VecDeque};

use crate::{run, solve};

type Moves = fn(i64) -> Vec<Option<i64>>;

fn within(top: i64, x: i64) -> Option<i64> {
    (0..=top).contains(&x).then_some(x)
}

const HIDE_SEEK: Moves = |x| [x - 1, x + 1, 2 * x].map(|y| within(100_000, y)).into();
const DSLR: Moves = |x| {
    [2 * x % 10_000, (x + 9999) % 10_000, x % 1000 * 10 + x / 1000, x % 10 * 1000 + x / 10]
        .map(Some)
        .into()
};
const ESCAPE: Moves = |x| {
    let lowered = |y: i64| if y == 0 { 0 } else { y - 10_i64.pow(y.ilog10()) };
    vec![within(99_999, x + 1), within(99_999, 2 * x).map(lowered)]
};

/// How each line of the steps must end.
fn endings(moves: Moves, start: i64, goal: i64) -> Vec<Vec<String>> {
    let (mut queue, mut seen) = (VecDeque::from([start]), HashSet::from([start]));
    let mut lines = Vec::new();
    while !seen.contains(&goal) {
        let Some(state) = queue.pop_front() else { break };
        lines.push(vec![format!("take {state}")]);
        for next in moves(state) {
            lines.push(match next {
                None => vec!["out of range".into()],
                Some(next) if seen.insert(next) => {
                    queue.push_back(next);
                    let fate = if next == goal { "the goal" } else { "joins the queue" };
                    vec![format!("→ {next} "), fate.into()]
                }
                Some(next) => vec![format!("→ {next} "), "already seen".into()],
            });
        }
        let states: Vec<_> = queue.iter().map(i64::to_string).collect();
        lines.push(match states.len() {
            0 => vec!["queue: (empty)".into()],
            1..=16 => vec![format!("queue: {}", states.join(" "))],
            length => vec![format!("queue: {} ", states[0]), format!("({length} states)")],
        });
    }
    lines
}

#[test]
fn every_step_is_that_of_a_textbook_search() {
    for (query, moves, start, goal) in [
        ("hide-seek 5 17", HIDE_SEEK, 5, 17),
        ("hide-seek 0 777", HIDE_SEEK, 0, 777),
        ("hide-seek-4 99999 99990", HIDE_SEEK, 99_999, 99_990),
        ("dslr 0 2026", DSLR, 0, 2026),
        ("escape 1 99999 600", ESCAPE, 1, 600),
        ("escape 99990 99999 5", ESCAPE, 99_990, 5),
    ] {
        let ran = run(solve(&[]).args(query.split(' ')).args(["--trace", "--steps=1000000"]), "");
        let lines: Vec<_> = ran.out.lines().filter(|line| line.starts_with("  ")).collect();
        let wanted = endings(moves, start, goal);
        assert_eq!(lines.len(), wanted.len(), "{query}");
        for (line, parts) in lines.iter().zip(wanted) {
            let has_all = parts.iter().all(|part| line.contains(part));
            assert!(has_all && line.ends_with(parts.last().unwrap()), "{query}: {line}: {parts:?}");
        }
    }
}

#[test]
fn the_largest_searches_stay_short() {
    for query in ["hide-seek 100000 0", "hide-seek-3 100000 0", "escape 10000 99999 99999"] {
        let print = |form| run(solve(&[]).args(query.split(' ')).arg(form), "").out;
        let (lines, page) = (print("--trace").lines().count(), print("--html"));
        assert!((20..200).contains(&lines), "{query}: {lines}");
        assert!(page.is_ascii() && (100_000..2_000_000).contains(&page.len()), "{query}");
    }
}

#[test]
fn a_deque_takes_the_levels_in_order_and_ends_at_the_goal() {
    let out = run(&mut solve(&["13549", "4", "12", "--trace", "--steps=1000000"]), "").out;
    assert!(out.contains("queue: 8 3 5\n"), "{out}");
    let levels: Vec<_> = out.lines().filter(|line| line.starts_with("level ")).collect();
    assert_eq!(levels, ["level 0", "level 1"]);
    assert!(
        out.contains("take 12\n    the goal") && out.contains("Route: 4 → 3 → 6 → 12"),
        "{out}"
    );
}

#[test]
fn the_ways_that_are_added_up_are_the_answer() {
    for (query, ways) in
        [("5 17", "2 ways"), ("1 4", "2 ways"), ("0 3", "2 ways"), ("9 2", "1 way")]
    {
        let out = run(&mut solve(&["12851", query, "--trace"]), "").out;
        assert!(out.contains(&format!(", in {ways}.")), "{out}");
    }
}
