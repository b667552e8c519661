//! The programs, each with the verdict that it must get. A file's name gives its puzzle.

use std::path::Path;

use anyhow::Result;

use super::right;

pub(super) struct Trial {
    pub(super) name: &'static str,
    pub(super) source: Vec<u8>,
    pub(super) verdict: &'static str,
    /// What its mistakes, warnings or fix must say.
    pub(super) says: &'static [&'static str],
    pub(super) options: &'static [&'static str],
    pub(super) leaves_a_child: bool,
}

impl Trial {
    /// The source is saved with CRLF, and the word 정답 in it in CP949.
    fn new(name: &'static str, verdict: &'static str, source: &str) -> Self {
        let source = source.replace('\n', "\r\n");
        let source =
            source.split("정답").map(str::as_bytes).collect::<Vec<_>>().join(&CP949_WORD[..]);
        Self { name, source, verdict, says: &[], options: &[], leaves_a_child: false }
    }

    fn saying(self, says: &'static [&'static str]) -> Self {
        Self { says, ..self }
    }

    fn with(self, options: &'static [&'static str]) -> Self {
        Self { options, ..self }
    }
}

const CP949_WORD: [u8; 4] = [0xc1, 0xa4, 0xb4, 0xe4];
const QUICK: &[&str] = &["--time-limit", "0.5"];

/// Right for hide-and-seek, with 100,000 calls on the stack at its deepest.
const DEEP_CPP: &str = "#include <bits/stdc++.h> // 정답
long long fewest(int n, int k) {
    volatile char frame[200] = {};
    if (k <= n) return k == n ? 0 : 1 + fewest(n - 1, k) + frame[0];
    if (k == 1) return 1;
    if (k % 2) return 1 + std::min(fewest(n, k - 1), fewest(n, k + 1));
    return std::min<long long>(k - n, 1 + fewest(n, k / 2));
}
int main() { int n, k; std::cin >> n >> k; printf(\"%lld\\n\", fewest(n, k)); }";
/// Right for 2805, but only if `long` has 64 bits.
const LONG_CPP: &str = "#include <cstdio>
long heights[1000000], n, wanted, low = 0, high = 1000000001;
int main() {
    scanf(\"%ld %ld\", &n, &wanted);
    for (int i = 0; i < n; i++) scanf(\"%ld\", heights + i);
    while (low + 1 < high) {
        long middle = (low + high) / 2, wood = 0;
        for (int i = 0; i < n; i++) if (heights[i] > middle) wood += heights[i] - middle;
        (wood >= wanted ? low : high) = middle;
    }
    printf(\"%ld\\n\", low);
}";
const HALVING_PY: &str = "# -*- coding: cp949 -*-
def fewest(n, k):  # 정답
    if k <= n or k == 1:
        return abs(n - k)
    if k % 2:
        return 1 + min(fewest(n, k - 1), fewest(n, k + 1))
    return min(k - n, 1 + fewest(n, k // 2))
n, k = map(int, open('/dev/stdin').read().split())
";
const HALVING_JS: &str = "const path = process.platform === 'linux' ? '/dev/stdin' : 'input.txt';
const [line] = require('fs').readFileSync(path).toString().split(require('os').EOL);
const fewest = (n, k) => k <= n || k === 1 ? Math.abs(n - k)
  : k % 2 ? 1 + Math.min(fewest(n, k - 1), fewest(n, k + 1)) : Math.min(k - n, 1 + fewest(n, k / 2));
console.log(fewest(...line.split(' ').map(Number)));";
/// Starts a copy of itself, which keeps making the witness file.
const PARENT_C: &str = "#include <process.h>
#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) {
    if (count == 1) spawnl(P_NOWAIT, words[0], \"child\", \"child\", NULL);
    for (;;) {
        FILE *file = count == 1 ? NULL : fopen(WITNESS, \"w\");
        if (file) fclose(file);
        _sleep(50);
    }
}";
const HUNGRY_C: &str = "#include <stdlib.h>
void eat(void) {
    volatile char *food = malloc(300 << 20);
    for (int i = 0; i < 300 << 20; i += 512) food[i] = 1;
    for (;;);
}
";

/// A problem's folder: print any number that is at least the one given.
pub(super) const PROBLEM: [(&str, &str); 4] = [
    ("correct.c", "int main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n); }"),
    ("generator.c", "int main(int c, char **w) { printf(\"%d\\n\", atoi(w[1]) % 9); }"),
    ("singlegen.py", "print(70)"),
    (
        "checker.cpp",
        "#include <fstream>\r\nint main(int c, char **w) { int got = -1, least;\r\n\
         std::ifstream(w[2]) >> got; std::ifstream(w[3]) >> least; return got < least; }",
    ),
];
const BY_FOLDER: &[&str] = &["--tests", "문제"];
const FIX_BY_FOLDER: &[&str] = &["--fix", "--tests", "문제"];

/// `witness` is the path of a file that no program may make, or go on making once it is judged.
pub(super) fn all(witness: &Path) -> Result<Vec<Trial>> {
    let witness = serde_json::to_string(witness)?;
    let new = |name, verdict, source: &str| {
        Trial::new(name, verdict, &source.replace("WITNESS", &witness))
    };
    let reading = |rest: &str| {
        format!("#include <bits/stdc++.h>\nint main() {{ int n, k; std::cin >> n >> k; {rest} }}")
    };
    let with_a_hungry_child = "#include <process.h>\n\
        int main(int c, char **w) { if (c > 1) eat(); spawnl(P_WAIT, w[0], \"a\", \"a\", NULL); }";
    Ok(vec![
        new("1697 숨바꼭질.cpp", "accepted", DEEP_CPP),
        new("9019.c", "accepted", &right("dslr/learner.c")?),
        new("1697.py", "accepted", &format!("{HALVING_PY}print(fewest(n, k))\nexit()")),
        new("1697.js", "accepted", HALVING_JS),
        new("1697.java", "accepted", &right("hide-seek/Learner.java")?),
        new("1697-label.py", "wrong-answer", &format!("{HALVING_PY}print('정답:', fewest(n, k))"))
            .saying(&["extra-text", "정답"]),
        new("13549-cost.c", "wrong-answer", &right("hide-seek/halving.c")?).saying(&["move-cost"]),
        new("1697-crash.py", "runtime-error", &format!("{HALVING_PY}print([][n])"))
            .saying(&["index-out-of-range"]),
        new("1697-null.cpp", "runtime-error", &reading("*(volatile int *)8 = n;"))
            .saying(&["bad-address"]),
        new("1697-throw.cpp", "runtime-error", &reading("std::vector<int>().at(n);"))
            .saying(&["index-out-of-range"]),
        new("1697-exit.cpp", "runtime-error", &reading("return -1;")).saying(&["exit code -1"]),
        new("1697-typo.cpp", "compile-error", &reading("/* 정답 */ nonsense;"))
            .saying(&["not known"]),
        new("1697-no-main.cpp", "compile-error", "int mian() {}").saying(&["no main function"]),
        new("folder-right.py", "accepted", "print(int(input()) + 1)").with(BY_FOLDER),
        new("folder-wrong.py", "wrong-answer", "print(8)").with(BY_FOLDER),
        new("folder-fix.py", "wrong-answer", "print(int(input()) - 1)\n").with(FIX_BY_FOLDER).saying(&["+print("]),
        new("folder-fix.cpp", "wrong-answer", "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n);\nprintf(\"%d\", n - 1); }\n").with(FIX_BY_FOLDER).saying(&["+printf("]),
        new("folder-fix.java", "wrong-answer", "class Main { public static void main(String[] w) {\nSystem.out.println(new java.util.Scanner(System.in).nextInt() - 1); } }\n").with(FIX_BY_FOLDER).saying(&["+System.out"]),
        new("folder-guard.py", "wrong-answer", "n = 0\nif n < 0: open(WITNESS, 'w')\nprint(n)\n").with(FIX_BY_FOLDER),
        new("folder-guard.cpp", "wrong-answer", "#include <fstream>\nint main() {\nif (0) std::ofstream notes(WITNESS);\n}\n").with(FIX_BY_FOLDER),
        new("2805-long.cpp", "accepted", LONG_CPP),
        new("1697-endless.c", "time-limit", "int main() { for (;;); }").with(QUICK),
        new("1697-flood.c", "output-limit", "int main() { for (;;) puts(\"4\"); }"),
        new("1697-hungry.c", "memory-limit", &format!("{HUNGRY_C}int main() {{ eat(); }}")),
        new("1697-hungry-child.c", "memory-limit", &format!("{HUNGRY_C}{with_a_hungry_child}")),
        Trial { leaves_a_child: true, ..new("1697-parent.c", "time-limit", PARENT_C).with(QUICK) },
    ])
}
