//! What a source is judged against. The commands talk to a [`Kind`], and never ask which it is.

mod folder;
mod lesson;
mod puzzle;
mod puzzle_tests;

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};
use judge::{Mismatch, Subject};

use super::collection::{self, Collection, is_a_number};
use super::own_input;
use crate::cli::args::{CheckArgs, Shelf};
use crate::input;
use crate::output::printable;
use crate::registry;
use crate::render::outline::{Entry, Statement};
use crate::text::{Advice, Misuse, tr};

/// The most of a saved output that is read.
const LARGEST_OUTPUT: usize = 160 << 20;

pub(super) type Problem = Arc<dyn Kind>;

pub(super) trait Kind: Send + Sync {
    /// What JSON calls it.
    fn name(&self) -> &str;

    /// What is known of it with nothing built.
    fn entry(&self) -> Entry;

    fn statement(&self) -> io::Result<Statement>;

    /// The outer error is the user's, and ends the command. The inner one is the problem's own.
    fn open(&self, wishes: &Wishes) -> Result<io::Result<judge::Kind>>;

    /// `1697 hide-seek`, or `7576 토마토`. It is safe to print.
    fn label(&self) -> String {
        let Entry { name, title, .. } = self.entry();
        printable(title.map_or(name.clone(), |title| format!("{name} {title}")))
    }

    /// What the heading of a report calls it.
    fn heading(&self) -> String {
        self.label()
    }

    /// In a table the puzzles come first, and then the others by their numbers.
    fn rank(&self) -> (usize, usize, String) {
        (usize::MAX, self.name().len(), self.name().into())
    }

    /// Its number, if it has a place in the course.
    fn in_the_course(&self) -> Option<u32> {
        None
    }

    /// Whether it is just the folder after `--tests`.
    fn is_the_folder(&self, _: &Path) -> bool {
        false
    }

    /// What a program is to read. `given` is a file, `-`, or the text itself.
    fn own_input(&self, given: &OsStr) -> Result<String> {
        own_input::text(given)
    }

    /// What checks saved outputs for the input of `args`.
    fn checker<'a>(&'a self, args: &CheckArgs, wishes: &Wishes) -> Result<Checker<'a>> {
        let (subject, input) =
            (wishes.subject(self.open(wishes)??), own_input::read_text(&args.input)?);
        let answer = args.answer.as_ref().filter(|it| !input::is_stdin(it));
        let answer = answer.map(|it| input::read_text(it, LARGEST_OUTPUT)).transpose()?;
        let check = move |output: &str| {
            Ok(subject.check(&input, output, answer.as_deref())?.map_err(|wrong| (None, wrong)))
        };
        Ok(Checker { longest: LARGEST_OUTPUT, checked: self.label(), check: Box::new(check) })
    }
}

/// What the command line asks of a problem.
pub(super) struct Wishes<'a> {
    pub(super) collection: &'a Collection,
    pub(super) against: Option<&'a Path>,
    pub(super) tests: Option<&'a Path>,
    pub(super) only_samples: bool,
    pub(super) seed: u64,
}

impl<'a> Wishes<'a> {
    pub(super) fn new(collection: &'a Collection, shelf: &'a Shelf) -> Self {
        Self {
            collection,
            against: shelf.against.as_deref(),
            tests: None,
            only_samples: false,
            seed: 0,
        }
    }

    pub(super) fn subject(&self, kind: judge::Kind) -> Subject {
        Subject { kind, seed: self.seed, cache: collection::cache() }
    }
}

/// The leniency by which an output is right, if any; or the query that it gets wrong, and how.
type Checked = Result<Option<judge::Finding>, (Option<String>, Mismatch)>;

type Check<'a> = Box<dyn Fn(&str) -> Result<Checked> + 'a>;

pub(super) struct Checker<'a> {
    /// The most bytes of an output that are looked at.
    pub(super) longest: usize,
    /// What a right output is said to be right for.
    pub(super) checked: String,
    pub(super) check: Check<'a>,
}

/// The puzzle with this name, number or title, or the problem of the course with this number.
pub(super) fn built_in(word: &str) -> Option<Problem> {
    if let Some(rules) = registry::find(word) {
        return Some(Arc::new(puzzle::Puzzle(rules)));
    }
    let problem = course::find(word.parse().ok().filter(|_| is_a_number(word))?)?;
    Some(Arc::new(lesson::Lesson { name: problem.number.to_string(), problem }))
}

/// Those of the course, in its order.
pub(super) fn all_built_in() -> impl Iterator<Item = Problem> {
    course::entries().filter_map(|entry| built_in(&entry.number.to_string()))
}

pub(super) fn folder(name: &str, path: PathBuf) -> Problem {
    Arc::new(folder::Folder { name: name.into(), path })
}

/// What is built in, or else the problem of the collection, or else the folder.
pub(super) fn named(word: &str, collection: &Collection) -> Result<Problem> {
    let path = || collection.find(word).or(Some(word.into()).filter(|it: &PathBuf| it.is_dir()));
    match built_in(word).or_else(|| Some(folder(word, path()?))) {
        Some(problem) => Ok(problem),
        None if is_a_number(word) => bail!(Advice(collection.lacks(word))),
        None => {
            let puzzles = registry::labels();
            bail!(Misuse(tr!(
                "`{word}` is no problem; `solve problems WORD` finds one by its title. The puzzles are {puzzles}",
                "`{word}`: 그런 문제가 없습니다. `solve problems 낱말`로 제목을 찾아보세요. 내장 문제: {puzzles}",
            )))
        }
    }
}
