//! It does what the commands say, and is itself the brute force. O(N).

use std::collections::VecDeque;

use crate::kit::*;

pub(super) const RULES: Rules<Vec<Command>, String> =
    Rules::new((0.5, 256), read, solve, cases, MISTAKES);

/// A name, and the X of a `push`.
type Command = (&'static str, i64);
const QUESTIONS: [&str; 5] = ["pop", "size", "empty", "front", "back"];

fn read(input: &mut Reader) -> Read<Vec<Command>> {
    let n = input.size("N", 1..=10_000)?;
    input.each(n, |input| {
        let line = input.line("command")?;
        match line.strip_prefix("push ") {
            Some(x) => Ok(("push", input.within(x, "X", 1..=100_000)?)),
            None => {
                QUESTIONS.into_iter().find(|&it| it == line).map(|it| (it, 0)).ok_or_else(|| {
                    input.error(
                        "the commands are push X, pop, size, empty, front and back",
                        "명령은 push X, pop, size, empty, front, back 가운데 하나입니다",
                    )
                })
            }
        }
    })
}

fn solve(commands: &Vec<Command>) -> String {
    run(commands, VecDeque::pop_front)
}

fn run(commands: &[Command], pop: fn(&mut VecDeque<i64>) -> Option<i64>) -> String {
    let (mut queue, mut printed) = (VecDeque::new(), Vec::new());
    for &(name, x) in commands {
        match name {
            "push" => queue.push_back(x),
            "pop" => printed.push(pop(&mut queue).unwrap_or(-1)),
            "size" => printed.push(queue.len() as i64),
            "empty" => printed.push(queue.is_empty().into()),
            "front" => printed.push(*queue.front().unwrap_or(&-1)),
            _ => printed.push(*queue.back().unwrap_or(&-1)),
        }
    }
    lines(printed)
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.count(1..=10_000);
    let pushes = maker.pushes(n - 1).into_iter().chain([false]);
    let command = |is_a_push| match (is_a_push, maker.one_in(3)) {
        (true, _) => format!("push {}", maker.number(1..=100_000)),
        (false, true) => "pop".into(),
        (false, false) => maker.pick(&QUESTIONS).into(),
    };
    format!("{n}\n{}", lines(pushes.map(command)))
}

const MISTAKES: &[Mistake<Vec<Command>, String>] = &[
    Mistake {
        english: "its `pop` takes from the back, as a stack's does",
        korean: "`pop`이 스택처럼 맨 뒤에서 꺼냅니다",
        solve: |it| run(it, VecDeque::pop_back),
    },
    Mistake {
        english: "its `pop` prints the front but does not remove it",
        korean: "`pop`이 맨 앞의 수를 출력만 하고 빼지 않습니다",
        solve: |it| run(it, |queue| queue.front().copied()),
    },
];
