//! Puts the likely edits first, by what judging has shown.

use std::collections::HashSet;
use std::hash::BuildHasher;

use super::draft::Draft;
use super::edits::{Edit, Theme, apply, edits};
use super::syntax::Syntax;
use crate::problem::{CauseKind, Rejection};
use crate::program::Language;

/// A number in the failing input that is this large says which limit is at fault.
const TELLING_NUMBER: i64 = 50;
const NUMBERS_READ: usize = 20;
/// No budget has time for more edits of one draft.
const MOST_EDITS: usize = 5000;
/// A number with so many digits, in the input or in an output, may well be part of an overflow.
const MANY_DIGITS: usize = 9;
/// How much cheaper an edit is on the line of a crash. Any other clue makes it cheaper by 1.
const ON_THE_LINE: i32 = 3;
/// An edit is less plain by one step of cost for so many letters that it changes.
const LETTERS_PER_COST: usize = 4;
/// The most lines between an edit and a rival.
const NEAR: usize = 4;

pub(super) struct Clues {
    pub(super) language: Language,
    bounds: Vec<i64>,
    themes: Vec<Theme>,
    /// The line of a crash or a hang.
    line: Option<String>,
    numbers: Vec<i64>,
}

impl Clues {
    pub(super) fn new(language: Language, bounds: Vec<i64>, rejection: &Rejection) -> Self {
        let themes = |kind: &CauseKind| match kind {
            CauseKind::Trap => &[Theme::Range][..],
            CauseKind::Form => &[Theme::Output],
            CauseKind::Slip => &[Theme::Value, Theme::Offset],
            CauseKind::Rule => &[Theme::Condition, Theme::Range],
            CauseKind::Search | CauseKind::Loop => &[Theme::Order],
            CauseKind::NoSearch => &[],
        };
        let mut themes: Vec<_> = rejection.causes.iter().flat_map(themes).copied().collect();
        let failure = rejection.failure;
        let right = rejection.runner.problem.right_output(&failure.input).unwrap_or_default();
        let is_long = |word: &str| word.len() >= MANY_DIGITS && word.parse::<i128>().is_ok();
        let texts = [&*failure.input, &right, &String::from_utf8_lossy(&failure.run.stdout)];
        if failure.is_exhausted() || texts.iter().any(|it| it.split_whitespace().any(is_long)) {
            themes.push(Theme::Size);
        }
        let words = failure.input.split_whitespace().take(NUMBERS_READ);
        Self {
            language,
            bounds,
            themes,
            line: rejection.place.map(|place| place.text.clone()),
            numbers: words
                .filter_map(|it| it.parse().ok())
                .filter(|&it| it >= TELLING_NUMBER)
                .collect(),
        }
    }

    #[cfg(test)]
    pub(super) fn none(language: Language) -> Self {
        Self { language, bounds: Vec::new(), themes: Vec::new(), line: None, numbers: Vec::new() }
    }

    /// The edits of `base` that differ in effect, the likeliest first.
    pub(super) fn edits(&self, base: &Draft, must_stop: &dyn Fn() -> bool) -> Vec<Edit> {
        let language = self.language;
        let Some(syntax) = Syntax::parse(&base.text, language) else { return Vec::new() };
        let mut edits = edits(&syntax, &self.bounds, must_stop);
        // The clues speak of the first mistake, which the first edit has most likely mended.
        edits.sort_by_cached_key(|edit| {
            edit.cost - if base.depth == 0 { self.support(edit, &base.text) } else { 0 }
        });
        edits.truncate(MOST_EDITS);
        let mut seen = HashSet::new();
        seen.insert(seen.hasher().hash_one(&base.text));
        // One bracket out of place would spoil a whole build.
        let is_whole = syntax.root().is_well_formed();
        edits.retain(|edit| {
            if must_stop() {
                return false;
            }
            let text = apply(&base.text, &edit.hunks);
            let parses =
                || Syntax::parse(&text, language).is_some_and(|it| it.root().is_well_formed());
            (!is_whole || language == Language::Python || parses())
                && seen.insert(seen.hasher().hash_one(&text))
        });
        edits
    }

    fn support(&self, edit: &Edit, text: &str) -> i32 {
        let line_at = |at: usize| {
            let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
            text[start..].lines().next().unwrap_or_default().trim()
        };
        let lines: Vec<_> = edit.hunks.iter().map(|(range, _)| line_at(range.start)).collect();
        let is_near = |word: &str| {
            word.parse::<i64>()
                .is_ok_and(|it| self.numbers.iter().any(|number| it.abs_diff(*number) <= 1))
        };
        let has_the_number =
            lines.iter().flat_map(|line| line.split(|c: char| !c.is_ascii_digit())).any(is_near);
        let is_on_the_line = self.line.as_deref().is_some_and(|line| lines.contains(&line));
        // Few edits are for large inputs, so that clue says as much as a line does.
        let weight = if edit.theme == Theme::Size { ON_THE_LINE } else { 1 };
        weight * i32::from(self.themes.contains(&edit.theme))
            + i32::from(has_the_number)
            + ON_THE_LINE * i32::from(is_on_the_line)
    }
}

/// If one of `singles` makes `edited` of `source`: the later ones that are near it and plainer,
/// the plainest first.
pub(super) fn plainer(source: &str, edited: &str, singles: &[Edit]) -> Vec<Edit> {
    let mut later = singles.iter().skip_while(|it| apply(source, &it.hunks) != edited);
    // Each rival of an edit for large inputs would cost a large run, and none is as apt.
    let Some(own) = later.next().filter(|it| it.theme != Theme::Size) else { return Vec::new() };
    let letters = |text: &str| text.chars().filter(|c| !c.is_whitespace()).count();
    let bulk = |edit: &Edit| {
        // What is only taken away leaves nothing more to read.
        let changed = edit.hunks.iter().map(|(old, new)| (&source[old.clone()], new));
        let changed = changed.filter(|(old, new)| !old.contains(&**new));
        let changed: usize = changed.map(|(old, new)| letters(old) + letters(new)).sum();
        LETTERS_PER_COST * edit.cost.unsigned_abs() as usize + changed
    };
    let line = |edit: &Edit| source[..edit.hunks[0].0.start].matches('\n').count();
    let is_a_rival = |it: &&Edit| {
        it.theme != Theme::Offset && bulk(it) < bulk(own) && line(it).abs_diff(line(own)) <= NEAR
    };
    let mut rivals: Vec<_> = later.filter(is_a_rival).cloned().collect();
    rivals.sort_by_key(bulk);
    rivals
}

#[test]
fn clues_bring_their_edits_to_the_front() {
    let text = "int main() {
int sum = 0;
if (x < m) f();
g(y * z);
}";
    let first = |clues: Clues| apply(text, &clues.edits(&Draft::new(text), &|| false)[0].hunks);
    let none = || Clues::none(Language::Cpp);
    assert!(first(none()).contains("x <= m"));
    assert!(!first(Clues { line: Some("g(y * z);".into()), ..none() }).contains("g(y * z);"));
    assert!(first(Clues { themes: vec![Theme::Size], ..none() }).contains("long long sum"));
}
