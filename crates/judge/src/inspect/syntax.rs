//! Reads a compiler's messages for the first error.

use crate::build::{CompileError, Language, Source, mentions};
use crate::finding::{Defect, Finding, Place, SyntaxKind};

/// What the compilers say, in lower case, and what it means. The first that is found counts.
#[rustfmt::skip]
const SIGNS: &[(SyntaxKind, &[&str])] = &[
    (SyntaxKind::NoMain, &["reference to `main'", "reference to `winmain", "`main` function not found", "\"_main\""]),
    (SyntaxKind::MissingFile, &["no such file", "file not found", "does not exist", "unresolved import"]),
    (SyntaxKind::StrayCharacter, &["stray ", "invalid character", "invalid non-printable", "illegal character", "unknown start of token", "extended character"]),
    (SyntaxKind::Indentation, &["indent"]),
    (SyntaxKind::Brackets, &["never closed", "unmatched", "does not match opening", "unclosed", "mismatched closing", "end of input", "end of file", "missing terminating", "unterminated", "missing ) after", "expected ')'", "expected '}'", "')' expected", "expected ']'"]),
    (SyntaxKind::Punctuation, &["expected ';'", "';' expected", "expected ',' or ';'", "expected `;`", "expected ':'", "forgot a comma"]),
    (SyntaxKind::UnknownName, &["not declared", "undeclared", "cannot find", "not a member", "no member named", "does not name a type", "unknown type name", "undefined reference", "no method named"]),
    (SyntaxKind::NameTaken, &["is ambiguous", "redefinition", "redeclar", "already defined", "already been declared", "conflicting", "defined multiple times"]),
    (SyntaxKind::Types, &["no match", "invalid conversion", "cannot convert", "incompatible", "mismatched types", "invalid operands", "invalid types", "bad operand", "too few arguments", "too many arguments", "cannot be applied", "cannot be indexed"]),
];

pub(crate) fn compile_error(source: &Source, error: &CompileError) -> Finding {
    let (message, place) = first_error(source, error);
    let plain = message.to_lowercase().replace(['‘', '’'], "'");
    let signed = SIGNS.iter().find(|(_, signs)| signs.iter().any(|sign| plain.contains(sign)));
    let kind = signed.map_or(SyntaxKind::Other, |&(kind, _)| kind);
    Finding::from(Defect::Syntax { kind, message }).at(place.filter(|_| kind != SyntaxKind::NoMain))
}

/// The compiler's words for its first error, and the line of the source behind it.
pub(super) fn first_error(source: &Source, error: &CompileError) -> (String, Option<Place>) {
    let lines: Vec<&str> = error.messages.lines().collect();
    let words_of = |line: &str| -> Option<String> {
        let is_named = line
            .split(':')
            .next()
            .is_some_and(|name| name.ends_with("Error") && !name.contains(' '));
        let words = match source.language {
            Language::Python | Language::JavaScript => is_named.then_some(line),
            Language::Rust => line.strip_prefix("error")?.split_once(": ").map(|(_, words)| words),
            _ => line
                .find("undefined reference")
                .map(|at| &line[at..])
                .or(line.split_once("error: ").map(|(_, words)| words)),
        };
        words.map(String::from)
    };
    let Some((at, message)) =
        lines.iter().enumerate().find_map(|(at, line)| Some((at, words_of(line)?)))
    else {
        return (lines.first().copied().unwrap_or_default().into(), None);
    };
    // An error inside a template of the library follows the line that asked for it.
    let (up_to, beyond) = (lines[..=at].join("\n"), lines[at + 1..].join("\n"));
    let line = mentions(&up_to, &error.saved).last().or(mentions(&beyond, &error.saved).next());
    (message, line.and_then(|line| source.place(line)))
}
