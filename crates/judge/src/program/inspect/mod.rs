//! What the source, its compiler and its runtime show, down to the line.
//!
//! Nothing here is worked out from answers. A tool has said it, or it was seen to happen.

mod crashes;
mod files;
mod kind;
mod lints;
mod method;
mod stops;
mod syntax;

use std::io;

pub(crate) use crashes::{has_run_dry, is_too_deep};
pub(crate) use method::Method;

use super::ready::{Ready, Refused};
use super::run::{Limits, Run};
use super::source::Source;
use crate::report::{Ending, Finding, Id, Report, Verdict};
use crate::text::text;

/// How much of a compiler's messages a report holds.
const MESSAGE_BYTES: usize = 4096;

/// The whole report on a source that does not build.
pub(crate) fn refusal(Refused { source, error }: &Refused) -> Report {
    let mut report = Report { verdict: Verdict::CompileError, ..Report::default() };
    if !matches!(error.ending, Ending::Exited(_)) {
        report.compiler_messages = format!("the build was stopped: {}", error.ending).into();
        report.stopped_build = Some(error.ending.clone());
        return report;
    }
    report.compiler_messages = source.in_own_name(error.messages.as_bytes(), &error.saved);
    report.compiler_messages.truncate(MESSAGE_BYTES);
    let cause =
        no_code(source, "compile-error").unwrap_or_else(|| syntax::compile_error(source, error));
    if error.lacks_cpp17 && cause.id != Id::OldCompiler {
        report.notes.push(syntax::old_compiler("note"));
    }
    report.mistakes.push(cause);
    report
}

impl Refused {
    /// The compiler's own words.
    pub(crate) fn first_error(&self) -> String {
        match self.error.ending {
            Ending::Exited(_) => syntax::first_error(&self.source, &self.error).0,
            _ => self.error.ending.to_string(),
        }
    }
}

/// Says so if the file is empty or all comment. A lone string is Python's long comment.
fn no_code(source: &Source, id: &'static str) -> Option<Finding> {
    if source.tokens().iter().any(|token| token.literal().is_none()) {
        return None;
    }
    Some(if source.text.trim().is_empty() {
        Finding::new(id, text!("the file is empty"; "파일이 비어 있습니다"))
            .advising(text!("Check that it is saved"; "저장했는지 확인하세요"))
    } else {
        Finding::new(
            id,
            text!(
                "the file is all comment, so there is no code to run";
                "파일 전체가 주석이라 실행할 코드가 없습니다"
            ),
        )
    })
}

impl Ready<'_> {
    /// What the build alone has to say.
    pub(crate) fn warnings(&self) -> Vec<Finding> {
        self.source.as_ref().map_or_else(Vec::new, |source| lints::warnings(source, &self.built))
    }

    /// Says so if the usual checks could not be made.
    pub(crate) fn missing_checks(&self) -> Option<Finding> {
        match &self.built.checked {
            Some(checked) if !checked.has_sanitizers => Some(Finding::note(text!(
                "this compiler has no sanitizer runtime that works, so only its built-in checks were used. They miss some bad indexes, and give no line";
                "이 컴파일러에서는 메모리 검사 기능(새니타이저)이 동작하지 않아 간단한 검사만 했습니다. 잘못된 인덱스를 놓칠 수 있고, 줄 번호는 알 수 없습니다"
            ))),
            None if self.is_c_or_cpp() => Some(Finding::note(text!(
                "this compiler could not build with sanitizers, so indexes were not checked";
                "이 컴파일러로는 메모리 검사 기능(새니타이저)을 켤 수 없어 인덱스 검사를 하지 못했습니다"
            ))),
            _ => None,
        }
    }

    /// What keeps the program from answering at all: it has no code, or it uses a file
    /// in place of its input or output. `run` is what it made of `input`.
    pub(crate) fn blocker(
        &self,
        input: &[u8],
        run: &Run,
        limits: Limits,
    ) -> io::Result<Option<Finding>> {
        let found = self.source.as_ref().and_then(|source| no_code(source, "no-output"));
        match found.or_else(|| self.written_file(run)) {
            Some(found) => Ok(Some(found)),
            None => self.read_file(input, run, limits),
        }
    }

    pub(crate) fn is_c_or_cpp(&self) -> bool {
        self.language().is_some_and(super::Language::is_c_or_cpp)
    }
}
