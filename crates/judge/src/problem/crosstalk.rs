//! Tells a wrong program from a right one whose runs disturb each other, as runs
//! that write one scratch file do. The original judge ran one case at a time.

use std::io;
use std::time::{Duration, SystemTime};

use walkdir::{DirEntry, WalkDir};

use super::Input;
use super::tester::Tester;
use crate::program::FOLDER_PREFIX;

/// The most files of the current folder that are watched for changes.
const WATCHED_FILES: usize = 2000;
/// How often the cases are run side by side again, to see them disturb each other.
const RETRIES: usize = 2;

/// Whether a failure that did not repeat alone was caused by a run beside it.
///
/// It was if every run changes a folder that they share. Otherwise the cases must
/// fail side by side once more, since the program may just be erratic.
pub(crate) fn is_to_blame(
    tester: &Tester,
    input: &Input,
    fails_again: impl Fn() -> io::Result<bool>,
) -> io::Result<bool> {
    if tester.jobs == 1 {
        return Ok(false);
    } else if tester.runner.shares_a_folder() {
        let before = modification_times();
        tester.repeat(input, Duration::ZERO)?;
        if modification_times() != before {
            return Ok(true);
        }
    }
    for _ in 0..RETRIES {
        if fails_again()? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn modification_times() -> Vec<SystemTime> {
    let is_ours = |entry: &DirEntry| entry.file_name().to_string_lossy().starts_with(FOLDER_PREFIX);
    let walk = WalkDir::new(".").max_depth(2).into_iter().filter_entry(|entry| !is_ours(entry));
    let entries = walk.flatten().take(WATCHED_FILES);
    entries.filter_map(|entry| entry.metadata().ok()?.modified().ok()).collect()
}
