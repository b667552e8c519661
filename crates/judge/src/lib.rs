//! The offline judge behind `solve judge`, `solve check` and `solve gen`. It is internal to
//! `solve`, so its interface may change in any release.
//!
//! [`judge`] builds a program, runs it on a problem's cases, shrinks the first failure, runs
//! that again, and asks the program further questions to find the cause. It is not a sandbox.

#![allow(missing_docs, clippy::missing_errors_doc, reason = "only `solve` calls it")]
// The wrong programs of the tests count in `i64`, as a learner's would.
#![cfg_attr(test, allow(clippy::cast_sign_loss, clippy::cast_possible_wrap))]

// Each module uses only those above it here, and a test holds them to that.
mod text;

mod report;

mod program;

mod problem;

mod fix;

mod folder;

mod puzzle;

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use puzzle_core::erased::Rules;

use fix::Fixable;
pub use fix::can_fix;
pub use folder::{Bounded, Folder, Outline, Pair, Readiness};
use folder::{FolderProblem, Workshop};
use problem::{Check, Expert, Problem, Rejection, Session};
pub use problem::{Inputs, Options};
use program::{Cache, Source, Supervisor};
pub use program::{Glance, Program};
pub use puzzle::{Case, cases};
use puzzle::{PuzzleProblem, Queries};
pub use report::{
    Ending, Event, Failure, Fault, Finding, Fix, Mismatch, Obstacle, Place, Purpose, Repair,
    Report, Stage, Transcript, Verdict,
};
pub use text::{decoded, decoded_text, size};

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
        output: &str,
        answer: Option<&str>,
    ) -> io::Result<Result<Option<Finding>, Mismatch>> {
        self.ask(|problem| problem.check_saved(input, output, answer))
    }

    fn ask<T>(&self, question: impl FnOnce(&FolderProblem) -> io::Result<T>) -> io::Result<T> {
        let (supervisor, cache) = (&Supervisor::start()?, &Cache::new(self.cache.as_deref()));
        let workshop =
            Workshop { supervisor, cache, jobs: Options::default().jobs(), listener: &|_| {} };
        question(&FolderProblem::new(self.folder, self.seed, workshop)?)
    }
}

/// This acts on the whole calling process, and must not run twice at once. It raises the
/// stack limit and turns off core dumps for programs to inherit, and on Linux it adopts
/// orphans and ends by killing every child of the main thread that appeared meanwhile. On INT,
/// TERM, HUP or QUIT it cleans up, and then lets the signal end the process. TSTP stops the
/// program along with it. On Windows the calling process joins a job object, so all that it
/// starts from then on ends with it.
///
/// An error holds an [`Obstacle`] if the program cannot be judged, as without its toolchain.
pub fn judge(task: &Task) -> io::Result<Report> {
    let Task { program, inputs, fix_time, options, listener, .. } = *task;
    let supervisor = &Supervisor::start()?.stopping_at(&options.stop);
    let cache = &Cache::new(task.cache.as_deref());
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

/// Checks saved `output` against `queries`, whose numbers stand end to end. A right output
/// comes with a note, if it is right only by a leniency.
pub fn check(rules: &Rules, queries: &[u32], output: &str) -> Result<Option<Finding>, Mismatch> {
    const CTRL_Z: char = '\x1a';
    let text = output.trim_ascii_end().strip_suffix(CTRL_Z).unwrap_or(output).as_bytes();
    match puzzle::check(rules, &Queries::new(rules.fields, queries), text) {
        Check::Right(note) => Ok(note),
        Check::Wrong(mismatch) => Err(mismatch),
        Check::Open(_) => unreachable!("a puzzle's rules decide every output"),
    }
}

/// The most bytes of output that are looked at for `queries`.
pub fn longest_output(rules: &Rules, queries: &[u32]) -> usize {
    puzzle::output_limit_for(rules, &Queries::new(rules.fields, queries))
}

/// `queries` as the text that a program reads.
pub fn input_text(rules: &Rules, queries: &[u32]) -> String {
    Queries::new(rules.fields, queries).input(rules).to_string()
}

/// Makes cases of valid `queries`, as the original problem would ask them: one a run unless
/// its input has a count, and none that it forbids.
pub fn split(rules: &Rules, purpose: &str, queries: &[u32]) -> Vec<Case> {
    let queries = Queries::new(rules.fields, queries).queries().collect();
    puzzle::split(rules, &Purpose::Named(purpose.into()), queries)
}
