//! An answer in four bytes, so that millions fit in memory.

use std::array::from_fn;
use std::fmt;

use bfs_core::{Route, Space};

use crate::moves::{Dslr, LETTERS, Move};

/// A shortest command string, which displays as its letters.
///
/// ```
/// let commands = puzzle_dslr::answer(0, 2)?;
/// assert_eq!(commands.moves().len(), 14);
/// assert_eq!(commands.moves().next(), Some(puzzle_dslr::Move::S));
/// # Ok::<(), puzzle_dslr::RangeError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
// Four bits of length, then two for each letter. No answer has more than 14.
pub struct Commands(u32);

impl Commands {
    #[inline]
    pub(crate) fn new(route: &Route<Move>) -> Self {
        let letters = route.moves().iter().rfold(0, |later, &mv| later << 2 | mv as u32);
        Self(letters << 4 | route.moves().len() as u32)
    }

    /// The commands, first to last.
    pub fn moves(self) -> impl ExactSizeIterator<Item = Move> {
        (0..self.len()).map(move |at| Dslr::MOVES[self.letter(at)])
    }

    fn len(self) -> usize {
        self.0 as usize % 16
    }

    fn letter(self, at: usize) -> usize {
        (self.0 >> 4 >> (2 * at)) as usize % 4
    }

    /// Appends the letters and a newline, without a branch on their number.
    #[inline]
    pub(crate) fn push_line(self, text: &mut Vec<u8>) {
        let end = text.len() + self.len();
        text.extend(from_fn::<u8, 14, _>(|at| LETTERS[self.letter(at)]));
        text.truncate(end);
        text.push(b'\n');
    }
}

impl fmt::Display for Commands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&(0..self.len()).map(|at| char::from(LETTERS[self.letter(at)])).collect::<String>())
    }
}

impl fmt::Debug for Commands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Commands(\"{self}\")")
    }
}
