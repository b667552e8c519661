//! What a source shows at a glance, before it is decided whether to run it.

use std::path::Path;

use super::source::Source;
use super::tokens::Token;

/// These read standard input. So does whatever names it, or its descriptor.
const READERS: [&str; 6] = ["input", "raw_input", "fileinput", "cin", "wcin", "gets"];
const READER_STEMS: [&str; 4] = ["stdin", "scanf", "getchar", "gets_s"];
const DESCRIPTOR_STEMS: [&str; 6] = ["open", "read", "fileio", "stat", "mmap", "fd"];
const PRINTER_STEMS: [&str; 6] = ["print", "put", "cout", "stdout", "write", "console"];

/// What can be told of a source without building it.
#[derive(Default)]
pub struct Glance {
    /// Whether it cannot be anybody's solution: it never prints, or it is built on `testlib.h`,
    /// as a problem's own programs are.
    pub is_no_solution: bool,
    /// Then it can be a solution only to a problem with no input.
    pub never_reads: bool,
    /// Its comments, and Python's long strings, which serve as such.
    pub comments: String,
}

impl Glance {
    /// Nothing is held against a source that cannot be read.
    pub fn at(path: &Path) -> Self {
        Source::read(path).map(|source| Self::of(&source)).unwrap_or_default()
    }

    fn of(source: &Source) -> Self {
        let (tokens, mut comments, mut done) = (source.tokens(), String::new(), 0);
        for token in &tokens {
            if !token.text.starts_with("\"\"\"") && !token.text.starts_with("'''") {
                comments += &source.text[done..token.offset];
                done = token.offset + token.text.len();
            }
        }
        comments += &source.text[done..];
        let prints = tokens
            .iter()
            .any(|it| it.is_word() && has_one(it, &PRINTER_STEMS) && !has_one(it, &["input"]));
        let uses_testlib = tokens.iter().any(|it| has_one(it, &["testlib"]));
        Self { is_no_solution: !prints || uses_testlib, never_reads: !reads(&tokens), comments }
    }
}

fn has_one(token: &Token, stems: &[&str]) -> bool {
    let text = token.text.to_lowercase();
    stems.iter().any(|stem| text.contains(stem))
}

fn reads(tokens: &[Token]) -> bool {
    (0..tokens.len()).any(|at| {
        let (token, before) = (&tokens[at], at.checked_sub(1).map(|at| tokens[at].text));
        let after: Vec<_> = tokens[at + 1..].iter().take(2).map(|it| it.text).collect();
        // One that still reads its test file is a solution, though a wrong one.
        let is_a_test_file = token
            .literal()
            .is_some_and(|it| matches!(it.rsplit_once('.'), Some((_, "txt" | "in"))));
        READERS.contains(&token.text) && before != Some(".")
            || has_one(token, &READER_STEMS)
            || has_one(token, &DESCRIPTOR_STEMS) && after == ["(", "0"]
            || token.text == "in" && before == Some(".")
            || is_a_test_file
    })
}

#[test]
fn a_solution_reads_and_prints() {
    use super::Language::{C, Cpp, Java, JavaScript, Python};
    for (language, text, is_a_solution) in [
        (Python, "print(input())", true),
        (Python, "print(*open(0))", true),
        (Python, "print(open('input.txt').read())", true),
        (C, "main() { read(0, b, 9); puts(b); }", true),
        (Cpp, "int main() { std::cin >> n; std::cout << n; }", true),
        (Java, "class A { { System.out.println(new Scanner(System.in).next()); } }", true),
        (JavaScript, "console.log(fs.readFileSync('/dev/stdin'))", true),
        (Python, "", false),
        (Python, "# input()\nprint(random.randint(0, 9))", false),
        (Python, "assert 0 <= int(input())", false),
        (Python, "print(cv2.imread(args.input))", false),
        (Python, "class Solution:\n def f(self): return 1", false),
        (Cpp, "#include \"testlib.h\"\nint main() { cin >> n; puts(\"\"); }", false),
    ] {
        let glance = Glance::of(&Source::of(language, text));
        assert_eq!(glance.is_no_solution || glance.never_reads, !is_a_solution, "{text}");
    }
}

#[test]
fn a_string_is_no_comment() {
    let text = "'''one'''\nx = 'two' # three";
    let comments = Glance::of(&Source::of(super::Language::Python, text)).comments;
    assert!(comments.contains("one") && !comments.contains("two") && comments.contains("three"));
}
