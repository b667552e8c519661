//! For each colour, the least cost of the houses so far if the last has that colour. O(N).

use crate::kit::*;

pub(super) const RULES: Rules<Board<i64>, i64> =
    Rules::new((0.5, 128), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<Board<i64>> {
    let n = input.size("N", 2..=1000)?;
    Ok(Board::of(3, input.each(n, |input| input.row("cost", 3, 1..=1000))?.concat()))
}

fn solve(costs: &Board<i64>) -> i64 {
    let [mut red, mut green, mut blue] = [0; 3];
    for cost in costs.values.chunks(3) {
        [red, green, blue] =
            [cost[0] + green.min(blue), cost[1] + red.min(blue), cost[2] + red.min(green)];
    }
    red.min(green).min(blue)
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(2..=1000);
    format!("{n}\n{}", maker.heights(n, 3, 1..=1000))
}

/// Each house after one of `colour` takes the cheapest colour that is left.
fn greedily(costs: &[i64], mut colour: usize) -> i64 {
    let paint = |cost: &[i64]| {
        colour = (0..3).filter(|&it| it != colour).min_by_key(|&it| cost[it]).unwrap_or(0);
        cost[colour]
    };
    costs.chunks(3).map(paint).sum()
}

const MISTAKES: &[Mistake<Board<i64>, i64>] = &[
    Mistake {
        english: "it gives each house the cheapest colour left, which can force a dear one next. Keep a total for each colour",
        korean: "집마다 남은 색 가운데 가장 싼 것을 골라서 다음 집이 비싸질 수 있습니다. 색마다 합을 따로 기억하세요",
        solve: |it| greedily(&it.values, 3),
    },
    Mistake {
        english: "it tries three colours for the first house, and then always takes the cheapest. Keep a total for each colour at every house",
        korean: "첫 집만 세 색을 살피고 그 뒤로는 가장 싼 색만 고릅니다. 집마다 색별 합을 기억하세요",
        solve: |it| {
            (0..3)
                .map(|first| it.values[first] + greedily(&it.values[3..], first))
                .fold(i64::MAX, i64::min)
        },
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|costs| {
        let all = (costs.rows <= 7)
            .then(|| tuples(3, costs.rows))?
            .filter(|it| it.windows(2).all(|pair| pair[0] != pair[1]));
        all.map(|it| it.into_iter().enumerate().map(|cell| costs[cell]).sum()).min()
    });
}
