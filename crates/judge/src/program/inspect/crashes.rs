//! Reads the last words of a program, in any of the six languages.

use super::kind::Kind;
use crate::program::run::Run;
use crate::report::{Ending, Finding, Id};
use crate::text::text;

/// What the runtimes, the sanitizers and the systems say. The first that fits counts.
#[rustfmt::skip]
const KINDS: &[Kind] = &[
    Kind {
        id: Id::Plain("reads-file"),
        signs: &["FileNotFound", "NoSuchFileException", "ENOENT", "kind: NotFound"],
        claim: ["it opens a file that is not there", "없는 파일을 엽니다"],
        advice: Some([
            "Read standard input, and print to standard output",
            "표준 입력에서 읽고 표준 출력으로 출력하세요",
        ]),
    },
    Kind {
        id: Id::Plain("missing-module"),
        signs: &["ModuleNotFoundError", "ImportError", "Cannot find module"],
        claim: [
            "it imports something that is not installed",
            "설치되지 않은 모듈을 불러옵니다",
        ],
        advice: None,
    },
    Kind {
        id: Id::Recursion,
        signs: &["RecursionError"],
        claim: [
            "its calls go deeper than Python allows, which is 1,000 unless the program sets a limit",
            "재귀가 Python의 한도보다 깊습니다. 따로 정하지 않으면 한도는 1,000입니다",
        ],
        advice: Some([
            "If they must go that deep, begin with `import sys` and `sys.setrecursionlimit(10**6)`, or use a loop and a stack. If not, check what ends the recursion",
            "그만큼 깊어야 한다면 맨 위에 `import sys`와 `sys.setrecursionlimit(10**6)`을 적거나 반복문과 스택으로 바꾸세요. 아니라면 종료 조건을 확인하세요",
        ]),
    },
    Kind {
        id: Id::Recursion,
        signs: &["StackOverflowError", "stack-overflow", "overflowed its stack", "Maximum call stack", "STATUS_STACK_OVERFLOW"],
        claim: [
            "it runs out of stack: its calls go too deep, or a local array is too large",
            "스택이 넘칩니다. 재귀가 너무 깊거나 함수 안의 배열이 너무 큽니다",
        ],
        advice: Some([
            "If a function calls itself, check what ends that",
            "재귀 함수라면 종료 조건을 확인하세요",
        ]),
    },
    Kind {
        id: Id::Plain("out-of-memory"),
        signs: &["MemoryError", "bad_alloc", "out of memory", "memory allocation of"],
        claim: [
            "it asks for more memory than there is",
            "쓸 수 있는 것보다 많은 메모리를 요청합니다",
        ],
        advice: None,
    },
    Kind {
        id: Id::Plain("input-ended"),
        signs: &["EOFError", "No line found", "Scanner", "StringTokenizer"],
        claim: [
            "it tries to read more than the input or the line holds",
            "입력이나 줄이 끝났는데 더 읽으려고 합니다",
        ],
        advice: Some([
            "Compare what it reads with the input shown",
            "읽는 코드를 반례와 비교해 보세요",
        ]),
    },
    Kind {
        id: Id::EmptyContainer,
        signs: &["from an empty", "from empty", "!this->empty()", "!empty()", "EmptyStackException", "is an empty sequence", "NoSuchElementException", "check in front", "check in back", "check in pop"],
        claim: [
            "it takes an item from an empty queue or list",
            "비어 있는 큐나 리스트에서 값을 꺼냅니다",
        ],
        advice: Some([
            "Check that there is one first",
            "비었는지 먼저 확인하세요",
        ]),
    },
    Kind {
        id: Id::Plain("bad-conversion"),
        signs: &["invalid literal", "could not convert", "values to unpack", "NumberFormatException", "InputMismatch", "ParseIntError", "invalid_argument"],
        claim: [
            "the text or the values here do not have the form that it expects",
            "문자열이나 값의 형식이 코드가 기대하는 것과 다릅니다",
        ],
        advice: Some([
            "If this line reads input, compare it with the input shown",
            "입력을 읽는 줄이라면 반례와 비교해 보세요",
        ]),
    },
    Kind {
        id: Id::MissingKey,
        signs: &["KeyError", "map::at", "no entry found for key"],
        claim: ["it looks up a key that is not there", "없는 키를 찾습니다"],
        advice: None,
    },
    Kind {
        id: Id::Plain("index-out-of-range"),
        signs: &["IndexError", "OutOfBounds", "out of bounds", "out_of_range", "buffer-overflow", "buffer-underflow", "< this->size()", "<= size()", "insufficient space", "Out of bounds", "check in operator[]"],
        claim: ["an index is outside its array", "인덱스가 배열의 범위를 벗어났습니다"],
        advice: Some([
            "Check the array's size, and test the range before using the index",
            "배열 크기를 확인하고, 배열에 접근하기 전에 범위부터 검사하세요",
        ]),
    },
    Kind {
        id: Id::Plain("no-value"),
        signs: &["NoneType", "NullPointerException", "of undefined", "of null", "undefined is not", "on a `None` value", "null pointer"],
        claim: [
            "it uses a value that is not there (None, null or undefined)",
            "없는 값(None, null, undefined)을 씁니다",
        ],
        advice: None,
    },
    Kind {
        id: Id::Plain("division-by-zero"),
        signs: &["ZeroDivisionError", "by zero", "divisor of zero", "SIGFPE", "STATUS_INTEGER_DIVIDE_BY_ZERO"],
        claim: ["it divides by zero", "0으로 나눕니다"],
        advice: None,
    },
    Kind {
        id: Id::Plain("missing-return"),
        signs: &["without returning a value"],
        claim: [
            "this function comes to its end without returning a value",
            "이 함수가 값을 반환하지 않고 끝납니다",
        ],
        advice: Some([
            "Add a return, or make it void",
            "return을 넣거나 void 함수로 바꾸세요",
        ]),
    },
    Kind {
        id: Id::Plain("integer-overflow"),
        signs: &["integer overflow", "with overflow", "OverflowError"],
        claim: [
            "a number goes past what its type can hold",
            "수가 자료형의 범위를 넘습니다(오버플로)",
        ],
        advice: Some([
            "In C or C++, work it out in `long long`, or take the remainder sooner",
            "C나 C++에서는 `long long`으로 계산하거나 나머지 연산을 더 일찍 하세요",
        ]),
    },
    Kind {
        id: Id::Plain("unknown-name"),
        signs: &["UnboundLocalError"],
        claim: [
            "this function assigns to the variable, so the variable is the function's own, and it has no value yet",
            "함수 안에서 값을 넣는 변수는 그 함수의 지역 변수인데, 아직 값이 없는 채로 씁니다",
        ],
        advice: Some([
            "If you mean the one outside, begin the function with `global` and its name (`nonlocal` for an outer function's). Otherwise give it a value first",
            "함수 밖의 변수를 쓰려던 것이라면 함수 첫 줄에 `global`과 변수 이름을 적으세요(바깥 함수의 변수라면 `nonlocal`). 아니라면 먼저 값을 넣으세요",
        ]),
    },
    Kind {
        id: Id::Plain("unknown-name"),
        signs: &["NameError", "ReferenceError"],
        claim: [
            "it uses a variable or a function that does not exist yet",
            "아직 만들지 않은 변수나 함수를 씁니다",
        ],
        advice: Some([
            "Check the spelling, and where it is set",
            "철자와 값을 넣는 위치를 확인하세요",
        ]),
    },
    Kind {
        id: Id::Plain("type-error"),
        signs: &["java.lang.Comparable"],
        claim: [
            "it sorts objects, or keeps them in a PriorityQueue or a tree, and their class does not say how they compare",
            "비교 방법이 정해지지 않은 클래스의 객체를 정렬하거나 PriorityQueue나 트리에 넣습니다",
        ],
        advice: Some([
            "Implement `Comparable`, or pass a `Comparator`",
            "`Comparable`을 구현하거나 `Comparator`를 넘기세요",
        ]),
    },
    Kind {
        id: Id::Plain("type-error"),
        signs: &["TypeError", "AttributeError", "ClassCastException"],
        claim: [
            "a value is not of the type that its use needs",
            "값의 자료형이 쓰임새와 맞지 않습니다",
        ],
        advice: None,
    },
    Kind {
        id: Id::Plain("bad-address"),
        signs: &["SEGV", "use-after", "double-free", "unknown-crash", "SIGBUS", "STATUS_ACCESS_VIOLATION", "STATUS_HEAP_CORRUPTION"],
        claim: [
            "it touches memory that is not its own",
            "접근하면 안 되는 메모리를 건드립니다",
        ],
        advice: Some([
            "Check its indexes and pointers",
            "인덱스와 포인터를 확인하세요",
        ]),
    },
    Kind {
        id: Id::Plain("undefined-behaviour"),
        signs: &["runtime error:", "SIGILL", "SIGTRAP", "STATUS_ILLEGAL_INSTRUCTION", "STATUS_BREAKPOINT"],
        claim: [
            "it does something that the language leaves undefined, such as indexing outside an array",
            "배열 밖 접근 같은 정의되지 않은 동작(UB)을 합니다",
        ],
        advice: None,
    },
];

/// How each system ends a program at one of the compiler's own checks, and on `abort`.
const FAILED_CHECKS: [&str; 6] =
    ["SIGILL", "SIGTRAP", "STATUS_ILLEGAL_INSTRUCTION", "STATUS_BREAKPOINT", "SIGABRT", "abort"];

pub(super) fn is_a_failed_check(ending: &Ending) -> bool {
    matches!(ending, Ending::Killed(by) if FAILED_CHECKS.contains(&&**by))
}

/// Whether a crash is of the kind that follows a search which has not found its goal.
pub(crate) fn has_run_dry(run: &Run) -> bool {
    matches!(id(run), Id::EmptyContainer | Id::MissingKey)
}

pub(crate) fn is_too_deep(run: &Run) -> bool {
    id(run) == Id::Recursion
}

fn id(run: &Run) -> Id {
    classify(&String::from_utf8_lossy(&run.stderr), &run.ending).0.id
}

/// What stopped the program, and the part of `stderr` that reports it.
pub(super) fn classify<'a>(stderr: &'a str, ending: &Ending) -> (Finding, &'a str) {
    let (message, report) = headline(stderr).unwrap_or_default();
    let kind = match ending {
        // Java has one exception for an empty queue and for the end of the input.
        _ if message.contains("NoSuchElementException") => Kind::of(report, KINDS),
        _ if !message.is_empty() => Kind::of(&message, KINDS),
        Ending::Killed(signal) => Kind::of(signal, KINDS),
        _ => None,
    };
    let finding = match (kind, ending) {
        (Some(kind), _) => kind.finding(&message),
        (None, Ending::Exited(code)) if message.is_empty() => Finding::new(
            Id::ExitCode,
            text!(
                "it ends with exit code {code}, and anything but 0 counts as a crash";
                "종료 코드가 {code}입니다. 0이 아니면 런타임 에러입니다"
            ),
        )
        .advising(
            text!("End with `return 0` or `exit(0)`"; "`return 0`이나 `exit(0)`으로 끝내세요"),
        ),
        (None, _) => Finding::new("crash", text!("it stops with an error"; "오류가 나서 멈춥니다"))
            .quoting(&message),
    };
    (finding, report)
}

/// The runtime's own line about the crash, and the text in which to find where it was.
fn headline(stderr: &str) -> Option<(String, &str)> {
    let line_at = |at: usize| stderr[at..].lines().next().unwrap_or_default().trim();
    let from_line_of = |at: usize| &stderr[stderr[..at].rfind('\n').map_or(0, |end| end + 1)..];
    let after = |sign: &str| stderr.find(sign).map(|at| (at, line_at(at + sign.len())));

    if let Some(at) = stderr.rfind("Traceback (most recent call last)") {
        let error = stderr[at..].lines().skip(1).find(|line| !line.starts_with(' '))?;
        Some((error.into(), &stderr[at..]))
    } else if let Some((at, rest)) = after("Exception in thread \"") {
        let error = rest.split_once("\" ").map_or(rest, |(_, error)| error);
        Some((
            error.trim_start_matches("java.lang.").trim_start_matches("java.util.").into(),
            &stderr[at..],
        ))
    } else if let Some((at, place)) = after(" panicked at ") {
        Some((stderr[at..].lines().nth(1).unwrap_or(place).into(), &stderr[at..]))
    } else if let Some(at) = stderr.find("runtime error: ") {
        let is_rust = stderr.contains("has overflowed its stack");
        Some((
            if is_rust { "it has overflowed its stack" } else { line_at(at) }.into(),
            from_line_of(at),
        ))
    } else if let Some((at, thrown)) = after("terminate called after throwing an instance of ") {
        let what = after("what():").map_or("", |(_, what)| what);
        Some((format!("{thrown} {what}").trim().into(), &stderr[at..]))
    } else if let Some((at, thrown)) = after("uncaught exception of type ") {
        Some((thrown.into(), &stderr[at..]))
    } else if let Some(at) = stderr.find("Assertion ") {
        Some((line_at(at).into(), from_line_of(at)))
    } else if let Some((at, rest)) = after("ERROR: AddressSanitizer: ") {
        let (name, report) = (rest.split(' ').next().unwrap_or(rest), &stderr[at..]);
        let message = match trapped_method(report).filter(|_| ["ILL", "TRAP"].contains(&name)) {
            Some(method) => format!("a failed check in {method}"),
            None => name.into(),
        };
        Some((message, report))
    } else if let Some(at) = stderr.find("memory allocation of ") {
        Some((line_at(at).into(), stderr))
    } else {
        let is_error =
            |line: &&str| line.split([':', ' ']).next().is_some_and(|name| name.ends_with("Error"));
        stderr.lines().find(is_error).map(|line| (line.into(), stderr))
    }
}

/// The method of the library in which a sanitizer's `report` of a bare trap begins.
fn trapped_method(report: &str) -> Option<&'static str> {
    let frame = report.lines().find(|line| line.trim_start().starts_with("#0"))?;
    let methods = ["operator[]", "front", "back", "pop_front", "pop_back"];
    methods.into_iter().find(|method| frame.contains(&format!("::{method}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_message_gets_its_own_words_and_no_guess() {
        let python = |error| format!("Traceback (most recent call last):\n  File \"a\"\n{error}");
        let java = |error| format!("Exception in thread \"main\" java.{error}");
        let trap = |method| {
            format!("==1==ERROR: AddressSanitizer: TRAP on unknown\n  #0 0x1 in std::__1::{method}")
        };
        let thrown = "libc++abi: terminating due to uncaught exception of type std::";
        for (stderr, id, words) in [
            (python("UnboundLocalError: ways"), "unknown-name", "with `global`"),
            (python("NameError: name 'm'"), "unknown-name", "does not exist yet"),
            (python("KeyError: 4"), "missing-key", "a key that is not there (`KeyError: 4`)"),
            (python("EOFError: EOF"), "input-ended", "more than the input"),
            (python("ModuleNotFoundError: numpy"), "missing-module", "not installed"),
            (python("FileNotFoundError: a"), "reads-file", "not there"),
            (python("MemoryError"), "out-of-memory", "more memory"),
            (python("RecursionError: depth"), "deep-recursion", "sys.setrecursionlimit"),
            (java("lang.StackOverflowError"), "deep-recursion", "out of stack"),
            (python("ValueError: invalid literal"), "bad-conversion", "the form that it expects"),
            (python("TypeError: 'int'"), "type-error", "its use needs (`TypeError"),
            (python("ZeroDivisionError"), "division-by-zero", "divides by zero"),
            (python("AssertionError"), "crash", "an error (`AssertionError`)"),
            (java("lang.NullPointerException"), "no-value", "not there"),
            (
                java("util.NoSuchElementException\n\tat ArrayDeque"),
                "empty-container",
                "empty queue",
            ),
            (java("util.NoSuchElementException\n\tat Scanner"), "input-ended", "more than"),
            (
                java(
                    "lang.ClassCastException: class Node cannot be cast to class java.lang.Comparable",
                ),
                "type-error",
                "Implement `Comparable`",
            ),
            (
                "a.c:1:2: runtime error: signed integer overflow".into(),
                "integer-overflow",
                "its type",
            ),
            ("a.c:1:2: runtime error: shift".into(), "undefined-behaviour", "undefined"),
            (
                "a.c:1: runtime error: without returning a value".into(),
                "missing-return",
                "Add a return",
            ),
            ("==1==ERROR: AddressSanitizer: SEGV on".into(), "bad-address", "not its own"),
            (format!("{thrown}out_of_range: vector"), "index-out-of-range", "out_of_range: vector"),
            (format!("{thrown}bad_alloc: std::bad_alloc"), "out-of-memory", "more memory"),
            (
                trap("vector<int>::operator[][abi:ne190107](unsigned long)"),
                "index-out-of-range",
                "outside",
            ),
            (trap("deque<int>::front[abi:ne190107]()"), "empty-container", "empty"),
            (String::new(), "exit-code", "exit code 1,"),
        ] {
            let (found, _) = classify(&stderr, &Ending::Exited(1));
            assert!(found.id() == id && found.to_string().contains(words), "{stderr}: {found:?}");
        }
    }
}
