//! Tells a problem's `cases` which sizes and which shape are wanted.

use std::ops::{Deref, DerefMut, RangeInclusive};

use super::Dice;

/// Each kind of thing has so many shapes. The first is random.
pub const SHAPES: usize = 8;
/// Only so many go to the bounds. The others stop at a quarter, where that saves time.
const SHAPES_AT_THE_BOUNDS: usize = 4;
const DEAR_BOUND: usize = 200;
/// A random input holds its sizes to one of these.
const SMALL_SIZES: [usize; 16] = [1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 10, 14, 30];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    AtMost(u32),
    /// The bounds, halved so many times.
    Halved(u32),
}

#[derive(Clone, Copy)]
pub enum Request {
    /// A small input of any shape.
    Random {
        seed: u64,
    },
    Shaped {
        shape: usize,
        size: Size,
        seed: u64,
    },
}

pub struct Made {
    pub input: String,
    /// Whether it is near enough to the limits to say something of speed.
    pub is_full: bool,
    /// Whether even a right program would need minutes for it in Python.
    pub is_too_much_for_python: bool,
    /// The first of its sizes.
    pub size: Option<usize>,
}

/// It is also the [`Dice`] for any choice of the problem's own.
pub(crate) struct Maker {
    dice: Dice,
    /// Below [`SHAPES`].
    pub(crate) shape: usize,
    /// Whether the sizes and the ranges of values are left to chance too.
    pub(crate) is_random: bool,
    pub(crate) is_too_much_for_python: bool,
    size: Size,
    first_size: Option<usize>,
}

impl Maker {
    pub(crate) fn new(request: Request) -> Self {
        let (dice, shape, size, is_random) = match request {
            Request::Shaped { shape, size, seed } => {
                (Dice::new(seed ^ (shape as u64) << 48), shape, size, false)
            }
            Request::Random { seed } => {
                let mut dice = Dice::new(seed);
                let shape = if dice.one_in(2) { 0 } else { dice.below(SHAPES) };
                let size = Size::AtMost(dice.pick(&SMALL_SIZES) as u32);
                (dice, shape, size, true)
            }
        };
        Self { dice, shape, is_random, is_too_much_for_python: false, size, first_size: None }
    }

    /// An empty list leaves an empty line in `input`, which no problem here has.
    pub(crate) fn finish(&self, mut input: String) -> Made {
        input.push('\n');
        while input.contains("\n\n") {
            input = input.replace("\n\n", "\n");
        }
        Made {
            input,
            is_full: self.is_at_the_bounds(),
            is_too_much_for_python: self.is_too_much_for_python,
            size: self.first_size,
        }
    }

    pub(crate) fn is_at_the_bounds(&self) -> bool {
        self.size == Size::Halved(0)
    }

    /// A number that the length of the input, or the work, grows with.
    pub(crate) fn size(&mut self, range: RangeInclusive<usize>) -> usize {
        let size = self.scaled(range, 1);
        self.first_size.get_or_insert(size);
        size
    }

    /// The same where a large one costs a right program seconds. Only two shapes go past `usual`.
    pub(crate) fn dear_size(&mut self, range: RangeInclusive<usize>, usual: usize) -> usize {
        let is_dear = self.shape < 2 && matches!(self.size, Size::Halved(_));
        self.size(if is_dear { range } else { *range.start()..=usual })
    }

    /// A size for what is several times as many in a small input, such as edges or commands.
    pub(crate) fn count(&mut self, range: RangeInclusive<usize>) -> usize {
        self.scaled(range, 3)
    }

    fn scaled(&mut self, range: RangeInclusive<usize>, factor: usize) -> usize {
        let (least, most) = range.into_inner();
        let size = match self.size {
            Size::AtMost(cap) if self.is_random => {
                // Where the bound itself is small, the work grows fast.
                let cap = (cap as usize * factor)
                    .min(most * 2 / 3 + 1)
                    .clamp((least + 1).min(most), most);
                self.index(least..=cap).max(self.index(least..=cap))
            }
            Size::AtMost(cap) => cap as usize * factor,
            Size::Halved(times) => {
                most >> (times
                    + 2 * u32::from(self.shape >= SHAPES_AT_THE_BOUNDS && most >= DEAR_BOUND))
            }
        };
        size.clamp(least, most)
    }

    /// A count of tests, and then those. A shape has `many`, since the original's had few.
    pub(crate) fn tests(
        &mut self,
        many: usize,
        mut test: impl FnMut(&mut Self) -> String,
    ) -> String {
        let count = if self.is_random { self.index(1..=4) } else { many };
        format!("{count}\n{}", super::lines((0..count).map(|_| test(self))))
    }

    /// A part of `range`, in a random input. Ties and near misses come only with few values.
    pub(crate) fn window(&mut self, range: RangeInclusive<i64>) -> RangeInclusive<i64> {
        let (least, most, width) =
            (*range.start(), *range.end(), self.pick(&[2, 3, 5, 9, 20, 120]));
        let middle = match self.below(8) {
            _ if !self.is_random => return range,
            0 => return range,
            1 => most,
            2 => least,
            _ => 0.clamp(least, most),
        };
        (middle - width).max(least)..=(middle + width).min(most)
    }

    /// A number that is no size: often small, or at an end of its range.
    pub(crate) fn number(&mut self, range: RangeInclusive<i64>) -> i64 {
        let window = self.window(range.clone());
        match self.below(12) {
            0 => *range.start(),
            1 => *range.end(),
            _ => self.between(window),
        }
    }

    /// The only size of an input: at its bound in the first shape, and in the others near it.
    pub(crate) fn lone_size(&mut self, range: RangeInclusive<usize>) -> usize {
        let (least, most) = (*range.start(), *range.end());
        if self.is_random {
            let cap = self.pick(&[12, 40, 300, 3000]).min(most);
            return self.index(least..=cap);
        }
        let size = self.size(range);
        let spread = if self.shape == 0 { 0 } else { size / 4 };
        (size - self.index(0..=spread)).max(least)
    }
}

impl Deref for Maker {
    type Target = Dice;

    fn deref(&self) -> &Dice {
        &self.dice
    }
}

impl DerefMut for Maker {
    fn deref_mut(&mut self) -> &mut Dice {
        &mut self.dice
    }
}
