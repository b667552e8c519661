//! Dijkstra's search: the nearest vertex in the heap can come no nearer. O(E log E).

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use crate::kit::*;

pub(super) const RULES: Rules<Graph, String> = Rules::new((1.0, 256), read, solve, cases, MISTAKES);

/// V, the edges, and the start.
type Graph = (usize, Vec<Road>, usize);

fn read(input: &mut Reader) -> Read<Graph> {
    let [n, m] = input.sizes([("V", 1..=20_000), ("E", 1..=300_000)])?;
    let (start, roads) = (input.size("K", 1..=n)?, input.roads(m, n, 1..=10)?);
    input.require_no_loop(ends(&roads).into_iter())?;
    Ok((n, roads, start))
}

fn solve((n, roads, start): &Graph) -> String {
    lines(
        cheapest(*n, roads, *start)[1..]
            .iter()
            .map(|cost| cost.map_or("INF".into(), |it| it.to_string())),
    )
}

/// The least cost of each vertex up to `n`.
pub(super) fn cheapest(n: usize, roads: &[Road], start: usize) -> Vec<Option<i64>> {
    let mut out_of = vec![Vec::new(); n + 1];
    for &(from, to, weight) in roads {
        out_of[from].push((to, weight));
    }
    let (mut costs, mut heap) = (vec![None; n + 1], BinaryHeap::from([Reverse((0, start))]));
    while let Some(Reverse((cost, vertex))) = heap.pop() {
        if costs[vertex].is_none() {
            costs[vertex] = Some(cost);
            let onward = out_of[vertex].iter().filter(|it| costs[it.0].is_none());
            heap.extend(onward.map(|&(to, weight)| Reverse((cost + weight, to))));
        }
    }
    costs
}

/// What is left of `roads` in a table where each overwrites the one before.
pub(super) fn last_of_each(roads: &[Road]) -> Vec<Road> {
    let table: BTreeMap<_, _> =
        roads.iter().map(|&(from, to, weight)| ((from, to), weight)).collect();
    table.into_iter().map(|((from, to), weight)| (from, to, weight)).collect()
}

fn cases(maker: &mut Maker) -> String {
    let (n, m) = (maker.size(2..=20_000), maker.count(1..=300_000));
    let roads = maker.roads(n, m, 1..=10);
    let start = if maker.is_random && maker.one_in(3) {
        maker.index(1..=n)
    } else if maker.shape == 1 {
        1
    } else {
        roads[0].0
    };
    format!("{n} {}\n{start}\n{}", roads.len(), road_lines(&roads))
}

const MISTAKES: &[Mistake<Graph, String>] = &[
    Mistake {
        english: "it lets an edge be used both ways. Each goes one way only",
        korean: "간선을 양방향으로 씁니다. 간선은 한 방향입니다",
        solve: |(n, roads, start)| solve(&(*n, both_ways(roads), *start)),
    },
    Mistake {
        english: "of several edges between two vertices it keeps the last. Keep the lightest",
        korean: "두 정점 사이에 간선이 여럿일 때 마지막 것만 남깁니다. 가장 가벼운 것을 남기세요",
        solve: |(n, roads, start)| solve(&(*n, last_of_each(roads), *start)),
    },
    Mistake {
        english: "it starts at vertex 1, and not at K",
        korean: "K가 아니라 1번 정점에서 시작합니다",
        solve: |(n, roads, _)| solve(&(*n, roads.clone(), 1)),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(n, roads, start)| {
        Some(lines(
            relaxed(n + 1, &[*start], roads)[1..]
                .iter()
                .map(|it| it.map_or("INF".into(), |it| it.to_string())),
        ))
    });
}

#[test]
fn a_heap_by_vertex_does_the_work_many_times_over() {
    let mut maker = Maker::new(Request::Shaped { shape: 1, size: Size::Halved(5), seed: 0 });
    let (n, start) = (625, 1);
    let roads = maker.roads(n, 15 * n, 1..=10);
    let mut out_of = vec![Vec::new(); n + 1];
    for &(from, to, weight) in &roads {
        out_of[from].push((to, weight));
    }
    for sign in [1, -1] {
        let (mut costs, mut heap) = (vec![i64::MAX; n + 1], BinaryHeap::from([(0, start, 0)]));
        let mut work = 0;
        while let Some((_, vertex, cost)) = heap.pop() {
            for &(to, weight) in
                out_of[vertex].iter().filter(|_| cost <= costs[vertex]).collect::<Vec<_>>()
            {
                work += 1;
                if cost + weight < costs[to] {
                    costs[to] = cost + weight;
                    heap.push((sign * to as i64, to, cost + weight));
                }
            }
        }
        assert!(work > 20 * roads.len(), "{work} steps for {} roads", roads.len());
    }
}
