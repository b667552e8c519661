//! Right programs, as learners wrote them for the original judge.

use serde_json::Value;

use crate::scratch::{Source, Tools};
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
const EXITING_JS: &str = "const [n, k] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number);
const parent = new Map([[n, n]]);
for (const [x] of parent) {
  if (parent.has(k)) break;
  for (const y of [x - 1, x + 1, 2 * x]) if (y >= 0 && y <= 100000 && !parent.has(y)) parent.set(y, x);
}
const route = [k];
while (route.at(-1) !== n) route.push(parent.get(route.at(-1)));
console.log(route.length - 1 + '\\n' + route.reverse().join(' '));
process.exit();";

accepted! {
    #[ignore = "slow"]
    escape_in_cpp: Source::edited("escape/queue.cpp", &[]);
    #[ignore = "slow"]
    escape_in_python: Source::edited("escape/levels.py", &[]);
    escape_in_c: Source::edited("escape/sweep.c", &[]);
    #[ignore = "slow"]
    dslr_in_cpp: Source::edited("dslr/parents.cpp", &[]);
    #[ignore = "slow"]
    dslr_in_python: Source::edited("dslr/strings.py", &[]);
    #[ignore = "slow"]
    hide_seek_in_cpp: Source::edited("hide-seek/queue.cpp", &[]);
    #[ignore = "slow"]
    hide_seek_in_python: Source::edited("hide-seek/halving.py", &[]);
    hide_seek_in_rust: Source::edited("hide-seek/table.rs", &[]);
    #[ignore = "slow"]
    hide_seek_2_in_cpp: Source::edited("hide-seek-2/ways.cpp", &[]);
    #[ignore = "slow"]
    hide_seek_2_in_python: Source::edited("hide-seek-2/ways.py", &[]);
    #[ignore = "slow"]
    hide_seek_2_in_java: Source::edited("hide-seek-2/Ways.java", &[]);
    #[ignore = "slow"]
    hide_seek_3_in_cpp: Source::edited("hide-seek-3/deque.cpp", &[]);
    #[ignore = "slow"]
    hide_seek_3_in_python: Source::edited("hide-seek-3/heap.py", &[]);
    #[ignore = "slow"]
    hide_seek_3_in_java: Source::edited("hide-seek-3/Jumps.java", &[]);
    #[ignore = "slow"]
    hide_seek_4_in_cpp: Source::edited("hide-seek-4/parents.cpp", &[]);
    #[ignore = "slow"]
    hide_seek_4_in_python: Source::edited("hide-seek-4/parents.py", &[]);
    #[ignore = "slow"]
    hide_seek_4_in_java: Source::edited("hide-seek-4/Parents.java", &[]);

    a_global_that_cpp20_has_taken: Source::edited(HIDE, &[
        ("static", "#include <numbers>\nusing namespace std;\nint numbers[5];\nstatic"),
        ("int n, k;", "int n, k; numbers[0] = 1;"),
    ]).named(IN_CPP);
    #[ignore = "slow"]
    python_that_declares_another_encoding: Source::edited("hide-seek/halving.py", &[
        ("", "# -*- coding: cp949 -*-\n# 최단 거리\n"),
    ]);
    #[ignore = "slow"]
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
    #[ignore = "slow"]
    blank_lines_between_answers: Source::edited("dslr/parents.cpp", &[(r"'\n'", r#""\n\n""#)]);
    #[ignore = "slow"]
    javascript_as_the_original_ran_it: Source::edited("dslr/map.js", &[
        ("/dev/stdin", "./dev/stdin"),
        ("for (let i", "/*\nimport fs from 'fs';\n*/\nconst deep = n => n && 1 + deep(n - 1);\ndeep(100000);\nfor (let i"),
    ]);
    #[ignore = "slow"]
    javascript_that_exits_with_its_output_pending: Source::new("13913/a.js", EXITING_JS);
    #[ignore = "slow"]
    javascript_as_a_module: Source::edited("dslr/map.js", &[
        ("const numbers = require(\"fs\")", "  import fs from 'fs'; const numbers = fs"),
    ]);
}

#[test]
#[ignore = "slow"]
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
#[ignore = "slow"]
fn the_all_in_one_header_with_libcxx() {
    let tools = Tools::with("g++", "exec clang++ -stdlib=libc++ \"$@\"");
    let mut probe = std::process::Command::new(tools.path().join("g++"));
    if run(probe.args(["-xc++", "-fsyntax-only", "-"]), "#include <queue>").code != Some(0) {
        return crate::skip("clang++ and libc++");
    }
    // The first line after the header builds with no other library.
    let uses = "#include <bits/stdc++.h>\nint library = _LIBCPP_VERSION;\n\
        std::priority_queue<std::tuple<std::string, std::bitset<9>*>> heap;\nstd::unordered_map<int, int> seen;\n\
        #include <ext/pb_ds/assoc_container.hpp>\n#include <ext/pb_ds/tree_policy.hpp>\n\
        using namespace __gnu_pbds;\n\
        tree<int, null_type, std::less<int>, rb_tree_tag, tree_order_statistics_node_update> set;\n\
        int checked = (set.insert(7), set.insert(3), set.insert(7), assert(set.order_of_key(8) == 2 \
        && *set.find_by_order(0) == 3 && std::__gcd(12, 18) == 6 && std::__lg(9) == 3), 0);";
    let source = Source::edited(HIDE, &[("#include <stdio.h>", uses)]).named(IN_CPP);
    assert_accepted(source.judge_by(|command| tools.first_on_path(command)));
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
    let stubs = Tools::with("gcc", "exit 1");
    for (name, code) in [("python3", 49), ("python", 0), ("javac", 1)] {
        stubs.add(name, &format!("echo not installed >&2\nexit {code}"));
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
    assert_accepted(Source::edited(HIDE, &[]).judge_by(|command| stubs.first_on_path(command)));
}

#[test]
#[ignore = "slow"]
fn both_numbers_on_one_line_pass_with_a_note() {
    let Some(report) = Source::edited("hide-seek-2/ways.cpp", &[(r"%d\n%d", "%d %d")]).judge(&[])
    else {
        return;
    };
    assert!(report["notes"][0].as_str().unwrap().contains("a space and a line break"), "{report}");
    assert_accepted(Some(report));
}

/// The main thread has 16 MiB, as on macOS, and each of these calls takes some of it.
#[test]
#[ignore = "slow"]
fn python_gets_a_deep_stack_where_the_system_has_a_small_one() {
    let folder = tempfile::tempdir().unwrap();
    let deep = "import sys\nsys.setrecursionlimit(10**6)\n\
        def deep(n): return n and sum(map(deep, [n - 1]))\n\
        n, k = map(int, input().split())\nprint(deep(60000) + 7)";
    std::fs::write(folder.path().join("a.py"), deep).unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -s 16384; exec $0 judge 1697 a.py --json", SOLVE]);
    if crate::scratch::can_build("a.py") {
        assert_eq!(run(shell.current_dir(&folder), "").json()["got"], "7");
    }
}
