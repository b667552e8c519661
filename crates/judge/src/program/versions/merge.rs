//! One program of C or C++ that can be any of many versions.
//!
//! Versions that change one part stand side by side in its place, behind a test of
//! `solve_version`. Any others are whole copies, each in a namespace.

use std::cmp::Reverse;
use std::fmt::Write;
use std::ops::Range;

use super::{Merged, Switched, Version, name};
use crate::program::build::INCLUDE_FOLDER;

const PICKER: (&str, &str) = ("pick_version.c", include_str!("pick_version.c"));

/// Versions of one part must be neighbours, and come before those of what is inside it.
pub(super) fn order(version: &Version) -> Option<(usize, Reverse<usize>)> {
    version.part.as_ref().map(|it| (it.place.start, Reverse(it.place.end)))
}

/// All of `versions` change one part, and are in [`order`], or none does.
pub(super) fn program(base: &str, versions: &[(usize, &Version)], is_clang: bool) -> Merged {
    let mut main = String::from("extern int solve_version;\n");
    match versions {
        [(_, only)] => {
            return Merged { main: only.text.clone(), files: Vec::new(), flags: Vec::new() };
        }
        [(_, Version { part: Some(_), .. }), ..] => {
            switches(&mut main, base, 0..base.len(), versions, &mut 0);
        }
        _ => copies(&mut main, versions),
    }
    let mut flags = vec![format!("{INCLUDE_FOLDER}/{}", PICKER.0)];
    flags.extend(is_clang.then(|| "-ferror-limit=0".into()));
    Merged { main, files: vec![(PICKER.0.into(), PICKER.1.into())], flags }
}

/// `text` under the version's name, so that an error in it says whose it is.
fn labelled(index: usize, text: &str) -> String {
    format!("\n#line 1 \"{}\"\n{text}\n#line 1 \"base\"\n", name(index))
}

/// Writes `range` of `base`, with the versions from `next` on that lie in it.
fn switches(
    out: &mut String,
    base: &str,
    mut range: Range<usize>,
    versions: &[(usize, &Version)],
    next: &mut usize,
) {
    let part = |at: usize| versions.get(at)?.1.part.as_ref();
    while let Some(Switched { place, cast, .. }) =
        part(*next).filter(|it| it.place.end <= range.end)
    {
        let (first, mut choices) = (*next, String::new());
        while let Some(own) = part(*next).filter(|it| it.place == *place) {
            let text = labelled(versions[*next].0, &own.text);
            let _ = match cast {
                Some(cast) => write!(choices, "solve_version == {next} ? {cast}({text}) : "),
                None => write!(choices, "if (solve_version == {next}) {{{text}}} else "),
            };
            *next += 1;
        }
        // A part that is not being tried costs just one test.
        let is_tried = format!("solve_version >= {first} && solve_version < {next}");
        out.push_str(&base[range.start..place.start]);
        let _ = match cast {
            Some(cast) => writeln!(out, "({is_tried} ? ({choices}0) : {cast}("),
            None => writeln!(out, "{{ if ({is_tried}) {{ {choices}; }} else {{"),
        };
        switches(out, base, place.clone(), versions, next);
        out.push_str(if cast.is_some() { "\n))" } else { "\n} }" });
        range.start = place.end;
    }
    out.push_str(&base[range]);
}

fn copies(out: &mut String, versions: &[(usize, &Version)]) {
    let directive = |line: &'_ str, word| {
        Some(
            line.trim_start().strip_prefix('#')?.trim_start().strip_prefix(word)?.trim().to_owned(),
        )
    };
    // A header that has been included already adds nothing inside a namespace.
    let lines = versions.iter().flat_map(|(_, version)| version.text.lines());
    let mut headers: Vec<_> = lines.filter_map(|line| directive(line, "include")).collect();
    headers.sort();
    headers.dedup();
    for header in headers {
        let _ = writeln!(out, "#include {header}");
    }
    let mut choices = String::new();
    for (place, &(index, Version { text, .. })) in versions.iter().enumerate() {
        let space = name(index);
        let _ = writeln!(out, "namespace {space} {{{}}}", labelled(index, &with_return(text)));
        for definition in text.lines().filter_map(|line| directive(line, "define")) {
            let _ =
                writeln!(out, "#undef {}", definition.split(['(', ' ', '\t']).next().unwrap_or(""));
        }
        let _ = write!(
            choices,
            "case {place}: return ((int (*)(int, char **))&{space}::main)(count, words);"
        );
    }
    let _ = writeln!(
        out,
        "int main(int count, char **words) {{ switch (solve_version) {{ {choices} }} }}"
    );
}

/// Only the real `main` may end without a `return`.
fn with_return(text: &str) -> String {
    let tokens = crate::program::tokens::tokens(text, crate::program::Language::Cpp);
    let from_main = tokens.iter().skip_while(|token| token.text != "main");
    let mut depth = 0;
    for token in from_main {
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        if token.text == "}" && depth == 0 {
            return [&text[..token.offset], " return 0; ", &text[token.offset..]].concat();
        }
    }
    text.into()
}
