//! One operator for another, an operand dropped, and brackets.

use super::{Editor, Theme};
use crate::fix::syntax::{Kind, Node};

/// Each sign, and what may have been meant, with the cost.
#[rustfmt::skip]
const SLIPS: &[(&str, &[(&str, i32)])] = &[
    ("<", &[("<=", 1), (">", 4), ("!=", 5), (">=", 6), ("==", 6)]),
    (">", &[(">=", 1), ("<", 4), ("!=", 5), ("<=", 6), ("==", 6)]),
    ("<=", &[("<", 1), (">=", 4), ("==", 5)]),
    (">=", &[(">", 1), ("<=", 4), ("==", 4)]),
    ("==", &[("!=", 3), ("<=", 4), (">=", 4), ("<", 5), (">", 5)]),
    ("!=", &[("==", 3), ("<", 5), (">", 5)]),
    ("in", &[("not in", 4)]), ("not in", &[("in", 4)]),
    ("&&", &[("||", 3)]), ("||", &[("&&", 3)]), ("&", &[("&&", 3)]), ("|", &[("||", 3)]),
    ("+", &[("-", 3), ("*", 5)]), ("-", &[("+", 3)]), ("*", &[("+", 4), ("/", 6)]),
    ("/", &[("%", 4), ("*", 6)]), ("%", &[("/", 4), ("-", 6)]), ("**", &[("*", 4)]),
    ("+=", &[("=", 3), ("-=", 4)]), ("-=", &[("+=", 4)]),
];
/// Python's signs, and C's for the same.
const IN_PYTHON: [(&str, &str); 3] = [("and", "&&"), ("or", "||"), ("//", "/")];

pub(super) fn propose(editor: &mut Editor) {
    for &node in editor.walk(editor.nodes) {
        match node.kind() {
            Kind::Binary | Kind::Assignment => signs(editor, node),
            Kind::Not => negation(editor, node),
            Kind::Truth => truth(editor, node),
            _ if node.raw_kind() == "update_expression" => counting(editor, node),
            _ => {}
        }
        if node.is_arithmetic() || node.is_logical() {
            operands(editor, node);
            brackets(editor, node);
        }
    }
}

fn theme(node: Node) -> Theme {
    if node.is_comparison() || node.is_logical() { Theme::Condition } else { Theme::Value }
}

fn signs(editor: &mut Editor, node: Node) {
    let (is_python, parts) = (editor.syntax.is_python(), node.parts());
    let stands_alone = node.parent().is_some_and(|parent| parent.is(Kind::Effect));
    let statement = node.statement().map(|it| it.range().start);
    for (sign, sides) in node.signs().into_iter().zip(parts.windows(2)) {
        let (written, mut others) = (sign.text(), Vec::new());
        let usual = IN_PYTHON.iter().find(|it| it.0 == written).map_or(written, |it| it.1);
        for &(other, cost) in SLIPS.iter().filter(|it| it.0 == usual).flat_map(|it| it.1) {
            let own = IN_PYTHON.iter().find(|it| is_python && it.1 == other);
            others.push((own.map_or(other, |it| it.0), cost));
        }
        match written {
            "==" if stands_alone => others = vec![("=", 1)],
            "=" if !stands_alone => others.push(("==", 2)),
            "=" if !sides[1].is(Kind::Call) && !sides[1].is(Kind::Truth) => others.push(("+=", 4)),
            "/" if is_python => others.push(("//", 1)),
            "^" if is_python => others.push(("**", 1)),
            _ => {}
        }
        for (other, cost) in others {
            let edit = editor.replace(theme(node), cost, sign, other);
            if cost <= 3 {
                edit.idea(format!("{} {written} to {other}", sides[0].key()))
                    .idea(format!("{written} {} to {other}", sides[1].key()))
                    .idea(format!("{written} to {other} at {statement:?}"));
            }
        }
    }
}

fn negation(editor: &mut Editor, node: Node) {
    if let [operand] = node.parts()[..] {
        editor.replace(Theme::Condition, 4, node, operand.text());
    }
}

fn truth(editor: &mut Editor, node: Node) {
    let [yes, no] = editor.syntax.spelled(["True", "False"], ["true", "false"]);
    editor.replace(Theme::Value, 3, node, if node.text() == yes { no } else { yes });
}

/// `n++` has the value that `n` had before.
fn counting(editor: &mut Editor, node: Node) {
    for sign in node.signs() {
        editor.replace(Theme::Value, 5, sign, if sign.text() == "++" { "--" } else { "++" });
    }
    let is_used = node.parent().is_some_and(|it| !it.is(Kind::Effect) && !it.is(Kind::Loop));
    if let ([counter], true) = (&node.parts()[..], is_used) {
        let (name, sign) = (counter.text(), node.operator());
        let idea = format!("{name}{sign}");
        editor.replace(Theme::Value, 2, node, format!("{name} {} 1", &sign[..1])).idea(idea);
        let flipped = if node.text().ends_with(sign) { [sign, name] } else { [name, sign] };
        editor.replace(Theme::Value, 3, node, flipped.concat());
    }
}

/// Either one alone, or the two the other way round.
fn operands(editor: &mut Editor, node: Node) {
    let [left, right] = node.parts()[..] else { return };
    let is_off_by_one = right.number() == Some(1);
    for (kept, dropped, cost) in
        [(left, right, if is_off_by_one { 2 } else { 3 }), (right, left, 3)]
    {
        if !kept.is(Kind::Number) || node.is_a_size() {
            // `(n + 1)` becomes `n`, and not `(n)`.
            let outer = node.parent().filter(|it| it.is(Kind::Brackets) && !kept.is(Kind::Binary));
            let whole = outer.filter(|it| it.parent().is_some_and(|it| it.is(Kind::Binary)));
            let idea = format!("without {} {}", node.operator(), dropped.key());
            editor.replace(theme(node), cost, whole.unwrap_or(node), kept.text()).idea(idea);
        }
    }
    if node.is_binary(&["-", "/", "//", "%"]) && !right.is(Kind::Number) {
        editor.swap(Theme::Value, 4, left, right);
    }
}

/// Makes a weaker operator bind first: `(a or b) and c`, `(x - 1) % m`.
fn brackets(editor: &mut Editor, node: Node) {
    let [left, right] = node.parts()[..] else { return };
    let is_stronger = |it: &Node| {
        it.is_binary(if node.is_logical() { &["&&", "and"] } else { &["*", "/", "//", "%"] })
            && node.is_binary(&["||", "or", "+", "-"])
    };
    let mut spans = Vec::new();
    for inner in
        std::iter::successors(Some(right), |it| it.parts().first().copied()).take_while(is_stronger)
    {
        spans.push((left, inner.parts()[0]));
    }
    if is_stronger(&left) {
        spans.push((left.parts()[1], right));
    }
    for (first, last) in spans {
        let (start, end) = (first.range().start, last.range().end);
        let hunks = vec![(start..start, "(".into()), (end..end, ")".into())];
        let idea = format!("brackets round {}", node.operator());
        editor.propose(theme(node), if node.is_logical() { 1 } else { 3 }, hunks).idea(idea);
    }
    for side in [left, right].into_iter().filter(|it| it.is(Kind::Brackets)) {
        editor.replace(theme(node), 6, side, side.unbracketed().text());
    }
}

#[test]
fn operators_change() {
    use crate::program::Language::{Cpp, Python};
    super::testing::assert_offered(
        Python,
        &[
            ("if 0 <= y < k: f()", "if 0 <= y <= k: f()"),
            ("a = x < m\nb = y < m", "a = x <= m\nb = y <= m"),
            ("seen[y] == True", "seen[y] = True"),
            ("y = x / 10", "y = x // 10"),
            ("print(d[k] + 1)", "print(d[k])"),
            ("ok = a and b and c or d", "ok = a and b and (c or d)"),
            ("ok = a or b and c and d", "ok = (a or b) and c and d"),
            ("y = x - 1 % m", "y = (x - 1) % m"),
        ],
    );
    super::testing::assert_offered(
        Cpp,
        &[
            ("if (x = k) f();", "if (x == k) f();"),
            ("f(a, t++); f(b, t++);", "f(a, t + 1); f(b, t + 1);"),
        ],
    );
}
