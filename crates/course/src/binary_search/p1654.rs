//! A longer piece never gives more pieces, so the answer can be searched for. O(K log length).

use crate::kit::*;

pub(super) const RULES: Rules<Cables, i64> = Rules::new((2.0, 128), read, solve, cases, MISTAKES);

/// The pieces wanted, and the lengths.
type Cables = (i64, Vec<i64>);
const LONGEST: i64 = i32::MAX as i64;

fn read(input: &mut Reader) -> Read<Cables> {
    let [k, n] = input.numbers([("K", 1..=10_000), ("N", 1..=1_000_000)])?;
    input.require(k <= n, "K should be at most N", "K는 N 이하여야 합니다")?;
    let lengths = input.column("length", k as usize, 1..=LONGEST)?;
    input.require(
        pieces(&lengths, 1) >= n,
        "the lengths should add up to at least N",
        "길이의 합이 N 이상이어야 합니다",
    )?;
    Ok((n, lengths))
}

fn solve((n, lengths): &Cables) -> i64 {
    last_that(1..=LONGEST, |length| pieces(lengths, length) >= *n)
}

fn pieces(lengths: &[i64], piece: i64) -> i64 {
    lengths.iter().map(|length| length / piece).sum()
}

fn cases(maker: &mut Maker) -> String {
    let k = maker.size(1..=10_000);
    let lengths = maker.sequence(k, 1..=LONGEST);
    let n = maker.number(k as i64..=pieces(&lengths, 1).min(1_000_000));
    format!("{k} {n}\n{}", lines(lengths))
}

const MISTAKES: &[Mistake<Cables, i64>] = &[
    Mistake {
        english: "it tries no length above the shortest cable, but a cable may go unused. Search up to the longest",
        korean: "가장 짧은 랜선보다 긴 길이를 시도하지 않습니다. 쓰지 않는 랜선이 있어도 되니 가장 긴 랜선까지 탐색하세요",
        solve: |it| it.1.iter().copied().fold(solve(it), i64::min),
    },
    Mistake {
        english: "it never tries the longest cable's own length",
        korean: "가장 긴 랜선의 길이 자체를 시도하지 않습니다",
        solve: |it| solve(it) - i64::from(it.1.iter().max() == Some(&solve(it))),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(n, lengths)| {
        (1..=*lengths.iter().max().filter(|&&it| it < 1000)?).rfind(|&it| pieces(lengths, it) >= *n)
    });
}
