//! Each search from a painted cell that is not yet reached finds one picture. O(n m).

use crate::kit::*;

pub(super) const RULES: Rules<Board<i64>, String> =
    Rules::new((2.0, 128), read, solve, cases, MISTAKES).drawn_by(draw);

const PAINTED: fn(&i64) -> bool = |cell| *cell == 1;

fn read(input: &mut Reader) -> Read<Board<i64>> {
    let [rows, columns] = input.sizes([("n", 1..=500), ("m", 1..=500)])?;
    input.board(rows, columns, 0..=1)
}

fn solve(sheet: &Board<i64>) -> String {
    report(&sheet.open(PAINTED).components(), 0)
}

fn report(pictures: &[Vec<Cell>], area_of_none: i64) -> String {
    lines([
        pictures.len() as i64,
        pictures.iter().map(|it| it.len() as i64).max().unwrap_or(area_of_none),
    ])
}

fn draw(sheet: &Board<i64>) -> Drawing {
    Drawing::groups(
        ("each picture has a number of its own", "그림마다 번호를 붙였습니다"),
        sheet,
        &sheet.open(PAINTED).components(),
    )
}

fn cases(maker: &mut Maker) -> String {
    let (rows, columns) = maker.sides(1..=500, 1..=500);
    format!(
        "{rows} {columns}\n{}",
        maker.walls(rows, columns).map(|&is_blank| i64::from(!is_blank))
    )
}

const MISTAKES: &[Mistake<Board<i64>, String>] = &[
    Mistake {
        english: "it joins cells that share only a corner",
        korean: "꼭짓점만 닿은 칸도 한 그림으로 봅니다",
        solve: |sheet| report(&sheet.open_diagonally(PAINTED).components(), 0),
    },
    Mistake {
        english: "with no picture it prints an area of -1. Let the largest area start at 0",
        korean: "그림이 없을 때 넓이로 -1을 출력합니다. 가장 큰 넓이를 0에서 시작하세요",
        solve: |sheet| report(&sheet.open(PAINTED).components(), -1),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|sheet| {
        let sizes = sheet.group_sizes(PAINTED);
        Some(lines([sizes.len(), *sizes.last().unwrap_or(&0)]))
    });
}
