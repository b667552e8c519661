//! The compiler's warnings that are nearly always bugs.

use std::path::Path;

use super::kind::Kind;
use super::syntax::first_error;
use crate::program::build::{Built, mentions};
use crate::program::source::Source;
use crate::report::{Finding, Id};
use crate::text::text;

const MOST: usize = 5;

/// By the flag that ends a warning of GCC or Clang, or by its words where the flag also
/// covers matters of style.
#[rustfmt::skip]
const KINDS: &[Kind] = &[
    Kind {
        id: Id::Plain("missing-return"),
        signs: &["non-void"],
        claim: [
            "the function that ends here can end without returning a value, which may crash",
            "여기서 끝나는 함수가 값을 반환하지 않을 수 있고, 그러면 런타임 에러가 날 수 있습니다",
        ],
        advice: Some([
            "Add a return, or make it void",
            "return을 넣거나 void 함수로 바꾸세요",
        ]),
    },
    Kind {
        id: Id::Plain("uninitialized"),
        signs: &["-Wuninitialized]"],
        claim: [
            "a variable is used here before it has been given a value",
            "초기화하지 않은 변수를 씁니다",
        ],
        advice: None,
    },
    Kind {
        id: Id::Plain("no-effect"),
        signs: &["-Wunused-value]", "-Wunused-comparison]"],
        claim: [
            "something on this line has no effect",
            "이 줄에 아무 효과가 없는 식이 있습니다",
        ],
        advice: Some([
            "Is there an == where = was meant?",
            "=를 쓸 자리에 ==를 쓰지 않았나요?",
        ]),
    },
    Kind {
        id: Id::Plain("assignment-as-condition"),
        signs: &["assignment used as truth value", "assignment as a condition"],
        claim: ["this condition assigns with =", "조건식에서 =로 대입하고 있습니다"],
        advice: Some([
            "Was == meant?",
            "==를 쓰려던 것 아닌가요?",
        ]),
    },
    Kind {
        id: Id::Plain("empty-body"),
        signs: &["-Wempty-body]"],
        claim: [
            "a semicolon ends this if or else, so what follows always runs",
            "if나 else 바로 뒤에 세미콜론이 있어서 다음 문장이 항상 실행됩니다",
        ],
        advice: None,
    },
    Kind {
        id: Id::Plain("format-mismatch"),
        signs: &["-Wformat=]", "-Wformat]", "-Wformat-insufficient-args]"],
        claim: [
            "the format of this scanf or printf does not match its values",
            "scanf나 printf의 서식 지정자가 인자와 맞지 않습니다",
        ],
        advice: None,
    },
    Kind {
        id: Id::Plain("bad-constant"),
        signs: &["-Woverflow]", "-Wconstant-conversion]", "-Wdiv-by-zero]", "-Wdivision-by-zero]", "-Wbool-compare]", "-Wtautological-constant-out-of-range-compare]"],
        claim: [
            "a constant on this line does not fit what it is used with",
            "이 줄의 상수가 함께 쓰는 자료형이나 연산에 맞지 않습니다",
        ],
        advice: None,
    },
    Kind {
        id: Id::Plain("memset-size"),
        signs: &["-Wmemset-elt-size]", "-Wsizeof-pointer-memaccess]", "-Wmemset-transposed-args]"],
        claim: [
            "this memset is given the wrong size",
            "memset에 준 크기가 잘못되었습니다",
        ],
        advice: Some([
            "It counts bytes, so use sizeof on the array",
            "바이트 단위이므로 sizeof(배열)을 쓰세요",
        ]),
    },
];

pub(super) fn warnings(source: &Source, built: &Built) -> Vec<Finding> {
    let mut found = Vec::from_iter(older_standard(source, built));
    let messages = built.checked.as_ref().map_or(&built.messages, |checked| &checked.warnings);
    if let Some(saved) = &built.saved {
        found.extend(messages.lines().filter_map(|line| lint(source, saved, line)).take(MOST));
    }
    found
}

fn lint(source: &Source, saved: &Path, line: &str) -> Option<Finding> {
    let warning = line.split_once(" warning: ")?.1;
    let place = source.place(mentions(line, saved).next()?)?;
    Some(Kind::of(warning, KINDS)?.finding(warning.rsplit_once(" [")?.0).at(Some(place)))
}

fn older_standard(source: &Source, built: &Built) -> Option<Finding> {
    let (standard, refusal) = built.refusal.as_ref()?;
    let (message, place) = first_error(source, refusal);
    let finding = Finding::new(
        "older-standard",
        text!(
            "it builds as {standard}, but not under the newer standard that is tried first";
            "{standard}에서는 컴파일되지만 더 새로운 표준에서는 안 됩니다"
        ),
    )
    .advising(text!(
        "If a name of yours is now the library's too, rename it";
        "직접 지은 이름이 표준 라이브러리의 이름과 겹친다면 이름을 바꾸세요"
    ));
    // With no line, the compiler is just too old to know the usual standard.
    Some(finding.quoting(&message).at(Some(place?)))
}

#[test]
fn a_warning_counts_only_if_it_is_about_a_bug() {
    let source = Source::of(crate::program::Language::C, "code");
    for (warning, id) in [
        ("control reaches end of non-void function [-Wreturn-type]", Some("missing-return")),
        ("return type defaults to ‘int’ [-Wreturn-type]", None),
        ("‘n’ is used uninitialized [-Wuninitialized]", Some("uninitialized")),
        ("statement with no effect [-Wunused-value]", Some("no-effect")),
        ("around assignment used as truth value [-Wparentheses]", Some("assignment-as-condition")),
        ("suggest parentheses around ‘&&’ within ‘||’ [-Wparentheses]", None),
        ("suggest braces around empty body [-Wempty-body]", Some("empty-body")),
        ("format ‘%d’ expects argument of type ‘int *’ [-Wformat=]", Some("format-mismatch")),
        ("overflow in conversion [-Woverflow]", Some("bad-constant")),
        ("‘memset’ used with length equal to number [-Wmemset-elt-size]", Some("memset-size")),
    ] {
        let found = lint(&source, Path::new("main.c"), &format!("main.c:1:2: warning: {warning}"));
        assert_eq!(found.as_ref().map(Finding::id), id, "{warning}");
    }
}
