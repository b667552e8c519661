//! The puzzle as the command line and the judge see it.

use puzzle_core::{Field, Mistake, Puzzle, Role};

use crate::moves::MAX;
use crate::{HideSeek, Move, Route, mistakes, search};

impl Puzzle for HideSeek {
    type Space = Self;

    const NAME: &str = "hide-seek";
    const ALIAS: &str = "1697";
    const RULES: &str = "\
The fewest seconds from N to K, by steps and doublings

You stand at point N on a line. Each second takes you from x to x − 1, x + 1
or 2x, and never outside 0 to 100000.";
    const FIELDS: &[Field] =
        &[Field::new("N", Role::Start, 0, MAX), Field::new("K", Role::Goal, 0, MAX)];
    const SAMPLES: &[(&[u32], &str)] = &[(&[5, 17], "4")];
    const SECONDS: u32 = 2;
    const MEBIBYTES: u32 = 128;
    const MISTAKES: &[Mistake<Move>] = mistakes::ALL;

    fn space(_: &[u32]) -> Self {
        Self
    }

    fn working(_: &[u32], x: u32, mv: Move) -> String {
        match mv {
            Move::Back => format!("{x} −1"),
            Move::Forward => format!("{x} +1"),
            Move::Double => format!("{x} ×2"),
        }
    }

    fn route(query: &[u32]) -> Option<Route<Move>> {
        Some(search::route(query[0], query[1]))
    }

    fn length(query: &[u32]) -> Option<u32> {
        Some(search::length(query[0], query[1]))
    }
}
