//! The languages that learners write in, and that the judge cannot build.

use std::path::Path;

const BY_EXTENSION: [(&str, &str); 20] = [
    ("cs", "C#"),
    ("dart", "Dart"),
    ("f90", "Fortran"),
    ("fs", "F#"),
    ("go", "Go"),
    ("hs", "Haskell"),
    ("ipynb", "Jupyter"),
    ("jl", "Julia"),
    ("kt", "Kotlin"),
    ("lua", "Lua"),
    ("ml", "OCaml"),
    ("pas", "Pascal"),
    ("php", "PHP"),
    ("pl", "Perl"),
    ("r", "R"),
    ("rb", "Ruby"),
    ("scala", "Scala"),
    ("swift", "Swift"),
    ("ts", "TypeScript"),
    ("vb", "Visual Basic"),
];

pub(super) fn unsupported(path: &Path) -> Option<&'static str> {
    let extension = path.extension()?;
    BY_EXTENSION.iter().find(|(it, _)| extension.eq_ignore_ascii_case(it)).map(|&(_, name)| name)
}
