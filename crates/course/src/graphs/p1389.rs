//! One search from each person gives that person's sum. O(N M).

use crate::kit::*;

pub(super) const RULES: Rules<Graph, usize> = Rules::new((2.0, 128), read, solve, cases, MISTAKES);

type Graph = (usize, Vec<Edge>);

fn read(input: &mut Reader) -> Read<Graph> {
    let [n, m] = input.sizes([("N", 2..=100), ("M", 1..=5000)])?;
    let edges = input.edges(m, n)?;
    input.require_no_loop(edges.iter().copied())?;
    input.require_connected(n, &edges)?;
    Ok((n, edges))
}

fn solve(graph: &Graph) -> usize {
    sums(graph).into_iter().min().map_or(0, |(_, person)| person)
}

/// Each sum, with its person.
fn sums((n, edges): &Graph) -> Vec<(usize, usize)> {
    let lists = neighbours(*n, edges, true);
    let mut search = Search::adjacency(&lists);
    let sum = |person: usize| {
        let tree = search.sweep([person as u32]).expect(FITS);
        (tree.levels().enumerate().map(|(distance, level)| distance * level.len()).sum(), person)
    };
    (1..=*n).map(sum).collect()
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(2..=100);
    let mut edges = maker.tree(n);
    if maker.shape == 0 || maker.shape == 6 {
        edges.extend(maker.graph(n, 0..=5000 - (n - 1)));
    }
    format!("{n} {}\n{}", edges.len(), pair_lines(&maker.scrambled(edges)))
}

const MISTAKES: &[Mistake<Graph, usize>] = &[
    Mistake {
        english: "of several people with the least sum it prints the last. Compare with <, not <=",
        korean: "합이 같은 사람이 여럿일 때 마지막 사람을 출력합니다. <= 대신 <로 비교하세요",
        solve: |it| sums(it).into_iter().rev().min_by_key(|it| it.0).map_or(0, |it| it.1),
    },
    Mistake {
        english: "it prints the least sum, and not the person who has it",
        korean: "사람의 번호가 아니라 거리의 합을 출력합니다",
        solve: |it| sums(it).into_iter().min().map_or(0, |it| it.0),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(n, edges)| {
        (1..=*n).min_by_key(|&person| hops(*n, edges, person).iter().flatten().sum::<i64>())
    });
}
