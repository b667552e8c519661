//! For each last digit, how many strings of this length end with it. O(N).

use crate::kit::*;

pub(super) const RULES: Rules<usize, i64> = Rules::new((1.0, 256), read, solve, cases, MISTAKES);

const MODULUS: i64 = 10_007;

fn read(input: &mut Reader) -> Read<usize> {
    input.size("N", 1..=1000)
}

fn solve(&n: &usize) -> i64 {
    count(n, |sum| sum % MODULUS) % MODULUS
}

fn count(n: usize, keep: fn(i64) -> i64) -> i64 {
    let mut ending = [1; 10];
    for _ in 1..n {
        for digit in 1..10 {
            ending[digit] = keep(ending[digit] + ending[digit - 1]);
        }
    }
    ending.iter().sum()
}

fn cases(maker: &mut Maker) -> String {
    maker.lone_size(1..=1000).to_string()
}

const MISTAKES: &[Mistake<usize, i64>] = &[
    Mistake {
        english: "it does not take the remainder of the final sum",
        korean: "마지막 합의 나머지를 구하지 않습니다",
        solve: |&n| count(n, |sum| sum % MODULUS),
    },
    Mistake {
        english: "it takes the remainder only at the end, when the count has overflowed 32 bits. Take it at every step",
        korean: "나머지를 마지막에만 구하는데, 그 전에 32비트를 넘칩니다. 더할 때마다 나머지를 구하세요",
        solve: |&n| i64::from(count(n, |sum| (sum as i32).into()) as i32) % MODULUS,
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|&n| {
        // A string is a choice of where, among n + 9 places, the digit goes up.
        Some(((1..=9).fold(1, |ways, k| ways * (n as i128 + k) / k) % 10_007) as i64)
    });
}
