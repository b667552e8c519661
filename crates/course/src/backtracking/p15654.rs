//! Once the numbers are sorted, it is 15649 with other names. O(N! M).

use super::p15649::{self, sequences};
use crate::kit::*;

pub(super) const RULES: Rules<Choice, String> =
    Rules::new((1.0, 512), read, solve, cases, MISTAKES);

/// M, and the numbers.
type Choice = (usize, Vec<i64>);
const IS_UNUSED: fn(&[i64], i64) -> bool = |chosen, next| !chosen.contains(&next);

fn read(input: &mut Reader) -> Read<Choice> {
    let [n, m] = p15649::read(input)?;
    let numbers = input.row("number", n, 1..=10_000)?;
    input.require_distinct("number", &numbers)?;
    Ok((m, numbers))
}

fn solve((m, numbers): &Choice) -> String {
    sequences(sorted(numbers.clone()), *m, IS_UNUSED)
}

fn cases(maker: &mut Maker) -> String {
    let [n, m] = p15649::sizes(maker);
    format!("{n} {m}\n{}", words(maker.distinct(n, 1..=10_000)))
}

const MISTAKES: &[Mistake<Choice, String>] = &[
    Mistake {
        english: "it takes the numbers in the order of the input. Sort them first",
        korean: "수를 입력된 순서대로 씁니다. 먼저 정렬하세요",
        solve: |(m, numbers)| sequences(numbers.clone(), *m, IS_UNUSED),
    },
    Mistake {
        english: "it sorts as text, where 10 comes before 9. Sort as numbers",
        korean: "문자열로 정렬해서 10이 9보다 앞에 옵니다. 수로 정렬하세요",
        solve: |(m, numbers)| {
            let mut numbers = numbers.clone();
            numbers.sort_by_key(i64::to_string);
            sequences(numbers, *m, IS_UNUSED)
        },
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(m, numbers)| {
        let all = (*m <= 5)
            .then(|| tuples(numbers.len(), *m))?
            .filter(|it| (0..*m).all(|at| !it[..at].contains(&it[at])));
        Some(lines(
            sorted(all.map(|it| it.iter().map(|&at| numbers[at]).collect::<Vec<_>>()))
                .iter()
                .map(words),
        ))
    });
}
