//! Particles, whose form depends on how the number or the letter before them is read.

use std::fmt::Display;

/// Digits and letters whose names end in ㄹ, and those that end in another consonant.
/// A final 0 is read 영, 십, 백, 천 or 만.
const ENDS_IN_RIEUL: [char; 5] = ['1', '7', '8', 'L', 'R'];
const ENDS_IN_OTHER: [char; 5] = ['0', '3', '6', 'M', 'N'];

fn attach(word: &impl Display, [after_vowel, after_rieul, after_other]: [&str; 3]) -> String {
    let word = word.to_string();
    let particle = match word.chars().rfind(char::is_ascii_alphanumeric) {
        Some(last) if ENDS_IN_RIEUL.contains(&last) => after_rieul,
        Some(last) if ENDS_IN_OTHER.contains(&last) => after_other,
        _ => after_vowel,
    };
    word + particle
}

pub(crate) fn subject(word: &impl Display) -> String {
    attach(word, ["가", "이", "이"])
}

pub(crate) fn object(word: &impl Display) -> String {
    attach(word, ["를", "을", "을"])
}

pub(crate) fn and(word: &impl Display) -> String {
    attach(word, ["와", "과", "과"])
}

pub(crate) fn toward(word: &impl Display) -> String {
    attach(word, ["로", "로", "으로"])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_follows_the_reading() {
        assert_eq!([subject(&"N"), subject(&"K"), subject(&"*2")], ["N이", "K가", "*2가"]);
        assert_eq!([toward(&17), toward(&100), toward(&4)], ["17로", "100으로", "4로"]);
        assert_eq!([object(&"`ANG`"), and(&"L")], ["`ANG`를", "L과"]);
    }
}
