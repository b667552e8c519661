//! A breadth-first search over the squares, where a move ends at the far end of a ladder or a snake.

use crate::kit::*;

pub(super) const RULES: Rules<Vec<Edge>, i64> =
    Rules::new((1.0, 512), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<Vec<Edge>> {
    let [n, m] = input.sizes([("N", 1..=15), ("M", 1..=15)])?;
    let mut jumps = Vec::new();
    for index in 0..n + m {
        let [from, to] = input.sizes([("u", 2..=99), ("v", 2..=99)])?;
        input.require(
            (from < to) == (index < n),
            "a ladder should go up, and a snake down",
            "사다리는 올라가고 뱀은 내려가야 합니다",
        )?;
        jumps.push((from, to));
    }
    input.require_distinct("u or v", jumps.iter().flat_map(|&(from, to)| [from, to]))?;
    input.require(
        solve(&jumps) >= 0,
        "square 100 should be in reach",
        "100번 칸에 갈 수 있어야 합니다",
    )?;
    Ok(jumps)
}

fn solve(jumps: &Vec<Edge>) -> i64 {
    turns(jumps, |_, to| Some(to))
}

/// `follow` says where a landing ends, given where the board leads from there.
fn turns(jumps: &[Edge], follow: fn(usize, usize) -> Option<usize>) -> i64 {
    let end =
        |square| follow(square, jumps.iter().find(|it| it.0 == square).map_or(square, |it| it.1));
    let mut search =
        Search::hashed(|&square: &usize| (square + 1..=(square + 6).min(100)).filter_map(end));
    or_minus_one(search.distance([1], |&square| square == 100).expect(FITS))
}

fn cases(maker: &mut Maker) -> String {
    if maker.shape == 2 {
        // The best way goes up a ladder, down a snake, and up a longer ladder.
        let [first, top, tail, last] = [2..=7, 50..=60, 20..=30, 94..=99].map(|it| maker.index(it));
        let [head, foot] = [top, tail].map(|it| it + maker.index(1..=6));
        return format!("2 1\n{}", pair_lines(&[(first, top), (foot, last), (head, tail)]));
    }
    loop {
        let (n, m) = (maker.size(1..=15), maker.size(1..=15));
        // A row of snakes leaves one gap to get through.
        let first = maker.index(30..=90);
        let row: Vec<_> = (first..first + m.min(5)).filter(|_| maker.shape % 2 == 1).collect();
        let mut free = maker.shuffled((2..=99).filter(|it| !row.contains(it)));
        let starts: Vec<_> =
            free.split_off(free.len() - (n + m - row.len())).into_iter().chain(row).collect();
        let mut jumps = Vec::new();
        for (index, &from) in starts.iter().enumerate() {
            let place = free.iter().position(|&to| (from < to) == (index < n));
            jumps.extend(place.map(|at| (from, free.remove(at))));
        }
        if jumps.len() == n + m && solve(&jumps) >= 0 {
            return format!("{n} {m}\n{}", pair_lines(&jumps));
        }
    }
}

const MISTAKES: &[Mistake<Vec<Edge>, i64>] = &[
    Mistake {
        english: "it never takes a snake, but one can lead to a better ladder",
        korean: "뱀을 절대 타지 않지만, 뱀이 더 좋은 사다리로 이어질 수 있습니다",
        solve: |jumps| turns(jumps, |from, to| (to >= from).then_some(to)),
    },
    Mistake {
        english: "it leaves the snakes out, and stays on a square where one begins",
        korean: "뱀을 무시하고, 뱀이 시작하는 칸에 그대로 머뭅니다",
        solve: |jumps| turns(jumps, |from, to| Some(to.max(from))),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|jumps| {
        let end = |square| jumps.iter().find(|it| it.0 == square).map_or(square, |it| it.1);
        let roads: Vec<_> = (1..100)
            .flat_map(|from| (from + 1..=100).take(6).map(move |to| (from, end(to), 1)))
            .collect();
        relaxed(101, &[1], &roads)[100]
    });
}
