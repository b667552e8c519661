//! The four commands.

use std::fmt;

use bfs_core::Space;

pub(crate) const MAX: u32 = 9999;

/// The DSLR puzzle, for `bfs-core` and `puzzle-core`. A state is the register's value.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dslr;

/// A command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Doubles, modulo 10000.
    D,
    /// Subtracts 1; 0 becomes 9999.
    S,
    /// Rotates the four digits left: 0123 becomes 1230.
    L,
    /// Rotates the four digits right: 0123 becomes 3012.
    R,
}

impl Space for Dslr {
    type Move = Move;
    const MOVES: &[Move] = &[Move::D, Move::S, Move::L, Move::R];

    fn size(&self) -> u32 {
        MAX + 1
    }

    #[inline]
    fn apply(&self, n: u32, command: Move) -> Option<u32> {
        Some(match command {
            Move::D => n * 2 % 10_000,
            Move::S => n.checked_sub(1).unwrap_or(MAX),
            Move::L => n % 1000 * 10 + n / 1000,
            Move::R => n % 10 * 1000 + n / 10,
        })
    }
}

/// In the order of [`Move`].
pub(crate) const LETTERS: [u8; 4] = *b"DSLR";

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(LETTERS[*self as usize]).fmt(f)
    }
}
