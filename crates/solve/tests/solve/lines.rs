//! What is shown by its line: compile errors, crashes, opened files and warnings.

use serde_json::Value;

use crate::scratch::{Source, Tools, ids};

/// The first mistake must have `id`, and point at `line` of the learner's own file.
fn assert_points_at(source: &Source, id: &str, line: impl Into<Value>) {
    let Some(report) = source.judge(&["--time-limit=1"]) else { return };
    assert_eq!(
        (&report["mistakes"][0]["id"], &report["line"]),
        (&id.into(), &line.into()),
        "{report}"
    );
    let stderr = report["stderr"].as_str().unwrap();
    assert!(
        !stderr.contains("solve-judge-")
            && !stderr.contains("main.cpp")
            && !stderr.contains("main.py"),
        "{stderr}"
    );
}

/// A test for each `name: path, text => id, line`.
macro_rules! points_at {
    ($($(#[$attribute:meta])* $name:ident: $path:expr, $text:expr => $id:expr, $line:expr;)*) => {$(
        #[test]
        $(#[$attribute])*
        fn $name() {
            assert_points_at(&Source::new($path, $text), $id, $line);
        }
    )*};
}

points_at! {
    c_does_not_build: "1697/내 풀이.c", "int main() {\n  int n;\n  m = 1;\n}\n" => "compile-error", 3;
    cpp_fails_inside_a_template: "1697/a.cpp", "#include <set>\nstruct P { int x; };\nint main() {\n  std::set<P> s;\n  s.insert(P());\n}\n" => "compile-error", 5;
    python_does_not_build: "1697/a.py", "n = 1\nif n == 1\n    print(n)\n" => "compile-error", 2;
    #[ignore = "slow"]
    java_does_not_build: "1697/a.java", "class A {\n  int n = 1\n}\n" => "compile-error", 2;
    rust_does_not_build: "1697/a.rs", "fn main() {\n    let n: u32 = \"1\";\n}\n" => "compile-error", 2;
    javascript_does_not_build: "1697/a.js", "let n = 1;\nlet n = 2;\n" => "compile-error", 2;

    c_crashes: "1697/a.c", "int a[9];\nint main() {\n  int n = 1 << 28;\n  a[n] = 1;\n}\n" => "index-out-of-range", 4;
    cpp_crashes: "1697/a.cpp", "#include <vector>\nint main() {\n  std::vector<int> v(9);\n  return v.at(9);\n}\n" => "index-out-of-range", 4;
    python_crashes: "1697/a.py", "def read():\n    return int(input())\n\nread()\n" => "bad-conversion", 2;
    #[ignore = "slow"]
    rust_crashes: "1697/a.rs", "fn main() {\n    let v = vec![0];\n    println!(\"{}\", v[v.len()]);\n}\n" => "index-out-of-range", 3;
    #[ignore = "slow"]
    javascript_crashes: "1697/a.js", "const a = [];\nconsole.log(a[0].length);\n" => "no-value", 2;
    #[ignore = "slow"]
    java_crashes: "1697/a.java", "class A {\n  public static void main(String[] a) {\n    new java.util.ArrayDeque<>().remove();\n  }\n}\n" => "empty-container", 3;

    c_reads_a_file: "1697/a.c", "#include <stdio.h>\n// freopen(\"old.txt\", \"r\", stdin);\nint main() {\n  freopen(\"input.txt\", \"r\", stdin);\n  int n = 0, k = 0;\n  scanf(\"%d %d\", &n, &k);\n  printf(\"%d\", k - n);\n}\n" => "reads-file", 4;
    #[ignore = "slow"]
    python_reads_a_file: "1697/a.py", "import sys\nsys.stdin = open('input.txt')\n" => "reads-file", 2;
    c_writes_a_file: "1697/a.c", "#include <stdio.h>\nint main() {\n  freopen(\"out.txt\", \"w\", stdout);\n  puts(\"0\");\n}\n" => "writes-file", 3;
    an_opening_that_is_compiled_out: "1697/a.c", "#include <stdio.h>\nint main() {\n#ifndef BOJ\n  freopen(\"input.txt\", \"r\", stdin);\n#endif\n}\n" => "no-output", ();
    #[ignore = "slow"]
    an_encoding_is_no_file: "1697/a.js", "const text = require('fs').readFileSync(0, 'utf8');\n" => "no-output", ();
    a_separator_is_no_file: "1697/a.py", "lines = open(0).read().split('\\n')\n" => "no-output", ();
    void_main: "1697/a.c", "#include <stdio.h>\nvoid main() {\n  puts(\"0\");\n}\n" => "exit-code", 2;
    only_a_comment: "1697/a.py", "# 나중에 풀기\n" => "no-output", ();
    no_main: "1697/a.c", "// 나중에 풀기\n" => "compile-error", ();
}

const HALVING: &str = "hide-seek/halving.c";

#[test]
#[ignore = "slow"]
fn a_bad_index_that_gives_right_answers_is_a_warning_unless_strict() {
    let source = Source::edited(
        "hide-seek/learner.c",
        &[("y < 0 || y > 100000", "(y < 0 && visited[y] != 12345) || y > 100000")],
    );
    for (options, verdict) in [(&[][..], "accepted"), (&["--strict"], "warning")] {
        let Some(report) = source.judge(options) else { return };
        assert_eq!(
            (&report["verdict"], &report["warnings"][0]["line"]),
            (&verdict.into(), &17.into()),
            "{report}"
        );
        assert_eq!(ids(&report["warnings"]), ["index-out-of-range"]);
    }
}

#[test]
fn leaks_and_a_deep_stack_are_no_warning() {
    let deep = "#include <stdlib.h>\nint deep(int n) { char pad[200]; pad[0] = 1; return n ? pad[0] + deep(n - 1) : !malloc(9); }\nint main";
    let source = Source::edited(
        HALVING,
        &[("int main", deep), ("    return 0;", "    return n == 5 && deep(3000000) < 0;")],
    );
    let Some(report) = source.judge(&["--strict"]) else { return };
    assert_eq!(report["verdict"], "accepted", "{report}");
}

#[test]
fn warnings_of_the_compiler_and_of_an_older_standard() {
    let source = Source::edited(
        HALVING,
        &[(
            "static",
            "#include <vector>\nusing namespace std; int data;\nint f() { data = 1; }\nstatic",
        )],
    );
    let Some(report) = source.named("a.cpp").judge(&[]) else { return };
    assert_eq!(
        (&report["verdict"], &report["warnings"][1]["line"]),
        (&"accepted".into(), &5.into()),
        "{report}"
    );
    assert_eq!(ids(&report["warnings"]), ["older-standard", "missing-return"]);
}

#[test]
fn a_slow_dslr_is_a_warning() {
    let source =
        Source::edited("dslr/learner.c", &[("int length = 0;", "int length = 0; usleep(2000);")]);
    let Some(report) = source.judge(&[]) else { return };
    assert_eq!(
        (&report["verdict"], ids(&report["warnings"])),
        (&"accepted".into(), vec!["slow"]),
        "{report}"
    );
}

#[test]
fn without_a_sanitizer_runtime_the_compilers_checks_are_used() {
    let tools = Tools::with("gcc", "case \"$*\" in *address*) exit 1;; esac\nexec cc \"$@\"");
    let source = Source::edited(
        "hide-seek/learner.c",
        &[("y < 0 || y > 100000", "(y < 0 && visited[y] != 12345) || y > 100000")],
    );
    let Some(report) = source.judge_by(|command| tools.first_on_path(command)) else { return };
    assert_eq!(ids(&report["warnings"]), ["undefined-behaviour"], "{report}");
    assert!(report["notes"][0].as_str().unwrap().contains("no sanitizer runtime"));
}

#[test]
fn a_file_that_is_all_comment_is_told_so() {
    for source in [
        Source::new("1697/a.py", "\"\"\"\nprint(4)\n\"\"\""),
        Source::new("1697/a.c", "/* int main() {} */"),
    ] {
        let Some(report) = source.judge(&[]) else { continue };
        assert!(
            report["mistake"].as_str().unwrap().starts_with("the file is all comment"),
            "{report}"
        );
    }
}

/// libc++ 18 and later end a program with a bare trap at a bad index.
#[test]
fn a_silent_trap_gets_its_line() {
    let vector = "struct V { int operator[](int i) {\n#ifdef _GLIBCXX_ASSERTIONS\n\
        if (i == 100000) __builtin_trap();\n#endif\nreturn 0; } };\n";
    let source = Source::edited(
        HALVING,
        &[("static", &format!("{vector}static")), ("    return 0;", "    return V()[k];")],
    );
    let Some(report) = source.named("a.cpp").judge(&[]) else { return };
    assert_eq!(
        (ids(&report["warnings"]), &report["warnings"][0]["line"]),
        (vec!["index-out-of-range"], &5.into()),
        "{report}"
    );
}

#[test]
#[ignore = "slow"]
fn sanitizers_that_hang_at_start_are_not_used() {
    let hang =
        r#"case "$*" in *address*) printf '#!/bin/sh\nsleep 60' >main; chmod +x main; exit;; esac"#;
    let tools = Tools::with("gcc", &format!("{hang}\nexec cc \"$@\""));
    let Some(report) =
        Source::edited(HALVING, &[]).judge_by(|command| tools.first_on_path(command))
    else {
        return;
    };
    assert!(
        report["notes"][0].as_str().unwrap().contains("no sanitizer runtime that works"),
        "{report}"
    );
}

#[test]
fn a_compiler_from_before_cpp17_is_blamed() {
    let refusal = r#"case "$*" in *++17*|*++2*) echo "error: unrecognized option '-std=gnu++20'" >&2; exit 1;; esac"#;
    let tools = Tools::with("g++", &format!("{refusal}\nexec c++ \"$@\""));
    let source =
        Source::new("1697/a.cpp", "#include <numeric>\nint main() { return std::gcd(0, 0); }");
    let Some(report) = source.judge_by(|command| tools.first_on_path(command)) else { return };
    assert_eq!(
        (ids(&report["mistakes"]), &report["line"]),
        (vec!["old-compiler"], &2.into()),
        "{report}"
    );
}
