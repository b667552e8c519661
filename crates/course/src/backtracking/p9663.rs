//! Each row takes in turn every square that no queen above attacks. The squares are bits.

use crate::kit::*;

pub(super) const RULES: Rules<usize, u32> = Rules::new((10.0, 128), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<usize> {
    input.size("N", 1..=14)
}

fn solve(n: &usize) -> u32 {
    ways((1 << n) - 1, 0, 0, 2)
}

/// `free` has the columns with no queen. `left` and `right` have the squares of this row that are attacked along each diagonal.
/// A mistake looks at fewer `diagonals` than 2.
fn ways(free: u32, left: u32, right: u32, diagonals: usize) -> u32 {
    let mut safe = [left, right][..diagonals].iter().fold(free, |safe, attacked| safe & !attacked);
    let mut count = u32::from(free == 0);
    while safe != 0 {
        let queen = 1 << safe.trailing_zeros();
        safe -= queen;
        count += ways(free - queen, (left | queen) << 1, (right | queen) >> 1, diagonals);
    }
    count
}

fn cases(maker: &mut Maker) -> String {
    let n = if maker.is_at_the_bounds() { 14 - maker.shape } else { maker.size(1..=14).min(8) };
    maker.is_too_much_for_python = n >= 12;
    n.to_string()
}

const MISTAKES: &[Mistake<usize, u32>] = &[Mistake {
    english: "it looks along only one of the two diagonals",
    korean: "두 대각선 가운데 하나만 살핍니다",
    solve: |&n| if n <= 10 { ways((1 << n) - 1, 0, 0, 1) } else { solve(&n) },
}];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|&n| {
        let is_safe = |it: &Vec<usize>| {
            (0..n).all(|a| (0..a).all(|b| it[a] != it[b] && it[a].abs_diff(it[b]) != a - b))
        };
        (n <= 6).then(|| tuples(n, n).filter(is_safe).count() as u32)
    });
}
