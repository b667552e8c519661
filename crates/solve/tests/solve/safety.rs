//! `solve judge` on programs that misbehave as processes. Each is a line of
//! shell, in which `$0` is a correct solver.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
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

const QUICK: &[&str] = &["--time-limit", "0.1"];
const TOO_SLOW: &str = "it took more than 0.1 s";

/// A test for each `name: options, script => verdict, reason`.
macro_rules! fails {
    ($($(#[$attribute:meta])* $name:ident: $options:expr, $script:expr => $verdict:expr, $reason:expr;)*) => {$(
        #[test]
        $(#[$attribute])*
        fn $name() {
            let report = judge($options, $script);
            let got = ["verdict", "reason", "input"].map(|key| &report[key]);
            assert_eq!(got, [$verdict, $reason, "0 0"]);
        }
    )*};
}

fails! {
    #[ignore = "slow"]
    spins: QUICK, "while :; do :; done" => "time-limit", TOO_SLOW;
    #[ignore = "slow"]
    waits_for_a_child_with_no_pipes: QUICK, "exec >&- 2>&-; sleep 60 & echo $! >>pids; wait" => "time-limit", TOO_SLOW;
    #[ignore = "slow"]
    floods_standard_error: QUICK, "yes >&2" => "time-limit", TOO_SLOW;
    #[ignore = "slow"]
    hoards_in_a_child: &["--memory-limit", "32"], "(head -c 300000000 /dev/zero | tail -c 300000000 >/dev/null; sleep 60)"
        => "memory-limit", "it used more than 32 MiB";
    floods: &[], "yes" => "output-limit", "it printed far more than the answers";
    dies: &[], "kill -SEGV $$" => "runtime-error", "killed by SIGSEGV";
    exits_badly: &[], "$0 1697; exit 7" => "runtime-error", "exit code 7";
    is_silent: &[], "true" => "wrong-answer", "the answer is missing";
}

/// A test for each `name: script`.
macro_rules! passes {
    ($($(#[$attribute:meta])* $name:ident: $script:expr;)*) => {$(
        #[test]
        $(#[$attribute])*
        fn $name() {
            assert_eq!(judge(&["--time-limit", "1"], $script)["verdict"], "accepted");
        }
    )*};
}

passes! {
    leaves_a_child: "sleep 60 & echo $! >>pids; $0 1697";
    leaves_a_daemon: "setsid sleep 60 & echo $! >>pids; $0 1697";
    talks_on_standard_error: "head -c 200000 /dev/zero >&2; $0 1697";
    prints_as_windows_does: r#"printf '\357\273\277%s \r\n\r\n' "$($0 1697)""#;
    wants_a_file_as_input: "[ -f /dev/stdin ] && $0 1697";
    #[ignore = "slow"]
    is_slow_only_once: "mkdir slept && sleep 60; $0 1697";
    #[ignore = "slow"]
    is_held_until_a_launch_has_finished: "[ -e scanned ] || { sleep 1.5; touch scanned; }; $0 1697";
}

#[test]
fn the_slowest_time_includes_sleep() {
    let report = judge(&[], "mkdir slept && sleep 0.5; $0 1697");
    let seconds =
        report["speed"].as_str().unwrap().split(' ').find_map(|word| word.parse::<f64>().ok());
    assert!(seconds.unwrap() > 0.05, "{report}");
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
        text.contains("  input      2\n")
            && text.contains("  why        it crashed (exit code 1)\n"),
        "{text}"
    );
}

#[test]
#[ignore = "slow"]
fn a_failure_that_does_not_repeat_says_so() {
    let report = judge(&[], "mkdir once && echo 1; $0 1697");
    assert_eq!(
        [&report["verdict"], &report["repeatable"]],
        [&json!("wrong-answer"), &json!(false)]
    );
}

#[test]
#[ignore = "slow"]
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
        wait_for_pids(folder.path(), &mut child);
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_clean(folder.path());
    }
}

fn wait_for_pids(folder: &Path, judge: &mut Child) -> String {
    loop {
        let pids = fs::read_to_string(folder.join("pids")).unwrap_or_default();
        if pids.ends_with('\n') {
            return pids;
        }
        assert!(judge.try_wait().unwrap().is_none(), "the judge ended early");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn signals_that_were_ignored_do_no_harm() {
    let script = "kill -HUP $PPID; exec $0 dslr";
    let mut command = Command::new("bash");
    command.args([
        "-c",
        r#"trap '' HUP CHLD; exec "$0" judge dslr -- sh -c "$1" "$0""#,
        SOLVE,
        script,
    ]);
    let ran = run(&mut command, "");
    assert_eq!(ran.code, Some(0), "{ran:?}");
}

#[test]
fn ctrl_z_stops_the_program_with_the_judge() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = command(folder.path(), &["--time-limit=60"], "echo $$ >>pids; exec sleep 60");
    let mut judge = command.stdout(Stdio::null()).spawn().unwrap();
    let program = wait_for_pids(folder.path(), &mut judge).lines().next().unwrap().to_owned();
    let becomes = |pid: &str, state| {
        (0..2000).any(|_| {
            std::thread::sleep(Duration::from_millis(5));
            fs::read_to_string(format!("/proc/{pid}/stat")).unwrap().contains(state)
        })
    };
    for (signal, state) in [(Signal::TSTP, ") T"), (Signal::CONT, ") S")] {
        kill_process(Pid::from_child(&judge), signal).unwrap();
        assert!(becomes(&program, state) && becomes(&judge.id().to_string(), state), "{signal:?}");
    }
    kill_process(Pid::from_child(&judge), Signal::TERM).unwrap();
    judge.wait().unwrap();
    assert_clean(folder.path());
}
