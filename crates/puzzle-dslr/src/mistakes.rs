//! The mistakes that are peculiar to DSLR.

use bfs_core::Space;
use puzzle_core::Mistake;
use puzzle_core::Model::Rule;

use crate::moves::{Dslr, MAX, Move};

pub(crate) const ALL: &[Mistake<Move>] = &[
    Mistake::new(
        "S wraps at 1, not at 0: it should take 1 to 0, and only 0 to 9999",
        &[
            Rule(|_, n, mv| if (n, mv) == (1, Move::S) { Some(MAX) } else { Dslr.apply(n, mv) }),
            Rule(|_, n, mv| match (n, mv) {
                (0, Move::S) => None,
                (1, Move::S) => Some(MAX),
                _ => Dslr.apply(n, mv),
            }),
        ],
    )
    .with_id("s-wraps-at-one")
.in_korean("S가 0이 아니라 1에서 9999로 넘어갑니다. 1은 0이 되어야 하고, 9999가 되는 것은 0뿐입니다"),
    Mistake::new(
        "rotation leaves out leading zeros: 123 should rotate as 0123, to 1230 or 3012",
        &[
            Rule(|_, n, mv| unpadded(&[Move::L, Move::R], n, mv)),
            Rule(|_, n, mv| unpadded(&[Move::L], n, mv)),
            Rule(|_, n, mv| unpadded(&[Move::R], n, mv)),
        ],
    )
    .with_id("rotation-unpadded")
.in_korean("회전할 때 앞자리의 0을 빠뜨립니다. 123은 0123으로 보고 돌려야 하므로 1230 또는 3012가 됩니다"),
];

/// The rule when the `affected` rotations see only the digits that `n` is written with.
fn unpadded(affected: &[Move], n: u32, mv: Move) -> Option<u32> {
    let unit = 10_u32.pow(n.checked_ilog10().unwrap_or(0));
    match mv {
        Move::L if affected.contains(&mv) => Some(n % unit * 10 + n / unit),
        Move::R if affected.contains(&mv) => Some(n % 10 * unit + n / 10),
        _ => Dslr.apply(n, mv),
    }
}
