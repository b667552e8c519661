//! What keeps a text that the learner did not write from doing harm with the learner's rights.
//!
//! An edit may wake any statement, and what that could do cannot be read from a source, where
//! names can be aliased, built or hidden in macros. But all that it does passes through a few
//! doors, and only what is known to be harmless is let through:
//!
//! | Language | The door | Watched |
//! |---|---|---|
//! | Python | the interpreter's audit events | as it runs, by `helpers/guard.py` |
//! | C, C++ | the [`symbols`] that its object needs | once it is built |
//! | | `fopen`, which streams use too | as it runs, by `helpers/guard.c` |
//! | Java | the methods that its [`classes`] call | once it is built |
//!
//! That guards against accidents. It is no sandbox.

mod classes;
mod symbols;

use std::fs;
use std::io;
use std::path::Path;

use walkdir::WalkDir;

use crate::program::language::Language;

/// What stands between the file and the name in an objection.
const USES: &str = ": it uses ";

/// A line for each file that was built in `folder` and uses what is not known to be harmless.
pub(super) fn objections(language: Language, folder: &Path) -> io::Result<String> {
    let (mut lines, mut has_read_one) = (String::new(), false);
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy();
        let foreign = if name.ends_with("main.o") {
            symbols::first_foreign(&fs::read(&path)?)
        } else if name.ends_with(".class") && !name.starts_with(classes::DRIVER) {
            classes::first_foreign(&fs::read(&path)?)
        } else {
            continue;
        };
        has_read_one = true;
        let foreign = foreign.unwrap_or_else(|| Some(name.to_string()));
        lines.extend(foreign.map(|it| format!("{name}{USES}{it}\n")));
    }
    if !has_read_one && language != Language::Python {
        lines = format!("main{USES}a compiler that keeps no object file\n");
    }
    Ok(lines)
}

/// What the first objection among a build's `messages` is to.
pub(crate) fn objected_to(messages: &str) -> Option<&str> {
    Some(messages.lines().next()?.split_once(USES)?.1)
}

fn is_in(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|it| it == word)
}
