//! The two buttons.

use std::fmt;

use bfs_core::Space;

pub(crate) const MAX: u32 = 99_999;

/// The escape puzzle, for `bfs-core` and `puzzle-core`. A state is the number shown.
#[derive(Clone, Copy, Debug, Default)]
pub struct Escape;

/// A button. Neither may take the number past 99999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Adds 1.
    A,
    /// Doubles, then lowers the leading digit by one; 0 stays 0. It is the
    /// doubled value that must not pass 99999.
    B,
}

impl Space for Escape {
    type Move = Move;
    const MOVES: &[Move] = &[Move::A, Move::B];

    fn size(&self) -> u32 {
        MAX + 1
    }

    #[inline]
    fn apply(&self, shown: u32, button: Move) -> Option<u32> {
        match button {
            Move::A => (shown < MAX).then(|| shown + 1),
            Move::B => (shown <= MAX / 2).then(|| lower_leading_digit(2 * shown)),
        }
    }
}

#[inline]
pub(crate) fn lower_leading_digit(number: u32) -> u32 {
    number
        - number
            .checked_ilog10()
            .map_or(0, |place| [1, 10, 100, 1000, 10_000, 100_000][place as usize])
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::A => "A",
            Self::B => "B",
        })
    }
}
