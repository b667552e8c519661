//! The numbers that still wait for an answer never rise, so they are a stack. O(N).

use crate::kit::*;

pub(super) const RULES: Rules<Vec<i64>, String> =
    Rules::new((1.0, 512), read, solve, cases, MISTAKES).quick_in_python();

fn read(input: &mut Reader) -> Read<Vec<i64>> {
    let n = input.size("N", 1..=1_000_000)?;
    input.row("A", n, 1..=1_000_000)
}

fn solve(numbers: &Vec<i64>) -> String {
    answers(numbers, i64::gt)
}

fn answers(numbers: &[i64], beats: fn(&i64, &i64) -> bool) -> String {
    let (mut answers, mut waiting) = (vec![-1; numbers.len()], Vec::<usize>::new());
    for (at, number) in numbers.iter().enumerate() {
        while let Some(&top) = waiting.last().filter(|&&top| beats(number, &numbers[top])) {
            answers[top] = *number;
            waiting.pop();
        }
        waiting.push(at);
    }
    words(answers)
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.dear_size(1..=1_000_000, 250_000);
    let mut numbers = maker.sequence(n, 1..=1_000_000);
    // Looking to the right is slowest where the numbers fall until the last.
    if maker.shape == 1 {
        numbers[..n - 1].reverse();
    }
    format!("{n}\n{}", words(numbers))
}

const MISTAKES: &[Mistake<Vec<i64>, String>] = &[Mistake {
    english: "it takes an equal number for a greater one",
    korean: "같은 수도 더 큰 수로 봅니다",
    solve: |it| answers(it, i64::ge),
}];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|all| {
        Some(words(
            (0..all.len()).map(|at| all[at..].iter().find(|&&it| it > all[at]).unwrap_or(&-1)),
        ))
    });
}
