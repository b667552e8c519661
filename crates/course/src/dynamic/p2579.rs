//! A stair is reached by a jump, or by a step that came after a jump. O(N).

use crate::kit::*;

pub(super) const RULES: Rules<Vec<i64>, i64> = Rules::new((1.0, 128), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<Vec<i64>> {
    let n = input.size("N", 1..=300)?;
    input.column("score", n, 1..=10_000)
}

fn solve(scores: &Vec<i64>) -> i64 {
    best(scores)[scores.len()]
}

/// The best total that ends on each stair. The ground is stair 0.
fn best(scores: &[i64]) -> Vec<i64> {
    let mut best = vec![0];
    for stair in 1..=scores.len() {
        let before = match stair {
            1 | 2 => best[stair - 1],
            _ => best[stair - 2].max(best[stair - 3] + scores[stair - 2]),
        };
        best.push(before + scores[stair - 1]);
    }
    best
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(1..=300);
    format!("{n}\n{}", lines(maker.sequence(n, 1..=10_000)))
}

const MISTAKES: &[Mistake<Vec<i64>, i64>] = &[
    Mistake {
        english: "it takes the best total on any stair, but the climb must end on the last",
        korean: "아무 계단에서나 끝난 최댓값을 구합니다. 마지막 계단은 꼭 밟아야 합니다",
        solve: |it| best(it).into_iter().fold(0, i64::max),
    },
    Mistake {
        english: "it steps on three stairs in a row",
        korean: "계단 세 개를 연달아 밟습니다",
        solve: |it| it.iter().sum(),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|scores| {
        let n = Some(scores.len()).filter(|&it| it <= 12)?;
        let is_a_climb = |it: &Vec<usize>| {
            it.last() == Some(&n)
                && it[0] <= 2
                && it.windows(2).all(|it| it[1] - it[0] <= 2)
                && it.windows(3).all(|it| it[2] - it[0] > 2)
        };
        subsets(&(1..=n).collect::<Vec<_>>())
            .filter(is_a_climb)
            .map(|it| it.iter().map(|stair| scores[stair - 1]).sum())
            .max()
    });
}
