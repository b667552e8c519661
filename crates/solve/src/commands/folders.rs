//! The files below a folder.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

use crate::text::tr;

/// The `wanted` files below `folder`, in order. Hidden ones and linked folders are left
/// out, and so is whatever `is_skipped`. A link that leads nowhere is listed, so that
/// opening it says so.
pub(super) fn files_in(
    folder: &Path,
    wanted: fn(&Path) -> bool,
    mut is_skipped: impl FnMut(&Path) -> bool,
) -> Result<Vec<PathBuf>> {
    let is_kept = |entry: &DirEntry| {
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        entry.depth() == 0 || !is_hidden && !is_skipped(entry.path())
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_kept) {
        let name = folder.display();
        let entry = entry.map_err(io::Error::from).with_context(|| {
            tr!("cannot read the folder {name}", "{name} 폴더를 읽을 수 없습니다")
        })?;
        let path = entry.into_path();
        if wanted(&path) && (path.is_file() || !path.exists()) {
            files.push(path);
        }
    }
    Ok(files)
}

/// The inputs of the tests below `folder`.
pub(super) fn test_inputs(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_input = |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("in"));
    files_in(folder, is_input, |_| false)
}
