//! Floyd and Warshall's way: each city in turn is allowed as a stop. O(n³ + m).

use super::p1753::last_of_each;
use crate::kit::*;

pub(super) const RULES: Rules<Network, Board<i64>> =
    Rules::new((1.0, 256), read, solve, cases, MISTAKES);

/// The number of cities, and the roads.
pub(super) type Network = (usize, Vec<Road>);
const NO_WAY: i64 = i64::MAX / 2;

fn read(input: &mut Reader) -> Read<Network> {
    let (n, m) = (input.size("n", 2..=100)?, input.size("m", 1..=100_000)?);
    let roads = input.roads(m, n, 1..=100_000)?;
    input.require_no_loop(ends(&roads).into_iter())?;
    Ok((n, roads))
}

fn solve((n, roads): &Network) -> Board<i64> {
    shown(&all_pairs(*n, roads))
}

fn shown(costs: &Board<i64>) -> Board<i64> {
    costs.map(|&cost| if cost == NO_WAY { 0 } else { cost })
}

/// The least cost between each two cities, which are counted from 0 here.
pub(super) fn all_pairs(n: usize, roads: &[Road]) -> Board<i64> {
    in_order(n, roads, |stop, from, to| [stop, from, to])
}

/// `order` says which of the three loops runs over the stop, the start and the end.
fn in_order(
    n: usize,
    roads: &[Road],
    order: impl Fn(usize, usize, usize) -> [usize; 3],
) -> Board<i64> {
    let mut costs = Board::new(n, n, |(from, to)| if from == to { 0 } else { NO_WAY });
    for &(from, to, cost) in roads {
        costs[(from - 1, to - 1)] = costs[(from - 1, to - 1)].min(cost);
    }
    for outer in 0..n {
        for (middle, inner) in costs.cells() {
            let [stop, from, to] = order(outer, middle, inner);
            costs[(from, to)] = costs[(from, to)].min(costs[(from, stop)] + costs[(stop, to)]);
        }
    }
    costs
}

fn cases(maker: &mut Maker) -> String {
    let (n, m) = (maker.size(2..=100), maker.count(1..=100_000));
    let roads = maker.roads(n, m, 1..=100_000);
    format!("{n}\n{}\n{}", roads.len(), road_lines(&roads))
}

const MISTAKES: &[Mistake<Network, Board<i64>>] = &[
    Mistake {
        english: "of several roads between two cities it keeps the last. Keep the cheapest",
        korean: "두 도시 사이에 길이 여럿일 때 마지막 것만 남깁니다. 가장 싼 것을 남기세요",
        solve: |(n, roads)| solve(&(*n, last_of_each(roads))),
    },
    Mistake {
        english: "its loop over the city in between is the innermost. That loop must be the outermost",
        korean: "거쳐 가는 도시의 반복문이 가장 안쪽에 있습니다. 가장 바깥에 두세요",
        solve: |(n, roads)| shown(&in_order(*n, roads, |from, to, stop| [stop, from, to])),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(n, roads)| {
        Some(Board::of(
            *n,
            (1..=*n)
                .flat_map(|from| relaxed(n + 1, &[from], roads).split_off(1))
                .map(|it| it.unwrap_or(0))
                .collect(),
        ))
    });
}
