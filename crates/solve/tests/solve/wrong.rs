//! Wrong programs as real processes, with the identifiers of the mistakes that they must be
//! told of, and of no others. These are the ones whose cause lies partly in the source or
//! the runtime. The rest are closures, beside their causes in the judge.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::Value;

use crate::scratch::{Source, ids};
use crate::{SOLVE, solve};

const HIDE: &str = "hide-seek/learner.c";
const HIDE_PY: &str = "hide-seek/learner.py";

/// Each mistake is an identifier, and a part of its sentence.
fn assert_rejected(source: &Source, mistakes: &[(&str, &str)]) -> Option<Value> {
    let report = source.judge(&["--memory-limit=64", "--time-limit=0.5"])?;
    assert!(report["input"].is_string(), "{report}");
    assert!(ids(&report["mistakes"]).into_iter().eq(mistakes.iter().map(|it| it.0)), "{report}");
    for (index, (_, words)) in mistakes.iter().enumerate() {
        assert!(report["mistakes"][index]["text"].as_str().unwrap().contains(words), "{report}");
    }
    assert_eq!(report["mistake"], report["mistakes"][0]["text"]);
    Some(report)
}

/// A test for each `name: source => mistakes`.
macro_rules! rejected {
    ($($(#[$attribute:meta])* $name:ident: $source:expr => $mistakes:expr;)*) => {$(
        #[test]
        $(#[$attribute])*
        fn $name() {
            assert_rejected(&$source, &$mistakes);
        }
    )*};
}

const GREEDY: &str = "n, k = map(int, input().split())
count = 0
while k > n:
    k = k // 2 if k % 2 == 0 and k // 2 >= n else k - 1
    count += 1
print(count + n - k)
";
const BACKTRACKING: &str = "#include <stdio.h>
int k, best = 100000;
char seen[100001];
void go(int x, int time) {
    if (x == k && time < best) best = time;
    if (x < 0 || x > 100000 || seen[x] || time >= best || time > 40) return;
    seen[x] = 1;
    go(x * 2, time + 1), go(x + 1, time + 1), go(x - 1, time + 1);
    seen[x] = 0;
}
int main(void) {
    int n;
    scanf(\"%d %d\", &n, &k);
    best = n > k ? n - k : k - n;
    if (n < k) go(n, 0);
    printf(\"%d\", best);
}";
/// A plain queue, marked when taken, keeping the least over all takings of K.
const LEAST_OF_ALL_TAKINGS: &str = "#include <stdio.h>
int seen[100001], place[300004], cost[300004], end;
void push(int y, int time) {
    if (y >= 0 && y <= 100000 && !seen[y]) place[end] = y, cost[end++] = time;
}
int main(void) {
    int n, k, best = 1 << 30;
    scanf(\"%d %d\", &n, &k);
    push(n, 0);
    for (int at = 0; at < end; at++) {
        int x = place[at], time = cost[at];
        if (x == k && time < best) best = time;
        if (!seen[x]++) push(x * 2, time), push(x + 1, time + 1), push(x - 1, time + 1);
    }
    printf(\"%d\", best);
}";

rejected! {
    #[ignore = "slow"]
    an_array_one_short: Source::edited(HIDE, &[("dist[100001], visited[100001]", "dist[100000], visited[100000]")])
        => [("index-out-of-range", "outside its array"), ("array-too-short", "needs 100001 places")];
    #[ignore = "slow"]
    no_base_case: Source::edited("hide-seek/halving.c", &[("k == 1", "0")]) => [("deep-recursion", "recursion")];
    a_prompt_and_a_count_from_one: Source::edited(HIDE, &[
        ("scanf", r#"printf("Enter 2 numbers: "); scanf"#), ("visited[n] =", "dist[n] = visited[n] ="),
    ]) => [("extra-text", "`Enter 2 numbers: `"), ("off-by-constant", "too large by 1")];
    marks_that_are_not_cleared: Source::edited("dslr/learner.c", &[("sizeof visited", "9999 * sizeof(int)")])
        => [("state-kept", "is right alone, but wrong after")];
    #[ignore = "slow"]
    the_least_of_all_takings: Source::new("13549/a.c", LEAST_OF_ALL_TAKINGS) => [("done-on-first-sight", "too early")];

    #[ignore = "slow"]
    a_greedy_rule: Source::new("1697/a.py", GREEDY)
        => [("no-search", "gives 3 for `4 7`"), ("missing-move", "never have the move -1")];
    #[ignore = "slow"]
    backtracking: Source::new("1697/a.c", BACKTRACKING) => [("no-search", "its recursion is already too much")];
    #[ignore = "slow"]
    no_marks: Source::edited(HIDE_PY, &[("visited[y] = True", "visited[y] == True")])
        => [("visited-not-working", "Mark each state as visited")];
    #[ignore = "slow"]
    marks_in_a_list_are_not_taken_for_none: Source::edited(HIDE_PY, &[
        ("[False] * 100001", "[n]"), ("visited[n] = True", ""), ("visited[y] = True", "visited.append(y)"),
        ("not visited[y]", "y not in visited"),
    ]) => [];
    #[ignore = "slow"]
    one_large_table: Source::edited(HIDE_PY, &[("[False] * 100001", "[False] * 40_000_000")])
        => [("too-much-memory", "arrays are too large")];
}

#[test]
#[ignore = "slow"]
fn a_sample_that_fails_too_is_named_and_is_the_problems_own() {
    let source = Source::edited(
        "hide-seek-2/ways.py",
        &[("print(ways[k])", "print(ways[k] + (n == 0) + (n == 5) * len([0] * 10**8))")],
    );
    let Some(report) = source.judge(&["--memory-limit=64"]) else { return };
    assert_eq!([&report["input"], &report["case"]], ["0 0", "one of the judge's own tests"]);
    let last = report["observations"].as_array().unwrap().last().unwrap();
    assert_eq!(last, "the problem's sample `5 17` fails too: out of memory");
}

/// The program holds the diagnosis up until the verdict has been read from the pipe.
#[test]
fn the_verdict_does_not_wait_for_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"read q; [ "$q" = "5 17" ] && until [ -e read ]; do sleep 0.01; done; echo 9"#;
    let mut command = solve(&["judge", "1697", "--jobs=1", "--", "sh", "-c", script, SOLVE]);
    let mut judge = command.current_dir(&folder).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.next().unwrap(), "Wrong answer on hide-seek");
    std::fs::write(folder.path().join("read"), "").unwrap();
    assert!(lines.any(|line| line.ends_with("`5 17` fails too: a wrong answer")));
    judge.wait().unwrap();
}
