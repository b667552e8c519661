//! An edit as a diff that `patch` and `git apply` take.

use std::collections::BTreeSet;
use std::path::{Component, Path};

use similar::{DiffTag, TextDiff};

use crate::program::Source;
use crate::report::{Finding, Fix};
use crate::text::text;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// `source` changed into `edited`, which has `passed` so many cases.
pub(super) fn fix(source: &Source, edited: &str, passed: usize) -> Fix {
    let saved = std::fs::read(&source.path).unwrap_or_default();
    let mark = if saved.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
    let [old, new] = [&source.text, edited].map(|text| [mark, text].concat());
    let lines = TextDiff::from_lines(&old, &new);

    let mut numbers = BTreeSet::new();
    for change in lines.ops().iter().filter(|change| change.tag() != DiffTag::Equal) {
        let range = change.old_range();
        numbers.extend(if range.is_empty() {
            range.start.max(1)..=range.start.max(1)
        } else {
            range.start + 1..=range.end
        });
    }
    let places = numbers.into_iter().filter_map(|number| source.place(number as u32)).collect();

    // A diff is in UTF-8. With less around the edit, it may still match another encoding.
    let is_utf8 = saved == old.as_bytes();
    let with = |context| {
        lines
            .unified_diff()
            .context_radius(context)
            .header(&label("a", &source.path), &label("b", &source.path))
            .to_string()
    };
    let matches =
        |diff: &String| is_utf8 || !saved.contains(&0) && diff.lines().skip(2).all(str::is_ascii);
    let diff = [3, 2, 1].into_iter().map(with).find(matches);
    let note = diff.is_none().then(|| Finding::note(text!(
        "the file is not saved in UTF-8, so `patch` will not take this diff. Make the edit by hand";
        "파일이 UTF-8로 저장되어 있지 않아 이 diff는 `patch`로 적용할 수 없습니다. 직접 고치세요"
    )));
    Fix { places, diff: diff.unwrap_or_else(|| with(3)), passed, note }
}

/// The path from the current folder, or else the file's name, as git writes it.
fn label(side: &str, path: &Path) -> String {
    let current = std::env::current_dir().unwrap_or_default();
    let inner = path
        .strip_prefix(current)
        .unwrap_or(path)
        .components()
        .filter(|it| *it != Component::CurDir);
    let mut names: Vec<_> = inner.collect();
    if !names.iter().all(|it| matches!(it, Component::Normal(_))) {
        names.drain(..names.len() - 1);
    }
    let label = names
        .iter()
        .fold(side.to_owned(), |label, it| label + "/" + &it.as_os_str().to_string_lossy());
    if label.contains(|c: char| c.is_control() || "\"\\".contains(c)) {
        let escaped = label.bytes().map(|byte| {
            if byte.is_ascii_alphanumeric() || b"/.".contains(&byte) {
                char::from(byte).into()
            } else {
                format!("\\{byte:03o}")
            }
        });
        format!("\"{}\"", escaped.collect::<String>())
    } else if label.contains(' ') {
        // Without the tab, the name would end at its first space.
        label + "\t"
    } else {
        label
    }
}
