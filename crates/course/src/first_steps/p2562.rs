//! One pass keeps the place of the greatest so far.

use crate::kit::*;

pub(super) const RULES: Rules<Vec<i64>, String> =
    Rules::new((1.0, 128), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<Vec<i64>> {
    let numbers = input.column("A", 9, 1..=99)?;
    input.require_distinct("A", &numbers)?;
    Ok(numbers)
}

fn solve(numbers: &Vec<i64>) -> String {
    let at = best(numbers);
    format!("{}\n{}", numbers[at], at + 1)
}

fn best(numbers: &[i64]) -> usize {
    (1..9).fold(0, |best, at| if numbers[at] > numbers[best] { at } else { best })
}

fn cases(maker: &mut Maker) -> String {
    lines(maker.distinct(9, 1..=99))
}

const MISTAKES: &[Mistake<Vec<i64>, String>] = &[
    Mistake {
        english: "it counts places from 0. Add 1",
        korean: "위치를 0부터 셉니다. 1을 더하세요",
        solve: |it| lines([it[best(it)], best(it) as i64]),
    },
    Mistake {
        english: "it prints the place 0 when the first number is the greatest. Start the place at 1",
        korean: "첫 수가 가장 클 때 위치를 0으로 출력합니다. 위치를 1에서 시작하세요",
        solve: |it| if best(it) == 0 { lines([it[0], 0]) } else { solve(it) },
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|all| {
        all.iter()
            .zip(1..)
            .find(|(it, _)| all.iter().all(|other| other <= it))
            .map(|(&it, place)| lines([it, place]))
    });
}
