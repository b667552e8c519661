//! The heap of the problem before, in another order. O(N log N).

use super::p11279::{LARGEST, commands, taken};
use crate::kit::*;

pub(super) const RULES: Rules<Vec<i64>, String> =
    Rules::new((1.0, 256), read, solve, cases, MISTAKES).quick_in_python();

fn read(input: &mut Reader) -> Read<Vec<i64>> {
    let n = input.size("N", 1..=100_000)?;
    input.column("x", n, -LARGEST..=LARGEST)
}

fn solve(commands: &Vec<i64>) -> String {
    taken(commands, |x| (-x.abs(), -x))
}

fn cases(maker: &mut Maker) -> String {
    commands(maker, -LARGEST)
}

const MISTAKES: &[Mistake<Vec<i64>, String>] = &[
    Mistake {
        english: "of two numbers with the same absolute value, it takes the positive one first",
        korean: "절댓값이 같을 때 양수를 먼저 꺼냅니다",
        solve: |it| taken(it, |x| (-x.abs(), x)),
    },
    Mistake {
        english: "it loses the sign, and prints absolute values",
        korean: "부호를 잃어버리고 절댓값을 출력합니다",
        solve: |it| solve(it).replace('-', ""),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|commands| {
        let (mut bag, mut taken) = (Vec::new(), Vec::new());
        for &x in commands {
            bag.sort_by_key(|&it: &i64| -(2 * it.abs() + i64::from(it > 0)));
            if x == 0 { taken.push(bag.pop().unwrap_or(0)) } else { bag.push(x) }
        }
        Some(lines(taken))
    });
}
