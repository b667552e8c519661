//! Tests of the real binary.

mod answers;
#[cfg(unix)]
mod course;
#[cfg(unix)]
mod daily;
#[cfg(unix)]
mod desk;
#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod evening;
#[cfg(unix)]
mod fixes;
mod folders;
#[cfg(unix)]
mod group;
mod korean;
#[cfg(unix)]
mod limits;
#[cfg(unix)]
mod lines;
#[cfg(unix)]
mod problems;
#[cfg(unix)]
mod programs;
#[cfg(unix)]
mod right;
#[cfg(target_os = "linux")]
mod safety;
#[cfg(unix)]
mod scratch;
#[cfg(unix)]
mod setup;
#[cfg(target_os = "linux")]
mod streams;
mod trace;
#[cfg(unix)]
mod wrong;

use std::io::{Seek, Write};
use std::process::Command;

const SOLVE: &str = env!("CARGO_BIN_EXE_solve");

#[derive(Debug)]
struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Ran {
    /// The one JSON object that it printed.
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

fn solve(args: &[&str]) -> Command {
    let mut command = Command::new(SOLVE);
    command.args(args).env_remove("CLICOLOR_FORCE").env("LC_ALL", "C");
    command.envs(own_places());
    command
}

/// Keeps the tests away from the user's own collection and cache.
fn own_places() -> [(&'static str, String); 2] {
    let place = |name| format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    [("SOLVE_PROBLEMS", place("no-problems")), ("SOLVE_CACHE", place("cache"))]
}

fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).and_then(|()| file.rewind()).unwrap();
    let output = command.stdin(file).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// Whether `tool` is installed. A test is skipped without it.
#[cfg(unix)]
fn have(tool: &str) -> bool {
    let found = Command::new(tool).arg("--version").output().is_ok();
    if !found {
        skip(tool);
    }
    found
}

/// Says that a test is skipped for lack of `tool`. In CI none may be.
#[cfg(unix)]
fn skip(tool: &str) {
    assert!(std::env::var_os("CI").is_none(), "CI needs {tool}");
    // Not `eprintln!`, which the test harness would hide.
    let _ = writeln!(std::io::stderr(), "skipping what needs {tool}");
}

/// `text` with `TIME` for each program's time and memory, which differ from run to run.
#[cfg(unix)]
fn without_usage(text: &str) -> String {
    let usage = regex::Regex::new(r"\d\.\d{3}( s|초)(, [\d.]+ MiB)? *").unwrap();
    // A column is as wide as its figures.
    let text = usage.replace_all(text, "TIME  ");
    regex::Regex::new("  +").unwrap().replace_all(&text, "  ").into()
}
