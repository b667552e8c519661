//! A maze with several starts: which `S` is nearest to the exit `E`?

use bfs_core::{Grid, GridTooLarge};

const MAZE: [&str; 3] = ["S..#..S", ".#.#.#.", ".#...#E"];

fn main() -> Result<(), GridTooLarge> {
    let mut maze = MAZE.map(|row| row.chars().collect::<Vec<_>>());
    let (rows, columns) = (maze.len(), maze[0].len());
    let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let starts = cells.clone().filter(|&(row, column)| maze[row][column] == 'S');
    let exit = cells.clone().find(|&(row, column)| maze[row][column] == 'E');

    let mut grid = Grid::new(rows, columns, |row, column| maze[row][column] != '#')?;
    let route = grid.route(starts, exit.expect("this maze has an exit"));

    for &(row, column) in route.expect("this maze has a way out").states() {
        maze[row][column] = '*';
    }
    for row in maze {
        println!("{}", String::from_iter(row));
    }
    Ok(())
}
