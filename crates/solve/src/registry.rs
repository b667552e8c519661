//! The list of puzzles. No other file in this crate names one.

use std::sync::LazyLock;

use puzzle_core::Puzzle;
use puzzle_core::erased::Rules;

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
pub(crate) const UNIQUE_TITLES: [&str; 1] = [puzzle_dslr::Dslr::NAME];

/// The puzzle that an example in a message uses.
pub(crate) const EXAMPLE: &str = puzzle_hide_seek::HideSeek::ALIAS;

pub(crate) fn find(name: &str) -> Option<&'static Rules> {
    ALL.iter().find(|rules| [rules.name, rules.alias].contains(&name))
}

/// `1697 hide-seek`.
pub(crate) fn label(rules: &Rules) -> String {
    format!("{} {}", rules.alias, rules.name)
}

/// Every label, with commas between.
pub(crate) fn labels() -> String {
    ALL.iter().map(label).collect::<Vec<_>>().join(", ")
}
