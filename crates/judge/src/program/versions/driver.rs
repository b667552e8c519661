//! Runs many versions of Python or Java in one process, since starting one costs more than
//! most runs.
//!
//! A driver reads a job from each line: a version, a time in milliseconds and the path of an
//! input. After a job's output it prints [`MARK`], a letter for how it ended, and its
//! microseconds. Where it cannot stop a job it exits, and a new one takes the rest.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::{Job, Merged, Part, Version, name};
use crate::program::build::{INCLUDE_FOLDER, java};
use crate::program::language::Language;
use crate::program::ready::Ready;
use crate::program::run::{Limits, Run};
use crate::report::Ending;

const MARK: &[u8] = b"\0solve\0";
/// What a driver may take for itself.
const START_UP: Duration = Duration::from_secs(2);
const SHARED_OUTPUT: usize = 8 << 20;

/// Makes `javac`, old or new, go on to the end, so that one build shows every version's errors.
const ALL_JAVA_ERRORS: &str = "-Xmaxerrs 99999 -XDcompilePolicy=simple -XDshould-stop.ifError=FLOW -XDshouldStopPolicyIfError=FLOW";
/// `System.exit` would end the driver.
const JAVA_EXIT: &str = "package solve; public class Exit extends Error { \
    Exit(int code) { super(code == 0 ? \"solve: done\" : \"\"); } \
    public static void exit(int code) { throw new Exit(code); } }";

pub(super) fn files(language: Language, versions: &[(usize, &Version)]) -> Merged {
    if language == Language::Python {
        let file = |&(index, version): &(usize, &Version)| (name(index), version.text.clone());
        let (main, files) = (include_str!("driver.py").into(), versions.iter().map(file).collect());
        return Merged { main, files, flags: Vec::new() };
    }
    let mut files = vec![("solve/Exit.java".to_owned(), JAVA_EXIT.to_owned())];
    let mut main_class = String::new();
    for &(index, Version { text, .. }) in versions {
        let text = java::without_package(text).replace("System.exit(", "solve.Exit.exit(");
        let (package, names) = (name(index), java::names(&text));
        files.push((
            format!("{package}/{}.java", names.public_type),
            format!("package {package};{text}"),
        ));
        main_class = names.main_class;
    }
    // Joining strings in the usual way costs each new class loader many milliseconds.
    let mut flags = vec!["-XDstringConcat=inline".to_owned()];
    flags.extend(ALL_JAVA_ERRORS.split(' ').map(String::from));
    flags.extend(files.iter().map(|(path, _)| format!("{INCLUDE_FOLDER}/{path}")));
    Merged {
        main: include_str!("SolveDriver.java").replace("MAIN_CLASS", &main_class),
        files,
        flags,
    }
}

/// How many of `count` jobs one driver should get, so that the threads end together.
pub(super) fn slice_length(part: &Part, count: usize, threads: usize) -> usize {
    let is_java = part.program.language() == Some(Language::Java);
    let (least, most) = if is_java { (12, 400) } else { (1, 40) };
    count.div_ceil(threads).clamp(least, most)
}

/// The runs of `jobs`, or of the first ones if time `is_over`.
pub(super) fn run(
    driver: &Ready,
    jobs: &[&Job],
    is_over: &dyn Fn() -> bool,
) -> io::Result<Vec<Run>> {
    let folder = tempfile::tempdir_in(driver.supervisor.folder())?;
    let (mut paths, mut lines) = (HashMap::new(), Vec::new());
    for Job { version, input, limits } in jobs {
        let new = folder.path().join(paths.len().to_string());
        let path = paths.entry(Arc::as_ptr(input)).or_insert(new);
        if !path.exists() {
            std::fs::write(&path, input.as_bytes())?;
        }
        lines.push(format!("{} {} {}\n", name(*version), limits.time.as_millis(), path.display()));
    }

    let mut runs = Vec::new();
    while let Some(first) = jobs.get(runs.len()) {
        let rest = &jobs[runs.len()..];
        let time = rest.iter().map(|job| job.limits.time).sum::<Duration>() + START_UP;
        let limits = Limits { time, output: first.limits.output + SHARED_OUTPUT, ..first.limits };
        let (command, list) = (driver.plain_command(limits), lines[runs.len()..].concat());
        let Some(whole) = driver.launch(command, list.as_bytes(), limits, is_over)? else { break };
        let done = split(&whole.stdout);
        // A job that has brought the driver down is blamed only if it was alone.
        if done.is_empty() {
            runs.push(Run::ended(if whole.succeeded() { Ending::Exited(1) } else { whole.ending }));
        }
        runs.extend(done);
    }
    Ok(runs)
}

fn split(mut output: &[u8]) -> Vec<Run> {
    let mut runs = Vec::new();
    while let Some(at) = output.windows(MARK.len()).position(|it| it == MARK) {
        let rest = &output[at + MARK.len()..];
        let Some(end) = rest.iter().position(|&byte| byte == b';').filter(|&end| end > 0) else {
            break;
        };
        let ending = match rest[0] {
            b'D' => Ending::Exited(0),
            b'T' => Ending::OutOfTime,
            _ => Ending::Exited(1),
        };
        let time =
            Duration::from_micros(String::from_utf8_lossy(&rest[1..end]).parse().unwrap_or(0));
        runs.push(Run { stdout: output[..at].into(), time, ..Run::ended(ending) });
        output = &rest[end + 1..];
    }
    runs
}
