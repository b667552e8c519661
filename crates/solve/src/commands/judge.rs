//! `solve judge`.

use std::path::Path;

use anyhow::{Result, ensure};
use judge::Readiness;

use super::asides::Asides;
use super::bench::Bench;
use super::collection::Collection;
use super::judging::{Ending, Form, Judging};
use super::problem::Problem;
use super::sources::{Plan, Skip};
use super::watch;
use crate::cli::args::JudgeArgs;
use crate::cli::members::Members;
use crate::output::{note, print_styled, printable};
use crate::render::grid::Grid;
use crate::render::repair::Shown;
use crate::render::row::{self, Row};
use crate::render::table::{self, Table};
use crate::render::{listed_json, markdown, outline};
use crate::status::Status;
use crate::text::{Misuse, lang, tr};

pub(crate) fn run(args: &JudgeArgs) -> Result<Status> {
    let collection = Collection::new(args.shelf.problems.as_deref())?;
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
        args.shelf.against.is_none() || plan.groups.len() < 2,
        Misuse(tr!(
            "--against is for one problem, and these sources are for several",
            "--against는 문제 하나에만 쓸 수 있는데, 소스의 문제가 여럿입니다",
        ))
    );
    let mut footnotes = tell_of_skipped(&plan, args, form);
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
    let (mut status, mut rows, mut asides) = (plan.status, Vec::new(), Asides::default());
    let (mut left, mut failures) = (plan.submissions().count(), String::new());
    for ((problem, group), label) in plan.groups.iter().zip(labels) {
        let bench = Bench::new(problem, args, &collection)?;
        let mut heading = table.heading(&label);
        let is_a_guess = !plan.is_problem_named && args.tests.is_none();
        let obstacle = obstacle(&plan, args, problem);
        let judging = Judging { bench, plan: &plan, label, form, is_a_guess, shown, obstacle };
        if args.watch {
            return watch::run(&judging, &group[0]);
        }
        for submission in group {
            let judged = match submission.unsupported.filter(|_| obstacle.is_none()) {
                Some(language) => judging.pass_over(submission, language)?,
                None => judging.judge(submission, None, &|| false)?,
            };
            left -= 1;
            match judged.ending {
                Ending::Row(row, report) => {
                    if form == Form::Table {
                        print_styled(&(std::mem::take(&mut heading) + &table.row(&row)))?;
                    } else if row.is_rejected() {
                        failures += &(std::mem::take(&mut heading) + &table.row(&row));
                    }
                    report.inspect(|report| asides.add_judged(&submission.name, report));
                    rows.push((&*submission.name, row));
                }
                Ending::Aside(why) => asides.add_unjudged(&judging.label, why, &submission.name),
                // Nobody reads any more. A rejection settles the exit code, and nothing else does.
                Ending::Stopped if status != Status::Done => return Ok(status),
                Ending::Stopped if left == 0 || judged.status == Status::Rejected => {
                    return Ok(judged.status);
                }
                Ending::Stopped => return Ok(Status::Failed),
            }
            status = status.max(judged.status);
        }
    }
    if matches!(form, Form::Table | Form::Summary) {
        footnotes.extend(asides.sentences());
        let (names, rows): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
        let others = plan.skipped.other_work().chain(asides.unjudged_sources());
        let grid = args
            .members
            .as_ref()
            .map(|members| grid(args, members, names.into_iter().zip(&rows), others));
        print_styled(&ending(args, grid, &rows, &failures, &footnotes))?;
    }
    Ok(status)
}

/// Why a problem of a repository cannot be judged, if the names of its files show that.
fn obstacle(plan: &Plan, args: &JudgeArgs, problem: &Problem) -> Option<Readiness> {
    let is_mended = args.shelf.against.is_some() || args.tests.is_some();
    match problem.entry().readiness {
        Readiness::Ready | Readiness::OnlyStoredCases => None,
        obstacle => (plan.is_a_repository() && !is_mended).then_some(obstacle),
    }
}

/// A table may be all that is read, so it tells of missing problems itself. That is returned.
fn tell_of_skipped(plan: &Plan, args: &JudgeArgs, form: Form) -> Vec<String> {
    let has_table = !args.list && form != Form::Json;
    let mut footnotes = Vec::new();
    for (skip, sentence) in plan.skipped.summary() {
        let is_a_footnote = matches!(skip, Skip::NoFolder(_) | Skip::InCollection)
            || skip == Skip::NeedsCollection && !plan.groups.is_empty();
        if has_table && is_a_footnote {
            footnotes.push(printable(sentence));
        } else if !args.list || args.json {
            note(&sentence);
        }
    }
    footnotes
}

/// What is printed once all are judged. A grid has no room for inputs, so the `failures` follow it.
fn ending(
    args: &JudgeArgs,
    grid: Option<Grid>,
    rows: &[Row],
    failures: &str,
    footnotes: &[String],
) -> String {
    let below: String = footnotes.iter().flat_map(|it| [it, "\n"]).collect();
    match (args.markdown, rows.is_empty()) {
        (true, true) => markdown::paragraphs(footnotes),
        (true, false) => {
            grid.map_or_else(|| markdown::table(rows), |grid| markdown::grid(&grid, rows))
                + &markdown::ending(rows, footnotes)
        }
        (false, true) => below,
        (false, false) => format!(
            "{}\n{}\n{below}",
            grid.map(|it| it.text() + if failures.is_empty() { "" } else { "\n" } + failures)
                .unwrap_or_default(),
            row::totals(rows)
        ),
    }
}

/// Each row comes with the name of its source. A member with only `others` gets an empty line.
fn grid<'a>(
    args: &JudgeArgs,
    members: &Members,
    rows: impl Iterator<Item = (&'a str, &'a Row)>,
    others: impl Iterator<Item = &'a String>,
) -> Grid<'a> {
    let others = others.filter_map(|name| member(args, members, name));
    let mut grid = Grid::new(members.listed().iter().cloned().chain(others));
    for (name, row) in rows {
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
    let (mut text, mut below) = (String::new(), String::new());
    for (problem, group) in &plan.groups {
        if let Some(why) = obstacle(plan, args, problem).map(outline::readiness) {
            let label = problem.label();
            let heading = tr!("not run: {label} {why}", "실행하지 않음: {label}, {why}");
            if args.json {
                note(&heading);
            } else {
                below += &table::list(&heading, group.iter().map(|it| (&*it.name, None)).collect());
            }
            continue;
        } else if args.json {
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
    text += &below;
    for (heading, lines) in plan.skipped.groups().filter(|_| !args.json) {
        text += &table::list(&heading, lines);
    }
    text
}
