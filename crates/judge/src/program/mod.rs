//! What is judged, and how it is built.

mod java;
mod language;

use std::ffi::OsString;
use std::fmt::Write;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::check::decode;
use crate::process::{End, Keep, Limits, Supervisor};
use language::{Allowance, Language};

const MAX_SOURCE_BYTES: u64 = 4 << 20;
const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 2 << 30, output: 1 << 20, stderr: Keep::Start };

/// A program to judge.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Program {
    /// One file of C, C++, Python, Java, Rust or JavaScript, known by its extension.
    Source(PathBuf),
    /// An executable and its arguments, run as they are, in the current folder.
    Command(OsString, Vec<OsString>),
}

/// A program that is ready to run.
pub(crate) struct Built {
    executable: OsString,
    arguments: Vec<OsString>,
    /// The language and folder of a source.
    source: Option<(Language, PathBuf)>,
    pub(crate) allowance: Allowance,
}

impl Program {
    /// Whether `path` has the extension of a language that can be built.
    pub fn is_source(path: &Path) -> bool {
        Language::of(path).is_some()
    }

    /// Builds the program, or returns the compiler's messages.
    pub(crate) fn build(&self, supervisor: &Supervisor) -> io::Result<Result<Built, Vec<u8>>> {
        match self {
            Self::Source(path) => build_source(path, supervisor),
            Self::Command(executable, arguments) => Ok(Ok(Built {
                allowance: Allowance::of_command(Path::new(executable), arguments),
                executable: executable.clone(),
                arguments: arguments.clone(),
                source: None,
            })),
        }
    }
}

impl Built {
    pub(crate) fn command(&self, memory_limit: u64) -> Command {
        let mut command = Command::new(&self.executable);
        if let Some((language, folder)) = &self.source {
            command
                .args(language.runtime_flags(memory_limit))
                .current_dir(folder)
                .env("TMPDIR", folder);
        }
        command.args(&self.arguments);
        command
    }
}

/// Builds a copy under a name of our own, so that no path reads as an option and
/// nothing is written beside the original.
fn build_source(path: &Path, supervisor: &Supervisor) -> io::Result<Result<Built, Vec<u8>>> {
    let is_file = fs::metadata(path)?.is_file();
    let Some(language) = Language::of(path).filter(|_| is_file) else {
        let advice = "not a C, C++, Python, Java, Rust or JavaScript file; to run a command, put it after --";
        return Err(io::Error::new(io::ErrorKind::InvalidInput, advice));
    };
    let (folder, text) = (supervisor.folder(), read_source(path)?);
    let recipe = language.recipe(path, &text);
    fs::write(folder.join(&recipe.file), text)?;

    let tool = find_tool(language.tools(), language)?;
    let mut compiler = Command::new(&tool);
    compiler.args(&recipe.build).current_dir(folder).env("TMPDIR", folder).stdin(Stdio::null());
    let run = supervisor.run(compiler, &BUILD_LIMITS, &|| false)?;
    match run.end {
        End::Succeeded => {}
        End::Over(limit) => return Ok(Err(format!("the build was stopped: {limit}").into())),
        _ => return Ok(Err(run.stderr)),
    }
    let executable = match language {
        Language::C | Language::Cpp | Language::Rust => folder.join("main"),
        Language::Python => String::from_utf8_lossy(&run.stdout).trim_end().into(),
        Language::Java => find_tool(&["java"], language)?,
        Language::JavaScript => tool,
    };
    Ok(Ok(Built {
        executable: executable.into(),
        arguments: recipe.run.into_iter().map(OsString::from).collect(),
        source: Some((language, folder.into())),
        allowance: language.allowance(),
    }))
}

/// The source as UTF-8, which most toolchains insist on even in comments. In any
/// other encoding, each byte past ASCII is spelled as letters and digits, which
/// keeps comments, strings and names valid and distinct.
fn read_source(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_SOURCE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_SOURCE_BYTES {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, "a source may have at most 4 MiB"));
    }
    Ok(String::from_utf8(decode(&bytes)).unwrap_or_else(|error| {
        error.as_bytes().iter().fold(String::new(), |mut text, &byte| {
            let _ = if byte.is_ascii() {
                text.write_char(byte.into())
            } else {
                write!(text, "x{byte:x}")
            };
            text
        })
    }))
}

/// The first of `names` on the PATH.
fn find_tool(names: &[&str], language: Language) -> io::Result<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut places = names
        .iter()
        .flat_map(|name| std::env::split_paths(&path).map(move |folder| folder.join(name)));
    let missing = || {
        let message = format!("{} needs {} on the PATH", language.name(), names.join(" or "));
        io::Error::new(io::ErrorKind::NotFound, message)
    };
    std::path::absolute(places.find(|place| place.is_file()).ok_or_else(missing)?)
}
