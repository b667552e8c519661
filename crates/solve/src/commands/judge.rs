//! `solve judge`.

use std::io::{self, IsTerminal};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use judge::{Event, Report, Verdict};

use super::collection::Collection;
use super::problem::Bench;
use super::sources::{Plan, Skip, Submission};
use crate::cli::args::JudgeArgs;
use crate::output::{note, print_styled, printable, tell_error};
use crate::render::repair::{self, Shown};
use crate::render::row::{self, Row};
use crate::render::table::{self, Table};
use crate::render::{listed_json, markdown, report, report_json};
use crate::status::Status;
use crate::text::{describe_io, lang, tr};

#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// One program, in full.
    Report,
    Table,
    Markdown,
    Json,
}

pub(crate) fn run(args: &JudgeArgs) -> Result<Status> {
    let collection = Collection::new(args.problems.as_deref())?;
    let mut plan = Plan::new(args, &collection)?;
    let form = match (args.json, args.markdown, plan.is_many) {
        (true, ..) => Form::Json,
        (_, true, _) => Form::Markdown,
        (.., true) => Form::Table,
        _ => Form::Report,
    };
    // A table may be all that is read, so it tells of `--problems` itself.
    let has_table = !args.list && form != Form::Json && !plan.groups.is_empty();
    let mut footnote = None;
    for (skip, sentence) in plan.skipped.summary() {
        if has_table && skip == Skip::NeedsCollection {
            footnote = Some(printable(sentence));
        } else if !args.list || args.json {
            note(&sentence);
        }
    }
    plan.refuse_if_empty();
    if args.list {
        return print_styled(&listing(&plan, args.json)).map(|_| plan.status);
    }

    let labels: Vec<_> = plan.groups.iter().map(|(problem, _)| problem.label()).collect();
    let table = Table::new(&labels, plan.submissions().map(|submission| &*submission.name));
    let shown = if args.fix { Shown::Diff } else { Shown::Lines };
    let (mut status, mut rows) = (plan.status, Vec::new());
    for ((problem, group), label) in plan.groups.iter().zip(labels) {
        let bench = Bench::new(problem, args, &collection)?;
        if form == Form::Table {
            print_styled(&table.heading(&label))?;
        }
        let is_a_guess = !plan.is_problem_named && args.tests.is_none();
        let judging = Judging { bench, label, form, is_a_guess, shown };
        // Even if nobody reads any more, the exit code must speak for every program.
        for submission in group {
            let (row, earned) = match submission.unsupported {
                Some(language) => (judging.pass_over(submission, language, &plan)?, Status::Done),
                None => judging.judge(submission)?,
            };
            status = status.max(earned);
            if form == Form::Table {
                print_styled(&table.row(&row))?;
            }
            rows.push(row);
        }
    }
    if form == Form::Table && !rows.is_empty() {
        let footnote = footnote.map(|it| it + "\n").unwrap_or_default();
        print_styled(&format!("\n{}\n{footnote}", row::totals(&rows)))?;
    } else if form == Form::Markdown && !rows.is_empty() {
        print_styled(&markdown(&rows, footnote.as_deref()))?;
    }
    Ok(status)
}

fn listing(plan: &Plan, as_json: bool) -> String {
    let mut text = String::new();
    for (problem, group) in &plan.groups {
        if as_json {
            text.extend(group.iter().map(|it| listed_json(problem.name(), &it.name)));
        } else {
            text +=
                &table::list(&problem.label(), group.iter().map(|it| (&*it.name, it.unsupported)));
        }
    }
    for (heading, names) in plan.skipped.groups().filter(|_| !as_json) {
        text += &table::list(&heading, names.iter().map(|name| (&**name, None)));
    }
    text
}

/// What the programs for one problem share. Its methods print every form but the two tables.
struct Judging<'a> {
    bench: Bench<'a>,
    label: String,
    form: Form,
    is_a_guess: bool,
    shown: Shown,
}

impl Judging<'_> {
    fn judge(&self, submission: &Submission) -> Result<(Row, Status)> {
        let (name, problem) = (&submission.name, self.bench.problem);
        let printed = AtomicUsize::new(0);
        let result = self.run_with_progress(submission, &printed);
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
        Ok(match &result {
            Ok(report) => {
                let is_accepted = report.verdict == Verdict::Accepted;
                let status = if is_accepted { Status::Done } else { Status::Rejected };
                (Row::judged(label, name, report), status)
            }
            Err(error) => (Row::not_judged(label, name, &describe_io(error)), Status::Failed),
        })
    }

    /// Tells of a source in a `language` that cannot be built. It has no say in the exit code.
    fn pass_over(&self, submission: &Submission, language: &str, plan: &Plan) -> Result<Row> {
        let (name, reason) = (&submission.name, row::cannot_build(language, lang()));
        // For a named puzzle, the JSON has an object for each program that is tried, and no more.
        if self.form == Form::Json && plan.is_problem_named {
            note(&format!("{name}: {reason}"));
        } else if self.form == Form::Json {
            let error = io::Error::other(row::cannot_build(language, puzzle_core::Lang::English));
            print_styled(&report_json(self.bench.problem.name(), name, &Err(error), self.shown))?;
        }
        Ok(Row::not_judged(self.label.clone(), name, &reason))
    }

    /// A full report: the verdict, what else was found, and the fix.
    fn parts(&self, submission: &Submission, report: &Report) -> [String; 3] {
        let last = match &report.repair {
            Some(repair) => repair::in_full(repair, self.shown),
            None if report.failure.is_some() && judge::tool::can_fix(&submission.program) => {
                repair::offer()
            }
            None => String::new(),
        };
        [report::verdict(&self.bench.problem.heading(), report), report::findings(report), last]
    }

    fn run_with_progress(
        &self,
        submission: &Submission,
        printed: &AtomicUsize,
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
        self.bench.judge(&submission.program, self.is_a_guess, &|event| match event {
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
        })
    }
}
