//! `solve judge`.

use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use judge::{Event, Options, Program, Verdict};
use puzzle_core::Puzzle;
use unicode_width::UnicodeWidthStr;

use super::folders::files_in;
use super::own_tests::own_cases;
use crate::args::JudgeArgs;
use crate::output::{note, print_styled, printable, unicode};
use crate::render::{report, report_json, table};
use crate::status::Status;

pub(crate) fn run<P: Puzzle>(args: &JudgeArgs) -> Result<Status> {
    let programs = programs(args)?;
    let mut cases = judge::cases::<P>(args.seed);
    if let Some(folder) = &args.tests {
        cases.extend(own_cases::<P>(folder)?);
    }
    let mut options = Options::default();
    options.time_limit = args.time_limit;
    options.memory_limit = args.memory_limit.map(|mebibytes| mebibytes << 20);
    options.jobs = args.jobs.and_then(|jobs| NonZero::new(jobs.into()));

    options.strict = args.strict;
    let as_rows = programs.len() > 1 || args.sources.iter().any(|source| source.is_dir());
    let width = programs.iter().map(|(name, _)| printable(name).width()).max().unwrap_or(0);
    let mut status = Status::Done;
    for (name, program) in &programs {
        let bar = ProgressBar::new(0).with_finish(ProgressFinish::AndClear);
        bar.set_style(ProgressStyle::with_template("{msg:10} {bar:24} {pos}/{len} {prefix}")?);
        bar.set_prefix(printable(name));
        // The failing input is worth reading while its cause is being looked for.
        let shows_early = !as_rows && !args.json && io::stdout().is_terminal();
        let has_shown = AtomicBool::new(false);
        let result =
            judge::judge_with_events::<P>(program, &cases, &options, &|event| match event {
                Event::Progress { stage, done, planned, .. } => {
                    bar.update(|state| {
                        state.set_len(planned as u64);
                        state.set_pos(done as u64);
                    });
                    bar.set_message(stage.to_string());
                }
                Event::Failed(report) if shows_early => {
                    has_shown.store(
                        bar.suspend(|| print_styled(&report::verdict(P::NAME, report))).is_ok(),
                        Relaxed,
                    );
                }
                _ => {}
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
            _ if args.json => report_json(P::NAME, name, &result),
            _ if as_rows => table::row(name, width, &result),
            Ok(report) if has_shown.into_inner() => report::findings(report),
            Ok(report) => report::verdict(P::NAME, report) + &report::findings(report),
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
