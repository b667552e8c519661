//! Compares an output with a right one, as the original judge did.
//!
//! Blanks at the very end do not count, and nor does one space at the end of a line. A
//! space and a line break are the same. Any other blank counts.

use super::content::trimmed;
use crate::problem::Check;
use crate::report::{Fault, Finding, Mismatch};

/// Numbers this near may be meant as the same, where no tolerance is stated.
const NEAR: f64 = 1e-2;

pub(super) fn compare(expected: &str, got: &str, tolerance: Option<f64>) -> Check {
    if let Some(tolerance) = tolerance {
        // Each number that is near enough is taken for the right one.
        let (mut rights, mut mended) = (expected.split_ascii_whitespace(), String::new());
        for piece in got.split_inclusive(|c: char| c.is_ascii_whitespace()) {
            let word = piece.trim_ascii_end();
            let right = if word.is_empty() { None } else { rights.next() };
            mended += right.filter(|right| is_near(right, word, tolerance)).unwrap_or(word);
            mended += &piece[word.len()..];
        }
        return exactly(expected, &mended);
    }
    let mut check = exactly(expected, got);
    if let Check::Wrong(Mismatch { fault, .. }) = &mut check {
        match fault {
            Fault::OtherWord { words, .. }
                if words[0].contains('.') && is_near(&words[0], &words[1], NEAR) =>
            {
                *fault = Fault::NearNumber(words.clone());
            }
            _ => {}
        }
    }
    check
}

/// Two whole numbers are never near, only equal.
fn is_near(right: &str, got: &str, tolerance: f64) -> bool {
    let (Ok(a), Ok(b)) = (right.parse::<f64>(), got.parse::<f64>()) else { return false };
    (right.contains('.') || got.contains('.')) && (a - b).abs() <= tolerance * a.abs().max(1.0)
}

fn exactly(expected: &str, got: &str) -> Check {
    let tidy = trimmed(expected);
    let (rights, got) = ([expected, &tidy].map(str::trim_ascii_end), got.trim_ascii_end());
    let is_right_with = |from: &str, to: &str| {
        let got = got.replace(from, to);
        rights.iter().any(|right| right.replace(from, to) == got)
    };
    if is_right_with(" \n", "\n") {
        Check::Right(None)
    } else if is_right_with("\n", " ") {
        Check::Right(Some(Finding::other_layout()))
    } else {
        Check::Wrong(first_difference(rights[1], got))
    }
}

/// The first word that differs or, if none does, the first line.
pub(super) fn first_difference(expected: &str, got: &str) -> Mismatch {
    let (mut rights, mut words) = (words(expected), words(got));
    let (index, line, fault) = loop {
        break match (rights.next(), words.next()) {
            (Some(right), Some(word)) if right.text == word.text => continue,
            (Some(right), Some(word)) => {
                let words = Box::new([right.text.into(), word.text.into()]);
                (right.line, word.line, Fault::OtherWord { place: word.place, words })
            }
            (Some(right), None) => (right.line, right.line, Fault::Missing),
            (None, Some(word)) => (word.line, word.line, Fault::Extra),
            (None, None) => {
                let is_same =
                    |(right, line): &(&str, &str)| *right == line.strip_suffix(' ').unwrap_or(line);
                let same = expected.lines().zip(got.lines()).take_while(is_same).count();
                (same, same, Fault::OtherBlanks)
            }
        };
    };
    Mismatch {
        index,
        line: line + 1,
        expected: expected.lines().nth(index).map(String::from),
        got: got.lines().nth(line).map(Vec::from),
        fault,
    }
}

struct Word<'a> {
    text: &'a str,
    /// From 0.
    line: usize,
    /// Its place in the line from 1, unless it is alone there.
    place: Option<usize>,
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    text.lines().enumerate().flat_map(|(line, whole)| {
        whole.split_ascii_whitespace().zip(1..).map(move |(text, place)| Word {
            text,
            line,
            place: (text != whole.trim_ascii()).then_some(place),
        })
    })
}

#[test]
fn outputs_are_compared_as_the_original_judge_did() {
    let blanks = "the words are right, but not the spaces or empty lines between them";
    for (expected, got, ruling) in [
        ("1 2\n3\n", "1 2 \n3\n\n \n", "right"),
        ("1 2  \n3\n", "1 2\n3", "right"),
        ("*  \n**\n", "*  \n**", "right"),
        ("", "\n", "right"),
        ("1 2 \n3\n", "1\n2 3", "right, with a note"),
        ("1 2", "1  2", &format!("1: {blanks}")),
        ("1 2", "1 \n2", &format!("1: {blanks}")),
        ("*\n*\n***", "*\n*  \n***", &format!("2: {blanks}")),
        (" *\n**", "*\n**", &format!("1: {blanks}")),
        ("1\n2 3\n", "1\n2 4\n", "2: word 2 should be `3`, not `4`"),
        ("1", "1\u{a0}", "1: it should be `1`, not `1\\u{a0}`"),
        ("YES", "Yes", "1: it should be `YES`, not `Yes`"),
        ("1\n2", "1", "2: the answer is missing"),
        ("1", "1\n\n2", "3: there is extra output after the last answer"),
    ] {
        let result = match compare(expected, got, None) {
            Check::Right(None) => "right".into(),
            Check::Right(Some(_)) => "right, with a note".into(),
            Check::Wrong(wrong) => format!("{}: {}", wrong.line, wrong.fault),
            Check::Open(doubt) => format!("{doubt:?}"),
        };
        assert_eq!(result, ruling, "{expected:?} and {got:?}");
    }
}

#[test]
fn a_real_number_may_be_off_by_the_tolerance() {
    let is_right = |expected, got| matches!(compare(expected, got, Some(1e-3)), Check::Right(None));
    assert!(is_right("0.5 a\n2", "0.5009 a\n2.0") && is_right("1000.0", "1000.9"));
    assert!(!is_right("0.5", "0.502") && !is_right("10000", "10001") && !is_right("0.5", "nan"));
    let hints = |got| matches!(compare("0.5", got, None), Check::Wrong(it) if it.fault.to_string().contains("tolerance"));
    assert!(hints("0.50") && !hints("0.7"));
}
