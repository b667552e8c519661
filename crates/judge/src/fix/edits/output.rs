//! What is printed beside the answer, and how the answer is laid out.

use super::layout::removed;
use super::{Editor, Hunk, Theme};
use crate::fix::syntax::{Kind, Node};

pub(super) fn propose(editor: &mut Editor) {
    let prints: Vec<_> = editor.nodes.iter().copied().filter(|node| node.prints()).collect();
    for &print in editor.walk(&prints) {
        // All but the last one or two may be left from debugging, or all in one loop.
        let in_its_block = |it: &Node| it.parent() == print.parent();
        let same_branch = |it: &Node| {
            it.within(Kind::If).is_some() && it.within(Kind::If) == print.within(Kind::If)
        };
        without(editor, 2, prints.iter().filter(|it| **it == print));
        without(editor, 2, prints.iter().filter(|it| **it != print));
        without(editor, 3, prints.iter().filter(|it| !in_its_block(it) && !same_branch(it)));
        for owner in print.ancestors().filter(|it| matches!(it.kind(), Kind::Loop | Kind::Function))
        {
            without(editor, 3, prints.iter().filter(|it| owner.contains(**it)));
        }
        pieces(editor, print);
    }
    let has_a_label = |it: &&Node| it.all_of(Kind::Text).into_iter().any(is_a_label);
    without(editor, 2, prints.iter().filter(has_a_label));
    for call in editor.each(Kind::Call).filter(|it| it.is_call_of(&["input"])) {
        for prompt in call.arguments() {
            editor.replace(Theme::Output, 1, prompt, "").idea("no prompts".into());
        }
    }
}

/// Each goes with the loop or the `if` in which it stands alone.
fn without<'a, 't: 'a>(editor: &mut Editor, cost: i32, prints: impl Iterator<Item = &'a Node<'t>>) {
    let prints: Vec<_> = prints.copied().collect();
    let is_emptied = |it: Node| {
        let all_go = |it: Node| {
            matches!(it.kind(), Kind::If | Kind::Loop | Kind::Block)
                || prints.contains(&it)
                || it.is(Kind::Declaration) && !it.is_statement()
        };
        it.all().into_iter().filter(|it| it.is_statement()).all(all_go)
    };
    let whole = |print: &Node<'t>| {
        let owners = print
            .ancestors()
            .take_while(|it| !it.is(Kind::Function))
            .filter(|it| it.is_statement());
        owners.take_while(|it| is_emptied(*it)).last().unwrap_or(*print)
    };
    let mut hunks: Vec<Hunk> = prints.iter().map(whole).map(removed).collect();
    hunks.dedup();
    let parts = (0..hunks.len()).collect();
    editor.propose(Theme::Output, cost, hunks).parts = parts;
}

/// Whether a text has more in it than blanks and the places for values.
fn is_a_label(text: Node) -> bool {
    let bare = ["\\n", "%lld", "%d", "%s", "%c"]
        .iter()
        .fold(text.text().to_owned(), |it, sign| it.replace(sign, ""));
    bare.contains(|c: char| c.is_alphabetic() || ":=".contains(c))
}

fn pieces(editor: &mut Editor, print: Node) {
    let Some(&call) = print.parts().first() else { return };
    let (arguments, end) = (call.arguments(), call.range().end);
    // One piece less: an argument, or an operand of `<<`.
    for pair in arguments.windows(2) {
        let (first, second) = (pair[0].range(), pair[1].range());
        for gone in [first.start..second.start, first.end..second.end] {
            editor.propose(Theme::Output, 3, vec![(gone, String::new())]);
        }
        editor.swap(Theme::Output, 4, pair[0], pair[1]);
    }
    for link in call.all().into_iter().filter(|it| it.is_stream("cout", "<<")) {
        editor.propose(
            Theme::Output,
            3,
            vec![(link.parts()[0].range().end..link.range().end, String::new())],
        );
    }
    if call.is_stream("cout", "<<") {
        editor.propose(Theme::Output, 3, vec![(end..end, r#" << "\n""#.into())]);
    }
    if let Some(&format) =
        arguments.first().filter(|it| it.is(Kind::Text) && !editor.syntax.is_python())
    {
        let inner = format.text().trim_matches('"');
        let places = inner.find('%').map(|at| &inner[at..]);
        for (cost, new) in [(3, format!("{inner}\\n")), (4, format!("{inner} "))]
            .into_iter()
            .chain(places.map(|it| (2, it.into())))
        {
            editor.replace(Theme::Output, cost, format, format!("\"{new}\""));
        }
    }
    if editor.syntax.is_python() {
        python_values(editor, call);
    }
}

/// A list's items and not the list, a list backward, or a text's values without its words.
fn python_values(editor: &mut Editor, call: Node) {
    for value in call.all().into_iter().filter(|it| {
        it.parent().is_some_and(|it| ["argument_list", "list_splat"].contains(&it.raw_kind()))
    }) {
        if matches!(value.kind(), Kind::Name | Kind::Index | Kind::Call) {
            editor.replace(Theme::Output, 4, value, format!("*{}", value.text()));
            editor.replace(Theme::Output, 4, value, format!("{}[::-1]", value.text()));
        }
        for place in value.parts().into_iter().filter(|it| it.raw_kind() == "interpolation") {
            editor.replace(Theme::Output, 2, value, place.text().trim_matches(['{', '}']));
        }
    }
}

#[test]
fn output_changes() {
    use crate::program::Language::{Cpp, Python};
    super::testing::assert_offered(
        Python,
        &[
            (
                "while a:\n  print(x)\n  f()\n  for y in q:\n    print(y)\nprint(t)\n",
                "while a:\n  f()\nprint(t)\n",
            ),
            ("s = input('N: ')", "s = input()"),
            ("print(f'answer: {t}')", "print(t)"),
            ("print(route)", "print(*route)"),
        ],
    );
    super::testing::assert_offered(
        Cpp,
        &[
            ("cout << \"answer: \" << t;", "cout << t;"),
            ("printf(\"%d\", t);", "printf(\"%d\\n\", t);"),
        ],
    );
}
