//! The bag is a heap. O(N log N).

use std::collections::BinaryHeap;

use crate::kit::*;

pub(super) const RULES: Rules<Vec<i64>, String> =
    Rules::new((1.0, 256), read, solve, cases, MISTAKES).quick_in_python();

pub(super) const LARGEST: i64 = i32::MAX as i64;
fn read(input: &mut Reader) -> Read<Vec<i64>> {
    let n = input.size("N", 1..=100_000)?;
    input.column("x", n, 0..=LARGEST)
}

fn solve(commands: &Vec<i64>) -> String {
    taken(commands, |x| x)
}

/// Each 0 takes the number of the highest `rank`.
pub(super) fn taken<R: Ord>(commands: &[i64], rank: fn(i64) -> R) -> String {
    let (mut heap, mut taken) = (BinaryHeap::new(), Vec::new());
    for &x in commands {
        if x == 0 {
            taken.push(heap.pop().map_or(0, |(_, top)| top));
        } else {
            heap.push((rank(x), x));
        }
    }
    lines(taken)
}

fn cases(maker: &mut Maker) -> String {
    commands(maker, 1)
}

pub(super) fn commands(maker: &mut Maker, least: i64) -> String {
    let n = maker.count(1..=100_000);
    let (numbers, pushes) = (maker.sequence(n - 1, least..=LARGEST), maker.pushes(n - 1));
    format!(
        "{n}\n{}\n0",
        lines(numbers.iter().zip(pushes).map(|(x, is_a_push)| x * i64::from(is_a_push)))
    )
}

const MISTAKES: &[Mistake<Vec<i64>, String>] = &[Mistake {
    english: "it takes out the least number, and not the greatest",
    korean: "가장 큰 수가 아니라 가장 작은 수를 꺼냅니다",
    solve: |it| taken(it, |x| -x),
}];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|commands| {
        let mut bag = Vec::new();
        Some(lines(commands.iter().filter_map(|&x| {
            bag = sorted(bag.iter().copied().chain([x]));
            (x == 0).then(|| bag.pop())?
        })))
    });
}
