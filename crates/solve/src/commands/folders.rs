//! The files below a folder.

use std::path::{Path, PathBuf};

use anyhow::Error;
use walkdir::{DirEntry, WalkDir};

use crate::text::tr;

/// The `wanted` files below `folder`, in order, and an error for each folder that cannot be
/// read. Hidden files and linked folders are left out, and so is whatever `is_skipped`. A
/// link that leads nowhere is listed, so that opening it says so.
pub(super) fn files_in(
    folder: &Path,
    wanted: fn(&Path) -> bool,
    mut is_skipped: impl FnMut(&Path) -> bool,
) -> (Vec<PathBuf>, Vec<Error>) {
    let is_kept = |entry: &DirEntry| {
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        entry.depth() == 0 || !is_hidden && !is_skipped(entry.path())
    };
    let (mut files, mut errors) = (Vec::new(), Vec::new());
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_kept) {
        match entry.map(DirEntry::into_path) {
            Ok(path) if wanted(&path) && (path.is_file() || !path.exists()) => files.push(path),
            Ok(_) => {}
            Err(error) => {
                let name = error.path().unwrap_or(folder).display().to_string();
                let cause = error.into_io_error().expect("no link is followed, so none can loop");
                errors.push(Error::new(cause).context(tr!(
                    "cannot read the folder {name}",
                    "{name} 폴더를 읽을 수 없습니다"
                )));
            }
        }
    }
    (files, errors)
}
