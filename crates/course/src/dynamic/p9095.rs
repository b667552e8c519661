//! A sum ends with 1, 2 or 3, after a sum of what is left. O(n).

use crate::kit::*;

pub(super) const RULES: Rules<Vec<i64>, String> =
    Rules::new((1.0, 512), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<Vec<i64>> {
    let tests = input.size("T", 1..=100_000)?;
    input.column("n", tests, 1..=10)
}

fn solve(tests: &Vec<i64>) -> String {
    let mut ways = vec![1, 1, 2];
    for n in 3..=10 {
        ways.push(ways[n - 1] + ways[n - 2] + ways[n - 3]);
    }
    lines(tests.iter().map(|&n| ways[n as usize]))
}

fn cases(maker: &mut Maker) -> String {
    maker.tests(40, |maker| maker.between(1..=10).to_string())
}

const MISTAKES: &[Mistake<Vec<i64>, String>] = &[
    Mistake {
        english: "it counts 1 + 2 and 2 + 1 as one way. Another order is another way",
        korean: "1 + 2와 2 + 1을 하나로 셉니다. 순서가 다르면 다른 방법입니다",
        solve: |tests| {
            lines(
                tests
                    .iter()
                    .map(|n| (0..=n / 3).map(|threes| (n - 3 * threes) / 2 + 1).sum::<i64>()),
            )
        },
    },
    Mistake {
        english: "its count goes on from the test before. Set it to 0 for each test",
        korean: "앞 테스트에서 센 값에 이어서 셉니다. 테스트마다 0으로 되돌리세요",
        solve: |tests| {
            lines((1..=tests.len()).map(|count| {
                solve(&tests[..count].to_vec()).lines().flat_map(str::parse::<i64>).sum::<i64>()
            }))
        },
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|tests| {
        // A sum is a choice of the places at which a row of n is cut.
        let ways = |&n: &i64| {
            subsets(&(1..n).collect::<Vec<_>>())
                .filter(|cuts| {
                    [&[0], &cuts[..], &[n]].concat().windows(2).all(|it| it[1] - it[0] <= 3)
                })
                .count()
        };
        Some(lines(tests.iter().map(ways)))
    });
}
