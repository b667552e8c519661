//! Smaller coins that add up to a larger one can be changed for it, so the largest go first. O(N).

use crate::kit::*;

pub(super) const RULES: Rules<Purse, i64> = Rules::new((1.0, 256), read, solve, cases, MISTAKES);

/// K, and the coins.
type Purse = (i64, Vec<i64>);

fn read(input: &mut Reader) -> Read<Purse> {
    let [n, k] = input.numbers([("N", 1..=10), ("K", 1..=100_000_000)])?;
    let coins = input.column("A", n as usize, 1..=1_000_000)?;
    let are_multiples = coins[0] == 1 && coins.windows(2).all(|it| it[1] % it[0] == 0);
    input.require(
        are_multiples,
        "the coins should begin at 1, each a multiple of the one before",
        "동전의 가치는 1로 시작하고 바로 앞 가치의 배수여야 합니다",
    )?;
    Ok((k, coins))
}

fn solve(purse: &Purse) -> i64 {
    count(purse, i64::le)
}

fn count((k, coins): &Purse, fits: fn(&i64, &i64) -> bool) -> i64 {
    let (mut left, mut count) = (*k, 0);
    for coin in coins.iter().rev() {
        if fits(coin, &left) {
            count += left / coin;
            left %= coin;
        }
    }
    count
}

fn cases(maker: &mut Maker) -> String {
    let (n, mut coins) = (maker.size(1..=10), vec![1]);
    for at in 1..n {
        coins.push(coins[at - 1] * maker.between(2..=4));
    }
    if !maker.is_random && maker.shape == 1 {
        coins = (0..7).map(|power| 10_i64.pow(power)).collect();
    }
    let k = maker.number(1..=(coins[coins.len() - 1] * 10_000).min(100_000_000));
    format!("{} {k}\n{}", coins.len(), lines(coins))
}

const MISTAKES: &[Mistake<Purse, i64>] = &[
    Mistake {
        english: "it passes over a coin that is worth just what is left. Compare with ≤",
        korean: "남은 금액과 가치가 똑같은 동전을 건너뜁니다. ≤로 비교하세요",
        solve: |it| count(it, i64::lt),
    },
    Mistake {
        english: "it never uses the first coin. Its loop must reach index 0",
        korean: "첫 동전을 쓰지 않습니다. 반복문이 0번까지 가야 합니다",
        solve: |it| count(it, |coin, _| *coin > 1),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(k, coins)| {
        let k = Some(*k as usize).filter(|&it| it < 200)?;
        let roads: Vec<_> = (0..k)
            .flat_map(|sum| coins.iter().map(move |&it| (sum, (sum + it as usize).min(k + 1), 1)))
            .collect();
        relaxed(k + 2, &[0], &roads)[k]
    });
}
