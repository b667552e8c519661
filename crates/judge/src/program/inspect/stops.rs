//! Where a program stops or sticks, and what the sanitizers catch it doing.

use std::io;

use super::crashes;
use crate::program::build::mentions;
use crate::program::language::Language;
use crate::program::ready::{Mode, Ready};
use crate::program::run::{Limits, Run};
use crate::report::{Finding, Id, Place};
use crate::text::text;

/// A stack with so many of the program's own frames is a runaway recursion.
const DEEP_STACK: usize = 60;

impl Ready<'_> {
    /// What the runtime or the sanitizers catch the program doing on `input`, on which
    /// `run` has failed.
    pub(crate) fn trap(
        &self,
        input: &[u8],
        run: &Run,
        limits: Limits,
    ) -> io::Result<Option<Finding>> {
        let has_crashed = run.ending.is_crash();
        let plain = has_crashed.then(|| self.crash(run));
        let lacks_a_line = plain.as_ref().is_some_and(|it| it.place.is_none());
        if !(self.is_c_or_cpp() || self.language() == Some(Language::Rust) && lacks_a_line) {
            return Ok(plain);
        }
        let checked = self.checked_run(input, limits)?.and_then(|run| self.caught(&run));
        // The sanitizers need more stack, so only a real crash may blame that.
        Ok(checked.filter(|found| has_crashed || found.id != Id::Recursion).or(plain))
    }

    /// What the sanitizers catch the program doing on `input`, which it answers rightly.
    pub(crate) fn hidden_defect(
        &self,
        input: &[u8],
        limits: Limits,
    ) -> io::Result<Option<Finding>> {
        if self.built.checked.is_none() {
            return Ok(None);
        }
        let caught = self.checked_run(input, limits)?.and_then(|run| self.caught(&run));
        Ok(caught.filter(|found| found.id != Id::Recursion))
    }

    /// Where the program is once it has passed `limits`, and the cause if it is deep in
    /// recursion there.
    pub(crate) fn stuck_at(
        &self,
        input: &[u8],
        limits: Limits,
    ) -> io::Result<(Option<Place>, Option<Finding>)> {
        let Some(run) = self.checked_run(input, limits)?.filter(Run::is_exhausted) else {
            return Ok((None, None));
        };
        // Java prints its threads on standard output.
        let is_java = self.language() == Some(Language::Java);
        let lines = self.lines_in(&String::from_utf8_lossy(if is_java {
            &run.stdout
        } else {
            &run.stderr
        }));
        let place = self.place(lines.first());
        if lines.len() < DEEP_STACK {
            return Ok((place, None));
        }
        let finding = Finding::new(
            Id::Recursion,
            text!(
                "when it was stopped, it was deep in calls of a function to itself";
                "중단했을 때 재귀 호출이 깊이 쌓여 있었습니다"
            ),
        )
        .advising(text!("Check what ends the recursion"; "재귀의 종료 조건을 확인하세요"));
        Ok((None, Some(finding.at(place))))
    }

    fn checked_run(&self, input: &[u8], limits: Limits) -> io::Result<Option<Run>> {
        if self.source.is_none() || self.is_c_or_cpp() && self.built.checked.is_none() {
            return Ok(None);
        }
        self.run(Mode::Checked, input, limits, &|| false)
    }

    /// The crash of a checked run, if it is the program's and not the sanitizers' own.
    fn caught(&self, run: &Run) -> Option<Finding> {
        if !run.ending.is_crash() {
            return None;
        }
        let has_runtime = self.built.checked.as_ref().is_none_or(|checked| checked.has_sanitizers);
        let found = self.crash(run);
        let is_a_bare_trap = !has_runtime && crashes::is_a_failed_check(&run.ending);
        (found.place.is_some() && found.id != Id::ExitCode || is_a_bare_trap).then_some(found)
    }

    fn crash(&self, run: &Run) -> Finding {
        let stderr = String::from_utf8_lossy(&run.stderr);
        let (finding, report) = crashes::classify(&stderr, &run.ending);
        if let Some(void_main) = self.void_main().filter(|_| finding.id == Id::ExitCode) {
            return void_main;
        }
        let lines = self.lines_in(report);
        // A Python traceback has the innermost call last.
        let is_python = self.language() == Some(Language::Python);
        finding.at(self.place(if is_python { lines.last() } else { lines.first() }))
    }

    /// The cause of a bad exit code in C, unless the program sets one itself.
    fn void_main(&self) -> Option<Finding> {
        let tokens = self.source.as_ref().filter(|_| self.is_c_or_cpp())?.tokens();
        let main = tokens.windows(2).find(|it| [it[0].text, it[1].text] == ["void", "main"])?;
        if tokens.windows(3).any(|it| it[0].text == "exit" && it[2].text != "0") {
            return None;
        }
        let finding = Finding::new(
            Id::ExitCode,
            text!(
                "`void main` leaves the exit code to chance, and anything but 0 counts as a crash";
                "`void main`은 종료 코드를 정하지 않는데, 종료 코드가 0이 아니면 런타임 에러입니다"
            ),
        )
        .advising(text!(
            "Write `int main`, and end it with `return 0`";
            "`int main`으로 바꾸고 `return 0`으로 끝내세요"
        ));
        Some(finding.at(self.place(Some(&main[1].line))))
    }

    fn lines_in(&self, messages: &str) -> Vec<u32> {
        self.built.saved.iter().flat_map(|saved| mentions(messages, saved)).collect()
    }

    fn place(&self, line: Option<&u32>) -> Option<Place> {
        self.source.as_ref()?.place(*line?)
    }
}
