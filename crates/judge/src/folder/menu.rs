//! What a folder offers, by its files alone.

use std::io;
use std::path::{Path, PathBuf};

use super::backwards::{self, HEADERS};
use super::content::{LARGEST_OUTPUT, about, fault_in, followed, read_bytes};
use super::files::{Fixed, Folder, name};
use crate::pipeline::{Menu, Stored};
use crate::program::Key;
use crate::report::Finding;
use crate::text::{size, text};

/// A stored input of so many bytes is taken to be near the limits.
pub(super) const LARGE: usize = 100 << 10;
const STORED_BYTES: usize = 512 << 20;
/// So many files that are not used are named.
const MOST_UNUSED: usize = 3;

/// `solutions` are those that will be used.
pub(super) fn menu(folder: &Folder, solutions: &[PathBuf]) -> io::Result<Menu> {
    if let Some(interactor) = &folder.interactor {
        let why =
            text!("interactive problems cannot be judged"; "인터랙티브 문제는 채점할 수 없습니다");
        return Err(fault_in(interactor, &why));
    }
    let bytes = |path: &Path| followed(path).metadata().map_or(0, |it| it.len() as usize);
    if folder.all_files().map(|it| bytes(it)).sum::<usize>() > STORED_BYTES {
        let most = size(STORED_BYTES);
        return Err(fault_in(
            &folder.path,
            &text!("its tests come to more than {most}"; "테스트를 합치면 {most}를 넘습니다"),
        ));
    }
    let shown = |path: &PathBuf| path.display().to_string();
    let stored = |fixed: &Fixed| Stored {
        name: shown(&fixed.path),
        is_a_sample: fixed.is_sample(),
        has_an_answer: fixed.answer.is_some(),
        is_dear: fixed.is_printed || bytes(&fixed.path) >= LARGE,
    };
    let mut stored: Vec<_> = folder.fixed.iter().map(stored).collect();
    let has_input = !folder.has_no_input();
    stored.extend(
        (!has_input && !solutions.is_empty())
            .then(|| Stored { is_a_sample: true, ..Stored::default() }),
    );
    Ok(Menu {
        is_quick_in_python: false,
        name: shown(&folder.path),
        limits: folder.limits(),
        stored,
        solutions: solutions.iter().map(shown).collect(),
        generators: folder.generators.iter().filter(|_| has_input).map(shown).collect(),
        shapes: folder
            .validator
            .iter()
            .filter(|_| has_input)
            .flat_map(|_| backwards::shapes())
            .collect(),
        mistakes: Vec::new(),
        has_a_validator: folder.validator.is_some() && has_input,
        is_built_in: false,
        key: Some(key(folder)?),
        notes: notes(folder),
    })
}

/// All that the cases depend on.
fn key(folder: &Folder) -> io::Result<Key> {
    let mut key = Key::new(env!("CARGO_PKG_VERSION"));
    key.add(format!("{:?} {}", folder.metadata, backwards::BUDGET));
    for (_, text) in HEADERS {
        key.add(text);
    }
    for path in folder.all_files() {
        key.add(name(path));
        let bytes = read_bytes(path, LARGEST_OUTPUT)?;
        key.add_far_headers(&String::from_utf8_lossy(&bytes));
        key.add(bytes);
    }
    Ok(key)
}

fn notes(folder: &Folder) -> Vec<Finding> {
    let trusted = folder.trusted.iter().map(|path| {
        text!("the expected answers are those of {}", path.display(); "정답은 {} 코드의 출력입니다", path.display())
    });
    let unused = text!("it looks like a test or a helper, but has no part here"; "테스트나 보조 프로그램처럼 보이지만 쓰이는 곳이 없습니다");
    let unused = folder.unused.iter().take(MOST_UNUSED).map(|path| about(path, &unused));
    trusted
        .chain(unused)
        .chain(folder.metadata.remarks.iter().cloned())
        .map(Finding::note)
        .collect()
}
