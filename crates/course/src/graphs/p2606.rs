//! The infected computers are those that a search from computer 1 reaches. O(N + M).

use crate::kit::*;

pub(super) const RULES: Rules<Network, usize> =
    Rules::new((1.0, 128), read, solve, cases, MISTAKES);

type Network = (usize, Vec<Edge>);

fn read(input: &mut Reader) -> Read<Network> {
    let n = input.size("N", 1..=100)?;
    let m = input.size("M", 0..=n * (n - 1) / 2)?;
    let cables = input.edges(m, n)?;
    input.require_no_loop(cables.iter().copied())?;
    input.require_distinct("(u, v)", cables.iter().map(|&(u, v)| (u.min(v), u.max(v))))?;
    Ok((n, cables))
}

fn solve(network: &Network) -> usize {
    reached(network, true) - 1
}

fn reached((n, cables): &Network, both_ways: bool) -> usize {
    Search::adjacency(&neighbours(*n, cables, both_ways)).sweep([1]).expect(FITS).len()
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.count(1..=100);
    let cables = maker.graph(n, 0..=4950);
    format!("{n}\n{}\n{}", cables.len(), pair_lines(&cables))
}

const MISTAKES: &[Mistake<Network, usize>] = &[
    Mistake {
        english: "it follows each cable only from u to v. Add it to the lists of both computers",
        korean: "선을 u에서 v 방향으로만 따라갑니다. 양쪽 컴퓨터의 목록에 모두 넣으세요",
        solve: |it| reached(it, false) - 1,
    },
    Mistake {
        english: "it counts computer 1 too",
        korean: "1번 컴퓨터도 셉니다",
        solve: |it| reached(it, true),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(n, cables)| Some(hops(*n, cables, 1).iter().flatten().count() - 1));
}
