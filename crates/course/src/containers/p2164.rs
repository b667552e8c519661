//! The pile is a queue. O(N).

use std::collections::VecDeque;

use crate::kit::*;

pub(super) const RULES: Rules<usize, usize> =
    Rules::new((2.0, 128), read, solve, cases, MISTAKES).quick_in_python();

fn read(input: &mut Reader) -> Read<usize> {
    input.size("N", 1..=500_000)
}

fn solve(n: &usize) -> usize {
    let mut pile: VecDeque<_> = (1..=*n).collect();
    while pile.len() > 1 {
        pile.pop_front();
        pile.rotate_left(1);
    }
    pile[0]
}

fn cases(maker: &mut Maker) -> String {
    maker.lone_size(1..=500_000).to_string()
}

const MISTAKES: &[Mistake<usize, usize>] = &[
    Mistake {
        english: "its formula gives 0 when N is a power of two, where the answer is N",
        korean: "N이 2의 거듭제곱일 때 식이 0을 냅니다. 그때의 답은 N입니다",
        solve: |n| 2 * (n - (1 << n.ilog2())),
    },
    Mistake {
        english: "it moves a card first, and throws one away second",
        korean: "카드를 버리기 전에 먼저 옮깁니다",
        solve: |n| 2 * (n - (1 << n.ilog2())) + 1,
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|&n| Some(2 * n - n.next_power_of_two()));
}
