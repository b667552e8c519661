//! A state is a cell, and whether the wall has been broken. O(N M).

use crate::kit::*;

pub(super) const RULES: Rules<Board<u8>, i64> =
    Rules::new((2.0, 192), read, solve, cases, MISTAKES).drawn_by(draw);

fn read(input: &mut Reader) -> Read<Board<u8>> {
    let [rows, columns] = input.sizes([("N", 1..=1000), ("M", 1..=1000)])?;
    let map = input.letters(rows, columns, "01")?;
    input.require(
        [map[(0, 0)], map[map.last()]] == *b"00",
        "both corners should be 0",
        "두 끝 칸은 0이어야 합니다",
    )?;
    Ok(map)
}

fn solve(map: &Board<u8>) -> i64 {
    route(map, |_| true).map_or(-1, |route| route.len() as i64)
}

/// A state's number is twice that of its cell, plus the walls broken. A mistake may bar a cell.
fn route(map: &Board<u8>, mut may_enter: impl FnMut(Cell) -> bool) -> Option<Vec<Cell>> {
    let cell = |state: u32| map.cell(state as usize / 2);
    let moves = |state: u32| {
        let mut states = [None; 4];
        for (place, next) in states.iter_mut().zip(map.around(cell(state))) {
            let broken = state % 2 + u32::from(map[next] == b'1');
            *place = (broken <= 1 && may_enter(next)).then(|| 2 * map.number(next) as u32 + broken);
        }
        states.into_iter().flatten()
    };
    let route = Search::numbered(2 * map.values.len() as u32, moves)
        .route([0], |&state| cell(state) == map.last());
    Some(route.expect(FITS)?.states().iter().map(|&state| cell(state)).collect())
}

fn with_one_table(map: &Board<u8>) -> i64 {
    let mut is_new = Board::new(map.rows, map.columns, |cell| cell != (0, 0));
    route(map, |cell| std::mem::take(&mut is_new[cell])).map_or(-1, |route| route.len() as i64)
}

fn draw(map: &Board<u8>) -> Drawing {
    Drawing::route(map, |&cell| cell == b'0', &route(map, |_| true).unwrap_or_default(), 1)
}

fn cases(maker: &mut Maker) -> String {
    let (rows, columns) = (maker.dear_size(1..=1000, 150), maker.dear_size(1..=1000, 150));
    let mut map = maker.walls(rows, columns).map(|&is_a_wall| b'0' + u8::from(is_a_wall));
    // With the goal walled in, the break must be saved for the end.
    if maker.shape % 3 == 1 || maker.one_in(3) {
        map.clone().around(map.last()).for_each(|cell| map[cell] = b'1');
    }
    for corner in [(0, 0), map.last()] {
        map[corner] = b'0';
    }
    format!("{rows} {columns}\n{map}")
}

const MISTAKES: &[Mistake<Board<u8>, i64>] = &[
    Mistake {
        english: "it has one visited table, where two are needed: one for before the break and one for after",
        korean: "방문 표가 하나뿐입니다. 벽을 부수기 전과 부순 뒤의 표가 따로 있어야 합니다",
        solve: with_one_table,
    },
    Mistake {
        english: "it counts the steps, but the answer counts the cells, with the first and the last",
        korean: "걸음 수를 셉니다. 답은 첫 칸과 마지막 칸을 포함한 칸의 수입니다",
        solve: |map| (solve(map) - 1).max(-1),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|map| {
        let without = |wall: Cell| {
            map.costs(&[(0, 0)], &SIDES, |_, to| (to == wall || map[to] == b'0').then_some(1))
                [map.last()]
        };
        (map.values.len() < 120)
            .then(|| map.cells().filter_map(without).min().map_or(-1, |steps| steps + 1))
    });
}
