//! `solve judge`.

use std::path::Path;

use anyhow::{Result, ensure};

use super::collection::Collection;
use super::judging::{Form, Judging};
use super::problem::{Bench, Problem};
use super::sources::{Plan, Skip};
use super::watch;
use crate::cli::args::JudgeArgs;
use crate::cli::members::Members;
use crate::output::{note, print_styled, printable};
use crate::render::grid::Grid;
use crate::render::repair::Shown;
use crate::render::row::{self, Row};
use crate::render::table::{self, Table};
use crate::render::{listed_json, markdown};
use crate::status::Status;
use crate::text::{Misuse, lang, tr};

pub(crate) fn run(args: &JudgeArgs) -> Result<Status> {
    let collection = Collection::new(args.problems.as_deref())?;
    let mut plan = Plan::new(args, &collection)?;
    let form = match (args.json, args.markdown || args.members.is_some(), plan.is_many) {
        (true, ..) => Form::Json,
        (_, true, _) => Form::Summary,
        (.., true) => Form::Table,
        _ => Form::Report,
    };
    if args.watch {
        watch::check(&plan)?;
    }
    ensure!(
        args.against.is_none() || matches!(plan.groups[..], [] | [(Problem::Folder(..), _)]),
        Misuse(tr!(
            "--against is for one problem that is a folder; the puzzles have answers of their own",
            "--against는 폴더로 된 문제 하나에만 쓸 수 있습니다. 내장 문제에는 정답이 이미 있습니다",
        ))
    );
    let footnote = tell_of_skipped(&plan, args, form);
    if args.changed.is_some() && plan.runnable() == 0 && plan.status == Status::Done {
        let sentence = tr!(
            "no solution that can be judged has changed",
            "채점할 수 있는 풀이 가운데 바뀐 것이 없습니다"
        );
        if args.json {
            note(&sentence);
        } else {
            print_styled(&(sentence + "\n"))?;
        }
    } else {
        plan.refuse_if_empty();
    }
    if args.list {
        return print_styled(&listing(&plan, args)).map(|_| plan.status);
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
        let judging = Judging { bench, plan: &plan, label, form, is_a_guess, shown };
        if args.watch {
            return watch::run(&judging, &group[0]);
        }
        for submission in group {
            let judged = match submission.unsupported {
                Some(language) => judging.pass_over(submission, language)?,
                None => judging.judge(submission, None, &|| false)?,
            };
            let Some(row) = judged.row else {
                // Nobody reads any more. A rejection settles the exit code, and nothing else does.
                let is_last = rows.len() + 1 == plan.submissions().count();
                let is_settled = is_last || judged.status == Status::Rejected;
                return Ok(match status {
                    Status::Done if is_settled => judged.status,
                    Status::Done => Status::Failed,
                    worse => worse,
                });
            };
            status = status.max(judged.status);
            if form == Form::Table {
                print_styled(&table.row(&row))?;
            }
            rows.push(row);
        }
    }
    if !rows.is_empty() && matches!(form, Form::Table | Form::Summary) {
        print_styled(&ending(&plan, args, &rows, footnote.as_deref()))?;
    }
    Ok(status)
}

/// A table may be all that is read, so it tells of `--problems` itself. That is returned.
fn tell_of_skipped(plan: &Plan, args: &JudgeArgs, form: Form) -> Option<String> {
    let has_table = !args.list && form != Form::Json && !plan.groups.is_empty();
    let mut footnote = None;
    for (skip, sentence) in plan.skipped.summary() {
        if has_table && skip == Skip::NeedsCollection {
            footnote = Some(printable(sentence));
        } else if !args.list || args.json {
            note(&sentence);
        }
    }
    footnote
}

/// What is printed once all are judged.
fn ending(plan: &Plan, args: &JudgeArgs, rows: &[Row], footnote: Option<&str>) -> String {
    let grid = args.members.as_ref().map(|members| grid(plan, args, members, rows));
    if args.markdown {
        let table = grid.map_or_else(|| markdown::table(rows), |grid| markdown::grid(&grid));
        return table + &markdown::ending(rows, footnote);
    }
    let (grid, footnote) = (grid.map(|it| it.text()), footnote.map(|it| format!("{it}\n")));
    format!("{}\n{}\n{}", grid.unwrap_or_default(), row::totals(rows), footnote.unwrap_or_default())
}

/// `rows` are in the order of the plan.
fn grid<'a>(plan: &Plan, args: &JudgeArgs, members: &Members, rows: &'a [Row]) -> Grid<'a> {
    let other_work = plan.skipped.other_work().filter_map(|name| member(args, members, name));
    let mut grid = Grid::new(members.listed().iter().cloned().chain(other_work));
    for (submission, row) in plan.submissions().zip(rows) {
        let name = &submission.name;
        let member = member(args, members, name);
        if member.is_none() {
            note(&tr!(
                "--members finds no one member in {name}",
                "{name}: --members로는 누구의 파일인지 알 수 없습니다"
            ));
        }
        grid.add(member, row);
    }
    grid
}

/// If one folder is judged, its own name and those above it do not count.
fn member(args: &JudgeArgs, members: &Members, name: &str) -> Option<String> {
    let folders: Vec<_> = args.first.iter().chain(&args.paths).filter(|it| it.is_dir()).collect();
    let path = Path::new(name);
    members.of(match folders[..] {
        [folder] => path
            .strip_prefix(folder.strip_prefix(".").unwrap_or(folder))
            .or(path.strip_prefix(folder))
            .unwrap_or(path),
        _ => path,
    })
}

fn listing(plan: &Plan, args: &JudgeArgs) -> String {
    let mut text = String::new();
    for (problem, group) in &plan.groups {
        if args.json {
            text.extend(group.iter().map(|it| listed_json(problem.name(), &it.name)));
            continue;
        }
        let lines = group.iter().map(|it| {
            let member = args
                .members
                .as_ref()
                .map(|members| member(args, members, &it.name).unwrap_or("?".into()));
            (
                &*it.name,
                it.unsupported.map(|language| row::cannot_build(language, lang())).or(member),
            )
        });
        text += &table::list(&problem.label(), lines.collect());
    }
    for (heading, lines) in plan.skipped.groups().filter(|_| !args.json) {
        text += &table::list(&heading, lines);
    }
    text
}
