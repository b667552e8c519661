//! Only the quarter that holds the cell is entered, and those before it are counted whole. O(N).

use crate::kit::*;

pub(super) const RULES: Rules<[i64; 3], i64> = Rules::new((0.5, 512), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<[i64; 3]> {
    let [n, row, column] = input.numbers([("N", 1..=15), ("r", 0..=32_767), ("c", 0..=32_767)])?;
    input.require(
        row.max(column) < 1 << n,
        "r and c should be less than 2^N",
        "r과 c는 2^N보다 작아야 합니다",
    )?;
    Ok([n, row, column])
}

fn solve(&[n, row, column]: &[i64; 3]) -> i64 {
    if n == 0 {
        return 0;
    }
    let half = 1 << (n - 1);
    let quarters_before = 2 * (row / half) + column / half;
    quarters_before * half * half + solve(&[n - 1, row % half, column % half])
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(1..=15);
    let last = (1_i64 << n) - 1;
    let mut place = || match maker.shape {
        1 => last,
        2 => last / 2 + maker.between(0..=1),
        3 => maker.pick(&[0, last]),
        _ => maker.between(0..=last),
    };
    words([n as i64, place(), place()])
}

const MISTAKES: &[Mistake<[i64; 3], i64>] = &[
    Mistake {
        english: "it has the row and the column the wrong way round. The top right quarter comes before the bottom left",
        korean: "행과 열이 뒤바뀌었습니다. 오른쪽 위가 왼쪽 아래보다 먼저입니다",
        solve: |&[n, row, column]| solve(&[n, column, row]),
    },
    Mistake {
        english: "it counts from 1. The first cell has the number 0",
        korean: "1부터 셉니다. 첫 칸의 번호는 0입니다",
        solve: |it| solve(it) + 1,
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|&[n, row, column]| {
        let mut order = (n <= 6).then(|| vec![(0, 0)])?;
        for _ in 0..n {
            order = order
                .iter()
                .flat_map(|(r, c)| {
                    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|it| (2 * r + it.0, 2 * c + it.1))
                })
                .collect();
        }
        Some(order.iter().position(|&it| it == (row, column))? as i64)
    });
}
