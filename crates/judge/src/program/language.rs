//! Everything that differs between languages.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use super::java;

#[derive(Clone, Copy)]
pub(super) enum Language {
    C,
    Cpp,
    Python,
    Java,
    Rust,
    JavaScript,
}

/// Where a source is saved, and the arguments that build it and run it.
pub(super) struct Recipe {
    pub(super) file: String,
    pub(super) build: Vec<String>,
    pub(super) run: Vec<String>,
}

/// Checks the syntax, and prints the real interpreter: the `python3` of a
/// version manager is a script that takes longer than most cases.
const PYTHON_CHECK: &str = "import sys; compile(open('main.py', 'rb').read(), 'main.py', 'exec'); \
    sys.stdout.buffer.write(sys.executable.encode())";

impl Language {
    pub(super) fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "py" => Self::Python,
            "java" => Self::Java,
            "rs" => Self::Rust,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            _ => return None,
        })
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Rust => "Rust",
            Self::JavaScript => "JavaScript",
        }
    }

    /// The programs that can build it, best first.
    pub(super) fn tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "cc", "clang"],
            Self::Cpp => &["g++", "c++", "clang++"],
            Self::Python => &["python3", "python", "pypy3"],
            Self::Java => &["javac"],
            Self::Rust => &["rustc"],
            Self::JavaScript => &["node", "nodejs"],
        }
    }

    pub(super) fn recipe(self, path: &Path, text: &str) -> Recipe {
        // `FILE` stands for the saved source.
        let recipe = |file: &str, build: &[&str], run: &[&str]| {
            let words = |words: &[&str]| {
                words.iter().map(|&word| if word == "FILE" { file } else { word }.into()).collect()
            };
            Recipe { file: file.into(), build: words(build), run: words(run) }
        };
        match self {
            Self::C => recipe(
                "main.c",
                &["-O2", "-std=gnu11", "-w", "-DONLINE_JUDGE", "FILE", "-o", "main", "-lm"],
                &[],
            ),
            Self::Cpp => recipe(
                "main.cpp",
                &["-O2", "-std=gnu++20", "-w", "-DONLINE_JUDGE", "-pthread", "FILE", "-o", "main"],
                &[],
            ),
            Self::Python => recipe("main.py", &["-c", PYTHON_CHECK], &["FILE"]),
            Self::Rust => recipe("main.rs", &["-O", "--edition=2021", "-Awarnings", "FILE"], &[]),
            Self::Java => {
                let java::Names { public_type, main_class } = java::names(text);
                let build =
                    ["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-d", ".", "FILE"];
                recipe(&format!("{public_type}.java"), &build, &["-cp", ".", &main_class])
            }
            Self::JavaScript => {
                // A fixed kind, whatever `package.json` lies above the temporary folder.
                let imports = text
                    .lines()
                    .any(|line| line.starts_with("import ") || line.starts_with("import{"));
                let is_module =
                    imports || path.extension().is_some_and(|extension| extension == "mjs");
                recipe(
                    if is_module { "main.mjs" } else { "main.cjs" },
                    &["--check", "FILE"],
                    &["FILE"],
                )
            }
        }
    }

    /// Gives runtimes a deep stack, and a heap that the judge's limit stops first.
    pub(super) fn runtime_flags(self, memory_limit: u64) -> Vec<String> {
        let heap = (2 * (memory_limit >> 20)).clamp(64, 16_384);
        let flags = match self {
            Self::Java => format!(
                "-XX:+UseSerialGC -XX:-UsePerfData -Xss256m -Xms32m -Xmx{heap}m -DONLINE_JUDGE=1"
            ),
            Self::JavaScript => format!("--stack-size=7000 --max-old-space-size={heap}"),
            _ => String::new(),
        };
        flags.split_whitespace().map(String::from).collect()
    }

    pub(super) fn allowance(self) -> Allowance {
        match self {
            Self::C | Self::Cpp | Self::Rust => Allowance::Native,
            Self::Python | Self::Java | Self::JavaScript => Allowance::Runtime,
        }
    }
}

/// How far a program may exceed the original limits.
#[derive(Clone, Copy)]
pub(crate) enum Allowance {
    Native,
    Runtime,
}

impl Allowance {
    /// Only a lone path to a file that is no script is taken to be native.
    pub(super) fn of_command(executable: &Path, arguments: &[OsString]) -> Self {
        let mut start = [0; 2];
        let is_native = arguments.is_empty()
            && executable.components().count() > 1
            && executable.is_file()
            && File::open(executable).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && start != *b"#!";
        if is_native { Self::Native } else { Self::Runtime }
    }

    /// The time and the bytes allowed.
    pub(crate) fn apply(self, seconds: u32, mebibytes: u32) -> (Duration, u64) {
        let (seconds, mebibytes) = match self {
            Self::Native => (seconds, mebibytes),
            Self::Runtime => (3 * seconds + 2, 2 * mebibytes),
        };
        (Duration::from_secs(seconds.into()), u64::from(mebibytes) << 20)
    }
}
