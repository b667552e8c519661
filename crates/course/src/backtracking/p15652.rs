//! Each place takes in turn every number from the last one on. O(M) for each sequence.

use super::p15649::{cases, read, sequences};
use crate::kit::*;

pub(super) const RULES: Rules<[usize; 2], String> =
    Rules::new((1.0, 512), read, solve, cases, MISTAKES);

fn solve(&[n, m]: &[usize; 2]) -> String {
    sequences(1..=n as i64, m, |chosen, next| chosen.last() <= Some(&next))
}

const MISTAKES: &[Mistake<[usize; 2], String>] = &[
    Mistake {
        english: "it never repeats a number. The next place should start at the same number, not one above",
        korean: "같은 수를 다시 쓰지 않습니다. 다음 자리는 하나 큰 수가 아니라 같은 수부터 시작해야 합니다",
        solve: |&[n, m]| sequences(1..=n as i64, m, |chosen, next| chosen.last() < Some(&next)),
    },
    Mistake {
        english: "it also prints sequences that fall. The next place should start at the number just chosen",
        korean: "작아지는 수열도 출력합니다. 다음 자리는 방금 고른 수부터 시작해야 합니다",
        solve: |&[n, m]| sequences(1..=n as i64, m, |_, _| true),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|&[n, m]| {
        let all = (m <= 5).then(|| tuples(n, m))?.filter(|it| it.is_sorted());
        Some(lines(all.map(|it| words(it.iter().map(|digit| digit + 1)))))
    });
}
