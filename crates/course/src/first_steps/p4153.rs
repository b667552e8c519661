//! Pythagoras, with the longest side last.

use crate::kit::*;

pub(super) const RULES: Rules<Vec<[i64; 3]>, String> =
    Rules::new((1.0, 128), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<Vec<[i64; 3]>> {
    let mut triangles = Vec::new();
    loop {
        let sides = input.numbers([("a", 0..=29_999), ("b", 0..=29_999), ("c", 0..=29_999)])?;
        if sides == [0; 3] && !triangles.is_empty() {
            return Ok(triangles);
        }
        input.require(
            !sides.contains(&0),
            "a side should be positive",
            "변의 길이는 양수여야 합니다",
        )?;
        triangles.push(sides);
    }
}

fn solve(triangles: &Vec<[i64; 3]>) -> String {
    lines(triangles.iter().map(|&sides| verdict(&sorted(sides))))
}

fn verdict(sides: &[i64]) -> &'static str {
    if sides[0].pow(2) + sides[1].pow(2) == sides[2].pow(2) { "right" } else { "wrong" }
}

fn cases(maker: &mut Maker) -> String {
    let count = maker.size(1..=1000);
    let triangle = |_| {
        // Euclid's formula gives a right triangle. Half of them are then a little off.
        let m = maker.number(2..=120);
        let n = maker.between(1..=m - 1);
        let scale = maker.number(1..=29_999 / (m * m + n * n));
        let mut sides = [m * m - n * n, 2 * m * n, m * m + n * n].map(|side| side * scale);
        match maker.below(6) {
            0 | 1 => sides[0] += 1,
            2 => sides[1] = sides[2],
            _ => {}
        }
        words(maker.shuffled(sides))
    };
    format!("{}\n0 0 0", lines((0..count).map(triangle)))
}

const MISTAKES: &[Mistake<Vec<[i64; 3]>, String>] = &[
    Mistake {
        english: "it takes the third side to be the longest. Sort the sides first",
        korean: "셋째 변이 가장 길다고 봅니다. 먼저 세 변을 정렬하세요",
        solve: |all| lines(all.iter().map(|sides| verdict(sides))),
    },
    Mistake {
        english: "it answers the last line too. Stop at `0 0 0` before you print",
        korean: "마지막 줄에도 답을 출력합니다. `0 0 0`이면 출력하기 전에 멈추세요",
        solve: |all| solve(all) + "\nright",
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|all| {
        let is_right = |sides: &[i64; 3]| {
            sides.iter().any(|c| 2 * c * c == sides.iter().map(|it| it * it).sum())
        };
        Some(lines(all.iter().map(|it| if is_right(it) { "right" } else { "wrong" })))
    });
}
