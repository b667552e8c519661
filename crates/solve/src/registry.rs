//! The list of puzzles. No other file in this crate names one.

use std::sync::LazyLock;

use puzzle_core::Puzzle;
use puzzle_core::erased::Rules;

use crate::text::lang;

pub(crate) static ALL: LazyLock<[Rules; 6]> = LazyLock::new(|| {
    [
        Rules::of::<puzzle_escape::Escape>(),
        Rules::of::<puzzle_dslr::Dslr>(),
        Rules::of::<puzzle_hide_seek::HideSeek>(),
        Rules::of::<puzzle_hide_seek::HideSeek2>(),
        Rules::of::<puzzle_hide_seek::HideSeek3>(),
        Rules::of::<puzzle_hide_seek::HideSeek4>(),
    ]
});

/// The names that were also a title at the original judge, and no other problem's.
pub(crate) const UNIQUE_NAMES: [&str; 1] = [puzzle_dslr::Dslr::NAME];

/// The Korean titles there, by the puzzle's name. A Korean one without a digit is another
/// problem's too.
pub(crate) const TITLES: [(&str, &str); 6] = [
    (puzzle_escape::Escape::NAME, "탈출"),
    (puzzle_dslr::Dslr::NAME, "DSLR"),
    (puzzle_hide_seek::HideSeek::NAME, "숨바꼭질"),
    (puzzle_hide_seek::HideSeek2::NAME, "숨바꼭질 2"),
    (puzzle_hide_seek::HideSeek3::NAME, "숨바꼭질 3"),
    (puzzle_hide_seek::HideSeek4::NAME, "숨바꼭질 4"),
];

/// The puzzle that an example in a message uses.
pub(crate) const EXAMPLE: &str = puzzle_hide_seek::HideSeek::ALIAS;

/// The puzzle with this name, number or title.
pub(crate) fn find(word: &str) -> Option<&'static Rules> {
    let by_name = ALL.iter().find(|rules| [rules.name, rules.alias].contains(&word));
    by_name.or_else(|| ALL.iter().find(|rules| spellings(rules).iter().any(|it| it == word)))
}

pub(crate) fn title(rules: &Rules) -> &'static str {
    TITLES.iter().find(|(name, _)| *name == rules.name).map_or(rules.name, |(_, title)| title)
}

/// Its title as it may be typed: `숨바꼭질 3` and `숨바꼭질3`.
pub(crate) fn spellings(rules: &Rules) -> Vec<String> {
    let mut spellings = vec![title(rules).into(), title(rules).replace(' ', "")];
    spellings.dedup();
    spellings.retain(|it| it != rules.name);
    spellings
}

/// `1697 hide-seek`, or `1697 숨바꼭질`.
pub(crate) fn label(rules: &Rules) -> String {
    format!("{} {}", rules.alias, lang().pick(rules.name, title(rules)))
}

/// What a heading calls it: `hide-seek`, or `1697 숨바꼭질`.
pub(crate) fn heading(rules: &Rules) -> String {
    lang().pick(rules.name.into(), label(rules))
}

/// What a command in an example calls it: `hide-seek`, or `1697`.
pub(crate) fn command(rules: &Rules) -> &'static str {
    lang().pick(rules.name, rules.alias)
}

/// Every label, with commas between.
pub(crate) fn labels() -> String {
    ALL.iter().map(label).collect::<Vec<_>>().join(", ")
}
