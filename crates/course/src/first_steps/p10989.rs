//! The values are few, so counting each is enough. O(N).

use crate::kit::*;

pub(super) const RULES: Rules<Vec<u16>, String> =
    Rules::new((5.0, 8), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<Vec<u16>> {
    let n = input.size("N", 1..=10_000_000)?;
    input.each(n, |it| Ok(it.number("A", 1..=10_000)? as u16))
}

fn solve(numbers: &Vec<u16>) -> String {
    let mut counts = vec![0; 10_001];
    for &number in numbers {
        counts[usize::from(number)] += 1;
    }
    (1..=10_000)
        .filter(|&it| counts[it] > 0)
        .map(|it| format!("{it}\n").repeat(counts[it]))
        .collect()
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(1..=if maker.shape == 0 { 10_000_000 } else { 100_000 });
    // The longest input has short numbers, which keeps it to 20 MB.
    let most = if n > 3_000_000 { 9 } else { 10_000 };
    let part = lines(maker.sequence(n.min(100_000), 1..=most));
    format!("{n}\n{}", lines(part.lines().cycle().take(n)))
}

const MISTAKES: &[Mistake<Vec<u16>, String>] = &[
    Mistake {
        english: "it prints a number once, however often it comes",
        korean: "여러 번 나온 수를 한 번만 출력합니다",
        solve: |it| lines(std::collections::BTreeSet::from_iter(it)),
    },
    Mistake {
        english: "it never prints 10000. The table needs 10,001 entries, and the loop must reach the last",
        korean: "10000을 출력하지 않습니다. 표는 10,001칸이어야 하고 마지막 칸까지 돌아야 합니다",
        solve: |it| solve(&it.iter().copied().filter(|&number| number < 10_000).collect()),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|numbers| Some(lines(sorted(numbers)) + "\n"));
}
