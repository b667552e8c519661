//! What the problems share. Each problem's file imports all of it.

mod board;
mod dice;
mod drawing;
mod maker;
mod reader;
mod rules;
mod shapes;

use std::fmt::{Display, Write};
use std::ops::RangeInclusive;

pub(crate) use bfs_core::Search;
pub(crate) use board::{Board, Cell, KNIGHT, SIDES};
pub use dice::Dice;
pub use drawing::Drawing;
pub(crate) use maker::Maker;
pub use maker::{Made, Request, SHAPES, Size};
pub use reader::{BadInput, Range};
pub(crate) use reader::{Read, Reader};
pub(crate) use rules::{AnyRules, Mistake, Rules};

pub(crate) use crate::Words;

pub(crate) const SMALL_LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
/// Why a search cannot end with an error.
pub(crate) const FITS: &str = "the states of a valid input fit";

/// From one vertex to another, both counted from 1.
pub(crate) type Edge = (usize, usize);
/// The same, with a weight.
pub(crate) type Road = (usize, usize, i64);

pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        text += if index == 0 { "" } else { between };
        let _ = write!(text, "{item}");
    }
    text
}

pub(crate) fn words(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, " ")
}

pub(crate) fn lines(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, "\n")
}

pub(crate) fn pair_lines(pairs: &[(impl Display, impl Display)]) -> String {
    lines(pairs.iter().map(|(a, b)| format!("{a} {b}")))
}

pub(crate) fn road_lines(roads: &[Road]) -> String {
    lines(roads.iter().map(|(from, to, weight)| format!("{from} {to} {weight}")))
}

pub(crate) fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort_unstable();
    items
}

/// Every choice of `count` of the `items`, each in their order: first those that take the first.
pub(crate) fn choices<T: Copy>(items: &[T], count: usize) -> Vec<Vec<T>> {
    fn extend<T: Copy>(chosen: &mut Vec<T>, rest: &[T], count: usize, found: &mut Vec<Vec<T>>) {
        if chosen.len() == count {
            return found.push(chosen.clone());
        }
        for (at, &item) in rest.iter().enumerate() {
            chosen.push(item);
            extend(chosen, &rest[at + 1..], count, found);
            chosen.pop();
        }
    }
    let mut found = Vec::new();
    extend(&mut Vec::new(), items, count, &mut found);
    found
}

/// A binary search for the last number of which `holds` is true. It must be true of all before that.
pub(crate) fn last_that(range: RangeInclusive<i64>, holds: impl Fn(i64) -> bool) -> i64 {
    let (mut left, mut right) = range.into_inner();
    while left <= right {
        let middle = left + (right - left) / 2;
        if holds(middle) {
            left = middle + 1;
        } else {
            right = middle - 1;
        }
    }
    right
}

/// A distance, or the -1 that stands for none.
pub(crate) fn or_minus_one(distance: Option<u32>) -> i64 {
    distance.map_or(-1, i64::from)
}

/// For each vertex up to `n`, the vertices that an edge leads to. Vertex 0 has none.
pub(crate) fn neighbours(n: usize, edges: &[Edge], both_ways: bool) -> Vec<Vec<u32>> {
    let mut lists = vec![Vec::new(); n + 1];
    for &(from, to) in edges {
        lists[from].push(to as u32);
        lists[to].extend(both_ways.then_some(from as u32));
    }
    lists
}

/// `roads` without their weights.
pub(crate) fn ends(roads: &[Road]) -> Vec<Edge> {
    roads.iter().map(|&(from, to, _)| (from, to)).collect()
}

/// Each of `roads`, and its way back.
pub(crate) fn both_ways(roads: &[Road]) -> Vec<Road> {
    roads.iter().flat_map(|&(from, to, weight)| [(from, to, weight), (to, from, weight)]).collect()
}

/// For brute forces: the fewest two-way edges from `start` to each vertex up to `n`.
#[cfg(test)]
pub(crate) fn hops(n: usize, edges: &[Edge], start: usize) -> Vec<Option<i64>> {
    relaxed(n + 1, &[start], &both_ways(&edges.iter().map(|&(u, v)| (u, v, 1)).collect::<Vec<_>>()))
}

/// For brute forces: every subset of `items`, each in their order.
#[cfg(test)]
pub(crate) fn subsets<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    (0..1_usize << items.len()).map(move |mask| {
        (0..items.len()).filter(|at| mask >> at & 1 == 1).map(|at| items[at].clone()).collect()
    })
}

/// For brute forces: every list of `length` digits below `base`, in dictionary order.
#[cfg(test)]
pub(crate) fn tuples(base: usize, length: usize) -> impl Iterator<Item = Vec<usize>> {
    let places = (0..length as u32).rev().map(move |place| base.pow(place));
    (0..base.pow(length as u32))
        .map(move |number| places.clone().map(|it| number / it % base).collect())
}

/// For brute forces: the least cost of every vertex, by trying each road until nothing changes.
#[cfg(test)]
pub(crate) fn relaxed(size: usize, starts: &[usize], roads: &[Road]) -> Vec<Option<i64>> {
    let mut costs: Vec<_> = (0..size).map(|it| starts.contains(&it).then_some(0)).collect();
    loop {
        let before = costs.clone();
        for &(from, to, weight) in roads {
            costs[to] = costs[to].into_iter().chain(costs[from].map(|it| it + weight)).min();
        }
        if costs == before {
            return costs;
        }
    }
}
