//! The compiler's warnings that are nearly always bugs.

use super::syntax::first_error;
use crate::build::{Built, Source, mentions};
use crate::finding::{Defect, Finding, Lint};

const MOST: usize = 5;

/// How a warning ends, in GCC and Clang, and what it means.
#[rustfmt::skip]
const FLAGS: &[(Lint, &[&str])] = &[
    (Lint::MissingReturn, &["-Wreturn-type]"]),
    (Lint::Uninitialized, &["-Wuninitialized]"]),
    (Lint::NoEffect, &["-Wunused-value]", "-Wunused-comparison]"]),
    (Lint::AssignmentAsCondition, &["-Wparentheses]"]),
    (Lint::EmptyBody, &["-Wempty-body]"]),
    (Lint::Format, &["-Wformat=]", "-Wformat]", "-Wformat-insufficient-args]"]),
    (Lint::Constant, &["-Woverflow]", "-Wconstant-conversion]", "-Wdiv-by-zero]", "-Wdivision-by-zero]", "-Wbool-compare]", "-Wtautological-constant-out-of-range-compare]"]),
    (Lint::Memset, &["-Wmemset-elt-size]", "-Wsizeof-pointer-memaccess]", "-Wmemset-transposed-args]"]),
];

pub(super) fn warnings(source: &Source, built: &Built) -> Vec<Finding> {
    let mut found = Vec::new();
    if let Some((standard, refusal)) = &built.refusal {
        // With no line, the compiler is just too old to know the usual standard.
        if let (message, Some(place)) = first_error(source, refusal) {
            found.push(Finding::from(Defect::OlderStandard { standard, message }).at(Some(place)));
        }
    }
    let messages = built.checked.as_ref().map_or(&built.messages, |checked| &checked.warnings);
    let lints = messages.lines().filter_map(|line| {
        let (message, flag) = line.split_once(" warning: ")?.1.rsplit_once(" [")?;
        let &(lint, _) = FLAGS.iter().find(|(_, flags)| flags.contains(&flag))?;
        // These flags also cover matters of style.
        let is_a_bug = match lint {
            Lint::AssignmentAsCondition => message.contains("assignment"),
            Lint::MissingReturn => message.contains("non-void"),
            _ => true,
        };
        let place = source.place(mentions(line, built.saved()?).next()?)?;
        is_a_bug
            .then(|| Finding::from(Defect::Lint { lint, message: message.into() }).at(Some(place)))
    });
    found.extend(lints.take(MOST));
    found
}
