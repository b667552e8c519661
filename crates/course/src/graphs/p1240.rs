//! The only path between two vertices is the one that a search finds. O(N M).

use std::collections::HashMap;

use crate::kit::*;

pub(super) const RULES: Rules<Questions, String> =
    Rules::new((2.0, 128), read, solve, cases, MISTAKES);

/// The edges, and the pairs.
type Questions = (Vec<Road>, Vec<Edge>);

fn read(input: &mut Reader) -> Read<Questions> {
    let [n, m] = input.sizes([("N", 2..=1000), ("M", 1..=1000)])?;
    let roads = input.roads(n - 1, n, 1..=10_000)?;
    input.require_connected(n, &ends(&roads))?;
    Ok((roads, input.edges(m, n)?))
}

fn solve(questions: &Questions) -> String {
    lengths(questions, |length| length)
}

fn lengths((roads, pairs): &Questions, cost: fn(i64) -> i64) -> String {
    let lists = neighbours(roads.len() + 1, &ends(roads), true);
    let costs: HashMap<_, _> =
        roads.iter().map(|&(u, v, w)| ((u.min(v) as u32, u.max(v) as u32), cost(w))).collect();
    let mut search = Search::adjacency(&lists);
    lines(pairs.iter().map(|&(a, b)| {
        let route = search
            .route([a as u32], |&it| it == b as u32)
            .expect(FITS)
            .expect("a tree is connected");
        route
            .states()
            .windows(2)
            .map(|it| costs[&(it[0].min(it[1]), it[0].max(it[1]))])
            .sum::<i64>()
    }))
}

fn cases(maker: &mut Maker) -> String {
    let (n, m) = (maker.size(2..=1000), maker.dear_size(1..=1000, 50));
    let (tree, lengths) = (maker.tree(n), maker.sequence(n - 1, 1..=10_000));
    let mut pairs: Vec<_> = (1..m).map(|_| maker.two_of(n)).collect();
    pairs.push((tree[0].0, tree[n - 2].1));
    let roads: Vec<_> =
        maker.scrambled(tree).into_iter().zip(lengths).map(|((u, v), w)| (u, v, w)).collect();
    format!("{n} {m}\n{}\n{}", road_lines(&roads), pair_lines(&pairs))
}

const MISTAKES: &[Mistake<Questions, String>] = &[Mistake {
    english: "it counts the edges of the path, and not their lengths",
    korean: "간선의 길이가 아니라 개수를 셉니다",
    solve: |it| lengths(it, |_| 1),
}];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(roads, pairs)| {
        Some(lines(
            pairs.iter().filter_map(|&(a, b)| relaxed(roads.len() + 2, &[a], &both_ways(roads))[b]),
        ))
    });
}
