//! The tests of a condition in another order, turned round, or with one more allowed.

use super::{Editor, Theme};
use crate::fix::syntax::{Kind, Node};

pub(super) fn propose(editor: &mut Editor) {
    for &node in editor.walk(editor.nodes) {
        if node.is_logical() && node.parent().is_none_or(|it| !it.is_binary(&[node.operator()])) {
            indexes_last(editor, node);
        }
    }
    for owner in editor.each(Kind::If) {
        let Some(condition) = owner.condition() else { continue };
        for test in condition.tests() {
            if matches!(test.kind(), Kind::Name | Kind::Index | Kind::Call) {
                let new = format!("{}{}", editor.syntax.spelled("not ", "!"), test.text());
                editor.replace(Theme::Condition, 4, test, new);
            }
            widened(editor, owner, test);
        }
    }
}

/// A test that uses an index goes after those that check it.
fn indexes_last(editor: &mut Editor, chain: Node) {
    let mut tests = vec![chain];
    while tests[0].is_binary(&[chain.operator()]) {
        tests.splice(..1, tests[0].parts());
    }
    let mut sorted = tests.clone();
    sorted.sort_by_key(|test| !test.all_of(Kind::Index).is_empty());
    let moved = tests.iter().zip(sorted).filter(|(old, new)| *old != new);
    let hunks = moved.map(|(old, new)| (old.range(), new.text().into())).collect();
    editor.propose(Theme::Range, 1, hunks).idea("indexes last".into());
}

/// Where an `if` stores a value in a place that is new, it may also be due where the value
/// there is greater, or the same.
fn widened(editor: &mut Editor, owner: Node, test: Node) {
    let tested: Vec<_> =
        test.all().into_iter().filter_map(Node::indexing).map(|it| it.1.key()).collect();
    let stores =
        owner.body().map(Node::all).unwrap_or_default().into_iter().filter_map(Node::assigning);
    for (place, value) in stores {
        let Some((array, index)) = place.indexing() else { continue };
        if !tested.contains(&index.key())
            || matches!(value.kind(), Kind::Number | Kind::Truth | Kind::Text)
        {
            continue;
        }
        for (sign, cost) in [(">", 3), ("==", 3), (">=", 4)] {
            let or = editor.syntax.spelled("or", "||");
            let mut new = format!("{} {or} {} {sign} {}", test.text(), place.text(), value.text());
            if test.parent().is_some_and(|it| it.is_binary(&["and", "&&"])) {
                new = format!("({new})");
            }
            editor
                .replace(Theme::Order, cost, test, new)
                .idea(format!("or {} {sign}", array.key()));
        }
    }
}

#[test]
fn conditions_change() {
    use crate::program::Language::{Cpp, Python};
    super::testing::assert_offered(
        Cpp,
        &[("if (!a[y] && y >= 0 && y < m) f();", "if (y >= 0 && y < m && !a[y]) f();")],
    );
    super::testing::assert_offered(
        Python,
        &[(
            "if ok and d[y] < 0: d[y] = t + 1",
            "if ok and (d[y] < 0 or d[y] > t + 1): d[y] = t + 1",
        )],
    );
}
