//! Prints routes point by point.
//!
//! A long route is nearly all one walk, and the text of a walk is a slice of the text of
//! the whole line. Once enough has been printed to repay it, that text is made and kept.

use std::cell::OnceCell;
use std::io::{self, Write};

use crate::moves::{MAX, Move};
use crate::search;

/// The points printed one by one before the whole line is made.
const ONE_BY_ONE: u32 = 2 * MAX;

/// ` 0 1 2 …` or ` 100000 99999 …`, and where each point begins in it.
struct Line {
    text: Vec<u8>,
    starts: Vec<usize>,
}

impl Line {
    fn new(points: impl Iterator<Item = u32>) -> Self {
        let (mut text, mut starts) = (Vec::new(), vec![0]);
        for point in points {
            push_point(&mut text, point);
            starts.push(text.len());
        }
        Self { text, starts }
    }

    /// The `count` points after the one at `place`.
    fn after(&self, place: u32, count: u32) -> &[u8] {
        &self.text[self.starts[place as usize + 1]..self.starts[(place + count) as usize + 1]]
    }
}

/// Appends a space and `point`, several times faster than `write!` does.
fn push_point(text: &mut Vec<u8>, mut point: u32) {
    let (mut digits, mut first) = ([b' '; 11], 11);
    while point > 0 || first == digits.len() {
        first -= 1;
        (digits[first], point) = (b'0' + (point % 10) as u8, point / 10);
    }
    text.extend(&digits[first - 1..]);
}

pub(crate) fn write_routes(queries: &[u32], out: &mut impl Write) -> io::Result<()> {
    let (rising, falling) = (OnceCell::new(), OnceCell::new());
    let (mut printed, mut text) = (0_u32, Vec::new());
    for query in queries.chunks_exact(2) {
        let (mut x, length) = (query[0], search::length(query[0], query[1]));
        printed = printed.saturating_add(length);
        write!(out, "{length}\n{x}")?;
        for (mv, count) in search::runs(x, query[1], search::length) {
            let point = |steps| match mv {
                Move::Back => x - steps,
                Move::Forward => x + steps,
                Move::Double => x << steps,
            };
            out.write_all(match mv {
                Move::Back if printed > ONE_BY_ONE => {
                    falling.get_or_init(|| Line::new((0..=MAX).rev())).after(MAX - x, count)
                }
                Move::Forward if printed > ONE_BY_ONE => {
                    rising.get_or_init(|| Line::new(0..=MAX)).after(x, count)
                }
                _ => {
                    text.clear();
                    (1..=count).for_each(|steps| push_point(&mut text, point(steps)));
                    &text
                }
            })?;
            x = point(count);
        }
        out.write_all(b"\n")?;
    }
    Ok(())
}
