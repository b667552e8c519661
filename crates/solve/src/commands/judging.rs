//! One program is judged, and its report is printed as it becomes known.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use judge::{Event, Options, Report, Stage, Verdict};

use super::problem::Bench;
use super::sources::{Plan, Submission};
use crate::output::{is_closed, note, print_styled, printable, tell_error};
use crate::render::repair::{self, Shown};
use crate::render::row::{self, Row};
use crate::render::{report, report_json};
use crate::status::Status;
use crate::text::{describe_io, lang, tr};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// One program, in full.
    Report,
    /// A row for each program, as soon as it is judged.
    Table,
    /// A table that is printed at the end.
    Summary,
    Json,
}

/// What the programs for one problem share. Its methods print every form but the tables.
pub(super) struct Judging<'a> {
    pub(super) bench: Bench<'a>,
    pub(super) plan: &'a Plan,
    pub(super) label: String,
    pub(super) form: Form,
    pub(super) is_a_guess: bool,
    pub(super) shown: Shown,
}

pub(super) struct Judged {
    /// `None` if the judging was stopped.
    pub(super) row: Option<Row>,
    pub(super) status: Status,
    pub(super) failing_input: Option<String>,
}

impl Judging<'_> {
    /// It stops once it `is_stale`, or nobody reads any more.
    pub(super) fn judge(
        &self,
        submission: &Submission,
        first_input: Option<&str>,
        is_stale: &(dyn Fn() -> bool + Sync),
    ) -> Result<Judged> {
        let (name, problem) = (&submission.name, self.bench.problem);
        let options = self.bench.options();
        let (printed, known) = (AtomicUsize::new(0), OnceLock::new());
        let result =
            self.run_with_progress(submission, first_input, &options, &printed, &|event| {
                let _ = match event {
                    Event::Failed(_) | Event::Progress { stage: Stage::Shrinking, .. } => {
                        known.set(Status::Rejected)
                    }
                    Event::Accepted(_) => known.set(Status::Done),
                    _ => Ok(()),
                };
                // The verdict on a single program is still wanted, for the exit code.
                if is_stale() || (self.plan.is_many || known.get().is_some()) && is_closed() {
                    options.stop.store(true, Relaxed);
                }
            });
        if result.is_err() && options.stop.load(Relaxed) {
            let status = known.into_inner().unwrap_or(Status::Failed);
            return Ok(Judged { row: None, status, failing_input: None });
        }
        // On a terminal, the table's own row says why.
        let is_in_sight = self.form == Form::Table && io::stdout().is_terminal();
        if let (Err(error), false) = (&result, is_in_sight) {
            let reason = describe_io(error);
            tell_error(&tr!(
                "cannot judge {name}: {reason}",
                "{name}: 채점할 수 없습니다. {reason}"
            ));
        }
        print_styled(&match (self.form, &result) {
            (Form::Json, _) => report_json(problem.name(), name, &result, self.shown),
            (Form::Report, Ok(report)) => {
                self.parts(submission, report)[printed.into_inner()..].concat()
            }
            _ => String::new(),
        })?;
        let label = self.label.clone();
        let (row, status) = match &result {
            Ok(report) if report.verdict == Verdict::Accepted => {
                (Row::judged(label, name, report), Status::Done)
            }
            Ok(report) => (Row::judged(label, name, report), Status::Rejected),
            Err(error) => (Row::not_judged(label, name, &describe_io(error)), Status::Failed),
        };
        let failing_input = result.ok().and_then(|it| it.failure).map(|it| it.input);
        Ok(Judged { row: Some(row), status, failing_input })
    }

    /// Tells of a source in a `language` that cannot be built. It has no say in the exit code.
    pub(super) fn pass_over(&self, submission: &Submission, language: &str) -> Result<Judged> {
        let (name, reason) = (&submission.name, row::cannot_build(language, lang()));
        // For a named puzzle, the JSON has an object for each program that is tried, and no more.
        if self.form == Form::Json && self.plan.is_problem_named {
            note(&format!("{name}: {reason}"));
        } else if self.form == Form::Json {
            let error = io::Error::other(row::cannot_build(language, puzzle_core::Lang::English));
            print_styled(&report_json(self.bench.problem.name(), name, &Err(error), self.shown))?;
        }
        let row = Some(Row::not_judged(self.label.clone(), name, &reason));
        Ok(Judged { row, status: Status::Done, failing_input: None })
    }

    /// A full report: the verdict, what else was found, and the fix.
    fn parts(&self, submission: &Submission, report: &Report) -> [String; 3] {
        let last = match &report.repair {
            Some(repair) => repair::in_full(repair, self.shown),
            None if report.failure.is_some()
                && report.own_run.is_none()
                && judge::tool::can_fix(&submission.program) =>
            {
                repair::offer()
            }
            None => String::new(),
        };
        [report::verdict(&self.bench.problem.heading(), report), report::findings(report), last]
    }

    fn run_with_progress(
        &self,
        submission: &Submission,
        first_input: Option<&str>,
        options: &Options,
        printed: &AtomicUsize,
        onlooker: &(dyn Fn(Event) + Sync),
    ) -> io::Result<Report> {
        let style = ProgressStyle::with_template("{msg:15} {bar:24} {pos}/{len} {prefix}");
        let bar = ProgressBar::new(0)
            .with_style(style.expect("the template is valid"))
            .with_prefix(printable(&submission.name))
            .with_finish(ProgressFinish::AndClear);
        // What is known is worth reading while the rest is being looked for.
        let print_up_to = |end: usize, report: &Report| {
            if self.form == Form::Report {
                let new = self.parts(submission, report)[printed.swap(end, Relaxed)..end].concat();
                // If it cannot be printed, the last part will say so.
                let _ = bar.suspend(|| print_styled(&new));
            }
        };
        let show = |event: Event| match event {
            Event::Progress { stage, done, planned, .. } => {
                bar.update(|state| {
                    state.set_len(planned as u64);
                    state.set_pos(done as u64);
                });
                bar.set_message(stage.words(lang()));
            }
            Event::Failed(report) | Event::Accepted(report) => print_up_to(1, report),
            Event::Explained(report) => print_up_to(2, report),
            _ => {}
        };
        self.bench.judge(&submission.program, self.is_a_guess, first_input, options, &|event| {
            show(event);
            onlooker(event);
        })
    }
}
