//! A closing bracket must match the latest one that is still open. O(length).

use crate::kit::*;

pub(super) const RULES: Rules<Vec<String>, String> =
    Rules::new((1.0, 128), read, solve, cases, MISTAKES);

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ ()[].";

fn read(input: &mut Reader) -> Read<Vec<String>> {
    let mut all = Vec::new();
    loop {
        let line = input.text("line", 1..=100, ALPHABET)?;
        if line == "." && !all.is_empty() {
            return Ok(all);
        }
        let is_a_sentence = line.len() > 1 && line.find('.') == Some(line.len() - 1);
        input.require(
            is_a_sentence,
            "it should be some text and then its only full stop",
            "글 뒤에 마침표가 하나만 와야 합니다",
        )?;
        all.push(line);
    }
}

fn solve(all: &Vec<String>) -> String {
    verdicts(all.iter(), is_balanced)
}

fn verdicts<'a>(all: impl Iterator<Item = &'a String>, is_balanced: fn(&str) -> bool) -> String {
    lines(all.map(|line| if is_balanced(line) { "yes" } else { "no" }))
}

fn is_balanced(line: &str) -> bool {
    left_open(line) == Some(0)
}

/// `None` if a bracket closes what is not open.
fn left_open(line: &str) -> Option<usize> {
    let mut awaited = Vec::new();
    for character in line.chars() {
        match character {
            '(' => awaited.push(')'),
            '[' => awaited.push(']'),
            ')' | ']' if awaited.pop() != Some(character) => return None,
            _ => {}
        }
    }
    Some(awaited.len())
}

fn cases(maker: &mut Maker) -> String {
    let count = if maker.is_random { maker.index(1..=4) } else { maker.size(1..=500) };
    let line = |_| {
        let pairs = maker.size(1..=46);
        let mut line = if maker.one_in(8) { vec![b' '] } else { maker.brackets(pairs, "()[]") };
        for _ in 0..maker.pick(&[0, 0, 2, 7]) {
            line.insert(maker.index(0..=line.len()), maker.pick(b"  azZ"));
        }
        String::from_utf8_lossy(&line).into_owned() + "."
    };
    format!("{}\n.", lines((0..count).map(line)))
}

const MISTAKES: &[Mistake<Vec<String>, String>] = &[
    Mistake {
        english: "it strips the spaces that begin a line, and so takes ` .` for the end. Strip only the line's end",
        korean: "줄 앞의 공백까지 지워서 ` .`을 입력의 끝으로 봅니다. 줄 끝만 지우세요",
        solve: |all| verdicts(all.iter().take_while(|line| line.trim() != "."), is_balanced),
    },
    Mistake {
        english: "it checks each kind of bracket by itself, and so lets `([)]` pass. Use one stack for both",
        korean: "괄호를 종류별로 따로 검사해 `([)]`를 통과시킵니다. 스택 하나에 함께 넣으세요",
        solve: |all| {
            verdicts(all.iter(), |line| {
                [['(', ')'], ['[', ']']].iter().all(|&kind| is_balanced(&line.replace(kind, "")))
            })
        },
    },
    Mistake {
        english: "it does not look whether a bracket is still open at the end",
        korean: "끝에 열린 괄호가 남았는지 살피지 않습니다",
        solve: |all| verdicts(all.iter(), |line| left_open(line).is_some()),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|all| {
        Some(verdicts(all.iter(), |line| {
            let brackets = line.replace(|c| !"()[]".contains(c), "");
            (0..50).fold(brackets, |it, _| it.replace("()", "").replace("[]", "")).is_empty()
        }))
    });
}
