//! The command lines that build and run a source.
//!
//! The original judge offered several standards of most languages, and a source
//! does not say which it was written for. So a source has a recipe for each, and
//! the first that builds is used.

use super::helpers::{self, Helper};
use super::java;
use super::manner::Manner;
use crate::program::language::Language;
use crate::program::run::stack_bytes;
use crate::program::source::Source;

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
/// Finding the installed packages takes Python longer than most cases do. A program
/// that imports none is run without, but with the `exit` that comes from there.
pub(super) const PYTHON_WITHOUT_SITE: [&str; 2] = [
    "-c",
    "__import__('site').setquit(); __file__ = __import__('sys').argv[0] = __import__('sys').argv.pop(1); \
     exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))",
];
/// For a build that stops at undefined behaviour, and for one that needs no runtime to.
pub(super) const SANITIZERS: [&str; 2] =
    ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
pub(crate) const TRAPS: [&str; 2] =
    ["-fsanitize=bounds,return,signed-integer-overflow", "-fsanitize-undefined-trap-on-error"];
/// What either needs besides: lines, warnings, and the assertions of both C++ libraries.
const CHECKED: [&str; 6] = [
    "-O0",
    "-g1",
    "-Wall",
    "-Wempty-body",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
/// The name of a compiled program.
pub(super) const EXECUTABLE: &str = if cfg!(windows) { "main.exe" } else { "main" };
/// On Windows the stack is fixed by the linker. This is 256 MiB, which a 32-bit program
/// can still afford.
const GNU_STACK: &str = "-Wl,--stack,268435456";
const MSVC_STACK: &str = "/STACK:268435456";
/// For `MinGW`. Without `-static`, a program can pick up the libraries of another one on
/// the PATH, and without the definition, `%lld` and `%Lf` differ from Linux.
const MINGW: [&str; 3] = [GNU_STACK, "-static", "-D__USE_MINGW_ANSI_STDIO=1"];
/// What Node allows by itself.
const NODE_STACK_KIBIBYTES: u64 = 984;
/// Java would print in the system's own encoding. Each version reads one of these.
const JAVA_UTF8: &str = "-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";

pub(super) struct Recipe {
    /// The name under which the source is saved. It is ours, so that no path reads
    /// as an option.
    pub(super) file: String,
    pub(super) arguments: Vec<String>,
    /// For C and C++, the arguments to go before [`SANITIZERS`] or [`TRAPS`].
    pub(super) checked_arguments: Option<Vec<String>>,
    /// Its standard, if that is older than the usual one.
    pub(super) older_standard: Option<&'static str>,
}

impl Recipe {
    fn new(file: &str, before: &[&str], after: &[&str]) -> Self {
        let arguments =
            before.iter().chain([&file]).chain(after).map(|&word| word.into()).collect();
        Self { file: file.into(), arguments, checked_arguments: None, older_standard: None }
    }

    fn c_family(file: &str, standard: &str, flags: &[&str], manner: &Manner) -> Self {
        let standard = format!("-std={standard}");
        let system: &[&str] = if cfg!(windows) { &MINGW } else { &["-pthread"] };
        let includes = ["-idirafter", helpers::INCLUDE_FOLDER];
        let mut linked = Vec::new();
        // A precompiled header is made from one file, and is not linked.
        linked.extend(
            (cfg!(windows) && !manner.flags.contains(&"-c")).then_some(helpers::CRASH_QUIETLY.path),
        );
        linked.extend(manner.is_guarded.then_some(helpers::C_GUARD.path));
        let with = |kind: &[&str]| {
            Self::new(
                file,
                &[kind, &[&standard], &DEFINES, flags, manner.flags, &includes, system, &linked]
                    .concat(),
                &["-o", EXECUTABLE, "-lm"],
            )
        };
        let checked_arguments = manner.is_checked.then(|| with(&CHECKED).arguments);
        let mut plain = vec![if manner.is_optimized { "-O2" } else { "-O0" }, "-w"];
        // The guard reads the object file.
        plain.extend(manner.is_guarded.then_some("-save-temps"));
        Self { checked_arguments, ..with(&plain) }
    }

    fn c(standard: &str, manner: &Manner) -> Self {
        Self::c_family("main.c", standard, &[&["-xc"][..], &OLD_C_HABITS].concat(), manner)
    }

    /// On Windows the linker may be of either kind, and the GNU one refuses the other's flag.
    fn rust() -> Vec<Self> {
        let stacks = [MSVC_STACK, GNU_STACK].map(|flag| Some(format!("-Clink-arg={flag}")));
        let stacks = if cfg!(windows) { &stacks[..] } else { &[None] };
        let recipes = |edition| {
            stacks.iter().map(move |stack| {
                let flags = ["-O", "-Cdebuginfo=1", "-Awarnings", "--edition", edition];
                Self::new("main.rs", &flags, stack.as_deref().as_slice())
            })
        };
        ["2021", "2018", "2024", "2015"].into_iter().flat_map(recipes).collect()
    }
}

/// The recipes for `source`, the usual one first.
pub(super) fn recipes(source: &Source, manner: &Manner) -> Vec<Recipe> {
    let extension = source.path.extension().unwrap_or_default();
    match source.language {
        Language::C => {
            let standards = manner.standard.into_iter().chain(["gnu11", "gnu2x"]);
            standards.map(|standard| Recipe::c(standard, manner)).collect()
        }
        Language::Cpp => {
            // Most used C++17 on the original. From C++20 on, `cin >> row` cuts a row that fills its array.
            let standards = [
                ("gnu++17", None),
                ("gnu++20", None),
                ("gnu++14", Some("C++14")),
                ("gnu++11", Some("C++11")),
                ("gnu++98", Some("C++98")),
                ("gnu++2b", None),
            ];
            // On Windows, `.C` is just C in capitals.
            let as_c = (extension == "C").then(|| Recipe::c("gnu11", manner));
            let needs_gcc = ["__gcd", "__lg"].iter().any(|name| source.text.contains(name));
            let flags: &[&str] =
                if needs_gcc { &["-include", helpers::AS_IN_GCC.path] } else { &[] };
            let first = manner.standard.map(|standard| (standard, None));
            first
                .into_iter()
                .chain(standards)
                .map(|(standard, older_standard)| Recipe {
                    older_standard,
                    ..Recipe::c_family("main.cpp", standard, flags, manner)
                })
                .chain(as_c)
                .collect()
        }
        Language::Rust => Recipe::rust(),
        Language::Python => {
            vec![Recipe::new("main.py", &[helpers::CHECK_SYNTAX.path], &[])]
        }
        Language::Java => {
            let file = format!("{}.java", java::names(&source.text).public_type);
            let flags = [
                "-J-XX:-UsePerfData",
                "-J-XX:TieredStopAtLevel=1",
                "-J-Duser.language=en",
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-nowarn",
                "-d",
                ".",
            ];
            vec![Recipe::new(&file, &flags, manner.flags)]
        }
        Language::JavaScript => {
            // The extension fixes the kind, whatever `package.json` lies above.
            let files =
                if extension == "mjs" { &["main.mjs"][..] } else { &["main.cjs", "main.mjs"] };
            files.iter().map(|file| Recipe::new(file, &["--check"], &[])).collect()
        }
    }
}

/// The files that go beside a source in `language`.
pub(super) fn helpers_for(language: Language, manner: &Manner) -> Vec<Helper> {
    let mut helpers = match language {
        Language::Cpp => [[helpers::ALL_HEADERS, helpers::AS_IN_GCC], helpers::PB_DS].concat(),
        Language::Python => vec![helpers::CHECK_SYNTAX, helpers::PYTHON_AS_ON_LINUX],
        Language::JavaScript => vec![helpers::JAVASCRIPT_AS_ON_LINUX],
        Language::C | Language::Java | Language::Rust => Vec::new(),
    };
    if cfg!(windows) && language.is_c_or_cpp() {
        helpers.push(helpers::CRASH_QUIETLY);
    }
    if manner.is_guarded {
        helpers.extend([helpers::C_GUARD, helpers::PYTHON_GUARD]);
    }
    helpers
}

/// Gives runtimes a deep stack, and a heap that the judge's limit stops first.
pub(crate) fn runtime_flags(language: Language, memory_limit: u64) -> Vec<String> {
    let heap_mebibytes = (2 * (memory_limit >> 20)).clamp(64, 16_384);
    let flags = match language {
        Language::Java => format!(
            "-XX:+UseSerialGC -XX:-UsePerfData -Xss512m -Xms32m -Xmx{heap_mebibytes}m {JAVA_UTF8} {}",
            DEFINES.join(" ")
        ),
        Language::JavaScript => {
            // Node must stop short of the real stack, or it dies without a message.
            let stack_kibibytes =
                (stack_bytes() * 7 / 8 / 1024).clamp(NODE_STACK_KIBIBYTES, 64 << 10);
            format!("--stack-size={stack_kibibytes} --max-old-space-size={heap_mebibytes}")
        }
        Language::C | Language::Cpp | Language::Python | Language::Rust => String::new(),
    };
    flags.split_whitespace().map(String::from).collect()
}
