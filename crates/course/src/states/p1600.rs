//! A state is a cell, and the jumps used. O(K W H).

use crate::kit::*;

pub(super) const RULES: Rules<Field, i64> =
    Rules::new((2.0, 256), read, solve, cases, MISTAKES).drawn_by(draw);

/// The most jumps, and the grid.
type Field = (usize, Board<i64>);

fn read(input: &mut Reader) -> Read<Field> {
    let jumps = input.size("K", 0..=30)?;
    let [columns, rows] = input.sizes([("W", 1..=200), ("H", 1..=200)])?;
    let grid = input.board(rows, columns, 0..=1)?;
    input.require(
        grid[(0, 0)] + grid[grid.last()] == 0,
        "both corners should be 0",
        "두 끝 칸은 0이어야 합니다",
    )?;
    Ok((jumps, grid))
}

fn solve(field: &Field) -> i64 {
    route(field, |_| true).len() as i64 - 1
}

/// The states are numbered in layers, one for each count of jumps. A mistake may bar a cell.
fn route((jumps, grid): &Field, mut may_enter: impl FnMut(Cell) -> bool) -> Vec<Cell> {
    let layer = grid.values.len();
    let cell = |state: u32| grid.cell(state as usize % layer);
    let moves = |state: u32| {
        let (here, used) = (cell(state), state as usize / layer);
        let jumped = grid.steps(here, &KNIGHT).map(|next| (next, used + 1));
        let all = grid.around(here).map(|next| (next, used)).chain(jumped);
        let allowed =
            all.filter(|&(next, used)| grid[next] == 0 && used <= *jumps && may_enter(next));
        allowed.map(|(next, used)| (used * layer + grid.number(next)) as u32).collect::<Vec<_>>()
    };
    let route = Search::numbered(((jumps + 1) * layer) as u32, moves)
        .route([0], |&state| cell(state) == grid.last());
    route
        .expect(FITS)
        .map_or_else(Vec::new, |route| route.states().iter().map(|&state| cell(state)).collect())
}

fn with_one_table(field @ (_, grid): &Field) -> i64 {
    let mut is_new = Board::new(grid.rows, grid.columns, |cell| cell != (0, 0));
    route(field, |cell| std::mem::take(&mut is_new[cell])).len() as i64 - 1
}

fn draw(field: &Field) -> Drawing {
    Drawing::route(&field.1, |&cell| cell == 0, &route(field, |_| true), 0)
}

fn cases(maker: &mut Maker) -> String {
    let (rows, columns) = maker.sides(1..=200, 1..=200);
    let jumps = if !maker.is_random && (maker.shape == 0 || rows.max(columns) <= 50) {
        30 - maker.shape / 2
    } else {
        maker.below(4)
    };
    let mut grid = maker.walls(rows, columns).map(|&is_blocked| i64::from(is_blocked));
    // With the goal walled in, a jump must be saved for the end.
    if maker.shape % 3 == 2 || maker.one_in(3) {
        grid.clone().around(grid.last()).for_each(|cell| grid[cell] = 1);
    }
    for corner in [(0, 0), grid.last()] {
        grid[corner] = 0;
    }
    format!("{jumps}\n{columns} {rows}\n{grid}")
}

const MISTAKES: &[Mistake<Field, i64>] = &[
    Mistake {
        english: "it has one visited table, where each number of jumps needs its own",
        korean: "방문 표가 하나뿐입니다. 뛴 횟수마다 표가 따로 있어야 합니다",
        solve: with_one_table,
    },
    Mistake {
        english: "it allows one jump more than K",
        korean: "K번보다 한 번 더 뜁니다",
        solve: |(jumps, grid)| solve(&(jumps + 1, grid.clone())),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(jumps, grid)| {
        // The fewest jumps that reach each cell within so many moves.
        let mut fewest =
            Board::new(grid.rows, grid.columns, |cell| if cell == (0, 0) { 0 } else { 99 });
        for moves in 0..grid.values.len() as i64 {
            if fewest[grid.last()] <= *jumps {
                return Some(moves);
            }
            fewest = Board::new(grid.rows, grid.columns, |cell| {
                let ways = grid
                    .around(cell)
                    .map(|it| fewest[it])
                    .chain(grid.steps(cell, &KNIGHT).map(|it| fewest[it] + 1));
                ways.filter(|_| grid[cell] == 0).fold(fewest[cell], usize::min)
            });
        }
        Some(-1)
    });
}
