//! The sources in a repository that are not run, and why.

use std::collections::BTreeMap;

use crate::text::{counted, tr};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Skip {
    /// Its number may be a problem in the collection.
    NeedsCollection,
    OtherProblem,
    NoNumber,
    NoSolution,
}

impl Skip {
    /// What follows "not run, since".
    fn reason(self) -> String {
        match self {
            Self::NeedsCollection => tr!(
                "other problems are judged only with --problems",
                "내장 문제가 아님. --problems를 붙이면 채점합니다"
            ),
            Self::OtherProblem => {
                tr!("there are no tests for the problem", "그 문제의 테스트가 없음")
            }
            Self::NoNumber => tr!("the path names no problem", "경로에 문제 번호가 없음"),
            Self::NoSolution => tr!("it is no solution", "풀이 코드가 아님"),
        }
    }
}

#[derive(Default)]
pub(crate) struct Skipped(BTreeMap<Skip, Vec<String>>);

impl Skipped {
    pub(super) fn add(&mut self, skip: Skip, name: String) {
        self.0.entry(skip).or_default().push(name);
    }

    /// For `--list`: a heading for each reason, and its sources.
    pub(crate) fn groups(&self) -> impl Iterator<Item = (String, &[String])> {
        self.0.iter().map(|(skip, names)| {
            let reason = skip.reason();
            (tr!("not run, since {reason}", "실행하지 않음: {reason}"), &names[..])
        })
    }

    /// A sentence for each reason.
    pub(crate) fn summary(&self) -> impl Iterator<Item = (Skip, String)> {
        self.0.iter().map(|(&skip, names)| {
            let (count, first, reason) =
                (counted(names.len(), "source", "개"), &names[0], skip.reason());
            (
                skip,
                tr!(
                    "left out {count}, such as `{first}`, since {reason}",
                    "`{first}` 등 소스 {count}는 뺐습니다: {reason}",
                ),
            )
        })
    }
}
