//! Of the two ends of an edge, the one nearer to the root is the parent. O(N).

use crate::kit::*;

pub(super) const RULES: Rules<Vec<Edge>, String> =
    Rules::new((1.0, 256), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<Vec<Edge>> {
    let n = input.size("N", 2..=100_000)?;
    let edges = input.edges(n - 1, n)?;
    input.require_connected(n, &edges)?;
    Ok(edges)
}

fn solve(edges: &Vec<Edge>) -> String {
    let lists = neighbours(edges.len() + 1, edges, true);
    let mut search = Search::adjacency(&lists);
    let tree = search.sweep([1]).expect(FITS);
    parents(edges, |u, v| tree.distance(&(u as u32)) < tree.distance(&(v as u32)))
}

fn parents(edges: &[Edge], is_above: impl Fn(usize, usize) -> bool) -> String {
    let mut parents = vec![0; edges.len() + 2];
    for &(u, v) in edges {
        let (parent, child) = if is_above(u, v) { (u, v) } else { (v, u) };
        parents[child] = parent;
    }
    lines(&parents[2..])
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(2..=100_000);
    let tree = maker.tree(n);
    format!("{n}\n{}", pair_lines(&maker.scrambled(tree)))
}

const MISTAKES: &[Mistake<Vec<Edge>, String>] = &[
    Mistake {
        english: "it takes u for the parent of v, but an edge may be given either way round. Search from vertex 1",
        korean: "u를 v의 부모로 보지만, 간선은 어느 쪽이 먼저 나올지 모릅니다. 1번에서 탐색하세요",
        solve: |edges| parents(edges, |_, _| true),
    },
    Mistake {
        english: "it takes the lower number for the parent. Search from vertex 1",
        korean: "번호가 작은 쪽을 부모로 봅니다. 1번에서 탐색하세요",
        solve: |edges| parents(edges, |u, v| u < v),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|edges| {
        // Without the edge to its parent, a vertex is cut off from the root.
        let n = edges.len() + 1;
        let cuts_off = |v: usize, edge: Edge| {
            hops(n, &edges.iter().copied().filter(|it| *it != edge).collect::<Vec<_>>(), 1)[v]
                .is_none()
        };
        let parent = |v: usize| {
            edges
                .iter()
                .find(|it| (it.0 == v || it.1 == v) && cuts_off(v, **it))
                .map(|it| it.0 + it.1 - v)
        };
        Some(lines((2..=n).filter_map(parent)))
    });
}
