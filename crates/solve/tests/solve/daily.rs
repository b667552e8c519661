//! The learner's loop: `--input` and `--watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::Value;

use crate::scratch::{Source, can_build, program};
use crate::{run, solve};

const NOISY: &str = "#include <stdio.h>\nint main() { int n, k; scanf(\"%d %d\", &n, &k);\n\
    fprintf(stderr, \"from %d\\n\", n); printf(\"%d\\n\", k - n); }";

#[test]
fn one_input_shows_both_outputs_and_standard_error() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.txt");
    fs::write(&file, "\u{feff}5 6\r\n").unwrap();
    for (input, verdict, expected, got) in
        [("5 17", "wrong-answer", "4", "12"), (file.to_str().unwrap(), "accepted", "1", "1")]
    {
        let Some(report) = Source::new("1697/a.c", NOISY).judge(&["--input", input]) else {
            return;
        };
        let shown =
            ["verdict", "expected", "got", "stderr"].map(|key| report[key].as_str().unwrap());
        assert_eq!(shown, [verdict, expected, got, "from 5"]);
    }
}

#[test]
fn an_input_that_is_none_is_refused() {
    let source = program("hide-seek/halving.c");
    for (puzzle, rest, words) in [
        ("1697", &["5", "17"][..], "`--input \"5 17\"`"),
        ("1697", &["--input", "5 100001"], "out of range"),
        ("1697", &["--input", "1 2 / 3 4"], "has 2 queries"),
        ("dslr", &["--input", "7 7"], "`7 7`"),
        ("1697", &[".", "--watch"], "one source file"),
    ] {
        let ran = run(solve(&["judge", puzzle]).arg(&source).args(rest), "");
        assert!(ran.code == Some(2) && ran.err.contains(words), "{ran:?}");
    }
}

#[test]
#[ignore = "slow"]
fn a_folder_answers_an_input_that_its_validator_takes() {
    let docs = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs");
    let judge = |input| {
        run(
            solve(&["judge", "--tests", "maze", "maze_attempt.py", "--json", "--input", input])
                .current_dir(docs),
            "",
        )
    };
    if can_build("a.py") {
        assert_eq!(judge("2 2 / .. / #.").json()["expected"], "2");
        let refused = judge("1 1 / #");
        assert!(refused.code == Some(3) && refused.err.contains("validator.py"), "{refused:?}");
    }
}

#[test]
#[ignore = "slow"]
fn each_save_is_judged_and_the_last_failure_comes_first() {
    if !can_build("a.c") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let (path, right) =
        (folder.path().join("1697.c"), fs::read_to_string(program("hide-seek/halving.c")).unwrap());
    let save_by_renaming = |text: &str| {
        fs::write(folder.path().join("new"), text).unwrap();
        fs::rename(folder.path().join("new"), &path).unwrap();
    };
    let wrong = NOISY.replace("k - n", "k > n ? k - n : n - k");
    save_by_renaming(&wrong);
    let mut command = solve(&["judge", "--watch", "--json", "--time-limit=60"]);
    let mut child =
        command.arg(&path).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut next = || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap();
    assert!(next()["passed"].as_u64() > Some(0));
    save_by_renaming(&format!("{wrong}\n"));
    assert_eq!(next()["passed"], 0);
    // A run that would take its whole minute is stopped by the next save.
    let started = folder.path().join("started");
    save_by_renaming(&format!(
        "#include <stdio.h>\nint main() {{ fopen({:?}, \"w\"); for (;;); }}",
        started.to_str().unwrap()
    ));
    while !started.exists() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    save_by_renaming(&right);
    assert_eq!(next()["verdict"], "accepted");
    drop(lines);
    assert_eq!(child.wait().unwrap().code(), Some(0));
}
