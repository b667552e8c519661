//! The files below a folder.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

/// The `wanted` files below `folder`, in order, leaving out hidden ones and linked
/// folders. A link that leads nowhere is listed, so that opening it says so.
pub(super) fn files_in(folder: &Path, wanted: fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let is_visible = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_visible) {
        let entry =
            entry.with_context(|| format!("cannot read the folder {}", folder.display()))?;
        let path = entry.into_path();
        if wanted(&path) && (path.is_file() || !path.exists()) {
            files.push(path);
        }
    }
    Ok(files)
}

/// Whether `path` is the input of a test.
pub(super) fn is_test_input(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
}
