//! The offline judge behind `solve judge`, `solve check` and `solve gen`, for
//! any [`Puzzle`].
//!
//! [`judge`] builds a program, runs it on the [`cases`], shrinks the first
//! failure, runs that again, and asks the program further questions to find the
//! cause. It is not a sandbox.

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

#[doc(hidden)]
pub mod tool;

use std::io;

use puzzle_core::Puzzle;
use puzzle_core::erased::Rules;

pub use problem::Options;
pub use program::Program;
pub use puzzle::Case;
pub use report::{
    Ending, Event, Failure, Fault, Finding, Mismatch, Obstacle, Place, Purpose, Report, Stage,
    Verdict,
};

/// The telling cases, smallest first, and then random ones. Only the random
/// ones depend on `seed`, and all are the same on every machine.
pub fn cases<P: Puzzle>(seed: u64) -> Vec<Case> {
    tool::cases(&checkable_rules::<P>(), seed)
}

impl Case {
    /// Makes cases of valid `queries`, as the original problem would ask them:
    /// one a run unless its input has a count, and none that it forbids.
    pub fn split<P: Puzzle>(purpose: &str, queries: &[u32]) -> Vec<Self> {
        tool::split(&Rules::of::<P>(), purpose, queries)
    }
}

/// Judges `program` on `cases`, calling `progress` with a stage, the runs done
/// in it and the runs planned.
///
/// This acts on the whole calling process, and must not run twice at once. It
/// raises the stack limit and turns off core dumps for programs to inherit, and
/// on Linux it adopts orphans and ends by killing every child of the main thread
/// that appeared meanwhile. On INT, TERM, HUP or QUIT it cleans up, and then
/// lets the signal end the process. TSTP stops the program along with it. On Windows
/// the calling process joins a job object, so all that it starts from then on ends with it.
///
/// # Errors
///
/// If the program cannot be judged: it is unreadable, its toolchain is missing or
/// does not work. The error then holds an [`Obstacle`].
pub fn judge<P: Puzzle>(
    program: &Program,
    cases: &[Case],
    options: &Options,
    progress: &(dyn Fn(&str, usize, usize) + Sync),
) -> io::Result<Report> {
    judge_with_events::<P>(program, cases, options, &|event| {
        if let Event::Progress { stage, done, planned } = event {
            progress(&stage.to_string(), done, planned);
        }
    })
}

/// The same as [`judge`], with its news as data.
///
/// # Errors
///
/// As [`judge`].
pub fn judge_with_events<P: Puzzle>(
    program: &Program,
    cases: &[Case],
    options: &Options,
    listener: &(dyn Fn(Event) + Sync),
) -> io::Result<Report> {
    let (subject, inputs) =
        (tool::Subject::Puzzle(&checkable_rules::<P>(), cases), tool::Inputs::Cases);
    tool::judge(&tool::Task {
        subject,
        program,
        inputs,
        fix_time: None,
        cache: None,
        options,
        listener,
    })
}

/// Checks saved `output` against `queries`, whose numbers stand end to end.
///
/// Any shortest route is right. A byte order mark, UTF-16, CRLF, a final Ctrl-Z
/// and trailing blanks make no difference. Nor do blank lines, unless a right
/// answer is itself empty. A space counts as a line break.
///
/// # Errors
///
/// Describes the first wrong, missing or extra answer.
pub fn check<P: Puzzle>(queries: &[u32], output: &[u8]) -> Result<(), Mismatch> {
    tool::check(&checkable_rules::<P>(), queries, output).map(drop)
}

/// The most bytes of output that are looked at for `queries`.
pub fn output_limit_for<P: Puzzle>(queries: &[u32]) -> usize {
    tool::output_limit(&checkable_rules::<P>(), queries)
}

/// The same for so many queries, in a puzzle whose answers list no states.
pub fn output_limit(queries: usize) -> usize {
    puzzle::output_limit(queries)
}

/// `queries` as the text that a program reads.
pub fn input_text<P: Puzzle>(queries: &[u32]) -> String {
    tool::input_text(&Rules::of::<P>(), queries)
}

/// Fails to compile for a puzzle whose form of answer the judge does not know.
fn checkable_rules<P: Puzzle>() -> Rules {
    let _ = const { (puzzle::Form::of(P::ANSWER), puzzle::Detail::of(P::ANSWER)) };
    Rules::of::<P>()
}
