//! A rectangle of cells.

use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};

use bfs_core::Grid;

use super::{FITS, lines, words};

/// The row and the column, from 0.
pub(crate) type Cell = (usize, usize);
type Step = (isize, isize);

/// Up, right, down and left.
pub(crate) const SIDES: [Step; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
pub(crate) const KNIGHT: [Step; 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

#[derive(Clone, PartialEq)]
pub(crate) struct Board<T> {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    /// Row after row.
    pub(crate) values: Vec<T>,
}

impl<T> Board<T> {
    pub(crate) fn new(rows: usize, columns: usize, value: impl FnMut(Cell) -> T) -> Self {
        Self { rows, columns, values: cells(rows, columns).map(value).collect() }
    }

    pub(crate) fn of(columns: usize, values: Vec<T>) -> Self {
        Self { rows: values.len() / columns, columns, values }
    }

    pub(crate) fn map<U>(&self, change: impl FnMut(&T) -> U) -> Board<U> {
        Board::of(self.columns, self.values.iter().map(change).collect())
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        cells(self.rows, self.columns)
    }

    /// The bottom right corner.
    pub(crate) fn last(&self) -> Cell {
        (self.rows - 1, self.columns - 1)
    }

    /// The place of `cell` in `values`, and the other way round.
    pub(crate) fn number(&self, (row, column): Cell) -> usize {
        row * self.columns + column
    }

    pub(crate) fn cell(&self, number: usize) -> Cell {
        (number / self.columns, number % self.columns)
    }

    /// Where `step` leads, unless that is off the board.
    pub(crate) fn step(&self, (row, column): Cell, (down, right): Step) -> Option<Cell> {
        let next = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        (next.0 < self.rows && next.1 < self.columns).then_some(next)
    }

    pub(crate) fn steps<'a>(&'a self, cell: Cell, steps: &'a [Step]) -> impl Iterator<Item = Cell> {
        steps.iter().filter_map(move |&step| self.step(cell, step))
    }

    /// The cells that share a side with `cell`.
    pub(crate) fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.steps(cell, &SIDES)
    }

    /// For a search that keeps to the cells whose value `is_open`.
    pub(crate) fn open(&self, is_open: impl Fn(&T) -> bool) -> Grid {
        Grid::new(self.rows, self.columns, |row, column| is_open(&self[(row, column)])).expect(FITS)
    }

    /// The same, where cells that share only a corner are joined too. That is a usual mistake.
    pub(crate) fn open_diagonally(&self, is_open: impl Fn(&T) -> bool) -> Grid {
        Grid::with_diagonals(self.rows, self.columns, |row, column| is_open(&self[(row, column)]))
            .expect(FITS)
    }
}

impl<T: PartialEq + Copy> Board<T> {
    /// The cells that hold `value`.
    pub(crate) fn all(&self, value: T) -> Vec<Cell> {
        self.cells().filter(|&cell| self[cell] == value).collect()
    }
}

fn cells(rows: usize, columns: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
}

impl<T> Index<Cell> for Board<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.number(cell)]
    }
}

impl<T> IndexMut<Cell> for Board<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let number = self.number(cell);
        &mut self.values[number]
    }
}

/// Numbers have spaces between them.
impl Display for Board<i64> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&lines(self.values.chunks(self.columns).map(words)))
    }
}

/// Characters have none.
impl Display for Board<u8> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&lines(self.values.chunks(self.columns).map(String::from_utf8_lossy)))
    }
}

/// For brute forces, which must not lean on `bfs-core`.
#[cfg(test)]
impl<T> Board<T> {
    /// The least cost of each cell from `starts`. `cost` is that of a step between two cells, if it may be made.
    pub(crate) fn costs(
        &self,
        starts: &[Cell],
        steps: &[Step],
        cost: impl Fn(Cell, Cell) -> Option<i64>,
    ) -> Board<Option<i64>> {
        let pairs = self.cells().flat_map(|from| self.steps(from, steps).map(move |to| (from, to)));
        let roads: Vec<_> = pairs
            .filter_map(|(from, to)| Some((self.number(from), self.number(to), cost(from, to)?)))
            .collect();
        let starts: Vec<_> = starts.iter().map(|&it| self.number(it)).collect();
        Board::of(self.columns, super::relaxed(self.values.len(), &starts, &roads))
    }

    /// The fewest steps to each cell, through those that are open.
    pub(crate) fn walk(&self, starts: &[Cell], is_open: impl Fn(&T) -> bool) -> Board<Option<i64>> {
        self.costs(starts, &SIDES, |_, to| is_open(&self[to]).then_some(1))
    }

    /// The size of each group of open cells, the smallest first.
    pub(crate) fn group_sizes(&self, is_open: impl Fn(&T) -> bool) -> Vec<usize> {
        let (mut left, mut sizes) = (self.map(&is_open), Vec::new());
        while let Some(first) = left.all(true).pop() {
            let reached = self.walk(&[first], &is_open);
            sizes.push(reached.values.iter().flatten().count());
            self.cells().for_each(|cell| left[cell] &= reached[cell].is_none());
        }
        sizes.sort_unstable();
        sizes
    }
}
