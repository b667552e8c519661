//! What the source, its compiler and its runtime show, down to the line.

mod crashes;
mod files;
mod lints;
mod syntax;

use std::io;
use std::time::Duration;

use crate::build::{Language, Mode, ProgramRunner, Source, mentions};
use crate::cases::{Case, Purpose};
use crate::finding::{Defect, Finding, Place, Remark, Subject, Trap};
use crate::query::{Input, Query};
use crate::run::{Ending, Outcome, Run, Runner, Stage, find_first};
pub(crate) use crashes::has_run_dry;
pub(crate) use syntax::compile_error;

/// A stack with so many of the program's own frames is a runaway recursion.
const DEEP_STACK: usize = 60;
/// The most runs of an accepted program under the sanitizers, and queries in each.
const CHECKED_RUNS: usize = 36;
const CHECKED_QUERIES: usize = 6;

pub(crate) struct Inspector<'a> {
    pub(crate) runner: &'a ProgramRunner<'a>,
    /// `None` for a command.
    pub(crate) source: Option<&'a Source>,
    pub(crate) progress: &'a (dyn Fn(Stage, usize, usize) + Sync),
}

impl Inspector<'_> {
    /// What the build alone has to say.
    pub(crate) fn warnings(&self) -> Vec<Finding> {
        self.source.map_or_else(Vec::new, |source| lints::warnings(source, self.runner.built))
    }

    /// Says so if the usual checks could not be made.
    pub(crate) fn notes(&self) -> Vec<Finding> {
        let remark = match &self.runner.built.checked {
            Some(checked) => (!checked.has_sanitizers).then_some(Remark::NoSanitizerRuntime),
            None => self.is_c().then_some(Remark::NoChecks),
        };
        remark.map(|remark| Finding::new(Subject::Remark(remark))).into_iter().collect()
    }

    /// The file that the program uses in place of its input or its output.
    pub(crate) fn opened_file(&self, failure: &Outcome) -> Option<Finding> {
        files::opened(self.source?, self.runner.built, failure)
    }

    /// What the runtime or the sanitizers catch the program doing on a failing input.
    pub(crate) fn trap(&self, failure: &Outcome) -> io::Result<Option<Finding>> {
        let has_crashed = failure.run.ending.is_crash();
        let plain = has_crashed.then(|| self.crash(&failure.run));
        let may_say_more = self.is_c()
            || self.language() == Some(Language::Rust)
                && plain.as_ref().is_some_and(|it| it.place.is_none());
        if !may_say_more {
            return Ok(plain);
        }
        // The sanitizers are slow, and need more stack: only a crash may blame that.
        let patience = failure.is_exhausted().then_some(failure.run.time / 4);
        let checked = self.checked_run(&failure.input, patience)?.and_then(|run| self.caught(&run));
        Ok(checked.filter(|found| has_crashed || !is_trap(found, Trap::Recursion)).or(plain))
    }

    /// Where the program is after `patience`, and whether it is deep in recursion.
    pub(crate) fn stuck_at(
        &self,
        input: &Input,
        patience: Duration,
    ) -> io::Result<Option<(Place, bool)>> {
        let Some(run) = self
            .checked_run(input, Some(patience))?
            .filter(|run| matches!(run.ending, Ending::OutOfTime | Ending::OutOfMemory))
        else {
            return Ok(None);
        };
        // Java prints its threads on standard output.
        let dump = String::from_utf8_lossy(if self.language() == Some(Language::Java) {
            &run.stdout
        } else {
            &run.stderr
        });
        let lines = self.lines_in(&dump);
        Ok(lines
            .first()
            .and_then(|&line| self.source?.place(line))
            .map(|place| (place, lines.len() >= DEEP_STACK)))
    }

    /// The first thing that the sanitizers catch on the edge cases of an accepted program.
    pub(crate) fn hidden_defect(&self, cases: &[Case], jobs: usize) -> io::Result<Option<Finding>> {
        if self.runner.built.checked.is_none() {
            return Ok(None);
        }
        let mut edges: Vec<_> = cases.iter().filter(|case| case.kind().is_edge()).collect();
        // The rules of some puzzles have more edges than there are runs.
        edges.sort_by_key(|case| {
            matches!(case.kind(), Purpose::NeededAtEdge(_) | Purpose::UselessAtEdge(_))
        });
        let shorten = |case: &&Case| {
            Input::of(
                &case
                    .input(self.runner.rules)
                    .queries()
                    .take(CHECKED_QUERIES)
                    .collect::<Vec<Query>>(),
            )
        };
        let inputs: Vec<_> = edges.iter().take(CHECKED_RUNS).map(shorten).collect();
        let found = find_first(jobs, inputs.len(), |index, _| {
            (self.progress)(Stage::Inspecting, index, inputs.len());
            let caught = |run: Option<Run>| {
                self.caught(&run?).filter(|found| !is_trap(found, Trap::Recursion))
            };
            self.checked_run(&inputs[index], None).map(caught).transpose()
        });
        found
            .map(|(index, found)| Ok(found?.shown_by(inputs[index].only_query().as_ref())))
            .transpose()
    }

    fn checked_run(&self, input: &Input, patience: Option<Duration>) -> io::Result<Option<Run>> {
        if self.source.is_none() || self.is_c() && self.runner.built.checked.is_none() {
            return Ok(None);
        }
        ProgramRunner { mode: Mode::Checked, ..*self.runner }.run(input, patience, &|| false)
    }

    /// The crash of a checked run, if it is the program's and not the sanitizers' own.
    fn caught(&self, run: &Run) -> Option<Finding> {
        let has_runtime =
            self.runner.built.checked.as_ref().is_none_or(|checked| checked.has_sanitizers);
        let found = run.ending.is_crash().then(|| self.crash(run))?;
        let is_a_trap = crashes::is_a_failed_check(&run.ending);
        (found.place.is_some() || !has_runtime && is_a_trap).then_some(found)
    }

    fn crash(&self, run: &Run) -> Finding {
        let stderr = String::from_utf8_lossy(&run.stderr);
        let (defect, report) = crashes::classify(&stderr, &run.ending);
        let lines = self.lines_in(report);
        // A Python traceback has the innermost call last.
        let line =
            if self.language() == Some(Language::Python) { lines.last() } else { lines.first() };
        Finding::from(defect).at(line.and_then(|&line| self.source?.place(line)))
    }

    fn lines_in(&self, messages: &str) -> Vec<u32> {
        self.runner.built.saved().map_or_else(Vec::new, |saved| mentions(messages, saved).collect())
    }

    fn language(&self) -> Option<Language> {
        self.source.map(|source| source.language)
    }

    pub(crate) fn is_c(&self) -> bool {
        matches!(self.language(), Some(Language::C | Language::Cpp))
    }
}

fn is_trap(finding: &Finding, wanted: Trap) -> bool {
    matches!(finding.subject, Subject::Defect(Defect::Crash { trap, .. }) if trap == wanted)
}
