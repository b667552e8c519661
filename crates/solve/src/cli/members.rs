//! `--members`: whose a source is, by a rule that the user has given.

use std::path::{Component, Path};

use unicode_normalization::UnicodeNormalization;

use crate::text::tr;

/// A place counts from 1, or back from -1.
#[derive(Clone)]
pub(crate) enum Members {
    Folder(isize),
    /// A piece of the file's name.
    Name(isize),
    /// Each may stand anywhere in the path.
    Listed(Vec<String>),
}

impl Members {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let text: String = text.nfc().collect();
        let names: Vec<_> = text.split(',').map(str::trim).filter(|it| !it.is_empty()).collect();
        match text.split_once(':').map(|(kind, place)| (kind, place.parse())) {
            Some(("folder", Ok(place))) if place != 0 => Ok(Self::Folder(place)),
            Some(("name", Ok(place))) if place != 0 => Ok(Self::Name(place)),
            None if text.contains(',') && !names.is_empty() => {
                Ok(Self::Listed(names.into_iter().map(String::from).collect()))
            }
            _ => Err(tr!(
                "expected folder:N or name:N, with N counted from 1 or back from -1, or names with commas between",
                "folder:N이나 name:N(N은 앞에서부터 1, 뒤에서부터 -1), 또는 쉼표로 구분한 명단이어야 합니다",
            )),
        }
    }

    /// Those who have a row even with no source.
    pub(crate) fn listed(&self) -> &[String] {
        if let Self::Listed(names) = self { names } else { &[] }
    }

    /// The member whose source is at `path`, if the rule finds just one.
    pub(crate) fn of(&self, path: &Path) -> Option<String> {
        let path = path.with_extension("");
        let names = path.components().filter(|it| matches!(it, Component::Normal(_)));
        let names: Vec<String> =
            names.map(|it| it.as_os_str().to_string_lossy().nfc().collect()).collect();
        let (stem, folders) = names.split_last()?;
        match self {
            Self::Folder(place) => nth(folders, *place).cloned(),
            Self::Name(place) => {
                // A problem's number is nobody's name.
                let piece = *nth(&pieces(stem), *place)?;
                piece.contains(char::is_alphabetic).then(|| piece.into())
            }
            Self::Listed(members) => {
                let whole = names.join("/");
                let mut found = members.iter().filter(|member| has_name(&whole, member));
                found.next().filter(|_| found.next().is_none()).cloned()
            }
        }
    }
}

fn nth<T>(items: &[T], place: isize) -> Option<&T> {
    let count = place.unsigned_abs();
    items.get(if place > 0 { count - 1 } else { items.len().checked_sub(count)? })
}

fn pieces(stem: &str) -> Vec<&str> {
    stem.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect()
}

/// In any case, and not as a part of a longer name.
fn has_name(path: &str, member: &str) -> bool {
    let (path, member) = (path.to_lowercase(), member.to_lowercase());
    let is_more = |edge: Option<char>, next: Option<char>| {
        edge.zip(next).is_some_and(|(edge, next)| {
            next.is_alphabetic() && edge.is_ascii() == next.is_ascii()
                || edge.is_numeric() && next.is_numeric()
        })
    };
    path.match_indices(&member).any(|(at, _)| {
        !is_more(member.chars().next(), path[..at].chars().next_back())
            && !is_more(member.chars().next_back(), path[at + member.len()..].chars().next())
    })
}

#[test]
fn a_member_is_where_the_rule_says() {
    for (rule, path, member) in [
        ("folder:1", "./ann/week3/1697.py", Some("ann")),
        ("folder:-1", "week3/1697/ann/a.py", Some("ann")),
        ("folder:2", "week3/1697.py", None),
        ("name:-1", "week3/BOJ_1697_민수.py", Some("민수")),
        ("name:1", "[민수] 1697.py", Some("민수")),
        ("name:-1", "boj_1697.py", None),
        ("ann,bo", "boj/Ann1697.py", Some("ann")),
        ("ann,bo", "ann/1697_bo.py", None),
        ("민수,김민수", "김민수/1697.py", Some("김민수")),
    ] {
        assert_eq!(
            Members::parse(rule).unwrap().of(Path::new(path)).as_deref(),
            member,
            "{rule} {path}"
        );
    }
    assert!(
        ["folder", "folder:0", "name:x", ",", "1"].iter().all(|it| Members::parse(it).is_err())
    );
}
