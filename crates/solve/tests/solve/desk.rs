//! A problem's folder that a test has written. The problem is to add up a list.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::{Ran, run, solve};

/// The body of a C program that has read a count `n` and a list `a`, whose `sum` is known.
pub(crate) fn c(body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{ int n, a[99], sum = 0; scanf(\"%d\", &n);\n\
         for (int i = 0; i < n; i++) scanf(\"%d\", &a[i]), sum += a[i];\n{body} }}\n"
    )
}

pub(crate) fn right() -> String {
    c(r#"printf("%d\n", sum);"#)
}

/// Wrong whenever the sum is over 50.
pub(crate) fn wrong() -> String {
    c(r#"printf("%d\n", sum > 50 ? 50 : sum);"#)
}

pub(crate) const GENERATOR: &str = r#"#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) {
    int seed = atoi(words[1]) % 1009, n = 4 + seed % 3;
    printf("%d\n", n);
    while (n--) printf("%d ", 1 + seed * (n + 3) % 40);
}"#;
/// Lists of 1 to 9 numbers from 1 to 40, and nothing else.
pub(crate) const VALIDATOR: &str = r#"#include <stdio.h>
int main(void) {
    int n, x;
    if (scanf("%d", &n) != 1 || n < 1 || n > 9 || getchar() != '\n') return 3;
    while (n--) if (scanf("%d", &x) != 1 || x < 1 || x > 40 || getchar() != " \n"[!n]) return 3;
    return getchar() == EOF ? 0 : 3;
}"#;
/// Takes any number that is no less than the answer.
pub(crate) const CHECKER: &str = r#"#include <stdio.h>
int main(int count, char **paths) {
    int got = -1, least;
    fscanf(fopen(paths[2], "r"), "%d", &got);
    fscanf(fopen(paths[3], "r"), "%d", &least);
    if (got < least) fprintf(stderr, "too small\x1b\n");
    return got < least;
}"#;
pub(crate) const SAMPLE: [(&str, &str); 2] = [("sample_1.in", "2\n3 4\n"), ("sample_1.out", "7\n")];

/// A collection in `all`, with the one problem `all/boj/4242`.
pub(crate) struct Desk(pub(crate) TempDir);

impl Desk {
    pub(crate) fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            desk.put(name, text);
        }
        desk
    }

    pub(crate) fn full() -> Self {
        let programs =
            [("correct.c", &*right()), ("generator.c", GENERATOR), ("validator.c", VALIDATOR)];
        Self::with(&[&SAMPLE[..], &programs].concat())
    }

    pub(crate) fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        self.write(&format!("all/boj/4242/{name}"), bytes);
    }

    pub(crate) fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub(crate) fn command(&self, args: &str) -> Command {
        self.tool("judge", args)
    }

    pub(crate) fn tool(&self, name: &str, args: &str) -> Command {
        let mut command = solve(&[name]);
        command.args(args.split(' ')).current_dir(&self.0);
        command
    }

    pub(crate) fn run(&self, args: &str) -> Ran {
        run(&mut self.command(args), "")
    }

    /// The exit code and the report.
    pub(crate) fn judge(&self, source: &str) -> (i32, Value) {
        self.write("main.c", source);
        let ran = self.run("--tests all/boj/4242 main.c --json");
        (ran.code.unwrap(), ran.json())
    }

    /// A right program must get this exit code, and a note or an error with these words.
    pub(crate) fn assert_tells(&self, code: i32, words: &str) {
        let (got, report) = self.judge(&right());
        let told = format!("{} {}", report["notes"], report["error"]);
        assert!(got == code && told.contains(words), "{report}");
    }
}

/// A test that needs a C compiler.
macro_rules! with_c {
    ($($(#[$attribute:meta])* fn $name:ident() $body:block)*) => {$(
        #[test]
        $(#[$attribute])*
        fn $name() {
            if crate::scratch::can_build("a.c") $body
        }
    )*};
}
pub(crate) use with_c;
