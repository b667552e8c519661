//! A strip ends with one upright tile, or with two that lie flat. O(n).

use crate::kit::*;

pub(super) const RULES: Rules<usize, String> = Rules::new((1.0, 256), read, solve, cases, MISTAKES);

const MODULUS: i64 = 10_007;

fn read(input: &mut Reader) -> Read<usize> {
    input.size("n", 1..=1000)
}

fn solve(&n: &usize) -> String {
    ways(n, |a, b| (a + b) % MODULUS).to_string()
}

fn ways(n: usize, add: fn(i64, i64) -> i64) -> i64 {
    let mut ways = vec![1, 1];
    for width in 2..=n {
        ways.push(add(ways[width - 1], ways[width - 2]));
    }
    ways[n]
}

fn cases(maker: &mut Maker) -> String {
    maker.lone_size(1..=1000).to_string()
}

/// The count with all its digits, as Python would keep it.
fn in_full(n: usize) -> String {
    let (mut before, mut last) = (vec![1], vec![1]);
    for _ in 2..=n {
        let (mut sum, mut carry) = (Vec::new(), 0);
        for (place, digit) in last.iter().enumerate() {
            carry += digit + before.get(place).unwrap_or(&0);
            sum.push(carry % 10);
            carry /= 10;
        }
        sum.extend((carry > 0).then_some(carry));
        (before, last) = (last, sum);
    }
    joined(last.iter().rev(), "")
}

const MISTAKES: &[Mistake<usize, String>] = &[
    Mistake {
        english: "it takes the remainder only at the end, when the count has overflowed 32 bits. Take it at every step",
        korean: "나머지를 마지막에만 구하는데, 그 전에 32비트를 넘칩니다. 더할 때마다 나머지를 구하세요",
        solve: |&n| (ways(n, |a, b| ((a + b) as i32).into()) % MODULUS).to_string(),
    },
    Mistake {
        english: "it takes the remainder only at the end, when the count has overflowed 64 bits. Take it at every step",
        korean: "나머지를 마지막에만 구하는데, 그 전에 64비트를 넘칩니다. 더할 때마다 나머지를 구하세요",
        solve: |&n| (ways(n, i64::wrapping_add) % MODULUS).to_string(),
    },
    Mistake {
        english: "it prints the count itself, and not its remainder by 10007",
        korean: "10007로 나눈 나머지가 아니라 방법의 수 자체를 출력합니다",
        solve: |&n| in_full(n),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|&n| {
        // With k flat pairs there are n - k blocks, of which any k are the pairs.
        let choose = |n: usize, k: usize| {
            (0..k).fold(1, |ways, at| ways * (n - at) as u128 / (at + 1) as u128)
        };
        (n <= 100)
            .then(|| ((0..=n / 2).map(|k| choose(n - k, k)).sum::<u128>() % 10_007).to_string())
    });
}
