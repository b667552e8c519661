//! The sum of a stretch is the difference of two sums from the start. O(N + M).

use crate::kit::*;

pub(super) const RULES: Rules<Questions, String> =
    Rules::new((1.0, 256), read, solve, cases, MISTAKES).quick_in_python();

type Questions = (Vec<i64>, Vec<(usize, usize)>);

fn read(input: &mut Reader) -> Read<Questions> {
    let [n, m] = input.sizes([("N", 1..=100_000), ("M", 1..=100_000)])?;
    let numbers = input.row("A", n, 1..=1000)?;
    let pairs = input.each(m, |input| {
        let [i, j] = input.sizes([("i", 1..=n), ("j", 1..=n)])?;
        input.require(i <= j, "i should be at most j", "i는 j 이하여야 합니다")?;
        Ok((i, j))
    })?;
    Ok((numbers, pairs))
}

fn solve((numbers, pairs): &Questions) -> String {
    let mut sums = vec![0; numbers.len() + 1];
    for at in 0..numbers.len() {
        sums[at + 1] = sums[at] + numbers[at];
    }
    lines(pairs.iter().map(|&(i, j)| sums[j] - sums[i - 1]))
}

fn cases(maker: &mut Maker) -> String {
    let (n, m) = (maker.size(1..=100_000), maker.size(1..=100_000));
    let pair = |_| {
        let slack = if maker.shape == 1 { n / 50 } else { n - 1 };
        let (a, b) = (1 + maker.index(0..=slack), n - maker.index(0..=slack));
        (a.min(b), a.max(b))
    };
    let pairs: Vec<_> = (0..m).map(pair).collect();
    format!("{n} {m}\n{}\n{}", words(maker.sequence(n, 1..=1000)), pair_lines(&pairs))
}

const MISTAKES: &[Mistake<Questions, String>] = &[Mistake {
    english: "it leaves out the ith number. Take away the sum up to i - 1, and not up to i",
    korean: "i번째 수를 빠뜨립니다. i까지가 아니라 i - 1까지의 합을 빼세요",
    solve: |(numbers, pairs)| {
        solve(&(numbers.clone(), pairs.iter().map(|&(i, j)| (i + 1, j)).collect()))
    },
}];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(numbers, pairs)| {
        Some(lines(pairs.iter().map(|&(i, j)| numbers[i - 1..j].iter().sum::<i64>())))
    });
}
