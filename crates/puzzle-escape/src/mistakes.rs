//! The mistakes that are peculiar to escape. They are all about button B.

use bfs_core::Space;
use puzzle_core::Mistake;
use puzzle_core::Model::Rule;

use crate::moves::{Escape, MAX, Move, lower_leading_digit};

pub(crate) const ALL: &[Mistake<Move>] = &[
    Mistake::new(
        "a B press that gives 0 is dropped, though 5 → 0 is legal",
        &[Rule(|_, x, mv| Escape.apply(x, mv).filter(|&next| next != 0))],
    )
    .with_id("b-to-zero-dropped"),
    Mistake::new(
        "B's overflow is judged after the digit is lowered: test the doubled value against 99999",
        &[Rule(|_, x, mv| match mv {
            Move::A => Escape.apply(x, mv),
            Move::B => Some(lower_leading_digit(2 * x)),
        })],
    )
    .with_id("b-overflow-judged-late"),
    Mistake::new(
        "B takes the leading digit's place from the number before doubling: 7 → 14 should become 4",
        &[Rule(|_, x, mv| with_b(x, mv, x + lower_leading_digit(x)))],
    )
    .with_id("b-digit-before-doubling"),
    Mistake::new(
        "B lowers the leading digit first and doubles afterwards: 7 should go to 14, and then to 4",
        &[Rule(|_, x, mv| with_b(x, mv, 2 * lower_leading_digit(x)))],
    )
    .with_id("b-steps-swapped"),
    Mistake::new(
        "B finds the wrong digit when doubling gives exactly 10, 100, 1000 or 10000: 5 → 10 should become 0",
        &[Rule(|_, x, mv| with_b(x, mv, lower_leading_digit((2 * x).max(2) - 1) + u32::from(x > 0)))],
    )
    .with_id("b-power-of-ten"),
    Mistake::new(
        "B removes the leading digit, where it should only lower it by one: 123 → 246 should become 146",
        &[Rule(|_, x, mv| with_b(x, mv, 2 * x % 10_u32.pow((2 * x).max(1).ilog10())))],
    )
    .with_id("b-removes-digit"),
];

/// The rule, with `result` as what B gives wherever it is legal.
fn with_b(x: u32, mv: Move, result: u32) -> Option<u32> {
    Escape.apply(x, mv).map(|right| if mv == Move::B { result.min(MAX) } else { right })
}
