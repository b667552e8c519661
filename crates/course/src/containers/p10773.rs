//! The numbers that are left are a stack. O(K).

use crate::kit::*;

pub(super) const RULES: Rules<Vec<i64>, i64> = Rules::new((1.0, 256), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<Vec<i64>> {
    let (count, mut written) = (input.size("K", 1..=100_000)?, 0);
    let numbers = input.each(count, |input| {
        let number = input.number("A", 0..=1_000_000)?;
        written += if number == 0 { -1 } else { 1 };
        input.require(written >= 0, "this 0 has nothing to erase", "이 0이 지울 수가 없습니다")?;
        Ok(number)
    })?;
    input.require(
        solve(&numbers) < 1 << 31,
        "the answer should be below 2³¹",
        "답이 2³¹보다 작아야 합니다",
    )?;
    Ok(numbers)
}

fn solve(numbers: &Vec<i64>) -> i64 {
    let mut stack = Vec::new();
    for &number in numbers {
        if number == 0 {
            stack.pop();
        } else {
            stack.push(number);
        }
    }
    stack.iter().sum()
}

fn cases(maker: &mut Maker) -> String {
    let (count, mut written) = (maker.count(1..=100_000), 0);
    let mut numbers = maker.sequence(count, 1..=(2_000_000_000 / count as i64).min(1_000_000));
    for (number, is_a_push) in numbers.iter_mut().zip(maker.pushes(count)) {
        if is_a_push || written == 0 {
            written += 1;
        } else {
            (*number, written) = (0, written - 1);
        }
    }
    format!("{count}\n{}", lines(numbers))
}

const MISTAKES: &[Mistake<Vec<i64>, i64>] = &[
    Mistake {
        english: "a 0 erases the oldest number, and not the latest",
        korean: "0이 가장 나중의 수가 아니라 가장 먼저 적은 수를 지웁니다",
        solve: |all| {
            all.iter().filter(|&&it| it > 0).skip(all.iter().filter(|&&it| it == 0).count()).sum()
        },
    },
    Mistake {
        english: "a 0 erases only the line just before it, so a second 0 in a row does nothing",
        korean: "0이 바로 앞줄의 수만 지워서, 연달아 나온 0은 아무것도 지우지 못합니다",
        solve: |all| {
            (0..all.len()).filter(|at| all.get(at + 1) != Some(&0)).map(|at| all[at]).sum()
        },
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|numbers| {
        let mut left = numbers.clone();
        while let Some(zero) = left.iter().position(|&it| it == 0) {
            left.drain(zero - 1..=zero);
        }
        Some(left.iter().sum())
    });
}
