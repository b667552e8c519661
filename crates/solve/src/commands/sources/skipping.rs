//! The sources in a repository that are not run, and why.

use std::collections::BTreeMap;
use std::path::Path;

use crate::output::shell_word;
use crate::registry;
use crate::text::{counted, tr};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Skip {
    /// The collection has its problem, and was not asked for.
    InCollection,
    /// Its number may be a problem in the collection.
    NeedsCollection,
    /// The collection lacks the problem with this number.
    NoFolder(u32),
    OtherProblem,
    /// The name of the puzzle that it may be for.
    SharedTitle(&'static str),
    NoNumber,
    NoSolution,
    Installed,
}

impl Skip {
    /// The command that would judge the source with this `name`, if a title has told of one.
    fn command(self, name: &str) -> Option<String> {
        let Self::SharedTitle(puzzle) = self else { return None };
        Some(format!("solve judge {} {}", registry::find(puzzle)?.alias, shell_word(name)))
    }

    /// What follows "not run, since".
    fn reason(self, collection: &str) -> String {
        match self {
            Self::InCollection => tr!(
                "the collection's problems are judged only with --problems {collection}",
                "문제 모음의 문제임. --problems {collection} 옵션을 붙이면 채점합니다"
            ),
            Self::NeedsCollection => tr!(
                "other problems are judged only with --problems",
                "내장 문제가 아님. --problems를 붙이면 채점합니다"
            ),
            Self::NoFolder(number) => {
                tr!("the collection has no problem {number}", "문제 모음에 {number}번이 없음")
            }
            Self::OtherProblem => {
                tr!("there are no tests for the problem", "그 문제의 테스트가 없음")
            }
            Self::SharedTitle(_) => {
                tr!("several problems have that title", "제목이 같은 문제가 여럿임")
            }
            Self::NoNumber => tr!("the path names no problem", "경로에 문제 번호가 없음"),
            Self::NoSolution => tr!(
                "it is no solution: it never reads an input or never prints, or is a problem's own tool",
                "풀이 코드가 아님(입력을 읽지 않거나, 출력이 없거나, 문제를 만드는 도구임)",
            ),
            Self::Installed => {
                tr!("it is a folder of installed packages", "설치한 패키지가 든 폴더임")
            }
        }
    }
}

pub(crate) struct Skipped {
    names: BTreeMap<Skip, Vec<String>>,
    /// Its path, as it is typed.
    collection: String,
}

impl Skipped {
    pub(super) fn new(collection: &Path) -> Self {
        Self { names: BTreeMap::new(), collection: shell_word(&collection.to_string_lossy()) }
    }

    pub(super) fn add(&mut self, skip: Skip, name: String) {
        self.names.entry(skip).or_default().push(name);
    }

    /// For `--list`: a heading for each reason, and its sources, each with a way to judge it.
    pub(crate) fn groups(&self) -> impl Iterator<Item = (String, Vec<(&str, Option<String>)>)> {
        self.names.iter().map(|(skip, names)| {
            let (reason, lines) = (
                skip.reason(&self.collection),
                names.iter().map(|name| (&**name, skip.command(name))),
            );
            (tr!("not run, since {reason}", "실행하지 않음: {reason}"), lines.collect())
        })
    }

    pub(super) fn has_a_missing_folder(&self) -> bool {
        self.names.keys().any(|skip| matches!(skip, Skip::NoFolder(_)))
    }

    /// The sources that are somebody's work on another problem.
    pub(crate) fn other_work(&self) -> impl Iterator<Item = &String> {
        let is_work = |skip| {
            matches!(
                skip,
                Skip::InCollection
                    | Skip::NeedsCollection
                    | Skip::NoFolder(_)
                    | Skip::OtherProblem
                    | Skip::SharedTitle(_)
            )
        };
        self.names.iter().filter(move |(skip, _)| is_work(**skip)).flat_map(|(_, names)| names)
    }

    /// A sentence for each reason.
    pub(crate) fn summary(&self) -> impl Iterator<Item = (Skip, String)> {
        self.names.iter().map(|(&skip, names)| {
            let (count, first, reason) =
                (counted(names.len(), "source", "개"), &names[0], skip.reason(&self.collection));
            let way = skip
                .command(first)
                .map(|it| {
                    tr!(". If it is ours, run `{it}`", ". 내장 문제라면 `{it}` 명령으로 채점하세요")
                })
                .unwrap_or_default();
            let sentence = match skip {
                Skip::Installed => {
                    tr!("left out `{first}`, since {reason}", "`{first}` 폴더는 뺐습니다: {reason}")
                }
                _ => tr!(
                    "left out {count}, such as `{first}`, since {reason}{way}",
                    "`{first}` 등 소스 {count}는 뺐습니다: {reason}{way}",
                ),
            };
            (skip, sentence)
        })
    }
}
