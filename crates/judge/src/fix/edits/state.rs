//! A variable that is set, tested or cleared in one place more, or in another place.

use std::collections::BTreeSet;

use super::arrays::{is_a_skip, joined};
use super::layout::{after, before, both, first_in, newline, statement};
use super::{Editor, Theme};
use crate::fix::syntax::{Kind, Node};
use crate::fix::variables::{Use, Variable};

const ADDERS: [&str; 7] = ["append", "add", "offer", "push", "push_back", "emplace", "insert"];

pub(super) fn propose(editor: &mut Editor) {
    let variables = editor.variables;
    for variable in editor.walk(variables) {
        if variable.used_as == Use::Array {
            let flags = Flags::of(editor, variable);
            flags.marks_and_tests(editor);
            flags.mark_of_the_start(editor);
        }
        reset(editor, variable);
        sorted(editor, variable);
    }
    for function in editor.each(Kind::Function).filter(|it| it.syntax.is_python()) {
        globals(editor, function);
    }
}

/// An array, taken to hold a flag for each index.
struct Flags<'t> {
    array: &'t Variable<'t>,
    /// The statements that store a constant in it, inside a loop.
    marks: Vec<Node<'t>>,
    /// That constant, or else a likely one.
    value: &'t str,
}

impl<'t> Flags<'t> {
    fn of(editor: &Editor<'t>, array: &'t Variable<'t>) -> Self {
        let is_a_mark = |(place, value): &(Node, Node)| {
            place.is(Kind::Index)
                && place.variable().is_some_and(|it| it.text() == array.name.text())
                && (value.is(Kind::Truth) || value.is(Kind::Number))
        };
        let stores: Vec<_> =
            editor.nodes.iter().filter_map(|it| it.assigning()).filter(is_a_mark).collect();
        let declared = array.origin().map_or("", Node::text);
        let usual = if declared.contains("False") {
            "True"
        } else if declared.contains("bool") {
            "true"
        } else {
            "1"
        };
        let marks = stores
            .iter()
            .filter_map(|(place, _)| place.statement())
            .filter(|it| it.is(Kind::Effect));
        Self { array, marks: marks.collect(), value: stores.last().map_or(usual, |it| it.1.text()) }
    }

    /// Its elements that stand in `node`.
    fn elements(&self, node: Node<'t>) -> Vec<Node<'t>> {
        let is_whole =
            |it: &Node| it.parent().and_then(Node::indexing).is_none_or(|(array, _)| array != *it);
        let is_ours =
            |it: &Node| it.variable().is_some_and(|it| it.text() == self.array.name.text());
        node.all_of(Kind::Index).into_iter().filter(is_whole).filter(is_ours).collect()
    }

    fn mark(&self, element: &str, value: &str) -> String {
        statement(self.array.name, &format!("{element} = {value}"))
    }

    /// An `if` that tests an element sets it too, and one that sets or passes on an index tests it.
    fn marks_and_tests(&self, editor: &mut Editor<'t>) {
        let name = self.array.name.text();
        for owner in editor.each(Kind::If).filter(|it| self.array.is_visible(*it)) {
            let Some((condition, body)) = owner.condition().zip(owner.body()) else { continue };
            let (tested, touched) = (self.elements(condition), self.elements(body));
            if let Some(element) =
                tested.first().filter(|it| touched.iter().all(|other| other.key() != it.key()))
            {
                let mark = self.mark(element.text(), self.value);
                let hunks =
                    if is_a_skip(owner) { after(owner, &mark) } else { first_in(owner, &mark) };
                editor.propose(Theme::Order, 2, hunks).idea(format!("mark {name}"));
            } else if tested.is_empty() && !self.marks.is_empty() {
                let mut elements: BTreeSet<_> =
                    touched.iter().map(|it| it.text().to_owned()).collect();
                if elements.is_empty() {
                    let first = added(body).into_iter().next();
                    elements.extend(first.map(|value| format!("{name}[{}]", value.text())));
                }
                for element in elements {
                    let test = match self.value {
                        "1" if editor.syntax.is_java() => format!("{element} == 0"),
                        _ => format!("{}{element}", editor.syntax.spelled("not ", "!")),
                    };
                    editor
                        .propose(Theme::Order, 3, joined(owner, body, &test, true))
                        .idea(format!("test {name}"));
                }
            }
        }
    }

    /// Before a loop that uses the array, what has just been put in a container is marked.
    fn mark_of_the_start(&self, editor: &mut Editor<'t>) {
        for owner in editor.each(Kind::Loop).filter(|it| it.raw_kind() == "while_statement") {
            let Some(element) = self.elements(owner).pop() else { continue };
            let earlier = owner.parent().map(Node::statements).unwrap_or_default();
            let earlier = earlier.into_iter().take_while(|it| *it != owner);
            let values: Vec<_> = earlier.flat_map(added).collect();
            for indexes in values.windows(element.all_of(Kind::Index).len().min(2)) {
                let indexes: Vec<_> = indexes.iter().map(|it| it.text()).collect();
                let element = format!("{}[{}]", self.array.name.text(), indexes.join("]["));
                for value in BTreeSet::from([
                    self.value,
                    if self.marks.is_empty() { "0" } else { self.value },
                ]) {
                    editor.propose(Theme::Order, 3, before(owner, &self.mark(&element, value)));
                }
            }
        }
    }
}

/// The values that `node` puts into a container, apart from constants.
fn added(node: Node) -> Vec<Node> {
    let is_an_adding = |it: &Node| {
        it.is_call_of(&ADDERS)
            || it.is_call_of(&["deque", "appendleft", "push_front", "addLast", "addFirst"])
    };
    let mut waiting: Vec<_> =
        node.all().into_iter().filter(is_an_adding).flat_map(Node::arguments).rev().collect();
    let mut values = Vec::new();
    while let Some(value) = waiting.pop() {
        if matches!(value.kind(), Kind::Name | Kind::Index | Kind::Member) || value.is_arithmetic()
        {
            values.push(value);
        } else {
            let inner =
                if value.field("arguments").is_some() { value.arguments() } else { value.parts() };
            waiting.extend(inner.into_iter().rev());
        }
    }
    values
}

/// A variable from outside a loop or a function begins afresh in it.
fn reset<'t>(editor: &mut Editor<'t>, variable: &Variable<'t>) {
    let (name, syntax) = (variable.name.text(), editor.syntax);
    let is_changed = |it: &Node| {
        let target = it.receiver().or(it.parts().first().copied()).and_then(Node::variable);
        let is_a_change = it.is(Kind::Assignment)
            || it.is_call_of(&ADDERS)
            || it.raw_kind() == "update_expression";
        is_a_change && target.is_some_and(|it| it.text() == name)
    };
    let is_a_c_array = variable.name.parent().is_some_and(|it| it.raw_kind() == "array_declarator");
    let mut resets = Vec::new();
    match variable.first_value() {
        _ if is_a_c_array => resets.push(format!("memset({name}, 0, sizeof({name}))")),
        Some(value)
            if value.text().contains(['\n', '"'])
                || value.text().contains("input")
                || value.text().contains("next") => {}
        Some(value) => resets.push(format!("{name} = {}", value.text())),
        None if variable.used_as == Use::Value => resets.push(format!("{name} = 0")),
        None => {}
    }
    if variable.used_as == Use::Object && syntax.language.is_c_or_cpp() {
        resets.push(format!("{name} = {{}}"));
    }
    if variable.origin().is_none() || !editor.nodes.iter().any(is_changed) {
        return;
    }
    let is_outermost = |it: &Node| {
        it.is(Kind::Loop) && it.within(Kind::Loop).is_none()
            || it.is(Kind::Function) && !syntax.is_python()
    };
    let uses_it = |it: &Node| {
        variable.used_as == Use::Value
            && matches!(it.kind(), Kind::If | Kind::Loop)
            && it.body().is_some_and(|it| it.all().iter().any(|it| it.text() == name))
    };
    let owners: Vec<_> =
        editor.nodes.iter().copied().filter(|it| is_outermost(it) || uses_it(it)).collect();
    let has_memset = !is_a_c_array
        || ["string.h", "cstring", "stdc++.h", "memory.h"]
            .iter()
            .any(|it| syntax.text.contains(it));
    let header = (0..0, format!("#include <string.h>{}", newline(variable.name)));
    for owner in owners
        .into_iter()
        .filter(|it| variable.is_visible(it.body().unwrap_or(*it)) && !it.contains(variable.name))
    {
        for (reset, form) in resets.iter().zip(0..) {
            let hunks = both(
                Vec::from_iter((!has_memset).then(|| header.clone())),
                first_in(owner, &statement(owner, reset)),
            );
            editor
                .propose(Theme::Order, 3, hunks)
                .idea(format!("reset {form} in {:?}", owner.range()));
        }
    }
}

/// A list that is filled is sorted before it is printed.
fn sorted<'t>(editor: &mut Editor<'t>, variable: &Variable<'t>) {
    let (name, syntax) = (variable.name.text(), editor.syntax);
    let is_filled =
        |it: &Node| it.is_call_of(&ADDERS) && it.receiver().is_some_and(|it| it.text() == name);
    let sorting = if syntax.is_java() {
        format!("java.util.Collections.sort({name});")
    } else {
        syntax
            .spelled(format!("{name}.sort()"), format!("std::sort({name}.begin(), {name}.end());"))
    };
    let shows_it = |it: &Node| {
        let all = it.all();
        it.is_statement()
            && all.iter().any(|it| it.prints())
            && all.iter().any(|it| it.text() == name)
            && !all.iter().any(is_filled)
    };
    if let Some(&user) =
        editor.nodes.iter().find(|it| shows_it(it)).filter(|_| editor.nodes.iter().any(is_filled))
    {
        editor.propose(Theme::Output, 3, before(user, &sorting));
    }
}

/// In Python, a function that assigns to a name has its own variable, unless it says `global`.
fn globals<'t>(editor: &mut Editor<'t>, function: Node<'t>) {
    let outer = editor.variables.iter().filter(|it| it.name.within(Kind::Function).is_none());
    let outer: BTreeSet<_> = outer.map(|it| it.name.text()).collect();
    let targets = function.all_of(Kind::Assignment).into_iter().filter_map(|it| it.field("left"));
    let mut names: BTreeSet<_> = targets.map(Node::text).collect();
    names.retain(|name| outer.contains(name));
    for name in &names {
        editor.propose(Theme::Value, 2, first_in(function, &format!("global {name}")));
    }
    if names.len() > 1 {
        editor.propose(
            Theme::Value,
            3,
            first_in(function, &format!("global {}", Vec::from_iter(names).join(", "))),
        );
    }
}

#[test]
fn state_is_set_tested_and_cleared() {
    use crate::program::Language::{Cpp, Python};
    let search = |head: &str, test: &str, found: &str| {
        let step = |y| {
            format!("  if {}:\n{}    q.append({y})\n", test.replace('Y', y), found.replace('Y', y))
        };
        format!(
            "a = [False] * m\nq = deque([n])\n{head}while q:\n  x = q.pop()\n{}{}",
            step("x + 1"),
            step("x * 2")
        )
    };
    let (test, mark) = ("ok and not a[Y]", "    a[Y] = True\n");
    let usual = search("", test, mark);
    super::testing::assert_offered(
        Python,
        &[
            (&search("", test, ""), &usual),
            (&search("", "ok", mark), &usual),
            (&usual, &search("a[n] = True\n", test, mark)),
            ("c = 0\ndef f():\n  c += 1\n", "c = 0\ndef f():\n  global c\n  c += 1\n"),
            ("a = []\na.append(x)\nprint(*a)\n", "a = []\na.append(x)\na.sort()\nprint(*a)\n"),
        ],
    );
    super::testing::assert_offered(
        Cpp,
        &[(
            "// cstring\nint a[9];\nwhile (t--) {\n  a[x] = 1;\n}",
            "// cstring\nint a[9];\nwhile (t--) {\n  memset(a, 0, sizeof(a));\n  a[x] = 1;\n}",
        )],
    );
}
