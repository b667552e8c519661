//! Right programs, as learners wrote them for the original judge.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::Value;

use crate::scratch::Source;
use crate::{SOLVE, run, solve};

fn assert_accepted(report: Option<Value>) {
    let Some(report) = report else { return };
    assert_eq!(report["verdict"], "accepted", "{report}");
    for key in ["input", "expected", "got", "mistake"] {
        assert_eq!(report.get(key), Some(&Value::Null));
    }
}

/// A test for each `name: source`.
macro_rules! accepted {
    ($($(#[$attribute:meta])* $name:ident: $source:expr;)*) => {$(
        #[test]
        $(#[$attribute])*
        fn $name() {
            assert_accepted($source.judge(&[]));
        }
    )*};
}

const HIDE: &str = "hide-seek/halving.c";
const IN_CPP: &str = "main.cpp";

accepted! {
    escape_in_cpp: Source::edited("escape/queue.cpp", &[]);
    #[ignore = "slow"]
    escape_in_python: Source::edited("escape/levels.py", &[]);
    escape_in_c: Source::edited("escape/sweep.c", &[]);
    dslr_in_cpp: Source::edited("dslr/parents.cpp", &[]);
    #[ignore = "slow"]
    dslr_in_python: Source::edited("dslr/strings.py", &[]);
    hide_seek_in_cpp: Source::edited("hide-seek/queue.cpp", &[]);
    hide_seek_in_python: Source::edited("hide-seek/halving.py", &[]);
    hide_seek_in_rust: Source::edited("hide-seek/table.rs", &[]);
    hide_seek_2_in_cpp: Source::edited("hide-seek-2/ways.cpp", &[]);
    #[ignore = "slow"]
    hide_seek_2_in_python: Source::edited("hide-seek-2/ways.py", &[]);
    #[ignore = "slow"]
    hide_seek_2_in_java: Source::edited("hide-seek-2/Ways.java", &[]);
    hide_seek_3_in_cpp: Source::edited("hide-seek-3/deque.cpp", &[]);
    #[ignore = "slow"]
    hide_seek_3_in_python: Source::edited("hide-seek-3/heap.py", &[]);
    #[ignore = "slow"]
    hide_seek_3_in_java: Source::edited("hide-seek-3/Jumps.java", &[]);
    hide_seek_4_in_cpp: Source::edited("hide-seek-4/parents.cpp", &[]);
    #[ignore = "slow"]
    hide_seek_4_in_python: Source::edited("hide-seek-4/parents.py", &[]);
    #[ignore = "slow"]
    hide_seek_4_in_java: Source::edited("hide-seek-4/Parents.java", &[]);

    a_global_that_cpp20_has_taken: Source::edited(HIDE, &[
        ("static", "#include <numbers>\nusing namespace std;\nint numbers[5];\nstatic"),
        ("int n, k;", "int n, k; numbers[0] = 1;"),
    ]).named(IN_CPP);
    python_that_declares_another_encoding: Source::edited("hide-seek/halving.py", &[
        ("", "# -*- coding: cp949 -*-\n# 최단 거리\n"),
    ]);
    cin_into_a_pointer: Source::edited(HIDE, &[
        ("static", "#include <iostream>\nvoid word(char *p) { std::cin >> p; }\nstatic"),
    ]).named(IN_CPP);
    c_with_no_headers_or_types: Source::edited(HIDE, &[
        ("#include <stdio.h>", ""), ("int main(void)", "main()"), ("int n, k;", "int n, k; memset(&n, 0, 4);"),
    ]);
    freopen_unless_boj: Source::edited(HIDE, &[
        ("int n, k;", "int n, k;\n#ifndef BOJ\nfreopen(\"input.txt\", \"r\", stdin);\n#endif"),
    ]);
    cpp_in_a_capital_c_file: Source::edited(HIDE, &[("static", "namespace mine {}\nstatic")]).named("풀이.C");
    c_in_a_capital_c_file: Source::edited(HIDE, &[("int n, k;", "int n, k, new;")]).named("MAIN.C");
    an_answer_kept_in_a_scratch_file: Source::edited(HIDE, &[(
        r#"printf("%d\n", fewest(n, k));"#,
        r#"FILE *f = fopen("scratch", "w"); fprintf(f, "%d", fewest(n, k)); fclose(f); usleep(2000);
           fscanf(fopen("scratch", "r"), "%d", &n); printf("%d", n);"#,
    )]);
    blank_lines_between_answers: Source::edited("dslr/parents.cpp", &[(r"'\n'", r#""\n\n""#)]);
    javascript_as_the_original_ran_it: Source::edited("dslr/map.js", &[
        ("/dev/stdin", "./dev/stdin"),
        ("for (let i", "/*\nimport fs from 'fs';\n*/\nconst deep = n => n && 1 + deep(n - 1);\ndeep(100000);\nfor (let i"),
    ]);
    #[ignore = "slow"]
    javascript_as_a_module: Source::edited("dslr/map.js", &[
        ("const numbers = require(\"fs\")", "  import fs from 'fs'; const numbers = fs"),
    ]);
}

#[test]
fn a_korean_java_class_in_the_c_locale_that_asks_for_boj() {
    let guard = "if (System.getProperty(\"BOJ\") == null) return; Scanner in";
    let source = Source::edited(
        "dslr/boj9019.java",
        &[("class Solution", "public class 풀이"), ("Scanner in", guard)],
    );
    assert_accepted(source.judge_by(|command| command.env("LC_ALL", "C")));
}

/// Apple's clang has this library, which has no `<bits/stdc++.h>`.
#[cfg(target_os = "linux")]
#[test]
fn the_all_in_one_header_with_libcxx() {
    let tools = tempfile::tempdir().unwrap();
    let compiler = tools.path().join("g++");
    fs::write(&compiler, "#!/bin/sh\nexec clang++ -stdlib=libc++ \"$@\"\n").unwrap();
    fs::set_permissions(&compiler, fs::Permissions::from_mode(0o755)).unwrap();
    let mut probe = std::process::Command::new(&compiler);
    if run(probe.args(["-xc++", "-fsyntax-only", "-"]), "#include <queue>").code != Some(0) {
        return crate::skip("clang++ and libc++");
    }
    // The first line after the header builds with no other library.
    let uses = "#include <bits/stdc++.h>\nint library = _LIBCPP_VERSION;\n\
        std::priority_queue<std::tuple<std::string, std::bitset<9>*>> heap;\nstd::unordered_map<int, int> seen;";
    let path = format!("{}:{}", tools.path().display(), std::env::var("PATH").unwrap());
    let source = Source::edited(HIDE, &[("#include <stdio.h>", uses)]).named(IN_CPP);
    assert_accepted(source.judge_by(|command| command.env("PATH", path)));
}

#[test]
fn a_command_that_keeps_its_answer_in_a_scratch_file() {
    let folder = tempfile::tempdir().unwrap();
    let script = "$0 dslr >scratch; sleep 0.01; cat scratch";
    let mut command =
        solve(&["judge", "dslr", "--json", "--jobs=4", "--", "sh", "-c", script, SOLVE]);
    assert_accepted(Some(run(command.current_dir(&folder), "").json()));
}

#[test]
fn a_toolchain_that_does_not_work_is_not_the_learners_fault() {
    let stubs = tempfile::tempdir().unwrap();
    for (name, code) in [("gcc", 1), ("python3", 49), ("python", 0), ("javac", 1)] {
        let stub = stubs.path().join(name);
        fs::write(&stub, format!("#!/bin/sh\necho not installed >&2\nexit {code}\n")).unwrap();
        fs::set_permissions(stub, fs::Permissions::from_mode(0o755)).unwrap();
    }
    for base in ["dslr/strings.py", "dslr/boj9019.java"] {
        let source = Source::edited(base, &[]);
        let Some(report) = source.judge_by(|command| command.env("PATH", stubs.path())) else {
            continue;
        };
        assert!(
            report["error"].as_str().unwrap().contains("even an empty program fails"),
            "{report}"
        );
    }
    let path = format!("{}:{}", stubs.path().display(), std::env::var("PATH").unwrap());
    assert_accepted(Source::edited(HIDE, &[]).judge_by(|command| command.env("PATH", path)));
}
