//! The same work done with `pathfinding`, and the sweep done several ways.

use std::time::{Duration, Instant};

use bfs_core::{Searcher, Space};
use clap::ValueEnum;
use pathfinding::prelude::{bfs, bfs_bidirectional, bfs_reach};

use crate::plain;

fn successors<const M: usize>(moves: [Option<usize>; M]) -> impl Iterator<Item = u32> {
    moves.into_iter().flatten().map(|next| next as u32)
}

/// `bfs` has no depth limit, so T is applied afterwards.
pub(super) fn escape(query: &[u32]) -> String {
    let path = bfs(&query[0], |&x| successors(plain::escape_moves(x as usize)), |&x| x == query[2]);
    let presses = path.map(|path| path.len() as u32 - 1).filter(|&presses| presses <= query[1]);
    presses.map_or("ANG".into(), |presses| presses.to_string())
}

pub(super) fn dslr_length(query: &[u32]) -> Option<usize> {
    // Both directions must have one type.
    let forward = |&x: &u32| {
        let [double, less, left, right] = plain::dslr_moves(x as usize);
        successors([double, less, left, right, None])
    };
    let backward = |&x: &u32| {
        let (x, [_, _, left, right]) = (x as usize, plain::dslr_moves(x as usize));
        let half = (x % 2 == 0).then_some(x / 2);
        successors([half, half.map(|half| half + 5000), Some((x + 1) % 10_000), left, right])
    };
    bfs_bidirectional(&query[0], &query[1], forward, backward).map(|path| path.len() - 1)
}

/// Hide-and-seek on a line of any length.
struct Line(u32);

impl Space for Line {
    type Move = u8;
    const MOVES: &[u8] = &[0, 1, 2];

    fn size(&self) -> u32 {
        self.0
    }

    fn apply(&self, x: u32, mv: u8) -> Option<u32> {
        Some([x.wrapping_sub(1), x + 1, x + x][usize::from(mv)]).filter(|&next| next < self.0)
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Sweeper {
    Levels,
    Reused,
    Distances,
    Textbook,
    Pathfinding,
}

impl Sweeper {
    /// The time to allocate and sweep a line from 0, and the sum of
    /// `state × distance`, which is taken off the clock.
    pub(super) fn run(self, size: u32) -> (Duration, u64) {
        fn checksum(distances: impl Iterator<Item = (u32, u32)>) -> u64 {
            distances.map(|(state, distance)| u64::from(state) * u64::from(distance)).sum()
        }
        let moves = plain::line_moves(size as usize);
        let mut began = Instant::now();
        match self {
            Self::Levels | Self::Reused => {
                let mut searcher = Searcher::new(Line(size));
                if matches!(self, Self::Reused) {
                    searcher.sweep([1]);
                    began = Instant::now();
                }
                let levels = searcher.sweep([0]).levels().zip(0..);
                (
                    began.elapsed(),
                    checksum(
                        levels.flat_map(|(level, depth)| {
                            level.iter().map(move |&state| (state, depth))
                        }),
                    ),
                )
            }
            Self::Distances => {
                let distances = Searcher::new(Line(size)).distances([0]);
                (
                    began.elapsed(),
                    checksum((0..size).filter_map(|state| Some((state, distances.get(state)?)))),
                )
            }
            Self::Textbook => {
                let distances = plain::sweep(size as usize, moves, 0);
                (began.elapsed(), checksum((0..).zip(distances)))
            }
            Self::Pathfinding => {
                // It yields states in search order and no distances, which are
                // worked out from that order.
                let mut reach = bfs_reach(0, |&x| successors(moves(x as usize)));
                let order: Vec<u32> = reach.by_ref().collect();
                let time = began.elapsed();
                let mut distances = vec![plain::UNSEEN; size as usize];
                distances[0] = 0;
                for state in order.iter().map(|&state| state as usize) {
                    for next in moves(state).into_iter().flatten() {
                        distances[next] = distances[next].min(distances[state].saturating_add(1));
                    }
                }
                (time, checksum((0..).zip(distances)))
            }
        }
    }
}
