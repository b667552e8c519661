//! A square of one colour is a piece, and any other is cut in four. O(N² log N).

use crate::kit::*;

pub(super) const RULES: Rules<Board<i64>, String> =
    Rules::new((1.0, 128), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<Board<i64>> {
    let n = input.size("N", 2..=128)?;
    input.require(
        n.is_power_of_two(),
        "N should be a power of two",
        "N은 2의 거듭제곱이어야 합니다",
    )?;
    input.board(n, n, 0..=1)
}

fn solve(paper: &Board<i64>) -> String {
    lines(pieces(paper, &[((0, 0), paper.rows)]))
}

/// How many white and blue pieces the `squares` give. Each is its corner and its side.
fn pieces(paper: &Board<i64>, squares: &[(Cell, usize)]) -> [usize; 2] {
    let mut counts = [0, 0];
    for &((top, left), side) in squares {
        let colour = paper[(top, left)];
        if (top..top + side)
            .all(|row| (left..left + side).all(|column| paper[(row, column)] == colour))
        {
            counts[colour as usize] += 1;
        } else {
            let [white, blue] = pieces(paper, &quarters((top, left), side / 2));
            counts = [counts[0] + white, counts[1] + blue];
        }
    }
    counts
}

fn quarters((top, left): Cell, half: usize) -> [(Cell, usize); 4] {
    [(0, 0), (0, half), (half, 0), (half, half)]
        .map(|(down, right)| ((top + down, left + right), half))
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(2..=128).next_power_of_two();
    let block = if maker.shape == 0 && !maker.is_random {
        1
    } else {
        1 << maker.below(n.ilog2() as usize + 1)
    };
    let blocks = maker.heights(n / block, n / block, 0..=1);
    let mut paper = Board::new(n, n, |(row, column)| blocks[(row / block, column / block)]);
    let specks = maker.below(3);
    for cell in maker.spots(&paper, specks) {
        paper[cell] ^= 1;
    }
    format!("{n}\n{paper}")
}

const MISTAKES: &[Mistake<Board<i64>, String>] = &[
    Mistake {
        english: "it prints the blue count first. White comes first",
        korean: "파란색의 개수를 먼저 출력합니다. 흰색이 먼저입니다",
        solve: |it| lines(solve(it).lines().rev()),
    },
    Mistake {
        english: "it cuts the whole sheet even where that is of one colour. Look before the first cut too",
        korean: "종이 전체가 한 색이어도 자릅니다. 처음 자르기 전에도 색을 살피세요",
        solve: |it| lines(pieces(it, &quarters((0, 0), it.rows / 2))),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|paper| {
        // A piece is a plain square whose parent is not plain.
        let is_plain = |(top, left): Cell, side: usize| {
            side <= paper.rows
                && paper.cells().all(|it| {
                    (it.0 / side, it.1 / side) != (top / side, left / side)
                        || paper[it] == paper[(top, left)]
                })
        };
        let is_a_corner = |it: &&Cell| {
            (0..8).map(|k| 1 << k).any(|side| {
                it.0 % side == 0
                    && it.1 % side == 0
                    && is_plain(**it, side)
                    && !is_plain(**it, 2 * side)
            })
        };
        Some(lines([0, 1].map(|colour| paper.all(colour).iter().filter(is_a_corner).count())))
    });
}
