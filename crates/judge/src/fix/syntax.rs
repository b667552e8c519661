//! A source as a tree, in terms that Python, C, C++ and Java share.

use std::ops::Range;

use crate::program::Language;

/// What a node is, whatever its grammar calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Function,
    /// Statements in a row.
    Block,
    /// Python's `elif` is one too.
    If,
    Loop,
    /// `break`, `continue` or `return`.
    Jump,
    /// Of variables, in a language that has them declared.
    Declaration,
    /// An expression that stands as a statement.
    Effect,
    /// Any other statement, such as a `switch`.
    OtherStatement,
    Assignment,
    /// An operator between two operands, or Python's chain of comparisons.
    Binary,
    Not,
    Index,
    Call,
    Member,
    Brackets,
    /// The items of a list, a tuple or an initializer.
    List,
    Name,
    Number,
    Truth,
    Text,
    Comment,
    Other,
}

pub(super) struct Syntax<'t> {
    tree: tree_sitter::Tree,
    pub(super) text: &'t str,
    pub(super) language: Language,
}

#[derive(Clone, Copy)]
pub(super) struct Node<'t> {
    raw: tree_sitter::Node<'t>,
    pub(super) syntax: &'t Syntax<'t>,
}

impl<'t> Syntax<'t> {
    /// `None` for a language that we have no grammar for.
    pub(super) fn parse(text: &'t str, language: Language) -> Option<Self> {
        let grammar = match language {
            Language::C | Language::Cpp => tree_sitter_cpp::LANGUAGE,
            Language::Java => tree_sitter_java::LANGUAGE,
            Language::Python => tree_sitter_python::LANGUAGE,
            Language::Rust | Language::JavaScript => return None,
        };
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        let shown =
            if language.is_c_or_cpp() { without_false_templates(text) } else { text.into() };
        Some(Self { tree: parser.parse(shown, None)?, text, language })
    }

    pub(super) fn root(&'t self) -> Node<'t> {
        Node { raw: self.tree.root_node(), syntax: self }
    }

    /// How deeply its nodes are nested.
    pub(super) fn depth(&self) -> usize {
        let (mut level, mut depth) = (vec![self.root()], 0);
        while !level.is_empty() {
            (level, depth) = (level.into_iter().flat_map(Node::parts).collect(), depth + 1);
        }
        depth
    }

    pub(super) fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    pub(super) fn is_java(&self) -> bool {
        self.language == Language::Java
    }

    /// The first in Python, and the second in the others.
    pub(super) fn spelled<T>(&self, python: T, others: T) -> T {
        if self.is_python() { python } else { others }
    }
}

/// The grammar of C++ can take `x < 0 || x >= n` for a template, `x<0 || x>`. So it is shown
/// `>`, which binds alike, for each `<` that opens no list of types.
fn without_false_templates(text: &str) -> Vec<u8> {
    let opens_a_list = |rest: &str| {
        let mut depth = (1, 0);
        for (at, sign) in rest.char_indices() {
            match sign {
                '<' | '>' => depth.0 += if sign == '<' { 1 } else { -1 },
                '(' | ')' => depth.1 += if sign == '(' { 1 } else { -1 },
                _ if ";{?=|".contains(sign) || rest[at..].starts_with("&&") => return false,
                _ => {}
            }
            if depth.0 == 0 || depth.1 < 0 {
                return depth == (0, 0) && !rest[at..].starts_with(">=");
            }
        }
        false
    };
    let mut shown = text.as_bytes().to_vec();
    for (at, _) in text.match_indices('<') {
        let (before, rest) = (&text[..at], &text[at + 1..]);
        if !before.ends_with('<') && !rest.starts_with(['<', '=']) && !opens_a_list(rest) {
            shown[at] = b'>';
        }
    }
    shown
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}

impl<'t> Node<'t> {
    pub(super) fn kind(self) -> Kind {
        match self.raw_kind() {
            _ if !self.raw.is_named() => Kind::Other,
            "function_definition" | "method_declaration" | "constructor_declaration" => {
                Kind::Function
            }
            "module" | "block" | "compound_statement" | "constructor_body" => Kind::Block,
            "if_statement" | "elif_clause" => Kind::If,
            "while_statement"
            | "do_statement"
            | "for_statement"
            | "for_range_loop"
            | "enhanced_for_statement" => Kind::Loop,
            "break_statement" | "continue_statement" | "return_statement" => Kind::Jump,
            "declaration" | "local_variable_declaration" | "field_declaration" => Kind::Declaration,
            "expression_statement" => Kind::Effect,
            "assignment" | "augmented_assignment" | "assignment_expression" => Kind::Assignment,
            "binary_expression"
            | "binary_operator"
            | "boolean_operator"
            | "comparison_operator" => Kind::Binary,
            "not_operator" => Kind::Not,
            "unary_expression" if self.text().starts_with('!') => Kind::Not,
            "subscript" | "subscript_expression" | "array_access" => Kind::Index,
            "call" | "call_expression" | "method_invocation" => Kind::Call,
            "attribute" | "field_expression" | "field_access" => Kind::Member,
            "parenthesized_expression" | "condition_clause" => Kind::Brackets,
            "list" | "tuple" | "set" | "expression_list" | "initializer_list"
            | "array_initializer" => Kind::List,
            "identifier" => Kind::Name,
            "true" | "false" => Kind::Truth,
            "string" | "string_literal" | "char_literal" | "character_literal" => Kind::Text,
            "comment" | "line_comment" | "block_comment" => Kind::Comment,
            _ if self.number().is_some() => Kind::Number,
            other if other.ends_with("_statement") => Kind::OtherStatement,
            _ => Kind::Other,
        }
    }

    pub(super) fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// Its grammar's own name for it.
    pub(super) fn raw_kind(self) -> &'static str {
        self.raw.kind()
    }

    pub(super) fn range(self) -> Range<usize> {
        let mut range = self.raw.byte_range();
        // A macro's body has the blanks round it, and a comment after it.
        if self.raw_kind() == "preproc_arg" {
            let body = self.syntax.text[range.clone()].split("//").next().unwrap_or_default();
            range = range.start + body.len() - body.trim_start().len()
                ..range.start + body.trim_end().len();
        }
        range.start..range.end.max(range.start)
    }

    pub(super) fn text(self) -> &'t str {
        &self.syntax.text[self.range()]
    }

    /// Its text without blanks, to tell whether two expressions are the same.
    pub(super) fn key(self) -> String {
        self.text().split_whitespace().collect()
    }

    /// Whether the grammar has understood all of it, which a macro can prevent.
    pub(super) fn is_well_formed(self) -> bool {
        !self.raw.has_error()
    }

    /// From 1.
    pub(super) fn line(self) -> u32 {
        self.raw.start_position().row as u32 + 1
    }

    /// The value of a whole number, with its sign.
    pub(super) fn number(self) -> Option<i64> {
        let kinds =
            ["integer", "float", "literal", "preproc_arg", "unary_operator", "unary_expression"];
        if !kinds.iter().any(|kind| self.raw_kind().ends_with(kind)) || self.range().len() > 24 {
            return None;
        }
        let digits = self.text().trim_end_matches(['l', 'L']).replace('_', "");
        let power = |(first, zeros): (&str, &str)| {
            first.parse::<i64>().ok()?.checked_mul(10_i64.checked_pow(zeros.parse().ok()?)?)
        };
        let number = digits.parse().ok().or_else(|| digits.split_once('e').and_then(power));
        number.filter(|number: &i64| number.unsigned_abs() < 1 << 56)
    }

    fn wrap(self, raw: tree_sitter::Node<'t>) -> Self {
        Self { raw, ..self }
    }

    pub(super) fn field(self, name: &str) -> Option<Self> {
        self.raw.child_by_field_name(name).map(|raw| self.wrap(raw))
    }

    pub(super) fn parent(self) -> Option<Self> {
        self.raw.parent().map(|raw| self.wrap(raw))
    }

    pub(super) fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// The nearest ancestor of this kind.
    pub(super) fn within(self, kind: Kind) -> Option<Self> {
        self.ancestors().find(|node| node.is(kind))
    }

    pub(super) fn contains(self, other: Self) -> bool {
        self.range().start <= other.range().start && other.range().end <= self.range().end
    }

    /// Its children, without signs, keywords and comments.
    pub(super) fn parts(self) -> Vec<Self> {
        let mut cursor = self.raw.walk();
        let children = self.raw.named_children(&mut cursor).map(|raw| self.wrap(raw));
        children.filter(|child| !child.is(Kind::Comment)).collect()
    }

    /// Its own signs and keywords.
    pub(super) fn signs(self) -> Vec<Self> {
        let mut cursor = self.raw.walk();
        let children = self.raw.children(&mut cursor).filter(|raw| !raw.is_named());
        children.map(|raw| self.wrap(raw)).collect()
    }

    /// Its first sign, such as `<=`.
    pub(super) fn operator(self) -> &'t str {
        self.signs().first().map_or("", |sign| sign.text())
    }

    /// Itself and all below it, in the order of the text. A literal has nothing below it.
    pub(super) fn all(self) -> Vec<Self> {
        let (mut all, mut waiting) = (Vec::new(), vec![self]);
        while let Some(node) = waiting.pop() {
            all.push(node);
            if !matches!(node.kind(), Kind::Number | Kind::Text) {
                waiting.extend(node.parts().into_iter().rev());
            }
        }
        all
    }

    pub(super) fn all_of(self, kind: Kind) -> Vec<Self> {
        self.all().into_iter().filter(|node| node.is(kind)).collect()
    }
}

#[test]
fn a_comparison_is_no_template() {
    let text =
        "#include <set>\nset<pair<int, int>> s;\nbool b = x < 0 || x >= n || y < 0 || y > m;";
    let syntax = Syntax::parse(text, Language::Cpp).unwrap();
    let comparisons = syntax.root().all().into_iter().filter(|it| it.is_comparison());
    assert_eq!(
        comparisons.map(Node::text).collect::<Vec<_>>(),
        ["x < 0", "x >= n", "y < 0", "y > m"]
    );
    assert!(syntax.root().is_well_formed());
}
