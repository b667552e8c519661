//! Each number needs one step more than the best of those that it can become. O(N).

use crate::kit::*;

pub(super) const RULES: Rules<usize, u32> = Rules::new((0.5, 128), read, solve, cases, MISTAKES);

const DIVIDES: fn(usize, usize) -> bool = |x, by| x % by == 0;

fn read(input: &mut Reader) -> Read<usize> {
    input.size("N", 1..=1_000_000)
}

fn solve(&n: &usize) -> u32 {
    fewest(n, DIVIDES)[n]
}

/// The fewest steps from each number up to `n`.
fn fewest(n: usize, may_divide: fn(usize, usize) -> bool) -> Vec<u32> {
    let mut steps = vec![0; n + 1];
    for x in 2..=n {
        let divided = [2, 3].into_iter().filter(|&by| may_divide(x, by)).map(|by| steps[x / by]);
        steps[x] = 1 + divided.fold(steps[x - 1], u32::min);
    }
    steps
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.lone_size(1..=1_000_000);
    if maker.shape % 4 != 1 {
        return n.to_string();
    }
    // A multiple of 6 is seldom better halved than divided by 3.
    let steps = fewest(n, DIVIDES);
    let is_better_halved = |&x: &usize| x % 6 == 0 && steps[x / 2] < steps[x / 3].min(steps[x - 1]);
    (1..=n).rev().find(is_better_halved).unwrap_or(n).to_string()
}

const MISTAKES: &[Mistake<usize, u32>] = &[
    Mistake {
        english: "it divides whenever it can, but taking 1 off first may be better, as for 10. Compare all three moves",
        korean: "나눌 수 있으면 무조건 나눕니다. 10처럼 먼저 1을 빼는 편이 나을 수 있으니 세 연산을 모두 견주세요",
        solve: |&n| {
            std::iter::successors(Some(n), |&x| {
                (x > 1)
                    .then(|| [3, 2].into_iter().find(|by| x % by == 0).map_or(x - 1, |by| x / by))
            })
            .count() as u32
                - 1
        },
    },
    Mistake {
        english: "for a multiple of 6 it tries only the division by 3. Try both: `if`, not `else if`",
        korean: "6의 배수에서 3으로 나누는 경우만 봅니다. `else if` 대신 `if`로 둘 다 살피세요",
        solve: |&n| fewest(n, |x, by| x % by == 0 && (by == 3 || x % 3 != 0))[n],
    },
    Mistake {
        english: "for a multiple of 6 it tries only the division by 2. Try both: `if`, not `else if`",
        korean: "6의 배수에서 2로 나누는 경우만 봅니다. `else if` 대신 `if`로 둘 다 살피세요",
        solve: |&n| fewest(n, |x, by| x % by == 0 && (by == 2 || x % 2 != 0))[n],
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|&n| {
        let moves = |&x: &usize| [x + 1, 2 * x, 3 * x].into_iter().filter(move |&it| it <= n);
        Search::hashed(moves).distance([1], |&x| x == n).unwrap()
    });
}
