//! `solve judge` on programs that misbehave as processes. Each is a line of
//! shell, in which `$0` is a correct solver.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::{SOLVE, run, solve};

fn command(folder: &Path, options: &[&str], script: &str) -> Command {
    fs::create_dir_all(folder.join("tmp")).unwrap();
    let mut command = solve(&["judge", "hide-seek", "--json"]);
    command
        .args(options)
        .args(["--", "sh", "-c", script, SOLVE])
        .current_dir(folder)
        .env("TMPDIR", "tmp");
    command
}

/// Fails if a temporary file is left, or a process whose id is in `pids`.
fn assert_clean(folder: &Path) {
    assert_eq!(fs::read_dir(folder.join("tmp")).unwrap().count(), 0);
    for pid in fs::read_to_string(folder.join("pids")).unwrap_or_default().lines() {
        assert!(!Path::new("/proc").join(pid).exists(), "process {pid} is left");
    }
}

fn judge(options: &[&str], script: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let report = run(&mut command(folder.path(), options, script), "").json();
    assert_clean(folder.path());
    report
}

#[test]
fn each_way_to_fail_has_its_verdict() {
    let quick = &["--time-limit", "0.2"][..];
    let hog = "(head -c 300000000 /dev/zero | tail -c 300000000 >/dev/null; sleep 60)";
    for (options, script, verdict, reason) in [
        (quick, "while :; do :; done", "time-limit", "it took more than 0.2 s"),
        (quick, "sleep 60 & echo $! >>pids; wait", "time-limit", "it took more than 0.2 s"),
        (quick, "exec >&- 2>&-; sleep 60", "time-limit", "it took more than 0.2 s"),
        (quick, "yes >&2", "time-limit", "it took more than 0.2 s"),
        (&["--memory-limit", "32"], hog, "memory-limit", "it used more than 32 MiB"),
        (&[], "yes", "output-limit", "it printed far more than the answers"),
        (&[], "kill -SEGV $$", "runtime-error", "killed by SIGSEGV"),
        (&[], "$0 1697; exit 7", "runtime-error", "exit code 7"),
        (&[], "true", "wrong-answer", "the answer is missing"),
    ] {
        let report = judge(options, script);
        let got = ["verdict", "reason", "input", "mistake"].map(|key| report[key].clone());
        assert_eq!(got, [json!(verdict), json!(reason), json!("0 0"), Value::Null], "{script}");
    }
}

#[test]
fn untidy_but_correct_programs_are_accepted() {
    for script in [
        "sleep 60 & echo $! >>pids; $0 1697",
        "setsid sleep 60 & echo $! >>pids; $0 1697",
        "head -c 200000 /dev/zero >&2; $0 1697",
        r#"printf '\357\273\277%s \r\n\r\n' "$($0 1697)""#,
        "[ -f /dev/stdin ] && $0 1697",
        // Slow only once, as on a machine that was busy for a moment.
        "mkdir slept && sleep 60; $0 1697",
    ] {
        assert_eq!(judge(&["--time-limit", "1"], script)["verdict"], "accepted", "{script}");
    }
}

#[test]
fn the_stack_limit_is_raised() {
    let report = judge(&[], "ulimit -s; ulimit -Hs");
    let limits: Vec<_> = report["got"]
        .as_str()
        .unwrap()
        .lines()
        .map(|line| line.parse().unwrap_or(u64::MAX))
        .collect();
    assert!(limits[0] >= limits[1].min(512 << 10), "{limits:?}");
}

#[test]
fn only_the_end_of_standard_error_is_kept() {
    let report = judge(&[], "seq 100000 >&2; exit 1");
    let stderr = report["stderr"].as_str().unwrap();
    assert!(stderr.len() <= 4096 && stderr.ends_with("99999\n100000"));
}

#[test]
fn output_stays_text() {
    let script = r"printf '\033[2J\377\302\233'; printf '\033]0;title\007' >&2; exit 1";
    assert_eq!(judge(&[], script)["got"], "\x1b[2J\\xff\u{9b}");
    let text = run(&mut solve(&["judge", "1697", "--", "sh", "-c", script]), "").out;
    assert!(
        text.contains(r"\u{1b}[2J\xff\u{9b}") && text.contains(r"\u{1b}]0;title\u{7}"),
        "{text}"
    );
}

#[test]
fn a_crash_on_several_queries_is_not_pinned_on_one_line() {
    let script = "read count; [ $count = 1 ] && { echo 1; cat; } | $0 dslr";
    let text = run(&mut solve(&["judge", "dslr", "--", "sh", "-c", script, SOLVE]), "").out;
    assert!(
        text.contains("  input      2\n") && text.contains("  why        exit code 1\n"),
        "{text}"
    );
}

#[test]
fn a_failure_that_does_not_repeat_says_so() {
    let report = judge(&[], "mkdir once && echo 1; $0 1697");
    assert_eq!(
        [&report["verdict"], &report["repeatable"]],
        [&json!("wrong-answer"), &json!(false)]
    );
}

#[test]
fn own_tests_are_run_one_query_at_a_time() {
    let tests = tempfile::tempdir().unwrap();
    fs::write(tests.path().join("mine.in"), "N,K\r\n1,2\r\n31337,4242\r\n").unwrap();
    let script = r#"read q; [ "$q" = "31337 4242" ] || echo $q | $0 1697"#;
    assert_eq!(judge(&["--tests", tests.path().to_str().unwrap()], script)["input"], "31337 4242");
}

#[test]
fn a_signal_ends_the_judge_and_all_that_it_started() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let folder = tempfile::tempdir().unwrap();
        let script = "trap '' INT TERM HUP; sleep 60 & echo $! >>pids; echo $$ >>pids; wait";
        let mut child = command(folder.path(), &[], script).spawn().unwrap();
        while !folder.path().join("pids").exists() && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(5));
        }
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_clean(folder.path());
    }
}
