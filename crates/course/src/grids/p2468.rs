//! There are few depths, so the areas are counted for each. O(100 N²).

use crate::kit::*;

pub(super) const RULES: Rules<Board<i64>, usize> =
    Rules::new((1.0, 128), read, solve, cases, MISTAKES).drawn_by(draw);

fn read(input: &mut Reader) -> Read<Board<i64>> {
    let n = input.size("N", 2..=100)?;
    input.board(n, n, 1..=100)
}

fn solve(map: &Board<i64>) -> usize {
    best(map, 0).len()
}

/// The areas at the depth that has most.
fn best(map: &Board<i64>, least_depth: i64) -> Vec<Vec<Cell>> {
    let areas = |depth| map.open(|&height| height > depth).components();
    (least_depth..=100).map(areas).max_by_key(Vec::len).unwrap_or_default()
}

fn draw(map: &Board<i64>) -> Drawing {
    Drawing::groups(
        (
            "the areas at a depth that has most; . is flooded",
            "영역이 가장 많은 깊이에서의 모습입니다. .은 잠긴 칸입니다",
        ),
        map,
        &best(map, 0),
    )
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.dear_size(2..=100, 30);
    let map = match maker.shape {
        1 | 2 => maker.walls(n, n).map(|&is_low| if is_low { 99 } else { 100 }),
        _ => maker.heights(n, n, 1..=100),
    };
    format!("{n}\n{map}")
}

const MISTAKES: &[Mistake<Board<i64>, usize>] = &[
    Mistake {
        english: "it begins with rain of depth 1. With no rain there is one area",
        korean: "깊이 1부터 해 봅니다. 비가 오지 않으면 영역이 하나입니다",
        solve: |map| best(map, 1).len(),
    },
    Mistake {
        english: "it begins with rain as deep as the lowest cell. With less rain there is one area",
        korean: "가장 낮은 칸의 높이부터 해 봅니다. 비가 그보다 적으면 영역이 하나입니다",
        solve: |map| best(map, map.values.iter().copied().min().unwrap_or(0)).len(),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|map| {
        (map.rows <= 6)
            .then(|| (0..100).map(|depth| map.group_sizes(|&it| it > depth).len()).max())?
    });
}
