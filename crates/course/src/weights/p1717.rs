//! Each set is a tree, and is known by its root. Nearly O(n + m).

use crate::kit::*;

pub(super) const RULES: Rules<Script, String> =
    Rules::new((2.0, 128), read, solve, cases, MISTAKES).checked_by(check);

/// n, and each command with its two elements.
type Script = (usize, Vec<[usize; 3]>);
const JOIN: usize = 0;

fn read(input: &mut Reader) -> Read<Script> {
    let [n, m] = input.sizes([("n", 1..=1_000_000), ("m", 1..=100_000)])?;
    Ok((n, input.each(m, |input| input.sizes([("command", 0..=1), ("a", 0..=n), ("b", 0..=n)]))?))
}

fn solve((n, commands): &Script) -> String {
    let (mut parents, mut answers) = ((0..=*n).collect::<Vec<_>>(), Vec::new());
    for &[command, a, b] in commands {
        let (a, b) = (root(&mut parents, a), root(&mut parents, b));
        if command == JOIN {
            parents[b] = a;
        } else {
            answers.push(a == b);
        }
    }
    shown(answers)
}

/// Each element on the way is hung from its grandparent, which keeps the tree flat.
pub(super) fn root(parents: &mut [usize], mut element: usize) -> usize {
    while parents[element] != element {
        parents[element] = parents[parents[element]];
        element = parents[element];
    }
    element
}

fn shown(answers: Vec<bool>) -> String {
    lines(answers.into_iter().map(|it| if it { "YES" } else { "NO" }))
}

/// The original took small letters too.
fn check(script: &Script, output: &str) -> Result<(), Words> {
    let is_the_same = output.to_uppercase().split_whitespace().eq(solve(script).lines());
    is_the_same.then_some(()).ok_or((
        "an answer is wrong, missing or one too many",
        "틀리거나 빠지거나 남는 답이 있습니다",
    ))
}

fn cases(maker: &mut Maker) -> String {
    let (n, m) = (maker.size(1..=1_000_000), maker.count(1..=100_000));
    let chain = (m / 2).min(n);
    let command = |at: usize| match maker.shape {
        // Whichever root is put under the other, one of these is a long chain. Then its ends are asked for.
        1 if at < chain => [JOIN, at, at + 1],
        2 if at < chain => [JOIN, chain - at, chain - at - 1],
        3 if at < chain => [JOIN, chain - at - 1, chain - at],
        1..=3 => [1, maker.pick(&[0, chain]), maker.index(0..=n.min(chain + 1))],
        _ => [
            usize::from(at + 1 == m || maker.one_in(2)),
            n - maker.index(0..=n.min(m / 3 + 1)),
            n - maker.index(0..=n.min(m / 3 + 1)),
        ],
    };
    format!("{n} {m}\n{}", lines((0..m).map(command).map(words)))
}

/// Hangs b itself from a's root, where b's root should be hung.
fn without_roots((n, commands): &Script) -> String {
    let (mut parents, mut answers) = ((0..=*n).collect::<Vec<_>>(), Vec::new());
    for &[command, a, b] in commands {
        let top = root(&mut parents, a);
        if command == JOIN {
            parents[b] = top;
        } else {
            answers.push(top == root(&mut parents, b));
        }
    }
    shown(answers)
}

const MISTAKES: &[Mistake<Script, String>] = &[Mistake {
    english: "it joins the element b, and leaves the rest of b's set behind. Join the two roots",
    korean: "원소 b만 옮기고 b가 든 집합의 나머지는 그대로 둡니다. 두 루트를 이으세요",
    solve: without_roots,
}];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(n, commands)| {
        let joined = |count: usize| {
            commands[..count]
                .iter()
                .filter(|it| it[0] == JOIN)
                .map(|it| (it[1], it[2]))
                .collect::<Vec<_>>()
        };
        let questions = commands.iter().enumerate().filter(|it| it.1[0] != JOIN);
        Some(shown(
            questions.map(|(at, &[_, a, b])| hops(*n, &joined(at), a)[b].is_some()).collect(),
        ))
    });
}
