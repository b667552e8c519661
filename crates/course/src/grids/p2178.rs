//! The first route by which a breadth-first search reaches a cell is a shortest one. O(N M).

use crate::kit::*;

pub(super) const RULES: Rules<Board<u8>, usize> =
    Rules::new((1.0, 192), read, solve, cases, MISTAKES).drawn_by(draw);

const OPEN: fn(&u8) -> bool = |cell| *cell == b'1';

fn read(input: &mut Reader) -> Read<Board<u8>> {
    let [rows, columns] = input.sizes([("N", 2..=100), ("M", 2..=100)])?;
    let maze = input.letters(rows, columns, "01")?;
    input.require(
        !route(&maze).is_empty(),
        "a route should join the two corners",
        "두 끝 칸을 잇는 경로가 있어야 합니다",
    )?;
    Ok(maze)
}

fn solve(maze: &Board<u8>) -> usize {
    route(maze).len()
}

fn route(maze: &Board<u8>) -> Vec<Cell> {
    maze.open(OPEN)
        .route([(0, 0)], maze.last())
        .map_or_else(Vec::new, |route| route.states().into())
}

fn draw(maze: &Board<u8>) -> Drawing {
    Drawing::route(maze, OPEN, &route(maze), 1)
}

fn cases(maker: &mut Maker) -> String {
    let (rows, columns) = maker.sides(2..=100, 2..=100);
    let mut maze = maker.walls(rows, columns).map(|&is_a_wall| if is_a_wall { b'0' } else { b'1' });
    let mut closed = maker.shuffled(maze.all(b'0'));
    closed.extend([(0, 0), maze.last()]);
    // Walls fall until there is a route.
    for some in closed.rchunks(1 + closed.len() / 40) {
        if route(&maze).is_empty() {
            for &cell in some {
                maze[cell] = b'1';
            }
        }
    }
    format!("{rows} {columns}\n{maze}")
}

const MISTAKES: &[Mistake<Board<u8>, usize>] = &[
    Mistake {
        english: "it counts the steps, and not the cells. The first cell counts too",
        korean: "칸이 아니라 움직인 횟수를 셉니다. 첫 칸도 세야 합니다",
        solve: |maze| route(maze).len() - 1,
    },
    Mistake {
        english: "it takes every route to go only down and right, but one may have to go up or left",
        korean: "아래와 오른쪽으로만 간다고 보지만, 위나 왼쪽으로 가야 할 때도 있습니다",
        solve: |maze| maze.rows + maze.columns - 1,
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|maze| Some(maze.walk(&[(0, 0)], OPEN)[maze.last()]? as usize + 1));
}
