//! Every jump costs the same, so a search fills the table in order of jumps. O(100 N).

use crate::kit::*;

pub(super) const RULES: Rules<Vec<i64>, i64> = Rules::new((1.0, 256), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<Vec<i64>> {
    let n = input.size("N", 1..=1000)?;
    input.row("A", n, 0..=100)
}

fn solve(reach: &Vec<i64>) -> i64 {
    fewest(reach, |_| 1)
}

fn fewest(reach: &[i64], shortest: fn(u32) -> u32) -> i64 {
    let last = reach.len() as u32 - 1;
    let jumps = |from: u32| {
        let longest = reach[from as usize] as u32;
        (from + shortest(longest)).min(last).max(from + 1)..=(from + longest).min(last)
    };
    or_minus_one(Search::numbered(last + 1, jumps).distance([0], |&cell| cell == last).expect(FITS))
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(1..=1000);
    let range = match maker.shape {
        0 if maker.is_random => 0..=maker.pick(&[2, 3, 4]),
        4 => 1..=1,
        6 => 1..=3,
        _ => 0..=100,
    };
    format!("{n}\n{}", words(maker.sequence(n, range)))
}

const MISTAKES: &[Mistake<Vec<i64>, i64>] = &[
    Mistake {
        english: "it always jumps as far as it can, but a shorter jump may land on a better cell",
        korean: "늘 가장 멀리 뜁니다. 덜 뛰어야 더 좋은 칸에 닿을 수 있습니다",
        solve: |it| fewest(it, |longest| longest),
    },
    Mistake {
        english: "it prints -1 where N is 1. The start is then the goal, and the answer is 0",
        korean: "N이 1일 때 -1을 출력합니다. 시작이 곧 도착이므로 답은 0입니다",
        solve: |it| if it.len() == 1 { -1 } else { solve(it) },
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|reach| {
        let n = reach.len();
        let roads: Vec<_> = (0..n)
            .flat_map(|from| (from + 1..n).map(move |to| (from, to, 1)))
            .filter(|&(from, to, _)| (to - from) as i64 <= reach[from])
            .collect();
        Some(relaxed(n, &[0], &roads)[n - 1].unwrap_or(-1))
    });
}
