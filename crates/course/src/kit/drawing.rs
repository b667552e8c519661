//! Shows on a small grid why an answer is right.

use super::{Board, Cell, Words, words};

const LONGEST_SIDE: usize = 20;
const WALL: &str = "#";
const PLAIN: &str = ".";

#[derive(Clone, Debug)]
pub struct Drawing {
    /// What the marks mean.
    pub caption: Words,
    /// There are none if the grid is too large.
    pub lines: Vec<String>,
}

impl Drawing {
    /// Each cell has its `mark`, or else a sign for a wall or for an open cell.
    pub(crate) fn of<T>(
        caption: Words,
        board: &Board<T>,
        is_open: impl Fn(&T) -> bool,
        mark: impl Fn(Cell) -> Option<String>,
    ) -> Self {
        if board.rows.max(board.columns) > LONGEST_SIDE {
            return Self { caption, lines: Vec::new() };
        }
        let sign = |cell| {
            mark(cell).unwrap_or_else(|| if is_open(&board[cell]) { PLAIN } else { WALL }.into())
        };
        let signs: Vec<_> = board.cells().map(sign).collect();
        let width = signs.iter().map(String::len).max().unwrap_or(0);
        let line = |row: &[String]| words(row.iter().map(|sign| format!("{sign:>width$}")));
        Self { caption, lines: signs.chunks(board.columns).map(line).collect() }
    }

    /// One below the other, if each could be drawn and all fit together.
    pub(crate) fn stacked(drawings: impl IntoIterator<Item = Self>) -> Self {
        let all: Vec<_> = drawings.into_iter().take(LONGEST_SIDE).collect();
        let lines = all.iter().map(|it| it.lines.clone()).collect::<Vec<_>>().join(&String::new());
        let fits = lines.len() <= LONGEST_SIDE && all.iter().all(|it| !it.lines.is_empty());
        Self { caption: all[0].caption, lines: if fits { lines } else { Vec::new() } }
    }

    /// The cells of `route`, numbered from `first`.
    pub(crate) fn route<T>(
        board: &Board<T>,
        is_open: impl Fn(&T) -> bool,
        route: &[Cell],
        first: usize,
    ) -> Self {
        let caption = if route.is_empty() {
            ("no route leads there; # is blocked", "갈 수 있는 경로가 없습니다. #은 막힌 칸입니다")
        } else {
            (
                "a best route, with its cells numbered; # is blocked",
                "가장 좋은 경로에 차례대로 번호를 붙였습니다. #은 막힌 칸입니다",
            )
        };
        Self::of(caption, board, is_open, |cell| {
            route.iter().position(|it| *it == cell).map(|at| (at + first).to_string())
        })
    }

    pub(crate) fn distances<T>(
        board: &Board<T>,
        is_open: impl Fn(&T) -> bool,
        distance: impl Fn(Cell) -> Option<u32>,
    ) -> Self {
        let caption = (
            "the steps to each cell from a 0; # is blocked, and . is never reached",
            "0인 칸에서 각 칸까지의 거리입니다. #은 막힌 칸, .은 닿지 못하는 칸입니다",
        );
        Self::of(caption, board, is_open, |cell| distance(cell).map(|it| it.to_string()))
    }

    /// The cells of each group have its number.
    pub(crate) fn groups<T>(caption: Words, board: &Board<T>, groups: &[Vec<Cell>]) -> Self {
        Self::of(
            caption,
            board,
            |_| true,
            |cell| groups.iter().position(|it| it.contains(&cell)).map(|at| (at + 1).to_string()),
        )
    }
}

#[test]
fn a_route_and_groups_are_drawn_in_columns() {
    let board = Board::of(3, b"110011".to_vec());
    let route = Drawing::route(&board, |it| *it == b'1', &[(0, 0), (0, 1), (1, 1)], 8);
    assert_eq!(route.lines, [" 8  9  #", " # 10  ."]);
    assert_eq!(
        Drawing::groups(("", ""), &board, &[vec![(0, 2)], vec![(1, 0)]]).lines,
        [". . 1", "2 . ."]
    );
}
