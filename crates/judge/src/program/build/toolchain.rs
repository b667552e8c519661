//! One compiler or interpreter, following one recipe.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::allowance::Allowance;
use super::built::{Built, Checked, CompileError};
use super::environment::own_environment;
use super::guard::objections;
use super::helpers::{INCLUDE_FOLDER, JAVASCRIPT_AS_ON_LINUX, PYTHON_AS_ON_LINUX, PYTHON_GUARD};
use super::java;
use super::long::with_wide_longs;
use super::manner::Manner;
use super::recipe::{
    EXECUTABLE, PYTHON_WITHOUT_SITE, Recipe, SANITIZERS, TRAPS, helpers_for, runtime_flags,
};
use crate::program::cache::Key;
use crate::program::language::Language;
use crate::program::run::{Limits, Run, Supervisor, TEMP_VARIABLE, stack_bytes};
use crate::program::source::Source;
use crate::report::Ending;
use crate::text::decoded_text;

const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    memory: 2 << 30,
    output: 1 << 20,
    stderr: 4 << 20,
    last_request: None,
};

const PROBE_MEMORY: u64 = 512 << 20;
/// How long an empty program may take with the sanitizers.
const PROBE_TIME: Duration = Duration::from_secs(2);
/// What a thread of Python is given where the main one has less. On macOS the main one
/// has 16 MiB, whatever the system's limit.
const PYTHON_STACK: u64 = 128 << 20;

/// Every executable on the PATH with one of `names`, as an absolute path.
pub(super) fn on_path(names: &[&str]) -> impl Iterator<Item = PathBuf> {
    let found = names.iter().flat_map(|&name| which::which_all(name).into_iter().flatten());
    found.filter_map(|path| std::path::absolute(path).ok())
}

pub(super) struct Toolchain<'a> {
    pub(super) tool: &'a Path,
    pub(super) supervisor: &'a Supervisor,
    pub(super) manner: &'a Manner<'a>,
}

impl Toolchain<'_> {
    pub(super) fn build(
        &self,
        recipe: &Recipe,
        source: &Source,
    ) -> io::Result<Result<Built, CompileError>> {
        let saved = self.save(recipe, source)?;
        let run = self.run(self.tool, &recipe.arguments, &saved, &|| false)?;
        let mut built = if run.succeeded() { self.product(source, &saved, &run)? } else { None };
        let mut messages = message_text(&run.stderr);
        if self.manner.is_guarded && built.is_some() {
            messages = objections(source.language, &saved.with_file_name(""))?;
            built = built.filter(|_| messages.is_empty());
        }
        Ok(built.ok_or(CompileError { ending: run.ending, messages, saved, lacks_cpp17: false }))
    }

    /// All that a compiled program depends on.
    pub(super) fn key(&self, recipe: &Recipe, source: &Source) -> io::Result<Key> {
        let anywhere = self.supervisor.folder().join(EXECUTABLE);
        let version = self.run(self.tool, &["--version".into()], &anywhere, &|| false)?.stdout;
        let mut key = Key::new("executable");
        key.add(format!("{:?}", (self.tool, version, &recipe.arguments)));
        key.add(&source.text);
        key.add_far_headers(&source.text);
        for (name, text) in self.manner.headers {
            key.add(name);
            key.add(text);
            key.add_far_headers(text);
        }
        Ok(key)
    }

    /// What building `source` would leave, from the `executable` that it left before.
    pub(super) fn restore(&self, source: &Source, executable: &[u8]) -> io::Result<Option<Built>> {
        let path = tempfile::tempdir_in(self.supervisor.folder())?.keep().join(EXECUTABLE);
        let mut options = fs::File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o700);
        options.write(true).create_new(true).open(&path)?.write_all(executable)?;
        self.product(source, &path, &Run::ended(Ending::Exited(0)))
    }

    /// Builds C or C++ with the sanitizers or, failing that, with what needs no runtime.
    pub(super) fn build_checked(
        &self,
        recipe: &Recipe,
        source: &Source,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<Checked>> {
        let Some(arguments) = &recipe.checked_arguments else { return Ok(None) };
        for checks in [SANITIZERS, TRAPS] {
            let arguments: Vec<_> =
                arguments.iter().cloned().chain(checks.map(String::from)).collect();
            if checks == SANITIZERS && !self.starts(recipe, source.language, &arguments)? {
                continue;
            }
            let saved = self.save(recipe, source)?;
            let run = self.run(self.tool, &arguments, &saved, is_cancelled)?;
            if run.succeeded() {
                let warnings = message_text(&run.stderr);
                return Ok(Some(Checked {
                    executable: saved.with_file_name(EXECUTABLE),
                    has_sanitizers: checks == SANITIZERS,
                    warnings,
                }));
            }
        }
        Ok(None)
    }

    /// Whether an empty program that is built with `arguments` runs. On some versions of
    /// macOS the sanitizers hang before `main`.
    fn starts(
        &self,
        recipe: &Recipe,
        language: Language,
        arguments: &[String],
    ) -> io::Result<bool> {
        let saved = self.save(recipe, &Source::of(language, "int main(void) { return 0; }\n"))?;
        if !self.run(self.tool, arguments, &saved, &|| false)?.succeeded() {
            return Ok(false);
        }
        let mut empty = Command::new(saved.with_file_name(EXECUTABLE));
        empty.stdin(Stdio::null()).env("ASAN_OPTIONS", "detect_leaks=0");
        let limits = Limits { time: PROBE_TIME, ..BUILD_LIMITS };
        Ok(self.attempt(&mut empty, &limits, &|| false)?.succeeded())
    }

    /// Writes the source and its helpers into a new folder.
    fn save(&self, recipe: &Recipe, source: &Source) -> io::Result<PathBuf> {
        let folder = tempfile::tempdir_in(self.supervisor.folder())?.keep();
        let helpers = helpers_for(source.language, self.manner).into_iter();
        let headers = self.manner.headers.iter();
        let headers = headers.map(|(name, text)| (folder.join(INCLUDE_FOLDER).join(name), &**text));
        for (path, text) in helpers.map(|it| (folder.join(it.path), it.text)).chain(headers) {
            fs::create_dir_all(path.parent().unwrap_or(&folder))?;
            fs::write(path, text)?;
        }
        if let Some(((name, _), precompiled)) =
            self.manner.headers.first().zip((self.manner.precompiled)())
        {
            // GCC finds it by this name, and passes over one that was made with other flags.
            let _ =
                fs::hard_link(precompiled, folder.join(INCLUDE_FOLDER).join(format!("{name}.gch")));
        }
        let saved = folder.join(&recipe.file);
        let has_a_narrow_long = cfg!(windows) && source.language.is_c_or_cpp();
        let copy = if has_a_narrow_long { with_wide_longs(&source.text) } else { source.copy() };
        fs::write(&saved, copy).map(|()| saved)
    }

    /// What a successful build made, unless the tool only pretended.
    fn product(&self, source: &Source, saved: &Path, run: &Run) -> io::Result<Option<Built>> {
        let language = source.language;
        let mut allowance = Allowance::of(language);
        let mut arguments: Vec<OsString> = Vec::new();
        let executable = match language {
            Language::C | Language::Cpp | Language::Rust => saved.with_file_name(EXECUTABLE),
            Language::JavaScript => {
                let helper = saved.with_file_name(JAVASCRIPT_AS_ON_LINUX.path);
                arguments.extend(["--require".into(), helper.into(), saved.into()]);
                self.tool.into()
            }
            Language::Python => {
                let printed = String::from_utf8_lossy(&run.stdout);
                let [implementation, imports, interpreter] =
                    printed.splitn(3, '\n').collect::<Vec<_>>()[..]
                else {
                    return Ok(None);
                };
                if implementation == "pypy" {
                    allowance = Allowance::PYPY;
                }
                let needs_no_site = implementation != "pypy" && imports == "plain";
                // Each of these runs the next.
                let wrappers = [
                    self.manner.is_guarded.then_some(PYTHON_GUARD),
                    (stack_bytes() < PYTHON_STACK).then_some(PYTHON_AS_ON_LINUX),
                ];
                arguments.extend(needs_no_site.then(|| "-S".into()));
                arguments.extend(
                    wrappers.iter().flatten().map(|it| saved.with_file_name(it.path).into()),
                );
                if needs_no_site && wrappers.iter().all(Option::is_none) {
                    arguments.extend(PYTHON_WITHOUT_SITE.map(OsString::from));
                }
                arguments.push(saved.into());
                interpreter.into()
            }
            Language::Java => {
                arguments.extend([
                    "-cp".into(),
                    saved.with_file_name(".").into(),
                    java::names(&source.text).main_class.into(),
                ]);
                self.java(saved)?.unwrap_or_default()
            }
        };
        Ok(executable.is_file().then(|| Built {
            executable: executable.into(),
            arguments,
            allowance,
            saved: Some(saved.into()),
            maker: (self.tool.into(), 0),
            messages: message_text(&run.stderr),
            checked: None,
            refusal: None,
        }))
    }

    /// The `java` beside this `javac`, which can run what that builds, or else any that works.
    fn java(&self, saved: &Path) -> io::Result<Option<PathBuf>> {
        // On Windows a canonical path has a prefix that Java cannot start from.
        let javac = if cfg!(windows) { self.tool.into() } else { fs::canonicalize(self.tool)? };
        let beside = javac.with_file_name("java").with_extension(std::env::consts::EXE_EXTENSION);
        // One that refuses our flags, as a 32-bit one may, would make every program crash.
        let mut probe = runtime_flags(Language::Java, PROBE_MEMORY);
        probe.push("-version".into());
        for java in [beside].into_iter().chain(on_path(&["java"])) {
            if self.run(&java, &probe, saved, &|| false)?.succeeded() {
                return Ok(Some(java));
            }
        }
        Ok(None)
    }

    /// Runs `tool` beside the `saved` source.
    fn run(
        &self,
        tool: &Path,
        arguments: &[String],
        saved: &Path,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Run> {
        let folder = saved.parent().expect("a source is saved in a folder");
        let mut command = Command::new(tool);
        command.args(arguments).current_dir(folder).stdin(Stdio::null());
        own_environment(&mut command).env(TEMP_VARIABLE, folder);
        self.attempt(&mut command, &BUILD_LIMITS, is_cancelled)
    }

    /// A command that cannot start, or is cancelled, has failed.
    fn attempt(
        &self,
        command: &mut Command,
        limits: &Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Run> {
        match self.supervisor.run(command, limits, is_cancelled) {
            Ok(Some(run)) => Ok(run),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => Err(error),
            Ok(None) | Err(_) => Ok(Run::ended(Ending::Exited(1))),
        }
    }
}

/// Each line may have its own encoding: a compiler's own words stand beside quoted source.
fn message_text(bytes: &[u8]) -> String {
    bytes.split_inclusive(|&byte| byte == b'\n').map(decoded_text).collect()
}
