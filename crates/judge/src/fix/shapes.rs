//! The parts of statements and expressions, where the grammars name them differently.

use super::syntax::{Kind, Node};

const PRINTERS: [&str; 7] = ["print", "println", "printf", "puts", "putchar", "write", "newLine"];

impl Node<'_> {
    pub(super) fn is_statement(self) -> bool {
        use Kind::{Declaration, Effect, If, Jump, Loop, OtherStatement};
        let is_in_a_head =
            || self.parent().is_some_and(|it| it.is(Loop) && it.field("body") != Some(self));
        matches!(self.kind(), Declaration | Effect | If | Jump | Loop | OtherStatement)
            && self.raw_kind() != "elif_clause"
            && !is_in_a_head()
    }

    /// The statement that it is, or is a part of.
    pub(super) fn statement(self) -> Option<Self> {
        [self].into_iter().chain(self.ancestors()).find(|node| node.is_statement())
    }

    /// The statements of a block. Any other body is its own one statement.
    pub(super) fn statements(self) -> Vec<Self> {
        if self.is(Kind::Block) { self.parts() } else { vec![self] }
    }

    /// What a loop repeats, a function does, or an `if` does when its condition holds.
    pub(super) fn body(self) -> Option<Self> {
        self.field("body").or(self.field("consequence"))
    }

    /// That of an `if` or a loop, without the brackets that C puts round it.
    pub(super) fn condition(self) -> Option<Self> {
        let condition = self.field("condition")?;
        if condition.is(Kind::Brackets) && !self.syntax.is_python() {
            return condition.parts().pop();
        }
        Some(condition)
    }

    pub(super) fn unbracketed(self) -> Self {
        match self.parts()[..] {
            [inner] if self.is(Kind::Brackets) => inner.unbracketed(),
            _ => self,
        }
    }

    pub(super) fn is_binary(self, operators: &[&str]) -> bool {
        self.is(Kind::Binary) && operators.contains(&self.operator())
    }

    pub(super) fn is_logical(self) -> bool {
        self.is_binary(&["&&", "||", "and", "or"])
    }

    pub(super) fn is_comparison(self) -> bool {
        self.is_binary(&["<", "<=", ">", ">=", "==", "!="])
    }

    pub(super) fn is_arithmetic(self) -> bool {
        self.is_binary(&["+", "-", "*", "/", "//", "%", "**"])
    }

    /// The tests that `and` and `or` join in a condition.
    pub(super) fn tests(self) -> Vec<Self> {
        let inner = self.unbracketed();
        if inner.is_logical() {
            inner.parts().into_iter().flat_map(Self::tests).collect()
        } else {
            vec![self]
        }
    }

    /// The array and the index of `array[index]`.
    pub(super) fn indexing(self) -> Option<(Self, Self)> {
        let [array, mut index] = self.parts()[..] else { return None };
        if index.raw_kind() == "subscript_argument_list" {
            index = *index.parts().first()?;
        }
        (self.is(Kind::Index) && index.raw_kind() != "slice").then_some((array, index))
    }

    /// The variable that `a`, `a[i][j]` or `a.x` is a part of.
    pub(super) fn variable(self) -> Option<Self> {
        match self.kind() {
            Kind::Name => Some(self),
            Kind::Index | Kind::Member => self.parts().first()?.variable(),
            _ => None,
        }
    }

    /// The left and the right of an assignment with `=`, or of a variable and its first value.
    pub(super) fn assigning(self) -> Option<(Self, Self)> {
        match self.raw_kind() {
            "init_declarator" => self.field("declarator").zip(self.field("value")),
            "variable_declarator" => self.field("name").zip(self.field("value")),
            _ if self.is(Kind::Assignment) && self.signs().iter().any(|it| it.text() == "=") => {
                self.field("left").zip(self.field("right"))
            }
            _ => None,
        }
    }

    /// The last name before a call's arguments.
    pub(super) fn callee(self) -> Option<Self> {
        let mut callee =
            self.field("name").or(self.field("function")).filter(|_| self.is(Kind::Call))?;
        while let Some(&last) =
            callee.parts().last().filter(|_| callee.raw_kind() != "template_function")
        {
            callee = last;
        }
        Some(callee)
    }

    pub(super) fn is_call_of(self, names: &[&str]) -> bool {
        self.callee().is_some_and(|callee| names.contains(&callee.text()))
    }

    /// What a method is called on.
    pub(super) fn receiver(self) -> Option<Self> {
        let member = self.field("function").filter(|function| function.is(Kind::Member));
        self.field("object").or_else(|| member?.parts().first().copied())
    }

    pub(super) fn arguments(self) -> Vec<Self> {
        self.field("arguments").map(Self::parts).unwrap_or_default()
    }

    /// Whether it is `cout << …`, with the `stream` and the sign given.
    pub(super) fn is_stream(self, stream: &str, sign: &str) -> bool {
        self.is_binary(&[sign])
            && self
                .parts()
                .first()
                .is_some_and(|it| it.text().ends_with(stream) || it.is_stream(stream, sign))
    }

    /// Whether it is a statement that prints.
    pub(super) fn prints(self) -> bool {
        let prints = |it: &Self| it.is_call_of(&PRINTERS) || it.is_stream("cout", "<<");
        self.is(Kind::Effect) && self.parts().iter().any(prints)
    }

    /// Whether it gives the length of an array that is being made.
    pub(super) fn is_a_size(self) -> bool {
        let Some(parent) = self.parent() else { return false };
        let repeats_a_list = parent.is_binary(&["*"]) && parent.parts()[0].is(Kind::List);
        parent.field("size") == Some(self)
            || parent.raw_kind() == "dimensions_expr"
            || repeats_a_list && !self.is(Kind::List)
            || parent.is(Kind::Brackets) && parent.is_a_size()
    }
}
