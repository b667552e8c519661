//! The least part of a source of C or C++ that holds an edit, so that building it costs little.

use super::draft::Draft;
use super::syntax::{Kind, Node, Syntax};
use crate::program::{Language, Switched, Version};

/// `drafts`, which have been made from `base`, in the form in which they are built.
pub(super) fn versions(base: &str, drafts: &[Draft], language: Language) -> Vec<Version> {
    let syntax = Syntax::parse(base, language).filter(|_| language.is_c_or_cpp());
    let mut nodes = syntax.as_ref().map(|it| it.root().all()).unwrap_or_default();
    nodes.retain(|it| {
        (is_a_statement(*it) || cast(*it).is_some())
            && it.within(Kind::Function).is_some()
            && it.is_well_formed()
    });
    let version = |Draft { text, .. }: &Draft| {
        let start = base.bytes().zip(text.bytes()).take_while(|(a, b)| a == b).count();
        let ends = base.bytes().skip(start).rev().zip(text.bytes().skip(start).rev());
        let changed = start..base.len() - ends.take_while(|(a, b)| a == b).count();
        // The innermost comes last.
        let node = nodes
            .iter()
            .rfind(|it| it.range().start <= changed.start && changed.end <= it.range().end);
        let part = node.map(|&node| {
            let place = node.range();
            let text = text[place.start..text.len() - (base.len() - place.end)].into();
            Switched { place, text, cast: cast(node) }
        });
        Version { text: text.clone(), part }
    };
    drafts.iter().map(version).collect()
}

/// Whether it could stand inside an `if`, and mean the same.
fn is_a_statement(node: Node) -> bool {
    let is_a_body_of_cases = node.parent().is_some_and(|it| {
        ["switch_statement", "try_statement", "catch_clause"].contains(&it.raw_kind())
    });
    let is_whole = node.is(Kind::Block)
        || node.is_statement() && !matches!(node.kind(), Kind::Declaration | Kind::OtherStatement);
    is_whole && !is_a_body_of_cases
}

/// For a condition, or the first value of a plain number.
fn cast(node: Node) -> Option<String> {
    let owner =
        node.ancestors().find(|it| !it.is(Kind::Brackets) && it.raw_kind() != "init_declarator")?;
    if matches!(owner.kind(), Kind::If | Kind::Loop) {
        return (owner.condition() == Some(node) && !node.is(Kind::Declaration))
            .then(|| "!!".into());
    }
    let (name, value) = node.parent()?.assigning().filter(|_| owner.is(Kind::Declaration))?;
    let kind = owner.parts().first()?.text();
    let is_plain = name.is(Kind::Name) && value == node && !node.raw_kind().ends_with("_list");
    (is_plain && ["int", "long long", "bool", "char"].contains(&kind)).then(|| format!("({kind})"))
}
