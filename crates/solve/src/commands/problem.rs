//! What a source is judged against: a puzzle, or a problem's folder.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};
use judge::{Case, Event, Folder, Inputs, Options, Program, Readiness, Report, Subject, Task};
use puzzle_core::erased::Rules;

use super::collection::{self, Collection, is_a_number};
use super::own_input;
use super::own_tests::own_cases;
use crate::cli::args::JudgeArgs;
use crate::output::{printable, shell_word};
use crate::registry;
use crate::text::{Advice, Misuse, tr};

/// With the verdict before it and a last check after it, that makes about a minute.
const FIX_TIME: Duration = Duration::from_secs(45);

#[derive(Clone)]
pub(super) enum Problem {
    Puzzle(&'static Rules),
    /// With its number or name.
    Folder(String, PathBuf),
}

impl Problem {
    /// The puzzle with this name, or the problem of the collection, or else the folder.
    pub(super) fn named(word: &str, collection: &Collection) -> Result<Self> {
        let folder = collection.find(word).or(Some(word.into()).filter(|it: &PathBuf| it.is_dir()));
        match (registry::find(word), folder) {
            (Some(rules), _) => Ok(Self::Puzzle(rules)),
            (None, Some(folder)) => Ok(Self::Folder(word.into(), folder)),
            (None, None) if is_a_number(word) => bail!(Advice(collection.lacks(word))),
            (None, None) => {
                let puzzles = registry::labels();
                bail!(Misuse(tr!(
                    "`{word}` is no problem; `solve problems WORD` finds one by its title. The puzzles are {puzzles}",
                    "`{word}`: 그런 문제가 없습니다. `solve problems 낱말`로 제목을 찾아보세요. 내장 문제: {puzzles}",
                )))
            }
        }
    }

    /// A folder that cannot be read counts as ready, so that judging says what is wrong.
    pub(super) fn readiness(&self) -> Readiness {
        match self {
            Self::Puzzle(_) => Readiness::Ready,
            Self::Folder(_, path) => {
                Folder::read(path, None).map_or(Readiness::Ready, |it| it.readiness())
            }
        }
    }

    pub(super) fn has_no_input(&self) -> bool {
        matches!(self, Self::Folder(_, path) if Folder::read(path, None).is_ok_and(|it| it.has_no_input()))
    }

    /// What JSON calls it.
    pub(super) fn name(&self) -> &str {
        match self {
            Self::Puzzle(rules) => rules.name,
            Self::Folder(name, _) => name,
        }
    }

    /// `1697 hide-seek`, or `7576 토마토`. It is safe to print.
    pub(super) fn label(&self) -> String {
        match self {
            Self::Puzzle(rules) => registry::label(rules),
            Self::Folder(name, path) => {
                let folder = Folder::read(path, None).unwrap_or_default();
                printable(folder.title().map_or(name.clone(), |title| format!("{name} {title}")))
            }
        }
    }

    /// What the heading of a report calls it.
    pub(super) fn heading(&self) -> String {
        match self {
            Self::Puzzle(rules) => registry::heading(rules),
            Self::Folder(..) => self.label(),
        }
    }

    /// The puzzles come first in a table, and then the folders by their numbers.
    pub(super) fn rank(&self) -> (usize, usize, String) {
        let is_it = |rules: &Rules| matches!(self, Self::Puzzle(it) if it.name == rules.name);
        let place = registry::ALL.iter().position(is_it).unwrap_or(usize::MAX);
        (place, self.name().len(), self.name().into())
    }
}

/// A problem, with all that its programs share.
pub(super) struct Bench<'a> {
    pub(super) problem: &'a Problem,
    args: &'a JudgeArgs,
    collection: &'a Collection,
    /// Those of a puzzle.
    cases: Vec<Case>,
    own_input: Option<String>,
}

impl<'a> Bench<'a> {
    pub(super) fn new(
        problem: &'a Problem,
        args: &'a JudgeArgs,
        collection: &'a Collection,
    ) -> Result<Self> {
        let mut cases = Vec::new();
        if let Problem::Puzzle(rules) = problem {
            cases = judge::cases(rules, args.random.seed);
            if let Some(folder) = &args.tests {
                cases.extend(own_cases(rules, folder)?);
            }
        }
        let own_input = match (&args.input, problem) {
            (Some(given), Problem::Puzzle(rules)) => Some(own_input::queries(rules, given)?),
            (Some(given), Problem::Folder(..)) => Some(own_input::text(given)?),
            (None, _) => None,
        };
        Ok(Self { problem, args, collection, cases, own_input })
    }

    /// `is_a_guess` if only the program's path says that it is for this problem.
    pub(super) fn judge(
        &self,
        program: &Program,
        is_a_guess: bool,
        first_input: Option<&str>,
        options: &Options,
        listener: &(dyn Fn(Event) + Sync),
    ) -> io::Result<Report> {
        let args = self.args;
        let mut folder;
        let subject = match self.problem {
            Problem::Puzzle(rules) => Subject::Puzzle(rules, &self.cases),
            Problem::Folder(_, path) => {
                folder = self.collection.open(path, args.shelf.against.as_deref())?;
                if let Some(tests) = args.tests.as_ref().filter(|tests| *tests != path) {
                    folder.add_tests(tests)?;
                }
                if args.samples {
                    folder.keep_only_samples();
                }
                Subject::Folder { folder: &folder, seed: args.random.seed, is_a_guess }
            }
        };
        let inputs = match (&self.own_input, first_input) {
            (Some(own), _) => Inputs::Only(own),
            _ if args.samples => Inputs::Samples,
            (None, Some(first)) => Inputs::CasesAfter(first),
            (None, None) => Inputs::Cases,
        };
        let fix_time = (args.hint || args.fix).then(|| args.fix_time.unwrap_or(FIX_TIME));
        let cache = collection::cache();
        judge::judge(&Task { subject, program, inputs, fix_time, cache, options, listener })
    }

    /// The command that runs `program` on just the input in `file`.
    pub(super) fn command_to_rerun(&self, program: &Program, file: &Path) -> String {
        let (args, word) = (self.args, |it: &OsStr| shell_word(&it.to_string_lossy()));
        let mut words = vec!["solve judge".to_owned()];
        match self.problem {
            Problem::Folder(_, path) if args.tests.as_ref() == Some(path) => {
                words.extend(["--tests".into(), word(path.as_ref())]);
            }
            problem => words.push(shell_word(problem.name())),
        }
        for (option, path) in [
            ("--problems", args.shelf.problems.as_deref()),
            ("--against", args.shelf.against.as_deref()),
            ("--input", Some(file)),
        ] {
            words.extend(path.map(|path| format!("{option} {}", word(path.as_ref()))));
        }
        if let Program::Source(path) = program {
            words.push(word(path.as_ref()));
        } else {
            words.push("--".into());
            words.extend(args.command.iter().map(|it| word(it)));
        }
        printable(words.join(" "))
    }

    pub(super) fn options(&self) -> Options {
        let (args, mut options) = (self.args, Options::default());
        options.time_limit = args.time_limit;
        options.memory_limit = args.memory_limit.map(|mebibytes| mebibytes << 20);
        options.jobs = args.jobs.and_then(|jobs| std::num::NonZero::new(jobs as usize));
        options.strict = args.strict;
        options.all_cases = args.all_cases;
        options
    }
}
