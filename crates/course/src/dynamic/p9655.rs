//! A heap wins if some move leaves a heap that loses. O(N).

use crate::kit::*;

pub(super) const RULES: Rules<usize, &str> = Rules::new((1.0, 128), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<usize> {
    input.size("N", 1..=1000)
}

fn solve(&n: &usize) -> &'static str {
    let mut wins = vec![false; n + 1];
    for stones in 1..=n {
        wins[stones] = !wins[stones - 1] || stones >= 3 && !wins[stones - 3];
    }
    if wins[n] { "SK" } else { "CY" }
}

fn cases(maker: &mut Maker) -> String {
    maker.lone_size(1..=1000).to_string()
}

const MISTAKES: &[Mistake<usize, &str>] = &[Mistake {
    english: "it names the loser. Whoever takes the last stone wins, and SK moves first",
    korean: "진 사람을 출력합니다. 마지막 돌을 가져간 사람이 이기고, SK가 먼저 합니다",
    solve: |n| solve(&(n + 1)),
}];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|n| Some(["CY", "SK"][n % 2]));
}
