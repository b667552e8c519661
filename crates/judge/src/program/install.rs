//! What a learner may have to install, and the command that does it on this system.

use std::io;

use super::{Language, Manner, Ready, Source, Supervisor};

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Python,
    PyPy,
    C,
    Cpp,
    Java,
    JavaScript,
    Rust,
    Git,
}

/// Each package manager, and how it is told to install. Only Linux has a choice of them.
const MANAGERS: [(&str, &str); 5] = [
    ("winget", "winget install"),
    ("brew", "brew install"),
    ("apt", "sudo apt install"),
    ("dnf", "sudo dnf install"),
    ("pacman", "sudo pacman -S"),
];

impl Tool {
    pub fn install_command(self) -> String {
        let packages = match self {
            Self::C | Self::Cpp | Self::Git if cfg!(target_os = "macos") => {
                return "xcode-select --install".into();
            }
            Self::Python => ["Python.Python.3.13", "python", "python3", "python3", "python"],
            Self::PyPy => ["PyPy.PyPy.3.9", "pypy3", "pypy3", "pypy3", "pypy3"],
            Self::C | Self::Cpp => {
                ["BrechtSanders.WinLibs.POSIX.UCRT", "", "g++", "gcc-c++", "gcc"]
            }
            Self::Java => [
                "EclipseAdoptium.Temurin.21.JDK",
                "--cask temurin",
                "default-jdk",
                "java-latest-openjdk-devel",
                "jdk-openjdk",
            ],
            Self::JavaScript => ["OpenJS.NodeJS.LTS", "node", "nodejs", "nodejs", "nodejs"],
            Self::Rust => ["Rustlang.Rustup", "rust", "rustc", "rust", "rust"],
            Self::Git => ["Git.Git", "", "git", "git", "git"],
        };
        let manager = match std::env::consts::OS {
            "windows" => 0,
            "macos" => 1,
            _ => (2..MANAGERS.len()).find(|&it| which::which(MANAGERS[it].0).is_ok()).unwrap_or(2),
        };
        format!("{} {}", MANAGERS[manager].1, packages[manager])
    }

    /// Whether it is there, and builds an empty program.
    pub fn works(self) -> io::Result<bool> {
        let language = match self {
            Self::Git => return Ok(which::which("git").is_ok()),
            Self::Python | Self::PyPy => Language::Python,
            Self::C => Language::C,
            Self::Cpp => Language::Cpp,
            Self::Java => Language::Java,
            Self::JavaScript => Language::JavaScript,
            Self::Rust => Language::Rust,
        };
        let manner =
            Manner { is_checked: false, prefers_pypy: self == Self::PyPy, ..Manner::SUBMITTED };
        match Ready::build(
            Source::of(language, language.trivial_program()),
            &manner,
            &Supervisor::start()?,
            1,
        ) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
            built => Ok(built?.is_ok_and(|it| self != Self::PyPy || !it.is_cpython())),
        }
    }

    pub(super) fn of(language: Language) -> Self {
        match language {
            Language::C => Self::C,
            Language::Cpp => Self::Cpp,
            Language::Python => Self::Python,
            Language::Java => Self::Java,
            Language::Rust => Self::Rust,
            Language::JavaScript => Self::JavaScript,
        }
    }
}
