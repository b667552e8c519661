//! A table has an entry for each letter, which is written once. O(length).

use crate::kit::*;

pub(super) const RULES: Rules<String, String> =
    Rules::new((1.0, 256), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<String> {
    input.text("S", 1..=100, SMALL_LETTERS)
}

fn solve(word: &String) -> String {
    let mut places = [-1; 26];
    for (letter, at) in word.bytes().zip(0..) {
        let place = &mut places[usize::from(letter - b'a')];
        if *place == -1 {
            *place = at;
        }
    }
    words(places)
}

fn cases(maker: &mut Maker) -> String {
    let length = maker.count(1..=100);
    maker.word(length, SMALL_LETTERS)
}

const MISTAKES: &[Mistake<String, String>] = &[Mistake {
    english: "it gives each letter's last place. Write a place only if none is written yet",
    korean: "글자가 마지막으로 나온 위치를 출력합니다. 아직 적지 않았을 때만 적으세요",
    solve: |word| words(('a'..='z').map(|letter| word.rfind(letter).map_or(-1, |at| at as i64))),
}];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|word| {
        Some(words(('a'..='z').map(|letter| word.find(letter).map_or(-1, |at| at as i64))))
    });
}
