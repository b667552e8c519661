//! Whether an output is right, by the folder's checker if it has one.

use std::fs;
use std::io;

use super::building::Site;
use super::content::about;
use super::helper::{Helper, has_crashed, last_words};
use crate::pipeline::{compare, first_difference, unusable};
use crate::problem::{Check, Doubt};
use crate::report::{Ending, Fault, Mismatch};
use crate::text::{quoted, text, trimmed};

/// How a testlib checker exits for a wrong answer, a wrong form, extra output and too little.
const REJECTIONS: [i32; 4] = [1, 2, 4, 8];

pub(super) fn check(
    site: &Site,
    checker: Option<&Helper>,
    [input, right, got]: [&str; 3],
) -> io::Result<Check> {
    let metadata = &site.folder.metadata;
    let Some(checker) = checker else {
        return Ok(match compare(right, got, metadata.tolerance) {
            Check::Wrong(_) if metadata.has_several_answers && metadata.tolerance.is_none() => {
                Check::Open(Doubt::NoChecker)
            }
            check => check,
        });
    };
    let (right, got) = (trimmed(right), trimmed(got));
    // The collection's checkers may take even a last line end for more output.
    let (right, got) = (right.trim_ascii_end(), got.trim_ascii_end());
    let Some(message) =
        (if right == got { None } else { objection(site, checker, [input, got, right])? })
    else {
        return Ok(Check::Right(None));
    };
    if let Some(message) = objection(site, checker, [input, right, right])? {
        let message = quoted(&message);
        let why =
            text!("it rejects the right answer ({message})"; "정답을 틀렸다고 합니다({message})");
        return Ok(Check::Open(Doubt::Flawed(about(&checker.path, &why))));
    }
    Ok(Check::Wrong(Mismatch { fault: Fault::Checker(message), ..first_difference(right, got) }))
}

/// What the checker has against an output. `texts` are the input, that output and a right one.
fn objection(site: &Site, checker: &Helper, texts: [&str; 3]) -> io::Result<Option<String>> {
    let folder = tempfile::tempdir_in(site.supervisor.folder())?;
    let paths = ["input", "output", "answer"].map(|name| folder.path().join(name));
    for (path, text) in paths.iter().zip(texts) {
        fs::write(path, text)?;
    }
    let run = checker
        .run(&paths.map(Into::into), "", None)?
        .map_err(|flaw| unusable(&[flaw.why().clone()]))?;
    match run.ending {
        Ending::Exited(0) => Ok(None),
        Ending::Exited(code) if REJECTIONS.contains(&code) && !has_crashed(&run) => {
            Ok(Some(last_words(&run)))
        }
        // testlib's own code for a fault in the right answer.
        Ending::Exited(3) if last_words(&run).starts_with("FAIL") => Ok(Some(last_words(&run))),
        _ => Err(unusable(&[checker.failure(&run)])),
    }
}
