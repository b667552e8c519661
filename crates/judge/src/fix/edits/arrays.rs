//! A test of the range, before an index is used.

use super::layout::{before, statement};
use super::{Editor, Hunk, Theme};
use crate::fix::syntax::{Kind, Node};

/// An index, and the least value that is too large for it.
struct Access<'t> {
    node: Node<'t>,
    index: Node<'t>,
    end: Option<String>,
}

pub(super) fn propose(editor: &mut Editor) {
    for &node in editor.walk(editor.nodes) {
        let Some(access) = access(editor, node) else { continue };
        let Some(owner) = node.statement() else { continue };
        let in_condition =
            node.within(Kind::If).filter(|it| it.condition().is_some_and(|it| it.contains(node)));
        for (ends, cost) in [((true, false), 0), ((false, true), 0), ((true, true), 1)] {
            let Some(inside) = range_test(&access, ends, true) else { continue };
            let outside = range_test(&access, ends, false).unwrap_or_default();
            let (cost, hunks) = match (in_condition, node.within(Kind::If)) {
                (Some(test), _) if is_a_skip(test) => {
                    (2 + cost, joined(test, access.node, &outside, false))
                }
                (Some(test), _) => (2 + cost, joined(test, access.node, &inside, true)),
                (None, Some(test)) if !is_a_skip(test) => {
                    (5, joined(test, access.node, &inside, true))
                }
                _ => (0, Vec::new()),
            };
            let array = node.parts().first().map(|it| it.key());
            editor
                .propose(Theme::Range, cost, hunks)
                .idea(format!("{ends:?} of {array:?} at {cost}"));
            if in_condition.is_none() && owner.within(Kind::Loop).is_some() {
                let head =
                    owner.syntax.spelled(format!("if {outside}:"), format!("if ({outside})"));
                let skip = format!("{head} {}", statement(owner, "continue"));
                editor.propose(Theme::Range, 5, before(owner, &skip));
            }
        }
    }
}

/// `array[index]`, or a look into a set, where only the problem's bound can be meant.
fn access<'t>(editor: &Editor<'t>, node: Node<'t>) -> Option<Access<'t>> {
    let bound = editor.bounds.first().map(|bound| (bound + 1).to_string());
    let (index, end) = match node.indexing() {
        Some((array, index)) => (index, length(editor, array).or(bound)),
        None if node.is_binary(&["in", "not in"]) => (*node.parts().first()?, bound),
        None if node.is_call_of(&["contains", "containsKey", "count", "find"]) => {
            (*node.arguments().first()?, bound)
        }
        None => return None,
    };
    let is_plain = index.is(Kind::Name) || index.is_arithmetic() || index.is(Kind::Index);
    is_plain.then_some(Access { node, index, end })
}

fn length(editor: &Editor, array: Node) -> Option<String> {
    let name = array.text();
    if editor.syntax.is_python() {
        let is_a_table = editor
            .variable(array)
            .and_then(super::super::variables::Variable::first_value)
            .is_some_and(|it| it.text().starts_with('{') || it.text().contains("dict"));
        return (!is_a_table).then(|| format!("len({name})"));
    } else if editor.syntax.is_java() {
        return Some(format!("{name}.length"));
    }
    let (variable, depth) = (editor.variable(array.variable()?)?, array.all_of(Kind::Index).len());
    match variable.name.ancestors().nth(depth).and_then(|declarator| declarator.field("size")) {
        Some(size) => Some(size.text().into()),
        None => variable.kind?.text().contains("vector").then(|| format!("(int){name}.size()")),
    }
}

/// That the index is within, or else beyond, the low end, the high end or both.
fn range_test(access: &Access, (low, high): (bool, bool), is_within: bool) -> Option<String> {
    let (index, syntax) = (access.index.text(), access.index.syntax);
    let (signs, joint) = if is_within {
        ([">=", "<"], syntax.spelled(" and ", " && "))
    } else {
        (["<", ">="], syntax.spelled(" or ", " || "))
    };
    let mut tests = Vec::from_iter(low.then(|| format!("{index} {} 0", signs[0])));
    if high {
        tests.push(format!("{index} {} {}", signs[1], access.end.as_ref()?));
    }
    Some(tests.join(joint))
}

/// Whether an `if` only passes over what fails it.
pub(super) fn is_a_skip(owner: Node) -> bool {
    let statements = owner.body().map(Node::statements).unwrap_or_default();
    matches!(statements[..], [only] if ["continue", "return"].contains(&only.text().trim_end_matches(';')))
}

/// Puts `test` in the condition of `owner`, before the part that has `node` or else last.
pub(super) fn joined(owner: Node, node: Node, test: &str, is_and: bool) -> Vec<Hunk> {
    let Some(mut part) = owner.condition() else { return Vec::new() };
    let joint =
        if is_and { owner.syntax.spelled("and", "&&") } else { owner.syntax.spelled("or", "||") };
    while let Some(inner) =
        part.parts().into_iter().find(|it| part.is_binary(&[joint]) && it.contains(node))
    {
        part = inner;
    }
    let (start, end) = (part.range().start, part.range().end);
    let (open, close) = if is_and && part.is_binary(&["or", "||"]) { ("(", ")") } else { ("", "") };
    if part.contains(node) {
        vec![(start..start, format!("{test} {joint} {open}")), (end..end, close.into())]
    } else {
        vec![(start..start, open.into()), (end..end, format!("{close} {joint} {test}"))]
    }
}

#[test]
fn an_index_gets_a_test_of_its_range() {
    use crate::program::Language::{Cpp, Java, Python};
    super::testing::assert_offered(
        Python,
        &[
            ("if y <= m and not a[y]: f()", "if y <= m and y >= 0 and not a[y]: f()"),
            ("if y not in a: f()", "if y >= 0 and y < 100001 and y not in a: f()"),
        ],
    );
    super::testing::assert_offered(
        Cpp,
        &[(
            "int a[M];\nif (!a[x + 1]) f();\nif (!a[x * 2]) f();",
            "int a[M];\nif (x + 1 < M && !a[x + 1]) f();\nif (x * 2 < M && !a[x * 2]) f();",
        )],
    );
    super::testing::assert_offered(
        Java,
        &[("for (;;) if (a[y]) continue;", "for (;;) if (y >= a.length || a[y]) continue;")],
    );
}
