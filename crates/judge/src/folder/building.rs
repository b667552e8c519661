//! How a folder's programs are built.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use super::backwards::HEADERS;
use super::content::{about, followed, read_text};
use super::files::{Folder, TESTLIB, name};
use super::metadata;
use crate::pipeline::{Attempt, Flaw};
use crate::problem::GRACE_FACTOR;
use crate::program::{Cache, Language, Manner, Ready, Source, Supervisor, TRAPS};
use crate::report::{Event, Obstacle};
use crate::text::{Text, quoted, text};

const LARGEST_HEADER: usize = 4 << 20;
/// Without the first, a validator that is built on Windows insists on CRLF. A tool takes longer
/// to build than to run, so it is optimized little, and GCC skips what it does not use of testlib.
const TOOL_FLAGS: [&str; 3] = ["-DFOR_LINUX", "-Og", "-fwhole-program"];
/// The collection's own, for a tool with no tag. A solution is built as a learner's would be.
const TOOL_STANDARD: Option<&str> = Some("gnu++2b");

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Solution,
    /// A solution, built to stop at an overflow or a bad index.
    Distrusted,
    Generator,
    Validator,
    Checker,
    /// The validator, built to make inputs.
    Backwards,
}

impl Role {
    pub(super) fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Solution | Self::Distrusted => ("a right solution", "정답 코드"),
            Self::Generator | Self::Backwards => ("a generator", "테스트 생성기"),
            Self::Validator => ("the validator", "입력 검증기"),
            Self::Checker => ("the checker", "채점 프로그램"),
        }
    }
}

/// What all the programs of a folder share.
pub(crate) struct Site<'a> {
    pub(super) folder: &'a Folder,
    pub(super) supervisor: &'a Supervisor,
    cache: &'a Cache,
    pub(super) listener: &'a (dyn Fn(Event) + Sync),
    /// testlib and its stand-in, as GCC has parsed them.
    precompiled: [OnceLock<Option<PathBuf>>; 2],
}

impl<'a> Site<'a> {
    pub(crate) fn new(
        folder: &'a Folder,
        supervisor: &'a Supervisor,
        cache: &'a Cache,
        listener: &'a (dyn Fn(Event) + Sync),
    ) -> Self {
        Self { folder, supervisor, cache, listener, precompiled: Default::default() }
    }

    pub(super) fn build(&self, path: &Path, role: Role) -> Attempt<Ready<'a>> {
        let broken = |why: Text| Ok(Err(Flaw::Broken(about(path, &why))));
        // What the user has chosen to trust must be there.
        let missing = |why: Text| match self.folder.trusted.as_deref() {
            Some(trusted) if trusted == path => broken(why),
            _ => Ok(Err(Flaw::Missing(about(path, &why)))),
        };
        let Some((language, standard)) = self.language(path) else {
            return missing(
                text!("its language cannot be built here"; "빌드할 수 없는 언어입니다"),
            );
        };
        let source =
            Source { path: path.into(), language, text: Source::read_text(&followed(path))? };
        let uses_testlib = language.is_c_or_cpp() && source.text.contains(TESTLIB);
        if role == Role::Backwards && !uses_testlib
            || role == Role::Distrusted && !language.is_c_or_cpp()
        {
            return missing(Text::default());
        }
        let is_a_tool =
            !matches!(role, Role::Solution | Role::Distrusted) && language == Language::Cpp;
        let flags = match role {
            _ if is_a_tool => TOOL_FLAGS.to_vec(),
            Role::Distrusted => {
                [&TOOL_FLAGS[..1], &TRAPS, &["-D_GLIBCXX_ASSERTIONS", "-O0"]].concat()
            }
            _ => TOOL_FLAGS[..usize::from(language.is_c_or_cpp())].to_vec(),
        };
        let headers = self.headers(role)?;
        let manner = Manner {
            is_checked: false,
            prefers_pypy: self.is_for_pypy(path),
            standard: standard.or(TOOL_STANDARD.filter(|_| is_a_tool)),
            flags: &flags,
            headers: &headers,
            precompiled: &|| {
                if uses_testlib && is_a_tool { self.precompiled(role, &headers) } else { None }
            },
            cache: Some(self.cache),
            ..Manner::SUBMITTED
        };
        match Ready::build(source, &manner, self.supervisor, 1) {
            Ok(Ok(program)) => Ok(Ok(program)),
            Ok(Err(_)) if uses_testlib && headers.iter().all(|it| it.0 != TESTLIB) => {
                broken(text!(
                    "it needs testlib.h, which is neither beside it nor in the collection";
                    "testlib.h가 필요한데 같은 폴더에도, 문제 모음에도 없습니다"
                ))
            }
            Ok(Err(refused)) if refused.first_error().contains("boost/") => missing(text!(
                "it needs the Boost library, which is not installed";
                "Boost 라이브러리가 필요한데 설치되어 있지 않습니다"
            )),
            Ok(Err(refused)) => {
                let error = quoted(&refused.first_error());
                broken(text!("it does not build ({error})"; "빌드되지 않습니다({error})"))
            }
            Err(error) => Obstacle::reason_in(&error).map_or(Err(error), missing),
        }
    }

    /// Its language and its standard, unless that is none of ours.
    pub(super) fn language(&self, path: &Path) -> Option<(Language, Option<&'static str>)> {
        match self.folder.metadata.tags.get(&name(path)) {
            Some(tag) => metadata::language(tag),
            None => Language::of(path).map(|language| (language, None)),
        }
    }

    fn is_for_pypy(&self, path: &Path) -> bool {
        self.folder.metadata.tags.get(&name(path)).is_some_and(|tag| tag == "pypy3")
    }

    /// The time and the bytes that the problem allows `program`.
    pub(super) fn due(&self, path: &Path, program: &Ready) -> (Duration, u64) {
        let ((time, mebibytes), allowance) = (self.folder.limits(), program.allowance());
        let grace = if self.is_for_pypy(path) && program.is_cpython() { GRACE_FACTOR } else { 1 };
        (allowance.time(time) * grace, allowance.bytes(mebibytes))
    }

    /// The name and the text of each, testlib first.
    fn headers(&self, role: Role) -> io::Result<Vec<(String, String)>> {
        let header = |path: &PathBuf| Ok((name(path), read_text(path, LARGEST_HEADER)?));
        let mut headers = self.folder.headers.iter().map(header).collect::<io::Result<Vec<_>>>()?;
        if role == Role::Backwards {
            headers.retain(|(name, _)| name != TESTLIB);
            headers.extend(HEADERS.map(|(name, text)| (name.into(), text.into())));
        }
        headers.sort_by_key(|(name, _)| name != TESTLIB);
        if let Some((_, testlib)) = headers.first_mut().filter(|(name, _)| name == TESTLIB) {
            // It has no other use for the header's thousands of names, which clash with a program's.
            *testlib = testlib.replace("#       include <windows.h>", include_str!("console.h"));
        }
        Ok(headers)
    }

    /// It serves every problem. Clang has no use for it, and with nowhere to keep it, it would
    /// cost more than it saves.
    fn precompiled(&self, role: Role, headers: &[(String, String)]) -> Option<PathBuf> {
        let precompile = || {
            let is_ours = |name: &str| HEADERS.iter().any(|it| it.0 == name);
            let headers: Vec<_> =
                headers.iter().filter(|(name, _)| is_ours(name)).cloned().collect();
            if headers.is_empty() || !self.cache.has_a_folder() || cfg!(target_os = "macos") {
                return None;
            }
            let manner = Manner {
                is_checked: false,
                standard: TOOL_STANDARD,
                flags: &[&TOOL_FLAGS[..], &["-c", "-xc++-header"]].concat(),
                headers: &headers,
                cache: Some(self.cache),
                ..Manner::SUBMITTED
            };
            let source = Source::of(Language::Cpp, &format!("#include \"{TESTLIB}\"\n"));
            Some(Ready::build(source, &manner, self.supervisor, 1).ok()?.ok()?.executable().into())
        };
        self.precompiled[usize::from(role == Role::Backwards)].get_or_init(precompile).clone()
    }
}
