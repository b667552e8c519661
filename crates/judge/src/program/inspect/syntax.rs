//! Reads a compiler's messages for the first error.

use super::kind::Kind;
use crate::program::build::{CompileError, mentions};
use crate::program::language::Language;
use crate::program::source::Source;
use crate::report::{Finding, Id, Place};
use crate::text::text;

/// What the compilers say, in lower case. The first that fits counts.
#[rustfmt::skip]
const KINDS: &[Kind] = &[
    Kind {
        id: Id::Plain("compile-error"),
        signs: &["reference to `main'", "reference to `winmain", "`main` function not found", "\"_main\"", "undefined symbol: main"],
        claim: [
            "there is no main function, so the program has nowhere to start",
            "main 함수가 없어서 프로그램을 시작할 수 없습니다",
        ],
        advice: None,
    },
    Kind {
        id: Id::Plain("compile-error"),
        signs: &["main' must return 'int'"],
        claim: [
            "in C++, main cannot be `void main`",
            "C++에서는 `void main`을 쓸 수 없습니다",
        ],
        advice: Some([
            "Write `int main`",
            "`int main`으로 쓰세요",
        ]),
    },
    Kind {
        id: Id::Plain("compile-error"),
        signs: &["no such file", "file not found", "does not exist", "unresolved import"],
        claim: [
            "this line asks for a header or a package that is not here",
            "이 줄에서 불러오는 헤더나 패키지가 없습니다",
        ],
        advice: None,
    },
    Kind {
        id: Id::Plain("compile-error"),
        signs: &["stray ", "invalid character", "invalid non-printable", "illegal character", "unknown start of token", "extended character"],
        claim: [
            "this line has a character that cannot stand in code, such as a curly quote or a wide space",
            "이 줄에 둥근 따옴표나 전각 공백처럼 코드에 쓸 수 없는 문자가 있습니다",
        ],
        advice: Some([
            "Type the line again",
            "이 줄을 직접 다시 입력해 보세요",
        ]),
    },
    Kind {
        id: Id::Plain("compile-error"),
        signs: &["indent"],
        claim: [
            "the indentation of this line does not fit the lines round it",
            "이 줄의 들여쓰기가 앞뒤 줄과 맞지 않습니다",
        ],
        advice: None,
    },
    Kind {
        id: Id::Plain("compile-error"),
        signs: &["never closed", "unmatched", "does not match opening", "unclosed", "mismatched closing", "end of input", "end of file", "missing terminating", "unterminated", "missing ) after", "expected ')'", "expected '}'", "')' expected", "expected ']'"],
        claim: [
            "the compiler misses a closing bracket or quote on this line, or above it",
            "이 줄이나 그 위에서 컴파일러가 괄호나 따옴표의 짝을 찾지 못합니다",
        ],
        advice: None,
    },
    Kind {
        id: Id::Plain("compile-error"),
        signs: &["expected ';'", "';' expected", "expected ',' or ';'", "expected `;`", "expected ':'", "forgot a comma"],
        claim: [
            "the compiler misses a semicolon, colon or comma on this line, or at the end of the one before",
            "이 줄이나 바로 윗줄 끝에 세미콜론, 콜론, 쉼표 중 하나가 있어야 합니다",
        ],
        advice: None,
    },
    Kind {
        id: Id::Plain("compile-error"),
        signs: &["undefined reference", "undefined symbol", "referenced from"],
        claim: [
            "it uses a function or a variable that is defined nowhere",
            "어디에도 정의되지 않은 함수나 변수를 씁니다",
        ],
        advice: Some([
            "Check that it is spelled as where it is defined",
            "정의한 곳과 철자가 같은지 확인하세요",
        ]),
    },
    Kind {
        id: Id::Plain("compile-error"),
        signs: &["not declared", "undeclared", "cannot find", "not a member", "no member named", "does not name a type", "unknown type name", "no method named"],
        claim: [
            "this line uses a variable, function or type that is not known here",
            "이 줄에 선언되지 않은 변수, 함수 또는 자료형이 있습니다",
        ],
        advice: Some([
            "Check its spelling, its declaration and the includes or imports",
            "철자와 선언, include나 import를 확인하세요",
        ]),
    },
    Kind {
        id: Id::Plain("compile-error"),
        signs: &["is ambiguous", "redefinition", "redeclar", "already defined", "already been declared", "conflicting", "defined multiple times"],
        claim: [
            "a name on this line is already in use, by your program or by the library",
            "이 줄의 변수나 함수 이름을 코드의 다른 곳이나 라이브러리에서 이미 쓰고 있습니다",
        ],
        advice: Some([
            "Rename yours",
            "이름을 바꾸세요",
        ]),
    },
    Kind {
        id: Id::Plain("compile-error"),
        signs: &["no match", "invalid conversion", "cannot convert", "incompatible", "mismatched types", "invalid operands", "invalid types", "bad operand", "too few arguments", "too many arguments", "cannot be applied", "cannot be indexed"],
        claim: [
            "the values on this line are not of the types, or not as many, as their use needs",
            "이 줄에 쓴 값의 자료형이나 개수가 맞지 않습니다",
        ],
        advice: None,
    },
];

/// How a compiler from before C++17 refuses the parts of it that learners use.
#[rustfmt::skip]
const NEWER_CPP: &[&str] = &[
    "-std=", "'gcd'", "'lcm'", "'clamp'", "'optional'", "'string_view'", "optional:",
    "string_view:", "unqualified-id before '['", "missing template arguments",
];

pub(super) fn compile_error(source: &Source, error: &CompileError) -> Finding {
    let (message, place) = first_error(source, error);
    let plain = message.to_lowercase().replace(['‘', '’'], "'");
    if error.lacks_cpp17 && NEWER_CPP.iter().any(|sign| plain.contains(sign)) {
        return old_compiler(Id::OldCompiler).quoting(&message).at(place);
    }
    let other = || {
        let claim = text!("the compiler refuses this"; "컴파일러가 이 코드를 받아들이지 않습니다");
        Finding::new("compile-error", claim).quoting(&message)
    };
    Kind::of(&plain, KINDS).map_or_else(other, |kind| kind.finding(&message)).at(place)
}

pub(super) fn old_compiler(id: impl Into<Id>) -> Finding {
    Finding::new(id, text!(
        "the compiler on this computer is too old for C++17, which the original judge had";
        "이 컴퓨터의 컴파일러가 너무 오래되어 원래 채점 사이트에서 쓰던 C++17을 지원하지 않습니다"
    ))
    .advising(text!(
        "A right program can fail to build with it. Install GCC 7 or later";
        "맞는 코드도 컴파일되지 않을 수 있습니다. GCC 7 이상을 설치하세요"
    ))
}

/// The compiler's words for its first error, and the line of the source behind it.
pub(super) fn first_error(source: &Source, error: &CompileError) -> (String, Option<Place>) {
    let lines: Vec<&str> = error.messages.lines().collect();
    let words_of = |line: &str| -> Option<String> {
        let is_named = line
            .split(':')
            .next()
            .is_some_and(|name| name.ends_with("Error") && !name.contains(' '));
        let words = match source.language {
            Language::Python | Language::JavaScript => is_named.then_some(line),
            Language::Rust => line.strip_prefix("error")?.split_once(": ").map(|(_, words)| words),
            // Apple's linker names the symbol, and then says only that it failed.
            _ if line.ends_with(", referenced from:") => line.trim().strip_suffix(':'),
            _ => line
                .find("undefined reference")
                .map(|at| &line[at..])
                .or(line.split_once("error: ").map(|(_, words)| words)),
        };
        words.map(String::from)
    };
    let Some((at, message)) =
        lines.iter().enumerate().find_map(|(at, line)| Some((at, words_of(line)?)))
    else {
        return (lines.first().copied().unwrap_or_default().into(), None);
    };
    // An error inside a template of the library follows the line that asked for it.
    let (up_to, beyond) = (lines[..=at].join("\n"), lines[at + 1..].join("\n"));
    let line = mentions(&up_to, &error.saved).last().or(mentions(&beyond, &error.saved).next());
    (message, line.and_then(|line| source.place(line)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::Ending;

    #[test]
    fn each_message_gets_its_own_words() {
        let apple = |symbol| {
            format!(
                "Undefined symbols for architecture arm64:\n  \"{symbol}\", referenced from:\n      \
                 _main in main-1.o\nld: symbol(s) not found for architecture arm64\n\
                 clang: error: linker command failed with exit code 1"
            )
        };
        let gcc = |words| format!("main.cpp:1:9: error: {words}");
        for (messages, lacks_cpp17, words) in [
            (apple("_main"), false, "there is no main function"),
            (apple("bfs(int)"), false, "defined nowhere"),
            (gcc("‘::main’ must return ‘int’"), false, "cannot be `void main`"),
            (gcc("‘gcd’ is not a member of ‘std’"), true, "too old for C++17"),
            (gcc("‘gcd’ is not a member of ‘std’"), false, "Check its spelling"),
            (gcc("‘dsit’ was not declared in this scope"), true, "Check its spelling"),
            (gcc("expected ‘;’ before ‘}’"), false, "a semicolon"),
            (gcc("expected ‘}’ at end of input"), false, "closing bracket"),
            (gcc("stray ‘\\342’ in program"), false, "curly quote"),
            (gcc("conio.h: No such file or directory"), false, "not here"),
            (gcc("reference to ‘count’ is ambiguous"), false, "already in use"),
            (gcc("too few arguments to function"), false, "not as many"),
        ] {
            let saved = "main.cpp".into();
            let error = CompileError { ending: Ending::Exited(1), messages, saved, lacks_cpp17 };
            let found = compile_error(&Source::of(Language::Cpp, "code"), &error).to_string();
            assert!(found.contains(words), "{found}");
        }
    }
}
