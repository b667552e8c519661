//! One variable, member, method or short text for another.

use std::collections::BTreeSet;

use super::{Editor, Theme};
use crate::fix::syntax::{Kind, Node};
use crate::fix::variables::{Use, introduces};

/// Names that are taken for each other.
#[rustfmt::skip]
const TWINS: &[[&str; 2]] = &[
    ["pop", "popleft"], ["append", "appendleft"], ["append", "extend"], ["min", "max"], ["split", "strip"],
    ["push_back", "push_front"], ["emplace_back", "emplace_front"], ["pop_back", "pop_front"],
    ["front", "back"], ["first", "second"], ["print", "println"], ["peek", "poll"], ["poll", "pollLast"],
    ["pollFirst", "pollLast"], ["add", "addFirst"], ["offer", "offerFirst"], ["addLast", "addFirst"],
    ["offerLast", "offerFirst"], ["push", "add"], ["pop", "pollLast"],
];
/// A longer text is a prompt or a format.
const SHORT_TEXT: usize = 8;

pub(super) fn propose(editor: &mut Editor<'_>) {
    for &node in editor.walk(editor.nodes) {
        let is_a_member =
            node.parent().is_some_and(|it| it.is(Kind::Member) && it.parts().last() == Some(&node));
        let is_called = node.within(Kind::Call).and_then(Node::callee) == Some(node);
        if is_a_member || is_called {
            twin(editor, node, is_called);
        } else if node.is(Kind::Name) {
            other_variable(editor, node);
        } else if node.is(Kind::Text) || node.is(Kind::Number) {
            other_text(editor, node);
            variable_for_number(editor, node);
        }
        if node.is_statement() || node.is_comparison() {
            exchanged(editor, node);
        }
        if let Some((array, _)) = node.indexing() {
            element_for_number(editor, node, array);
        }
    }
}

fn twin(editor: &mut Editor, name: Node, is_called: bool) {
    let mut others: BTreeSet<_> =
        TWINS.iter().filter(|it| it.contains(&name.text())).flatten().copied().collect();
    let has_it = |it: &Node| {
        it.is(Kind::Member) && it.parent().is_some_and(|call| call.field("function") != Some(*it))
    };
    let owner = name.parent().and_then(|it| it.parts().first().map(|it| it.key()));
    let members = editor
        .nodes
        .iter()
        .filter(|it| has_it(it) && !is_called && Some(it.parts()[0].key()) == owner);
    others.extend(members.filter_map(|it| it.parts().pop()).map(Node::text));
    // Each library has its own names, and another's would only fail to build.
    let is_foreign = |it: &str| {
        if editor.syntax.is_java() {
            it.ends_with("left")
        } else {
            it.contains(char::is_uppercase) && is_called
                || ["println", "add"].contains(&it)
                || !editor.syntax.is_python() && it.ends_with("left")
        }
    };
    for other in
        others.into_iter().filter(|it| *it != name.text() && !is_foreign(it)).collect::<Vec<_>>()
    {
        editor.replace(Theme::Order, 3, name, other).idea(format!("{} to {other}", name.text()));
    }
    // Python's `pop()` takes the last item.
    if let Some(list) = name.within(Kind::Call).and_then(|it| it.field("arguments")) {
        if editor.syntax.is_python() && name.text() == "pop" && list.text() == "()" {
            editor.replace(Theme::Order, 3, list, "(0)");
        }
    }
}

fn other_variable(editor: &mut Editor, name: Node) {
    let Some(own) = editor.variable(name).filter(|own| own.name != name) else { return };
    if introduces(name) && !editor.syntax.is_python() {
        return;
    }
    let is_an_index =
        name.within(Kind::Index).and_then(Node::indexing).is_some_and(|(_, index)| index == name);
    let statement = name.statement();
    let head = statement.and_then(|it| it.condition().or(Some(it)));
    let names = head.map(|it| it.all_of(Kind::Name)).unwrap_or_default();
    let mentions = |text: &str| names.iter().filter(|it| it.text() == text).count();
    // Python's `len` and its like take a container of any sort.
    let is_measured = name
        .within(Kind::Call)
        .is_some_and(|it| it.is_call_of(&["len", "sum", "max", "min"]) && it.arguments() == [name]);
    let mut others = editor.visible(name);
    others.retain(|it| (is_measured || it.is_like(own)) && it.name.text() != name.text());
    for other in others {
        // A slip mostly takes a name from close by.
        let is_close =
            [own.name.line(), name.line()].iter().any(|line| line.abs_diff(other.name.line()) <= 4);
        let are_a_pair = own.name.line() == other.name.line();
        // In a test that was copied for the other direction, one name is left unchanged.
        let is_left_over =
            are_a_pair && mentions(name.text()) > 1 && mentions(other.name.text()) == 0;
        let signs = [is_an_index || is_measured || own.used_as == Use::Array, is_close, are_a_pair];
        let cost = if is_left_over { 2 } else { 5 - signs.into_iter().map(i32::from).sum::<i32>() };
        let idea =
            format!("{} to {} in {:?}", name.text(), other.name.text(), statement.map(Node::range));
        editor.replace(Theme::Value, cost, name, other.name.text()).idea(idea);
    }
}

/// A number stands where it is right only for some inputs: `ways[0]` for `ways[start]`.
fn variable_for_number(editor: &mut Editor, number: Node) {
    let is_an_index =
        number.within(Kind::Index).and_then(Node::indexing).is_some_and(|it| it.1 == number);
    let is_passed =
        number.parent().is_some_and(|it| it.raw_kind() == "argument_list" || it.is_comparison());
    if matches!(number.number(), Some(0 | 1)) && (is_an_index || is_passed) {
        for other in
            editor.visible(number).iter().filter(|it| it.used_as == Use::Value && it.is_numeric())
        {
            editor.replace(
                Theme::Value,
                if is_an_index { 4 } else { 6 },
                number,
                other.name.text(),
            );
        }
    }
}

/// Two variables change places in one statement, or in the head of one.
fn exchanged(editor: &mut Editor, node: Node) {
    let head = if node.body().is_some() { node.condition() } else { Some(node) };
    let mut names = head.map(|it| it.all_of(Kind::Name)).unwrap_or_default();
    names.retain(|it| editor.variable(*it).is_some_and(|it| it.used_as == Use::Value));
    let distinct: BTreeSet<_> = names.iter().map(|it| it.text()).collect();
    for one in editor.walk(&distinct) {
        for other in editor.walk(&distinct).filter(|other| *other > one) {
            let swap = |it: &Node| {
                Some((
                    it.range(),
                    (*[other, one][[one, other].iter().position(|name| **name == it.text())?])
                        .into(),
                ))
            };
            let cost = if distinct.len() == 2 { 3 } else { 4 };
            editor
                .propose(Theme::Value, cost, names.iter().filter_map(swap).collect())
                .idea(format!("{one} and {other} in {:?}", node.kind()));
        }
    }
}

/// An element gets a number, where it should get another element: `ways[y] += ways[x]`.
fn element_for_number<'t>(editor: &mut Editor<'t>, element: Node<'t>, array: Node) {
    let Some(update) = element
        .parent()
        .filter(|it| it.field("left") == Some(element) && it.raw_kind().contains("assignment"))
    else {
        return;
    };
    let Some(number) = update.field("right").filter(|it| it.is(Kind::Number)) else { return };
    let is_a_sibling = |it: &Node| {
        it.indexing().is_some_and(|(own, _)| own.text() == array.text())
            && it.text() != element.text()
    };
    let others: BTreeSet<_> =
        editor.each(Kind::Index).filter(is_a_sibling).map(Node::text).collect();
    let cost = if update.text().contains("+=") { 3 } else { 5 };
    for other in others {
        editor.replace(Theme::Value, cost, number, other);
    }
}

/// Another of the program's short texts, or a digit for a number.
fn other_text(editor: &mut Editor, node: Node) {
    let (text, is_compared) =
        (node.text(), node.parent().is_some_and(|it| it.is_binary(&["==", "!="])));
    let has_an_element = node
        .parent()
        .is_some_and(|it| it.parts().iter().any(|it| it.is(Kind::Index) || it.is(Kind::Call)));
    let bare = text.trim_matches(['"', '\'']);
    if is_compared && has_an_element && bare.len() == 1 && bare.parse::<u8>().is_ok() {
        let (new, idea) = if node.is(Kind::Text) {
            (bare.into(), "unquoted")
        } else {
            (format!("'{bare}'"), "quoted")
        };
        editor.replace(Theme::Value, 4, node, new).idea(idea.into());
    }
    let is_a_word = |it: &str| {
        it.len() <= SHORT_TEXT
            && it
                .trim_matches(['"', '\''])
                .starts_with(|c: char| c.is_alphanumeric() || "#.*".contains(c))
    };
    if node.is(Kind::Text) && is_a_word(text) {
        let (theme, mut others) = (Theme::Output, editor.each(Kind::Text).collect::<Vec<_>>());
        others
            .retain(|it| is_a_word(it.text()) && it.text() != text && it.text()[..1] == text[..1]);
        for other in others {
            editor.replace(theme, 5, node, other.text());
            editor.swap(theme, 4, node, other);
        }
    }
}

#[test]
fn names_change() {
    use crate::program::Language::{Cpp, Java, Python};
    super::testing::assert_offered(
        Python,
        &[
            ("x = 1\ny = 2\na[x] = True", "x = 1\ny = 2\na[y] = True"),
            ("n, m = map(int, s)", "m, n = map(int, s)"),
            ("s = 1\nw[0] = 1", "s = 1\nw[s] = 1"),
            ("w = f()\nc = []\nc[len(w)]", "w = f()\nc = []\nc[len(c)]"),
            ("x = q.pop()", "x = q.popleft()"),
            ("ok = a[y][x] == 1", "ok = a[y][x] == '1'"),
            ("w[y] += 1\nf(w[x])", "w[y] += w[x]\nf(w[x])"),
            ("f('L')\ng('R')", "f('R')\ng('L')"),
        ],
    );
    super::testing::assert_offered(
        Cpp,
        &[
            ("int n, m;\ncin >> n >> m;", "int n, m;\ncin >> m >> n;"),
            ("f(p.x, p.y, p.x);", "f(p.x, p.y, p.y);"),
        ],
    );
    super::testing::assert_offered(Java, &[("q.add(x);", "q.addFirst(x);")]);
}
