//! What the `solve` command calls, for a puzzle that it knows only as a value. Each function
//! is described by its namesake at the top of the crate. None is promised.
#![allow(missing_docs, clippy::missing_errors_doc)]

use std::io;

use puzzle_core::erased::Rules;

use crate::problem::{Check, Options, Session};
use crate::program::{Program, Supervisor};
pub use crate::puzzle::cases;
use crate::puzzle::{self, Case, PuzzleProblem, Queries};
use crate::report::{Event, Finding, Mismatch, Purpose, Report};
use crate::text::decode_output;

pub fn judge(
    rules: &Rules,
    program: &Program,
    cases: &[Case],
    options: &Options,
    listener: &(dyn Fn(Event) + Sync),
) -> io::Result<Report> {
    let (problem, supervisor) = (&PuzzleProblem { rules, cases }, &Supervisor::start()?);
    Session { problem, supervisor, options, listener }.judge(program)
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
