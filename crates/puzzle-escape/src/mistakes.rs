//! The mistakes that the judge can name.

use bfs_core::Space;
use puzzle_core::Model::{Excludes, Fails, Misreads, Rule, StopsAt};
use puzzle_core::{Mistake, Symptom};

use crate::moves::{Escape, MAX, Move, lower_leading_digit};

pub(crate) const ALL: &[Mistake<Move>] = &[
    Mistake::new(
        "a B press that gives 0 is dropped, though 5 → 0 is legal",
        &[Rule(|_, x, mv| Escape.apply(x, mv).filter(|&next| next != 0))],
    ),
    Mistake::new(
        "N = G is missed: it takes 0 presses",
        &[Fails(Symptom::Wrong, |trip, _| (trip.start == trip.goal).into())],
    ),
    Mistake::new(
        "T is off by one: a route of exactly T presses is refused",
        &[Misreads(|trip| trip.limit = trip.limit.map(|t| t - 1))],
    ),
    Mistake::new(
        "T is off by one: a route of T + 1 presses is allowed",
        &[Misreads(|trip| trip.limit = trip.limit.map(|t| t + 1))],
    ),
    Mistake::new(
        "99999 itself is excluded, though only numbers above it are illegal",
        &[Excludes(MAX), StopsAt(Symptom::Crash, |_, x| x == MAX)],
    ),
    Mistake::new(
        "N > G, or any number above G, is taken as hopeless, though B can lower a number",
        &[
            Fails(Symptom::NoRoute, |trip, _| (trip.start > trip.goal).into()),
            Rule(|trip, x, mv| Escape.apply(x, mv).filter(|_| x <= trip.goal)),
            Rule(|trip, x, mv| Escape.apply(x, mv).filter(|&next| next <= trip.goal)),
        ],
    ),
    Mistake::new(
        "one overflow ends the search, where it should rule out only that press",
        &[
            StopsAt(Symptom::NoRoute, |_, x| 2 * x > MAX),
            Rule(|_, x, mv| Escape.apply(x, mv).filter(|_| 2 * x <= MAX)),
        ],
    ),
    Mistake::new(
        "B's overflow is judged after the digit is lowered, not on the doubled value",
        &[Rule(|_, x, mv| match mv {
            Move::A => Escape.apply(x, mv),
            Move::B => Some(lower_leading_digit(2 * x)),
        })],
    ),
];
