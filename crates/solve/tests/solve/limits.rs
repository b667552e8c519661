//! Inputs at a problem's limits, for a folder that has only a validator and a solution.

use crate::desk::Desk;
use crate::scratch::can_build;

/// As much of testlib as the validator needs.
const TESTLIB: &str = r#"#include <cstdio>
#include <cstdlib>
#define ensuref(holds, ...) if (!(holds)) exit(3)
inline void registerValidation(int, char**) {}
struct {
    int readInt(int low, int high, const char*) {
        int number;
        ensuref(scanf("%d", &number) == 1 && low <= number && number <= high);
        return number;
    }
    void readSpace() { ensuref(getchar() == ' '); }
    void readEoln() { ensuref(getchar() == '\n'); }
    void readEof() { ensuref(getchar() == EOF); }
} inf;"#;

/// Up to 200,000 numbers that never fall.
const VALIDATOR: &str = r#"#include "testlib.h"
int main(int argc, char** argv) {
    registerValidation(argc, argv);
    int n = inf.readInt(1, 200000, "N"), last = 0;
    inf.readEoln();
    for (int i = 0; i < n; i++) {
        int a = inf.readInt(0, 1000000, "A");
        ensuref(a >= last, "it falls");
        last = a;
        if (i + 1 < n) inf.readSpace();
    }
    inf.readEoln();
    inf.readEof();
}"#;

/// A program that has read `n` and `a`, and prints `sum` after `body`.
fn program(body: &str) -> String {
    format!(
        "#include <stdio.h>\nint n, a[200000]; long long sum;\nint main(void) {{ scanf(\"%d\", &n);\n\
         for (int i = 0; i < n; i++) scanf(\"%d\", &a[i]);\n{body}\nprintf(\"%lld\\n\", sum); }}\n"
    )
}

const ADD_UP: &str = "for (int i = 0; i < n; i++) sum += a[i];";

#[test]
#[ignore = "slow"]
fn a_validator_and_a_solution_are_enough_to_test_the_limits() {
    if !can_build("a.cpp") {
        return;
    }
    let desk = Desk::with(&[
        ("testlib.h", TESTLIB),
        ("validator.cpp", VALIDATOR),
        ("correct.c", &program(ADD_UP)),
        ("metadata.yaml", "timeLimitMs: 500"),
    ]);
    let (code, report) = desk.judge(&program(ADD_UP));
    assert_eq!((code, &report["speed_tested"]), (0, &true.into()), "{report}");

    let shown = crate::run(&mut desk.tool("problems", "all/boj/4242"), "").out;
    assert!(
        shown.contains("N from 1 to 200000\n") && shown.contains("A from 0 to 1000000\n"),
        "{shown}"
    );

    let skips_a_lone_number = format!("if (n > 1) {ADD_UP}");
    let report = desk.judge(&program(&skips_a_lone_number)).1;
    assert_eq!([&report["verdict"], &report["input"]], ["wrong-answer", "1\n1"], "{report}");

    let overflows = "unsigned narrow = 0; for (int i = 0; i < n; i++) sum = narrow += a[i];";
    let report = desk.judge(&program(overflows)).1;
    assert_eq!(report["verdict"], "wrong-answer");
    assert!(report["case"].as_str().unwrap().contains("limits"), "{}", report["case"]);

    let adds_afresh = "for (int end = 1; end <= n; end++) { volatile long long part = 0; \
        for (int i = 0; i < end; i++) part += a[i]; sum = part; }";
    let report = desk.judge(&program(adds_afresh)).1;
    assert_eq!(report["verdict"], "time-limit");
    assert!(report["observations"].to_string().contains(" at N = "), "{}", report["observations"]);

    // A solution that goes wrong on the large inputs shows that the problem never had them.
    desk.put(
        "correct.c",
        program("int narrow = 0; for (int i = 0; i < n; i++) sum = narrow += a[i];"),
    );
    assert_eq!(desk.judge(&program(ADD_UP)).0, 0);
}

/// Edges that all lead upwards, of which the examples have none twice.
#[test]
#[ignore = "slow"]
fn a_graph_with_no_cycle_reaches_its_limits() {
    let validator = r#"#include "testlib.h"
int main() {
    int n = inf.readInt(2, 1000, "N"); inf.readSpace();
    int m = inf.readInt(1, 20000, "M"); inf.readEoln();
    while (m--) {
        int a = inf.readInt(1, n, "A"); inf.readSpace();
        int b = inf.readInt(1, n, "B"); inf.readEoln();
        ensuref(a < b, "it leads down");
    }
    inf.readEof();
}"#;
    if !can_build("a.cpp") {
        return;
    }
    let path: Vec<_> = (1..=50).map(|at| format!("{at} {}\n", at + 1)).collect();
    let right =
        "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", n); }";
    let desk = Desk::with(&[
        ("testlib.h", TESTLIB),
        ("validator.cpp", validator),
        ("correct.c", right),
        ("path.in", &format!("51 50\n{}", path.concat())),
    ]);
    let (code, report) = desk.judge(right);
    assert_eq!((code, &report["speed_tested"]), (0, &true.into()), "{report}");
}

/// From C++20 on, `cin` cuts a word that fills its array. The original judge's usual C++17 did not.
#[test]
#[ignore = "slow"]
fn a_solution_is_built_as_a_learner_s_program_is() {
    if !can_build("a.cpp") {
        return;
    }
    let solution = "#include <iostream>\nchar rows[2][3];\nint main() { std::cin >> rows[0]; std::cout << rows[0]; }";
    let desk = Desk::with(&[("correct.cpp", solution), ("full.in", "abc\n")]);
    let (code, report) = desk.judge("#include <stdio.h>\nint main(void) { puts(\"abc\"); }");
    assert_eq!(code, 0, "{report}");
}
