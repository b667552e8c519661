//! What the `solve` command calls. A function for a puzzle is described by its namesake at
//! the top of the crate. None is promised.
#![allow(missing_docs, clippy::missing_errors_doc)]

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use puzzle_core::erased::Rules;

use crate::fix;
pub use crate::fix::can_fix;
pub use crate::folder::Folder;
use crate::folder::{FolderProblem, Workshop};
use crate::problem::{Check, Options, Problem, Rejection, Session};
pub use crate::program::Glance;
use crate::program::{Cache, Program, Ready, Supervisor, Versions};
pub use crate::puzzle::cases;
use crate::puzzle::{self, Case, PuzzleProblem, Queries};
use crate::report::{Event, Finding, Mismatch, Purpose, Report, Verdict};
pub use crate::report::{Fix, Repair};
use crate::text::decode_output;
pub use crate::text::{likely_text, size};

pub fn judge(
    rules: &Rules,
    program: &Program,
    cases: &[Case],
    options: &Options,
    listener: &(dyn Fn(Event) + Sync),
) -> io::Result<Report> {
    let (problem, supervisor) =
        (&PuzzleProblem { rules, cases }, &Supervisor::start()?.stopping_at(&options.stop));
    judge_problem(problem, program, supervisor, options, listener)
}

/// A problem's folder, and how to use it.
pub struct FolderTask<'a> {
    pub folder: &'a Folder,
    pub seed: u64,
    /// Where its built programs and its cases are kept.
    pub cache: Option<PathBuf>,
    /// Whether only the path of the source says that it is for this problem.
    pub is_a_guess: bool,
}

pub fn judge_by_folder(
    task: FolderTask,
    program: &Program,
    options: &Options,
    listener: &(dyn Fn(Event) + Sync),
) -> io::Result<Report> {
    let (supervisor, cache) =
        (&Supervisor::start()?.stopping_at(&options.stop), &Cache(task.cache));
    let workshop = Workshop { supervisor, cache, jobs: options.jobs(), listener };
    let mut problem = FolderProblem::new(task.folder, task.seed, workshop)?;
    problem.is_a_guess = task.is_a_guess;
    judge_problem(&problem, program, supervisor, options, listener)
}

fn judge_problem(
    problem: &dyn Problem,
    program: &Program,
    supervisor: &Supervisor,
    options: &Options,
    listener: &(dyn Fn(Event) + Sync),
) -> io::Result<Report> {
    let repairer = options.fix_time.map(|budget| move |it: &Rejection| fix::repair(it, budget));
    let repairer = repairer.as_ref().map(|it| it as _);
    let mut report = Session { problem, supervisor, options, listener, repairer }.judge(program)?;
    if repairer.is_some() && report.verdict == Verdict::CompileError {
        report.repair = Some(fix::does_not_build());
    }
    Ok(report)
}

/// What a source of Python, C, C++ or Java prints for each input, where it ends properly.
/// It is far quicker than a run for each, and is for measuring the judge.
pub fn outputs(source: PathBuf, inputs: &[Arc<str>]) -> io::Result<Vec<Option<Vec<u8>>>> {
    let (supervisor, jobs) = (&Supervisor::start()?, Options::default().jobs());
    let program = Ready::new(&Program::Source(source), supervisor, jobs)?
        .map_err(|_| io::Error::other("it does not build"))?;
    Versions::outputs(&program, inputs, jobs)
}

/// A right output comes with a note, if it is right only by a leniency.
pub fn check(rules: &Rules, queries: &[u32], output: &[u8]) -> Result<Option<Finding>, Mismatch> {
    const CTRL_Z: &[u8] = b"\x1a";
    let text = decode_output(output);
    let text = text.trim_ascii_end().strip_suffix(CTRL_Z).unwrap_or(&text);
    match puzzle::check(rules, &Queries::new(rules.fields, queries), text) {
        Check::Right(note) => Ok(note),
        Check::Wrong(mismatch) => Err(mismatch),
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
