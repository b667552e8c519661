//! One search from all the ripe tomatoes at once gives the day of each. O(N M).

use crate::kit::*;

pub(super) const RULES: Rules<Board<i64>, i64> =
    Rules::new((1.0, 256), read, solve, cases, MISTAKES).drawn_by(draw);

const TOMATO: fn(&i64) -> bool = |cell| *cell >= 0;

fn read(input: &mut Reader) -> Read<Board<i64>> {
    let [columns, rows] = input.sizes([("M", 2..=1000), ("N", 2..=1000)])?;
    let tomatoes = input.board(rows, columns, -1..=1)?;
    input.require(
        tomatoes.values.iter().any(TOMATO),
        "the box should hold a tomato",
        "토마토가 하나는 있어야 합니다",
    )?;
    Ok(tomatoes)
}

fn solve(tomatoes: &Board<i64>) -> i64 {
    days(tomatoes, tomatoes.all(1))
}

fn days(tomatoes: &Board<i64>, ripe: Vec<Cell>) -> i64 {
    let days = tomatoes.open(TOMATO).distances(ripe);
    let all_ripen = tomatoes.cells().all(|cell| tomatoes[cell] != 0 || days.get(cell).is_some());
    or_minus_one(days.farthest().filter(|_| all_ripen))
}

fn draw(tomatoes: &Board<i64>) -> Drawing {
    let days = tomatoes.open(TOMATO).distances(tomatoes.all(1));
    Drawing::distances(tomatoes, TOMATO, |cell| days.get(cell))
}

fn cases(maker: &mut Maker) -> String {
    let (rows, columns) = maker.sides(2..=1000, 2..=1000);
    let mut tomatoes = maker.walls(rows, columns).map(|&is_empty| -i64::from(is_empty));
    let count = if maker.is_random { maker.below(4) } else { [30, 1, 2, 1][maker.shape % 4] };
    for (index, cell) in maker.spots(&tomatoes, count.max(1)).into_iter().enumerate() {
        tomatoes[cell] = i64::from(index < count);
    }
    // With many ripe from the start, the queue is long.
    if maker.shape == 3 || maker.shape == 5 {
        tomatoes = tomatoes.map(|&cell| {
            if cell < 0 && maker.shape == 3 {
                0
            } else if cell == 0 {
                1
            } else {
                cell
            }
        });
    }
    format!("{columns} {rows}\n{tomatoes}")
}

const MISTAKES: &[Mistake<Board<i64>, i64>] = &[
    Mistake {
        english: "it does not look whether a tomato is left unripe, where -1 is due",
        korean: "끝내 익지 않는 토마토가 있는지 살피지 않습니다. 그때는 -1입니다",
        solve: |it| it.open(TOMATO).distances(it.all(1)).farthest().unwrap_or(0).into(),
    },
    Mistake {
        english: "it spreads from only the first ripe tomato. Put them all in the queue at the start",
        korean: "첫 번째 익은 토마토에서만 퍼집니다. 처음에 모두 큐에 넣으세요",
        solve: |it| days(it, it.all(1).into_iter().take(1).collect()),
    },
    Mistake {
        english: "its count of days is one too many, since the first ripe tomatoes count as day 1",
        korean: "처음부터 익은 토마토를 1일째로 세어 날수가 하나 많습니다",
        solve: |it| solve(it) + i64::from(solve(it) >= 0),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|tomatoes| {
        let days = tomatoes.walk(&tomatoes.all(1), TOMATO);
        Some(
            tomatoes
                .all(0)
                .iter()
                .try_fold(0, |most, &cell| Some(days[cell]?.max(most)))
                .unwrap_or(-1),
        )
    });
}
