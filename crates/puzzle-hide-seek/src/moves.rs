//! The three moves.

use std::fmt;

use bfs_core::Space;

pub(crate) const MAX: u32 = 100_000;

/// The hide-and-seek puzzle, for `bfs-core` and `puzzle-core`. A state is a point.
#[derive(Clone, Copy, Debug, Default)]
pub struct HideSeek;

/// One second's move. None may leave `0..=100000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// To x − 1, shown as `-1`.
    Back,
    /// To x + 1, shown as `+1`.
    Forward,
    /// To 2x, shown as `*2`.
    Double,
}

impl Space for HideSeek {
    type Move = Move;
    const MOVES: &[Move] = &[Move::Back, Move::Forward, Move::Double];

    fn size(&self) -> u32 {
        MAX + 1
    }

    #[inline]
    fn apply(&self, x: u32, mv: Move) -> Option<u32> {
        match mv {
            Move::Back => x.checked_sub(1),
            Move::Forward => (x < MAX).then(|| x + 1),
            Move::Double => (x <= MAX / 2).then(|| 2 * x),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Back => "-1",
            Self::Forward => "+1",
            Self::Double => "*2",
        })
    }
}
