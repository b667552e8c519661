//! Asks whether an edit is among those proposed.

use super::{apply, edits};
use crate::fix::syntax::Syntax;
use crate::program::Language;

/// Each pair is a source and what one edit must make of it. C and Java stand inside `main`.
#[track_caller]
pub(super) fn assert_offered(language: Language, pairs: &[(&str, &str)]) {
    let whole = |code: &str| match language {
        Language::Python => code.to_owned(),
        Language::Java => format!("class A {{\nvoid main() {{\n{code}\n}}\n}}"),
        _ => format!("int main() {{\n{code}\n}}"),
    };
    for (from, to) in pairs {
        let text = whole(from);
        let syntax = Syntax::parse(&text, language).unwrap();
        let is_it = |edit: &super::Edit| apply(&text, &edit.hunks) == whole(to);
        assert!(
            edits(&syntax, &[100_000], &|| false).iter().any(is_it),
            "no edit makes\n{from}\ninto\n{to}"
        );
    }
}
