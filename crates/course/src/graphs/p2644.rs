//! The degree is a distance in the forest of parents and children. O(n).

use crate::kit::*;

pub(super) const RULES: Rules<Family, i64> = Rules::new((1.0, 128), read, solve, cases, MISTAKES);

/// The number of people, the two that are asked about, and each parent with a child.
type Family = (usize, Edge, Vec<Edge>);

fn read(input: &mut Reader) -> Read<Family> {
    let n = input.size("n", 2..=100)?;
    let [a, b] = input.sizes([("a", 1..=n), ("b", 1..=n)])?;
    input.require(a != b, "a and b should differ", "a와 b는 달라야 합니다")?;
    let m = input.size("m", 0..=n - 1)?;
    let pairs = input.edges(m, n)?;
    input.require_distinct("v", pairs.iter().map(|&(_, child)| child))?;
    let families =
        Search::adjacency(&neighbours(n, &pairs, true)).components(1..=n as u32).expect(FITS);
    input.require(
        families.len() == n - m,
        "no one should be their own ancestor",
        "자기 자신의 조상이 될 수는 없습니다",
    )?;
    Ok((n, (a, b), pairs))
}

fn solve(family: &Family) -> i64 {
    or_minus_one(degree(family, true))
}

fn degree((n, (a, b), pairs): &Family, both_ways: bool) -> Option<u32> {
    Search::adjacency(&neighbours(*n, pairs, both_ways))
        .distance([*a as u32], |&it| it == *b as u32)
        .expect(FITS)
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(2..=100);
    let tree = maker.tree(n);
    let ends = if maker.is_random { maker.shuffled(1..=n) } else { vec![tree[n - 2].1, tree[0].0] };
    let mut pairs = maker.shuffled(tree);
    pairs.truncate(if maker.is_random { (n - 1 - maker.below(3).min(n - 1)).max(1) } else { n });
    format!("{n}\n{} {}\n{}\n{}", ends[0], ends[1], pairs.len(), pair_lines(&pairs))
}

const MISTAKES: &[Mistake<Family, i64>] = &[
    Mistake {
        english: "it goes only from parents to children. A route may go up as well",
        korean: "부모에서 자식 쪽으로만 갑니다. 위로 올라갈 수도 있어야 합니다",
        solve: |it| or_minus_one(degree(it, false)),
    },
    Mistake {
        english: "it prints 0 for people who are not related, where -1 is due",
        korean: "친척이 아닐 때 -1 대신 0을 출력합니다",
        solve: |it| degree(it, true).unwrap_or(0).into(),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(n, (a, b), pairs)| Some(hops(*n, pairs, *a)[*b].unwrap_or(-1)));
}
