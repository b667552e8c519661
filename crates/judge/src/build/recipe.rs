//! The command lines that build and run a source.
//!
//! The original judge offered several standards of most languages, and a source
//! does not say which it was written for. So a source has a recipe for each, and
//! the first that builds is used.

use super::java;
use super::language::Language;
use super::source::Source;
use crate::run::stack_bytes;

/// The original judge defined both, in Java as properties.
const DEFINES: [&str; 2] = ["-DONLINE_JUDGE=1", "-DBOJ=1"];
/// What old C compilers let pass, and GCC 14 and Clang 16 refuse by default.
const OLD_C_HABITS: [&str; 6] = [
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
    "-Wno-declaration-missing-parameter-type",
];
/// Checks the syntax, and prints the real interpreter: the `python3` of a
/// version manager is a script that takes longer than most cases.
const PYTHON_CHECK: &str = "import sys; compile(open('main.py', 'rb').read(), 'main.py', 'exec'); \
    sys.stdout.buffer.write((sys.implementation.name + ' ' + sys.executable).encode())";
/// The name of a compiled program.
pub(super) const EXECUTABLE: &str = "main";

pub(super) struct Recipe {
    /// The name under which the source is saved. It is ours, so that no path reads
    /// as an option.
    pub(super) file: String,
    pub(super) arguments: Vec<String>,
}

impl Recipe {
    fn new(file: &str, before: &[&str], after: &[&str]) -> Self {
        let arguments =
            before.iter().chain([&file]).chain(after).map(|&word| word.into()).collect();
        Self { file: file.into(), arguments }
    }

    fn c(standard: &str) -> Self {
        let standard = format!("-std={standard}");
        let flags = [&["-xc", "-O2", "-w", &standard][..], &DEFINES, &OLD_C_HABITS].concat();
        Self::new("main.c", &flags, &["-o", EXECUTABLE, "-lm"])
    }

    fn cpp(standard: &str) -> Self {
        let standard = format!("-std={standard}");
        let flags = [&["-O2", "-w", "-pthread", &standard][..], &DEFINES].concat();
        Self::new("main.cpp", &flags, &["-o", EXECUTABLE])
    }
}

/// The recipes for `source`, the usual one first.
pub(super) fn recipes(source: &Source) -> Vec<Recipe> {
    let extension = source.path.extension().unwrap_or_default();
    match source.language {
        Language::C => ["gnu11", "gnu2x"].map(Recipe::c).into(),
        Language::Cpp => {
            let standards = ["gnu++20", "gnu++17", "gnu++14", "gnu++11", "gnu++98", "gnu++2b"];
            // On Windows, `.C` is just C in capitals.
            let as_c = (extension == "C").then(|| Recipe::c("gnu11"));
            standards.into_iter().map(Recipe::cpp).chain(as_c).collect()
        }
        Language::Rust => ["2021", "2018", "2024", "2015"]
            .map(|edition| Recipe::new("main.rs", &["-O", "-Awarnings", "--edition", edition], &[]))
            .into(),
        Language::Python => vec![Recipe::new("main.py", &["-c", PYTHON_CHECK], &[])],
        Language::Java => {
            let file = format!("{}.java", java::names(&source.text).public_type);
            let flags = ["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-d", "."];
            vec![Recipe::new(&file, &flags, &[])]
        }
        Language::JavaScript => {
            // The extension fixes the kind, whatever `package.json` lies above.
            let files =
                if extension == "mjs" { &["main.mjs"][..] } else { &["main.cjs", "main.mjs"] };
            files.iter().map(|file| Recipe::new(file, &["--check"], &[])).collect()
        }
    }
}

/// Gives runtimes a deep stack, and a heap that the judge's limit stops first.
pub(super) fn runtime_flags(language: Language, memory_limit: u64) -> Vec<String> {
    let heap_mebibytes = (2 * (memory_limit >> 20)).clamp(64, 16_384);
    let flags = match language {
        Language::Java => format!(
            "-XX:+UseSerialGC -XX:-UsePerfData -Xss512m -Xms32m -Xmx{heap_mebibytes}m {}",
            DEFINES.join(" ")
        ),
        Language::JavaScript => {
            // Node must stop short of the real stack, or it dies without a message.
            let stack_kibibytes = (stack_bytes() * 7 / 8 / 1024).min(64 << 10);
            format!("--stack-size={stack_kibibytes} --max-old-space-size={heap_mebibytes}")
        }
        Language::C | Language::Cpp | Language::Python | Language::Rust => String::new(),
    };
    flags.split_whitespace().map(String::from).collect()
}
