//! It does what the commands say, and is itself the brute force. O(N M).

use crate::kit::*;

pub(super) const RULES: Rules<Switches, String> =
    Rules::new((2.0, 128), read, solve, cases, MISTAKES).checked_by(check);

/// The states, and each command's kind and number.
type Switches = (Vec<i64>, Vec<[usize; 2]>);

fn read(input: &mut Reader) -> Read<Switches> {
    let n = input.size("N", 1..=100)?;
    let states = input.row("state", n, 0..=1)?;
    let m = input.size("M", 1..=100)?;
    Ok((states, input.each(m, |it| it.sizes([("kind", 1..=2), ("k", 1..=n)]))?))
}

fn solve(switches: &Switches) -> String {
    run(switches, true)
}

fn run((states, commands): &Switches, stops_at_a_difference: bool) -> String {
    let (n, mut states) = (states.len(), states.clone());
    for &[kind, k] in commands {
        let centre = k - 1;
        if kind == 1 {
            (centre..n).step_by(k).for_each(|at| states[at] ^= 1);
            continue;
        }
        states[centre] ^= 1;
        for (left, right) in (0..centre).rev().zip(k..n) {
            if states[left] == states[right] {
                states[left] ^= 1;
                states[right] ^= 1;
            } else if stops_at_a_difference {
                break;
            }
        }
    }
    lines(states.chunks(20).map(words))
}

/// Elsewhere a line break may stand for a space. Here the lines are a part of the task.
fn check(switches: &Switches, output: &str) -> Result<(), Words> {
    let right = solve(switches);
    if !output.split_whitespace().eq(right.split_whitespace()) {
        return Err((
            "these are not the last states of the switches",
            "스위치의 마지막 상태와 다릅니다",
        ));
    }
    let rows = output.trim_end().lines().map(str::trim_end);
    rows.eq(right.lines())
        .then_some(())
        .ok_or(("the states should be 20 to a line", "상태를 한 줄에 20개씩 출력해야 합니다"))
}

fn cases(maker: &mut Maker) -> String {
    let (n, m) = (maker.count(1..=100), maker.size(1..=100));
    let commands: Vec<_> = (0..m).map(|_| (maker.index(1..=2), maker.index(1..=n))).collect();
    format!("{n}\n{}\n{m}\n{}", words(maker.sequence(n, 0..=1)), pair_lines(&commands))
}

const MISTAKES: &[Mistake<Switches, String>] = &[Mistake {
    english: "it goes on past a pair that differs. Stop at the first one",
    korean: "상태가 다른 쌍을 만나도 계속 넓힙니다. 처음 어긋난 곳에서 멈추세요",
    solve: |it| run(it, false),
}];

#[test]
fn the_states_must_be_twenty_to_a_line() {
    let (switches, twenty) = ((vec![0; 21], vec![[1, 21]]), "0 ".repeat(20));
    assert!(check(&switches, &format!("{twenty}\n1 \n")).is_ok());
    assert!(check(&switches, &format!("{twenty}1\n")).is_err());
}
