//! `break`, `continue` and `return`: one for another, or one more.

use super::layout::{after, last_in, statement};
use super::{Editor, Theme};
use crate::fix::syntax::{Kind, Node};

pub(super) fn propose(editor: &mut Editor) {
    for &node in editor.walk(editor.nodes).filter(|it| it.is_statement() || it.is(Kind::If)) {
        let ends_in_a_jump = |it: Node| it.statements().last().is_some_and(|it| it.is(Kind::Jump));
        for jump in jumps_at(node) {
            if node.is(Kind::Jump) {
                editor
                    .replace(Theme::Order, 2, node, &jump)
                    .idea(format!("{} to {jump}", node.key()));
            } else if node.is(Kind::If) && !node.body().is_some_and(ends_in_a_jump) {
                let ends_the_work = node.all().into_iter().any(Node::prints);
                editor.propose(
                    Theme::Order,
                    if ends_the_work { 2 } else { 4 },
                    last_in(node, &jump),
                );
            } else if node.prints() && !node.parent().is_some_and(ends_in_a_jump) {
                editor.propose(Theme::Order, 4, after(node, &jump));
            }
        }
        unreturned(editor, node);
    }
}

/// The jumps that could stand at `node`, as statements.
fn jumps_at(node: Node) -> Vec<String> {
    let mut jumps = Vec::new();
    if node.ancestors().take_while(|it| !it.is(Kind::Function)).any(|it| it.is(Kind::Loop)) {
        jumps.extend(["continue", "break"]);
    }
    let gives =
        |function: Node| function.field("type").filter(|_| !node.syntax.is_python()).map(Node::key);
    jumps.push(match node.within(Kind::Function).map(gives) {
        None => "exit()",
        Some(Some(kind)) if kind != "void" => "return 0",
        Some(_) => "return",
    });
    jumps.into_iter().map(|jump| statement(node, jump)).collect()
}

/// A value that is worked out and dropped.
fn unreturned(editor: &mut Editor, node: Node) {
    let Some(function) = node.within(Kind::Function) else { return };
    if function.field("type").is_some_and(|kind| kind.text() == "void") {
        return;
    }
    let defined: Vec<_> = editor.each(Kind::Function).filter_map(name).collect();
    let is_a_value = |it: &Node| {
        it.is_call_of(&defined)
            || matches!(it.kind(), Kind::Name | Kind::Index)
            || it.is_arithmetic()
    };
    if node.is(Kind::Effect) && node.parts().iter().any(is_a_value) {
        let start = node.range().start;
        editor.propose(Theme::Order, 3, vec![(start..start, "return ".into())]);
    }
}

pub(super) fn name(function: Node<'_>) -> Option<&str> {
    let head = function.field("name").or(function.field("declarator"))?;
    head.all_of(Kind::Name).first().map(|name| name.text())
}

#[test]
fn jumps_change() {
    use crate::program::Language::{Java, Python};
    super::testing::assert_offered(
        Python,
        &[
            (
                "def f():\n  for y in a:\n    if b: return\n",
                "def f():\n  for y in a:\n    if b: continue\n",
            ),
            ("def f(x):\n  f(x - 1)\n", "def f(x):\n  return f(x - 1)\n"),
            ("while a:\n  if b:\n    print(t)\n", "while a:\n  if b:\n    print(t)\n    break\n"),
        ],
    );
    super::testing::assert_offered(
        Java,
        &[("if (a) {\n  f();\n}", "if (a) {\n  f();\n  return;\n}")],
    );
}
