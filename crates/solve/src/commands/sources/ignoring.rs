//! What `--exclude` and `.gitignore` leave out.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

use anyhow::Result;
use ignore::gitignore::{Gitignore, GitignoreBuilder};

use crate::text::{Misuse, tr};

pub(super) struct Exclusions(Gitignore);

impl Exclusions {
    pub(super) fn new(patterns: &[String]) -> Result<Self> {
        let mut builder = GitignoreBuilder::new("");
        for pattern in patterns {
            let line = pattern.replace(std::path::MAIN_SEPARATOR, "/");
            // A pattern has no `./`. It starts with a slash to mean the same.
            let line = line.strip_prefix('.').filter(|it| it.starts_with('/')).unwrap_or(&line);
            builder.add_line(None, line).map_err(|_| {
                Misuse(tr!(
                    "--exclude: `{pattern}` is no valid pattern; check its brackets",
                    "--exclude: `{pattern}` 패턴이 올바르지 않습니다. 괄호를 확인하세요",
                ))
            })?;
        }
        Ok(Self(builder.build()?))
    }

    /// The folders on the way count only in a relative path.
    pub(super) fn has(&self, path: &Path, is_folder: bool) -> bool {
        let names: PathBuf = path.components().filter(|it| *it != Component::CurDir).collect();
        if names.has_root() {
            self.0.matched(names, is_folder).is_ignore()
        } else {
            self.0.matched_path_or_any_parents(names, is_folder).is_ignore()
        }
    }
}

/// The `.gitignore` of each folder, read when it is first needed.
///
/// The `ignore` crate could find them itself, but it silently drops the rest of a file
/// at a comment that is not UTF-8, as Korean from an older Windows is.
#[derive(Default)]
pub(super) struct Gitignores(HashMap<PathBuf, Gitignore>);

impl Gitignores {
    /// Whether the folders above `path`, up to `top`, ignore it. The nearest decides.
    pub(super) fn has(&mut self, path: &Path, is_folder: bool, top: &Path) -> bool {
        let folders = path.ancestors().skip(1).take_while(|folder| folder.starts_with(top));
        let mut rulings = folders.map(|folder| {
            let rules = self.0.entry(folder.into()).or_insert_with(|| read(folder));
            rules.matched(path, is_folder).map(drop)
        });
        rulings.find(|ruling| !ruling.is_none()).is_some_and(|ruling| ruling.is_ignore())
    }
}

/// As for git, a line that is no pattern matches nothing.
fn read(folder: &Path) -> Gitignore {
    let file = Some(folder.join(".gitignore")).filter(|file| file.is_file());
    let bytes = file.and_then(|file| std::fs::read(file).ok()).unwrap_or_default();
    let mut builder = GitignoreBuilder::new(folder);
    for line in judge::decoded_text(&bytes).lines() {
        let _ = builder.add_line(None, line);
    }
    builder.build().unwrap_or_else(|_| Gitignore::empty())
}
