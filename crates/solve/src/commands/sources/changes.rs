//! `--changed`: the files that differ from a commit.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use unicode_normalization::UnicodeNormalization;

use super::finder::absolute;
use crate::text::tr;

pub(super) struct Changes(HashSet<PathBuf>);

impl Changes {
    /// Those at or below `path`, with the new ones that git has not been told of.
    pub(super) fn since(commit: &OsStr, path: &Path) -> Result<Self> {
        let whole = absolute(path)?;
        let folder = if whole.is_dir() { &whole } else { whole.parent().unwrap_or(&whole) };
        let git = |words: &[&str], last: &[&OsStr]| -> Result<String> {
            let ran = Command::new("git").args(words).args(last).current_dir(folder).output();
            let ran = ran.with_context(|| {
                tr!("--changed: cannot run git", "--changed: git을 실행할 수 없습니다")
            })?;
            let said = String::from_utf8_lossy(&ran.stderr);
            ensure!(
                ran.status.success(),
                "--changed: git: {}",
                said.lines().next().unwrap_or_default()
            );
            Ok(String::from_utf8_lossy(&ran.stdout).into())
        };
        let new = git(&["ls-files", "-z", "--others", "--exclude-standard"], &[])?;
        let edited = git(
            &["diff", "-z", "--name-only", "--relative", "--end-of-options"],
            &[commit, "--".as_ref()],
        )?;
        Ok(Self(
            (new + &edited)
                .split_terminator('\0')
                .map(|name| composed(&folder.join(name)))
                .collect(),
        ))
    }

    pub(super) fn has(&self, path: &Path) -> bool {
        absolute(path).is_ok_and(|whole| self.0.contains(&composed(&whole)))
    }
}

/// On macOS git joins the Korean letters that a folder's listing may have split.
fn composed(path: &Path) -> PathBuf {
    path.to_string_lossy().nfc().collect::<String>().into()
}
