//! `solve judge --watch`.
//!
//! The file is looked at by its path, so it does not matter how an editor saves it.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};

use super::judging::{Ending, Judging};
use super::sources::{Plan, Submission};
use crate::output::{is_closed, tell};
use crate::status::Status;
use crate::text::{Misuse, tr};

pub(super) const BETWEEN_LOOKS: Duration = Duration::from_millis(150);

/// What changes when a file is saved. It is `None` while an editor has the file away.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

pub(super) fn check(plan: &Plan) -> Result<()> {
    let is_missing = |it: &Submission| it.path().is_none_or(|path| !path.is_file());
    ensure!(
        !plan.is_many && !plan.submissions().any(is_missing),
        Misuse(tr!(
            "--watch takes one source file that exists, as in `solve judge 1697 main.py --watch`",
            "--watch에는 `solve judge 1697 main.py --watch`처럼 이미 있는 소스 파일 하나만 적으세요",
        ))
    );
    Ok(())
}

/// It goes on until Ctrl-C, or until nobody reads any more.
pub(super) fn run(judging: &Judging, submission: &Submission) -> Result<Status> {
    let (path, name) = (submission.path().expect("it has been checked"), &submission.name);
    let mut last_failure: Option<String> = None;
    loop {
        let judged_at = stamp(path);
        let is_saved = || stamp(path).is_some_and(|now| Some(now) != judged_at);
        let judged = judging.judge(submission, last_failure.as_deref(), &is_saved)?;
        if let Ending::Row(_, report) = judged.ending {
            last_failure = report.and_then(|it| it.failure).map(|it| it.input).or(last_failure);
            tell("");
            tell(&tr!(
                "Save {name} to judge it again. Ctrl-C stops.",
                "{name} 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요."
            ));
        }
        // A save may come in several writes, so it counts once the file has come to rest.
        loop {
            let before = stamp(path);
            sleep(BETWEEN_LOOKS);
            if is_closed() {
                return Ok(judged.status);
            } else if is_saved() && stamp(path) == before {
                break;
            }
        }
        tell(&"─".repeat(40));
    }
}
