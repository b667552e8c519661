//! The collection of problem folders, and how a user without one gets it.

use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};

use crate::output::shell_word;
use crate::registry;
use crate::text::tr;

pub(super) const ADDRESS: &str = "https://github.com/testcase-ac/testcase-ac";
/// Where a problem lies in a clone of that, in a part of one, or in any folder of problems.
const SHELVES: [&str; 4] = ["testcase/boj", "boj", "testcase", ""];

pub(crate) struct Collection {
    /// It need not exist.
    pub(super) path: PathBuf,
    /// Whether `--problems` has named it.
    pub(super) is_asked_for: bool,
}

impl Collection {
    pub(crate) fn new(asked_for: Option<&Path>) -> Result<Self> {
        if let Some(path) = asked_for {
            let shown = path.display();
            ensure!(
                path.is_dir(),
                tr!(
                    "--problems: there is no folder {shown}",
                    "--problems: {shown} 폴더가 없습니다"
                )
            );
        }
        let usual = || dirs::data_local_dir().unwrap_or_default().join("solve").join("problems");
        let path =
            asked_for.map(PathBuf::from).or(variable("SOLVE_PROBLEMS")).unwrap_or_else(usual);
        Ok(Self { path, is_asked_for: asked_for.is_some() })
    }

    /// The folder of the problem with this number or name.
    pub(super) fn find(&self, name: &str) -> Option<PathBuf> {
        let mut parts = Path::new(name).components();
        if name.is_empty() || !parts.all(|part| matches!(part, Component::Normal(_))) {
            return None;
        }
        self.shelves().map(|shelf| shelf.join(name)).into_iter().find(|folder| folder.is_dir())
    }

    fn shelves(&self) -> [PathBuf; 4] {
        SHELVES.map(|shelf| shelf.split('/').fold(self.path.clone(), |at, it| at.join(it)))
    }

    /// The name and the folder of each problem, on the first shelf that there is.
    pub(super) fn all(&self) -> Vec<(String, PathBuf)> {
        let entries = self.shelves().into_iter().find_map(|shelf| shelf.read_dir().ok());
        let folders = entries.into_iter().flatten().flatten().filter(|it| it.path().is_dir());
        let named = folders.filter_map(|it| Some((it.file_name().into_string().ok()?, it.path())));
        named.filter(|(name, _)| !name.starts_with('.')).collect()
    }

    pub(super) fn is_there(&self) -> bool {
        self.path.read_dir().is_ok_and(|mut entries| entries.next().is_some())
    }

    /// What to tell of a `number` that it does not have.
    pub(crate) fn lacks(&self, number: &str) -> String {
        let path = self.path.display();
        if self.is_there() {
            return tr!(
                "there is no problem {number} in {path}, or in `solve course`",
                "{path}에 {number}번 문제가 없고, `solve course`의 문제도 아닙니다",
            );
        }
        let fetching = self.how_to_fetch();
        tr!("{number} is not built in. {fetching}", "{number}번은 내장 문제가 아닙니다. {fetching}")
    }

    pub(super) fn how_to_fetch(&self) -> String {
        let place = shell_word(&self.path.display().to_string());
        tr!(
            "testcase-ac's collection has tests for about 7,000 problems. To get it, run `solve setup --fetch`, or\n\n  \
             git clone --depth 1 {ADDRESS} {place}\n\n\
             Its programs are other people's, and will run with your rights. If you have it elsewhere, name that with --problems.",
            "testcase-ac 문제 모음에 약 7,000문제의 테스트가 있습니다. `solve setup --fetch`나 다음 명령으로 받으세요.\n\n  \
             git clone --depth 1 {ADDRESS} {place}\n\n\
             그 안의 프로그램은 다른 사람이 쓴 것이고, 내 계정의 권한으로 실행됩니다. 이미 받았다면 --problems 뒤에 그 폴더를 적으세요.",
        )
    }

    /// What to tell someone who asks `solve` for the answer to that `number`.
    pub(crate) fn only_judges(&self, number: &str) -> String {
        let puzzles = registry::labels();
        let first = tr!(
            "solve answers only {puzzles}. It can judge a program for another problem: `solve judge {number} main.py`",
            "답을 구할 수 있는 문제는 {puzzles}뿐입니다. 다른 문제는 `solve judge {number} main.py`로 채점만 할 수 있습니다",
        );
        if super::problem::named(number, self).is_ok() {
            first
        } else {
            format!("{first}\n{}", self.lacks(number))
        }
    }
}

/// Where the built programs and the cases of problem folders are kept.
pub(super) fn cache() -> Option<PathBuf> {
    variable("SOLVE_CACHE").or_else(|| Some(dirs::cache_dir()?.join("solve").join("cache")))
}

/// Whether `word` is written like a problem's number.
pub(crate) fn is_a_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn variable(name: &str) -> Option<PathBuf> {
    std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}
