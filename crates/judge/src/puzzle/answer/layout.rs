//! The original judge took a space and a line break as the same, and so does this one.

use puzzle_core::erased::Rules;

use super::check::check_lines;
use super::lines::lines;
use super::parse::Detail;
use crate::problem::Check;
use crate::puzzle::query::{Queries, Query};
use crate::report::{Finding, Mismatch};

/// Checks decoded `output`, however its words are divided into lines.
pub(crate) fn check(rules: &Rules, queries: &Queries, output: &[u8]) -> Check {
    let Err(as_printed) = check_lines(rules, queries, output) else { return Check::Right(None) };
    let Some((text, numbers)) = in_due_lines(rules, queries, output) else {
        return Check::Wrong(as_printed);
    };
    match check_lines(rules, queries, &text) {
        Ok(()) => Check::Right(Some(Finding::other_layout())),
        Err(wrong) => Check::Wrong(Mismatch { line: numbers[wrong.line - 1], ..wrong }),
    }
}

/// The words of `output` in the lines of a right answer, if there are just as many, and for
/// each of those lines the one in which it began.
fn in_due_lines(rules: &Rules, queries: &Queries, output: &[u8]) -> Option<(Vec<u8>, Vec<usize>)> {
    let filled = lines(output).zip(1..).filter(|(line, _)| !line.is_empty());
    let mut words = filled.flat_map(|(line, number)| {
        line.split(|&byte| byte == b' ').map(move |word| (word, number))
    });
    let (mut text, mut numbers) = (Vec::new(), Vec::new());
    for count in queries.queries().flat_map(|query| words_by_line(rules, &query)) {
        let line: Vec<_> = words.by_ref().take(count).collect();
        // Two spaces in a row, or one before the first word, were never allowed.
        if line.len() < count || line.iter().any(|(word, _)| word.is_empty()) {
            return None;
        }
        numbers.push(line.first()?.1);
        text.extend(line.iter().map(|(word, _)| *word).collect::<Vec<_>>().join(&b' '));
        text.push(b'\n');
    }
    words.next().is_none().then_some((text, numbers))
}

/// How many words each line of a right answer has.
fn words_by_line(rules: &Rules, query: &Query) -> Vec<usize> {
    match (Detail::of(rules.answer), rules.length(query)) {
        (Some(Detail::Count), Some(_)) => vec![1, 1],
        (Some(Detail::States), Some(_)) => vec![1, rules.depth(query).unwrap_or(0) as usize + 1],
        _ => vec![1],
    }
}
