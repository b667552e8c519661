//! Each step is forced, so trying the only way is the brute force too. O(N).

use crate::kit::*;

pub(super) const RULES: Rules<Vec<i64>, String> =
    Rules::new((2.0, 128), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<Vec<i64>> {
    let n = input.size("N", 1..=100_000)?;
    let order = input.column("A", n, 1..=n as i64)?;
    input.require_distinct("A", &order)?;
    Ok(order)
}

fn solve(order: &Vec<i64>) -> String {
    steps(order).unwrap_or("NO".into())
}

/// The error has the steps up to where it is stuck.
fn steps(order: &[i64]) -> Result<String, String> {
    let (mut stack, mut pushed, mut steps) = (Vec::new(), 0, String::new());
    for &wanted in order {
        while pushed < wanted {
            pushed += 1;
            stack.push(pushed);
            steps += "+\n";
        }
        if stack.pop() != Some(wanted) {
            return Err(steps);
        }
        steps += "-\n";
    }
    Ok(steps)
}

fn cases(maker: &mut Maker) -> String {
    let (n, mut stack, mut order) = (maker.size(1..=100_000), Vec::new(), Vec::new());
    let mut numbers = 1..=n;
    for is_a_push in maker.pushes(2 * n) {
        if is_a_push { stack.extend(numbers.next()) } else { order.extend(stack.pop()) }
    }
    order.extend(stack.into_iter().chain(numbers).rev());
    if maker.one_in(2) && (maker.is_random || maker.shape > 2) {
        order.swap(maker.below(n), maker.below(n));
    }
    format!("{n}\n{}", lines(order))
}

const MISTAKES: &[Mistake<Vec<i64>, String>] = &[Mistake {
    english: "it prints steps before `NO`. Collect them, and print at the end",
    korean: "`NO` 앞에 과정을 출력합니다. 모아 두었다가 끝에 출력하세요",
    solve: |order| steps(order).unwrap_or_else(|so_far| so_far + "NO"),
}];
