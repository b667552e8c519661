//! The answer for every pair of beginnings of the two words. O(N M).

use crate::kit::*;

pub(super) const RULES: Rules<[String; 2], usize> =
    Rules::new((0.5, 256), read, solve, cases, MISTAKES);

const CAPITALS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

fn read(input: &mut Reader) -> Read<[String; 2]> {
    Ok([input.text("word", 1..=1000, CAPITALS)?, input.text("word", 1..=1000, CAPITALS)?])
}

fn solve(words: &[String; 2]) -> usize {
    longest(words, |is_same, diagonal, beside| if is_same { diagonal + 1 } else { beside })
}

/// `entry` is given whether the last letters are the same, the answer without both, and the better one without either.
fn longest([first, second]: &[String; 2], entry: fn(bool, usize, usize) -> usize) -> usize {
    let mut table = Board::new(first.len() + 1, second.len() + 1, |_| 0);
    for (i, a) in first.bytes().enumerate() {
        for (j, b) in second.bytes().enumerate() {
            table[(i + 1, j + 1)] =
                entry(a == b, table[(i, j)], table[(i, j + 1)].max(table[(i + 1, j)]));
        }
    }
    table.values.into_iter().fold(0, usize::max)
}

fn cases(maker: &mut Maker) -> String {
    let (first, second) = maker.sides(1..=1000, 1..=1000);
    let letters = &CAPITALS[..if maker.shape == 0 { maker.pick(&[2, 3, 4, 26]) } else { 26 }];
    lines([first, second].map(|length| maker.word(length, letters)))
}

const MISTAKES: &[Mistake<[String; 2], usize>] = &[
    Mistake {
        english: "where two letters match, it adds 1 to a neighbouring entry, and so uses a letter twice. Add to the diagonal one",
        korean: "글자가 같을 때 옆 칸에 1을 더해서 한 글자를 두 번 씁니다. 대각선 칸에 더하세요",
        solve: |it| longest(it, |is_same, _, beside| beside + usize::from(is_same)),
    },
    Mistake {
        english: "it finds the longest unbroken run, but a subsequence may skip letters",
        korean: "끊기지 않고 이어진 부분만 찾습니다. 부분 수열은 글자를 건너뛸 수 있습니다",
        solve: |it| longest(it, |is_same, diagonal, _| if is_same { diagonal + 1 } else { 0 }),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|[first, second]| {
        let is_in_second = |it: &Vec<u8>| {
            let mut rest = second.bytes();
            it.iter().all(|&letter| rest.any(|other| other == letter))
        };
        (first.len() <= 10)
            .then(|| subsets(first.as_bytes()))?
            .filter(is_in_second)
            .map(|it| it.len())
            .max()
    });
}
