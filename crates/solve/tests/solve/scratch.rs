//! Judges a source that a test has written.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::{have, run, solve};

/// One of the correct programs in `tests/programs`.
pub(crate) fn program(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name)
}

pub(crate) fn can_build(name: &str) -> bool {
    have(match name.rsplit('.').next().unwrap() {
        "c" => "cc",
        "cpp" | "C" => "g++",
        "py" => "python3",
        "java" => "javac",
        "js" => "node",
        _ => "rustc",
    })
}

/// A source, and the puzzle that it is for.
pub(crate) struct Source {
    puzzle: &'static str,
    file: &'static str,
    text: String,
}

impl Source {
    /// `path` is the puzzle and the file's name: `dslr/main.py`.
    pub(crate) fn new(path: &'static str, text: &str) -> Self {
        let (puzzle, file) = path.split_once('/').unwrap();
        Self { puzzle, file, text: text.into() }
    }

    /// A correct program, with some replacements made in it.
    pub(crate) fn edited(path: &'static str, replacements: &[(&str, &str)]) -> Self {
        let mut text = fs::read_to_string(program(path)).unwrap();
        for (from, to) in replacements {
            assert!(text.contains(from), "{path} has no {from:?}");
            text = text.replacen(from, to, 1);
        }
        Self::new(path, &text)
    }

    pub(crate) fn named(self, file: &'static str) -> Self {
        Self { file, ..self }
    }

    /// The JSON report, if the toolchain is here.
    pub(crate) fn judge(&self, options: &[&str]) -> Option<Value> {
        self.judge_by(|command| command.args(options))
    }

    pub(crate) fn judge_by(
        &self,
        adjust: impl FnOnce(&mut Command) -> &mut Command,
    ) -> Option<Value> {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(self.file), &self.text).unwrap();
        let mut command = solve(&["judge", self.puzzle, self.file, "--json"]);
        let ran = can_build(self.file).then(|| run(adjust(command.current_dir(&folder)), ""))?;
        let report = ran.json();
        let code = match report["verdict"].as_str() {
            Some("accepted") => 0,
            Some(_) => 1,
            None => 3,
        };
        assert_eq!(ran.code, Some(code), "{ran:?}");
        Some(report)
    }
}

/// A folder with a script that stands in for a tool.
pub(crate) struct Tools(tempfile::TempDir);

impl Tools {
    pub(crate) fn with(name: &str, script: &str) -> Self {
        let tools = Self(tempfile::tempdir().unwrap());
        tools.add(name, script);
        tools
    }

    pub(crate) fn add(&self, name: &str, script: &str) {
        fs::write(self.path().join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(self.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn first_on_path<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("PATH", format!("{}:{}", self.path().display(), std::env::var("PATH").unwrap()))
    }
}

/// The identifiers in a list of mistakes or warnings.
pub(crate) fn ids(findings: &Value) -> Vec<&str> {
    findings.as_array().unwrap().iter().map(|finding| finding["id"].as_str().unwrap()).collect()
}
