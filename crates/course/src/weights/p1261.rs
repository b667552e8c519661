//! A step into an empty room is free, so the search puts it at the front of its deque. O(N M).

use crate::kit::*;

pub(super) const RULES: Rules<Board<u8>, u32> =
    Rules::new((1.0, 128), read, solve, cases, MISTAKES).drawn_by(draw);

fn read(input: &mut Reader) -> Read<Board<u8>> {
    let [columns, rows] = input.sizes([("M", 1..=100), ("N", 1..=100)])?;
    let maze = input.letters(rows, columns, "01")?;
    input.require(
        maze[(0, 0)] == b'0' && maze[maze.last()] == b'0',
        "the first and the last cell should be 0",
        "첫 칸과 마지막 칸은 0이어야 합니다",
    )?;
    Ok(maze)
}

fn solve(maze: &Board<u8>) -> u32 {
    broken(maze, &SIDES)[maze.last()]
}

/// The fewest walls that are broken on the way to each cell.
fn broken(maze: &Board<u8>, steps: &[(isize, isize)]) -> Board<u32> {
    let moves =
        |from: u32| maze.steps(maze.cell(from as usize), steps).map(|to| maze.number(to) as u32);
    let mut search = Search::numbered(maze.values.len() as u32, moves)
        .free_moves(|_, _, &to| maze.values[to as usize] == b'0');
    let mut broken = maze.map(|_| 0);
    for (level, walls) in search.sweep([0]).expect(FITS).levels().zip(0..) {
        for &number in level {
            broken.values[number as usize] = walls;
        }
    }
    broken
}

fn draw(maze: &Board<u8>) -> Drawing {
    let broken = broken(maze, &SIDES);
    let caption = (
        "the fewest walls to break on the way to each cell",
        "각 칸까지 부수어야 하는 벽의 최소 개수",
    );
    Drawing::of(caption, maze, |_| true, |cell| Some(broken[cell].to_string()))
}

fn cases(maker: &mut Maker) -> String {
    let (rows, columns) = maker.sides(1..=100, 1..=100);
    let walls = if maker.shape == 2 {
        Board::new(rows, columns, |_| maker.one_in(2))
    } else {
        maker.walls(rows, columns)
    };
    let mut maze = walls.map(|&wall| b'0' + u8::from(wall));
    let last = maze.last();
    (maze[(0, 0)], maze[last]) = (b'0', b'0');
    format!("{columns} {rows}\n{maze}")
}

const MISTAKES: &[Mistake<Board<u8>, u32>] = &[Mistake {
    english: "it keeps to the routes with the fewest steps, but a detour up or left may break fewer walls",
    korean: "걸음 수가 가장 적은 길만 봅니다. 위나 왼쪽으로 돌아가면 벽을 덜 부술 수 있습니다",
    solve: |it| broken(it, &SIDES[1..3])[it.last()],
}];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|maze| {
        Some(
            maze.costs(&[(0, 0)], &SIDES, |_, to| Some((maze[to] - b'0').into()))[maze.last()]?
                as u32,
        )
    });
}
