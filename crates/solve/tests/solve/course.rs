//! A learner's way through the course, on a machine that has only Python.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::scratch::{Source, Tools, ids};
use crate::{Ran, have, run, solve};

/// For 2178, the maze. It is wrong without the moves up and left.
const MAZE: &str = "from collections import deque
n, m = map(int, input().split())
maze = [input() for _ in range(n)]
steps, queue = {(0, 0): 1}, deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and maze[y][x] == '1' and (y, x) not in steps:
            steps[y, x] = steps[r, c] + 1
            queue.append((y, x))
print(steps[n - 1, m - 1])
";
/// For 1074. `SLOW` is what it does first on the largest squares.
const Z: &str = "import os, time
n, r, c = map(int, input().split())
while (r, c) == (32767, 32767) and SLOW: pass
print(sum((r >> k & 1) << 2 * k + 1 | (c >> k & 1) << 2 * k for k in range(n)))
";

/// An empty folder and an empty cache.
pub(crate) struct Learner {
    pub(crate) folder: TempDir,
    pub(crate) tools: Tools,
}

impl Learner {
    pub(crate) fn new() -> Option<Self> {
        let python = have("python3").then(|| {
            run(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]), "")
        })?;
        let tools = Tools::with("python3", &format!("exec {} \"$@\"", python.out.trim()));
        Some(Self { folder: tempfile::tempdir().unwrap(), tools })
    }

    pub(crate) fn write(&self, path: &str, text: &str) {
        let path = self.folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub(crate) fn command(&self, args: &str) -> Command {
        let mut command = solve(&args.split(' ').collect::<Vec<_>>());
        command.current_dir(&self.folder).env("PATH", self.tools.path());
        command.env("SOLVE_CACHE", self.folder.path().join(".cache"));
        command
    }

    pub(crate) fn run(&self, args: &str) -> Ran {
        run(&mut self.command(args), "")
    }

    fn solved(&self) -> Vec<String> {
        let lines = self.run("course --json").out;
        let entries: Vec<Value> =
            lines.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
        assert_eq!(
            (entries.len(), entries.iter().filter(|it| it["next"] == true).count()),
            (100, 1)
        );
        entries
            .iter()
            .filter(|it| it["solved"] == true)
            .map(|it| it["problem"].as_str().unwrap().into())
            .collect()
    }
}

#[test]
fn a_statement_is_found_by_its_number_its_address_or_its_title() {
    let read = |args: &[&str]| run(solve(&["problems"]).args(args), "").out;
    let (plain, with_idea) = (read(&["2178"]), read(&["2178", "--idea"]));
    let idea = ::course::find(2178)
        .unwrap()
        .statements()
        .0
        .idea
        .split(' ')
        .take(4)
        .collect::<Vec<_>>()
        .join(" ");
    assert!(
        plain.starts_with("2178 ") && !plain.contains(&idea) && with_idea.contains(&idea),
        "{with_idea}"
    );
    for same in ["2178번", "https://www.acmicpc.net/problem/2178"] {
        assert_eq!(read(&[same]), plain);
    }
    assert!(read(&["1074", "2178"]).ends_with(&plain));
    assert!(
        read(&["미로탐색"]).starts_with("2178 ")
            && read(&["knapsack", "--lang=ko"]).starts_with("12865 ")
    );
}

#[test]
fn a_problem_is_failed_then_passed_and_then_marked() {
    let Some(learner) = Learner::new() else { return };
    learner.write("2178.py", &MAZE.replace("(0, 0): 1", "(0, 0): 0"));
    let failed = learner.run("judge 2178.py");
    let rows: Vec<_> = failed
        .out
        .lines()
        .skip(1)
        .filter_map(|it| it.get(2..12))
        .map(str::trim)
        .filter(|it| !it.is_empty())
        .collect();
    assert_eq!(
        (failed.code, &rows[..6]),
        (Some(1), &["cause", "input", "expected", "got", "why", "picture"][..]),
        "{}",
        failed.out
    );
    assert_eq!(learner.solved(), [""; 0]);

    learner.write("2178.py", MAZE);
    assert_eq!(learner.run("judge 2178.py --samples").code, Some(0));
    assert_eq!(learner.solved(), [""; 0], "an example is no proof");
    let passed = learner.run("judge 2178.py");
    assert!(
        passed.code == Some(0) && passed.out.contains("Read it with `solve problems "),
        "{passed:?}"
    );
    assert_eq!(learner.solved(), ["2178"]);
    fs::remove_dir_all(learner.folder.path().join(".cache")).unwrap();
    assert_eq!(learner.solved(), [""; 0]);
    learner.run("judge .");
    assert_eq!(learner.solved(), ["2178"]);
}

#[test]
fn a_bad_input_gets_its_line_its_field_and_its_range() {
    let ran =
        run(&mut solve(&["judge", "12865", "--input", "2 5\\n1 1\\n3 1001", "--", "true"]), "");
    assert!(
        ran.code == Some(3) && ["line 3", "V", "0 to 1000"].iter().all(|it| ran.err.contains(it)),
        "{ran:?}"
    );
}

#[test]
fn cases_are_written_out_and_any_right_answer_passes_the_check() {
    let Some(learner) = Learner::new() else { return };
    learner.write("a.in", "3 1\n3 1\n");
    for (output, code) in [("2 3 1", 0), ("3 1 2", 0), ("1 3 2", 1), ("3 1", 1)] {
        learner.write("a.out", output);
        assert_eq!(learner.run("check 2252 a.in a.out").code, Some(code), "{output}");
    }
    assert_eq!(learner.run("gen 9655 --out cases").code, Some(0));
    let inputs =
        fs::read_dir(learner.folder.path().join("cases")).unwrap().map(|it| it.unwrap().path());
    let inputs: Vec<_> = inputs.filter(|it| it.extension().unwrap() == "in").collect();
    for path in &inputs {
        let n: usize = fs::read_to_string(path).unwrap().trim().parse().unwrap();
        assert_eq!(
            fs::read_to_string(path.with_extension("out")).unwrap(),
            ["CY\n", "SK\n"][n % 2]
        );
    }
    assert!(inputs.len() > 50);
}

#[test]
fn the_editor_s_problem_matcher_finds_the_line() {
    let Some(learner) = Learner::new() else { return };
    learner.write("my work/2178.py", &MAZE.replace("y < n", "y <= n"));
    let path = learner.folder.path().join("my work/2178.py");
    let out = run(learner.command("judge").arg(&path), "").out;
    for guide in
        [include_str!("../../../../docs/course.md"), include_str!("../../../../docs/course.ko.md")]
    {
        let json = guide.split("```json").nth(1).unwrap().split("```").next().unwrap();
        let task = &serde_json::from_str::<Value>(json).unwrap()["tasks"][0];
        assert_eq!(task["args"], serde_json::json!(["judge", "${file}"]));
        // A matcher of several patterns takes as many lines, one after the other.
        let patterns = task["problemMatcher"]["pattern"].as_array().unwrap();
        let [first, second] =
            [0, 1].map(|at| regex::Regex::new(patterns[at]["regexp"].as_str().unwrap()).unwrap());
        let lines: Vec<_> = out.lines().collect();
        let found: Vec<_> = lines
            .windows(2)
            .filter_map(|it| first.captures(it[0]).zip(second.captures(it[1])))
            .collect();
        let group =
            |at: usize, key: &str| usize::try_from(patterns[at][key].as_u64().unwrap()).unwrap();
        let [(place, words)] = &found[..] else { panic!("{out}") };
        assert_eq!(
            [&place[group(0, "file")], &place[group(0, "line")]],
            [path.to_str().unwrap(), "8"]
        );
        assert!(words[group(1, "message")].starts_with("an index is outside"), "{out}");
    }
}

#[test]
#[ignore = "slow"]
fn a_slow_python_program_gets_pypy_or_else_more_time() {
    let Some(learner) = Learner::new() else { return };
    let judge = |slow: &str, options: &str| {
        learner.write("main.py", &Z.replace("SLOW", slow));
        learner.run(&format!("judge 1074 main.py --json{options}")).json()
    };
    // Python's limit is 3.5 s here.
    let late = judge("time.process_time() < 4.5", "");
    assert_eq!(
        (&late["verdict"], ids(&late["warnings"])),
        (&"accepted".into(), vec!["needs-pypy"])
    );
    assert_eq!(judge("time.process_time() < 4.5", " --strict")["verdict"], "warning");
    assert_eq!(judge("True", "")["verdict"], "time-limit");
    // The editor has the same limit, and only a quadratic program would need more.
    let (_, answer) = ::course::find(1406).unwrap().example();
    learner.write(
        "1406.py",
        &format!("import time\nwhile time.process_time() < 4.5: pass\nprint({answer:?})"),
    );
    assert_eq!(learner.run("judge 1406.py --samples --json").json()["verdict"], "time-limit");

    // It says that it is PyPy when it is asked, and is quick.
    let python = learner.tools.path().join("python3");
    let script = format!(
        "case $* in *check_syntax*) printf 'pypy\\nsite\\n%s' \"$0\";; *) QUICK=1 exec {} \"$@\";; esac",
        python.display()
    );
    learner.tools.add("pypy3", &script);
    let quick = judge("'QUICK' not in os.environ", "");
    assert!(
        quick["verdict"] == "accepted" && quick["notes"].to_string().contains("under PyPy"),
        "{quick}"
    );
    assert_eq!(judge("time.process_time() < 4.5", "")["verdict"], "time-limit");
}

#[test]
#[ignore = "slow"]
fn a_sum_that_overflows_is_called_that() {
    let search = "while (low + 1 < high) { long middle = (low + high) / 2;\nint sum = 0;\n\
        for (int i = 0; i < n; i++) if (trees[i] > middle) sum += trees[i] - middle;\n\
        if (sum >= m) low = middle; else high = middle; }";
    let java = format!(
        "public class Main {{ public static void main(String[] args) {{ var in = new java.util.Scanner(System.in); \
         int n = in.nextInt(), m = in.nextInt(); long[] trees = new long[n]; long low = 0, high = 1000000001; \
         for (int i = 0; i < n; i++) trees[i] = in.nextLong();\n{search} System.out.println(low); }} }}"
    );
    let c = format!(
        "int scanf(const char *, ...), printf(const char *, ...); long trees[1000000], n, m, low, high = 1000000001; int main(void) {{ \
         scanf(\"%ld %ld\", &n, &m); for (int i = 0; i < n; i++) scanf(\"%ld\", trees + i);\n{search} printf(\"%ld\", low); }}"
    );
    for (path, text) in [("2805/Main.java", java), ("2805/main.c", c)] {
        let Some(report) = Source::new(path, &text).judge(&[]) else { continue };
        assert_eq!(
            (ids(&report["mistakes"]), &report["line"]),
            (vec!["integer-overflow"], &3.into()),
            "{report}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn shapes_that_differ_only_at_the_limits_are_all_tried() {
    let Some(learner) = Learner::new() else { return };
    let counts = "[0, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2681, 14200, 73712, 365596]";
    learner.write("9663.py", &format!("print({counts}[int(input())])"));
    assert_eq!(learner.run("judge 9663.py --json").json()["expected"], "2680");
}

#[test]
fn a_row_that_fills_its_array_is_read_whole_as_in_cpp17() {
    let text = "#include <iostream>\nchar rows[2][5];\nint main() { int n, m; std::cin >> n >> m >> rows[0]; \
        std::cout << (rows[0][4] == '1' ? 6 : 0); }";
    let report = Source::new("2178/main.cpp", text).judge(&["--input", "2 5\n11111\n11111"]);
    assert!(report.is_none_or(|it| it["verdict"] == "accepted"));
}

#[test]
#[ignore = "slow"]
fn a_search_that_starts_at_zero_and_overflows_gets_an_edit() {
    let text = "#include <stdio.h>\nint a[10001], k, n;\nint main(void) {\nscanf(\"%d %d\", &k, &n);\nint low = 0;\nint high = 0;\n\
        for (int i = 0; i < k; i++) { scanf(\"%d\", a + i); if (a[i] > high) high = a[i]; }\n\
        while (low <= high) {\nint middle = (low + high) / 2;\nlong long count = 0;\n\
        for (int i = 0; i < k; i++) count += a[i] / middle;\n\
        if (count >= n) low = middle + 1; else high = middle - 1;\n}\nprintf(\"%d\", high);\n}\n";
    let Some(report) = Source::new("1654/main.c", text).judge(&["--fix"]) else { return };
    let offered = format!("{} {}", report["fix"], report["first_step"]);
    assert!(offered.contains("low = 1;"), "{report}");
}

#[test]
fn a_cause_is_told_once() {
    let ran = run(&mut solve(&["judge", "2178", "--tests", "nowhere", "--", "true"]), "");
    assert_eq!(ran.err.matches("os error").count(), 1, "{ran:?}");
}
