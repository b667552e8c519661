//! Dijkstra's search, as in 1753, read at one vertex. O(M log M).

use super::p1753::{cheapest, last_of_each};
use crate::kit::*;

pub(super) const RULES: Rules<Journey, i64> = Rules::new((0.5, 128), read, solve, cases, MISTAKES);

/// N, the roads, and the two ends.
type Journey = (usize, Vec<Road>, Edge);

fn read(input: &mut Reader) -> Read<Journey> {
    let (n, m) = (input.size("N", 1..=1000)?, input.size("M", 1..=100_000)?);
    let roads = input.roads(m, n, 0..=99_999)?;
    let [from, to] = input.sizes([("A", 1..=n), ("B", 1..=n)])?;
    input.require(
        cheapest(n, &roads, from)[to].is_some(),
        "there should be a way from A to B",
        "A에서 B로 가는 길이 있어야 합니다",
    )?;
    Ok((n, roads, (from, to)))
}

fn solve((n, roads, (from, to)): &Journey) -> i64 {
    cheapest(*n, roads, *from)[*to].unwrap_or(0)
}

/// The ends differ: the original did not say whether they may be the same.
fn cases(maker: &mut Maker) -> String {
    let (n, m) = (maker.size(2..=1000), maker.count(1..=100_000));
    let roads = maker.roads(n, m, 0..=99_999);
    let from = if maker.shape == 1 { 1 } else { roads[0].0 };
    let reached = sorted(
        cheapest(n, &roads, from)
            .into_iter()
            .enumerate()
            .filter(|it| it.0 != from)
            .filter_map(|(to, cost)| Some((cost?, to))),
    );
    let (_, to) = match maker.shape {
        _ if maker.is_random => maker.pick(&reached),
        // A search that stops at B need not skip the stale entries behind it.
        2 => reached[0],
        _ => reached[reached.len() - 1],
    };
    format!("{n}\n{}\n{}\n{from} {to}", roads.len(), road_lines(&roads))
}

const MISTAKES: &[Mistake<Journey, i64>] = &[
    Mistake {
        english: "it lets a road be used both ways. Each goes one way only",
        korean: "길을 양방향으로 씁니다. 길은 한 방향입니다",
        solve: |(n, roads, ends)| solve(&(*n, both_ways(roads), *ends)),
    },
    Mistake {
        english: "of several roads between two cities it keeps the last. Keep the cheapest",
        korean: "두 도시 사이에 길이 여럿일 때 마지막 것만 남깁니다. 가장 싼 것을 남기세요",
        solve: |(n, roads, ends)| solve(&(*n, last_of_each(roads), *ends)),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(n, roads, (from, to))| relaxed(n + 1, &[*from], roads)[*to]);
}
