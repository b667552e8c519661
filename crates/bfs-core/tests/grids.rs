//! `Grid` against a plain search, on seeded random grids.

use std::collections::{BTreeMap, VecDeque};

use bfs_core::{Grid, Route};
use fastrand::Rng;

type Cell = (usize, usize);

const STEPS: [(i8, i8); 8] = [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];

struct Map {
    open: Vec<Vec<bool>>,
    neighbours: usize,
}

fn step((row, column): Cell, (down, right): (i8, i8)) -> Cell {
    (row.wrapping_add_signed(down.into()), column.wrapping_add_signed(right.into()))
}

impl Map {
    /// The route to each cell that is reached, in the order found.
    fn plain(&self, starts: &[Cell]) -> Vec<Vec<Cell>> {
        let (mut open, mut found) = (self.open.clone(), Vec::new());
        let mut queue: VecDeque<_> = starts.iter().map(|&start| vec![start]).collect();
        while let Some(route) = queue.pop_front() {
            let here = route[route.len() - 1];
            if let Some(cell @ true) = open.get_mut(here.0).and_then(|row| row.get_mut(here.1)) {
                *cell = false;
                for &by in &STEPS[..self.neighbours] {
                    queue.push_back([&route, &[step(here, by)][..]].concat());
                }
                found.push(route);
            }
        }
        found
    }
}

/// Among them are empty ones, single rows and columns, ones that are all wall, and rows that
/// are longer than a word.
fn grids(mut check: impl FnMut(&Map, &mut Grid, &[Cell], &mut Rng)) {
    let rng = &mut Rng::with_seed(1);
    let shapes =
        [(0, 0), (0, 5), (5, 0), (1, 1), (1, 300), (70, 1), (2, 63), (3, 64), (9, 7), (24, 24)];
    for (rows, columns) in shapes {
        for (walls, neighbours) in [0, 2, 4, 6, 10].into_iter().flat_map(|it| [(it, 4), (it, 8)]) {
            let mut row = || (0..columns).map(|_| rng.u8(..10) >= walls).collect();
            let map = Map { open: (0..rows).map(|_| row()).collect(), neighbours };
            let make = if neighbours == 4 { Grid::new } else { Grid::with_diagonals };
            let mut grid =
                make(rows, columns, |row: usize, column: usize| map.open[row][column]).unwrap();
            // With a row and a column that lie outside.
            let cells = (0..=rows).flat_map(|row| (0..=columns).map(move |column| (row, column)));
            check(&map, &mut grid, &cells.collect::<Vec<_>>(), rng);
        }
    }
}

fn replayed(route: Option<Route<(i8, i8), Cell>>) -> Option<Vec<Cell>> {
    let route = route?;
    for (pair, &by) in route.states().windows(2).zip(route.moves()) {
        assert_eq!(step(pair[0], by), pair[1]);
    }
    Some(route.states().to_vec())
}

#[test]
fn routes_and_distances_are_the_plain_ones() {
    grids(|map, grid, cells, rng| {
        for count in [1, 0, 1, 4] {
            let starts: Vec<_> = (0..count).map(|_| cells[rng.usize(..cells.len())]).collect();
            let found = map.plain(&starts);
            let routes: BTreeMap<_, _> = found.iter().map(|it| (it[it.len() - 1], it)).collect();
            let wanted = |goal| {
                let route = routes.get(goal).map(|&route| route.clone());
                (route.as_ref().map(|route| route.len() as u32 - 1), route)
            };
            for goal in cells {
                let distance = grid.distance(starts.clone(), *goal);
                assert_eq!((distance, replayed(grid.route(starts.clone(), *goal))), wanted(goal));
            }
            let distances = grid.distances(starts);
            for goal in cells {
                assert_eq!(distances.get(*goal), wanted(goal).0);
            }
            assert_eq!(distances.farthest(), found.last().map(|it| it.len() as u32 - 1));
        }
    });
}

#[test]
fn components_are_what_plain_searches_reach() {
    grids(|map, grid, cells, _| {
        let mut wanted: Vec<Vec<Cell>> = Vec::new();
        for cell in cells {
            if !wanted.iter().any(|group| group.contains(cell)) {
                wanted.push(map.plain(&[*cell]).iter().map(|it| it[it.len() - 1]).collect());
                wanted.retain(|group| !group.is_empty());
            }
        }
        assert_eq!(grid.components(), wanted);
    });
}

#[test]
fn a_walled_in_cell_is_left_only_diagonally() {
    let is_open = |row: usize, column: usize| (row + column) % 2 == 0;
    assert_eq!(Grid::new(3, 3, is_open).unwrap().distance([(1, 1)], (2, 2)), None);
    assert_eq!(Grid::with_diagonals(3, 3, is_open).unwrap().distance([(1, 1)], (2, 2)), Some(1));
}

#[test]
fn a_grid_too_large_to_number_is_an_error() {
    for (rows, columns) in [(65_536, 65_536), (usize::MAX, 1), (1, usize::MAX), (0, usize::MAX)] {
        let error = Grid::new(rows, columns, |_, _| unreachable!()).unwrap_err();
        assert_eq!((error.rows, error.columns), (rows, columns));
    }
}
