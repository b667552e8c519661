//! Each place takes in turn every number that is not yet used. O(N! M).

use crate::kit::*;

pub(super) const RULES: Rules<[usize; 2], String> =
    Rules::new((1.0, 512), read, solve, cases, MISTAKES);

pub(super) fn read(input: &mut Reader) -> Read<[usize; 2]> {
    let [n, m] = input.sizes([("N", 1..=8), ("M", 1..=8)])?;
    input.require(m <= n, "M should be at most N", "M은 N 이하여야 합니다")?;
    Ok([n, m])
}

fn solve(&[n, m]: &[usize; 2]) -> String {
    sequences(1..=n as i64, m, |chosen, next| !chosen.contains(&next))
}

/// Whether a number may come after those chosen.
type Rule = fn(&[i64], i64) -> bool;

/// A line for each sequence of `m` of the `numbers` that keeps to `rule`.
pub(super) fn sequences(numbers: impl IntoIterator<Item = i64>, m: usize, rule: Rule) -> String {
    fn extend(
        chosen: &mut Vec<i64>,
        numbers: &[i64],
        m: usize,
        rule: Rule,
        found: &mut Vec<String>,
    ) {
        if chosen.len() == m {
            return found.push(words(&*chosen));
        }
        for &next in numbers {
            if rule(chosen, next) {
                chosen.push(next);
                extend(chosen, numbers, m, rule, found);
                chosen.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(&mut Vec::new(), &Vec::from_iter(numbers), m, rule, &mut found);
    lines(found)
}

pub(super) fn sizes(maker: &mut Maker) -> [usize; 2] {
    let n = maker.size(1..=8);
    [
        n,
        if maker.is_random {
            maker.index(1..=n)
        } else {
            n - [0, 7, 5, 4, 6, 3, 4, 5][maker.shape] % n
        },
    ]
}

pub(super) fn cases(maker: &mut Maker) -> String {
    words(sizes(maker))
}

const MISTAKES: &[Mistake<[usize; 2], String>] = &[
    Mistake {
        english: "it prints only the rising sequences. Each place should try every unused number, smaller ones too",
        korean: "커지는 수열만 출력합니다. 자리마다 더 작은 수를 포함해 아직 쓰지 않은 수를 모두 넣어 보세요",
        solve: |&[n, m]| sequences(1..=n as i64, m, |chosen, next| chosen.last() < Some(&next)),
    },
    Mistake {
        english: "it uses a number twice. Mark a number when it is chosen, and unmark it after the call",
        korean: "같은 수를 두 번 씁니다. 고를 때 표시하고 재귀 호출이 끝나면 표시를 지우세요",
        solve: |&[n, m]| sequences(1..=n as i64, m, |_, _| true),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|&[n, m]| {
        let all = (m <= 5)
            .then(|| tuples(n, m))?
            .filter(|it| (0..m).all(|at| !it[..at].contains(&it[at])));
        Some(lines(all.map(|it| words(it.iter().map(|digit| digit + 1)))))
    });
}
