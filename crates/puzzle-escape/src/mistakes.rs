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
    .with_id("b-to-zero-dropped")
.in_korean("버튼 B의 결과가 0이면 버립니다. 5 → 0도 올바른 이동입니다"),
    Mistake::new(
        "B's overflow is judged after the digit is lowered: test the doubled value against 99999",
        &[Rule(|_, x, mv| match mv {
            Move::A => Escape.apply(x, mv),
            Move::B => Some(lower_leading_digit(2 * x)),
        })],
    )
    .with_id("b-overflow-judged-late")
.in_korean("버튼 B에서 맨 앞자리를 줄인 뒤에 범위를 검사합니다. 2를 곱한 직후의 값이 99999를 넘는지 검사하세요"),
    Mistake::new(
        "B takes the leading digit's place from the number before doubling: 7 → 14 should become 4",
        &[Rule(|_, x, mv| with_b(x, mv, x + lower_leading_digit(x)))],
    )
    .with_id("b-digit-before-doubling")
.in_korean("버튼 B에서 2를 곱하기 전의 수로 맨 앞자리를 찾습니다. 7 → 14는 4가 되어야 합니다"),
    Mistake::new(
        "B lowers the leading digit first and doubles afterwards: 7 should go to 14, and then to 4",
        &[Rule(|_, x, mv| with_b(x, mv, 2 * lower_leading_digit(x)))],
    )
    .with_id("b-steps-swapped")
.in_korean("버튼 B에서 맨 앞자리를 먼저 줄이고 나서 2를 곱합니다. 7은 먼저 14가 되고, 그다음에 4가 되어야 합니다"),
    Mistake::new(
        "B finds the wrong digit when doubling gives exactly 10, 100, 1000 or 10000: 5 → 10 should become 0",
        &[Rule(|_, x, mv| with_b(x, mv, lower_leading_digit((2 * x).max(2) - 1) + u32::from(x > 0)))],
    )
    .with_id("b-power-of-ten")
.in_korean("버튼 B에서 2를 곱한 값이 정확히 10, 100, 1000, 10000이면 맨 앞자리를 잘못 찾습니다. 5 → 10은 0이 되어야 합니다"),
    Mistake::new(
        "B removes the leading digit, where it should only lower it by one: 123 → 246 should become 146",
        &[Rule(|_, x, mv| with_b(x, mv, 2 * x % 10_u32.pow((2 * x).max(1).ilog10())))],
    )
    .with_id("b-removes-digit")
.in_korean("버튼 B에서 맨 앞자리를 1만 줄여야 하는데 아예 없앱니다. 123 → 246은 146이 되어야 합니다"),
];

/// The rule, with `result` as what B gives wherever it is legal.
fn with_b(x: u32, mv: Move, result: u32) -> Option<u32> {
    Escape.apply(x, mv).map(|right| if mv == Move::B { result.min(MAX) } else { right })
}
