//! The other half of what a statement does: the way back along an edge, the undoing after a
//! recursion, and the comparison with what was there.

use super::layout::{after, statement};
use super::{Editor, Theme};
use crate::fix::syntax::{Kind, Node};

/// What is written, and what undoes it.
#[rustfmt::skip]
const OPPOSITES: [[&str; 2]; 8] = [
    ["++", "--"], ["--", "++"], ["+=", "-="], ["-=", "+="],
    ["= true", "= false"], ["= True", "= False"], ["] = 1", "] = 0"], ["] = 0", "] = 1"],
];

pub(super) fn propose(editor: &mut Editor) {
    for effect in editor.each(Kind::Effect).filter(|it| it.within(Kind::Loop).is_some()) {
        way_back(editor, effect);
        undone(editor, effect);
        best_kept(editor, effect);
    }
}

/// `next[a].append(b)` is followed by the same from `b` to `a`.
fn way_back(editor: &mut Editor, effect: Node) {
    let is_a_value = |it: &Node| {
        editor.variable(*it).is_some()
            && Some(*it) != effect.all().into_iter().find_map(Node::variable)
    };
    let mut names = effect.all_of(Kind::Name);
    names.retain(is_a_value);
    let [from, to, ..] = names[..] else { return };
    if from.within(Kind::Index).is_some() && from.text() != to.text() {
        let (text, whole) = (effect.syntax.text, effect.range());
        let pieces = [
            &text[whole.start..from.range().start],
            to.text(),
            &text[from.range().end..to.range().start],
            from.text(),
            &text[to.range().end..whole.end],
        ];
        editor.propose(Theme::Order, 4, after(effect, &pieces.concat()));
    }
}

/// What is changed before a function calls itself is changed back after that.
fn undone(editor: &mut Editor, effect: Node) {
    let Some(function) = effect.within(Kind::Function).and_then(super::jumps::name) else { return };
    let recurses = |it: &Node| {
        it.range().start > effect.range().start
            && it.all().iter().any(|it| it.is_call_of(&[function]))
    };
    let Some(last) = effect.parent().and_then(|it| it.statements().into_iter().rfind(recurses))
    else {
        return;
    };
    let added_to = effect
        .parts()
        .first()
        .filter(|it| it.is_call_of(&["append", "push_back"]))
        .and_then(|it| it.receiver());
    let popping = added_to.map(|list| {
        statement(
            effect,
            &format!("{}.{}()", list.text(), effect.syntax.spelled("pop", "pop_back")),
        )
    });
    let opposite = OPPOSITES
        .iter()
        .find(|it| effect.text().contains(it[0]))
        .map(|it| effect.text().replacen(it[0], it[1], 1));
    if let Some(undoing) = popping.or(opposite) {
        editor.propose(Theme::Order, 2, after(last, &undoing));
    }
}

/// A store keeps the lesser or the greater of the old value and the new.
fn best_kept(editor: &mut Editor, effect: Node) {
    let Some((place, value)) = effect.parts().first().and_then(|it| it.assigning()) else { return };
    if place.variable().is_some()
        && (matches!(value.kind(), Kind::Name | Kind::Index) || value.is_arithmetic())
    {
        for function in
            if editor.syntax.is_java() { ["Math.min", "Math.max"] } else { ["min", "max"] }
        {
            editor.replace(
                Theme::Value,
                5,
                value,
                format!("{function}({}, {})", place.text(), value.text()),
            );
        }
    }
}

#[test]
fn statements_get_their_counterparts() {
    use crate::program::Language::{Cpp, Python};
    let edges = "g = []\nfor a, b in s:\n  g[a].append(b)\n";
    let search = "def f():\n  for x in s:\n    p.append(x)\n    f()\n";
    super::testing::assert_offered(
        Python,
        &[
            (edges, &format!("{edges}  g[b].append(a)\n")),
            (search, &format!("{search}    p.pop()\n")),
        ],
    );
    super::testing::assert_offered(Cpp, &[("for (;;) d[a] = c;", "for (;;) d[a] = min(d[a], c);")]);
}
