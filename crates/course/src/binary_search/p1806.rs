//! As the right end moves on, the best left end never moves back. O(N).

use crate::kit::*;

pub(super) const RULES: Rules<(i64, Vec<i64>), usize> =
    Rules::new((0.5, 128), read, solve, cases, MISTAKES).quick_in_python();

fn read(input: &mut Reader) -> Read<(i64, Vec<i64>)> {
    let [n, s] = input.numbers([("N", 10..=99_999), ("S", 1..=100_000_000)])?;
    Ok((s, input.row("A", n as usize, 1..=10_000)?))
}

fn solve((s, numbers): &(i64, Vec<i64>)) -> usize {
    let (mut left, mut sum, mut shortest) = (0, 0, usize::MAX);
    for (right, number) in numbers.iter().enumerate() {
        sum += number;
        while sum >= *s {
            shortest = shortest.min(right + 1 - left);
            sum -= numbers[left];
            left += 1;
        }
    }
    if shortest == usize::MAX { 0 } else { shortest }
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(10..=99_999);
    let numbers = maker.sequence(n, 1..=if maker.shape == 1 { 3000 } else { 10_000 });
    let length = if maker.is_random { maker.index(1..=n + 2).min(n) } else { n / 2 };
    let s = numbers[maker.index(0..=n - length)..][..length].iter().sum::<i64>()
        + maker.pick(&[0, 0, 1, -1]);
    format!("{n} {}\n{}", s.clamp(1, 100_000_000), words(numbers))
}

const MISTAKES: &[Mistake<(i64, Vec<i64>), usize>] = &[
    Mistake {
        english: "it wants a sum above S, but S itself is enough",
        korean: "합이 S보다 커야 한다고 보지만 S와 같아도 됩니다",
        solve: |(s, numbers)| solve(&(s + 1, numbers.clone())),
    },
    Mistake {
        english: "it misses the stretches that end with the last number",
        korean: "마지막 수에서 끝나는 구간을 놓칩니다",
        solve: |(s, numbers)| solve(&(*s, numbers[..numbers.len() - 1].into())),
    },
    Mistake {
        english: "it prints 0 when only the whole list is enough",
        korean: "수열 전체를 써야만 할 때 0을 출력합니다",
        solve: |it| solve(it) % it.1.len(),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(s, all)| {
        Some(
            (1..=all.len())
                .find(|&length| all.windows(length).any(|it| it.iter().sum::<i64>() >= *s))
                .unwrap_or(0),
        )
    });
}
