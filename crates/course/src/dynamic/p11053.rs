//! For each number, the longest rising subsequence that ends with it. O(N²).

use crate::kit::*;

pub(super) const RULES: Rules<Vec<i64>, usize> =
    Rules::new((1.0, 256), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<Vec<i64>> {
    let n = input.size("N", 1..=1000)?;
    input.row("A", n, 1..=1000)
}

fn solve(numbers: &Vec<i64>) -> usize {
    lengths(numbers, i64::lt).into_iter().fold(0, usize::max)
}

fn lengths(numbers: &[i64], rises: fn(&i64, &i64) -> bool) -> Vec<usize> {
    let mut lengths = Vec::new();
    for (at, number) in numbers.iter().enumerate() {
        let before = (0..at).filter(|&it| rises(&numbers[it], number)).map(|it| lengths[it]);
        lengths.push(1 + before.fold(0, usize::max));
    }
    lengths
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(1..=1000);
    let numbers =
        if maker.shape == 1 { maker.distinct(n, 1..=1000) } else { maker.sequence(n, 1..=1000) };
    format!("{n}\n{}", words(numbers))
}

const MISTAKES: &[Mistake<Vec<i64>, usize>] = &[
    Mistake {
        english: "it prints the table's last entry, but the longest may end anywhere. Print the greatest entry",
        korean: "표의 마지막 값을 출력합니다. 가장 긴 수열은 어디서든 끝날 수 있으니 표의 최댓값을 출력하세요",
        solve: |it| lengths(it, i64::lt)[it.len() - 1],
    },
    Mistake {
        english: "it lets equal numbers follow each other. Each must be greater than the last",
        korean: "같은 수가 이어져도 셉니다. 앞의 수보다 커야 합니다",
        solve: |it| lengths(it, i64::le).into_iter().fold(0, usize::max),
    },
    Mistake {
        english: "it takes each number that is the greatest so far, but leaving one out may allow more later",
        korean: "지금까지 가장 큰 수를 무조건 고릅니다. 그 수를 건너뛰어야 뒤에서 더 많이 고를 수 있습니다",
        solve: |it| {
            (0..it.len()).filter(|&at| it[..at].iter().all(|&before| before < it[at])).count()
        },
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|numbers| {
        (numbers.len() <= 10)
            .then(|| subsets(numbers))?
            .filter(|it| it.is_sorted_by(|a, b| a < b))
            .map(|it| it.len())
            .max()
    });
}
