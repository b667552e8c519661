//! In a sorted list, each look rules out a half. O((N + M) log N).

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use crate::kit::*;

pub(super) const RULES: Rules<[Vec<i64>; 2], String> =
    Rules::new((1.0, 128), read, solve, cases, MISTAKES).quick_in_python();

const VALUES: RangeInclusive<i64> = i32::MIN as i64..=i32::MAX as i64;

fn read(input: &mut Reader) -> Read<[Vec<i64>; 2]> {
    let n = input.size("N", 1..=100_000)?;
    let list = input.row("A", n, VALUES)?;
    let m = input.size("M", 1..=100_000)?;
    Ok([list, input.row("X", m, VALUES)?])
}

fn solve([list, wanted]: &[Vec<i64>; 2]) -> String {
    found(&sorted(list.clone()), wanted, i64::le)
}

fn found(list: &[i64], wanted: &[i64], goes_on: fn(&i64, &i64) -> bool) -> String {
    lines(wanted.iter().map(|number| {
        let (mut left, mut right) = (0, list.len() as i64 - 1);
        while goes_on(&left, &right) {
            let middle = left + (right - left) / 2;
            match list[middle as usize].cmp(number) {
                Ordering::Less => left = middle + 1,
                Ordering::Equal => return 1,
                Ordering::Greater => right = middle - 1,
            }
        }
        0
    }))
}

fn cases(maker: &mut Maker) -> String {
    let (n, m) = (maker.size(1..=100_000), maker.size(1..=100_000));
    let list = maker.sequence(n, VALUES);
    let wanted = (0..m).map(|_| match maker.below(4) {
        0 => maker.number(VALUES),
        1 => maker.pick(&list) ^ 1,
        _ => maker.pick(&list),
    });
    format!("{n}\n{}\n{m}\n{}", words(&list), words(wanted))
}

const MISTAKES: &[Mistake<[Vec<i64>; 2], String>] = &[
    Mistake {
        english: "it searches a list that is not sorted. Sort it first",
        korean: "정렬하지 않은 목록에서 이분 탐색을 합니다. 먼저 정렬하세요",
        solve: |[list, wanted]| found(list, wanted, i64::le),
    },
    Mistake {
        english: "it stops when one number is left, and does not look at that one. Go on while left ≤ right",
        korean: "수가 하나 남으면 그 수를 보지 않고 멈춥니다. left ≤ right인 동안 계속하세요",
        solve: |[list, wanted]| found(&sorted(list.clone()), wanted, i64::lt),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|[list, wanted]| {
        Some(lines(wanted.iter().map(|it| u8::from(list.contains(it)))))
    });
}
