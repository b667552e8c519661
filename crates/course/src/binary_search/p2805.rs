//! A higher saw never cuts more, so the answer can be searched for. O(N log height).

use crate::kit::*;

pub(super) const RULES: Rules<Trees, i64> = Rules::new((1.0, 256), read, solve, cases, MISTAKES);

/// The wood wanted, and the heights.
type Trees = (i64, Vec<i64>);

fn read(input: &mut Reader) -> Read<Trees> {
    let [n, m] = input.numbers([("N", 1..=1_000_000), ("M", 1..=2_000_000_000)])?;
    let heights = input.row("height", n as usize, 0..=1_000_000_000)?;
    input.require(
        cut(&heights, 0) >= m,
        "the heights should add up to at least M",
        "높이의 합이 M 이상이어야 합니다",
    )?;
    Ok((m, heights))
}

fn solve((m, heights): &Trees) -> i64 {
    highest(heights, |saw| cut(heights, saw) >= *m)
}

fn highest(heights: &[i64], is_enough: impl Fn(i64) -> bool) -> i64 {
    last_that(0..=heights.iter().copied().fold(0, i64::max), is_enough)
}

fn cut(heights: &[i64], saw: i64) -> i64 {
    heights.iter().map(|height| (height - saw).max(0)).sum()
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(1..=if maker.shape == 0 { 1_000_000 } else { 50_000 });
    let mut heights = maker.sequence(n, 0..=1_000_000_000);
    heights[0] = heights[0].max(1);
    let m = maker.number(1..=cut(&heights, 0).min(2_000_000_000));
    format!("{n} {m}\n{}", words(heights))
}

const MISTAKES: &[Mistake<Trees, i64>] = &[
    Mistake {
        english: "it keeps the sum of the cut parts in 32 bits, which overflows. Use `long long`, or `long` in Java",
        korean: "잘린 길이의 합을 32비트에 담아 오버플로가 납니다. `long long`(Java는 `long`)을 쓰세요",
        solve: |(m, heights)| highest(heights, |h| i64::from(cut(heights, h) as i32) >= *m),
    },
    Mistake {
        english: "a tree below the saw takes wood away from its sum. Count only those above it",
        korean: "톱보다 낮은 나무가 합을 줄입니다. 톱보다 높은 나무만 더하세요",
        solve: |(m, heights)| {
            highest(heights, |h| heights.iter().map(|it| it - h).sum::<i64>() >= *m)
        },
    },
    Mistake {
        english: "it wants more than M, but M itself is enough",
        korean: "M보다 많아야 한다고 보지만 M과 같아도 됩니다",
        solve: |(m, heights)| highest(heights, |h| cut(heights, h) > *m),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(m, heights)| {
        (0..=*heights.iter().max().filter(|&&it| it < 1000)?).rfind(|&it| cut(heights, it) >= *m)
    });
}
