//! Each gap takes in turn every operator that is left. O(4^N).

use crate::kit::*;

pub(super) const RULES: Rules<Terms, String> = Rules::new((2.0, 512), read, solve, cases, MISTAKES);

/// The numbers, and how many there are of each operator.
type Terms = (Vec<i64>, Vec<i64>);
type Divide = fn(i64, i64) -> i64;
const BOUND: i64 = 1_000_000_000;

fn read(input: &mut Reader) -> Read<Terms> {
    let n = input.size("N", 2..=11)?;
    let terms = (input.row("A", n, 1..=100)?, input.row("count", 4, 0..=10)?);
    input.require(
        terms.1.iter().sum::<i64>() == n as i64 - 1,
        "the counts should add up to N - 1",
        "연산자는 모두 N - 1개여야 합니다",
    )?;
    input.require(
        is_bounded(&terms),
        "every value on the way should lie within ±1,000,000,000",
        "계산 중의 값은 모두 ±1,000,000,000 안에 있어야 합니다",
    )?;
    Ok(terms)
}

fn solve(terms: &Terms) -> String {
    lines(extremes(terms, |a, b| a / b))
}

fn extremes(terms: &Terms, divide: Divide) -> [i64; 2] {
    let (mut most, mut least) = (i64::MIN, i64::MAX);
    place(terms.0[0], &terms.0[1..], &mut terms.1.clone(), divide, &mut |value, is_last| {
        if is_last {
            (most, least) = (most.max(value), least.min(value));
        }
    });
    [most, least]
}

/// Shows `see` every value on the way, and whether it is a result.
fn place(
    value: i64,
    rest: &[i64],
    left: &mut [i64],
    divide: Divide,
    see: &mut impl FnMut(i64, bool),
) {
    see(value, rest.is_empty());
    let Some(&next) = rest.first().filter(|_| value.abs() <= BOUND) else { return };
    for (operator, value) in
        [value + next, value - next, value * next, divide(value, next)].into_iter().enumerate()
    {
        if left[operator] > 0 {
            left[operator] -= 1;
            place(value, &rest[1..], left, divide, see);
            left[operator] += 1;
        }
    }
}

fn is_bounded((numbers, counts): &Terms) -> bool {
    let mut farthest = 0;
    place(numbers[0], &numbers[1..], &mut counts.clone(), |a, b| a / b, &mut |value, _| {
        farthest = value.abs().max(farthest);
    });
    farthest <= BOUND
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.dear_size(2..=11, 8);
    let (mut numbers, mut counts) = (maker.sequence(n, 1..=100), vec![0; 4]);
    for gap in 0..n - 1 {
        counts[if maker.is_random || maker.shape > 0 { maker.below(4) } else { gap % 4 }] += 1;
    }
    // The bound itself, which a program may have taken for infinity.
    if maker.shape == 3 && n >= 5 {
        return "5\n100 100 100 100 10\n0 0 4 0".into();
    }
    while !is_bounded(&(numbers.clone(), counts.clone())) {
        numbers = numbers.iter().map(|it| (it + 1) / 2).collect();
    }
    format!("{n}\n{}\n{}", words(numbers), words(counts))
}

const MISTAKES: &[Mistake<Terms, String>] = &[
    Mistake {
        english: "it rounds a negative quotient down, as Python's // does. Round toward zero: -7 / 2 is -3",
        korean: "음수의 몫을 Python의 //처럼 내림합니다. 0 쪽으로 버리세요. -7 / 2는 -3입니다",
        solve: |it| lines(extremes(it, i64::div_euclid)),
    },
    Mistake {
        english: "its maximum starts at 0, but every result may be negative. Start at -1,000,000,000",
        korean: "최댓값을 0에서 시작하지만 결과가 모두 음수일 수 있습니다. -1,000,000,000에서 시작하세요",
        solve: |it| {
            let [most, least] = extremes(it, |a, b| a / b);
            lines([most.max(0), least])
        },
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(numbers, counts)| {
        let orders = (numbers.len() <= 6).then(|| tuples(4, numbers.len() - 1))?;
        let fits = |order: &Vec<usize>| {
            (0..4).all(|it| order.iter().filter(|&&other| other == it).count() as i64 == counts[it])
        };
        let result = |order: Vec<usize>| {
            order.iter().zip(&numbers[1..]).fold(numbers[0], |a, (&operator, b)| {
                [a + b, a - b, a * b, a.signum() * (a.abs() / b)][operator]
            })
        };
        let results = sorted(orders.filter(fits).map(result));
        Some(lines([results.last()?, results.first()?]))
    });
}
