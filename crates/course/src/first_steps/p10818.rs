//! One pass keeps the least and the greatest so far. O(N).

use crate::kit::*;

pub(super) const RULES: Rules<Vec<i64>, String> =
    Rules::new((1.0, 256), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<Vec<i64>> {
    let n = input.size("N", 1..=1_000_000)?;
    input.row("A", n, -1_000_000..=1_000_000)
}

fn solve(numbers: &Vec<i64>) -> String {
    extremes(numbers, numbers[0], numbers[0])
}

fn extremes(numbers: &[i64], mut least: i64, mut greatest: i64) -> String {
    for &number in numbers {
        least = least.min(number);
        greatest = greatest.max(number);
    }
    format!("{least} {greatest}")
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.dear_size(1..=1_000_000, 10_000);
    format!("{n}\n{}", words(maker.sequence(n, -1_000_000..=1_000_000)))
}

const MISTAKES: &[Mistake<Vec<i64>, String>] = &[
    Mistake {
        english: "its greatest starts at 0, which is wrong when all the numbers are negative. Start at the first number",
        korean: "최댓값을 0에서 시작해 모든 수가 음수일 때 틀립니다. 첫 수에서 시작하세요",
        solve: |it| extremes(it, it[0], 0),
    },
    Mistake {
        english: "both its least and its greatest start at 0. Start at the first number",
        korean: "최솟값과 최댓값을 모두 0에서 시작합니다. 첫 수에서 시작하세요",
        solve: |it| extremes(it, 0, 0),
    },
    Mistake {
        english: "it compares the numbers as text, where 9 comes after 10. Turn them into numbers first",
        korean: "수를 문자열로 비교해 9가 10보다 크다고 봅니다. 먼저 정수로 바꾸세요",
        solve: |it| {
            words(
                [it.iter().map(i64::to_string).min(), it.iter().map(i64::to_string).max()]
                    .iter()
                    .flatten(),
            )
        },
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|numbers| {
        let all = sorted(numbers.iter());
        Some(words([all[0], all[all.len() - 1]]))
    });
}
