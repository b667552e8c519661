//! The shapes that the problems share. In each `match`, those that hurt most come first.

use std::collections::{BTreeSet, HashSet};
use std::ops::RangeInclusive;

use super::{Board, Cell, Edge, Maker, Road};

impl Maker {
    /// Random; rising; falling; all at the top; few distinct; the two bounds; equal; all at the bottom.
    pub(crate) fn sequence(&mut self, count: usize, range: RangeInclusive<i64>) -> Vec<i64> {
        let range = self.window(range);
        let (least, most) = (*range.start(), *range.end());
        let values = match self.shape {
            0..=2 => Vec::new(),
            3 => vec![most],
            4 => (0..3).map(|_| self.between(range.clone())).collect(),
            5 => vec![least, most],
            6 => vec![self.between(range.clone())],
            _ => vec![least],
        };
        let value =
            |_| if values.is_empty() { self.between(range.clone()) } else { self.pick(&values) };
        let numbers = (0..count).map(value).collect();
        self.ordered(numbers)
    }

    /// Numbers that all differ: in any order, rising or falling.
    pub(crate) fn distinct(&mut self, count: usize, range: RangeInclusive<i64>) -> Vec<i64> {
        let (window, mut numbers) = (self.window(range.clone()), BTreeSet::new());
        let range = if window.end() - window.start() >= count as i64 { window } else { range };
        // Floyd's way, which needs no second try.
        for top in range.end() + 1 - count as i64..=*range.end() {
            let number = self.between(*range.start()..=top);
            numbers.insert(if numbers.contains(&number) { top } else { number });
        }
        let numbers = self.shuffled(numbers);
        self.ordered(numbers)
    }

    fn ordered(&self, mut numbers: Vec<i64>) -> Vec<i64> {
        match self.shape {
            1 => numbers.sort_unstable(),
            2 => numbers.sort_unstable_by(|a, b| b.cmp(a)),
            _ => {}
        }
        numbers
    }

    /// Letters of `alphabet`, in the shapes of a sequence.
    pub(crate) fn word(&mut self, length: usize, alphabet: &str) -> String {
        let places = self.sequence(length, 0..=alphabet.len() as i64 - 1);
        places.into_iter().map(|at| char::from(alphabet.as_bytes()[at as usize])).collect()
    }

    /// For each of so many commands, whether it adds: at random; all pushes and then all pops;
    /// only pushes; pushes and then work at that depth; pops first; by turns; mostly pops.
    pub(crate) fn pushes(&mut self, count: usize) -> Vec<bool> {
        let is_a_push = |at: usize| match self.shape {
            1 => at < count / 2,
            2 => at + 1 < count,
            3 => at < count / 2 || self.one_in(2),
            4 => at >= count / 3 && !self.one_in(3),
            5 => at % 2 == 0,
            6 => self.one_in(3),
            _ => !self.one_in(3) || self.one_in(9),
        };
        (0..count).map(is_a_push).collect()
    }

    /// Brackets of the `kinds`, such as `()[]`. They match, in any shape of pushes, until one may be spoilt.
    pub(crate) fn brackets(&mut self, pairs: usize, kinds: &str) -> Vec<u8> {
        let (kinds, mut open, mut text) = (kinds.as_bytes(), Vec::new(), Vec::new());
        for is_a_push in self.pushes(2 * pairs) {
            if text.len() + open.len() < 2 * pairs && (is_a_push || open.is_empty()) {
                let kind = 2 * self.below(kinds.len() / 2);
                text.push(kinds[kind]);
                open.push(kinds[kind + 1]);
            } else {
                text.extend(open.pop());
            }
        }
        let (one, other) = (self.below(text.len()), self.below(text.len()));
        match self.below(6) {
            0 => text[one] = self.pick(kinds),
            1 | 2 => text.swap(one, other),
            3 if pairs > 1 => drop(text.remove(one)),
            _ => {}
        }
        text
    }

    /// The rows and the columns of a grid. The last shapes are as flat and as narrow as can be.
    pub(crate) fn sides(
        &mut self,
        rows: RangeInclusive<usize>,
        columns: RangeInclusive<usize>,
    ) -> (usize, usize) {
        let sides = (self.size(rows.clone()), self.size(columns.clone()));
        match self.shape {
            6 => (*rows.start(), sides.1),
            7 => (sides.0, *columns.start()),
            _ => sides,
        }
    }

    /// Where the walls are: at random; a snake; none; a chequerboard; a spiral; nearly everywhere; a few.
    pub(crate) fn walls(&mut self, rows: usize, columns: usize) -> Board<bool> {
        let percent = if self.is_random { self.pick(&[10, 25, 35, 50, 70]) } else { 22 };
        Board::new(rows, columns, |(row, column)| match self.shape {
            0 => self.below(100) < percent,
            1 => row % 2 == 1 && column != if row % 4 == 1 { columns - 1 } else { 0 },
            2 => false,
            3 => (row + column) % 2 == 1,
            4 => {
                let ring = row.min(column).min(rows - 1 - row).min(columns - 1 - column);
                (ring % 2 == 1) != (row == ring + 1 && column == ring)
            }
            5 => !self.one_in(8),
            _ => self.one_in(9),
        })
    }

    /// A grid of numbers, in the shapes of a sequence.
    pub(crate) fn heights(
        &mut self,
        rows: usize,
        columns: usize,
        range: RangeInclusive<i64>,
    ) -> Board<i64> {
        Board::of(columns, self.sequence(rows * columns, range))
    }

    /// So many different cells of `board`, or all of them. A shape begins with two far corners.
    pub(crate) fn spots<T>(&mut self, board: &Board<T>, count: usize) -> Vec<Cell> {
        let mut spots = if self.is_random { Vec::new() } else { vec![(0, 0), board.last()] };
        spots.dedup();
        while spots.len() < count.min(board.rows * board.columns) {
            let cell = (self.below(board.rows), self.below(board.columns));
            spots.extend((!spots.contains(&cell)).then_some(cell));
        }
        spots.truncate(count);
        spots
    }

    /// Two different vertices up to `n`.
    pub(crate) fn two_of(&mut self, n: usize) -> Edge {
        let first = self.below(n);
        (first + 1, (first + self.index(1..=n - 1)) % n + 1)
    }

    /// On the vertices up to `n`: random; a chain from 1; a star; a chain in any order; a chain
    /// whose numbers fall; a binary tree; random and deep.
    pub(crate) fn tree(&mut self, n: usize) -> Vec<Edge> {
        let names: Vec<_> = match self.shape {
            1 => (1..=n).collect(),
            4 => (1..=n).rev().collect(),
            _ => self.shuffled(1..=n),
        };
        let edge = |at: usize| {
            let parent = match self.shape {
                1 | 3 | 4 => at - 1,
                2 => 0,
                5 => (at - 1) / 2,
                6 => at - 1 - self.below(at.min(3)),
                _ => self.below(at),
            };
            (names[parent], names[at])
        };
        (1..n).map(edge).collect()
    }

    /// Edges with no loop and none twice, as many as `counts` allows: random; a tree of any
    /// shape, in its order or not; the fewest; or a forest.
    pub(crate) fn graph(&mut self, n: usize, counts: RangeInclusive<usize>) -> Vec<Edge> {
        let (least, most) = (*counts.start(), (n * (n - 1) / 2).min(*counts.end()));
        let (mut edges, count) = match self.shape {
            0 if self.is_random => (Vec::new(), self.index(least..=most.min(2 * n).max(least))),
            0 => (Vec::new(), self.count(least..=most)),
            5 => (Vec::new(), least),
            6 => (Vec::new(), most.min(4 * n)),
            7 => (self.tree(n).into_iter().filter(|_| !self.one_in(3)).collect(), least),
            _ => (self.tree(n), least),
        };
        edges.truncate(most);
        if 2 * count > n * (n - 1) / 2 {
            edges = self.shuffled((1..=n).flat_map(|u| (1..u).map(move |v| (u, v))));
            edges.truncate(count);
        }
        let mut seen: HashSet<_> = edges
            .iter()
            .filter(|_| edges.len() < count)
            .map(|&(u, v)| (u.min(v), u.max(v)))
            .collect();
        while edges.len() < count {
            let (u, v) = self.two_of(n);
            edges.extend(seen.insert((u.min(v), u.max(v))).then_some((u, v)));
        }
        self.scrambled(edges)
    }

    /// `edges` in any order, each either way round. A chain from 1 stays as it is.
    pub(crate) fn scrambled(&mut self, edges: Vec<Edge>) -> Vec<Edge> {
        if self.shape == 1 {
            return edges;
        }
        self.shuffled(edges)
            .into_iter()
            .map(|(u, v)| if self.one_in(2) { (u, v) } else { (v, u) })
            .collect()
    }

    /// One-way roads from vertex 1 on, with no loop, of which several may join two vertices: random;
    /// layers in which a wrong order improves each distance many times; many roads to one vertex
    /// that has many of its own; or a tree of any shape.
    pub(crate) fn roads(
        &mut self,
        n: usize,
        count: usize,
        weights: RangeInclusive<i64>,
    ) -> Vec<Road> {
        let (least, most) = (*weights.start(), *weights.end());
        let mut roads: Vec<Road> = match self.shape {
            0 => Vec::new(),
            1 => {
                // In each layer, the vertex that a heap by number takes first is the dearest. The
                // numbers fall and then rise, so that holds whichever end of the heap is taken.
                let name = |at: usize| match at {
                    0 => 1,
                    _ if at <= n / 2 => n + 1 - at,
                    _ => at + 1 - n / 2,
                };
                let width = (count / n).max(1);
                let into = |to: usize| {
                    let (layer, place) = ((to - 1) / width, (to - 1) % width);
                    let before = if layer == 0 { 0..1 } else { to - place - width..to - place };
                    let weight = (1 + place as i64).clamp(least, most);
                    before.map(move |from| (name(from), name(to), weight))
                };
                (1..n).flat_map(into).collect()
            }
            2 if n > 2 => {
                let half = count as i64 / 2;
                let inward = (0..half).map(|at| (1, 2, (half - at).clamp(least, most)));
                inward.chain((0..half as usize).map(|at| (2, 3 + at % (n - 2), most))).collect()
            }
            _ => {
                let weights = self.sequence(n, weights.clone());
                self.tree(n)
                    .into_iter()
                    .zip(weights)
                    .map(|((from, to), weight)| (from, to, weight))
                    .collect()
            }
        };
        roads.truncate(count);
        let (weights, count) = (
            self.window(weights),
            if !matches!(self.shape, 0 | 2) && !roads.is_empty() { 0 } else { count },
        );
        while roads.len() < count {
            let (from, to) = self.two_of(n);
            roads.push((from, to, self.between(weights.clone())));
        }
        roads
    }
}
