//! The mistakes that the judge can name.

use bfs_core::Space;
use puzzle_core::Model::{Excludes, Fails, Length, Misreads, NeverTwice, Rule, StopsAt};
use puzzle_core::{Mistake, Odds, Symptom};

use crate::moves::{HideSeek, MAX, Move};

// Many programs answer N ≥ K without a search, so some models come in both kinds.
pub(crate) const ALL: &[Mistake<Move>] = &[
    Mistake::new(
        "an array is one short of its bound: 0 to 100000 takes 100001 places",
        &[
            StopsAt(Symptom::Crash, |_, x| x == MAX),
            StopsAt(Symptom::Crash, |trip, x| x == MAX && trip.start < trip.goal),
        ],
    ),
    Mistake::new(
        "100000 itself is excluded, by a bound or a short array",
        &[
            Excludes(MAX),
            Rule(|trip, x, mv| HideSeek.apply(x, mv).filter(|&y| y < MAX || y == trip.goal)),
        ],
    ),
    Mistake::new("0 itself is excluded, though it is a point on the line", &[Excludes(0)]),
    Mistake::new(
        "distance 0 is read as unvisited, so the start is visited again",
        &[
            Length(|trip, right| right + u32::from(trip.start == 0 && right > 0)),
            Length(|trip, right| match (trip.start, right) {
                (0, _) => right + 1,
                (_, 0) => 2,
                _ => right,
            }),
        ],
    ),
    Mistake::new(
        "N = K is missed, or its distance 0 is read as unvisited",
        &[Fails(Symptom::Wrong, |trip, _| (trip.start == trip.goal).into())],
    ),
    Mistake::new(
        "there is no visited set, or no bound on x, so the queue explodes",
        &[
            Fails(Symptom::Exhaustion, |_, right| Odds::rising(right, 8, 50)),
            Fails(Symptom::Exhaustion, |trip, right| {
                Odds::rising(if trip.start < trip.goal { right } else { 0 }, 8, 50)
            }),
        ],
    ),
    Mistake::new(
        "N and K are swapped: the search runs from K to N",
        &[Misreads(|trip| std::mem::swap(&mut trip.start, &mut trip.goal))],
    ),
    Mistake::new(
        "the search never tries x − 1, or never goes above K",
        &[
            Rule(|_, x, mv| step_back_if(false, x, mv)),
            Rule(|trip, x, mv| step_back_if(trip.start > trip.goal, x, mv)),
            Rule(|trip, x, mv| step_back_if(x <= trip.start, x, mv)),
            Rule(|trip, x, mv| HideSeek.apply(x, mv).filter(|&y| y <= trip.goal.max(trip.start))),
            Rule(|trip, x, mv| HideSeek.apply(x, mv).filter(|&y| y <= trip.goal)),
        ],
    ),
    Mistake::new(
        "the search never takes x + 1 twice in a row, though walking can beat doubling",
        &[NeverTwice(Move::Forward), Length(|trip, _| always_halving(trip.start, trip.goal))],
    ),
];

fn step_back_if(allowed: bool, x: u32, mv: Move) -> Option<u32> {
    HideSeek.apply(x, mv).filter(|_| allowed || mv != Move::Back)
}

/// Works back from `k`, and forgets that it could walk the rest.
fn always_halving(n: u32, k: u32) -> u32 {
    match k {
        _ if k <= n => n - k,
        1 => 1,
        _ if k % 2 == 0 => 1 + always_halving(n, k / 2),
        _ => 1 + always_halving(n, k - 1).min(always_halving(n, k + 1)),
    }
}
