//! Which problem a source is for, by its path or else by its comments.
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
const ORIGINAL_JUDGE: [&str; 5] = ["boj", "bj", "baekjoon", "백준", "acmicpc"];
/// What stood before a problem's number in its address.
pub(crate) const ADDRESSES: [&str; 4] = ["acmicpc.net/problem/", "boj.kr/", "noj.am/", "icpc.me/"];
/// These number their own problems, so the same number means something else there.
const OTHER_JUDGES: [&str; 11] = [
    "programmers",
    "프로그래머스",
    "swea",
    "leetcode",
    "리트코드",
    "codeforces",
    "코드포스",
    "jungol",
    "정올",
    "codeup",
    "코드업",
];
/// Their initials could be anyone's, so they count only where a number follows at once.
const OTHER_INITIALS: [&str; 2] = ["cf", "lc"];
/// A number with one of these after it is a measurement.
const UNITS: [&str; 5] = ["ms", "kb", "mb", "bytes", "점"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Placement {
    /// The puzzle with this name.
    Ours(&'static str),
    /// The original judge's problem with this number, if there is one.
    Number(u32),
    /// The puzzle with this name, or another problem with the same title.
    SharedTitle(&'static str),
    /// Another judge's problem, or several.
    Other,
}

/// A number that may be a problem's, where it stands in a name.
struct Mention<'a> {
    number: u32,
    before: &'a str,
}

impl Mention<'_> {
    /// Whether it opens the name, or follows the judge's. One after another word may be anything.
    fn is_prominent(&self) -> bool {
        !self.before.contains(char::is_alphabetic) || names_one_of(self.before, &ORIGINAL_JUDGE)
    }
}

pub(super) fn place(path: &Path) -> Option<Placement> {
    let names = names(path);
    let mut inner_names = names.iter().take_while(|name| !names_one_of(name, &ORIGINAL_JUDGE));
    if inner_names.any(|name| names_one_of(name, &OTHER_JUDGES)) {
        return Some(Placement::Other);
    }
    let mut speaking = names.iter().filter_map(|name| Some((name, place_name(name)?)));
    let (name, inner) = speaking.next()?;
    // In a puzzle's own folder, a number after a word is that of an attempt.
    let is_aside =
        matches!(inner, Placement::Number(_)) && !mentions(name).iter().any(Mention::is_prominent);
    match speaking.next() {
        Some((folder, ours @ Placement::Ours(_))) if is_aside && !mentions(folder).is_empty() => {
            Some(ours)
        }
        _ => Some(inner),
    }
}

/// `by_number` is what [`place`] has made of the path.
pub(super) fn place_further(
    path: &Path,
    by_number: Option<Placement>,
    comments: &str,
) -> Option<Placement> {
    let by_title = names(path).iter().find_map(|name| place_title(name));
    match (by_number, by_title) {
        (Some(Placement::Number(number)), Some(Placement::Ours(_))) if may_be_a_date(number) => {
            by_title
        }
        _ => by_number.or_else(|| place_addresses(comments)).or(by_title),
    }
}

/// The innermost first. This undoes the split letters of macOS, and full-width digits.
fn names(path: &Path) -> Vec<String> {
    path.iter().rev().map(|name| name.to_string_lossy().nfkc().collect()).collect()
}

fn mentions(name: &str) -> Vec<Mention<'_>> {
    let (mut mentions, mut done) = (Vec::new(), 0);
    while let Some(start) = name[done..].find(|c: char| c.is_ascii_digit()).map(|at| done + at) {
        let after = name[start..].trim_start_matches(|c: char| c.is_ascii_digit());
        done = name.len() - after.len();
        let unit = after.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let number = name[start..done].parse().unwrap_or(0);
        if PROBLEMS.contains(&number)
            && !YEARS.contains(&number)
            && !UNITS.contains(&&*unit.to_lowercase())
        {
            mentions.push(Mention { number, before: &name[..start] });
        }
    }
    mentions
}

fn place_name(name: &str) -> Option<Placement> {
    let mentions = mentions(name);
    let titled = registry::UNIQUE_NAMES.into_iter().filter(|title| has_word(name, title));
    let mut ours: BTreeSet<_> = titled.collect();
    let mut others = BTreeSet::new();
    for Mention { number, before } in &mentions {
        let tag = before.rsplit(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        match place_number(*number) {
            _ if OTHER_INITIALS.contains(&&*tag.to_lowercase()) => return Some(Placement::Other),
            Placement::Ours(name) => drop(ours.insert(name)),
            // As in `1697_try6862`.
            _ if !ours.is_empty() && !tag.is_empty() && !names_one_of(tag, &ORIGINAL_JUDGE) => {}
            _ => drop(others.insert(*number)),
        }
    }
    if ours.len() + others.len() > 1 {
        others.retain(|&number| !may_be_a_date(number));
    }
    match (&Vec::from_iter(ours)[..], &Vec::from_iter(others)[..]) {
        ([], []) if mentions.is_empty() => None,
        ([puzzle], []) => Some(Placement::Ours(puzzle)),
        ([], [number]) => Some(Placement::Number(*number)),
        _ => Some(Placement::Other),
    }
}

fn place_number(number: u32) -> Placement {
    registry::find(&number.to_string())
        .map_or(Placement::Number(number), |it| Placement::Ours(it.name))
}

/// A title is a whole Korean phrase of the name, with the one digit that may follow it.
fn place_title(name: &str) -> Option<Placement> {
    let is_korean = |c| ('가'..='힣').contains(&c);
    let name = name.replace("백준", "");
    registry::TITLES.iter().find_map(|&(puzzle, title)| {
        let (phrase, part) = title.split_once(' ').unwrap_or((title, ""));
        let (before, after) = name.split_once(phrase).filter(|_| phrase.starts_with(is_korean))?;
        let digits = after
            .trim_start_matches([' ', '_', '-'])
            .split(|c: char| !c.is_ascii_digit())
            .next()?;
        let own_part = if digits.len() == 1 { digits } else { "" };
        if own_part != part
            || before.trim_end().ends_with(is_korean) && part.is_empty()
            || after.starts_with(is_korean)
        {
            return None;
        }
        Some(if part.is_empty() { Placement::SharedTitle(puzzle) } else { Placement::Ours(puzzle) })
    })
}

fn place_addresses(comments: &str) -> Option<Placement> {
    let rests = ADDRESSES.iter().flat_map(|address| comments.split(address).skip(1));
    let numbers: BTreeSet<u32> = rests
        .filter_map(|it| it.split(|c: char| !c.is_ascii_alphanumeric()).next()?.parse().ok())
        .collect();
    Some(if numbers.len() > 1 { Placement::Other } else { place_number(*numbers.first()?) })
}

/// A month and a day, such as 1225.
fn may_be_a_date(number: u32) -> bool {
    number / 100 <= 12 && (1..=31).contains(&(number % 100))
}

fn names_one_of(name: &str, judges: &[&str]) -> bool {
    judges.iter().any(|it| has_word(name, it))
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
    use super::Placement::{Number, Other, Ours, SharedTitle};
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
            ("13549_1200ms.c", Some(Ours("hide-seek-3"))),
            ("12851/try_6862.cpp", Some(Ours("hide-seek-2"))),
            ("1697_try6862.cpp", seek),
            ("1697/boj_7576.py", Some(Number(7576))),
            ("dslr/try_6862.cpp", Some(Number(6862))),
            ("CF1697B.cpp", Some(Other)),
            ("lc1697.py", Some(Other)),
            ("calc1697.py", seek),
            ("정올/1697.c", Some(Other)),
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

    #[test]
    fn titles_and_addresses() {
        let (third, shared) = (Some(Ours("hide-seek-3")), Some(SharedTitle("hide-seek")));
        for (path, comments, placement) in [
            ("숨바꼭질 3.py", "", third),
            ("1225/[백준]숨바꼭질_3_민수.py", "", third),
            ("숨바꼭질4/Main.java", "", Some(Ours("hide-seek-4"))),
            ("1697/숨바꼭질2.py", "", Some(Ours("hide-seek"))),
            ("숨바꼭질.py", "", shared),
            ("민수_숨바꼭질 (2).py", "", shared),
            ("탈출.c", "", Some(SharedTitle("escape"))),
            ("숨바꼭질 5.py", "", None),
            ("구슬 탈출.py", "", None),
            ("프로그래머스/숨바꼭질 3.py", "", Some(Other)),
            ("숨바꼭질.py", "# https://www.acmicpc.net/problem/6118", Some(Number(6118))),
            ("a.py", "// boj.kr/13549 ", third),
            ("a.py", "// boj.kr/13549 boj.kr/1697", Some(Other)),
            ("7576.py", "// boj.kr/13549", Some(Number(7576))),
        ] {
            let path = Path::new(path);
            assert_eq!(place_further(path, place(path), comments), placement, "{}", path.display());
        }
    }
}
