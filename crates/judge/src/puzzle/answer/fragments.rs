//! Finds what could be answers in output that holds other text too.

use std::ops::Range;

use super::parse::{Answer, Form, parse};
use puzzle_core::erased::Rules;

/// What a language puts between and round the items of a list.
const LIST_MARKS: &[char] = &[' ', ',', '\'', '"', '[', ']', '(', ')', '-', '>', '\t'];

pub(crate) struct Fragment {
    /// Its bytes in the output.
    pub(crate) place: Range<usize>,
    pub(crate) answer: Answer,
    /// How it should have been spelled.
    pub(crate) plain: String,
}

/// Every piece of `text` that is an answer, give or take its spelling, in order.
pub(crate) fn fragments(rules: &Rules, text: &str) -> Vec<Fragment> {
    let (mut found, mut offset) = (Vec::new(), 0);
    for line in text.split_inclusive('\n') {
        let whole = offset + line.len() - line.trim_start().len()..offset + line.trim_end().len();
        let as_list = (Form::of(rules.answer) == Form::Moves && whole.start < whole.end)
            .then(|| fragment(rules, &text[whole.clone()].replace(LIST_MARKS, ""), whole))
            .flatten();
        match as_list {
            Some(list) => found.push(list),
            None => found.extend(words(line).filter_map(|word| {
                fragment(rules, &line[word.clone()], offset + word.start..offset + word.end)
            })),
        }
        offset += line.len();
    }
    found
}

fn fragment(rules: &Rules, word: &str, place: Range<usize>) -> Option<Fragment> {
    let whole_part =
        word.split_once('.').filter(|(_, rest)| rest.bytes().all(|digit| digit == b'0'));
    let spellings =
        [word.into(), word.to_uppercase(), whole_part.map_or(word, |(whole, _)| whole).into()];
    spellings.into_iter().filter(|plain| !plain.is_empty()).find_map(|plain: String| {
        Some(Fragment { place: place.clone(), answer: parse(rules, plain.as_bytes())?, plain })
    })
}

/// Runs of ASCII letters, and numbers with their sign and decimals.
fn words(line: &str) -> impl Iterator<Item = Range<usize>> {
    let (bytes, mut at) = (line.as_bytes(), 0);
    let is_digit = move |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    std::iter::from_fn(move || {
        let is_sign =
            |at: usize| bytes[at] == b'-' && is_digit(at + 1) && (at == 0 || !is_digit(at - 1));
        let start =
            (at..bytes.len()).find(|&at| bytes[at].is_ascii_alphanumeric() || is_sign(at))?;
        let goes_on = |at: usize| {
            if bytes[start].is_ascii_alphabetic() {
                bytes[at].is_ascii_alphabetic()
            } else {
                is_digit(at) || bytes[at] == b'.' && is_digit(at + 1)
            }
        };
        at = (start + 1..bytes.len()).find(|&at| !goes_on(at)).unwrap_or(bytes.len());
        Some(start..at)
    })
}
