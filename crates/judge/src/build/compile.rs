//! Finds a toolchain that works, and a recipe that builds the source with it.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::allowance::Allowance;
use super::built::{Built, UTF8_LOCALE};
use super::java;
use super::language::Language;
use super::recipe::{EXECUTABLE, Recipe, recipes};
use super::source::Source;
use crate::run::{Ending, Limits, Run, Supervisor};

const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 2 << 30, output: 1 << 20, stderr: 4 << 20 };

/// A source that a working toolchain refuses.
pub(crate) struct CompileError {
    pub(crate) ending: Ending,
    pub(crate) messages: Vec<u8>,
}

impl CompileError {
    fn count(&self) -> usize {
        String::from_utf8_lossy(&self.messages).to_lowercase().matches("error").count()
    }
}

/// Builds a copy of `source`, so that nothing is written beside the original.
pub(super) fn build(
    source: &Source,
    supervisor: &Supervisor,
) -> io::Result<Result<Built, CompileError>> {
    let language = source.language;
    let mut broken = Vec::new();
    for tool in on_path(language.tools()) {
        let toolchain = Toolchain { tool: &tool, supervisor };
        match toolchain.build(source)? {
            Some(result) => return Ok(result),
            None => broken.push(tool.display().to_string()),
        }
    }
    let needs = format!("{} needs {} on the PATH", language.name(), language.tools().join(" or "));
    let message = match &broken[..] {
        [] => needs,
        _ => format!(
            "{needs}; found {}, but even an empty program fails there",
            broken.join(" and ")
        ),
    };
    Err(io::Error::new(io::ErrorKind::NotFound, message))
}

/// Every executable on the PATH with one of `names`, as an absolute path.
fn on_path(names: &[&str]) -> impl Iterator<Item = PathBuf> {
    let found = names.iter().flat_map(|&name| which::which_all(name).into_iter().flatten());
    found.filter_map(|path| std::path::absolute(path).ok())
}

struct Toolchain<'a> {
    tool: &'a Path,
    supervisor: &'a Supervisor,
}

impl Toolchain<'_> {
    /// `None` if the toolchain itself does not work, as the stubs that Windows and
    /// macOS ship do not.
    fn build(&self, source: &Source) -> io::Result<Option<Result<Built, CompileError>>> {
        let mut errors: Vec<CompileError> = Vec::new();
        for recipe in recipes(source) {
            match self.follow(&recipe, source)? {
                Ok(built) => return Ok(Some(Ok(built))),
                Err(_) if errors.is_empty() && !self.works(source.language)? => return Ok(None),
                // Another standard would only run into the same limit.
                Err(error) if !matches!(error.ending, Ending::Exited(_)) => {
                    return Ok(Some(Err(error)));
                }
                Err(error) => errors.push(error),
            }
        }
        // The standard that was meant is likely the one with the fewest complaints.
        // One that the tool does not know draws no complaint about the source.
        let about_source =
            |error: &CompileError| String::from_utf8_lossy(&error.messages).contains("main.");
        Ok(errors.into_iter().min_by_key(|error| (!about_source(error), error.count())).map(Err))
    }

    fn works(&self, language: Language) -> io::Result<bool> {
        let trivial =
            Source { path: PathBuf::new(), language, text: language.trivial_program().into() };
        for recipe in recipes(&trivial) {
            if self.follow(&recipe, &trivial)?.is_ok() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn follow(&self, recipe: &Recipe, source: &Source) -> io::Result<Result<Built, CompileError>> {
        let folder = tempfile::tempdir_in(self.supervisor.folder())?.keep();
        fs::write(folder.join(&recipe.file), &source.text)?;
        let run = self.run(self.tool, &recipe.arguments, &folder)?;
        let built =
            if run.succeeded() { self.product(recipe, source, &folder, &run)? } else { None };
        Ok(built.ok_or(CompileError { ending: run.ending, messages: run.stderr }))
    }

    /// What a successful build made, unless the tool only pretended.
    fn product(
        &self,
        recipe: &Recipe,
        source: &Source,
        folder: &Path,
        run: &Run,
    ) -> io::Result<Option<Built>> {
        let language = source.language;
        let (saved, mut allowance) =
            (OsString::from(folder.join(&recipe.file)), Allowance::of(language));
        let (executable, arguments) = match language {
            Language::C | Language::Cpp | Language::Rust => (folder.join(EXECUTABLE), Vec::new()),
            Language::JavaScript => (self.tool.into(), vec![saved]),
            Language::Python => {
                let printed = String::from_utf8_lossy(&run.stdout);
                let (implementation, interpreter) = printed.split_once(' ').unwrap_or_default();
                if implementation == "pypy" {
                    allowance = Allowance::PYPY;
                }
                (interpreter.into(), vec![saved])
            }
            Language::Java => {
                let main_class = java::names(&source.text).main_class;
                (
                    self.java(folder)?.unwrap_or_default(),
                    vec!["-cp".into(), folder.into(), main_class.into()],
                )
            }
        };
        let exists = executable.is_file();
        Ok(exists.then(|| Built {
            executable: executable.into(),
            arguments,
            language: Some(language),
            allowance,
        }))
    }

    /// The `java` beside this `javac`, which can run what that builds, or else any that works.
    fn java(&self, folder: &Path) -> io::Result<Option<PathBuf>> {
        let beside = fs::canonicalize(self.tool)?.with_file_name("java");
        for java in [beside].into_iter().chain(on_path(&["java"])) {
            if self.run(&java, &["-XX:-UsePerfData".into(), "-version".into()], folder)?.succeeded()
            {
                return Ok(Some(java));
            }
        }
        Ok(None)
    }

    /// A tool that cannot even start counts as one that failed.
    fn run(&self, tool: &Path, arguments: &[String], folder: &Path) -> io::Result<Run> {
        let mut command = Command::new(tool);
        command.args(arguments).current_dir(folder).stdin(Stdio::null());
        command.env("TMPDIR", folder).envs([UTF8_LOCALE]);
        match self.supervisor.run(&mut command, &BUILD_LIMITS, &|| false) {
            Ok(run) => Ok(run.expect("nothing cancels a build")),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => Err(error),
            Err(_) => Ok(Run::ended(Ending::Exited(1))),
        }
    }
}
