//! One program is judged, and its report is printed as it becomes known.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use judge::{Event, Options, Readiness, Report, Stage, Verdict};

use super::bench::Bench;
use super::sources::{Plan, Submission};
use super::watch::BETWEEN_LOOKS;
use super::{asides, course};
use crate::output::{is_closed, note, print_styled, printable, tell, tell_error};
use crate::render::repair::{self, Shown};
use crate::render::row::{self, Row};
use crate::render::{outline, report, report_json};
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
    /// Why a repository's problem cannot be judged, if its files' names show that.
    pub(super) obstacle: Option<Readiness>,
}

pub(super) struct Judged {
    pub(super) status: Status,
    pub(super) ending: Ending,
}

pub(super) enum Ending {
    /// With the report, if there is one.
    Row(Row, Option<Box<Report>>),
    /// In a repository, a problem that cannot be judged is nobody's failure. This is why.
    Aside(String),
    Stopped,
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
        if let Some(why) = self.obstacle.filter(|_| self.form != Form::Json) {
            return Ok(Judged {
                status: Status::Done,
                ending: Ending::Aside(outline::readiness(why)),
            });
        }
        let options = self.bench.options();
        let (printed, known) = (AtomicUsize::new(0), OnceLock::new());
        let stop_if_needless = || {
            // The verdict on a single program is still wanted, for the exit code.
            if is_stale() || (self.plan.is_many || known.get().is_some()) && is_closed() {
                options.stop.store(true, Relaxed);
            }
        };
        let result = std::thread::scope(|scope| {
            // A long run brings no news, so it takes a thread to stop one.
            let (_while_judging, ended) = mpsc::channel::<()>();
            scope.spawn(move || {
                while ended.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
                    stop_if_needless();
                }
            });
            self.run_with_progress(submission, first_input, &options, &printed, &|event| {
                let _ = match event {
                    Event::Failed(_) | Event::Progress { stage: Stage::Shrinking, .. } => {
                        known.set(Status::Rejected)
                    }
                    Event::Accepted(_) => known.set(Status::Done),
                    _ => Ok(()),
                };
                stop_if_needless();
            })
        });
        if result.is_err() && options.stop.load(Relaxed) {
            return Ok(Judged {
                status: known.into_inner().unwrap_or(Status::Failed),
                ending: Ending::Stopped,
            });
        }
        // That kind of error is always the folder's own.
        if let Some(error) = result
            .as_ref()
            .err()
            .filter(|it| it.kind() == io::ErrorKind::InvalidData && self.plan.is_a_repository())
        {
            if self.form == Form::Json {
                print_styled(&report_json(problem.name(), name, &result, self.shown))?;
            }
            return Ok(Judged { status: Status::Done, ending: Ending::Aside(describe_io(error)) });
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
        if let Some(command) = result.as_ref().err().and_then(remedy).filter(|_| !is_in_sight) {
            tell(&tr!("To install it, run: {command}", "설치하려면 실행하세요: {command}"));
        }
        print_styled(&match (self.form, &result) {
            (Form::Json, _) => report_json(problem.name(), name, &result, self.shown),
            (Form::Report, Ok(report)) => {
                self.parts(submission, report)[printed.into_inner()..].concat()
            }
            _ => String::new(),
        })?;
        let label = self.label.clone();
        let tells_doubt = asides::letter(name).is_none();
        let (row, status) = match &result {
            Ok(report) if report.verdict == Verdict::Accepted => {
                (Row::judged(label, name, report, tells_doubt), Status::Done)
            }
            Ok(report) => (Row::judged(label, name, report, tells_doubt), Status::Rejected),
            Err(error) => (Row::not_judged(label, name, &describe_io(error)), Status::Failed),
        };
        Ok(Judged { status, ending: Ending::Row(row, result.ok().map(Box::new)) })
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
        let row = Row::not_judged(self.label.clone(), name, &reason);
        Ok(Judged { status: Status::Done, ending: Ending::Row(row, None) })
    }

    /// A full report: the verdict, what else was found, and the fix.
    fn parts(&self, submission: &Submission, report: &Report) -> [String; 3] {
        let last = match &report.repair {
            Some(repair) => repair::in_full(repair, self.shown),
            None if report.failure.is_some()
                && report.own_run.is_none()
                && judge::can_fix(&submission.program) =>
            {
                repair::offer()
            }
            None => {
                let next = self
                    .bench
                    .lesson()
                    .filter(|_| report.verdict == Verdict::Accepted)
                    .and_then(course::next_after);
                next.map(|it| report::next_problem(&it.label(), &it.entry().name))
                    .unwrap_or_default()
            }
        };
        let file = report
            .failure
            .as_ref()
            .and_then(|it| it.input_file.as_ref())
            .filter(|_| report.own_run.is_none());
        let again = file.map(|file| self.bench.command_to_rerun(&submission.program, file));
        [
            report::verdict(&self.bench.problem.heading(), report),
            report::details(report, again),
            last,
        ]
    }

    fn run_with_progress(
        &self,
        submission: &Submission,
        first_input: Option<&str>,
        options: &Options,
        printed: &AtomicUsize,
        onlooker: &(dyn Fn(Event) + Sync),
    ) -> io::Result<Report> {
        let style = ProgressStyle::with_template("{msg:25} {bar:24} {pos}/{len} {prefix}");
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
        };
        self.bench.judge(&submission.program, self.is_a_guess, first_input, options, &|event| {
            show(event);
            onlooker(event);
        })
    }
}

/// The command that installs what `error` says is missing.
fn remedy(error: &io::Error) -> Option<&str> {
    error.get_ref()?.downcast_ref::<judge::Obstacle>()?.remedy.as_deref()
}
