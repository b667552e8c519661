//! Each number is taken or left. O(2^N).

use crate::kit::*;

pub(super) const RULES: Rules<Sum, usize> = Rules::new((2.0, 256), read, solve, cases, MISTAKES);

/// S, and the numbers.
type Sum = (i64, Vec<i64>);

fn read(input: &mut Reader) -> Read<Sum> {
    let [n, sum] = input.numbers([("N", 1..=20), ("S", -1_000_000..=1_000_000)])?;
    Ok((sum, input.row("number", n as usize, -100_000..=100_000)?))
}

fn solve((sum, numbers): &Sum) -> usize {
    // The empty choice has the sum 0.
    ways(*sum, numbers) - usize::from(*sum == 0)
}

fn ways(sum: i64, numbers: &[i64]) -> usize {
    match numbers {
        [] => usize::from(sum == 0),
        [first, rest @ ..] => ways(sum - first, rest) + ways(sum, rest),
    }
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.dear_size(1..=20, 14);
    let numbers = if maker.shape == 1 { vec![0; n] } else { maker.sequence(n, -100_000..=100_000) };
    let sum: i64 = numbers.iter().filter(|_| maker.one_in(2)).sum();
    let sum = if maker.one_in(8) {
        maker.number(-1_000_000..=1_000_000)
    } else {
        sum.clamp(-1_000_000, 1_000_000)
    };
    format!("{n} {sum}\n{}", words(numbers))
}

/// Goes no further once the sum is met.
fn stopping(sum: i64, numbers: &[i64]) -> usize {
    (0..numbers.len())
        .map(
            |at| {
                if numbers[at] == sum { 1 } else { stopping(sum - numbers[at], &numbers[at + 1..]) }
            },
        )
        .sum()
}

const MISTAKES: &[Mistake<Sum, usize>] = &[
    Mistake {
        english: "it counts the empty choice where S is 0. Take one off there",
        korean: "S가 0일 때 아무것도 고르지 않은 경우까지 셉니다. 그때는 1을 빼세요",
        solve: |(sum, numbers)| ways(*sum, numbers),
    },
    Mistake {
        english: "it returns as soon as the sum is S, though later numbers may add up to 0. Count, and go on",
        korean: "합이 S가 되면 바로 돌아가지만 뒤의 수들의 합이 0일 수 있습니다. 세고 나서 계속 탐색하세요",
        solve: |(sum, numbers)| stopping(*sum, numbers),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(sum, numbers)| {
        (numbers.len() <= 10)
            .then(|| subsets(numbers).skip(1).filter(|it| it.iter().sum::<i64>() == *sum).count())
    });
}
