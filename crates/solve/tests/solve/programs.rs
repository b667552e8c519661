//! `solve judge` on real programs, right and wrong.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::wrong::{Edit, KNOWN, UNLISTED};
use crate::{have, run, solve};

fn program(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name)
}

fn can_build(name: &str) -> bool {
    have(match name.rsplit('.').next().unwrap() {
        "c" => "cc",
        "cpp" => "g++",
        "py" => "python3",
        "java" => "javac",
        "js" => "node",
        _ => "rustc",
    })
}

/// Judges an edit of a correct program, if its toolchain is here.
fn judge(&(name, base, replacements): &Edit) -> Option<Value> {
    let mut text = fs::read_to_string(program(base)).unwrap();
    for (from, to) in replacements {
        assert!(text.contains(from), "{name}: {base} has no {from:?}");
        text = text.replacen(from, to, 1);
    }
    let (folder, (puzzle, file)) = (tempfile::tempdir().unwrap(), base.split_once('/').unwrap());
    fs::write(folder.path().join(file), text).unwrap();
    let ran = can_build(file)
        .then(|| run(solve(&["judge", puzzle, file, "--json"]).current_dir(&folder), ""))?;
    let report = ran.json();
    println!(
        "{puzzle} {name}: {} on {}: {}",
        report["verdict"], report["input"], report["mistake"]
    );
    assert_eq!(ran.code, Some((report["verdict"] != "accepted").into()), "{name}: {ran:?}");
    Some(report)
}

#[test]
fn correct_programs_are_accepted() {
    for base in [
        "escape/queue.cpp",
        "escape/levels.py",
        "escape/sweep.c",
        "dslr/parents.cpp",
        "dslr/strings.py",
        "dslr/map.js",
        "dslr/boj9019.java",
        "hide-seek/queue.cpp",
        "hide-seek/halving.py",
        "hide-seek/table.rs",
    ] {
        let Some(report) = judge(&(base, base, &[])) else { continue };
        assert_eq!(report["verdict"], "accepted", "{report}");
        assert!(
            ["input", "expected", "got", "mistake"]
                .iter()
                .all(|key| report.get(key) == Some(&Value::Null))
        );
    }
}

#[test]
fn known_mistakes_are_named() {
    let missed = KNOWN.iter().filter(|(edit, verdict, words)| {
        judge(edit).is_some_and(|report| {
            report["verdict"] != *verdict
                || !report["mistake"].as_str().is_some_and(|it| it.contains(words))
        })
    });
    assert_eq!(missed.map(|(edit, ..)| edit.0).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn unlisted_mistakes_are_caught_and_not_misnamed() {
    let missed = UNLISTED.iter().filter(|edit| {
        judge(edit)
            .is_some_and(|report| !report["input"].is_string() || !report["mistake"].is_null())
    });
    assert_eq!(missed.map(|edit| edit.0).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn failures_shrink_to_the_smallest_input() {
    let hide = "hide-seek/queue.cpp";
    for (edit, input) in [
        (("from-777", hide, &[("<< dist.at(k)", "<< dist.at(k) + (k >= 777)")][..]), "777 777"),
        (("odd-pair", hide, &[("<< dist.at(k)", "<< dist.at(k) + (n > 6 && k > 8)")]), "9 9"),
        (("late", "escape/queue.cpp", &[(" && 2 * x <= 99999", "")]), "50000 1 0"),
        (
            (
                "ends",
                "escape/queue.cpp",
                &[("visit(x, x + 1);", "if (x > 49999) break; visit(x, x + 1);")],
            ),
            "50000 1 50001",
        ),
        (("big-t", "escape/queue.cpp", &[("dist[x] > t", "dist[x] > t || t > 500")]), "0 501 0"),
        (
            (
                "third-query",
                "dslr/parents.cpp",
                &[("<< route", "<< route << (count == 2 ? \"S\" : \"\")")],
            ),
            "3\n1 0\n1 0\n1 0",
        ),
    ] {
        let Some(report) = judge(&edit) else { continue };
        assert_eq!(report["input"], input);
    }
}

#[test]
fn a_folder_of_files_as_people_keep_them_gives_a_row_each() {
    let folder = tempfile::tempdir().unwrap();
    let group = folder.path().join("-스터디 1");
    fs::create_dir_all(group.join(".git")).unwrap();
    let korean_comment = b" \xc1\xa6\xb8\xf1\r\n";
    let mut wanted = Vec::new();
    for (name, base, comment) in [
        ("a b.java", "boj9019.java", "//"),
        ("queue.py", "strings.py", "#"),
        ("풀이.CPP", "parents.cpp", "//"),
    ] {
        if can_build(base) {
            let source = fs::read(program("dslr").join(base)).unwrap();
            fs::write(group.join(name), [comment.as_bytes(), korean_comment, &source].concat())
                .unwrap();
            wanted.push((name, "accepted"));
        }
    }
    for name in ["풀이2.rs", "notes.txt", ".git/hook.py"] {
        fs::write(group.join(name), "fn main() { nonsense }").unwrap();
    }
    wanted.push(("풀이2.rs", "compile-error"));

    let ran = run(solve(&["judge", "dslr", "./-스터디 1"]).current_dir(&folder), "");
    assert_eq!((ran.code, ran.out.lines().count()), (Some(1), wanted.len()), "{ran:?}");
    for (row, (name, verdict)) in ran.out.lines().zip(&wanted) {
        assert!(row.contains(name) && row.contains(verdict), "{row}");
    }
    assert_eq!(
        fs::read_dir(group).unwrap().count(),
        wanted.len() + 2,
        "nothing is written beside them"
    );
}

#[test]
fn what_cannot_be_judged_is_named() {
    let python = program("dslr/strings.py");
    for (args, words) in [
        (&[python.to_str().unwrap()][..], "Python needs python3"),
        (&["absent.py"], "cannot judge absent.py"),
        (&["Cargo.toml"], "put it after --"),
        (&["--", "absent"], "cannot run absent"),
        (&["--tests", "src", "a.py"], "src holds no .in files"),
    ] {
        let ran = run(solve(&["judge", "dslr"]).args(args).env("PATH", "/nowhere"), "");
        assert!(ran.code == Some(3) && ran.err.contains(words), "{ran:?}");
    }
}
