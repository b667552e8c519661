//! The textbook solver: a fresh distance array and a queue for each query, with
//! parent links for routes. It shares no search or move code with the crates, so
//! it serves both as the source of expected answers and as the baseline for speed.

use std::collections::VecDeque;
use std::fmt::Write;

pub(crate) const UNSEEN: u32 = u32::MAX;

pub(crate) fn escape_moves(x: usize) -> [Option<usize>; 2] {
    let b = match 2 * x {
        0 => Some(0),
        doubled @ 1..=9 => Some(doubled - 1),
        doubled @ 10..=99 => Some(doubled - 10),
        doubled @ 100..=999 => Some(doubled - 100),
        doubled @ 1000..=9999 => Some(doubled - 1000),
        doubled @ 10_000..=99_999 => Some(doubled - 10_000),
        _ => None,
    };
    [Some(x + 1).filter(|&a| a <= 99_999), b]
}

pub(crate) fn dslr_moves(x: usize) -> [Option<usize>; 4] {
    let (d1, d2, d3, d4) = (x / 1000, x / 100 % 10, x / 10 % 10, x % 10);
    let (left, right) = (d2 * 1000 + d3 * 100 + d4 * 10 + d1, d4 * 1000 + d1 * 100 + d2 * 10 + d3);
    [(x + x) % 10_000, (x + 9999) % 10_000, left, right].map(Some)
}

/// The moves of hide-and-seek on the points `0..size`.
pub(crate) fn line_moves(size: usize) -> impl Fn(usize) -> [Option<usize>; 3] + Copy {
    move |x| [x.wrapping_sub(1), x + 1, x + x].map(|y| Some(y).filter(|&y| y < size))
}

/// Distances from `start`, as far as `goal` or `limit`. `link` hears of each
/// state found, its parent and the index of the move.
pub(crate) fn search<const M: usize>(
    size: usize,
    moves: impl Fn(usize) -> [Option<usize>; M],
    (start, goal, limit): (u32, u32, u32),
    mut link: impl FnMut(usize, usize, usize),
) -> Vec<u32> {
    let mut distance = vec![UNSEEN; size];
    let mut queue = VecDeque::from([start]);
    distance[start as usize] = 0;
    while let Some(here) = queue.pop_front() {
        let (here, depth) = (here as usize, distance[here as usize]);
        if here == goal as usize || depth == limit {
            break;
        }
        for (index, next) in moves(here).into_iter().enumerate() {
            if let Some(next) = next.filter(|&next| distance[next] == UNSEEN) {
                distance[next] = depth + 1;
                link(next, here, index);
                if next == goal as usize {
                    return distance;
                }
                queue.push_back(next as u32);
            }
        }
    }
    distance
}

pub(crate) fn sweep<const M: usize>(
    size: usize,
    moves: impl Fn(usize) -> [Option<usize>; M],
    start: u32,
) -> Vec<u32> {
    search(size, moves, (start, UNSEEN, UNSEEN), |_, _, _| ())
}

/// The parent links of one search.
pub(crate) struct Tree {
    start: u32,
    links: Vec<(u32, u8)>,
}

impl Tree {
    pub(crate) fn new<const M: usize>(
        size: usize,
        moves: impl Fn(usize) -> [Option<usize>; M],
        start: u32,
        goal: u32,
    ) -> Self {
        let mut links = vec![(UNSEEN, 0); size];
        search(size, moves, (start, goal, UNSEEN), |next, here, index| {
            links[next] = (here as u32, index as u8);
        });
        Self { start, links }
    }

    /// The indexes of the moves that lead to `goal`.
    pub(crate) fn route(&self, mut goal: u32) -> Option<Vec<u8>> {
        let mut moves = Vec::new();
        while goal != self.start {
            let &(parent, index) = self.links.get(goal as usize)?;
            moves.push(index);
            goal = parent;
        }
        moves.reverse();
        Some(moves)
    }
}

pub(crate) fn letters(route: &[u8]) -> String {
    route.iter().map(|&index| ['D', 'S', 'L', 'R'][usize::from(index)]).collect()
}

pub(crate) fn escape(query: &[u32]) -> String {
    let (n, t, g) = (query[0], query[1], query[2]);
    match search(100_000, escape_moves, (n, g, t), |_, _, _| ())[g as usize] {
        UNSEEN => "ANG".into(),
        presses => presses.to_string(),
    }
}

pub(crate) fn dslr(query: &[u32]) -> String {
    let route = Tree::new(10_000, dslr_moves, query[0], query[1]).route(query[1]);
    letters(&route.expect("S alone reaches every value"))
}

pub(crate) fn hide_seek(query: &[u32]) -> String {
    let (n, k) = (query[0], query[1]);
    search(100_001, line_moves(100_001), (n, k, UNSEEN), |_, _, _| ())[k as usize].to_string()
}

/// Distances on the line from `start` as far as `goal`, and the ways to each point.
pub(crate) fn count_ways(start: u32, goal: u32) -> (Vec<u32>, Vec<u64>) {
    let (mut distance, mut ways) = (vec![UNSEEN; 100_001], vec![0; 100_001]);
    (distance[start as usize], ways[start as usize]) = (0, 1);
    let mut queue = VecDeque::from([start as usize]);
    while let Some(here) = queue.pop_front().filter(|&here| here != goal as usize) {
        for next in line_moves(100_001)(here).into_iter().flatten() {
            if distance[next] == UNSEEN {
                distance[next] = distance[here] + 1;
                queue.push_back(next);
            }
            if distance[next] == distance[here] + 1 {
                ways[next] += ways[here];
            }
        }
    }
    (distance, ways)
}

/// Seconds on the line from `start` as far as `goal`, when doubling is free.
pub(crate) fn free_doubling(start: u32, goal: u32) -> Vec<u32> {
    let mut seconds = vec![UNSEEN; 100_001];
    seconds[start as usize] = 0;
    let mut queue = VecDeque::from([start as usize]);
    while let Some(here) = queue.pop_front().filter(|&here| here != goal as usize) {
        for (next, cost) in line_moves(100_001)(here).into_iter().zip([1, 1, 0]) {
            if let Some(next) = next.filter(|&next| seconds[here] + cost < seconds[next]) {
                seconds[next] = seconds[here] + cost;
                if cost == 0 { queue.push_front(next) } else { queue.push_back(next) }
            }
        }
    }
    seconds
}

pub(crate) fn hide_seek_2(query: &[u32]) -> String {
    let (distance, ways) = count_ways(query[0], query[1]);
    format!("{}\n{}", distance[query[1] as usize], ways[query[1] as usize])
}

pub(crate) fn hide_seek_3(query: &[u32]) -> String {
    free_doubling(query[0], query[1])[query[1] as usize].to_string()
}

pub(crate) fn hide_seek_4(query: &[u32]) -> String {
    listed(&Tree::new(100_001, line_moves(100_001), query[0], query[1]), query[1])
}

/// The length of the route to `goal` on the line, and its points.
pub(crate) fn listed(tree: &Tree, goal: u32) -> String {
    let route = tree.route(goal).expect("walking reaches every point");
    let (mut x, mut text) = (tree.start, format!("{}\n{}", route.len(), tree.start));
    for index in route {
        x = [x.wrapping_sub(1), x + 1, x + x][usize::from(index)];
        let _ = write!(text, " {x}");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_plain_solver_gives_the_answers_in_the_rules() {
        for (query, answer) in [
            ([1, 7, 10], "7"),
            ([7142, 10, 7569], "3"),
            ([7142, 1, 7569], "ANG"),
            ([63_429, 99_999, 231], "ANG"),
            ([0, 1, 0], "0"),
            ([5, 1, 0], "1"),
            ([123, 1, 146], "1"),
            ([50_000, 1, 0], "ANG"),
        ] {
            assert_eq!(escape(&query), answer);
        }
        for (query, answer) in [
            ([1234, 3412], "LL"),
            ([1000, 1], "L"),
            ([1, 16], "DDDD"),
            ([0, 9999], "S"),
            ([123, 3012], "R"),
            ([7, 7], ""),
        ] {
            assert_eq!(dslr(&query), answer);
        }
        assert_eq!(dslr(&[0, 2]).len(), 14);
        assert_eq!(
            [[5, 17], [1, 4], [0, 0]].map(|query| hide_seek_2(&query)),
            ["4\n2", "2\n2", "0\n1"]
        );
        assert_eq!(
            [[5, 17], [4, 6], [1, 2], [0, 2]].map(|query| hide_seek_3(&query)),
            ["2", "1", "0", "1"]
        );
        assert_eq!([[5, 17], [0, 0]].map(|query| hide_seek_4(&query)), ["4\n5 4 8 16 17", "0\n0"]);
        for (query, answer) in
            [([5, 17], "4"), ([100_000, 0], "100000"), ([0, 10_000], "17"), ([7, 7], "0")]
        {
            assert_eq!(hide_seek(&query), answer);
        }
    }
}
