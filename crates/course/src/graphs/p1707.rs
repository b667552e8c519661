//! In a bipartite graph, every edge joins an even level of a search to an odd one. O(V + E).

use crate::kit::*;

pub(super) const RULES: Rules<Vec<Graph>, String> =
    Rules::new((2.0, 256), read, solve, cases, MISTAKES);

type Graph = (usize, Vec<Edge>);

fn read(input: &mut Reader) -> Read<Vec<Graph>> {
    let count = input.size("K", 2..=5)?;
    input.each(count, |input| {
        let [n, m] = input.sizes([("V", 1..=20_000), ("E", 1..=200_000)])?;
        let edges = input.edges(m, n)?;
        input.require_no_loop(edges.iter().copied())?;
        Ok((n, edges))
    })
}

fn solve(graphs: &Vec<Graph>) -> String {
    verdicts(graphs, usize::MAX)
}

fn verdicts(graphs: &[Graph], most_starts: usize) -> String {
    lines(graphs.iter().map(|(n, edges)| {
        let lists = neighbours(*n, edges, true);
        let mut search = Search::adjacency(&lists);
        let groups = search.components(1..=*n as u32).expect(FITS);
        let tree = search.sweep(groups.iter().take(most_starts).map(|group| group[0])).expect(FITS);
        let side = |vertex: usize| tree.distance(&(vertex as u32)).map(|level| level % 2);
        if edges.iter().all(|&(u, v)| side(u).is_none() || side(u) != side(v)) {
            "YES"
        } else {
            "NO"
        }
    }))
}

fn cases(maker: &mut Maker) -> String {
    let count = if maker.is_random { maker.index(2..=5) } else { 2 };
    let graph = |_| {
        let n = maker.size(2..=20_000);
        let mut edges = maker.graph(n, 1..=200_000);
        // A random graph is seldom bipartite, so half are made so. One more edge may spoil any.
        if maker.shape % 6 == 0 && maker.one_in(2) {
            edges.retain(|(u, v)| (u + v) % 2 == 1);
        }
        let (u, v) = maker.two_of(n);
        if edges.is_empty()
            || maker.one_in(2)
                && edges.len() < 200_000
                && !edges.contains(&(u, v))
                && !edges.contains(&(v, u))
        {
            edges.push((u, v));
        }
        format!("{n} {}\n{}", edges.len(), pair_lines(&edges))
    };
    format!("{count}\n{}", lines((0..count).map(graph)))
}

const MISTAKES: &[Mistake<Vec<Graph>, String>] = &[Mistake {
    english: "it looks only at what can be reached from vertex 1. Start again from each vertex that has no colour",
    korean: "1번 정점에서 닿는 부분만 봅니다. 색이 없는 정점마다 다시 시작하세요",
    solve: |graphs| verdicts(graphs, 1),
}];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|graphs| {
        let splits = |(n, edges): &Graph| {
            (0..2 << n).any(|side: u32| edges.iter().all(|(u, v)| side >> u & 1 != side >> v & 1))
        };
        graphs
            .iter()
            .all(|it| it.0 <= 10)
            .then(|| lines(graphs.iter().map(|it| if splits(it) { "YES" } else { "NO" })))
    });
}
