//! What a large input calls for: wider numbers, a deeper stack, and quicker input and containers.

use super::layout::{before, first_in, newline};
use super::{Editor, Hunk, Theme};
use crate::fix::syntax::{Kind, Node};

/// These edits change nothing on a small input, so it takes a clue to bring them forward.
const COST: i32 = 3;
pub(super) const EVERY_INT: &str = "every int";

pub(super) fn propose(editor: &mut Editor) {
    modulus_sooner(editor);
    if editor.syntax.is_python() {
        quick_containers(editor);
        python_settings(editor);
    } else {
        wider(editor);
        quick_streams(editor);
    }
}

/// One declaration is widened, or one product, or else every `int`.
fn wider<'t>(editor: &mut Editor<'t>) {
    let long = if editor.syntax.is_java() { "long" } else { "long long" };
    let is_mains = |it: Node| {
        it.is(Kind::Function) && it.text().split('(').next().is_some_and(|it| it.ends_with("main"))
    };
    let mut ints = editor.nodes.to_vec();
    ints.retain(|it| {
        it.text() == "int" && it.raw_kind().ends_with("_type") && !it.parent().is_some_and(is_mains)
    });
    // In Java an array's type is written twice in its declaration.
    let owner = |int: &Node<'t>| int.within(Kind::Declaration).or(int.parent()).unwrap_or(*int);
    for ints in editor.walk(ints.chunk_by(|a, b| owner(a) == owner(b))) {
        let owner = owner(&ints[0]);
        let mut hunks: Vec<_> = ints.iter().map(|it| (it.range(), long.to_owned())).collect();
        let is_declared_there = |name: Node| {
            !owner.is(Kind::Function)
                && editor.variable(name).is_some_and(|it| owner.contains(it.name))
        };
        hunks.extend(wide_formats(editor, &is_declared_there));
        editor.propose(Theme::Size, COST, hunks).idea(EVERY_INT.into());
    }
    for product in editor.each(Kind::Binary).filter(|it| it.is_binary(&["*"])) {
        let start = product.range().start;
        editor.propose(Theme::Size, COST + 1, vec![(start..start, format!("({long}) "))]);
    }
}

/// `%lld` for each `%d` of `scanf` or `printf` whose value has a variable that `is_wide`.
fn wide_formats(editor: &Editor, is_wide: &dyn Fn(Node) -> bool) -> Vec<Hunk> {
    let mut hunks = Vec::new();
    for call in editor.each(Kind::Call).filter(|it| it.is_call_of(&["scanf", "printf"])) {
        let arguments = call.arguments();
        let Some((format, values)) = arguments.split_first().filter(|_| !editor.syntax.is_java())
        else {
            continue;
        };
        for ((at, _), value) in format.text().match_indices('%').zip(values) {
            let is_no_index = |name: &Node| {
                name.within(Kind::Index).and_then(Node::variable).is_none_or(|it| it == *name)
            };
            if format.text()[at..].starts_with("%d")
                && value.all_of(Kind::Name).into_iter().filter(is_no_index).any(is_wide)
            {
                let after_the_sign = format.range().start + at + 1;
                hunks.push((after_the_sign..after_the_sign, "ll".into()));
            }
        }
    }
    hunks
}

/// A remainder that the program takes somewhere is also taken of a value that a loop works out.
fn modulus_sooner(editor: &mut Editor) {
    let remainders = editor.each(Kind::Binary).filter(|it| it.is_binary(&["%"]));
    let Some(modulus) = remainders.filter_map(|it| it.parts().pop()).last() else { return };
    for sum in editor.each(Kind::Binary).filter(|it| it.is_binary(&["+", "*"])) {
        let is_kept = |it: Node| it.assigning().is_some() && it.within(Kind::Loop).is_some();
        let new = if sum.parent().is_some_and(is_kept) {
            format!("({}) % {}", sum.text(), modulus.text())
        } else if sum.is_binary(&["*"]) && sum.parent().is_some_and(|it| it.is_binary(&["*"])) {
            format!("{} % {}", sum.text(), modulus.text())
        } else {
            continue;
        };
        editor.replace(Theme::Size, COST, sum, new).idea("every remainder".into());
    }
}

/// `cin` stops waiting for `stdio` and `cout`, and `endl` stops flushing.
fn quick_streams(editor: &mut Editor) {
    let reads = editor.nodes.iter().find(|it| it.is_stream("cin", ">>"));
    let Some(function) = reads.and_then(|it| it.within(Kind::Function)) else { return };
    let mut hunks = first_in(function, "std::ios::sync_with_stdio(false); std::cin.tie(0);");
    let flushes = editor
        .each(Kind::Name)
        .filter(|it| it.text() == "endl" && it.parent().is_some_and(|it| it.is(Kind::Binary)));
    hunks.extend(flushes.map(|it| (it.range(), r"'\n'".into())));
    editor.propose(Theme::Size, COST, hunks);
}

/// A list that is looked through is a slow set, and one that loses its first item a slow deque.
fn quick_containers(editor: &mut Editor) {
    for variable in editor.walk(editor.variables) {
        let (name, Some(list)) = (variable.name.text(), variable.first_value()) else { continue };
        let calls = |method: &'static str| {
            let is_ours = move |it: &Node| {
                it.is_call_of(&[method]) && it.receiver().is_some_and(|it| it.text() == name)
            };
            editor.each(Kind::Call).filter(is_ours)
        };
        let items = if list.text() == "[]" { "" } else { list.text() };
        let wrapped = |kind: &str| (list.range(), format!("{kind}({items})"));
        let adds = calls("append").filter_map(|it| Some((it.callee()?.range(), "add".into())));
        let as_a_set: Vec<_> = adds.chain([wrapped("set")]).collect();
        let pops = calls("pop").filter(|it| it.key().ends_with("(0)"));
        let mut as_a_deque: Vec<_> =
            pops.map(|it| (it.range(), format!("{name}.popleft()"))).collect();

        let is_searched = |it: &Node| {
            it.is_binary(&["in", "not in"]) && it.parts().last().is_some_and(|it| it.text() == name)
        };
        if editor.nodes.iter().any(is_searched) {
            editor.propose(Theme::Size, COST, as_a_set);
        }
        if !as_a_deque.is_empty() {
            as_a_deque.extend([
                wrapped("deque"),
                (0..0, format!("from collections import deque{}", newline(list))),
            ]);
            editor.propose(Theme::Size, COST, as_a_deque);
        }
    }
}

/// Python's `input` is slow, and it stops a recursion at a depth of 1000.
fn python_settings(editor: &mut Editor) {
    let (root, text) = (editor.syntax.root(), editor.syntax.text);
    let Some(first) = root.statements().into_iter().find(|it| !it.raw_kind().contains("import"))
    else {
        return;
    };
    let import = if text.contains("import sys") {
        String::new()
    } else {
        format!("import sys{}", newline(root))
    };
    let calls_itself = |it: Node| {
        it.field("name").is_some_and(|name| it.all().iter().any(|it| it.is_call_of(&[name.text()])))
    };
    if editor.each(Kind::Function).any(calls_itself) && !text.contains("setrecursionlimit") {
        editor.propose(
            Theme::Range,
            1,
            before(first, &format!("{import}sys.setrecursionlimit(10**6)")),
        );
    }
    if text.contains("input()") && !text.contains("stdin") {
        editor.propose(
            Theme::Size,
            COST,
            before(first, &format!("{import}input = sys.stdin.readline")),
        );
    }
}

#[test]
fn large_inputs_are_provided_for() {
    use super::testing::assert_offered;
    use crate::program::Language::{Cpp, Java, Python};
    assert_offered(
        Cpp,
        &[
            (
                "int a;\nint b;\nprintf(\"%d %d\", a, b);",
                "int a;\nlong long b;\nprintf(\"%d %lld\", a, b);",
            ),
            ("t += a * b;", "t += (long long) a * b;"),
            (
                "cin >> a;\ncout << a << endl;",
                "std::ios::sync_with_stdio(false); std::cin.tie(0);\ncin >> a;\ncout << a << '\\n';",
            ),
        ],
    );
    assert_offered(Java, &[("int[] a = new int[9];", "long[] a = new long[9];")]);
    assert_offered(
        Python,
        &[
            ("a = []\nif y not in a: a.append(y)", "a = set()\nif y not in a: a.add(y)"),
            ("q = [n]\nq.pop(0)", "from collections import deque\nq = deque([n])\nq.popleft()"),
            ("while a: b = b + c\nf(b % m)", "while a: b = (b + c) % m\nf(b % m)"),
            ("n = input()", "import sys\ninput = sys.stdin.readline\nn = input()"),
            ("def f(): f()", "import sys\nsys.setrecursionlimit(10**6)\ndef f(): f()"),
        ],
    );
}
