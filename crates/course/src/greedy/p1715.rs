//! The two smallest piles go first, as in Huffman's code. O(N log N).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::kit::*;

pub(super) const RULES: Rules<Vec<i64>, i64> =
    Rules::new((2.0, 128), read, solve, cases, MISTAKES).quick_in_python();

fn read(input: &mut Reader) -> Read<Vec<i64>> {
    let n = input.size("N", 1..=100_000)?;
    input.column("size", n, 1..=1000)
}

fn solve(piles: &Vec<i64>) -> i64 {
    let (mut heap, mut cost) = (piles.iter().copied().map(Reverse).collect::<BinaryHeap<_>>(), 0);
    while let (Some(Reverse(a)), Some(Reverse(b))) = (heap.pop(), heap.pop()) {
        cost += a + b;
        heap.push(Reverse(a + b));
    }
    cost
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(1..=100_000);
    format!("{n}\n{}", lines(maker.sequence(n, 1..=1000)))
}

const MISTAKES: &[Mistake<Vec<i64>, i64>] = &[
    Mistake {
        english: "it sorts once and adds each pile to the merged one, which may no longer be among the two smallest",
        korean: "한 번 정렬한 뒤 합친 묶음에 계속 더합니다. 합친 묶음이 가장 작은 둘에 들지 않을 수도 있습니다",
        solve: |piles| {
            let piles = sorted(piles.clone());
            (2..=piles.len()).flat_map(|count| &piles[..count.min(1000)]).sum()
        },
    },
    Mistake {
        english: "for a single pile it prints the size, but nothing is merged, so the cost is 0",
        korean: "묶음이 하나일 때 그 크기를 출력합니다. 합칠 것이 없으니 비용은 0입니다",
        solve: |piles| if piles.len() == 1 { piles[0] } else { solve(piles) },
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|piles| {
        // The last merge joins two parts, each merged at its own least cost.
        fn least(piles: &[i64]) -> i64 {
            let (parts, sum) = (subsets(piles).collect::<Vec<_>>(), piles.iter().sum::<i64>());
            (1..parts.len() / 2)
                .map(|at| sum + least(&parts[at]) + least(&parts[parts.len() - 1 - at]))
                .min()
                .unwrap_or(0)
        }
        (piles.len() <= 6).then(|| least(piles))
    });
}
