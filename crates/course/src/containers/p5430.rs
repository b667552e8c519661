//! A reversal only changes which end is the front. O(length + n).

use std::collections::VecDeque;

use crate::kit::*;

pub(super) const RULES: Rules<Vec<Test>, String> =
    Rules::new((1.0, 256), read, solve, cases, MISTAKES).quick_in_python();

type Test = (String, VecDeque<i64>);

fn read(input: &mut Reader) -> Read<Vec<Test>> {
    let (count, mut total) = (input.size("T", 1..=100)?, 0);
    input.each(count, |input| {
        let program = input.text("p", 1..=100_000, "RD")?;
        let n = input.size("n", 0..=100_000)?;
        total += program.len() + n;
        input.require(
            total <= 700_000,
            "the lengths and the n add up to over 700000",
            "프로그램의 길이와 n의 합이 700000을 넘습니다",
        )?;
        let list = input.line("x")?.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        let list = list.filter(|it| it.split_terminator(',').count() == n && !it.ends_with(','));
        let list = list.ok_or_else(|| {
            input.error(
                "it should have n numbers, written as [5,20,3]",
                "수 n개를 [5,20,3]처럼 써야 합니다",
            )
        })?;
        Ok((
            program,
            list.split_terminator(',')
                .map(|x| input.within(x, "x", 1..=100))
                .collect::<Read<_>>()?,
        ))
    })
}

fn solve(tests: &Vec<Test>) -> String {
    lines(tests.iter().map(|test| run(test).unwrap_or("error".into())))
}

fn run((program, list): &Test) -> Option<String> {
    let (mut list, mut is_reversed) = (list.clone(), false);
    for command in program.chars() {
        match command {
            'R' => is_reversed = !is_reversed,
            _ if is_reversed => _ = list.pop_back()?,
            _ => _ = list.pop_front()?,
        }
    }
    if is_reversed {
        list.make_contiguous().reverse();
    }
    Some(format!("[{}]", joined(list, ",")))
}

fn cases(maker: &mut Maker) -> String {
    maker.tests(3, |maker| {
        let length = maker.size(1..=100_000);
        let n = if maker.is_random && maker.one_in(5) { 0 } else { maker.size(1..=100_000) };
        let program: String =
            maker.pushes(length).into_iter().map(|it| if it { 'R' } else { 'D' }).collect();
        format!("{program}\n{n}\n[{}]", joined(maker.sequence(n, 1..=100), ","))
    })
}

const MISTAKES: &[Mistake<Vec<Test>, String>] = &[
    Mistake {
        english: "it prints `error` whenever the list ends up empty. That is `[]`, unless a `D` found it empty",
        korean: "배열이 비기만 하면 `error`를 출력합니다. 빈 배열에 `D`를 실행한 것이 아니라면 `[]`입니다",
        solve: |it| solve(it).replace("[]", "error"),
    },
    Mistake {
        english: "it prints a space after each comma, as Python prints a list",
        korean: "Python의 리스트처럼 쉼표 뒤에 공백을 출력합니다",
        solve: |it| solve(it).replace(',', ", "),
    },
    Mistake {
        english: "it prints `error` for every test with n = 0, even with no `D`",
        korean: "n = 0이면 `D`가 없어도 `error`를 출력합니다",
        solve: |all| {
            lines(
                all.iter()
                    .map(|test| run(test).filter(|_| !test.1.is_empty()).unwrap_or("error".into())),
            )
        },
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|tests| {
        let step = |list: Vec<i64>, command| {
            if command == 'R' {
                Some(list.into_iter().rev().collect())
            } else {
                Some(list.get(1..)?.to_vec())
            }
        };
        let left =
            tests.iter().map(|(program, list)| program.chars().try_fold(list.clone().into(), step));
        Some(lines(
            left.map(|it| it.map_or("error".into(), |list| format!("{list:?}").replace(' ', ""))),
        ))
    });
}
