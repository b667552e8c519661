//! Trying every number is quick enough, and is itself the brute force.

use crate::kit::*;

pub(super) const RULES: Rules<usize, usize> = Rules::new((2.0, 128), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<usize> {
    input.size("N", 1..=10_000)
}

fn solve(n: &usize) -> usize {
    nth(*n, has_666)
}

fn nth(n: usize, counts: fn(usize) -> bool) -> usize {
    (666..).filter(|&number| counts(number)).nth(n - 1).expect("they never end")
}

fn has_666(number: usize) -> bool {
    number >= 666 && (number % 1000 == 666 || has_666(number / 10))
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.lone_size(1..=10_000);
    if maker.is_random { n % 400 + 1 } else { n }.to_string()
}

const MISTAKES: &[Mistake<usize, usize>] = &[
    Mistake {
        english: "it counts only numbers that end in 666, and so misses 6660",
        korean: "666으로 끝나는 수만 세어 6660 같은 수를 놓칩니다",
        solve: |n| (n - 1) * 1000 + 666,
    },
    Mistake {
        english: "it counts three sixes that are not in a row, as in 6066",
        korean: "6066처럼 떨어져 있는 6 세 개도 셉니다",
        solve: |&n| nth(n, |number| number.to_string().matches('6').count() >= 3),
    },
];
