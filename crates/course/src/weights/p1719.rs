//! A first stop is right if its road and the rest of the way add up to the least time. O(n³ + n m).

use super::p11404::{Network, all_pairs};
use crate::kit::*;

pub(super) const RULES: Rules<Network, String> =
    Rules::new((2.0, 128), read, solve, cases, MISTAKES).checked_by(check);

fn read(input: &mut Reader) -> Read<Network> {
    let [n, m] = input.sizes([("n", 1..=200), ("m", 1..=10_000)])?;
    let roads = input.roads(m, n, 1..=1000)?;
    input.require_connected(n, &ends(&roads))?;
    Ok((n, roads))
}

fn solve(network: &Network) -> String {
    let stops = first_stops(network);
    table(network.0, |pair| stops[pair][0])
}

fn table(n: usize, stop: impl Fn(Cell) -> usize) -> String {
    lines((0..n).map(|from| {
        words((0..n).map(|to| if from == to { "-".into() } else { stop((from, to)).to_string() }))
    }))
}

/// For each two places, counted from 0, every right first stop, counted from 1.
fn first_stops((n, roads): &Network) -> Board<Vec<usize>> {
    let roads = sorted(both_ways(roads));
    let (times, mut stops) = (all_pairs(*n, &roads), Board::new(*n, *n, |_| Vec::new()));
    for (from, stop, time) in roads {
        for to in (0..*n).filter(|&to| time + times[(stop - 1, to)] == times[(from - 1, to)]) {
            stops[(from - 1, to)].push(stop);
        }
    }
    stops
}

fn check(network: &Network, output: &str) -> Result<(), Words> {
    let (stops, words) = (first_stops(network), output.split_whitespace().collect::<Vec<_>>());
    let is_right = |(word, stops): (&&str, &Vec<usize>)| {
        word.parse().map_or(stops.is_empty() && *word == "-", |it| stops.contains(&it))
    };
    if words.len() != stops.values.len() {
        return Err(("the table should have n × n entries", "표에는 n × n개의 값이 있어야 합니다"));
    }
    words.iter().zip(&stops.values).all(is_right).then_some(()).ok_or((
        "an entry is not the first stop of a quickest route, or the diagonal is not `-`",
        "가장 빠른 경로의 첫 지점이 아닌 값이 있거나 대각선이 `-`가 아닙니다",
    ))
}

/// No two roads join the same places, which the original left open.
fn cases(maker: &mut Maker) -> String {
    let n = maker.dear_size(2..=200, 60);
    let mut edges = maker.tree(n);
    edges.extend(maker.graph(n, 0..=10_000 - (n - 1)));
    let mut edges = sorted(edges.into_iter().map(|(u, v)| (u.min(v), u.max(v))));
    edges.dedup();
    let times = maker.sequence(edges.len(), 1..=1000);
    let roads: Vec<_> =
        maker.scrambled(edges).into_iter().zip(times).map(|((u, v), time)| (u, v, time)).collect();
    format!("{n} {}\n{}", roads.len(), road_lines(&roads))
}

const MISTAKES: &[Mistake<Network, String>] = &[
    Mistake {
        english: "it finds the routes with the fewest roads, and not the quickest",
        korean: "가장 빠른 경로가 아니라 길의 수가 가장 적은 경로를 찾습니다",
        solve: |(n, roads)| solve(&(*n, roads.iter().map(|&(u, v, _)| (u, v, 1)).collect())),
    },
    Mistake {
        english: "it prints the last stop before the end, and not the first after the start",
        korean: "출발한 뒤 첫 지점이 아니라 도착 직전의 지점을 출력합니다",
        solve: |it| {
            let stops = first_stops(it);
            table(it.0, |(from, to)| stops[(to, from)][0])
        },
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(n, roads)| {
        let roads = both_ways(roads);
        let stop = |(from, to): Cell| {
            let rest = relaxed(n + 1, &[to + 1], &roads);
            roads
                .iter()
                .filter(|it| it.0 == from + 1)
                .map(|it| (it.2 + rest[it.1].unwrap(), it.1))
                .min()
                .unwrap()
                .1
        };
        (*n <= 10).then(|| table(*n, stop))
    });
}
