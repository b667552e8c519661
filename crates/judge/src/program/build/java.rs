//! Finds the names that Java needs, whatever the file was called.

use crate::program::language::Language;
use crate::program::tokens::tokens;

pub(crate) struct Names {
    /// `javac` insists that the file has this name.
    pub(crate) public_type: String,
    /// The class that has `main`, as `java` spells it.
    pub(crate) main_class: String,
}

pub(crate) fn names(source: &str) -> Names {
    let whole = tokens(source, Language::Java);
    let tokens: Vec<_> = whole.iter().map(|token| token.text).collect();
    let (mut package, mut public_type, mut main_class) = (String::new(), None, None);
    // For each open brace, the type that it opens, if any.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["package", ref rest @ ..] if scopes.is_empty() => {
                package =
                    rest.iter().copied().take_while(|&token| token != ";").chain(["."]).collect();
            }
            ["public", ..] => is_public = true,
            ["class" | "interface" | "enum" | "record", name, ..] if whole[at + 1].is_word() => {
                declared = Some(name);
                if is_public && scopes.is_empty() {
                    public_type = Some(name);
                }
            }
            ["{", ..] => scopes.push(declared.take()),
            ["}", ..] => {
                scopes.pop();
                (declared, is_public) = (None, false);
            }
            [";", ..] => (declared, is_public) = (None, false),
            ["void", "main", "(", ..] => {
                let path: Vec<&str> = scopes.iter().flatten().copied().collect();
                let is_preferred =
                    path.len() == 1 && (path[0] == "Main" || Some(path[0]) == public_type);
                if !path.is_empty() && (main_class.is_none() || is_preferred) {
                    main_class = Some(path.join("$"));
                }
            }
            _ => {}
        }
    }
    let public_type = public_type.unwrap_or("Main").to_owned();
    Names { main_class: package + main_class.as_ref().unwrap_or(&public_type), public_type }
}

/// `source` without its `package` line.
pub(crate) fn without_package(source: &str) -> &str {
    let tokens = tokens(source, Language::Java);
    let has_one = tokens.first().is_some_and(|token| token.text == "package");
    let end = tokens.iter().find(|token| has_one && token.text == ";");
    &source[end.map_or(0, |end| end.offset + 1)..]
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_come_from_the_code_alone() {
        for (source, public_type, main_class) in [
            (
                "package a.b; public final class 숨바꼭질 { void main(String[] a) {} }",
                "숨바꼭질",
                "a.b.숨바꼭질",
            ),
            (
                "// package x;\n/* public class No { */ class A {} class B { void main() {} }",
                "Main",
                "B",
            ),
            (
                r#"class A { char c = '{'; String s = "\"{"; } public class B { class C { void main() {} } }"#,
                "B",
                "B$C",
            ),
            (
                "class A { void main() { f(A.class); } } class Main { void main() {} }",
                "Main",
                "Main",
            ),
            ("class { \" ", "Main", "Main"),
        ] {
            let names = super::names(source);
            assert_eq!((&*names.public_type, &*names.main_class), (public_type, main_class));
        }
    }
}
