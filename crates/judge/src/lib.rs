//! The offline judge behind `solve judge`, `solve check` and `solve gen`. It is internal to
//! `solve`, so its interface may change in any release.
//!
//! [`judge`] builds a program, runs it on a problem's cases, shrinks the first failure, runs
//! that again, and asks the program further questions to find the cause. It is not a sandbox.

#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    reason = "only `solve` calls it"
)]
// The wrong programs of the tests count in `i64`, as a learner's would.
#![cfg_attr(test, allow(clippy::cast_sign_loss, clippy::cast_possible_wrap))]

// Each module uses only those above it here, and a test holds them to that.
mod text;

mod report;

mod program;

mod problem;

mod fix;

mod pipeline;

mod folder;

mod lesson;

mod puzzle;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use puzzle_core::erased::Rules;

use fix::Fixable;
pub use fix::can_fix;
pub use folder::{Folder, Readiness};
use folder::{Programs, Site};
use lesson::Lesson;
use pipeline::{Parts, Pipeline, Workshop};
use problem::{Check, Expert, Problem, Rejection, Session};
pub use problem::{Inputs, Options};
use program::{Cache, Key, Supervisor};
pub use program::{Glance, Program, Tool};
pub use puzzle::{Case, cases};
use puzzle::{PuzzleProblem, Queries};
pub use report::{
    Bounded, Ending, Event, Failure, Fault, Finding, Fix, Mismatch, Obstacle, Outline, Pair, Place,
    Purpose, Repair, Report, Stage, Transcript, Verdict,
};
pub use text::{decoded, decoded_text, size};

/// All that a caller says of one judging.
pub struct Task<'a> {
    pub subject: &'a Subject,
    pub program: &'a Program,
    /// Whether only the path of the source says that it is for this problem.
    pub is_a_guess: bool,
    pub inputs: Inputs<'a>,
    /// How long to look for a fix, if at all.
    pub fix_time: Option<Duration>,
    pub options: &'a Options,
    pub listener: &'a (dyn Fn(Event) + Sync),
}

/// What a program is meant to solve.
pub struct Subject {
    pub kind: Kind,
    pub seed: u64,
    /// Where a folder's built programs and cases are kept, and long failing inputs.
    pub cache: Option<PathBuf>,
}

pub enum Kind {
    Puzzle(&'static Rules, Vec<Case>),
    Folder(Box<Folder>),
    /// With the name and the text of each of the user's own inputs, and a folder that has just
    /// the solution that the user trusts, if there is one.
    Lesson(&'static course::Problem, Vec<(String, String)>, Option<Box<Folder>>),
}

/// A problem that is ready to be asked.
struct Opened<'a> {
    problem: &'a dyn Problem,
    fixable: &'a dyn Fixable,
    expert: Option<&'a dyn Expert>,
    /// Begins to build what the first generated cases need.
    look_ahead: &'a dyn Fn(),
    supervisor: &'a Supervisor,
    cache: &'a Cache,
}

impl Subject {
    pub fn outline(&self) -> io::Result<Outline> {
        self.open(&Options::default(), &|_| {}, |it| it.problem.outline())
    }

    /// Every case that could be held against a program.
    pub fn pairs(&self) -> io::Result<Vec<Pair>> {
        self.open(&Options::default(), &|_| {}, |it| problem::pairs(it.problem))
    }

    /// `answer` is used only if the problem has no right output of its own for `input`.
    pub fn check(
        &self,
        input: &str,
        output: &str,
        answer: Option<&str>,
    ) -> io::Result<Result<Option<Finding>, Mismatch>> {
        self.open(&Options::default(), &|_| {}, |it| {
            problem::check_saved(it.problem, input, output, answer)
        })
    }

    fn open<T>(
        &self,
        options: &Options,
        listener: &(dyn Fn(Event) + Sync),
        work: impl FnOnce(Opened) -> io::Result<T>,
    ) -> io::Result<T> {
        let supervisor = &Supervisor::start()?.stopping_at(&options.stop);
        let cache = &Cache::new(self.cache.as_deref());
        let site = match &self.kind {
            Kind::Folder(folder) | Kind::Lesson(.., Some(folder)) => {
                Some(Site::new(folder, supervisor, cache, listener))
            }
            _ => None,
        };
        let programs = site.as_ref().map(Programs::new).transpose()?;
        let programs = programs.as_ref().map(|it| it as &dyn Parts);
        let parts = match &self.kind {
            Kind::Puzzle(rules, cases) => {
                let it = &PuzzleProblem { rules, cases };
                return work(Opened {
                    problem: it,
                    fixable: it,
                    expert: Some(it),
                    look_ahead: &|| {},
                    supervisor,
                    cache,
                });
            }
            Kind::Folder(_) => programs.expect("a folder has programs"),
            Kind::Lesson(problem, tests, _) => &Lesson::new(problem, tests, programs),
        };
        std::thread::scope(|scope| {
            let prepare = |step| drop(scope.spawn(move || parts.prepare(step)));
            let it = &Pipeline::new(
                parts,
                self.seed,
                Workshop { cache, jobs: options.jobs(), listener },
                &prepare,
            );
            let look_ahead = &|| it.look_ahead();
            let result = work(Opened {
                problem: it,
                fixable: it,
                expert: None,
                look_ahead,
                supervisor,
                cache,
            });
            // Whatever is still being built is of no use now.
            supervisor.finish();
            result
        })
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
    let Task { subject, program, is_a_guess, inputs, fix_time, options, listener } = *task;
    let mut report = subject.open(options, listener, |opened| {
        let Opened { problem, fixable, expert, look_ahead, supervisor, cache } = opened;
        if matches!(inputs, Inputs::Cases | Inputs::CasesAfter(_)) {
            look_ahead();
        }
        let repairer =
            fix_time.map(|budget| move |it: &Rejection| fix::repair(fixable, it, budget));
        let repairer = repairer.as_ref().map(|it| it as _);
        let overflow = fix::overflow;
        Session {
            problem,
            expert,
            is_a_guess,
            supervisor,
            cache,
            options,
            listener,
            repairer,
            overflow,
        }
        .judge(program, inputs)
    })?;
    if fix_time.is_some() && report.verdict == Verdict::CompileError {
        report.repair = Some(fix::does_not_build());
    }
    Ok(report)
}

/// Keeps in the cache that a program for the problem with this `number` has been accepted.
pub fn mark_solved(cache: Option<&Path>, number: &str) {
    Cache::new(cache).write(&Key::new(&format!("solved {number}")), &[]);
}

pub fn is_solved(cache: Option<&Path>, number: &str) -> bool {
    Cache::new(cache).read(&Key::new(&format!("solved {number}"))).is_some()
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
