//! The languages, and the tools that build them.

use std::path::Path;

pub(super) const PYPY: &str = "pypy3";

pub(crate) fn has_pypy() -> bool {
    which::which(PYPY).is_ok()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Language {
    C,
    Cpp,
    Python,
    Java,
    Rust,
    JavaScript,
}

impl Language {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match extension.to_lowercase().as_str() {
            // To a compiler, `.C` is C++.
            "c" if extension == "c" => Self::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "py" => Self::Python,
            "java" => Self::Java,
            "rs" => Self::Rust,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            _ => return None,
        })
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Rust => "Rust",
            Self::JavaScript => "JavaScript",
        }
    }

    pub(crate) fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// Whether a build leaves one executable.
    pub(crate) fn is_compiled(self) -> bool {
        self.is_c_or_cpp() || self == Self::Rust
    }

    /// The programs that can build it, best first.
    pub(crate) fn tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "cc", "clang"],
            Self::Cpp => &["g++", "c++", "clang++"],
            // There `python3` is mostly a stub that points to the Store.
            Self::Python if cfg!(windows) => &["py", "python", "python3", "pypy3"],
            Self::Python => &["python3", "python", "pypy3"],
            Self::Java => &["javac"],
            Self::Rust => &["rustc"],
            Self::JavaScript => &["node", "nodejs"],
        }
    }

    /// A program that every working toolchain builds.
    pub(super) fn trivial_program(self) -> &'static str {
        match self {
            Self::C => "#include <stdio.h>\nint main(void) { return 0; }\n",
            Self::Cpp => "#include <cstdio>\nint main() {}\n",
            Self::Python | Self::JavaScript => "\n",
            Self::Java => "class Main {}\n",
            Self::Rust => "fn main() {}\n",
        }
    }
}
