//! Whether a statement is there, in what order, and in which block.

use std::collections::BTreeSet;

use super::layout::{
    after, before, both, first_in, last_in, lifted, lowered, removed, swapped, taken,
};
use super::{Editor, Hunk, Theme};
use crate::fix::syntax::{Kind, Node};

/// How many statements away one may have been meant to stand.
const REACH: usize = 5;
/// The items of a longer list are data, and their order is not tried.
const LONGEST_LIST: usize = 8;

pub(super) fn propose(editor: &mut Editor) {
    for block in editor.each(Kind::Block) {
        let mut statements = block.statements();
        statements.retain(|it| it.is_statement() && !it.raw_kind().contains("import"));
        for (at, &statement) in editor.walk(statements.iter().enumerate()) {
            if !statement.is(Kind::Declaration) {
                editor.propose(Theme::Order, 3, vec![removed(statement)]);
            }
            within_its_block(editor, &statements, at);
            out_of_its_block(editor, statement);
            unwrapped(editor, statement);
        }
    }
    for list in editor.each(Kind::List) {
        reordered(editor, &list.parts());
    }
    for first in editor.each(Kind::If) {
        branches(editor, first);
    }
}

fn moved(editor: &mut Editor, cost: i32, statement: Node, put: impl Fn(&str) -> Vec<Hunk>) {
    let (gone, mut hunks) = (taken(statement), put(&lifted(statement)));
    // A block that ended with the statement now ends a line sooner.
    let line_before = statement.syntax.text[..gone.0.start].trim_end().len();
    for (range, _) in &mut hunks {
        if gone.1.is_empty() && gone.0.start < range.start && range.start < gone.0.end {
            *range = line_before..line_before;
        }
    }
    if hunks.last().is_some_and(|(range, _)| can_stand_at(editor, statement, range.start)) {
        editor.propose(Theme::Order, cost, both(vec![gone], hunks));
    }
}

/// Whether the variables that it names are declared at `offset`, and those that it declares
/// are still declared where they are named.
fn can_stand_at(editor: &Editor, statement: Node, offset: usize) -> bool {
    let variables =
        statement.all_of(Kind::Name).into_iter().filter_map(|name| editor.variable(name));
    let (own, outer): (Vec<_>, Vec<_>) = variables.partition(|it| statement.contains(it.name));
    let is_passed = |name: &Node| {
        (statement.range().end..offset).contains(&name.range().start)
            && own.iter().any(|it| it.name.text() == name.text())
    };
    outer.iter().all(|it| it.reaches(offset))
        && !(statement.is(Kind::Declaration) && editor.nodes.iter().any(is_passed))
}

fn within_its_block(editor: &mut Editor, statements: &[Node], at: usize) {
    let statement = statements[at];
    for (place, &other) in statements.iter().enumerate() {
        let distance = place.abs_diff(at);
        // That would change only where the variables lie in memory.
        let are_declarations = statement.is(Kind::Declaration) && other.is(Kind::Declaration);
        if !(1..=REACH).contains(&distance) || are_declarations {
            continue;
        }
        let are_twins = are_alike(statement, other);
        if place > at
            && (distance == 1 || are_twins)
            && can_stand_at(editor, other, statement.range().start)
        {
            editor.propose(Theme::Order, if are_twins { 1 } else { 3 }, swapped(statement, other));
        }
        if distance > 1 {
            let put = if place < at { before } else { after };
            moved(editor, if are_twins { 2 } else { 5 }, statement, |text| put(other, text));
        }
        if matches!(other.kind(), Kind::If | Kind::Loop) && !statement.is(Kind::Loop) {
            let cost = if distance == 1 || other.is(Kind::Loop) { 4 } else { 5 };
            let put = if place < at { last_in } else { first_in };
            moved(editor, cost, statement, |text| put(other, text));
        }
    }
}

/// Whether two statements have most of their words in common, as the moves of a search do.
fn are_alike(one: Node, other: Node) -> bool {
    let [these, those] = [one, other].map(|it| {
        it.text()
            .split(|c: char| !c.is_alphanumeric())
            .filter(|it| it.len() > 1 || it.starts_with(char::is_alphabetic))
            .collect::<BTreeSet<_>>()
    });
    one.kind() == other.kind()
        && 2 * these.intersection(&those).count() >= these.union(&those).count()
}

fn out_of_its_block(editor: &mut Editor, statement: Node) {
    let owners = statement
        .ancestors()
        .take_while(|it| !it.is(Kind::Function))
        .filter(|it| it.is_statement());
    for (owner, cost) in owners.zip([3, 5]) {
        let rest = &statement.syntax.text[statement.range().end..owner.range().end];
        let is_last = !rest.contains(char::is_alphanumeric);
        moved(editor, cost + i32::from(!is_last), statement, |text| after(owner, text));
        moved(editor, cost + 1, statement, |text| before(owner, text));
    }
}

/// What an `if` does is done always.
fn unwrapped(editor: &mut Editor, statement: Node) {
    let Some(body) = statement.body().filter(|_| statement.is(Kind::If)) else { return };
    let inner: Vec<_> = body.statements().into_iter().map(lifted).collect();
    if statement.field("alternative").is_none() && body.all_of(Kind::Jump).is_empty() {
        let text = lowered(&inner.join(super::layout::newline(body)), statement);
        editor.replace(Theme::Condition, 5, statement, text);
    }
}

fn reordered(editor: &mut Editor, items: &[Node]) {
    if items.len() > LONGEST_LIST {
        return;
    }
    // Moves are worked out, or few. Longer rows of numbers are directions on a grid.
    let cost = if items.len() <= 3 { 2 } else { 4 };
    for (at, &item) in items.iter().enumerate() {
        for &other in &items[at + 1..] {
            editor.swap(Theme::Order, cost, item, other);
        }
    }
}

/// `else if` for `if` and the other way round, and two branches in the other order.
fn branches<'t>(editor: &mut Editor, node: Node<'t>) {
    let (text, start) = (editor.syntax.text, node.range().start);
    let outer = node
        .parent()
        .and_then(|it| if it.raw_kind() == "else_clause" { it.parent() } else { Some(it) });
    if let Some(outer) = outer.filter(|it| it.is(Kind::If) && it.body() != Some(node)) {
        let keyword = if editor.syntax.is_python() {
            start..start + "el".len()
        } else {
            text[..start].rfind("else").unwrap_or(start)..start
        };
        let first = node.ancestors().take_while(|it| !it.is(Kind::Block)).last().map(Node::range);
        editor
            .propose(Theme::Order, 2, vec![(keyword, String::new())])
            .idea(format!("no else in {first:?}"));
        let parts = |it: Node<'t>| it.condition().zip(it.body());
        if let Some(((test, body), (other_test, other_body))) = parts(outer).zip(parts(node)) {
            let pairs =
                [(test, other_test), (body, other_body), (other_test, test), (other_body, body)];
            editor.propose(
                Theme::Order,
                3,
                pairs.map(|(old, new)| (old.range(), new.text().into())).into(),
            );
        }
    } else if let Some(block) = node.parent().filter(|it| it.is(Kind::Block)) {
        let statements = block.statements();
        if let Some(pair) = statements.windows(2).find(|it| it[1] == node && it[0].is(Kind::If)) {
            let gap = pair[0].range().end..start;
            let new = [&text[gap.clone()], editor.syntax.spelled("el", "else ")].concat();
            editor.propose(Theme::Order, 4, vec![(gap, new)]);
        }
    }
}

#[test]
fn statements_go_or_move() {
    use crate::program::Language::{Cpp, Python};
    super::testing::assert_offered(
        Python,
        &[
            ("f()\r\ng()  # why\r\nh()\r\n", "f()\r\n# why\r\nh()\r\n"),
            ("if a:\n\tf()  # one\nif b:\n\tg()\n", "if b:\n\tg()\nif a:\n\tf()  # one\n"),
            ("while a:\n  f()\n  g()\n", "while a:\n  f()\ng()\n"),
            ("a = []  # new\nfor t in b:\n  f()\n", "for t in b:\n  a = []  # new\n  f()\n"),
            ("if a: f()\nelif b: g()\nelif c: h()\n", "if a: f()\nif b: g()\nif c: h()\n"),
            ("if a:\n  f()\n  g()\n", "f()\ng()\n"),
            ("for y in (x + 1, x - 1, 2 * x): f()", "for y in (2 * x, x - 1, x + 1): f()"),
        ],
    );
    super::testing::assert_offered(
        Cpp,
        &[
            ("if (a) f();\nelse if (b) g();", "if (a) f();\nif (b) g();"),
            ("if (a)\n  f();\ng();", "if (a) {\n  f();\n  g();\n}"),
            ("if (a) f();\ng();", "if (a) { f(); g(); }"),
        ],
    );
}
