//! With one kind of bracket, the stack's height is all that matters. O(length).

use crate::kit::*;

pub(super) const RULES: Rules<Vec<String>, String> =
    Rules::new((1.0, 128), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<Vec<String>> {
    let count = input.size("T", 1..=100_000)?;
    input.each(count, |it| it.text("S", 2..=50, "()"))
}

fn solve(strings: &Vec<String>) -> String {
    verdicts(strings, |fewest, open| fewest == 0 && open == 0)
}

/// `is_matched` gets the fewest brackets that were ever open, and those open at the end.
fn verdicts(strings: &[String], is_matched: fn(i64, i64) -> bool) -> String {
    lines(strings.iter().map(|string| {
        let (mut fewest, mut open) = (0, 0);
        for bracket in string.chars() {
            open += if bracket == '(' { 1 } else { -1 };
            fewest = fewest.min(open);
        }
        if is_matched(fewest, open) { "YES" } else { "NO" }
    }))
}

fn cases(maker: &mut Maker) -> String {
    maker.tests(100, |maker| {
        let pairs = maker.size(1..=25);
        maker.brackets(pairs, "()").into_iter().map(char::from).collect()
    })
}

const MISTAKES: &[Mistake<Vec<String>, String>] = &[
    Mistake {
        english: "it only compares the numbers of `(` and `)`. A `)` must also have an open `(` before it",
        korean: "`(`와 `)`의 개수만 비교합니다. `)` 앞에는 열린 `(`가 있어야 합니다",
        solve: |all| verdicts(all, |_, open| open == 0),
    },
    Mistake {
        english: "it does not look whether a bracket is still open at the end",
        korean: "끝에 열린 괄호가 남았는지 살피지 않습니다",
        solve: |all| verdicts(all, |fewest, _| fewest == 0),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|all| {
        let rest = |string: &String| (0..25).fold(string.clone(), |it, _| it.replace("()", ""));
        Some(lines(all.iter().map(|it| if rest(it).is_empty() { "YES" } else { "NO" })))
    });
}
