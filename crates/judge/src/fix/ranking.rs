//! Puts the likely edits first, by what judging has shown.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::ops::Range;

use super::draft::Draft;
use super::edits::{Edit, Theme, apply, edits};
use super::syntax::{Kind, Node, Syntax};
use crate::problem::{CauseKind, Rejection};
use crate::program::{Language, Version};

/// A number in the failing input that is this large says which limit is at fault.
const TELLING_NUMBER: i64 = 50;
const NUMBERS_READ: usize = 20;
/// No budget has time for more edits of one draft.
const MOST_EDITS: usize = 5000;

pub(super) struct Clues {
    bounds: Vec<i64>,
    themes: Vec<Theme>,
    /// The line of a crash or a hang.
    line: Option<String>,
    numbers: Vec<i64>,
}

impl Clues {
    pub(super) fn new(bounds: Vec<i64>, rejection: &Rejection) -> Self {
        let themes = |kind: &CauseKind| match kind {
            CauseKind::Trap => &[Theme::Range][..],
            CauseKind::Form => &[Theme::Output],
            CauseKind::Slip => &[Theme::Value],
            CauseKind::Rule => &[Theme::Condition, Theme::Range],
            CauseKind::Search | CauseKind::Loop => &[Theme::Order],
            CauseKind::NoSearch => &[],
        };
        let words = rejection.failure.input.split_whitespace().take(NUMBERS_READ);
        Self {
            bounds,
            themes: rejection.causes.iter().flat_map(themes).copied().collect(),
            line: rejection.place.map(|place| place.text.clone()),
            numbers: words
                .filter_map(|it| it.parse().ok())
                .filter(|&it| it >= TELLING_NUMBER)
                .collect(),
        }
    }

    /// The edits of `base` that differ in effect, the likeliest first.
    pub(super) fn edits(
        &self,
        base: &Draft,
        language: Language,
        must_stop: &dyn Fn() -> bool,
    ) -> Vec<Edit> {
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
        [self.themes.contains(&edit.theme), has_the_number, is_on_the_line]
            .into_iter()
            .map(i32::from)
            .sum()
    }
}

/// `drafts`, which have been made from `base`, in the form in which they are built.
pub(super) fn versions(base: &str, drafts: &[Draft], language: Language) -> Vec<Version> {
    let syntax = Syntax::parse(base, language).filter(|_| language.is_c_or_cpp());
    let mut places = syntax.as_ref().map(|it| it.root().all()).unwrap_or_default();
    places.retain(|node| can_be_switched(*node));
    let version = |Draft { text, changed, .. }: &Draft| {
        // The innermost comes last.
        let place = places
            .iter()
            .map(|it| it.range())
            .rfind(|it| it.start <= changed.start && changed.end <= it.end);
        let new =
            |place: &Range<usize>| text[place.start..text.len() - (base.len() - place.end)].into();
        Version { text: text.clone(), statement: place.map(|place| (place.clone(), new(&place))) }
    };
    drafts.iter().map(version).collect()
}

/// Whether a statement of C could stand inside an `if`, and mean the same.
fn can_be_switched(node: Node) -> bool {
    let is_a_body_of_cases = node.parent().is_some_and(|it| {
        ["switch_statement", "try_statement", "catch_clause"].contains(&it.raw_kind())
    });
    let is_whole = node.is(Kind::Block)
        || node.is_statement() && !matches!(node.kind(), Kind::Declaration | Kind::OtherStatement);
    is_whole
        && !is_a_body_of_cases
        && node.within(Kind::Function).is_some()
        && node.is_well_formed()
}
