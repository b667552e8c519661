//! Numbers of one sign pair best with their neighbours in size. O(N log N).

use crate::kit::*;

pub(super) const RULES: Rules<Vec<i64>, i64> = Rules::new((2.0, 128), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<Vec<i64>> {
    let n = input.size("N", 1..=49)?;
    input.column("A", n, -1000..=1000)
}

fn solve(numbers: &Vec<i64>) -> i64 {
    total(numbers, |a, b| (a * b).max(a + b))
}

fn total(numbers: &[i64], worth: fn(i64, i64) -> i64) -> i64 {
    let numbers = sorted(numbers.iter().copied());
    let (others, positive) = numbers.split_at(numbers.partition_point(|&it| it <= 0));
    let pairs = others.chunks(2).chain(positive.rchunks(2));
    pairs.map(|pair| if let [a, b] = *pair { worth(a, b) } else { pair[0] }).sum()
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(1..=49);
    format!("{n}\n{}", lines(maker.sequence(n, -1000..=1000)))
}

const MISTAKES: &[Mistake<Vec<i64>, i64>] = &[
    Mistake {
        english: "it multiplies by 1, where adding the 1 gives more",
        korean: "1을 곱합니다. 1은 더하는 쪽이 더 큽니다",
        solve: |it| total(it, |a, b| a * b),
    },
    Mistake {
        english: "it does not pair a last negative number with a 0",
        korean: "마지막에 남은 음수를 0과 묶지 않습니다",
        solve: |all| solve(&all.iter().copied().filter(|&it| it != 0).collect()),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|numbers| {
        fn best(numbers: &[i64]) -> i64 {
            let [first, rest @ ..] = numbers else { return 0 };
            let paired = (0..rest.len())
                .map(|at| first * rest[at] + best(&[&rest[..at], &rest[at + 1..]].concat()));
            paired.fold(first + best(rest), i64::max)
        }
        (numbers.len() <= 8).then(|| best(numbers))
    });
}
