//! Builds and runs hundreds of versions of one source, for little more than the cost of one.
//!
//! | Language | Built | Run |
//! |---|---|---|
//! | C, C++ | as one program that holds them all | a process each |
//! | Java | by one `javac`, a package each | by one [`driver`] after another |
//! | Python | not at all | the same |
//!
//! That is not quite how a source runs alone, so it can only tell which are worth trying.

mod driver;
mod merge;

use std::io;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use super::build::Manner;
use super::cache::Cache;
use super::language::Language;
use super::ready::Ready;
use super::run::{Limits, Run, map_in_parallel};
use super::source::Source;

/// The most whole copies of C++ in one program. Each has all its own arrays.
const MOST_COPIES: usize = 48;
/// The variable from which a merged program learns which version to be.
const VERSION_VARIABLE: &str = "SOLVE_VERSION";
const LIBRARY: (&str, &str) = ("solve_library.h", "#include <bits/stdc++.h>\n");

pub(crate) struct Version {
    pub(crate) text: String,
    /// The one part in which it differs from the base, if that can be chosen at run time.
    pub(crate) part: Option<Switched>,
}

/// A statement or an expression of C or C++.
pub(crate) struct Switched {
    pub(crate) place: Range<usize>,
    pub(crate) text: String,
    /// For an expression: what gives all its versions one type, such as `(int)`.
    pub(crate) cast: Option<String>,
}

pub(crate) struct Job<'a> {
    pub(crate) version: usize,
    pub(crate) input: &'a Arc<str>,
    pub(crate) limits: Limits,
}

/// One build, and the versions in it. A merged program knows each by its place here.
struct Part<'a> {
    program: Ready<'a>,
    members: Vec<usize>,
}

/// What all the builds of one search share.
pub(crate) struct Setting<'a> {
    /// Its toolchain builds them.
    pub(crate) original: &'a Ready<'a>,
    pub(crate) jobs: usize,
    pub(crate) is_optimized: bool,
    /// Nothing is begun after this.
    pub(crate) deadline: Instant,
    pub(crate) cache: &'a Cache,
    /// See [`Setting::library`].
    pub(crate) library: OnceLock<Option<PathBuf>>,
}

impl<'a> Setting<'a> {
    pub(crate) fn new(
        original: &'a Ready<'a>,
        jobs: usize,
        cache: &'a Cache,
        time: Duration,
    ) -> Self {
        let (deadline, library) = (Instant::now() + time, OnceLock::new());
        Self { original, jobs, is_optimized: false, deadline, cache, library }
    }

    /// The whole library of C++ as GCC has parsed it, if the source includes that. Parsing it
    /// takes longer than all the versions do.
    fn library(&self) -> Option<PathBuf> {
        let precompile = || {
            let is_wanted = self.original.source.as_ref()?.text.contains(LIBRARY.1.trim());
            if !is_wanted || self.original.is_built_by_clang() {
                return None;
            }
            let (is_optimized, flags, cache) =
                (self.is_optimized, &["-c", "-xc++-header"], Some(self.cache));
            let manner =
                Manner { is_optimized, is_checked: false, flags, cache, ..Manner::SUBMITTED };
            let built = Ready::build(
                Source::of(Language::Cpp, LIBRARY.1),
                &manner,
                self.original.supervisor,
                1,
            );
            Some(built.ok()?.ok()?.executable().into())
        };
        self.library.get_or_init(precompile).clone()
    }
}

pub(crate) struct Versions<'a> {
    setting: &'a Setting<'a>,
    parts: Vec<Part<'a>>,
}

impl<'a> Versions<'a> {
    pub(crate) fn build(
        setting: &'a Setting<'a>,
        base: &str,
        versions: &[Version],
    ) -> io::Result<Self> {
        let Setting { original, jobs, .. } = *setting;
        let all: Vec<_> = (0..versions.len()).collect();
        let (mut switched, copied): (Vec<_>, Vec<_>) =
            all.iter().partition(|&&index| versions[index].part.is_some());
        switched.sort_by_key(|&index| merge::order(&versions[index]));
        let groups: Vec<&[usize]> = match original.language() {
            Some(Language::Python) => vec![&all],
            Some(Language::Java) => all.chunks(all.len().div_ceil(jobs).max(MOST_COPIES)).collect(),
            // C has no namespaces to keep copies apart, but it is quick to build.
            Some(Language::C) => [&switched[..]].into_iter().chain(copied.chunks(1)).collect(),
            _ => [&switched[..]].into_iter().chain(copied.chunks(MOST_COPIES)).collect(),
        };
        let builder = Builder { setting, base, versions, parts: Mutex::default() };
        map_in_parallel(jobs, &groups, |_, group| builder.build(group.to_vec()))?;
        let parts = builder.parts.into_inner().expect("no build panics");
        Ok(Self { setting, parts })
    }

    /// The run of each job, unless its version did not build or time is up.
    pub(crate) fn run(&self, jobs: &[Job]) -> io::Result<Vec<Option<Run>>> {
        let is_driven = !self.setting.original.is_c_or_cpp();
        let mut slices = Vec::new();
        for part in &self.parts {
            let own = (0..jobs.len()).filter(|&at| part.members.contains(&jobs[at].version));
            let own: Vec<_> = own.collect();
            let length = if is_driven {
                driver::slice_length(part, own.len(), self.setting.jobs)
            } else {
                1
            };
            slices.extend(own.chunks(length).map(|slice| (part, slice.to_vec())));
        }
        let is_over = &|| Instant::now() > self.setting.deadline;
        let done = map_in_parallel(self.setting.jobs, &slices, |_, (part, slice)| {
            let own: Vec<_> = slice.iter().map(|&at| &jobs[at]).collect();
            if is_over() {
                Ok(Vec::new())
            } else if is_driven {
                driver::run(&part.program, &own, is_over)
            } else {
                let Job { version, input, limits } = *own[0];
                let place = part.members.iter().position(|&it| it == version).unwrap_or(0);
                let mut command = part.program.plain_command(limits);
                command.env(VERSION_VARIABLE, place.to_string());
                Ok(Vec::from_iter(part.program.launch(
                    command,
                    input.as_bytes(),
                    limits,
                    is_over,
                )?))
            }
        });
        self.setting.original.kill_strays();
        let mut runs = vec![None; jobs.len()];
        for ((_, slice), done) in slices.iter().zip(done?) {
            for (&at, run) in slice.iter().zip(done) {
                runs[at] = Some(run);
            }
        }
        Ok(runs)
    }
}

impl Drop for Versions<'_> {
    /// A long search would otherwise fill the disk.
    fn drop(&mut self) {
        self.parts.iter().for_each(|part| part.program.discard());
    }
}

struct Builder<'a, 'b> {
    setting: &'a Setting<'a>,
    base: &'b str,
    versions: &'b [Version],
    parts: Mutex<Vec<Part<'a>>>,
}

impl Builder<'_, '_> {
    /// Leaves out the members that the compiler blames. If it blames none, halves them.
    fn build(&self, mut members: Vec<usize>) -> io::Result<()> {
        while !members.is_empty() && Instant::now() < self.setting.deadline {
            let named: Vec<_> =
                members.iter().map(|&index| (index, &self.versions[index])).collect();
            let language = self.setting.original.language().expect("only a source has versions");
            let mut merged = match language {
                Language::Python | Language::Java => driver::files(language, &named),
                _ => merge::program(self.base, &named, self.setting.original.is_built_by_clang()),
            };
            if self.setting.library().is_some() {
                merged.files.insert(0, (LIBRARY.0.into(), LIBRARY.1.into()));
                merged.flags.extend(["-include".into(), LIBRARY.0.into()]);
            }
            let flags: Vec<_> = merged.flags.iter().map(String::as_str).collect();
            let manner = Manner {
                is_optimized: self.setting.is_optimized,
                is_checked: false,
                flags: &flags,
                headers: &merged.files,
                precompiled: &|| self.setting.library(),
                ..Manner::EDITED
            };
            let messages = match self.setting.original.rebuild(&merged.main, &manner)? {
                Ok(program) => {
                    self.parts.lock().expect("no build panics").push(Part { program, members });
                    return Ok(());
                }
                Err(messages) => messages,
            };
            let (before, blamed) = (members.len(), blamed(&messages));
            members.retain(|index| !blamed.contains(index));
            if members.len() == before {
                let half = members.split_off(before / 2);
                self.build(if before > 1 { half } else { Vec::new() })?;
            }
        }
        Ok(())
    }
}

/// The sources of one build.
struct Merged {
    main: String,
    /// Each one's path in the folder of headers, and its text.
    files: Vec<(String, String)>,
    flags: Vec<String>,
}

/// What a version's file, package or namespace is called.
fn name(index: usize) -> String {
    format!("version_{index}")
}

/// The versions whose files a compiler's `messages` point into.
fn blamed(messages: &str) -> Vec<usize> {
    let places = messages.lines().filter(|line| !line.contains(" note: "));
    let index = |line: &str| {
        let (_, rest) = line.split(": ").next()?.rsplit_once("version_")?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    };
    places.filter_map(index).collect()
}
