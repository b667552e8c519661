//! Times the judge side by side with a released binary, on much-used problem folders.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::Args;
use serde_json::Value;

use crate::problems::by_use;
use crate::release_binary;

/// Before a right program, this makes it do `FAULT` on an input of over 20,000 bytes.
const ON_A_LARGE_INPUT: &str = "#include <cstdio>\n#include <cstdlib>\n\
    static struct Fault { Fault() { fseek(stdin, 0, SEEK_END); if (ftell(stdin) > 20000) { FAULT; } rewind(stdin); } } fault;\n";

#[derive(Args)]
pub(crate) struct Options {
    /// A clone of testcase-ac, or any folder of problem folders
    collection: PathBuf,
    /// The `solve` to compare with
    released: PathBuf,
    /// How many folders to time each work on
    #[arg(long, default_value_t = 9)]
    folders: usize,
    /// Time the course's own problems, with nothing in the cache, against the released folders
    #[arg(long)]
    course: bool,
    /// Time only the works with this in their names
    #[arg(long, default_value = "")]
    only: String,
}

struct Work {
    name: &'static str,
    file: &'static str,
    /// The program for a folder, if that suits.
    source: fn(&Path) -> Option<String>,
    verdict: &'static str,
    is_again: bool,
}

fn works(is_the_course: bool) -> Vec<Work> {
    let work = |name, file, source, verdict| Work { name, file, source, verdict, is_again: false };
    let (wrong, accepted) = ("wrong-answer", "accepted");
    if is_the_course {
        return vec![
            work("a wrong answer from Python", "main.py", |_| Some("print(0)".into()), wrong),
            work("accepting Python", "main.py", |it| right(it, "py"), accepted),
            work("accepting C++", "main.cpp", |it| right(it, "cpp"), accepted),
        ];
    }
    vec![
        work("a compile error", "main.py", |_| Some("print(0".into()), "compile-error"),
        work(
            "a failure on a stored case",
            "main.py",
            |it| has_a_sample(it).then(|| "print(-7)".into()),
            wrong,
        ),
        work(
            "a wrong answer on a generated case",
            "main.py",
            |it| (!has_a_sample(it)).then(|| "print(-7)".into()),
            wrong,
        ),
        work(
            "a time limit",
            "main.cpp",
            |it| faulty(it, "for (volatile int i = 0;; i = 1 - i) {}"),
            "time-limit",
        ),
        work("a crash at a large size", "main.cpp", |it| faulty(it, "abort()"), "runtime-error"),
        work("accepting, the first time", "main.cpp", |it| right(it, "cpp"), accepted),
        Work {
            is_again: true,
            ..work("accepting Java, again", "Main.java", |it| right(it, "java"), accepted)
        },
    ]
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let (ours, scratch) = (release_binary()?, tempfile::tempdir()?);
    let is_in_the_course = |it: &Path| {
        it.file_name().and_then(|it| course::find(it.to_str()?.parse().ok()?)).is_some()
    };
    let mut folders: Vec<_> =
        by_use(&options.collection).into_iter().map(|(folder, _)| folder).collect();
    folders.retain(|it| {
        file(it, "generator", "").is_some()
            && file(it, "correct", "").is_some()
            && (!options.course || is_in_the_course(it))
    });
    let sides = [(&*ours, "ours", options.course), (&*options.released, "released", false)];
    let judge =
        |(solve, cache, is_by_number): (&Path, &str, bool), folder: &Path, source: &Path| {
            let mut command = Command::new(solve);
            command.args(["judge", "--json"]).env("SOLVE_CACHE", scratch.path().join(cache));
            if is_by_number {
                command.arg(folder.file_name().unwrap_or_default());
            } else {
                command.arg("--tests").arg(folder).arg("--problems").arg(&options.collection);
            }
            let (started, judged) = (Instant::now(), command.arg(source).output()?);
            anyhow::Ok((
                started.elapsed().as_secs_f64(),
                serde_json::from_slice::<Value>(&judged.stdout)?,
            ))
        };

    // What all problems share is built first, on a folder that is not timed.
    let warm_up =
        folders.iter().rposition(|it| right(it, "cpp").is_some()).map(|at| folders.remove(at));
    let source = scratch.path().join("main.cpp");
    for (side, folder) in sides.iter().filter_map(|side| Some((*side, warm_up.as_ref()?))) {
        fs::write(&source, right(folder, "cpp").unwrap_or_default())?;
        judge(side, folder, &source)?;
    }

    println!("| Work | Folders | Now | Released | Times sooner |\n|---|---|---|---|---|");
    for work in works(options.course).iter().filter(|it| it.name.contains(&options.only)) {
        let (source, mut times) = (scratch.path().join(work.file), Vec::new());
        // A folder serves once, so that it is new to the cache.
        while let Some(at) = folders
            .iter()
            .position(|it| (work.source)(it).is_some())
            .filter(|_| times.len() < options.folders)
        {
            let folder = folders.remove(at);
            fs::write(&source, (work.source)(&folder).unwrap_or_default())?;
            let mut pair = Vec::new();
            for side in sides {
                work.is_again.then(|| judge(side, &folder, &source)).transpose()?;
                let (seconds, report) = judge(side, &folder, &source)?;
                if report["verdict"] != work.verdict {
                    eprintln!(
                        "{}, {}: left out, as {} gives {}",
                        work.name,
                        folder.display(),
                        side.1,
                        report["verdict"]
                    );
                    break;
                }
                pair.push(seconds);
            }
            times.extend(<[f64; 2]>::try_from(pair));
        }
        ensure!(!times.is_empty(), "no folder suits {}", work.name);
        let [now, before] = [0, 1].map(|side| median(times.iter().map(|it| it[side]).collect()));
        println!(
            "| {} | {} | {now:.2} s | {before:.1} s | {:.1} |",
            work.name,
            times.len(),
            before / now
        );
    }
    Ok(())
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    f64::midpoint(values[(values.len() - 1) / 2], values[values.len() / 2])
}

/// The first file of `folder` whose name begins and ends so.
fn file(folder: &Path, start: &str, end: &str) -> Option<PathBuf> {
    let names =
        fs::read_dir(folder).ok()?.flatten().filter_map(|it| it.file_name().into_string().ok());
    Some(folder.join(names.filter(|name| name.starts_with(start) && name.ends_with(end)).min()?))
}

fn has_a_sample(folder: &Path) -> bool {
    file(folder, "sample", ".out").is_some()
}

fn right(folder: &Path, extension: &str) -> Option<String> {
    fs::read_to_string(file(folder, "correct", &format!(".{extension}"))?).ok()
}

fn faulty(folder: &Path, fault: &str) -> Option<String> {
    // A folder that prints a large input of its own is sure to have one.
    file(folder, "singlegen", "")?;
    Some(ON_A_LARGE_INPUT.replace("FAULT", fault) + &right(folder, "cpp")?)
}
