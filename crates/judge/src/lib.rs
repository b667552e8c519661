//! The offline judge behind `solve judge`, `solve check` and `solve gen`, for
//! any [`Puzzle`].
//!
//! [`judge`] builds a program, runs it on the [`cases`], shrinks the first
//! failure, runs that again, and asks the program further questions to find the
//! cause. It is not a sandbox.

mod answer;
mod build;
mod cases;
mod confirm;
mod crosstalk;
mod diagnose;
mod finding;
mod inspect;
mod obstacle;
mod options;
mod query;
mod report;
mod rules;
mod run;
mod session;
mod shrink;
mod speed;
mod words;

use std::io;

use puzzle_core::Puzzle;

pub use answer::{Fault, Mismatch};
pub use build::Program;
pub use cases::{Case, Purpose, cases};
pub use finding::{Finding, Place};
pub use obstacle::Obstacle;
pub use options::Options;
pub use report::{Event, Failure, Report};
pub use run::{Ending, Stage, Verdict};

use query::Input;
use rules::Rules;
use session::Session;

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
    Session { rules: &checkable_rules::<P>(), cases, options, listener }
        .judge(program, diagnose::known_mistakes::<P>())
}

/// Checks saved `output` against `queries`, whose numbers stand end to end.
///
/// Any shortest route is right. A byte order mark, UTF-16, CRLF, a final Ctrl-Z
/// and trailing blanks make no difference. Nor do blank lines, unless a right
/// answer is itself empty.
///
/// # Errors
///
/// Describes the first wrong, missing or extra answer.
pub fn check<P: Puzzle>(queries: &[u32], output: &[u8]) -> Result<(), Mismatch> {
    const CTRL_Z: &[u8] = b"\x1a";
    let text = answer::decode_output(output);
    let text = text.trim_ascii_end().strip_suffix(CTRL_Z).unwrap_or(&text);
    answer::check(&checkable_rules::<P>(), &Input::new(P::FIELDS, queries), text)
}

/// The most bytes of output that are looked at for `queries`.
pub fn output_limit_for<P: Puzzle>(queries: &[u32]) -> usize {
    answer::output_limit_for(&checkable_rules::<P>(), &Input::new(P::FIELDS, queries))
}

/// The same for so many queries, in a puzzle whose answers list no states.
pub fn output_limit(queries: usize) -> usize {
    answer::output_limit(queries)
}

/// `queries` as the text that a program reads.
pub fn input_text<P: Puzzle>(queries: &[u32]) -> String {
    Rules::of::<P>().input_text(&Input::new(P::FIELDS, queries))
}

/// Fails to compile for a puzzle whose form of answer the judge does not know.
fn checkable_rules<P: Puzzle>() -> Rules {
    let _ = const { (answer::Form::of(P::ANSWER), answer::Detail::of(P::ANSWER)) };
    Rules::of::<P>()
}
