//! How `solve judge` finds its programs.

use std::fs;

use crate::scratch::{can_build, program};
use crate::{run, solve};

#[test]
#[ignore = "slow"]
fn a_folder_of_files_as_people_keep_them_gives_a_row_each() {
    let folder = tempfile::tempdir().unwrap();
    let group = folder.path().join("-스터디 1");
    fs::create_dir_all(group.join(".git")).unwrap();
    let korean_comment = b" \xc1\xa6\xb8\xf1\r\n";
    let mut wanted = Vec::new();
    for (name, base, comment) in [
        ("a b.c", "halving.c", "//"),
        ("queue.py", "halving.py", "#"),
        ("풀이.CPP", "halving.c", "//"),
    ] {
        if can_build(base) {
            let source = fs::read(program("hide-seek").join(base)).unwrap();
            fs::write(group.join(name), [comment.as_bytes(), korean_comment, &source].concat())
                .unwrap();
            wanted.push((name, "accepted"));
        }
    }
    for name in ["풀이2.rs", "notes.txt", ".git/hook.py"] {
        fs::write(group.join(name), "fn main() { nonsense }").unwrap();
    }
    wanted.push(("풀이2.rs", "compile-error"));

    let ran = run(solve(&["judge", "1697", "./-스터디 1"]).current_dir(&folder), "");
    let rows: Vec<_> = ran.out.lines().filter(|line| line.starts_with("  ")).collect();
    assert_eq!((ran.code, rows.len()), (Some(1), wanted.len()), "{ran:?}");
    for (row, (name, verdict)) in rows.into_iter().zip(&wanted) {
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
        (&["--", python.to_str().unwrap()], "leave out the --"),
        (&["--tests", "src", "a.py"], "src holds no .in files"),
    ] {
        let ran = run(solve(&["judge", "dslr"]).args(args).env("PATH", "/nowhere"), "");
        assert!(ran.code == Some(3) && ran.err.contains(words), "{ran:?}");
    }
}

#[test]
fn a_missing_temporary_folder_is_named() {
    let ran = run(solve(&["judge", "dslr", "--", "true"]).env("TMPDIR", "/no/where"), "");
    assert!(ran.code == Some(3) && ran.err.contains("temporary folder /no/where"), "{ran:?}");
}

#[test]
fn a_link_that_leads_nowhere_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.py", "a.in"] {
        std::os::unix::fs::symlink("gone", folder.path().join(name)).unwrap();
    }
    for args in [&["."][..], &["--tests", ".", "--", "true"]] {
        let ran = run(solve(&["judge", "dslr"]).args(args).current_dir(&folder), "");
        assert!(
            ran.code == Some(3) && ran.err.contains("link to gone, which is missing"),
            "{ran:?}"
        );
    }
}

#[test]
fn own_queries_that_are_left_out_are_counted() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.in"), "3\n1 2\n7 7\n8 8\n").unwrap();
    let ran = run(solve(&["judge", "dslr", "--tests", ".", "--", "true"]).current_dir(&folder), "");
    let wanted =
        "left out 2 of 3 queries, such as `7 7`, since the original problem never has A = B";
    assert!(ran.err.contains(wanted), "{ran:?}");
}
