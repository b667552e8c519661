//! A maze with several starts: which `S` is nearest to the exit `E`?

use bfs_core::{Search, TooManyStates};

const MAZE: [&str; 5] = ["#########", "#S..#..S#", "#.#.#.#.#", "#.#...#E#", "#########"];

fn main() -> Result<(), TooManyStates> {
    let (mut cells, width) = (MAZE.concat().into_bytes(), MAZE[0].len() as u32);
    let size = cells.len() as u32;
    let is = |cell: u32, sign: u8| cells[cell as usize] == sign;
    // The wall round the maze keeps every neighbour inside it.
    let neighbours = |cell| {
        [cell - width, cell - 1, cell + 1, cell + width].into_iter().filter(|&next| !is(next, b'#'))
    };

    let starts = (0..size).filter(|&cell| is(cell, b'S'));
    let route = Search::numbered(size, neighbours).route(starts, |&cell| is(cell, b'E'))?;

    for &cell in route.expect("this maze has a way out").states() {
        cells[cell as usize] = b'*';
    }
    for row in cells.chunks(width as usize) {
        println!("{}", String::from_utf8_lossy(row));
    }
    Ok(())
}
