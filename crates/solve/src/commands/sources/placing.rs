//! Which problem a path names.
//!
//! The innermost name that speaks of a problem decides. In doubt a source is not placed,
//! since running a script that is no solution can do harm.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::registry;

/// The numbers that the original judge gave its problems.
const PROBLEMS: RangeInclusive<u32> = 1000..=99_999;
const YEARS: RangeInclusive<u32> = 2010..=2039;
const ORIGINAL_JUDGE: [&str; 4] = ["boj", "baekjoon", "백준", "acmicpc"];
/// These number their own problems, so the same number means something else there.
const OTHER_JUDGES: [&str; 10] = [
    "programmers",
    "프로그래머스",
    "swea",
    "leetcode",
    "리트코드",
    "codeforces",
    "코드포스",
    "jungol",
    "codeup",
    "코드업",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Placement {
    /// The puzzle with this name.
    Ours(&'static str),
    /// The original judge's problem with this number, if there is one.
    Number(u32),
    /// Another judge's problem, or several.
    Other,
}

pub(super) fn place(path: &Path) -> Option<Placement> {
    // This undoes the split letters of macOS, and full-width digits.
    let names: Vec<String> =
        path.iter().rev().map(|name| name.to_string_lossy().nfkc().collect()).collect();
    let names_one_of = |name: &str, judges: &[&str]| judges.iter().any(|it| has_word(name, it));
    let mut inner_names = names.iter().take_while(|name| !names_one_of(name, &ORIGINAL_JUDGE));
    if inner_names.any(|name| names_one_of(name, &OTHER_JUDGES)) {
        return Some(Placement::Other);
    }
    names.iter().find_map(|name| place_name(name))
}

fn place_name(name: &str) -> Option<Placement> {
    let runs = name.split(|c: char| !c.is_ascii_digit()).filter_map(|run| run.parse().ok());
    let numbers = runs.filter(|number| PROBLEMS.contains(number) && !YEARS.contains(number));
    let titled = registry::UNIQUE_TITLES.into_iter().filter(|title| has_word(name, title));
    let mut ours: BTreeSet<_> = titled.collect();
    let mut others = BTreeSet::new();
    for number in numbers {
        match registry::find(&number.to_string()) {
            Some(rules) => drop(ours.insert(rules.name)),
            None => drop(others.insert(number)),
        }
    }
    let has_a_number = !others.is_empty();
    if ours.len() + others.len() > 1 {
        others.retain(|&number| !may_be_a_date(number));
    }
    match (&Vec::from_iter(ours)[..], &Vec::from_iter(others)[..]) {
        ([], []) if !has_a_number => None,
        ([puzzle], []) => Some(Placement::Ours(puzzle)),
        ([], [number]) => Some(Placement::Number(*number)),
        _ => Some(Placement::Other),
    }
}

/// A month and a day, such as 1225.
fn may_be_a_date(number: u32) -> bool {
    number / 100 <= 12 && (1..=31).contains(&(number % 100))
}

/// Whether `name` has `word`, in any case, and not as a piece of a longer word.
fn has_word(name: &str, word: &str) -> bool {
    name.to_ascii_lowercase().match_indices(word).any(|(at, _)| {
        let (before, rest) = name.split_at(at);
        let begins_a_word = !before.ends_with(|c: char| c.is_ascii_alphabetic())
            || before.ends_with(char::is_lowercase) && rest.starts_with(char::is_uppercase);
        begins_a_word && !rest[word.len()..].starts_with(|c: char| c.is_ascii_lowercase())
    })
}

#[cfg(test)]
mod tests {
    use super::Placement::{Number, Other, Ours};
    use super::*;

    #[test]
    fn paths_as_groups_keep_them() {
        let (seek, dslr) = (Some(Ours("hide-seek")), Some(Ours("dslr")));
        for (path, placement) in [
            ("백준/Silver/1697.\u{2005}숨바꼭질/숨바꼭질.py", seek),
            ("week3/boj1697.cpp", seek),
            ("BOJ_1697/src/Main.java", seek),
            ("1000-1999/1697번.c", seek),
            ("1697/2024-03-15.py", seek),
            ("1225_1697.py", seek),
            ("20241697/１６９７.py", seek),
            ("programmers-study/백준/1697.py", seek),
            ("sweater/1697.py", seek),
            ("09019-DSLR-name.py", dslr),
            ("P9019_2.java", dslr),
            ("week5/MyDslr.java", dslr),
            ("1697/13549.py", Some(Ours("hide-seek-3"))),
            ("16397_탈출.cc", Some(Ours("escape"))),
            ("3055_탈출.cc", Some(Number(3055))),
            ("16970.py", Some(Number(16_970))),
            ("boj11697.py", Some(Number(11_697))),
            ("DSLR/1012.py", Some(Number(1012))),
            ("1225_7576.py", Some(Number(7576))),
            ("1697-1700/a.py", Some(Other)),
            ("1697_9019.py", Some(Other)),
            ("LeetCode/1697-paths/a.py", Some(Other)),
            ("숨바꼭질.py", None),
            ("escape/main.py", None),
            ("dslreports.py", None),
            ("20241697.py", None),
            ("scripts/update_readme.py", None),
        ] {
            assert_eq!(place(Path::new(path)), placement, "{path}");
        }
        let as_macos_saves_it: String = "프로그래머스/12851/a.py".nfd().collect();
        assert_eq!(place(Path::new(&as_macos_saves_it)), Some(Other));
    }
}
