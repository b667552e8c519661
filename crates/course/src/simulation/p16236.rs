//! One search for each meal. O(N⁴).

use crate::kit::*;

pub(super) const RULES: Rules<Board<i64>, u32> =
    Rules::new((2.0, 512), read, solve, cases, MISTAKES).drawn_by(draw);

const SHARK: i64 = 9;

fn read(input: &mut Reader) -> Read<Board<i64>> {
    let n = input.size("N", 2..=20)?;
    let sea = input.board(n, n, 0..=9)?;
    let is_sound =
        sea.all(SHARK).len() == 1 && !sea.values.iter().any(|it| (7..SHARK).contains(it));
    input.require(
        is_sound,
        "one cell should be 9, and the others from 0 to 6",
        "한 칸은 9이고 나머지는 0 이상 6 이하여야 합니다",
    )?;
    Ok(sea)
}

fn solve(sea: &Board<i64>) -> u32 {
    time(&meals(sea, i64::le, |cell| cell))
}

fn time(meals: &[(u32, Cell)]) -> u32 {
    meals.iter().map(|meal| meal.0).sum()
}

/// How far each meal is, and where. Of the nearest fish, the least by `order` is eaten.
fn meals(
    sea: &Board<i64>,
    may_pass: fn(&i64, &i64) -> bool,
    order: fn(Cell) -> Cell,
) -> Vec<(u32, Cell)> {
    let (mut shark, mut sea) = (sea.all(SHARK)[0], sea.clone());
    let (mut size, mut eaten, mut meals) = (2, 0, Vec::new());
    loop {
        sea[shark] = 0;
        let steps = sea.open(|fish| may_pass(fish, &size)).distances([shark]);
        let food = sea
            .cells()
            .filter(|&it| (1..size).contains(&sea[it]))
            .filter_map(|it| Some((steps.get(it)?, it)));
        let Some(meal) = food.min_by_key(|&(steps, cell)| (steps, order(cell))) else {
            return meals;
        };
        meals.push(meal);
        (shark, eaten) = (meal.1, eaten + 1);
        if eaten == size {
            (size, eaten) = (size + 1, 0);
        }
    }
}

fn draw(sea: &Board<i64>) -> Drawing {
    let meals: Vec<_> =
        meals(sea, i64::le, |cell| cell).into_iter().map(|meal| vec![meal.1]).collect();
    Drawing::groups(("the order in which the fish are eaten", "물고기를 먹는 순서"), sea, &meals)
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(2..=20);
    // With enough small fish the shark outgrows 9, which is then no longer the largest number.
    let fish: &[i64] = match maker.shape {
        0 | 4 => &[0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6],
        1 => &[1],
        2 => &[1, 1, 1, 2, 3, 4, 5, 6],
        3 => &[0, 0, 0, 0, 0, 1],
        5 => &[0, 1, 2, 3],
        6 => &[0, 0, 0, 1, 1, 6],
        _ => &[0, 1, 2, 3, 4, 5, 6],
    };
    let mut sea = Board::new(n, n, |_| maker.pick(fish));
    sea.values[maker.below(n * n)] = SHARK;
    format!("{n}\n{sea}")
}

const MISTAKES: &[Mistake<Board<i64>, u32>] = &[
    Mistake {
        english: "it does not swim past a fish of its own size, which it may",
        korean: "자기와 크기가 같은 물고기가 있는 칸을 지나가지 않습니다. 지나갈 수 있습니다",
        solve: |it| time(&meals(it, i64::lt, |cell| cell)),
    },
    Mistake {
        english: "it swims through larger fish",
        korean: "자기보다 큰 물고기가 있는 칸을 지나갑니다",
        solve: |it| time(&meals(it, |_, _| true, |cell| cell)),
    },
    Mistake {
        english: "among the nearest fish it takes the leftmost first. The topmost comes first",
        korean: "가장 가까운 물고기 가운데 왼쪽을 먼저 고릅니다. 위쪽이 먼저입니다",
        solve: |it| time(&meals(it, i64::le, |(row, column)| (column, row))),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|sea| {
        let (mut shark, mut sea, mut time) =
            (sea.all(SHARK)[0], Some(sea.clone()).filter(|it| it.rows <= 6)?, 0);
        for size in (2..99).flat_map(|size| vec![size; size as usize]) {
            sea[shark] = 0;
            let steps = sea.walk(&[shark], |&fish| fish <= size);
            let Some(meal) =
                (1..size).flat_map(|it| sea.all(it)).filter_map(|it| Some((steps[it]?, it))).min()
            else {
                break;
            };
            (shark, time) = (meal.1, time + meal.0 as u32);
        }
        Some(time)
    });
}
