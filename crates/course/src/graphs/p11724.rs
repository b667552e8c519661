//! Each search from a vertex that is not yet reached finds one whole group. O(N + M).

use crate::kit::*;

pub(super) const RULES: Rules<Graph, usize> = Rules::new((3.0, 512), read, solve, cases, MISTAKES);

type Graph = (usize, Vec<Edge>);

fn read(input: &mut Reader) -> Read<Graph> {
    let [n, m] = input.sizes([("N", 1..=1000), ("M", 0..=499_500)])?;
    let edges = input.edges(m, n)?;
    input.require_no_loop(edges.iter().copied())?;
    input.require_distinct("(u, v)", edges.iter().map(|&(u, v)| u.min(v) * 1000 + u.max(v)))?;
    Ok((n, edges))
}

fn solve(graph: &Graph) -> usize {
    groups(graph, true).len()
}

fn groups((n, edges): &Graph, both_ways: bool) -> Vec<Vec<u32>> {
    Search::adjacency(&neighbours(*n, edges, both_ways)).components(1..=*n as u32).expect(FITS)
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(1..=1000);
    let edges = maker.graph(n, 0..=499_500);
    format!("{n} {}\n{}", edges.len(), pair_lines(&edges))
}

const MISTAKES: &[Mistake<Graph, usize>] = &[
    Mistake {
        english: "it leaves out the vertices that have no edge. Each is a group by itself",
        korean: "간선이 없는 정점을 빼고 셉니다. 그런 정점도 혼자 한 덩어리입니다",
        solve: |it| groups(it, true).iter().filter(|group| group.len() > 1).count(),
    },
    Mistake {
        english: "it follows each edge only from u to v. Add it to the lists of both ends",
        korean: "간선을 u에서 v 방향으로만 따라갑니다. 양쪽 정점의 목록에 모두 넣으세요",
        solve: |it| groups(it, false).len(),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(n, edges)| {
        Some(
            (1..=*n)
                .filter(|&first| hops(*n, edges, first)[..first].iter().all(Option::is_none))
                .count(),
        )
    });
}
