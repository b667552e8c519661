//! Whether the first argument of `solve judge` names a problem, or is a path.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::name;
use crate::cli::args::JudgeArgs;
use crate::commands::collection::{Collection, is_a_number};
use crate::commands::problem::{self, Problem};
use crate::commands::typed_query::is_numeric;
use crate::output::shell_word;
use crate::registry;
use crate::text::{Advice, Misuse, tr};

/// The problem that it names. A folder called `1697` is a path only if it stands alone.
pub(super) fn named_problem(args: &JudgeArgs, collection: &Collection) -> Result<Option<Problem>> {
    let Some(path) = &args.first else {
        return own_folder(args).map_or_else(|| bail!(needs_a_problem()), |it| Ok(Some(it)));
    };
    let first = name(path);
    let stands_alone = args.paths.is_empty() && args.command.is_empty();
    let is_a_path = path.symlink_metadata().is_ok();
    // In `solve judge 1012 2178`, two folders of a repository are meant.
    let is_one_of_the_paths =
        path.is_file() || is_a_path && args.paths.iter().any(|it| it.is_dir());
    let in_collection = || collection.find(&first).filter(|_| !is_one_of_the_paths);
    // A folder may well have a puzzle's title for its name.
    let is_a_puzzle =
        registry::find(&first).is_some_and(|it| [it.name, it.alias].contains(&&*first));
    let built_in = problem::built_in(&first).filter(|_| is_a_puzzle || !is_one_of_the_paths);
    let own = || args.tests.clone().filter(|_| is_a_number(&first) && !is_a_path);
    let problem = built_in.or_else(|| Some(problem::folder(&first, in_collection().or_else(own)?)));
    let puzzles = registry::labels();
    match problem {
        Some(problem) if !stands_alone => Ok(Some(problem)),
        Some(_) if !is_a_path => bail!(Misuse(tr!(
            "say what to judge, as in `solve judge {first} main.py`",
            "`solve judge {first} main.py`처럼 채점할 파일을 적으세요",
        ))),
        _ if !is_a_path && is_a_number(&first) => bail!(Advice(collection.lacks(&first))),
        _ if !is_a_path && path.extension().is_none() => bail!(Misuse(tr!(
            "`{first}` is no file, folder or puzzle; the puzzles are {puzzles}",
            "`{first}`: 그런 파일이나 폴더, 문제가 없습니다. 채점할 수 있는 문제: {puzzles}",
        ))),
        _ if !args.command.is_empty() => bail!(needs_a_problem()),
        _ => Ok(None),
    }
}

/// In `solve judge 1697 a.py 5 17`, the numbers are meant as an input.
pub(super) fn refuse_a_query(paths: &[&PathBuf]) -> Result<()> {
    let is_a_number = |path: &Path| is_numeric(&name(path)) && path.symlink_metadata().is_err();
    let (sources, numbers) = paths
        .split_at(paths.iter().rposition(|it| !is_a_number(it)).map_or(paths.len(), |at| at + 1));
    if numbers.is_empty() || !sources.last().is_some_and(|it| it.is_file()) {
        return Ok(());
    }
    let input = shell_word(&numbers.iter().map(|it| name(it)).collect::<Vec<_>>().join(" "));
    bail!(Misuse(tr!(
        "to run your program on those numbers, write them as `--input {input}`",
        "그 수를 입력으로 넣어 실행하려면 `--input {input}`처럼 적으세요",
    )))
}

/// The folder after `--tests`, as a problem of its own.
pub(super) fn own_folder(args: &JudgeArgs) -> Option<Problem> {
    let folder = args.tests.as_ref()?;
    let whole = super::absolute(folder).unwrap_or(folder.clone());
    Some(problem::folder(&name(whole.file_name().unwrap_or_default().as_ref()), folder.clone()))
}

fn needs_a_problem() -> Misuse {
    let puzzles = registry::labels();
    Misuse(tr!(
        "a command is for one problem; name it first, or its folder with --tests. The puzzles are {puzzles}",
        "명령을 채점하려면 맨 앞에 문제를 적거나 --tests로 문제 폴더를 지정하세요. 내장 문제: {puzzles}",
    ))
}
