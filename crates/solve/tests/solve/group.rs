//! `solve judge` on a study group's repository.

use std::fs;
use std::process::Command;

use insta::assert_snapshot;
use tempfile::TempDir;

use crate::scratch::{can_build, program};
use crate::{Ran, run, solve, without_usage};

/// Each file holds a right hide-and-seek program, or else the text beside it.
fn repository(files: &[(&str, Option<&[u8]>)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let right = fs::read(program("hide-seek/halving.c")).unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text.unwrap_or(&right)).unwrap();
    }
    folder
}

fn judge(folder: &TempDir, inside: &str, args: &[&str]) -> Ran {
    run(solve(&["judge"]).args(args).current_dir(folder.path().join(inside)), "")
}

/// What would be judged, as `puzzle path`.
fn listed(folder: &TempDir, inside: &str, args: &[&str]) -> Vec<String> {
    let ran = judge(folder, inside, &[args, &["--list", "--json"]].concat());
    let entry = |line| {
        let object: serde_json::Value = serde_json::from_str(line).unwrap();
        ["puzzle", "program"].map(|key| object[key].as_str().unwrap()).join(" ")
    };
    ran.out.lines().map(entry).collect()
}

#[test]
#[ignore = "slow"]
fn each_source_is_judged_as_its_own_puzzle_and_no_other_file_is_run() {
    if !can_build("a.c") {
        return;
    }
    let scratch = tempfile::tempdir().unwrap();
    let witness = scratch.path().join("ran");
    let script = format!(
        "#include <stdio.h>\nint main() {{ fputc(getchar(), fopen(\"{}\", \"w\")); }}",
        witness.display()
    );
    let folder = repository(&[
        ("백준/Silver/1697.\u{2005}숨바꼭질/숨바꼭질.c", None),
        ("week3/<b>boj13549|.c", None),
        ("week3/P9019_2.kt", Some(b"fun main() {}")),
        ("week3/16970.c", Some(script.as_bytes())),
        ("scripts/update_readme.c", Some(script.as_bytes())),
        ("build/1697.c", Some(script.as_bytes())),
        (".gitignore", Some(b"build/\r\n")),
    ]);
    let runs =
        [&["."][..], &[".", "--markdown"], &[".", "--list"], &[".", "--lang=ko"]].map(|args| {
            let Ran { code, out, err } = judge(&folder, "", args);
            format!("$ solve judge {}\n{err}{out}exit {}\n", args.join(" "), code.unwrap())
        });
    assert_snapshot!(without_usage(&runs.join("\n")));
    assert!(!witness.exists());

    let ran = judge(&folder, "", &["scripts/update_readme.c"]);
    assert!(ran.code == Some(2) && ran.err.contains("`solve judge 1697 scripts/update"), "{ran:?}");
    assert!(!witness.exists());
    judge(&folder, "", &["1697", "scripts/update_readme.c"]);
    assert!(witness.exists(), "the witness works");
}

#[test]
fn a_named_puzzle_takes_all_the_sources_and_points_out_strays() {
    let folder = repository(&[("a.c", None), ("9019.c", None), (".gitignore", Some(b"a.c"))]);
    let ran = judge(&folder, "", &["1697", ".", "--list"]);
    assert_eq!(ran.out, "1697 hide-seek\n  ./9019.c\n  ./a.c\n");
    assert!(
        ran.err.contains("2 sources to judge") && ran.err.contains("such as ./9019.c"),
        "{ran:?}"
    );
}

#[test]
#[ignore = "slow"]
fn a_language_that_cannot_be_built_leaves_the_exit_code_and_the_released_json_alone() {
    let folder = repository(&[("1697/a.c", None), ("1697/a.kt", None), ("go/1697.go", None)]);
    if can_build("a.c") {
        for (args, objects) in
            [(&["1697", "1697", "go", "--json"][..], 1), (&["1697", "--json"], 2)]
        {
            let ran = judge(&folder, "", args);
            assert_eq!((ran.code, ran.out.lines().count()), (Some(0), objects), "{ran:?}");
            assert!((ran.out + &ran.err).contains("Kotlin cannot be built"));
        }
    }
    assert_eq!(judge(&folder, "", &["go"]).code, Some(3), "nothing at all was judged");
}

#[test]
fn the_folders_round_a_repository_place_nothing() {
    let folder = repository(&[
        ("1697/dslr/.git/HEAD", Some(b"")),
        ("1697/dslr/tool.py", None),
        ("1697/dslr/13913/src/a.c", None),
        ("1697/.gitignore", Some(b"*.c")),
        ("dslr-study/tool.py", None),
        ("dslr-study/1697.c", None),
        ("BOJ_1697/Main.java", None),
    ]);
    assert_eq!(listed(&folder, "1697/dslr", &["."]), ["hide-seek-4 13913/src/a.c"]);
    assert_eq!(listed(&folder, "1697/dslr/13913/src", &["a.c", "."]), ["hide-seek-4 a.c"]);
    assert_eq!(listed(&folder, "", &["dslr-study"]), ["hide-seek dslr-study/1697.c"]);
    assert_eq!(listed(&folder, "BOJ_1697", &["."]), ["hide-seek Main.java"]);
    // Searched from above, it is still a repository of its own.
    assert_eq!(listed(&folder, "", &["1697"]), ["hide-seek-4 1697/dslr/13913/src/a.c"]);
}

#[test]
fn patterns_leave_sources_out() {
    let folder =
        repository(&[("r/a/1697.c", None), ("r/b/old/1697.c", None), ("r/b/1697.py", None)]);
    for (pattern, left) in
        [("old", 2), ("*.c", 1), ("b/old/", 2), ("r/b", 1), ("./r/a", 2), ("x", 3)]
    {
        for args in [&["r"][..], &["1697", "./r"]] {
            let listed = listed(&folder, "", &[args, &["--exclude", pattern]].concat());
            assert_eq!(listed.len(), left, "{pattern}: {listed:?}");
        }
    }
    assert_eq!(judge(&folder, "", &["r", "--exclude", "{a"]).code, Some(2));
}

#[test]
fn a_gitignore_is_read_however_it_is_saved() {
    let utf16: Vec<_> = "\u{feff}*.c\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for text in [&b"# \xba\xf4\xb5\xe5\r\n*.c"[..], b"\xef\xbb\xbf*.c", b"{\n*.c\n", &utf16] {
        let folder = repository(&[
            (".gitignore", Some(text)),
            ("1697.c", None),
            ("kept/.gitignore", Some(b"!1697.c")),
            ("kept/1697.c", None),
        ]);
        assert_eq!(
            listed(&folder, "", &["."]),
            ["hide-seek kept/1697.c"],
            "{}",
            text.escape_ascii()
        );
    }
}

#[test]
fn the_command_that_is_suggested_is_safe_to_paste() {
    for (name, word) in
        [("내 풀이.py", "\"내 풀이.py\""), ("a@b.py", "\"a@b.py\""), ("$(x);.py", "FILE")]
    {
        let ran = judge(&repository(&[(name, None)]), "", &[name]);
        assert!(ran.err.contains(&format!("`solve judge 1697 {word}`")), "{ran:?}");
    }
}

#[test]
fn what_is_skipped_is_named_with_its_reason() {
    let right = fs::read_to_string(program("hide-seek/halving.c")).unwrap();
    let with_address = format!("// https://www.acmicpc.net/problem/13913\n{right}");
    let folder = repository(&[
        ("숨바꼭질 3.c", None),
        ("숨바꼭질.c", None),
        ("seek.c", Some(with_address.as_bytes())),
        ("1697/__init__.py", Some(b"")),
        ("1697/make.py", Some(b"print(5, 17)")),
        ("node_modules/x/1697.js", None),
    ]);
    assert_snapshot!(judge(&folder, "", &[".", "--list"]).out);
}

#[test]
#[ignore = "slow"]
fn members_go_down_and_problems_across() {
    let folder = repository(&[
        ("r/민수/1697.c", None),
        ("r/민수/13549.c", None),
        ("r/ann/1697.c", None),
        ("r/ann/1697_2.c", Some(b"int main() { puts(getchar()")),
        ("r/@bo/2003.c", None),
        ("r/1697.kt", None),
    ]);
    if can_build("a.c") {
        let runs = [&["folder:1"][..], &["민수,ann,cy", "--markdown"], &["folder:1", "--list"]]
            .map(|args| {
                let Ran { out, err, .. } =
                    judge(&folder, "", &[&["r", "--members"], args].concat());
                err + &out
            });
        assert_snapshot!(without_usage(&runs.join("\n")));
    }
}

#[test]
fn only_what_has_changed_is_judged() {
    if !crate::have("git") {
        return;
    }
    let folder = repository(&[("민수/1697.c", None), ("민수/9019.c", None), ("README.md", None)]);
    for words in
        ["init", "add .", "-c user.name=a -c user.email=a@example.com commit --no-gpg-sign -m a"]
    {
        let ran = run(Command::new("git").args(words.split(' ')).current_dir(&folder), "");
        assert_eq!(ran.code, Some(0), "{ran:?}");
    }
    fs::write(folder.path().join("README.md"), "").unwrap();
    let ran = judge(&folder, "", &[".", "--changed", "HEAD", "--markdown"]);
    assert!(ran.code == Some(0) && ran.out.contains("no solution"), "{ran:?}");
    fs::rename(folder.path().join("민수/9019.c"), folder.path().join("민수/13549.c")).unwrap();
    fs::write(folder.path().join("민수/1697.c"), "puts(getchar())").unwrap();
    assert_eq!(
        listed(&folder, "민수", &[".", "--changed", "HEAD"]),
        ["hide-seek 1697.c", "hide-seek-3 13549.c"]
    );
    assert_eq!(judge(&folder, "", &[".", "--changed", "nowhere"]).code, Some(3));
}

/// Even root cannot read a folder whose path is too long.
#[cfg(target_os = "linux")]
#[test]
fn a_folder_that_cannot_be_read_is_told_of_once() {
    let folder = repository(&[("1697.c", None)]);
    let deep = vec!["d".repeat(250); 18].join("/");
    assert!(
        Command::new("mkdir").args(["-p", &deep]).current_dir(&folder).status().unwrap().success()
    );
    let ran = judge(&folder, "", &[".", "--list"]);
    assert_eq!((ran.code, &*ran.out), (Some(3), "1697 hide-seek\n  1697.c\n"));
    assert_eq!(ran.err.matches("too long").count(), 1, "{}", ran.err);
}

#[test]
fn nothing_more_is_run_once_nobody_reads() {
    let scratch = tempfile::tempdir().unwrap();
    let witness = scratch.path().join("ran");
    let script = format!(
        "#include <stdio.h>\nint main() {{ fputc(getchar(), fopen({:?}, \"w\")); }}",
        witness.to_str().unwrap()
    );
    let folder = repository(&[("1697.c", Some(script.as_bytes())), ("9019.c", None)]);
    let (_, closed) = rustix::pipe::pipe().unwrap();
    let ran = run(solve(&["judge", "."]).current_dir(&folder).stdout(closed), "");
    assert_eq!((ran.code, &*ran.err, witness.exists()), (Some(3), "", false));
}
