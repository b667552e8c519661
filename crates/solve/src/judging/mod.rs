//! `solve judge`, and its companions `check` and `gen`.

mod check;
mod generate;
mod report;

use std::fs;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use judge::{Case, Options, Program, Verdict};
use puzzle_core::Puzzle;
use unicode_width::UnicodeWidthStr;

pub(crate) use check::check;
pub(crate) use generate::generate;

use crate::cli::JudgeArgs;
use crate::output::{note, print_styled, printable, unicode};
use crate::{Status, input};

/// Limits on `--tests`, which keep the judge's memory small.
const MAX_OWN_QUERIES: usize = 100_000;
const MAX_FILE_QUERIES: usize = 10_000;

pub(crate) fn judge<P: Puzzle>(args: &JudgeArgs) -> Result<Status> {
    let programs = programs(args)?;
    let mut cases = judge::cases::<P>(args.seed);
    if let Some(folder) = &args.tests {
        cases.extend(own_cases::<P>(folder)?);
    }
    let mut options = Options::default();
    options.time_limit = args.time_limit;
    options.memory_limit = args.memory_limit.map(|mebibytes| mebibytes << 20);
    options.jobs = args.jobs.and_then(|jobs| NonZero::new(jobs.into()));

    let as_rows = programs.len() > 1 || args.sources.iter().any(|source| source.is_dir());
    let width = programs.iter().map(|(name, _)| printable(name).width()).max().unwrap_or(0);
    let mut status = Status::Done;
    for (name, program) in &programs {
        let bar = ProgressBar::new(0).with_finish(ProgressFinish::AndClear);
        bar.set_style(ProgressStyle::with_template("{msg:10} {bar:24} {pos}/{len} {prefix}")?);
        bar.set_prefix(printable(name));
        let result = judge::judge::<P>(program, &cases, &options, &|stage, done, planned| {
            bar.update(|state| {
                state.set_len(planned as u64);
                state.set_pos(done as u64);
            });
            bar.set_message(stage.to_owned());
        });
        drop(bar);
        status = status.max(match &result {
            Ok(report) if report.verdict == Verdict::Accepted => Status::Done,
            Ok(_) => Status::Rejected,
            Err(error) => {
                note(&format!("error: cannot judge {name}: {error}"));
                Status::Failed
            }
        });
        // Even if nobody reads any more, the exit code must speak for every program.
        print_styled(&match &result {
            _ if args.json => report::json::<P>(name, &result),
            _ if as_rows => report::row(name, width, &result),
            Ok(report) => report::full::<P>(report),
            Err(_) => String::new(),
        })?;
    }
    Ok(status)
}

/// Each program, with its name as the user would know it.
fn programs(args: &JudgeArgs) -> Result<Vec<(String, Program)>> {
    if let [executable, arguments @ ..] = &args.command[..] {
        let words: Vec<_> =
            args.command.iter().map(|word| unicode(word.as_encoded_bytes())).collect();
        return Ok(vec![(
            words.join(" "),
            Program::Command(executable.clone(), arguments.to_vec()),
        )]);
    }
    let mut paths = Vec::new();
    for source in &args.sources {
        if source.is_dir() {
            let found = files_in(source, Program::is_source)?;
            ensure!(!found.is_empty(), "{} holds no source files", source.display());
            paths.extend(found);
        } else {
            paths.push(source.clone());
        }
    }
    Ok(paths
        .into_iter()
        .map(|path| (unicode(path.as_os_str().as_encoded_bytes()), Program::Source(path)))
        .collect())
}

fn own_cases<P: Puzzle>(folder: &Path) -> Result<Vec<Case>> {
    let files =
        files_in(folder, |path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("in")))?;
    ensure!(!files.is_empty(), "{} holds no .in files", folder.display());
    let (mut cases, mut room) = (Vec::new(), MAX_OWN_QUERIES);
    for path in files {
        let (name, most) = (input::name(&path), room.min(MAX_FILE_QUERIES) * P::FIELDS.len());
        let queries = input::read_queries::<P>(&path, most)?;
        ensure!(
            queries.len() <= most,
            "{name}: --tests takes at most {MAX_FILE_QUERIES} queries a file, and {MAX_OWN_QUERIES} in all"
        );
        room -= queries.len() / P::FIELDS.len();
        if !queries.chunks(P::FIELDS.len()).all(P::is_original) {
            note(&format!(
                "note: {name}: left out queries that the original problem does not allow"
            ));
        }
        cases.extend(Case::split::<P>(&name, &queries));
    }
    Ok(cases)
}

/// The `wanted` files below `folder`, in order, leaving out hidden ones and linked folders.
fn files_in(folder: &Path, wanted: fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut files = Vec::new();
    for entry in entries.with_context(|| format!("cannot read the folder {}", folder.display()))? {
        let path = entry.path();
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if entry.file_type()?.is_dir() {
            files.extend(files_in(&path, wanted)?);
        } else if wanted(&path) && path.is_file() {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
