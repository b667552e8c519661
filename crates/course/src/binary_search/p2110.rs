//! A wider gap never lets more points be taken, so the answer can be searched for. O(N log x).

use crate::kit::*;

pub(super) const RULES: Rules<(usize, Vec<i64>), i64> =
    Rules::new((2.0, 128), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<(usize, Vec<i64>)> {
    let [n, c] = input.sizes([("N", 2..=200_000), ("C", 2..=200_000)])?;
    input.require(c <= n, "C should be at most N", "C는 N 이하여야 합니다")?;
    let points = input.column("x", n, 0..=1_000_000_000)?;
    input.require_distinct("x", &points)?;
    Ok((c, points))
}

fn solve((c, points): &(usize, Vec<i64>)) -> i64 {
    let points = sorted(points.clone());
    last_that(1..=1_000_000_000, |gap| {
        let (mut taken, mut last) = (1, points[0]);
        for &point in &points {
            if point - last >= gap {
                (taken, last) = (taken + 1, point);
            }
        }
        taken >= *c
    })
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.dear_size(2..=200_000, 20_000);
    let mut points = maker.distinct(n, 0..=1_000_000_000);
    if maker.shape == 5 {
        points = (0..n as i64).map(|at| if at == 1 { 1_000_000_000 } else { at }).collect();
    }
    format!("{n} {}\n{}", maker.number(2..=n as i64), lines(points))
}

const MISTAKES: &[Mistake<(usize, Vec<i64>), i64>] = &[
    Mistake {
        english: "it takes a point only if it is farther than the gap, but just the gap is enough",
        korean: "간격보다 더 멀어야 점을 고르지만, 간격과 같아도 됩니다",
        solve: |it| solve(it) - 1,
    },
    Mistake {
        english: "it never tries the whole distance from the first point to the last",
        korean: "첫 점에서 끝 점까지의 거리 자체를 시도하지 않습니다",
        solve: |it| solve(it) - i64::from(it.0 == 2),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(c, points)| {
        let points = Some(sorted(points.clone())).filter(|it| it.len() <= 10)?;
        subsets(&points)
            .filter(|it| it.len() == *c)
            .filter_map(|it| it.windows(2).map(|pair| pair[1] - pair[0]).min())
            .max()
    });
}
