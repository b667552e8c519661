//! One search from all the ripe tomatoes at once, with six moves. O(N M H).

use crate::kit::*;

pub(super) const RULES: Rules<Stack, i64> =
    Rules::new((1.0, 256), read, solve, cases, MISTAKES).drawn_by(draw);

/// The rows of one box, and all the boxes one below the other.
type Stack = (usize, Board<i64>);

fn read(input: &mut Reader) -> Read<Stack> {
    let [columns, rows, boxes] = input.sizes([("M", 2..=100), ("N", 2..=100), ("H", 1..=100)])?;
    let tomatoes = input.board(rows * boxes, columns, -1..=1)?;
    input.require(
        tomatoes.values.iter().any(|&cell| cell >= 0),
        "the boxes should hold a tomato",
        "토마토가 하나는 있어야 합니다",
    )?;
    Ok((rows, tomatoes))
}

fn solve(stack: &Stack) -> i64 {
    last_day(stack, &days(stack, false))
}

/// The day on which each tomato ripens. In a mistake, `boxes_touch` at their ends.
fn days((rows, tomatoes): &Stack, boxes_touch: bool) -> Board<Option<u32>> {
    let neighbours = |number: u32| {
        let here = tomatoes.cell(number as usize);
        let beside =
            tomatoes.around(here).filter(move |it| boxes_touch || it.0 / rows == here.0 / rows);
        let stacked = [-1, 1]
            .into_iter()
            .filter_map(move |way| tomatoes.step(here, (way * *rows as isize, 0)));
        beside.chain(stacked).filter(|&it| tomatoes[it] == 0).map(|it| tomatoes.number(it) as u32)
    };
    let (mut search, mut days) =
        (Search::numbered(tomatoes.values.len() as u32, neighbours), tomatoes.map(|_| None));
    let ripe = tomatoes.all(1).into_iter().map(|it| tomatoes.number(it) as u32);
    for (level, day) in search.sweep(ripe).expect(FITS).levels().zip(0..) {
        for &number in level {
            days.values[number as usize] = Some(day);
        }
    }
    days
}

fn last_day((_, tomatoes): &Stack, days: &Board<Option<u32>>) -> i64 {
    let mut of_tomatoes = days.values.iter().zip(&tomatoes.values).filter(|(_, cell)| **cell >= 0);
    or_minus_one(of_tomatoes.try_fold(0, |last, (day, _)| day.map(|it| it.max(last))))
}

fn draw(stack @ (rows, tomatoes): &Stack) -> Drawing {
    let days = days(stack, false);
    Drawing::stacked((0..tomatoes.rows).step_by(*rows).map(|first| {
        let one =
            Board::new(*rows, tomatoes.columns, |(row, column)| tomatoes[(first + row, column)]);
        Drawing::distances(&one, |&cell| cell >= 0, |(row, column)| days[(first + row, column)])
    }))
}

fn cases(maker: &mut Maker) -> String {
    let most = if maker.is_random { 6 } else { 30 };
    let [columns, rows, boxes] = [2, 2, 1].map(|least| maker.dear_size(least..=100, most));
    let mut tomatoes = maker.walls(rows * boxes, columns).map(|&is_empty| -i64::from(is_empty));
    let count = if maker.is_random { maker.below(4) } else { [30, 1, 2, 1][maker.shape % 4] };
    for (index, cell) in maker.spots(&tomatoes, count.max(1)).into_iter().enumerate() {
        tomatoes[cell] = i64::from(index < count);
    }
    if maker.shape == 5 {
        tomatoes = tomatoes.map(|&cell| if cell == 0 { 1 } else { cell });
    }
    format!("{columns} {rows} {boxes}\n{tomatoes}")
}

const MISTAKES: &[Mistake<Stack, i64>] = &[
    Mistake {
        english: "it lets the last row of a box touch the first row of the next. Keep the box and the row as two indexes",
        korean: "상자의 마지막 줄과 다음 상자의 첫 줄을 이웃으로 봅니다. 상자와 행을 서로 다른 인덱스로 두세요",
        solve: |stack| last_day(stack, &days(stack, true)),
    },
    Mistake {
        english: "it does not look whether a tomato is left unripe, where -1 is due",
        korean: "끝내 익지 않는 토마토가 있는지 살피지 않습니다. 그때는 -1입니다",
        solve: |stack| days(stack, false).values.into_iter().flatten().max().unwrap_or(0).into(),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(rows, tomatoes)| {
        let apart = |a: Cell, b: Cell| {
            (a.0 / rows).abs_diff(b.0 / rows)
                + (a.0 % rows).abs_diff(b.0 % rows)
                + a.1.abs_diff(b.1)
        };
        let (mut ripe, mut unripe) = (tomatoes.all(1), tomatoes.all(0));
        for day in 0.. {
            if unripe.is_empty() || ripe.is_empty() {
                return Some(if unripe.is_empty() { day } else { -1 });
            }
            (ripe, unripe) =
                unripe.into_iter().partition(|&it| ripe.iter().any(|&other| apart(it, other) == 1));
        }
        None
    });
}
