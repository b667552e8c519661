//! A new puzzle in a few lines: a knight crosses a chessboard.

use bfs_core::{Searcher, Space};

/// Squares are numbered `8 × rank + file`, from a1 = 0 to h8 = 63.
struct Board;

impl Space for Board {
    type Move = (i32, i32);
    const MOVES: &[(i32, i32)] =
        &[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

    fn size(&self) -> u32 {
        64
    }

    fn apply(&self, square: u32, (right, up): (i32, i32)) -> Option<u32> {
        let file = (square % 8).checked_add_signed(right)?;
        let rank = (square / 8).checked_add_signed(up)?;
        (file < 8 && rank < 8).then_some(8 * rank + file)
    }
}

fn main() {
    let mut searcher = Searcher::new(Board);
    let route = searcher.route([0], 63, None).expect("a knight reaches every square");
    for square in route.states() {
        print!("{}{} ", char::from(b'a' + (square % 8) as u8), square / 8 + 1);
    }
    println!("\nshortest routes: {:?}", searcher.sweep([0]).route_count(63));
}
