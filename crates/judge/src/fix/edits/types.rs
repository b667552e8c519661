//! A wider type, a first value, or another kind of container.

use super::layout::{before, newline};
use super::{Editor, Theme};
use crate::fix::syntax::{Kind, Node};

pub(super) fn propose(editor: &mut Editor) {
    for &node in editor.walk(editor.nodes) {
        if editor.syntax.is_python() {
            in_python(editor, node);
        } else {
            wider(editor, node);
            first_value(editor, node);
        }
    }
    if editor.syntax.is_python() {
        sets_for_lists(editor);
        deeper_recursion(editor);
    }
}

fn wider(editor: &mut Editor, node: Node) {
    let Some(parent) = node.parent() else { return };
    let long = if editor.syntax.is_java() { "long" } else { "long long" };
    let is_mains = parent.is(Kind::Function)
        && parent.text().split('(').next().is_some_and(|it| it.ends_with("main"));
    let (cost, new) = match node.text() {
        _ if !node.raw_kind().ends_with("_type") && !node.is(Kind::Text) || is_mains => return,
        "int" => (6, long.into()),
        "bool" | "boolean" | "char" | "short" | "byte" => (4, "int".into()),
        "float" => (3, "double".into()),
        text if node.is(Kind::Text) && text.contains("%d") && !editor.syntax.is_java() => {
            (6, text.replace("%d", "%lld"))
        }
        _ => return,
    };
    // In Java an array's type is written twice.
    let idea = format!("{} wider in {:?}", node.text(), node.statement().map(Node::range));
    let edit = editor.replace(Theme::Value, cost, node, new).idea(idea);
    if cost == 6 {
        edit.cost = 5;
        edit.idea("all wider".into());
    }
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

/// A list that is only added to and looked through is a slow set.
fn sets_for_lists(editor: &mut Editor) {
    for variable in editor.walk(editor.variables) {
        let (name, Some(list)) = (variable.name.text(), variable.first_value()) else { continue };
        let is_searched = |it: &Node| {
            it.is_binary(&["in", "not in"]) && it.parts().last().is_some_and(|it| it.text() == name)
        };
        if list.raw_kind() == "list" && editor.nodes.iter().any(is_searched) {
            let items = &list.text()[1..list.text().len() - 1];
            let new = if items.trim().is_empty() { "set()".into() } else { format!("{{{items}}}") };
            let adds = editor.nodes.iter().filter(|it| {
                it.is_call_of(&["append"]) && it.receiver().is_some_and(|it| it.text() == name)
            });
            let adds = adds.filter_map(|it| it.callee()).map(|it| (it.range(), "add".into()));
            editor.propose(Theme::Order, 2, adds.chain([(list.range(), new)]).collect());
        }
    }
}

/// Python stops a recursion at a depth of 1000, unless it is told otherwise.
fn deeper_recursion(editor: &mut Editor) {
    let calls_itself = |it: &Node| {
        it.field("name").is_some_and(|name| it.all().iter().any(|it| it.is_call_of(&[name.text()])))
    };
    let recursive = editor.each(Kind::Function).find(calls_itself);
    if let Some(function) = recursive.filter(|_| !editor.syntax.text.contains("setrecursionlimit"))
    {
        let new = format!("import sys{}sys.setrecursionlimit(10**6)", newline(function));
        editor.propose(Theme::Range, 3, before(function, &new));
    }
}

#[test]
fn types_change() {
    use crate::program::Language::{Cpp, Java, Python};
    super::testing::assert_offered(
        Cpp,
        &[
            (
                "int a, b;\nint c;\nprintf(\"%d\", c);",
                "long long a, b;\nlong long c;\nprintf(\"%lld\", c);",
            ),
            ("bool d[9];", "int d[9];"),
            ("int count;", "int count = 0;"),
        ],
    );
    super::testing::assert_offered(Java, &[("int[] a = new int[9];", "long[] a = new long[9];")]);
    super::testing::assert_offered(
        Python,
        &[
            ("a = [[0] * m] * n", "a = [[0] * m for _ in range(n)]"),
            ("a = [n]\nif y not in a: a.append(y)", "a = {n}\nif y not in a: a.add(y)"),
        ],
    );
}
