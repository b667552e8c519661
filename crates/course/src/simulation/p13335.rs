//! The bridge is a queue with one place for each unit of its length. O(n w).

use std::collections::VecDeque;

use crate::kit::*;

pub(super) const RULES: Rules<Crossing, usize> =
    Rules::new((1.0, 512), read, solve, cases, MISTAKES);

/// The bridge's length, its load, and the trucks.
type Crossing = (usize, i64, Vec<i64>);

fn read(input: &mut Reader) -> Read<Crossing> {
    let [n, length, load] = input.numbers([("n", 1..=1000), ("w", 1..=100), ("L", 10..=1000)])?;
    Ok((length as usize, load, input.row("weight", n as usize, 1..=10)?))
}

fn solve((length, load, trucks): &Crossing) -> usize {
    let (mut bridge, mut carried, mut time) = (VecDeque::from(vec![0; *length]), 0, 0);
    let mut waiting = trucks.iter().copied().peekable();
    while waiting.peek().is_some() {
        carried -= bridge.pop_front().unwrap_or(0);
        let entering = waiting.next_if(|truck| carried + truck <= *load).unwrap_or(0);
        bridge.push_back(entering);
        (carried, time) = (carried + entering, time + 1);
    }
    time + length
}

fn cases(maker: &mut Maker) -> String {
    let (n, length) = (maker.size(1..=1000), maker.size(1..=100));
    let load = if maker.shape % 3 == 0 { maker.between(10..=16) } else { maker.number(10..=1000) };
    format!("{n} {length} {load}\n{}", words(maker.sequence(n, 1..=10)))
}

const MISTAKES: &[Mistake<Crossing, usize>] = &[
    Mistake {
        english: "it stops when the last truck gets on. That truck needs w more to get off",
        korean: "마지막 트럭이 다리에 오를 때 멈춥니다. 그 트럭이 내리려면 w만큼 더 걸립니다",
        solve: |it| solve(it) - it.0,
    },
    Mistake {
        english: "it keeps a truck waiting where the weights would be exactly L, which the bridge can bear",
        korean: "무게의 합이 정확히 L이 되는 트럭을 기다리게 합니다. 다리는 L까지 견딥니다",
        solve: |(length, load, trucks)| solve(&(*length, (load - 1).max(10), trucks.clone())),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(length, load, trucks)| {
        let mut entries: Vec<usize> = Vec::new();
        for truck in trucks {
            let carried = |time: usize| {
                entries
                    .iter()
                    .zip(trucks)
                    .filter(|it| it.0 + length > time)
                    .map(|it| it.1)
                    .sum::<i64>()
            };
            entries.push(
                (entries.last().map_or(1, |it| it + 1)..100_000)
                    .find(|&time| carried(time) + truck <= *load)?,
            );
        }
        Some(entries.last()? + length)
    });
}
