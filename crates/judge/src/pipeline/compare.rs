//! Compares an output with a right one, as the original judge did.
//!
//! Blanks at the very end do not count, and nor does one space at the end of a line. A
//! space and a line break are the same. Any other blank counts.

use crate::problem::Check;
use crate::report::{Fault, Finding, Mismatch};
use crate::text::trimmed;

/// Numbers this near may be meant as the same, where no tolerance is stated.
const NEAR: f64 = 1e-2;

/// What testlib adds to a tolerance, so that rounding cannot make an error of just that size too large.
const ROUNDING: f64 = 1e-15;

pub(crate) fn compare(expected: &str, got: &str, tolerance: Option<f64>) -> Check {
    let mut check = match tolerance {
        Some(tolerance) => exactly(expected, &mended(expected, got, tolerance)),
        None => exactly(expected, got),
    };
    if let Check::Wrong(Mismatch { fault, .. }) = &mut check {
        if let Fault::OtherWord { words, .. } = fault.clone() {
            let [right, got] = *words.clone();
            match (error(&right, &got), tolerance) {
                (Some(error), Some(most)) => {
                    *fault = Fault::BeyondTolerance(Box::new([
                        right,
                        got,
                        format!("{error:.1e}"),
                        format!("{most:e}"),
                    ]));
                }
                (Some(..=NEAR), None) if right.contains('.') => *fault = Fault::NearNumber(words),
                _ => {}
            }
        }
    }
    check
}

/// `got`, with each number that is near enough taken for the right one.
fn mended(expected: &str, got: &str, tolerance: f64) -> String {
    let (mut rights, mut mended) = (expected.split_ascii_whitespace(), String::new());
    for piece in got.split_inclusive(|c: char| c.is_ascii_whitespace()) {
        let word = piece.trim_ascii_end();
        let is_near =
            |right: &&str| error(right, word).is_some_and(|it| it <= tolerance + ROUNDING);
        let right = if word.is_empty() { None } else { rights.next() };
        mended += right.filter(is_near).unwrap_or(word);
        mended += &piece[word.len()..];
    }
    mended
}

/// The absolute error or the relative one, whichever is less. Two whole numbers have none.
fn error(right: &str, got: &str) -> Option<f64> {
    let (a, b) = (right.parse::<f64>().ok()?, got.parse::<f64>().ok()?);
    (right.contains('.') || got.contains('.')).then(|| (a - b).abs() / a.abs().max(1.0))
}

fn exactly(expected: &str, got: &str) -> Check {
    if expected.trim_ascii_end() == got.trim_ascii_end() {
        return Check::Right(None);
    }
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
pub(crate) fn first_difference(expected: &str, got: &str) -> Mismatch {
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
    assert!(matches!(compare("0.5", "0.500001", Some(1e-6)), Check::Right(None)));
    let Check::Wrong(miss) = compare("0.5", "0.50002", Some(1e-6)) else { panic!("it passes") };
    assert!(miss.fault.to_string().ends_with("The error is 2.0e-5, and the tolerance is 1e-6"));
    let hints = |got| matches!(compare("0.5", got, None), Check::Wrong(it) if it.fault.to_string().contains("tolerance"));
    assert!(hints("0.50") && !hints("0.7"));
}
