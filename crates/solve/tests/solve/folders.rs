//! `solve check`, `solve gen`, and the test folders that they share with the judge.

use std::fs;

use crate::{Ran, run, solve};

fn check(puzzle: &str, files: &[&[u8]]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let mut command = solve(&["check", puzzle]);
    for (name, content) in ["input", "output", "answer"].into_iter().zip(files) {
        fs::write(folder.path().join(name), content).unwrap();
        command.arg(name);
    }
    run(command.current_dir(&folder), "")
}

#[test]
fn any_shortest_route_is_right_however_it_is_saved() {
    for output in [
        &b"LL\n\nL\n\n"[..],
        b"RR\n\nL",
        b"RR\r\rL\r",
        b"RR\r\n\r\nL\r\n\x1a",
        b"\xef\xbb\xbfRR \t\r\n\r\nL\r\n\r\n\n",
        b"\xff\xfeL\0L\0\n\0\n\0L\0",
    ] {
        let ran = check("dslr", &[b"4\n1234 3412\n7 7\n1000 1\n7 7\n", output]);
        assert_eq!(
            (ran.code, &*ran.out),
            (Some(0), "Right: 4 answers\n"),
            "{}",
            output.escape_ascii()
        );
    }
}

#[test]
fn any_shortest_list_of_states_is_right_however_long() {
    let walk: Vec<_> = (0..=100_000).rev().map(|point| point.to_string()).collect();
    let output = format!("4\n5 10  9 18 17 \n100000\n{}\n", walk.join(" "));
    assert_eq!(
        check("hide-seek-4", &[b"5 17\n100000 0", output.as_bytes()]).out,
        "Right: 2 answers\n"
    );
}

#[test]
fn a_space_counts_as_a_line_break() {
    for (puzzle, input, output) in [
        ("hide-seek-2", "5 17", "4 2"),
        ("hide-seek-2", "5 17\n0 0", "4\n2 0\n1"),
        ("hide-seek-4", "5 17", "4 5\n10\n9 18 17"),
        ("dslr", "2\n1 0\n1 2", "S D"),
    ] {
        let ran = check(puzzle, &[input.as_bytes(), output.as_bytes()]);
        assert!(ran.code == Some(0) && ran.err.contains("a space and a line break"), "{ran:?}");
    }
    for output in ["4  2", " 4 2", "4 2 2", "42"] {
        assert_eq!(check("hide-seek-2", &[b"5 17", output.as_bytes()]).code, Some(1), "{output}");
    }
    let wrong = check("hide-seek-2", &[b"5 17", b"4 1"]).out;
    assert!(wrong.contains("line 1, query `5 17`, expected `2`, got `1`: there are 2"), "{wrong}");
}

#[test]
fn a_wrong_output_gets_its_query_and_reason() {
    for (puzzle, input, output, end) in [
        (
            "dslr",
            "1\n1234 3412",
            &b"LD"[..],
            "query `1234 3412`, expected `LL`, got `LD`: that route leads to 4682, not 3412: 1234 → 2341 → 4682",
        ),
        ("dslr", "1\n1000 1", b"RRR", "valid but too long: 3 moves, not 1"),
        ("dslr", "1\n7 7", b"LR", "valid but too long: 2 moves, not 0"),
        (
            "dslr",
            "1\n1000 1",
            b"l\x1b\xff",
            "got `l\\u{1b}\u{fffd}`: the line should hold only D, S, L, R",
        ),
        (
            "dslr",
            "2\n1000 1\n1 16",
            b"L\n",
            "line 2, query `1 16`, expected `DDDD`: the answer is missing",
        ),
        (
            "hide-seek",
            "5 17",
            b"4\n4\n",
            "line 2, got `4`: there is extra output after the last answer",
        ),
        ("hide-seek", "5 17", b"5", "there is a shorter route"),
        ("hide-seek", "5 17", b"3", "no route is that short"),
        ("hide-seek", "5 17", b"4.0", "the line should hold just the number of moves"),
        ("hide-seek", "5 17", b"4\0", "the line should hold just the number of moves"),
        ("hide-seek", "5 17", b"\x004", "the line should hold just the number of moves"),
        (
            "dslr",
            "2\n1 0\n1 0",
            b"S\n\nD",
            "line 3, query `1 0`, expected `S`, got `D`: that route leads to 2, not 0: 1 → 2",
        ),
        (
            "dslr",
            "2\n1 0\n1 0",
            b"\nS",
            "line 1, query `1 0`, expected `S`, got ``: the line is empty",
        ),
        ("dslr", "2\n7 7\n1 0", b"\n\nS", "the line is empty"),
        (
            "hide-seek-2",
            "5 17",
            b"4\n1",
            "line 2, query `5 17`, expected `2`, got `1`: there are 2 shortest routes",
        ),
        (
            "hide-seek-2",
            "0 0\n5 17",
            b"0\n1\n4",
            "line 4, query `5 17`, expected `2`: the answer is missing",
        ),
        ("hide-seek-3", "5 17", b"4", "there is a shorter route"),
        ("hide-seek-4", "5 17", b"4\n5 10 8 16 17", "no move leads from 10 to 8"),
        ("hide-seek-4", "5 17", b"4\n17 16 8 4 5", "the route should begin with 5 and end with 17"),
        ("hide-seek-4", "5 17", b"4\n5 10 20 19 18 17", "valid but too long: 5 moves, not 4"),
        ("hide-seek-4", "0 1", b"1\n0 -1 0 1", "no move leads from 0 to -1"),
        ("escape", "1 7 10", b"ANG", "there is a route"),
        ("escape", "1 6 10", b"7", "no route from 1 to 10 fits the limit of 6"),
    ] {
        let ran = check(puzzle, &[input.as_bytes(), output]);
        assert!(ran.code == Some(1) && ran.out.trim_end().ends_with(end), "{ran:?}");
    }
}

#[test]
fn a_bad_input_or_answer_is_not_the_programs_fault() {
    assert_eq!(check("dslr", &[b"1\n1234 3412", b"LL", b"RR"]).code, Some(0));
    assert_eq!(check("dslr", &[b"1\n1234 3412", b"LL", b"L"]).code, Some(3));
    assert_eq!(check("dslr", &[b"1\n1234", b"LL"]).code, Some(3));
}

#[test]
fn a_fourth_file_gets_the_report() {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in [("in", "5 17"), ("right", "4\n\x1a"), ("wrong", "5")] {
        fs::write(folder.path().join(name), content).unwrap();
    }
    for (files, code, start) in [
        (["in", "right", "right", "report"], 0, "Right: 1 answer"),
        (["in", "wrong", "right", "report"], 1, "Wrong: line 1"),
        (["in", "right", "wrong", "report"], 3, "error: wrong disagrees"),
        (["in", "right", "right", "./in"], 3, "5 17"),
    ] {
        let ran = run(solve(&["check", "1697"]).args(files).current_dir(&folder), "");
        let written = fs::read_to_string(folder.path().join(files[3])).unwrap();
        assert!(ran.code == Some(code) && written.starts_with(start), "{ran:?}: {written}");
    }
}

#[cfg(unix)]
#[test]
fn gen_leaves_no_partial_file_and_points_out_other_cases() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.in"), "1\n1 2").unwrap();
    // With no room for a single byte, the first write kills it.
    let mut cut_short = std::process::Command::new("sh");
    cut_short.args(["-c", "ulimit -f 0; exec $0 gen dslr --out .", crate::SOLVE]);
    assert_ne!(run(cut_short.current_dir(&folder), "").code, Some(0));
    let ran = run(solve(&["gen", "dslr", "--out", "."]).current_dir(&folder), "");
    assert!(ran.code == Some(0) && ran.err.contains("still holds 1 other case"), "{ran:?}");
}

#[test]
fn gen_overwrites_nothing_unless_asked() {
    let folder = tempfile::tempdir().unwrap();
    let generate = |more: &[&str]| {
        run(solve(&["gen", "hide-seek", "--out", "new/t"]).args(more).current_dir(&folder), "").code
    };
    let path =
        |extension| folder.path().join("new/t/001-the-start-is-the-goal").with_extension(extension);
    assert_eq!([generate(&[]), generate(&[])], [Some(0); 2]);
    assert_eq!(generate(&["--seed", "1"]), Some(3));

    fs::write(path("out"), "mine").unwrap();
    fs::remove_file(path("in")).unwrap();
    assert_eq!(generate(&[]), Some(3));
    assert!(fs::read(path("out")).unwrap() == b"mine" && !path("in").exists());

    assert_eq!(generate(&["--force"]), Some(0));
    assert_eq!(
        ["in", "out"].map(|extension| fs::read_to_string(path(extension)).unwrap()),
        ["0 0\n", "0\n"]
    );
}

/// `tests/format-1` holds files that `solve gen` wrote. Never regenerate them.
#[test]
fn folders_of_format_1_still_open() {
    for puzzle in ["escape", "dslr", "hide-seek"] {
        let folder = format!("{}/tests/format-1/{puzzle}", env!("CARGO_MANIFEST_DIR"));
        let mut files: Vec<_> =
            fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        files.sort();
        assert_eq!(files.len(), 2);
        assert_eq!(run(solve(&["check", puzzle]).args(&files), "").code, Some(0));
        #[cfg(unix)]
        assert_eq!(
            run(&mut solve(&["judge", puzzle, "--tests", &folder, "--", crate::SOLVE, puzzle]), "")
                .code,
            Some(0)
        );
    }
}
