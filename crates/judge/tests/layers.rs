//! Each layer of the judge uses only those before it.

use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

const LAYERS: [&str; 9] =
    ["text", "report", "program", "problem", "fix", "pipeline", "folder", "lesson", "puzzle"];

/// Every path in `code`, each after `prefix`. A group, as in `use a::{b, c}`, gives one for each part.
fn paths(code: TokenStream, prefix: &[String]) -> Vec<Vec<String>> {
    let (mut all, mut path) = (Vec::new(), Vec::new());
    let (mut after_a_colon, mut goes_on) = (false, false);
    for token in code {
        match &token {
            TokenTree::Ident(name) if goes_on => path.push(name.to_string()),
            TokenTree::Ident(name) => {
                let next = [prefix, &[name.to_string()]].concat();
                all.push(std::mem::replace(&mut path, next));
            }
            TokenTree::Group(group) => {
                all.extend(paths(group.stream(), if goes_on { &path } else { &[] }));
            }
            _ => {}
        }
        // The second colon of a pair. A single one comes before a type or a value.
        let is_a_colon = matches!(&token, TokenTree::Punct(it) if it.as_char() == ':');
        goes_on = is_a_colon && after_a_colon;
        after_a_colon = is_a_colon;
    }
    all.push(path);
    all
}

/// The first path in `code` that a file of `layer` may not use.
fn trespass(layer: &str, code: &str) -> Option<String> {
    let later = &LAYERS[LAYERS.iter().position(|it| *it == layer).unwrap() + 1..];
    let is_forbidden = |path: &Vec<String>| {
        let goes_up = |it: &&String| *it == "crate" || *it == "super";
        let first_name = path.iter().find(|it| !goes_up(it));
        let is_later = path.first().as_ref().is_some_and(goes_up)
            && first_name.is_some_and(|it| later.contains(&it.as_str()));
        // Only the puzzle layer knows the rules of a puzzle.
        is_later || layer != "puzzle" && path.starts_with(&["puzzle_core".into(), "erased".into()])
    };
    paths(code.parse().unwrap(), &[]).into_iter().find(is_forbidden).map(|path| path.join("::"))
}

#[test]
fn no_layer_reaches_into_a_later_one() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for layer in LAYERS {
        for entry in walkdir::WalkDir::new(source.join(layer)) {
            let file = entry.unwrap().into_path();
            if file.extension().is_some_and(|it| it == "rs") {
                let code = std::fs::read_to_string(&file).unwrap();
                assert_eq!(trespass(layer, &code), None, "{}", file.display());
            }
        }
    }
}

#[test]
fn a_trespass_is_found_however_it_is_written() {
    for (code, found) in [
        ("use crate::puzzle::Case;", Some("crate::puzzle::Case")),
        ("fn f(x: super::super::fix::Edit) {}", Some("super::super::fix::Edit")),
        ("use crate::{text::Text, folder::{self}};", Some("crate::folder::self")),
        ("use puzzle_core::{Lang, erased::Rules};", Some("puzzle_core::erased::Rules")),
        ("use crate::{report::fix, text}; // not crate::puzzle", None),
    ] {
        assert_eq!(trespass("problem", code).as_deref(), found, "{code}");
    }
}
