//! A program's variables: where each can be named, and what it could stand in for.

use super::syntax::{Kind, Node, Syntax};

const NUMBERS: [&str; 7] = ["int", "long", "short", "char", "ll", "Integer", "size_t"];

/// How a variable is used. One can take another's place only if both are used alike.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Use {
    Value,
    Array,
    Object,
}

pub(super) struct Variable<'t> {
    /// Its first mention.
    pub(super) name: Node<'t>,
    scope: Node<'t>,
    /// As it is declared. Python has none.
    pub(super) kind: Option<Node<'t>>,
    pub(super) used_as: Use,
}

impl<'t> Variable<'t> {
    pub(super) fn is_visible(&self, at: Node) -> bool {
        let is_global = self.scope.parent().is_none() || self.scope.raw_kind() == "class_body";
        let is_known_early =
            is_global && !at.syntax.language.is_c_or_cpp() && at.within(Kind::Function).is_some();
        self.scope.contains(at) && (is_known_early || self.name.range().end <= at.range().start)
    }

    /// Whether it may be a number, or hold numbers.
    pub(super) fn is_numeric(&self) -> bool {
        let is_a_number =
            |it: &str| NUMBERS.contains(&it) || ["auto", "var", "double"].contains(&it);
        self.kind.is_none_or(|kind| {
            kind.text().split(|c: char| !c.is_alphanumeric() && c != '_').any(is_a_number)
        })
    }

    /// Whether it is declared, by a language that has that done, in a scope that has `offset`.
    pub(super) fn reaches(&self, offset: usize) -> bool {
        let is_local = self.kind.is_some() && self.name.within(Kind::Function).is_some();
        !is_local || (self.name.range().end..self.scope.range().end).contains(&offset)
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        let family = |it: &Self| {
            it.kind.map(|kind| {
                if NUMBERS.iter().any(|it| kind.text().ends_with(it)) {
                    String::new()
                } else {
                    kind.key()
                }
            })
        };
        let is_loose = self.used_as == Use::Array && self.name.syntax.language.is_c_or_cpp();
        self.used_as == other.used_as && (is_loose || family(self) == family(other))
    }

    /// The statement that declares it, or first sets it.
    pub(super) fn origin(&self) -> Option<Node<'t>> {
        self.name.statement().filter(|it| matches!(it.kind(), Kind::Declaration | Kind::Effect))
    }

    /// What it is first set to.
    pub(super) fn first_value(&self) -> Option<Node<'t>> {
        let (_, value) = self.name.ancestors().take(3).find_map(Node::assigning)?;
        Some(value)
    }
}

pub(super) fn variables<'t>(
    syntax: &'t Syntax<'t>,
    must_stop: &dyn Fn() -> bool,
) -> Vec<Variable<'t>> {
    let (root, mut variables) = (syntax.root(), Vec::<Variable>::new());
    let names = root.all_of(Kind::Name);
    for &name in names.iter().take_while(|_| !must_stop()).filter(|name| introduces(**name)) {
        let opens_a_scope = |it: &Node| match it.kind() {
            Kind::Function => true,
            Kind::Block | Kind::Loop => !syntax.is_python(),
            _ => it.raw_kind() == "class_body" || it.raw_kind().ends_with("comprehension"),
        };
        let scope = name.ancestors().find(opens_a_scope).unwrap_or(root);
        if variables.iter().any(|it| it.name.text() == name.text() && it.scope == scope) {
            continue;
        }
        let mentions = names.iter().filter(|it| it.text() == name.text() && scope.contains(**it));
        let uses: Vec<_> = mentions.map(|it| usage(*it)).collect();
        let used_as = [Use::Array, Use::Object].into_iter().find(|it| uses.contains(it));
        let kind = name
            .ancestors()
            .take(5)
            .take_while(|it| !it.is(Kind::Block))
            .find_map(|it| it.field("type"));
        let kind = kind.filter(|_| !syntax.is_python());
        variables.push(Variable { name, scope, kind, used_as: used_as.unwrap_or(Use::Value) });
    }
    variables
}

/// Whether a variable is declared by this mention or, in Python, set.
pub(super) fn introduces(name: Node) -> bool {
    let Some(parent) = name.parent() else { return false };
    let is = |field| parent.field(field) == Some(name);
    match parent.raw_kind() {
        "assignment" | "for_statement" | "for_in_clause" => is("left"),
        "pattern_list"
        | "tuple_pattern"
        | "list_pattern"
        | "parameters"
        | "typed_parameter"
        | "reference_declarator"
        | "structured_binding_declarator"
        | "declaration" => true,
        // `vector<int> seen(size);` looks like the head of a function.
        "function_declarator" => parent.within(Kind::Block).is_some(),
        "variable_declarator"
        | "formal_parameter"
        | "enhanced_for_statement"
        | "preproc_def"
        | "default_parameter" => is("name"),
        _ => is("declarator"),
    }
}

fn usage(name: Node) -> Use {
    match name.parent().filter(|parent| parent.parts().first() == Some(&name)) {
        Some(parent) if parent.is(Kind::Index) => Use::Array,
        Some(parent) if parent.is(Kind::Member) || parent.field("object") == Some(name) => {
            Use::Object
        }
        _ => Use::Value,
    }
}
