//! Debugging output before a right answer, which takes no knowledge of the problem to see.

use std::io;

use super::tester::{Batch, Tester};
use super::{Cause, Outcome, Trial};
use crate::report::Verdict;
use crate::text::{quoted, text};

/// So many of the first cases must be passed, or fail in the same way.
const CONFIRMATIONS: usize = 12;

pub(super) fn extra_lines(
    tester: &Tester,
    trials: &[Trial],
    failure: &Outcome,
    batch: Batch,
) -> io::Result<Option<Cause>> {
    let extra = |outcome: &Outcome| {
        let right = tester.problem.right_output(&outcome.input)?;
        line_before(&right, &String::from_utf8_lossy(&outcome.run.stdout))
            .filter(|_| outcome.verdict == Verdict::WrongAnswer)
    };
    let Some(line) = extra(failure) else { return Ok(None) };
    let inputs: Vec<_> = trials.iter().take(CONFIRMATIONS).map(|it| it.input.clone()).collect();
    if tester.find(batch, &inputs, |it| it.failed() && extra(it).is_none())?.is_some()
        || tester.is_over(batch)
    {
        return Ok(None);
    }
    Ok(Some(extra_line(&line)))
}

/// The cause, where `line` is printed besides the answer.
pub(crate) fn extra_line(line: &str) -> Cause {
    let line = quoted(line);
    let claim = text!("it prints other lines besides the answer, such as {line}"; "답 말고도 {line} 같은 줄을 출력합니다");
    Cause::extra_output("extra-lines", claim)
}

/// The first line of `got`, if that has more lines than `right`, and ends with those.
fn line_before(right: &str, got: &str) -> Option<String> {
    let [right, got] = [right, got].map(|it| it.trim().lines().map(str::trim).collect::<Vec<_>>());
    let before = got.strip_suffix(&right[..]).filter(|_| !right.is_empty())?;
    before.first().map(|&line| line.into())
}

#[test]
fn only_whole_lines_before_the_whole_answer_count() {
    assert_eq!(line_before("1\n", "[[1, 0]]\r\n1 \r\n").as_deref(), Some("[[1, 0]]"));
    for (right, got) in [("1", "11"), ("1", "1\n2"), ("1\n2", "0\n2"), ("1", "1"), ("", "1")] {
        assert_eq!(line_before(right, got), None, "{got}");
    }
}
