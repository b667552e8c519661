//! `solve <puzzle>`: snapshots of answers, help and errors.

use std::collections::BTreeSet;
use std::fmt::Write;

use insta::assert_snapshot;

use crate::{run, solve};

/// Runs each `(arguments, input)`, and writes down all that happens.
fn transcript(runs: &[(&str, &str)]) -> String {
    runs.iter().fold(String::new(), |mut text, (args, input)| {
        let ran = run(&mut solve(&args.split_whitespace().collect::<Vec<_>>()), input);
        writeln!(text, "$ solve {args} <<< {input:?}\n{}", ran.out).unwrap();
        text.pop();
        ran.err.lines().for_each(|line| writeln!(text, "stderr: {line}").unwrap());
        writeln!(text, "exit {}\n", ran.code.unwrap()).unwrap();
        text
    })
}

#[test]
fn answers() {
    assert_snapshot!(transcript(&[
        ("escape", "1 7 10\n7142 10 7569\n7142 1 7569\n63429 99999 231\n0 1 0\n5 1 0\n50000 1 0\n"),
        ("dslr -", "5\n1234 3412\n1000 1\n7 7\n1 16\n0 9999\n"),
        ("hide-seek", "5 17\n100000 0\n0 10000\n7 7"),
        ("16397", "N;T;G\r\n1;7;10\r\n"),
        ("9019", "# a\n# b\n1\n0001,0016"),
        ("1697", "100,000 0"),
        ("hide-seek 5 17", ""),
        ("dslr 1234 3412", ""),
        ("escape 1,7,10", ""),
        ("dslr 0001 16 --json", ""),
        ("hide-seek-2", "5 17\n1 4\n0 0"),
        ("13549", "5 17\n4 6\n1 2\n0 2"),
        (
            "13913",
            "13913번 숨바꼭질 4\n예제 입력 1\n5 17\n예제 출력 1\n4\n5 10 9 18 17\n예제 입력 2\n0 0"
        ),
    ]));
}

#[test]
fn help() {
    let args = [
        "--help",
        "escape --help",
        "dslr --help",
        "hide-seek --help",
        "hide-seek-2 --help",
        "hide-seek-3 --help",
        "hide-seek-4 --help",
        "judge --help",
        "check --help",
        "gen --help",
    ];
    assert_snapshot!(transcript(&args.map(|args| (args, ""))));
}

#[test]
fn errors() {
    assert_snapshot!(transcript(&[
        ("escape", "1 7 10\n1 0 10\n"),
        ("escape", "1 7"),
        ("escape", ""),
        ("hide-seek", "5 17 3"),
        ("hide-seek", "5 17\n-1 2"),
        ("hide-seek", "100,000"),
        ("hide-seek", "5 17\0"),
        ("dslr", "3\n1 2\n3 4\n"),
        ("dslr", "1234 3412\n"),
        ("dslr .", ""),
        ("maze", ""),
        ("hide-seek 5", ""),
        ("hide-seek 5 x", ""),
        ("hide-seek -1 5", ""),
        ("dslr 1 1234 3412", ""),
        ("dslr --html", "2\n1 2\n3 4"),
        ("judge maze a.py", ""),
        ("judge a.py -- true", ""),
        ("dslr --json --dot", ""),
        ("judge dslr", ""),
        ("judge dslr --time-limit nan a.py", ""),
    ]));
}

#[test]
fn explanations() {
    assert_snapshot!(transcript(&[
        ("escape --explain", "123 5 147\n123 1 147\n63429 99999 231"),
        ("dslr --explain", "2\n0 9989\n7 7"),
        ("hide-seek --explain", "100000 0"),
        ("escape --json", "123 5 147\n123 1 147"),
        ("dslr --json", "2\n1234 3412\n7 7"),
        ("hide-seek --dot", "1 2\n100000 0"),
        ("escape --dot", "50000 1 0"),
        ("hide-seek-2 --explain", "1 4"),
        ("hide-seek-3 --explain", "5 17"),
        ("hide-seek-3 --dot", "0 3"),
        ("hide-seek-3 --json", "5 17"),
        ("hide-seek-4 --json", "5 17"),
        ("hide-seek 0 2 --trace", ""),
        ("escape --trace", "99999 3 1\n1 1 3\n7 1 7"),
        ("dslr 1 2026 --trace --steps 1", ""),
        ("hide-seek-3 1 3 --trace --steps 1", ""),
    ]));
}

/// By the rules, the two routes are
/// 5 4 8 16 17 and 5 10 9 18 17.
#[test]
fn the_drawing_has_every_shortest_route_and_marks_the_printed_one() {
    let dot = run(&mut solve(&["hide-seek", "--dot"]), "5 17").out;
    let arrows = |marked| -> BTreeSet<_> {
        let lines =
            dot.lines().filter(|line| line.contains("->") && line.contains("penwidth") == marked);
        lines.map(|line| line.split(" [").next().unwrap().trim()).collect()
    };
    assert_eq!(arrows(true), ["4 -> 8", "5 -> 4", "8 -> 16", "16 -> 17"].into());
    assert_eq!(arrows(false), ["5 -> 10", "9 -> 18", "10 -> 9", "18 -> 17"].into());
}

#[test]
fn names_from_the_user_stay_text() {
    for (args, code) in [(["dslr", "no\x1b[2J\nfile"], 3), (["dslr", "--\x07"], 2)] {
        let ran = run(&mut solve(&args), "");
        assert_eq!((ran.code, &*ran.out), (Some(code), ""));
        assert!(!ran.err.contains(['\x1b', '\x07']), "{ran:?}");
    }
}

#[test]
fn completions_and_version() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = run(&mut solve(&["completions", shell]), "").out;
        assert!(script.contains("hide-seek") && script.contains("time-limit"), "{shell}");
    }
    assert_eq!(
        run(&mut solve(&["--version"]), "").out,
        format!("solve {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn an_answer_is_the_same_in_a_small_file_and_a_large_one() {
    let small = "1234 3412\n0 9999\n7 7\n1 16\n";
    let ran = run(&mut solve(&["dslr"]), format!("40000\n{}", small.repeat(10_000)));
    assert!(ran.out == "LL\nS\n\nDDDD\n".repeat(10_000));
    assert_eq!(run(&mut solve(&["dslr", "--json"]), "1\n1 16").json()["answer"], "DDDD");
}
