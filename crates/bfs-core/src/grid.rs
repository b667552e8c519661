//! Search on a grid with walls.
//!
//! The cells are numbered row by row, with a border of wall round them, and every wall is marked
//! as found from the outset. So a step is one addition, with no test for an edge or a wall.
//!
//! A route is searched from its goal. A cell's mark tells its distance modulo 3, which is enough
//! to know a nearer neighbour from the others. Taking the first such neighbour at each step, from
//! the start, gives the first route in dictionary order.

use std::collections::HashSet;
use std::fmt;

use crate::space::first_move;
use crate::wave::Wave;
use crate::{Distances, Route, Space};

const OPEN: u8 = 0;
const WALL: u8 = 4;

/// The mark of a cell at this distance, which lies between those two.
fn mark(distance: u32) -> u8 {
    (distance % 3) as u8 + 1
}

/// A row and a column, from 0.
type Cell = (usize, usize);
/// What a move adds to the row and to the column.
type Step = (i8, i8);

/// A rectangle of open cells and walls, and a search on it.
///
/// A cell is `(row, column)`, and a move is what it adds to each. The moves are up, left, right
/// and down, in that order. All that lies outside counts as wall, and no route starts or ends in
/// a wall. It takes a byte a cell, which each question first wipes.
///
/// ```
/// let map = [b"..#.", b"#.#.", b"...#"];
/// let mut grid = bfs_core::Grid::new(3, 4, |row, column| map[row][column] == b'.')?;
///
/// let route = grid.route([(0, 0)], (2, 0)).unwrap();
/// assert_eq!(route.states(), [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)]);
/// assert_eq!(grid.distances([(0, 0), (2, 2)]).get((2, 0)), Some(2));
/// assert_eq!(grid.components().len(), 2);
/// # Ok::<(), bfs_core::GridTooLarge>(())
/// ```
pub struct Grid {
    layout: Layout,
    marks: Vec<u8>,
}

/// A grid has too many cells to number: with a border round it, more than `u32::MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GridTooLarge {
    /// The rows that were asked for.
    pub rows: usize,
    /// The columns that were asked for.
    pub columns: usize,
}

impl fmt::Display for GridTooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a grid of {} × {} has too many cells to number", self.rows, self.columns)
    }
}

impl std::error::Error for GridTooLarge {}

impl Grid {
    /// A grid on which a cell has 4 neighbours. It asks `is_open(row, column)` once about each.
    ///
    /// # Errors
    ///
    /// If it is too large.
    pub fn new(
        rows: usize,
        columns: usize,
        is_open: impl FnMut(usize, usize) -> bool,
    ) -> Result<Self, GridTooLarge> {
        Ok(Self::build(Layout::new(rows, columns, false)?, is_open))
    }

    /// The same with 8 neighbours. The further moves come last: up and left, up and right, down
    /// and left, down and right. They may pass between two walls.
    ///
    /// # Errors
    ///
    /// If it is too large.
    pub fn with_diagonals(
        rows: usize,
        columns: usize,
        is_open: impl FnMut(usize, usize) -> bool,
    ) -> Result<Self, GridTooLarge> {
        Ok(Self::build(Layout::new(rows, columns, true)?, is_open))
    }

    fn build(layout: Layout, mut is_open: impl FnMut(usize, usize) -> bool) -> Self {
        let mut marks = vec![WALL; layout.size as usize];
        for (row, cells) in
            marks.chunks_mut(layout.stride as usize).skip(1).take(layout.rows).enumerate()
        {
            for (column, cell) in cells[1..].iter_mut().enumerate() {
                *cell = if is_open(row, column) { OPEN } else { WALL };
            }
        }
        Self { layout, marks }
    }

    /// The fewest moves from any of `starts` to `goal`, if there is a way.
    pub fn distance(&mut self, starts: impl IntoIterator<Item = Cell>, goal: Cell) -> Option<u32> {
        self.nearest_start(starts, goal).map(|(_, distance)| distance)
    }

    /// The first shortest route from any of `starts` to `goal`, if there is one. Between equally
    /// near starts, the earlier wins.
    pub fn route(
        &mut self,
        starts: impl IntoIterator<Item = Cell>,
        goal: Cell,
    ) -> Option<Route<Step, Cell>> {
        let (mut here, distance) = self.nearest_start(starts, goal)?;
        let mut route = Route::new();
        route.restart(self.layout.cell(here));
        for left in (0..distance).rev() {
            let is_nearer = |to| self.marks[to as usize] == mark(left);
            let (step, next) = first_move(&self.layout, here, is_nearer)?;
            route.push(step, self.layout.cell(next));
            here = next;
        }
        Some(route)
    }

    /// The distance to every cell from the nearest of `starts`.
    pub fn distances(&mut self, starts: impl IntoIterator<Item = Cell>) -> GridDistances {
        self.wipe();
        let starts = self.open(starts);
        let (mut table, mut farthest) = (Distances::new(self.layout.size), None);
        self.spread(starts, |_, level, distance| {
            table.add_level(level);
            farthest = Some(distance);
            false
        });
        GridDistances { layout: self.layout, table, farthest }
    }

    /// The open cells, in groups that hang together. The groups are in the order in which one
    /// meets them row by row, and each lists the cells that are nearest to its first one first.
    pub fn components(&mut self) -> Vec<Vec<Cell>> {
        self.wipe();
        let (layout, mut groups) = (self.layout, Vec::new());
        for number in 0..layout.size {
            if self.marks[number as usize] == OPEN {
                let mut group = Vec::new();
                self.spread(vec![number], |_, level, _| {
                    group.extend(level.iter().map(|&number| layout.cell(number)));
                    false
                });
                groups.push(group);
            }
        }
        groups
    }

    /// Marks cells from `goal` outward until it meets a start, and gives that and its distance.
    fn nearest_start(
        &mut self,
        starts: impl IntoIterator<Item = Cell>,
        goal: Cell,
    ) -> Option<(u32, u32)> {
        self.wipe();
        let starts = self.open(starts);
        let start_set: HashSet<u32> = starts.iter().copied().collect();
        // It goes through whichever is shorter, the starts or the level.
        let has_a_start = |marks: &[u8], level: &[u32], _| {
            if starts.len() <= level.len() {
                starts.iter().any(|&start| marks[start as usize] != OPEN)
            } else {
                level.iter().any(|cell| start_set.contains(cell))
            }
        };
        let distance = self.spread(self.open([goal]), has_a_start)?;
        Some((starts.into_iter().find(|&start| self.marks[start as usize] != OPEN)?, distance))
    }

    /// Marks level after level until `is_enough(marks, level, distance)`, and gives that distance.
    fn spread(
        &mut self,
        mut first: Vec<u32>,
        mut is_enough: impl FnMut(&[u8], &[u32], u32) -> bool,
    ) -> Option<u32> {
        first.retain(|&cell| std::mem::replace(&mut self.marks[cell as usize], mark(0)) == OPEN);
        let (mut wave, mut distance) = (Wave::new(first), 0);
        while !wave.level().is_empty() {
            if is_enough(&self.marks, wave.level(), distance) {
                return Some(distance);
            }
            distance += 1;
            wave.advance(&self.layout, &mut self.marks, mark(distance));
        }
        None
    }

    /// Takes off every mark but the walls.
    fn wipe(&mut self) {
        for cell in &mut self.marks {
            *cell &= WALL;
        }
    }

    /// The numbers of those of `cells` that are not wall.
    fn open(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<u32> {
        let numbers = cells.into_iter().filter_map(|cell| self.layout.number(cell));
        numbers.filter(|&number| self.marks[number as usize] != WALL).collect()
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid")
            .field("rows", &self.layout.rows)
            .field("columns", &self.layout.columns)
            .field("has_diagonals", &self.layout.has_diagonals)
            .finish_non_exhaustive()
    }
}

/// The result of [`Grid::distances`].
#[derive(Clone, Debug)]
pub struct GridDistances {
    layout: Layout,
    table: Distances,
    farthest: Option<u32>,
}

impl GridDistances {
    /// The fewest moves to `cell`, if it can be reached.
    pub fn get(&self, cell: Cell) -> Option<u32> {
        self.table.get(self.layout.number(cell)?)
    }

    /// The largest of the distances, or `None` if no start is open.
    pub fn farthest(&self) -> Option<u32> {
        self.farthest
    }
}

/// How cells are numbered. One column of border serves the rows on both sides of it.
#[derive(Clone, Copy, Debug)]
struct Layout {
    rows: usize,
    columns: usize,
    has_diagonals: bool,
    /// From a cell's number to that of the cell below.
    stride: u32,
    size: u32,
}

impl Layout {
    fn new(rows: usize, columns: usize, has_diagonals: bool) -> Result<Self, GridTooLarge> {
        let stride = columns.saturating_add(1);
        // The cell that is down and right of the last one needs a number too.
        let size = rows.saturating_add(2).checked_mul(stride).and_then(|size| size.checked_add(1));
        let size =
            size.and_then(|size| size.try_into().ok()).ok_or(GridTooLarge { rows, columns })?;
        Ok(Self { rows, columns, has_diagonals, stride: stride as u32, size })
    }

    fn number(self, (row, column): Cell) -> Option<u32> {
        (row < self.rows && column < self.columns)
            .then(|| (row as u32 + 1) * self.stride + column as u32 + 1)
    }

    fn cell(self, number: u32) -> Cell {
        ((number / self.stride - 1) as usize, (number % self.stride - 1) as usize)
    }
}

impl Space for Layout {
    type Move = Step;
    const MOVES: &[Step] = &[(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];

    fn size(&self) -> u32 {
        self.size
    }

    #[inline]
    fn apply(&self, number: u32, (down, right): Step) -> Option<u32> {
        let in_the_row = match down {
            -1 => number - self.stride,
            1 => number + self.stride,
            _ => number,
        };
        (self.has_diagonals || down == 0 || right == 0)
            .then(|| in_the_row.wrapping_add_signed(right.into()))
    }
}
