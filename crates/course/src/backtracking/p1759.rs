//! Each sorted letter is taken or left, and a full word is kept if it has the right kinds. O(2^C).

use crate::kit::*;

pub(super) const RULES: Rules<Letters, String> =
    Rules::new((2.0, 128), read, solve, cases, MISTAKES);

/// L, and the letters.
type Letters = (usize, Vec<u8>);
const VOWELS: &[u8] = b"aeiou";

fn read(input: &mut Reader) -> Read<Letters> {
    let [length, count] = input.sizes([("L", 3..=15), ("C", 3..=15)])?;
    input.require(length <= count, "L should be at most C", "L은 C 이하여야 합니다")?;
    let words: Vec<_> = input.line("letters")?.split_whitespace().collect();
    let are_letters =
        words.len() == count && words.iter().all(|it| matches!(it.as_bytes(), [b'a'..=b'z']));
    input.require(
        are_letters,
        "there should be C small letters, with spaces between",
        "소문자 C개가 공백으로 구분되어 있어야 합니다",
    )?;
    input.require_distinct("letter", &words)?;
    Ok((length, words.concat().into_bytes()))
}

fn solve(input: &Letters) -> String {
    passwords(input, |vowels, consonants| vowels >= 1 && consonants >= 2)
}

fn passwords((length, letters): &Letters, is_enough: fn(usize, usize) -> bool) -> String {
    let vowels = |word: &str| word.bytes().filter(|it| VOWELS.contains(it)).count();
    let all = choices(&sorted(letters.clone()), *length)
        .into_iter()
        .map(|it| it.into_iter().map(char::from).collect::<String>());
    lines(all.filter(|word| is_enough(vowels(word), length - vowels(word))))
}

/// At least one password can be made, since the original did not say what to print otherwise.
fn cases(maker: &mut Maker) -> String {
    let count = maker.size(3..=15);
    let vowels = maker.index(1..=5.min(count - 2));
    let length = if maker.shape == 0 && !maker.is_random {
        (count / 2).max(3)
    } else {
        maker.index(3..=count)
    };
    let mut letters = maker.shuffled(VOWELS.to_vec())[..vowels].to_vec();
    letters.extend(
        &maker.shuffled(SMALL_LETTERS.bytes().filter(|it| !VOWELS.contains(it)))[..count - vowels],
    );
    format!("{length} {count}\n{}", words(maker.shuffled(letters).into_iter().map(char::from)))
}

const MISTAKES: &[Mistake<Letters, String>] = &[
    Mistake {
        english: "it does not ask for two consonants",
        korean: "자음이 두 개 이상인지 살피지 않습니다",
        solve: |it| passwords(it, |vowels, _| vowels >= 1),
    },
    Mistake {
        english: "it does not ask for a vowel",
        korean: "모음이 하나 이상인지 살피지 않습니다",
        solve: |it| passwords(it, |_, consonants| consonants >= 2),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(length, letters)| {
        let is_good = |word: &Vec<u8>| {
            word.len() == *length
                && (1..=length - 2).contains(&word.iter().filter(|it| VOWELS.contains(it)).count())
        };
        Some(lines(sorted(
            subsets(letters).filter(is_good).map(|it| String::from_utf8(sorted(it)).unwrap()),
        )))
    });
}
