//! The product of two numbers is their greatest common divisor times the answer. O(T log A).

use crate::kit::*;

pub(super) const RULES: Rules<Vec<[i64; 2]>, String> =
    Rules::new((1.0, 128), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<Vec<[i64; 2]>> {
    let count = input.size("T", 1..=1000)?;
    input.each(count, |it| it.numbers([("A", 1..=45_000), ("B", 1..=45_000)]))
}

fn solve(pairs: &Vec<[i64; 2]>) -> String {
    lines(pairs.iter().map(|&[a, b]| a * b / divisor(a, b)))
}

/// Euclid's algorithm.
fn divisor(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { divisor(b, a % b) }
}

fn cases(maker: &mut Maker) -> String {
    let many = maker.dear_size(1..=1000, 20);
    maker.tests(many, |maker| words([maker.number(1..=45_000), maker.number(1..=45_000)]))
}

const MISTAKES: &[Mistake<Vec<[i64; 2]>, String>] = &[
    Mistake {
        english: "it prints A × B. Divide that by the greatest common divisor",
        korean: "A × B를 출력합니다. 최대공약수로 나누세요",
        solve: |all| lines(all.iter().map(|[a, b]| a * b)),
    },
    Mistake {
        english: "it prints the greatest common divisor",
        korean: "최대공약수를 출력합니다",
        solve: |all| lines(all.iter().map(|&[a, b]| divisor(a, b))),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|all| {
        Some(lines(
            all.iter().filter_map(|&[a, b]| (1..=b).map(|times| a * times).find(|it| it % b == 0)),
        ))
    });
}
