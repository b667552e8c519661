//! What `solve judge` is to run, and for which problem.

mod changes;
mod finder;
mod ignoring;
mod languages;
mod naming;
mod placing;
mod skipping;

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use judge::Program;

use super::collection::Collection;
use super::problem::{self, Problem};
use crate::cli::args::JudgeArgs;
use crate::output::{note, shell_word, tell_advice, tell_error, unicode};
use crate::registry;
use crate::status::Status;
use crate::text::{counted, describe, tr};
use changes::Changes;
use finder::{Finder, Found, absolute};
use ignoring::Exclusions;
pub(super) use placing::ADDRESSES;
use placing::Placement;
pub(super) use skipping::{Skip, Skipped};

pub(super) struct Plan {
    /// In the order of a table.
    pub(super) groups: Vec<(Problem, Vec<Submission>)>,
    pub(super) skipped: Skipped,
    pub(super) is_problem_named: bool,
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
    pub(super) fn path(&self) -> Option<&Path> {
        if let Program::Source(path) = &self.program { Some(path) } else { None }
    }

    fn new(Found { path, is_named, .. }: Found) -> Self {
        let unsupported = languages::unsupported(&path).filter(|_| !is_named);
        Self { name: name(&path), unsupported, program: Program::Source(path) }
    }
}

fn name(path: &Path) -> String {
    unicode(path.as_os_str().as_encoded_bytes())
}

impl Plan {
    pub(super) fn new(args: &JudgeArgs, collection: &Collection) -> Result<Self> {
        let problem = naming::named_problem(args, collection)?;
        let first = args.first.iter().filter(|_| problem.is_none());
        let paths: Vec<_> = first.chain(&args.paths).collect();
        naming::refuse_a_query(&paths)?;
        let mut plan = Self {
            groups: Vec::new(),
            skipped: Skipped::new(&collection.path),
            is_problem_named: problem.is_some(),
            is_many: paths.len() > 1 || paths.iter().any(|path| path.is_dir()),
            status: Status::Done,
        };
        if let (Some(problem), [executable, arguments @ ..]) = (&problem, &args.command[..]) {
            let words: Vec<_> = args.command.iter().map(|word| name(Path::new(word))).collect();
            let program = Program::Command(executable.clone(), arguments.to_vec());
            plan.add(problem, Submission { name: words.join(" "), program, unsupported: None });
            return Ok(plan);
        }

        // With a problem named, a folder means all its sources.
        let mut finder = Finder {
            exclusions: Exclusions::new(&args.exclude)?,
            is_choosy: problem.is_none(),
            installed: Vec::new(),
            errors: Vec::new(),
        };
        let mut sources = Vec::new();
        for path in paths {
            let mut found = finder.sources(path)?;
            if found.is_empty() && path.is_dir() && problem.is_some() {
                let folder = name(path);
                tell_error(&tr!(
                    "{folder} holds no source files",
                    "{folder} 폴더에 소스 파일이 없습니다"
                ));
                plan.status = Status::Failed;
            }
            if let Some(commit) = &args.changed {
                let changes = Changes::since(commit, path)?;
                found.retain(|it| changes.has(&it.path));
            }
            sources.extend(found);
        }
        for error in &finder.errors {
            tell_error(&describe(error));
            plan.status = Status::Failed;
        }
        for folder in &finder.installed {
            plan.skipped.add(Skip::Installed, name(folder.strip_prefix(".").unwrap_or(folder)));
        }
        match &problem {
            Some(problem) => plan.add_all(problem, sources),
            None => plan.add_placed(sources, naming::own_folder(args).as_ref(), collection)?,
        }
        plan.groups.sort_by_key(|(problem, _)| problem.rank());
        Ok(plan)
    }

    pub(super) fn submissions(&self) -> impl Iterator<Item = &Submission> {
        self.groups.iter().flat_map(|(_, group)| group)
    }

    /// Whether many sources are judged, each as the problem that its path names.
    pub(super) fn is_a_repository(&self) -> bool {
        self.is_many && !self.is_problem_named
    }

    pub(super) fn runnable(&self) -> usize {
        self.submissions().filter(|it| it.unsupported.is_none()).count()
    }

    /// Says so if there is nothing to run, and no error has explained that.
    pub(super) fn refuse_if_empty(&mut self) {
        if self.runnable() > 0 || self.status != Status::Done || self.skipped.has_a_missing_folder()
        {
            return;
        }
        let puzzles = registry::labels();
        tell_error(&if self.is_problem_named || !self.groups.is_empty() {
            tr!("there is no source that can be built", "빌드할 수 있는 소스가 없습니다")
        } else {
            tr!(
                "there is no source whose path has the number of a problem in `solve course`, such as {puzzles}",
                "경로에 `solve course`의 문제 번호가 들어 있는 소스가 없습니다. 예: {puzzles}",
            )
        });
        self.status = Status::Failed;
    }

    fn add(&mut self, problem: &Problem, submission: Submission) {
        match self.groups.iter_mut().find(|(other, _)| other.rank() == problem.rank()) {
            Some((_, group)) => group.push(submission),
            None => self.groups.push((problem.clone(), vec![submission])),
        }
    }

    fn add_all(&mut self, problem: &Problem, sources: Vec<Found>) {
        let is_a_stray = |found: &&Found| match found.placement {
            Some(Placement::Ours(name)) => name != problem.name(),
            Some(Placement::Number(number)) => number.to_string() != problem.name(),
            Some(Placement::SharedTitle(_)) | None => false,
            Some(Placement::Other) => true,
        };
        let strays: Vec<_> = sources.iter().filter(is_a_stray).map(|it| name(&it.path)).collect();
        for found in sources {
            self.add(problem, Submission::new(found));
        }
        if !self.is_many || self.runnable() == 0 {
            return;
        }
        let (count, label) = (counted(self.runnable(), "source", "개"), problem.label());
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

    /// `own` is the problem of every source that is for no puzzle.
    fn add_placed(
        &mut self,
        sources: Vec<Found>,
        own: Option<&Problem>,
        collection: &Collection,
    ) -> Result<()> {
        let (mut seen, shelves) = (BTreeSet::new(), absolute(&collection.path)?);
        let current = absolute(Path::new("."))?;
        for mut found in sources {
            if let (Ok(tidy), false) = (found.path.strip_prefix("."), found.is_named) {
                found.path = tidy.into();
            }
            let whole = absolute(&found.path)?;
            // A repository may hold its own copy of the collection.
            let is_shelved = whole.starts_with(&shelves) && !current.starts_with(&shelves);
            let is_new = seen.insert(whole);
            match problem_of(&found, own, collection) {
                Err(_) if found.is_named => {
                    refuse(&found, collection);
                    self.status = Status::Usage;
                }
                _ if !is_new || is_shelved && !found.is_named => {}
                Ok(problem) => self.add(&problem, Submission::new(found)),
                Err(skip) => self.skipped.add(skip, name(&found.path)),
            }
        }
        Ok(())
    }
}

fn problem_of(
    found: &Found,
    own: Option<&Problem>,
    collection: &Collection,
) -> Result<Problem, Skip> {
    let problem = match (found.placement, own) {
        (Some(Placement::Ours(name)), _) => problem::built_in(name).expect("it is ours"),
        (_, Some(own)) => own.clone(),
        (Some(Placement::Number(number)), _) => {
            let name = number.to_string();
            // Many numbers in a repository's paths are not problems.
            let is_asked_for = found.is_named || collection.is_asked_for;
            match (problem::built_in(&name), collection.find(&name)) {
                (Some(problem), _) => problem,
                (None, Some(folder)) if is_asked_for => problem::folder(&name, folder),
                (None, Some(_)) => return Err(Skip::InCollection),
                (None, None) if is_asked_for => return Err(Skip::NoFolder(number)),
                (None, None) => return Err(Skip::NeedsCollection),
            }
        }
        (Some(Placement::SharedTitle(name)), _) => return Err(Skip::SharedTitle(name)),
        (Some(Placement::Other), _) => return Err(Skip::OtherProblem),
        (None, _) => return Err(Skip::NoNumber),
    };
    let is_no_solution = found.is_no_solution || found.never_reads && !problem.entry().has_no_input;
    if !found.is_named && is_no_solution { Err(Skip::NoSolution) } else { Ok(problem) }
}

/// Says why a file that the user has named is not judged.
fn refuse(found: &Found, collection: &Collection) {
    let (file, puzzles) = (name(&found.path), registry::labels());
    let titled = match found.placement {
        Some(Placement::SharedTitle(name)) => registry::find(name),
        _ => None,
    };
    let number = titled.map_or(registry::EXAMPLE, |rules| rules.alias);
    let command = format!("solve judge {number} {}", shell_word(&file));
    match found.placement {
        _ if found.path.symlink_metadata().is_err() => {
            tell_error(&tr!("there is no file {file}", "{file} 파일이 없습니다"));
        }
        Some(Placement::Number(number)) => tell_advice(&collection.lacks(&number.to_string())),
        Some(Placement::SharedTitle(_)) => tell_error(&tr!(
            "{file}: several problems have that title. If it is for {number}, run `{command}`",
            "{file}: 제목이 같은 문제가 여럿입니다. {number}번이라면 `{command}` 명령으로 채점하세요",
        )),
        _ => tell_error(&tr!(
            "the path {file} does not name a problem; name that first, as in `{command}`. \
             The puzzles are {puzzles}",
            "{file}: 경로에서 문제 번호를 찾지 못했습니다. \
             `{command}`처럼 문제를 먼저 적으세요. 내장 문제: {puzzles}",
        )),
    }
}
