//! Another number, from near the one written, from the source or from the problem's bounds.

use std::collections::BTreeSet;

use super::{Editor, Theme};
use crate::fix::syntax::{Kind, Node};
use crate::fix::variables::{Use, Variable, introduces};

/// A number from here on is likely a size or a limit.
const LARGE: i64 = 50;
/// How far a size may be from the round number that it is meant to cover.
const SPARE: i64 = 10;
const BOUNDS: usize = 3;
const BEYOND_ANY: i64 = 2_000_000_000;
/// More than that of any edit that would take out the mistake which an offset makes up for.
const COST_OF_AN_OFFSET: i32 = 5;

pub(super) fn propose(editor: &mut Editor) {
    let written: BTreeSet<_> = editor.nodes.iter().filter_map(|node| node.number()).collect();
    for &node in editor.walk(editor.nodes) {
        match node.number() {
            Some(number) if number >= LARGE => large(editor, node, number, &written),
            Some(number) => small(editor, node, number, &written),
            None if is_a_value(editor, node) => off_by_one(editor, node),
            None => {}
        }
        if is_a_limit(node) {
            limit(editor, node);
        }
    }
}

/// Only an array that is too large for the memory can gain by being smaller.
fn is_too_small(node: Node, new: i64) -> bool {
    node.is_a_size() && node.number().is_some_and(|old| new < old && old < 1_000_000)
}

/// 100000 for 100001 or 99999.
fn rounded(number: i64) -> i64 {
    let unit = 10_i64.pow((number + SPARE).ilog10());
    let round = (number + SPARE) / unit * unit;
    if (number - round).abs() <= SPARE { round } else { number }
}

fn large(editor: &mut Editor, node: Node, number: i64, written: &BTreeSet<i64>) {
    let round = rounded(number);
    let bounds: Vec<_> = editor.bounds.iter().take(BOUNDS).copied().collect();
    let mut replace = |cost, new: i64, idea: String| {
        if new != number && !is_too_small(node, new) {
            editor.replace(Theme::Range, cost, node, new.to_string()).idea(idea);
        }
    };
    for (cost, step) in [(1, 1), (2, -1)] {
        replace(cost, number + step, format!("{number} {step:+}"));
        replace(cost + 1, number + step, format!("near {round} {step:+}"));
    }
    // A limit and the sizes that go with it keep their distance.
    let scales = [(3, 10 * round), (3, 2 * round), (4, round / 10), (5, 100 * round)];
    for (cost, new) in bounds.iter().map(|&bound| (2, rounded(bound))).chain(scales) {
        replace(cost, number - round + new, format!("near {round} to {new}"));
    }
    let others = written.iter().filter(|&&it| it >= LARGE).map(|&it| (4, it));
    for (cost, new) in bounds.iter().flat_map(|&bound| [(2, bound + 1), (3, bound)]).chain(others) {
        replace(cost, new, format!("{number} to {new}"));
    }
}

fn small(editor: &mut Editor, node: Node, number: i64, written: &BTreeSet<i64>) {
    let Some(parent) = node.parent() else { return };
    // `x + 0` and `x * 1` are better said by dropping the operand.
    let least = match parent.operator() {
        "+" | "-" if parent.is_arithmetic() => 1,
        _ if parent.is_arithmetic() => 2,
        _ => i64::MIN,
    };
    let mut others = vec![
        (2, number + 1),
        (2, number - 1),
        (if parent.is(Kind::List) { 2 } else { 4 }, -number),
        (4, 0),
        (4, 1),
        (5, -1),
    ];
    if number >= 10 {
        others.extend([(3, 10 * number), (3, number / 10)]);
    }
    if node.is_a_size() || number >= 10 {
        others.extend(editor.bounds.iter().take(BOUNDS).map(|bound| (4, bound + 1)));
    }
    // The best so far must start beyond any value.
    if number <= 0 && parent.assigning().is_some() && node.within(Kind::Loop).is_none() {
        others.extend([(4, -BEYOND_ANY), (5, BEYOND_ANY)]);
    }
    others.extend(written.iter().filter(|&&it| it < LARGE).map(|&it| (6, it)));
    for (cost, new) in others
        .into_iter()
        .filter(|&(_, new)| new != number && new >= least && !is_too_small(node, new))
    {
        let cost = cost + i32::from(parent.is(Kind::List) && parent.parts().len() > 3);
        let is_an_offset = number == 0
            && node.within(Kind::Loop).is_none()
            && parent
                .assigning()
                .is_some_and(|(place, _)| place.is(Kind::Name) && !bounds_a_loop(editor, place));
        let (theme, cost) = if is_an_offset {
            (Theme::Offset, cost.max(COST_OF_AN_OFFSET))
        } else {
            (Theme::Value, cost)
        };
        let edit = editor.replace(theme, cost, node, new.to_string());
        if cost <= 2 {
            edit.idea(format!("{number} to {new} after {}", parent.operator()));
        }
        // An array's first value, and every test for it.
        let array =
            parent.parts().first().filter(|it| it.is(Kind::Index)).and_then(|it| it.variable());
        let made = node.ancestors().find_map(Node::assigning).filter(|_| parent.is(Kind::List));
        if let Some(array) = array.filter(|_| parent.is_comparison()).or(made.map(|it| it.0)) {
            edit.idea(format!("{number} to {new} in {}", array.key()));
        }
    }
}

/// Such as the low end of a binary search. Its first value says where to begin, and is no offset.
fn bounds_a_loop(editor: &Editor, variable: Node) -> bool {
    let loops = editor.nodes.iter().filter(|it| it.raw_kind() == "while_statement");
    let mut names = loops.filter_map(|it| it.condition()).flat_map(|it| it.all_of(Kind::Name));
    names.any(|it| it.text() == variable.text())
}

/// Whether it is a whole expression whose value is used, and may be a number.
fn is_a_value(editor: &Editor, node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let may_be_a_number = match node.kind() {
        Kind::Name => {
            !introduces(node)
                && editor
                    .variable(node)
                    .is_some_and(|it| it.used_as == Use::Value && it.is_numeric())
        }
        Kind::Index => {
            node.variable().and_then(|it| editor.variable(it)).is_none_or(Variable::is_numeric)
        }
        Kind::Member => node.variable().is_some_and(|it| editor.variable(it).is_some()),
        Kind::Call if !editor.syntax.is_python() => {
            node.receiver().is_none() || node.is_call_of(&["size", "length", "get", "min", "max"])
        }
        Kind::Call => {
            !node.is_call_of(&["input", "readline", "readLine", "split", "map", "list", "deque"])
        }
        _ => {
            node.is_arithmetic()
                && node.parts().iter().all(|it| !it.is(Kind::List) && !it.is(Kind::Text))
        }
    };
    let is_second = parent.parts().get(1) == Some(&node);
    let is_used = parent.raw_kind().ends_with("argument_list")
        || matches!(parent.kind(), Kind::List | Kind::Jump)
        || parent.is_comparison()
        || node.is_a_size()
        || is_second
            && (parent.is(Kind::Index)
                || parent.is(Kind::Assignment)
                || parent.is_stream("cout", "<<"))
        || parent.assigning().is_some_and(|(_, value)| value == node);
    may_be_a_number && is_used
}

fn off_by_one(editor: &mut Editor, node: Node) {
    if node.is_binary(&["+", "-"]) && node.parts().last().is_some_and(|it| it.is(Kind::Number)) {
        return;
    }
    let is_printed =
        node.statement().is_some_and(Node::prints) || node.within(Kind::Jump).is_some();
    // In a comparison, `<=` says the same more plainly.
    let is_compared = node.parent().is_some_and(Node::is_comparison);
    let (theme, cost) = match () {
        () if node.is_a_size() => (Theme::Range, 1),
        () if is_printed => (Theme::Offset, COST_OF_AN_OFFSET),
        () => (Theme::Offset, if is_compared { 5 } else { 3 }),
    };
    if is_printed && !node.is_arithmetic() {
        editor.replace(theme, cost + 1, node, format!("-{}", node.text()));
    }
    for (sign, cost) in [('+', cost), ('-', cost + i32::from(!is_printed))] {
        let mut new = format!("{} {sign} 1", node.text());
        if node.parent().is_some_and(Node::is_arithmetic) {
            new = format!("({new})");
        }
        let place = node.parent().map(Node::raw_kind);
        editor
            .replace(theme, cost, node, new)
            .idea(format!("{} {sign} 1 in {place:?}", node.key()));
    }
}

/// Whether it limits a range, and is worked out from the program's variables.
fn is_a_limit(node: Node) -> bool {
    let is_worked_out =
        node.is(Kind::Name) || node.is_call_of(&["max", "min"]) || node.is_arithmetic();
    let is_above = |test: Node| {
        let place = test.parts().iter().position(|it| *it == node).unwrap_or(0);
        let sign = |at: Option<usize>| at.and_then(|at| test.signs().get(at).map(|it| it.text()));
        matches!(sign(place.checked_sub(1)), Some("<" | "<=" | ">" | ">="))
            || sign(Some(place)) == Some(">=")
    };
    let is_set_once = |it: Node| {
        it.assigning().is_some_and(|(_, value)| value == node)
            && !node.is(Kind::Name)
            && node.within(Kind::Loop).is_none()
    };
    let is_numeric = node.all_of(Kind::Text).is_empty();
    is_worked_out
        && is_numeric
        && node.all().iter().all(|it| !it.is(Kind::Index) && !it.is(Kind::List))
        && node.parent().is_some_and(|it| {
            node.is_a_size() || it.is_comparison() && is_above(it) || is_set_once(it)
        })
}

/// The problem's own bound takes its place, and one more where it is a size.
fn limit(editor: &mut Editor, node: Node) {
    let Some(&bound) = editor.bounds.first() else { return };
    let whole =
        node.parent().filter(|it| it.is(Kind::Brackets) && node.is_a_size()).unwrap_or(node);
    let names: BTreeSet<_> = node.all_of(Kind::Name).into_iter().map(Node::text).collect();
    let signs = node.parent().map(Node::signs).unwrap_or_default();
    let is_strict =
        node.is_a_size() || signs.last().is_some_and(|it| ["<", ">="].contains(&it.text()));
    for new in [bound, bound + 1] {
        let is_apt = is_strict == (new > bound);
        let cost = 3 + i32::from(!is_apt) + i32::from(node.is(Kind::Name));
        let edit = editor.replace(Theme::Range, cost, whole, new.to_string());
        edit.idea(format!("{} to {new}", node.key()));
        if is_apt {
            edit.idea(format!("{names:?} to the bound"));
        }
    }
    if node.is_a_size() {
        let doubled = format!("2 * ({})", node.text());
        editor.replace(Theme::Range, 4, whole, doubled).idea(format!("twice {}", node.key()));
    }
}

#[test]
fn numbers_change() {
    use crate::program::Language::{Cpp, Java, Python};
    super::testing::assert_offered(
        Python,
        &[
            ("a = [0] * 10001\nok = y <= 10000", "a = [0] * 100001\nok = y <= 100000"),
            ("m = 9\na = [0] * m", "m = 9\na = [0] * (m + 1)"),
            ("ok = 0 <= y <= max(n, k)", "ok = 0 <= y <= 100000"),
            ("a = [0] * (k + 1)\nok = y <= k", "a = [0] * 100001\nok = y <= 100000"),
            ("a = [0] * m\nif a[y] == 0: a[y] = t", "a = [-1] * m\nif a[y] == -1: a[y] = t"),
            ("best = 0", "best = -2000000000"),
            ("print(d[k])", "print(d[k] - 1)"),
        ],
    );
    super::testing::assert_offered(
        Cpp,
        &[
            ("int a[100000], b[100000];", "int a[100001], b[100001];"),
            ("#define MAX 100000 // size\nf();", "#define MAX 100001 // size\nf();"),
        ],
    );
    super::testing::assert_offered(Java, &[("int[] a = {1, 1};", "int[] a = {1, -1};")]);
}
