//! Names a sum that overflows, where no sanitizer can: in Java, or where C narrows a value.
//!
//! A wider type changes an answer only if the narrow one has overflowed. So if widening one
//! declaration mends the failure, that is its cause.

use std::io;

use super::edits::{Edit, apply, widenings};
use super::syntax::{Kind, Node, Syntax};
use super::variables::variables;
use crate::problem::{Batch, Outcome, ProgramRunner, Rejection};
use crate::program::Language;
use crate::report::{Finding, Stage, Verdict};
use crate::text::{quoted, text};

/// Each costs a build.
const MOST_TRIED: usize = 2;
/// With no number so long in its input or its output, a failure is not worth one.
const FEWEST_DIGITS: usize = 5;

pub(crate) fn overflow(
    &Rejection { runner, tester, failure, .. }: &Rejection,
) -> io::Result<Option<Finding>> {
    let has_a_long_number =
        |text: &[u8]| text.split(|it| !it.is_ascii_digit()).any(|it| it.len() >= FEWEST_DIGITS);
    let is_likely = failure.verdict == Verdict::WrongAnswer
        && [failure.input.as_bytes(), &failure.run.stdout].into_iter().any(has_a_long_number);
    let source =
        runner.program.source.as_ref().filter(|it| is_likely && it.language != Language::Python);
    let Some((source, syntax)) = source.and_then(|it| Some((it, super::parsed(it)?))) else {
        return Ok(None);
    };
    for (name, edit) in sums(&syntax).into_iter().take(MOST_TRIED) {
        let Some(program) =
            runner.program.edited(&apply(&source.text, &edit.hunks), runner.options.jobs())?
        else {
            continue;
        };
        let (runner, input) =
            (ProgramRunner { program: &program, ..*runner }, [failure.input.clone()]);
        if tester
            .of(&runner)
            .find(Batch::unhurried(Stage::Diagnosing), &input, Outcome::passed)?
            .is_some()
        {
            let (long, line) = (
                if syntax.is_java() { "long" } else { "long long" },
                source.text[..name.range().start].matches('\n').count() + 1,
            );
            let name = quoted(name.text());
            let claim = text!("a number that is declared here overflows `int`, such as the sum {name}"; "여기서 선언한 {name} 같은 수가 `int`의 범위를 넘습니다(오버플로)");
            let advice = text!("With `{long}` here, it gets this input right"; "여기를 `{long}`으로 바꾸면 이 입력을 맞힙니다");
            return Ok(Some(
                Finding::new("integer-overflow", claim)
                    .advising(advice)
                    .at(source.place(line as u32)),
            ));
        }
    }
    Ok(None)
}

/// Each variable that has a first value and then is added to, with the edit that widens it.
fn sums<'t>(syntax: &'t Syntax<'t>) -> Vec<(Node<'t>, Edit)> {
    let (nodes, widenings) = (syntax.root().all(), widenings(syntax));
    let grows = |name: Node| {
        nodes.iter().any(|node| {
            let words = node.text().split_whitespace().take(4).collect::<String>();
            let rest = words
                .strip_prefix(name.text())
                .filter(|_| node.is(Kind::Assignment))
                .unwrap_or_default();
            ["+=", "*=", &format!("={}+", name.text())].iter().any(|it| rest.starts_with(it))
        })
    };
    let sums = variables(syntax, &|| false)
        .into_iter()
        .filter(|it| it.first_value().is_some() && grows(it.name));
    let widens = |name: Node, edit: &Edit| {
        name.within(Kind::Declaration)
            .is_some_and(|it| edit.hunks.iter().any(|(at, _)| it.range().contains(&at.start)))
    };
    sums.filter_map(|it| {
        Some((it.name, widenings.iter().find(|edit| widens(it.name, edit))?.clone()))
    })
    .collect()
}

#[test]
fn only_a_sum_with_a_first_value_is_tried() {
    let text = "int main() { int n = 3, i; int sum = 0; int lost; long wide = 0; int both = 1;\n\
                for (;;) sum += n, lost += n, wide += n, both = both + n; printf(\"%d\", sum); }";
    let syntax = Syntax::parse(text, Language::C).unwrap();
    let sums = sums(&syntax);
    assert_eq!(sums.iter().map(|it| it.0.text()).collect::<Vec<_>>(), ["sum", "both"]);
    assert_eq!(
        apply(text, &sums[0].1.hunks),
        text.replace("int sum", "long long sum").replace("%d", "%lld")
    );
}
