//! What a source is judged against: a puzzle, or a problem's folder.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use judge::tool::{self, Folder, Inputs, Subject, Task};
use judge::{Case, Event, Options, Program, Report};
use puzzle_core::erased::Rules;

use super::collection::{self, Collection};
use super::own_input;
use super::own_tests::own_cases;
use crate::cli::args::JudgeArgs;
use crate::output::printable;
use crate::registry;

/// With the verdict before it and a last check after it, that makes about a minute.
const FIX_TIME: Duration = Duration::from_secs(45);

#[derive(Clone)]
pub(super) enum Problem {
    Puzzle(&'static Rules),
    /// With its number or name.
    Folder(String, PathBuf),
}

impl Problem {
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
            cases = tool::cases(rules, args.random.seed);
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
                folder = Folder::read(path, Some(&self.collection.path))?;
                if let Some(tests) = args.tests.as_ref().filter(|tests| *tests != path) {
                    folder.add_tests(tests)?;
                }
                if let Some(solution) = &args.against {
                    folder.trust(solution)?;
                }
                let (seed, cache) = (args.random.seed, collection::cache());
                Subject::Folder { folder: &folder, seed, cache, is_a_guess }
            }
        };
        let inputs = match (&self.own_input, first_input) {
            (Some(own), _) => Inputs::Only(own),
            (None, Some(first)) => Inputs::CasesAfter(first),
            (None, None) => Inputs::Cases,
        };
        let fix_time = (args.hint || args.fix).then(|| args.fix_time.unwrap_or(FIX_TIME));
        tool::judge(&Task { subject, program, inputs, fix_time, options, listener })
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
