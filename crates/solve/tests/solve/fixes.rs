//! `--hint` and `--fix`.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::scratch::{Source, can_build};
use crate::{Ran, have, run, solve};

/// To count the numbers that are at most the first. It should have `<=` on its third line.
const COUNT_PY: &str = "limit, *rest = map(int, input().split())  # 입력
def fits(x):
\treturn x < limit
print(sum(map(fits, rest)))
";
const CASES: [(&str, &str); 5] =
    [("5 1 2", "2"), ("5 9", "0"), ("3 3", "1"), ("7 7 8 6 1", "3"), ("2 9 2 2 4", "2")];

/// A problem in `count`, and a source beside it.
struct Desk(TempDir, &'static str);

impl Desk {
    fn new(name: &'static str, source: &str) -> Option<Self> {
        let desk = tempfile::tempdir().unwrap();
        let folder = desk.path().join("count");
        fs::create_dir(&folder).unwrap();
        for (index, (input, output)) in CASES.iter().enumerate() {
            fs::write(folder.join(format!("{index}.in")), format!("{input}\n")).unwrap();
            fs::write(folder.join(format!("{index}.out")), output).unwrap();
        }
        fs::write(desk.path().join(name), source).unwrap();
        can_build(name).then_some(Self(desk, name))
    }

    fn judge(&self, options: &[&str]) -> Ran {
        run(solve(&["judge", "--tests", "count", self.1]).args(options).current_dir(&self.0), "")
    }

    fn source(&self) -> String {
        fs::read_to_string(self.0.path().join(self.1)).unwrap()
    }

    /// The source after `tool` has read the diff of `report`.
    fn patched(&self, tool: &[&str], report: &Value) -> String {
        let diff = report["fix"]["diff"].as_str().unwrap_or_else(|| panic!("{report}"));
        let ran = run(Command::new(tool[0]).args(&tool[1..]).current_dir(&self.0), diff);
        assert_eq!(ran.code, Some(0), "{ran:?}\n{diff}");
        self.source()
    }
}

#[test]
fn a_diff_applies_to_a_file_as_it_was_saved() {
    let from_windows = format!("\u{feff}{}", COUNT_PY.replace('\n', "\r\n").trim_end());
    for (source, tool) in
        [(COUNT_PY, &["patch", "-p1"][..]), (&from_windows, &["git", "apply"][..])]
    {
        let Some(desk) = Desk::new("내 코드.py", source).filter(|_| have(tool[0])) else {
            return;
        };
        let ran = desk.judge(&["--fix", "--json"]);
        assert_eq!((ran.code, &ran.json()["fix"]["lines"]), (Some(1), &json!([3])));
        assert_eq!(desk.source(), source);
        assert_eq!(desk.patched(tool, &ran.json()), source.replace("x < limit", "x <= limit"));
    }
}

#[test]
#[ignore = "slow"]
fn a_printed_diff_applies_or_says_why_not() {
    let source = format!("\u{feff}{}", COUNT_PY.replace("입력", "👩\u{200d}💻\u{c}"));
    let Some(desk) = Desk::new("a.py", &source).filter(|_| have("git")) else { return };
    let ran =
        run(Command::new("git").arg("apply").current_dir(&desk.0), &desk.judge(&["--fix"]).out);
    assert_eq!(desk.source(), source.replace("x < limit", "x <= limit"), "{ran:?}");

    let Some(desk) = Desk::new("a.py", &COUNT_PY.replace("입력", "\x1b[2J")) else { return };
    let out = desk.judge(&["--fix"]).out;
    assert!(out.contains("a hidden character") && !out.contains('\x1b'), "{out}");
}

/// In each, an edit of the test before it wakes a line that would empty or delete `PATH`.
fn notes_survive(name: &'static str, sources: &[&str]) {
    for source in sources {
        let folder = tempfile::tempdir().unwrap();
        let notes = folder.path().join("notes");
        fs::write(&notes, "mine").unwrap();
        let source = source.replace("PATH", &json!(notes).to_string());
        let Some(desk) =
            Desk::new(name, &source.replace("FOLDER", &json!(folder.path()).to_string()))
        else {
            return;
        };
        let ran = desk.judge(&["--hint", "--fix-time", "8"]);
        assert!(ran.out.contains("Wrong answer"), "{ran:?}");
        assert_eq!(fs::read_to_string(&notes).unwrap(), "mine", "{source}");
    }
}

#[test]
fn no_edit_wakes_a_line_that_writes_the_user_s_file() {
    notes_survive("a.py", &["n = 9\nif n < 0: open(PATH, encoding='utf-8', mode='w')\nprint(n)"]);
}

#[test]
#[ignore = "slow"]
fn no_edit_does_harm_in_any_language() {
    let python = [
        "o = open; o(PATH, 'a').write('x')",
        "os.remove(PATH)",
        "os.chdir(FOLDER); open('notes', 'w')",
        "os.system('rm ' + PATH)",
    ];
    let python = python.map(|it| format!("import os\nn = 9\nif n < 0: {it}\nprint(n)"));
    notes_survive("a.py", &python.each_ref().map(String::as_str));
    let cpp = [
        "KEEP;",
        "{ std::ofstream a(\"log.txt\"), b(PATH); }",
        "{ chdir(FOLDER); fopen(\"notes\", \"w\"); }",
        "remove(PATH);",
    ];
    let start = "#include <cstdio>\n#include <fstream>\n#include <unistd.h>\n#define KEEP freopen(PATH, \"w\", stderr)";
    let cpp = cpp.map(|it| format!("{start}\nint main() {{\n  if (0) {it}\n  puts(\"9\");\n}}"));
    notes_survive("a.cpp", &cpp.each_ref().map(String::as_str));
    let java = "public class Main { public static void main(String[] w) throws Exception {\n  \
        if (false) new java.io.PrintWriter(PATH).close();\n  System.out.println(9); } }";
    notes_survive("a.java", &[java]);
}

#[test]
#[ignore = "slow"]
fn what_is_harmless_is_searched() {
    let python = "import os\nFILE = 'input.txt'\nif os.path.exists(FILE): open(FILE, 'r')\nstart = 'start...\\n'\n";
    let cpp = "#include <fstream>\n#include <iostream>\nint kill(int x, int limit) { return x < limit; }\n\
        int main() {\n  std::ifstream in(\"../in.txt\");\n  int limit, x, count = 0;\n  std::cin >> limit;\n  \
        while (std::cin >> x) count += kill(x, limit);\n  std::cout << count;\n}\n";
    let java = "import java.io.*;\npublic class Main { public static void main(String[] w) {\n  \
        Writer bw = new OutputStreamWriter(System.out); PrintWriter out = new PrintWriter(bw);\n  \
        java.util.Scanner in = new java.util.Scanner(System.in); int limit = in.nextInt(), count = 0;\n  \
        while (in.hasNextInt()) if (in.nextInt() < limit) count++;\n  out.println(count); out.flush(); } }\n";
    let from_a_file =
        format!("import sys\nsys.stdin = open('input.txt')\n{}", COUNT_PY.replace('<', "<="));
    for (name, source, line) in [
        ("a.py", &*format!("{python}{COUNT_PY}"), 7),
        ("a.cpp", cpp, 3),
        ("a.java", java, 5),
        ("a.py", &from_a_file, 2),
    ] {
        let Some(desk) = Desk::new(name, source) else { continue };
        let report = desk.judge(&["--fix", "--json"]).json();
        assert_eq!(report["fix"]["lines"], json!([line]), "{report}");
    }
}

#[test]
#[ignore = "slow"]
fn a_hint_keeps_the_edit_to_itself() {
    let Some(desk) = Desk::new("a.py", COUNT_PY) else { return };
    let plain = desk.judge(&[]).out;
    assert!(plain.contains("--hint") && plain.contains("--fix"), "{plain}");
    let hint = desk.judge(&["--hint"]).out;
    assert!(hint.contains("x < limit") && hint.contains("passes all 5 cases"), "{hint}");
    assert!(!hint.contains("<="), "{hint}");
    assert_eq!(
        desk.judge(&["--hint", "--json"]).json()["fix"],
        json!({"lines": [3], "diff": null})
    );
}

#[test]
fn some_sources_are_not_searched() {
    for (name, source, why) in [
        ("a.c", "#include <stdio.h>\nint main() { remove(\"none\"); }", "might change your files"),
        ("a.c", "int main() { nonsense; }", "once the source builds"),
        ("a.js", "console.log(2)", "only in a source of Python, C, C++ or Java"),
    ] {
        let Some(desk) = Desk::new(name, source) else { continue };
        let ran = desk.judge(&["--fix", "--json"]);
        assert!(ran.json()["notes"].to_string().contains(why), "{ran:?}");
        assert_eq!((ran.code, &ran.json()["fix"]), (Some(1), &Value::Null));
    }
}

#[test]
#[ignore = "slow"]
fn no_edit_holds_an_answer() {
    let Some(desk) = Desk::new("a.py", "input()\nprint(2)\n") else { return };
    let ran = desk.judge(&["--fix", "--fix-time", "5"]);
    assert!(ran.out.contains("no small edit was found") && !ran.out.contains("+++"), "{ran:?}");
}

#[test]
#[ignore = "slow"]
fn an_edit_that_helps_is_only_a_first_step() {
    let source = COUNT_PY.replace("rest)))", "set(rest))))");
    let Some(desk) = Desk::new("a.py", &source) else { return };
    let report = desk.judge(&["--fix", "--fix-time", "5", "--json"]).json();
    assert_eq!((&report["fix"], &report["first_step"]["lines"]), (&Value::Null, &json!([3])));
}

#[test]
#[ignore = "slow"]
fn two_mistakes_in_each_compiled_language() {
    let c = "#include <stdio.h>\nint main(void) {\n  int limit, x, count = 1;\n  scanf(\"%d\", &limit);\n  \
        while (scanf(\"%d\", &x) == 1)\n    if (x < limit) count++;\n  printf(\"%d\\n\", count);\n}\n";
    let java = "public class Main {\n  public static void main(String[] words) {\n    \
        java.util.Scanner in = new java.util.Scanner(System.in);\n    int limit = in.nextInt();\n    \
        int count = 0;\n    System.out.println(\"limit \" + limit);\n    while (in.hasNextInt())\n      \
        if (in.nextInt() < limit) count++;\n    System.out.println(count);\n  }\n}\n";
    for (name, source, lines) in
        [("a.c", c, [3, 6]), ("a.cpp", c, [3, 6]), ("a.java", java, [6, 8])]
    {
        let Some(desk) = Desk::new(name, source).filter(|_| have("git")) else { continue };
        let report = desk.judge(&["--fix", "--json"]).json();
        assert_eq!(report["fix"]["lines"], json!(lines), "{report}");
        assert!(desk.patched(&["git", "apply"], &report).contains("<= limit"));
        assert_eq!(desk.judge(&[]).code, Some(0));
    }
}

/// The commonest mistake in hide-seek-3.
#[test]
#[ignore = "slow"]
fn two_moves_change_places() {
    let source = "#include <stdio.h>
int time[100001], deque[400004], front = 200002, back = 200002;
void visit(int x, int t, int is_free) {
    if (x < 0 || x > 100000 || time[x]) return;
    time[x] = t;
    deque[is_free ? --front : back++] = x;
}
int main(void) {
    int n, k;
    scanf(\"%d %d\", &n, &k);
    visit(n, 1, 0);
    while (!time[k]) {
        int x = deque[front++];
        visit(2 * x, time[x], 1);
        visit(x + 1, time[x] + 1, 0);
        visit(x - 1, time[x] + 1, 0);
    }
    printf(\"%d\\n\", time[k] - 1);
}
";
    let Some(report) = Source::new("13549/a.c", source).judge(&["--fix"]) else { return };
    let diff = report["fix"]["diff"].as_str().unwrap_or_else(|| panic!("{report}"));
    let kept: Vec<_> = diff.lines().filter(|line| !line.starts_with('-')).collect();
    let place = |mv| kept.iter().position(|line| line.contains(mv)).unwrap();
    assert!(place("x - 1") < place("x + 1"), "{diff}");
}
