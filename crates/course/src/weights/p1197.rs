//! Kruskal's way: from the lightest up, take each edge that joins two parts. O(E log E).

use super::p1717::root;
use super::p11404::Network;
use crate::kit::*;

pub(super) const RULES: Rules<Network, i64> = Rules::new((1.0, 128), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<Network> {
    let [n, m] = input.sizes([("V", 1..=10_000), ("E", 1..=100_000)])?;
    let network = (n, input.roads(m, n, -1_000_000..=1_000_000)?);
    input.require_connected(n, &ends(&network.1))?;
    input.require(
        i32::try_from(solve(&network)).is_ok(),
        "the answer should fit in 32 bits",
        "답은 32비트 정수 범위 안에 있어야 합니다",
    )?;
    Ok(network)
}

fn solve((n, roads): &Network) -> i64 {
    let mut roads = roads.clone();
    roads.sort_by_key(|road| road.2);
    taken_in_order(*n, &roads)
}

fn taken_in_order(n: usize, roads: &[Road]) -> i64 {
    let (mut parents, mut total) = ((0..=n).collect::<Vec<_>>(), 0);
    for &(a, b, weight) in roads {
        let (a, b) = (root(&mut parents, a), root(&mut parents, b));
        if a != b {
            (parents[b], total) = (a, total + weight);
        }
    }
    total
}

fn cases(maker: &mut Maker) -> String {
    let (n, m) = (maker.size(2..=10_000), maker.count(1..=100_000));
    let mut edges = maker.tree(n);
    while edges.len() < m && maker.shape < 3 {
        edges.push(maker.two_of(n));
    }
    // No sum of a tree's edges may pass 32 bits.
    let most = (i64::from(i32::MAX) / n as i64).min(1_000_000);
    let weights = maker.sequence(edges.len(), -most..=most);
    let roads: Vec<_> = maker
        .scrambled(edges)
        .into_iter()
        .zip(weights)
        .map(|((u, v), weight)| (u, v, weight))
        .collect();
    format!("{n} {}\n{}", roads.len(), road_lines(&roads))
}

const MISTAKES: &[Mistake<Network, i64>] = &[
    Mistake {
        english: "it takes the edges in the order of the input. Sort them by weight first",
        korean: "간선을 입력된 순서대로 고릅니다. 먼저 가중치로 정렬하세요",
        solve: |(n, roads)| taken_in_order(*n, roads),
    },
    Mistake {
        english: "it takes the V - 1 lightest edges, though they may form a cycle. Skip an edge whose ends are already joined",
        korean: "가장 가벼운 간선 V - 1개를 고르는데 사이클이 생길 수 있습니다. 양 끝이 이미 이어진 간선은 건너뛰세요",
        solve: |(n, roads)| sorted(roads.iter().map(|road| road.2))[..n - 1].iter().sum(),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(n, roads)| {
        let spans = |it: &Vec<Road>| {
            it.len() == n - 1 && hops(*n, &ends(it), 1)[1..].iter().all(Option::is_some)
        };
        (roads.len() <= 10)
            .then(|| subsets(roads))?
            .filter(spans)
            .map(|it| it.iter().map(|road| road.2).sum())
            .min()
    });
}
