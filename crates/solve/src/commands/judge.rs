//! `solve judge`.

use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use judge::{Case, Event, Options, Report, Verdict, tool};
use puzzle_core::erased::Rules;

use super::own_tests::own_cases;
use super::sources::{Plan, Submission};
use crate::cli::args::JudgeArgs;
use crate::output::{note, print_styled, printable, tell_error};
use crate::registry;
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
    let plan = Plan::new(args)?;
    if args.list {
        return print_styled(&listing(&plan, args.json)).map(|_| plan.status);
    }
    let form = match (args.json, args.markdown, plan.is_many) {
        (true, ..) => Form::Json,
        (_, true, _) => Form::Markdown,
        (.., true) => Form::Table,
        _ => Form::Report,
    };
    let mut options = Options::default();
    options.time_limit = args.time_limit;
    options.memory_limit = args.memory_limit.map(|mebibytes| mebibytes << 20);
    options.jobs = args.jobs.and_then(|jobs| NonZero::new(jobs as usize));
    options.strict = args.strict;
    options.all_cases = args.all_cases;

    let table = Table::new(plan.submissions().map(|submission| &*submission.name));
    let (mut status, mut rows) = (plan.status, Vec::new());
    for (puzzle, group) in &plan.groups {
        let mut cases = tool::cases(puzzle, args.random.seed);
        if let Some(folder) = &args.tests {
            cases.extend(own_cases(puzzle, folder)?);
        }
        if form == Form::Table {
            print_styled(&table.heading(&registry::label(puzzle)))?;
        }
        let judging = Judging { puzzle, cases: &cases, options: &options, form };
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
        print_styled(&format!("\n{}\n", row::totals(&rows)))?;
    } else if form == Form::Markdown && !rows.is_empty() {
        print_styled(&markdown(&rows))?;
    }
    Ok(status)
}

fn listing(plan: &Plan, as_json: bool) -> String {
    let mut text = String::new();
    for (puzzle, group) in &plan.groups {
        if as_json {
            text.extend(group.iter().map(|it| listed_json(puzzle.name, &it.name)));
        } else {
            text += &table::list(
                &registry::label(puzzle),
                group.iter().map(|it| (&*it.name, it.unsupported)),
            );
        }
    }
    if !as_json && !plan.unplaced.is_empty() {
        let heading = tr!(
            "not run, since the path names no problem",
            "경로에 문제 번호가 없어 실행하지 않음"
        );
        text += &table::list(&heading, plan.unplaced.iter().map(|name| (&**name, None)));
    }
    text
}

/// What the programs for one puzzle share. Its methods print every form but the two tables.
struct Judging<'a> {
    puzzle: &'a Rules,
    cases: &'a [Case],
    options: &'a Options,
    form: Form,
}

impl Judging<'_> {
    fn judge(&self, submission: &Submission) -> Result<(Row, Status)> {
        let (name, puzzle) = (&submission.name, self.puzzle.name);
        let has_shown_verdict = AtomicBool::new(false);
        let result = self.run_with_progress(submission, &has_shown_verdict);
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
            (Form::Json, _) => report_json(puzzle, name, &result),
            (Form::Report, Ok(report)) if has_shown_verdict.into_inner() => {
                report::findings(report)
            }
            (Form::Report, Ok(report)) => {
                report::verdict(puzzle, report) + &report::findings(report)
            }
            _ => String::new(),
        })?;
        let label = registry::label(self.puzzle);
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
        if self.form == Form::Json && plan.is_puzzle_named {
            note(&format!("{name}: {reason}"));
        } else if self.form == Form::Json {
            let error = io::Error::other(row::cannot_build(language, puzzle_core::Lang::English));
            print_styled(&report_json(self.puzzle.name, name, &Err(error)))?;
        }
        Ok(Row::not_judged(registry::label(self.puzzle), name, &reason))
    }

    fn run_with_progress(
        &self,
        submission: &Submission,
        has_shown_verdict: &AtomicBool,
    ) -> io::Result<Report> {
        let style = ProgressStyle::with_template("{msg:14} {bar:24} {pos}/{len} {prefix}");
        let bar = ProgressBar::new(0)
            .with_style(style.expect("the template is valid"))
            .with_prefix(printable(&submission.name))
            .with_finish(ProgressFinish::AndClear);
        tool::judge(
            self.puzzle,
            &submission.program,
            self.cases,
            self.options,
            &|event| match event {
                Event::Progress { stage, done, planned, .. } => {
                    bar.update(|state| {
                        state.set_len(planned as u64);
                        state.set_pos(done as u64);
                    });
                    bar.set_message(stage.words(lang()));
                }
                // The verdict is worth reading while the rest is being looked for.
                Event::Failed(report) | Event::Accepted(report) if self.form == Form::Report => {
                    let shown =
                        bar.suspend(|| print_styled(&report::verdict(self.puzzle.name, report)));
                    has_shown_verdict.store(shown.is_ok(), Relaxed);
                }
                _ => {}
            },
        )
    }
}
