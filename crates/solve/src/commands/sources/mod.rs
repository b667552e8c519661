//! What `solve judge` is to run, and for which puzzle.

mod finder;
mod ignoring;
mod languages;
mod placing;

use std::collections::BTreeSet;
use std::path::{MAIN_SEPARATOR, Path};

use anyhow::{Result, bail};
use judge::Program;
use puzzle_core::erased::Rules;

use crate::cli::args::JudgeArgs;
use crate::output::{note, tell_error, unicode};
use crate::registry;
use crate::status::Status;
use crate::text::{Misuse, counted, tr};
use finder::{Finder, Found, absolute};
use ignoring::Exclusions;
use placing::Placement;

pub(super) struct Plan {
    /// In the order of the puzzles.
    pub(super) groups: Vec<(&'static Rules, Vec<Submission>)>,
    /// The sources whose paths name no problem.
    pub(super) unplaced: Vec<String>,
    pub(super) is_puzzle_named: bool,
    /// Whether the user asked for a folder or for several files, and so expects a table.
    pub(super) is_many: bool,
    /// What the exit code must be at least, for errors that have been told already.
    pub(super) status: Status,
}

pub(super) struct Submission {
    /// What the user would call it.
    pub(super) name: String,
    pub(super) program: Program,
    /// Its language, if it was found in a folder and cannot be built.
    pub(super) unsupported: Option<&'static str>,
}

impl Submission {
    fn new(Found { path, is_named, .. }: Found) -> Self {
        let unsupported = languages::unsupported(&path).filter(|_| !is_named);
        Self { name: name(&path), unsupported, program: Program::Source(path) }
    }
}

fn name(path: &Path) -> String {
    unicode(path.as_os_str().as_encoded_bytes())
}

impl Plan {
    pub(super) fn new(args: &JudgeArgs) -> Result<Self> {
        let puzzle = named_puzzle(args)?;
        let first = puzzle.is_none().then_some(&args.first);
        let paths: Vec<_> = first.into_iter().chain(&args.paths).collect();
        let mut plan = Self {
            groups: Vec::new(),
            unplaced: Vec::new(),
            is_puzzle_named: puzzle.is_some(),
            is_many: paths.len() > 1 || paths.iter().any(|path| path.is_dir()),
            status: Status::Done,
        };
        if let (Some(puzzle), [executable, arguments @ ..]) = (puzzle, &args.command[..]) {
            let words: Vec<_> = args.command.iter().map(|word| name(Path::new(word))).collect();
            let program = Program::Command(executable.clone(), arguments.to_vec());
            let command = Submission { name: words.join(" "), program, unsupported: None };
            plan.groups.push((puzzle, vec![command]));
            return Ok(plan);
        }

        // With a puzzle named, a folder means all its sources.
        let finder = Finder {
            exclusions: Exclusions::new(&args.exclude)?,
            reads_gitignore: puzzle.is_none(),
        };
        let mut sources = Vec::new();
        for path in paths {
            let found = finder.sources(path)?;
            if found.is_empty() && path.is_dir() && puzzle.is_some() {
                let folder = name(path);
                tell_error(&tr!(
                    "{folder} holds no source files",
                    "{folder} 폴더에 소스 파일이 없습니다"
                ));
                plan.status = Status::Failed;
            }
            sources.extend(found);
        }
        match puzzle {
            Some(puzzle) => plan.add_all(puzzle, sources),
            None => plan.add_placed(sources)?,
        }
        plan.groups.retain(|(_, group)| !group.is_empty());
        if plan.runnable() == 0 && plan.status == Status::Done {
            let puzzles = registry::labels();
            tell_error(&if plan.is_puzzle_named || !plan.groups.is_empty() {
                tr!("there is no source that can be built", "빌드할 수 있는 소스가 없습니다")
            } else {
                tr!(
                    "there is no source whose path has one of these numbers: {puzzles}",
                    "경로에 다음 문제 번호가 들어 있는 소스가 없습니다: {puzzles}",
                )
            });
            plan.status = Status::Failed;
        }
        Ok(plan)
    }

    pub(super) fn submissions(&self) -> impl Iterator<Item = &Submission> {
        self.groups.iter().flat_map(|(_, group)| group)
    }

    pub(super) fn runnable(&self) -> usize {
        self.submissions().filter(|it| it.unsupported.is_none()).count()
    }

    fn add_all(&mut self, puzzle: &'static Rules, sources: Vec<Found>) {
        let is_a_stray =
            |it: &&Found| it.placement.is_some_and(|it| it != Placement::Ours(puzzle.name));
        let strays: Vec<_> = sources.iter().filter(is_a_stray).map(|it| name(&it.path)).collect();
        self.groups.push((puzzle, sources.into_iter().map(Submission::new).collect()));
        if !self.is_many || self.runnable() == 0 {
            return;
        }
        let (count, label) = (counted(self.runnable(), "source", "개"), registry::label(puzzle));
        note(&tr!("{count} to judge as {label}", "소스 {count}를 {label} 문제로 채점합니다"));
        if let Some(first) = strays.first() {
            let count = counted(strays.len(), "path", "개");
            note(&tr!(
                "other problems are named in {count}, such as {first}; \
                 `solve judge ./PATH`, with no puzzle, judges each source as its own",
                "경로에 다른 문제 번호가 있는 소스가 {count} 있습니다(예: {first}). \
                 문제를 빼고 `solve judge ./경로`로 실행하면 각자의 문제로 채점합니다",
            ));
        }
    }

    fn add_placed(&mut self, sources: Vec<Found>) -> Result<()> {
        self.groups = registry::ALL.iter().map(|puzzle| (puzzle, Vec::new())).collect();
        let (mut seen, mut others) = (BTreeSet::new(), 0_usize);
        for mut found in sources {
            if let (Ok(tidy), false) = (found.path.strip_prefix("."), found.is_named) {
                found.path = tidy.into();
            }
            let is_new = seen.insert(absolute(&found.path)?);
            let is_its_own = |(puzzle, _): &&mut (&Rules, _)| {
                found.placement == Some(Placement::Ours(puzzle.name))
            };
            match self.groups.iter_mut().find(is_its_own) {
                None if found.is_named => {
                    tell_error(&cannot_place(&found.path));
                    self.status = Status::Usage;
                }
                _ if !is_new => {}
                Some((_, group)) => group.push(Submission::new(found)),
                None if found.placement.is_some() => others += 1,
                None => self.unplaced.push(name(&found.path)),
            }
        }
        if others > 0 {
            let count = counted(others, "source", "개");
            note(&tr!(
                "left out {count} for other problems",
                "다른 문제의 소스 {count}는 뺐습니다"
            ));
        }
        if let Some(first) = self.unplaced.first() {
            let count = counted(self.unplaced.len(), "source", "개");
            note(&tr!(
                "left out {count} with no problem's number in the path, such as {first}",
                "경로에 문제 번호가 없는 소스 {count}는 뺐습니다(예: {first})",
            ));
        }
        Ok(())
    }
}

/// The puzzle that the first argument names. A folder called `1697` is a path only if it
/// stands alone.
fn named_puzzle(args: &JudgeArgs) -> Result<Option<&'static Rules>> {
    let first = name(&args.first);
    let stands_alone = args.paths.is_empty() && args.command.is_empty();
    let is_a_path = args.first.symlink_metadata().is_ok();
    let puzzles = registry::labels();
    match registry::find(&first) {
        Some(puzzle) if !stands_alone => Ok(Some(puzzle)),
        Some(_) if !is_a_path => bail!(Misuse(tr!(
            "say what to judge, as in `solve judge {first} main.py`",
            "`solve judge {first} main.py`처럼 채점할 파일을 적으세요",
        ))),
        _ if !is_a_path && args.first.extension().is_none() => bail!(Misuse(tr!(
            "`{first}` is no file, folder or puzzle; the puzzles are {puzzles}",
            "`{first}`: 그런 파일이나 폴더, 문제가 없습니다. 채점할 수 있는 문제: {puzzles}",
        ))),
        _ if !args.command.is_empty() || args.tests.is_some() => bail!(Misuse(tr!(
            "a command and --tests are for one puzzle; name it first: {puzzles}",
            "명령이나 --tests를 쓰려면 맨 앞에 문제를 적으세요: {puzzles}",
        ))),
        _ => Ok(None),
    }
}

fn cannot_place(path: &Path) -> String {
    let (file, puzzles) = (name(path), registry::labels());
    if path.symlink_metadata().is_err() {
        return tr!("there is no file {file}", "{file} 파일이 없습니다");
    }
    let command = format!("solve judge {} {}", registry::EXAMPLE, shell_word(&file));
    tr!(
        "the path {file} does not name one of the puzzles; if it solves one, name that first, \
         as in `{command}`. The puzzles are {puzzles}",
        "{file}: 경로에서 채점할 수 있는 문제의 번호를 찾지 못했습니다. \
         `{command}`처럼 문제를 먼저 적으세요. 채점할 수 있는 문제: {puzzles}",
    )
}

/// `file` for a command that may be pasted into any shell. They quote signs in different
/// ways, so a name with signs in it is left for the reader to fill in.
fn shell_word(file: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "._-/:".contains(c) || c == MAIN_SEPARATOR;
    if file.chars().all(is_plain) {
        file.into()
    } else if file.chars().all(|c| is_plain(c) || c.is_whitespace()) {
        format!("\"{file}\"")
    } else {
        tr!("FILE", "파일")
    }
}
