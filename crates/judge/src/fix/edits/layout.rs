//! Takes statements out and puts them in, keeping the indentation, the line ends and the comments.

use std::ops::Range;

use super::Hunk;
use crate::fix::syntax::{Kind, Node};

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

/// Where the text of the line ends.
fn line_end(text: &str, at: usize) -> usize {
    at + text[at..].find(['\r', '\n']).unwrap_or(text.len() - at)
}

pub(super) fn newline(node: Node) -> &'static str {
    if node.syntax.text.contains("\r\n") { "\r\n" } else { "\n" }
}

/// The blanks at the start of its line.
fn indent(node: Node<'_>) -> &str {
    let line = &node.syntax.text[line_start(node.syntax.text, node.range().start)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// It and the comment after it, if nothing else is on its lines.
fn with_comment(node: Node) -> Option<Range<usize>> {
    let (text, Range { start, end }) = (node.syntax.text, node.range());
    let after = text[end..line_end(text, end)].trim();
    let is_first = line_start(text, start) + indent(node).len() == start;
    let is_last = after.is_empty() || after.starts_with(node.syntax.spelled("#", "//"));
    (is_first && is_last).then(|| start..line_end(text, end))
}

fn has_braces(statement: Node) -> bool {
    let holds_many = |it: Node| {
        it.is(Kind::Block)
            || !matches!(it.kind(), Kind::If | Kind::Loop) && it.raw_kind() != "else_clause"
    };
    statement.parent().is_some_and(holds_many)
}

/// Its text and its comment, with its further lines indented as if it began in the first column.
pub(super) fn lifted(node: Node) -> String {
    let text = &node.syntax.text[with_comment(node).unwrap_or(node.range())];
    text.replace(&format!("\n{}", indent(node)), "\n")
}

/// `text`, as [`lifted`] gives it, for the place of `node`.
pub(super) fn lowered(text: &str, node: Node) -> String {
    let indented = |line: &str| {
        if line.trim().is_empty() { line.into() } else { [indent(node), line].concat() }
    };
    let mut lines = text.split_inclusive('\n');
    lines.next().unwrap_or_default().to_owned() + &lines.map(indented).collect::<String>()
}

/// Removes it with its comment, to put both elsewhere.
pub(super) fn taken(statement: Node) -> Hunk {
    let text = statement.syntax.text;
    let is_alone = statement.parent().is_some_and(|it| it.parts().len() == 1);
    match with_comment(statement) {
        _ if statement.syntax.is_python() && is_alone => (statement.range(), "pass".into()),
        _ if !has_braces(statement) => (statement.range(), "{}".into()),
        Some(Range { start, end }) => {
            let next_line = text[end..].find('\n').map_or(text.len(), |at| end + at + 1);
            (line_start(text, start)..next_line, String::new())
        }
        None => {
            let rest = &text[statement.range().end..];
            let gap = rest.len()
                - rest.trim_start_matches(statement.syntax.spelled(&[' ', ';'][..], &[' '])).len();
            (statement.range().start..statement.range().end + gap, String::new())
        }
    }
}

/// Removes it, and leaves its comment.
pub(in crate::fix) fn removed(statement: Node) -> Hunk {
    let (text, Range { start, end }) = (statement.syntax.text, statement.range());
    let (hunk, comment) = (taken(statement), text[end..line_end(text, end)].trim_start());
    if hunk.1.is_empty() && !comment.is_empty() && with_comment(statement).is_some() {
        return (start..line_end(text, end) - comment.len(), String::new());
    }
    hunk
}

pub(super) fn swapped(one: Node, other: Node) -> Vec<Hunk> {
    let (first, second) =
        with_comment(one).zip(with_comment(other)).unwrap_or((one.range(), other.range()));
    let text = |range: &Range<usize>| one.syntax.text[range.clone()].to_owned();
    vec![(first.clone(), text(&second)), (second, text(&first))]
}

pub(super) fn before(statement: Node, new: &str) -> Vec<Hunk> {
    beside(statement, new, true)
}

pub(super) fn after(statement: Node, new: &str) -> Vec<Hunk> {
    beside(statement, new, false)
}

/// Nothing, if `new` cannot stand there.
fn beside(statement: Node, new: &str, is_before: bool) -> Vec<Hunk> {
    let (Range { start, end }, syntax) = (statement.range(), statement.syntax);
    let (own_lines, mut hunks) = (with_comment(statement), Vec::new());
    let is_one_line = !new.contains(['\n', '#']) && !new.contains("//")
        || syntax.is_python() && !new.contains(['\n', '#']);
    let (new, gap) = match own_lines {
        Some(_) => (lowered(new, statement), [newline(statement), indent(statement)].concat()),
        None if is_one_line => (new.into(), syntax.spelled("; ", " ").into()),
        None => return Vec::new(),
    };
    let end = own_lines.as_ref().map_or(end, |lines| lines.end);
    let (mut opening, mut closing) =
        if is_before { (new + &gap, String::new()) } else { (String::new(), gap + &new) };
    // A body with no braces needs them now.
    if !has_braces(statement) {
        let head_end = syntax.text[..start].trim_end().len();
        let head = &syntax.text[line_start(syntax.text, head_end)..head_end];
        match statement.parent().filter(|_| own_lines.is_some() && !head.contains("//")) {
            Some(owner) => {
                hunks.push((head_end..head_end, " {".into()));
                closing = [&closing, newline(owner), indent(owner), "}"].concat();
            }
            None if own_lines.is_some() => return Vec::new(),
            None => (opening, closing) = (format!("{{ {opening}"), format!("{closing} }}")),
        }
    }
    hunks.extend([(start..start, opening), (end..end, closing)]);
    hunks.retain(|(_, text)| !text.is_empty());
    hunks
}

/// Puts `new` first in the body of an `if`, a loop or a function.
pub(super) fn first_in(owner: Node, new: &str) -> Vec<Hunk> {
    owner
        .body()
        .and_then(|body| body.statements().first().map(|it| before(*it, new)))
        .unwrap_or_default()
}

pub(super) fn last_in(owner: Node, new: &str) -> Vec<Hunk> {
    owner
        .body()
        .and_then(|body| body.statements().last().map(|it| after(*it, new)))
        .unwrap_or_default()
}

/// `code` as a statement of the language of `node`.
pub(super) fn statement(node: Node, code: &str) -> String {
    format!("{code}{}", node.syntax.spelled("", ";"))
}

/// The two together, or nothing if the second is nothing.
pub(super) fn both(first: Vec<Hunk>, second: Vec<Hunk>) -> Vec<Hunk> {
    if second.is_empty() { second } else { [first, second].concat() }
}
