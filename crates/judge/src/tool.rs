//! What the `solve` command calls. A function for a puzzle is described by its namesake at
//! the top of the crate. None is promised.
#![allow(missing_docs, clippy::missing_errors_doc)]

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use puzzle_core::erased::Rules;

pub use crate::fix::can_fix;
use crate::fix::{self, Fixable};
pub use crate::folder::{Bounded, Folder, Outline, Pair, Readiness};
use crate::folder::{FolderProblem, Workshop};
pub use crate::problem::Inputs;
use crate::problem::{Check, Expert, Options, Problem, Rejection, Session};
pub use crate::program::Glance;
use crate::program::{Cache, Program, Source, Supervisor};
pub use crate::puzzle::cases;
use crate::puzzle::{self, Case, PuzzleProblem, Queries};
use crate::report::{Event, Finding, Mismatch, Purpose, Report, Verdict};
pub use crate::report::{Fix, Repair, Transcript};
use crate::text::decode_output;
pub use crate::text::{likely_text, size};

/// All that a caller says of one judging.
pub struct Task<'a> {
    pub subject: Subject<'a>,
    pub program: &'a Program,
    pub inputs: Inputs<'a>,
    /// How long to look for a fix, if at all.
    pub fix_time: Option<Duration>,
    /// Where a folder's built programs and cases are kept, and long failing inputs.
    pub cache: Option<PathBuf>,
    pub options: &'a Options,
    pub listener: &'a (dyn Fn(Event) + Sync),
}

/// What a program is meant to solve.
pub enum Subject<'a> {
    Puzzle(&'a Rules, &'a [Case]),
    Folder {
        folder: &'a Folder,
        seed: u64,
        /// Whether only the path of the source says that it is for this problem.
        is_a_guess: bool,
    },
}

/// A folder, with no program to judge.
pub struct Consulted<'a> {
    pub folder: &'a Folder,
    pub seed: u64,
    pub cache: Option<PathBuf>,
}

#[allow(
    clippy::redundant_closure_for_method_calls,
    reason = "the methods have a lifetime too many"
)]
impl Consulted<'_> {
    pub fn outline(&self) -> io::Result<Outline> {
        self.ask(|problem| problem.outline())
    }

    pub fn pairs(&self) -> io::Result<Vec<Pair>> {
        self.ask(|problem| problem.pairs())
    }

    pub fn check(
        &self,
        input: &str,
        output: &[u8],
        answer: Option<&[u8]>,
    ) -> io::Result<Result<Option<Finding>, Mismatch>> {
        let (output, answer) = (decode_output(output), answer.map(decode_output));
        self.ask(|problem| problem.check_saved(input, &output, answer.as_deref()))
    }

    fn ask<T>(&self, question: impl FnOnce(&FolderProblem) -> io::Result<T>) -> io::Result<T> {
        let (supervisor, cache) = (&Supervisor::start()?, &Cache(self.cache.clone()));
        let workshop =
            Workshop { supervisor, cache, jobs: Options::default().jobs(), listener: &|_| {} };
        question(&FolderProblem::new(self.folder, self.seed, workshop)?)
    }
}

pub fn judge(task: &Task) -> io::Result<Report> {
    let Task { program, inputs, fix_time, options, listener, .. } = *task;
    let supervisor = &Supervisor::start()?.stopping_at(&options.stop);
    let cache = &Cache(task.cache.clone());
    let run =
        |problem: &dyn Problem, fixable: &dyn Fixable, expert: Option<&dyn Expert>, is_a_guess| {
            let repairer =
                fix_time.map(|budget| move |it: &Rejection| fix::repair(fixable, it, budget));
            let repairer = repairer.as_ref().map(|it| it as _);
            Session { problem, expert, is_a_guess, supervisor, cache, options, listener, repairer }
                .judge(program, inputs)
        };
    let mut report = match &task.subject {
        Subject::Puzzle(rules, cases) => {
            let puzzle = &PuzzleProblem { rules, cases };
            run(puzzle, puzzle, Some(puzzle), false)?
        }
        Subject::Folder { folder, seed, is_a_guess } => {
            if let Program::Source(path) = program {
                // One that cannot be judged is refused before the folder is built.
                Source::read(path)?;
            }
            let workshop = Workshop { supervisor, cache, jobs: options.jobs(), listener };
            let problem = &FolderProblem::new(folder, *seed, workshop)?;
            run(problem, problem, None, *is_a_guess)?
        }
    };
    if fix_time.is_some() && report.verdict == Verdict::CompileError {
        report.repair = Some(fix::does_not_build());
    }
    Ok(report)
}

/// A right output comes with a note, if it is right only by a leniency.
pub fn check(rules: &Rules, queries: &[u32], output: &[u8]) -> Result<Option<Finding>, Mismatch> {
    const CTRL_Z: &[u8] = b"\x1a";
    let text = decode_output(output);
    let text = text.trim_ascii_end().strip_suffix(CTRL_Z).unwrap_or(&text);
    match puzzle::check(rules, &Queries::new(rules.fields, queries), text) {
        Check::Right(note) => Ok(note),
        Check::Wrong(mismatch) => Err(mismatch),
        Check::Open(_) => unreachable!("a puzzle's rules decide every output"),
    }
}

pub fn output_limit(rules: &Rules, queries: &[u32]) -> usize {
    puzzle::output_limit_for(rules, &Queries::new(rules.fields, queries))
}

pub fn input_text(rules: &Rules, queries: &[u32]) -> String {
    Queries::new(rules.fields, queries).input(rules).to_string()
}

pub fn split(rules: &Rules, purpose: &str, queries: &[u32]) -> Vec<Case> {
    let queries = Queries::new(rules.fields, queries).queries().collect();
    puzzle::split(rules, &Purpose::Named(purpose.into()), queries)
}
