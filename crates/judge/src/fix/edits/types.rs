//! A value of another type, and a variable's first value.

use super::{Editor, Theme};
use crate::fix::syntax::{Kind, Node};

pub(super) fn propose(editor: &mut Editor) {
    for &node in editor.walk(editor.nodes) {
        if editor.syntax.is_python() {
            in_python(editor, node);
        } else {
            narrow(editor, node);
            first_value(editor, node);
        }
    }
}

/// A count is kept in a type that is meant for a flag or a letter.
fn narrow(editor: &mut Editor, node: Node) {
    let new = match node.text() {
        _ if !node.raw_kind().ends_with("_type") => return,
        "bool" | "boolean" | "char" | "short" | "byte" => "int",
        "float" => "double",
        _ => return,
    };
    // In Java an array's type is written twice.
    let idea = format!("{new} in {:?}", node.statement().map(Node::range));
    editor.replace(Theme::Value, 4, node, new).idea(idea);
}

/// In C a local variable has no value until it is given one, and a parameter is a copy.
fn first_value(editor: &mut Editor, node: Node) {
    let (start, end) = (node.range().start, node.range().end);
    match node.parent().map(|it| (it.raw_kind(), it.within(Kind::Block).is_some())) {
        Some(("declaration", true)) if node.is(Kind::Name) => {
            editor.propose(Theme::Value, 3, vec![(end..end, " = 0".into())]);
        }
        Some(("declaration", true)) if node.raw_kind() == "array_declarator" => {
            editor.propose(Theme::Value, 3, vec![(end..end, " = {0}".into())]).idea("zeros".into());
        }
        Some(("parameter_declaration", _))
            if node.is(Kind::Name) && editor.syntax.language == crate::program::Language::Cpp =>
        {
            editor.propose(Theme::Value, 5, vec![(start..start, "&".into())]);
        }
        _ => {}
    }
}

fn in_python(editor: &mut Editor, node: Node) {
    // `[row] * count` has the same row many times.
    if let [list, count] = node.parts()[..] {
        if let ([row], true) = (&list.parts()[..], node.is_binary(&["*"]) && list.is(Kind::List)) {
            if !row.all_of(Kind::List).is_empty() {
                let new =
                    format!("[{} for _ in range({})]", row.text(), count.unbracketed().text());
                editor.replace(Theme::Value, 1, node, new).idea("rows".into());
            }
        }
    }
    if node.is_call_of(&["input", "readline"])
        && node.parent().is_some_and(|it| !it.is(Kind::Member))
    {
        editor
            .replace(Theme::Value, 4, node, format!("{}.strip()", node.text()))
            .idea("strip".into());
        editor.replace(Theme::Value, 4, node, format!("int({})", node.text()));
    } else if node.is_call_of(&["split"]) && node.parent().is_some_and(|it| it.is(Kind::Assignment))
    {
        editor.replace(Theme::Value, 3, node, format!("map(int, {})", node.text()));
    }
}

#[test]
fn types_change() {
    use crate::program::Language::{Cpp, Python};
    let pairs = [("bool d[9];", "int d[9];"), ("int count;", "int count = 0;")];
    super::testing::assert_offered(Cpp, &pairs);
    let pair = ("a = [[0] * m] * n", "a = [[0] * m for _ in range(n)]");
    super::testing::assert_offered(Python, &[pair]);
}
