//! With sorted lists of neighbours, both searches take the lowest number first. O(M log M).

use crate::kit::*;

pub(super) const RULES: Rules<Graph, String> = Rules::new((2.0, 128), read, solve, cases, MISTAKES);

/// The number of vertices, the edges and the start.
type Graph = (usize, Vec<Edge>, u32);

fn read(input: &mut Reader) -> Read<Graph> {
    let [n, m, start] = input.sizes([("N", 1..=1000), ("M", 1..=10_000), ("V", 1..=1000)])?;
    input.require(start <= n, "V should be at most N", "V는 N 이하여야 합니다")?;
    Ok((n, input.edges(m, n)?, start as u32))
}

fn solve((n, edges, start): &Graph) -> String {
    orders(&sorted(neighbours(*n, edges, true)), *start)
}

fn sorted(mut lists: Vec<Vec<u32>>) -> Vec<Vec<u32>> {
    for list in &mut lists {
        list.sort_unstable();
    }
    lists
}

fn orders(lists: &[Vec<u32>], start: u32) -> String {
    let mut deep = Vec::new();
    go_deep(lists, start, &mut vec![false; lists.len()], &mut deep);
    lines([words(deep), words(Search::adjacency(lists).sweep([start]).expect(FITS).states())])
}

fn go_deep(lists: &[Vec<u32>], here: u32, seen: &mut [bool], order: &mut Vec<u32>) {
    seen[here as usize] = true;
    order.push(here);
    for &next in &lists[here as usize] {
        if !seen[next as usize] {
            go_deep(lists, next, seen, order);
        }
    }
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(2..=1000);
    let mut edges = maker.graph(n, 1..=10_000);
    if maker.is_random && maker.one_in(4) {
        edges.push(maker.pick(&edges));
    }
    let start = if maker.shape == 1 { 1 } else { maker.index(1..=n) };
    format!("{n} {} {start}\n{}", edges.len(), pair_lines(&edges))
}

const MISTAKES: &[Mistake<Graph, String>] = &[
    Mistake {
        english: "it visits neighbours in the order of the input. Sort each list of neighbours",
        korean: "이웃을 입력에 나온 순서대로 방문합니다. 이웃 목록을 정렬하세요",
        solve: |(n, edges, start)| orders(&neighbours(*n, edges, true), *start),
    },
    Mistake {
        english: "it follows each edge only from u to v. Add it to the lists of both ends",
        korean: "간선을 u에서 v 방향으로만 따라갑니다. 양쪽 정점의 목록에 모두 넣으세요",
        solve: |(n, edges, start)| orders(&sorted(neighbours(*n, edges, false)), *start),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(n, edges, start)| {
        // The next vertex is the lowest new neighbour of the latest visited that has one, or of the earliest.
        let order = |is_deep: bool| {
            let mut order = vec![*start as usize];
            loop {
                let next = |&u: &usize| {
                    (1..=*n).find(|&v| {
                        !order.contains(&v) && (edges.contains(&(u, v)) || edges.contains(&(v, u)))
                    })
                };
                let Some(next) = (if is_deep {
                    order.iter().rev().find_map(next)
                } else {
                    order.iter().find_map(next)
                }) else {
                    return words(order);
                };
                order.push(next);
            }
        };
        Some(lines([order(true), order(false)]))
    });
}
