//! Two stacks meet at the cursor. O(N + M).

use crate::kit::*;

pub(super) const RULES: Rules<Edits, String> =
    Rules::new((0.5, 512), read, solve, cases, MISTAKES).quick_in_python();

/// The line, and the last character of each command.
type Edits = (String, Vec<char>);

fn read(input: &mut Reader) -> Read<Edits> {
    let text = input.text("S", 1..=100_000, SMALL_LETTERS)?;
    let m = input.size("M", 1..=500_000)?;
    let commands = input.each(m, |input| match input.line("command")?.as_bytes() {
        &[last @ (b'L' | b'D' | b'B')] | &[b'P', b' ', last @ b'a'..=b'z'] => Ok(last.into()),
        _ => Err(input.error(
            "the commands are L, D, B, and P with a small letter",
            "명령은 L, D, B이거나 P와 소문자 하나입니다",
        )),
    })?;
    Ok((text, commands))
}

fn solve(edits: &Edits) -> String {
    let (left, right) = sides(edits);
    left.chars().chain(right.chars().rev()).collect()
}

fn sides((text, commands): &Edits) -> (String, String) {
    let (mut left, mut right) = (text.clone(), String::new());
    for &command in commands {
        match command {
            'L' => right.extend(left.pop()),
            'D' => left.extend(right.pop()),
            'B' => drop(left.pop()),
            letter => left.push(letter),
        }
    }
    (left, right)
}

fn cases(maker: &mut Maker) -> String {
    let (n, m) = (maker.size(1..=100_000), maker.count(1..=500_000));
    let text = maker.word(n, SMALL_LETTERS);
    let command = |at: usize| {
        let kind = match maker.shape {
            // Work at the start of a long line, then in its middle, and then at its end.
            1 => {
                if at < n.min(m / 4) || at % 3 == 0 {
                    'L'
                } else {
                    'P'
                }
            }
            2 => {
                if at < (n / 2).min(m / 4) {
                    'L'
                } else {
                    maker.pick(&['P', 'P', 'B'])
                }
            }
            3 => 'P',
            _ => maker.pick(&['L', 'L', 'L', 'D', 'D', 'B', 'P', 'P']),
        };
        if kind == 'P' {
            format!("P {}", char::from(maker.pick(SMALL_LETTERS.as_bytes())))
        } else {
            kind.into()
        }
    };
    format!("{text}\n{m}\n{}", lines((0..m).map(command)))
}

const MISTAKES: &[Mistake<Edits, String>] = &[
    Mistake {
        english: "it prints the stack right of the cursor from the bottom up. Reverse it",
        korean: "커서 오른쪽의 스택을 바닥부터 출력합니다. 뒤집어서 출력하세요",
        solve: |it| {
            let (left, right) = sides(it);
            left + &right
        },
    },
    Mistake {
        english: "it does not print the letters right of the cursor",
        korean: "커서 오른쪽의 글자를 출력하지 않습니다",
        solve: |it| sides(it).0,
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(text, commands)| {
        let (mut text, mut cursor) = (text.clone(), text.len());
        for &command in commands {
            if command.is_lowercase() {
                text.insert(cursor, command);
            } else if command == 'B' && cursor > 0 {
                text.remove(cursor - 1);
            }
            cursor = if "LB".contains(command) {
                cursor.saturating_sub(1)
            } else {
                text.len().min(cursor + 1)
            };
        }
        Some(text)
    });
}
