//! A problem, with all that its programs share.

use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use judge::{Event, Inputs, Options, Program, Report, Subject, Task, Verdict};

use super::collection::Collection;
use super::course;
use super::problem::{Problem, Wishes};
use crate::cli::args::JudgeArgs;
use crate::output::{printable, shell_word};

/// With the verdict before it and a last check after it, that makes about a minute.
const FIX_TIME: Duration = Duration::from_secs(45);

pub(super) struct Bench<'a> {
    pub(super) problem: &'a Problem,
    args: &'a JudgeArgs,
    wishes: Wishes<'a>,
    /// `None` if the problem cannot be opened, which is then told of each program.
    subject: Option<Subject>,
    own_input: Option<String>,
}

impl<'a> Bench<'a> {
    pub(super) fn new(
        problem: &'a Problem,
        args: &'a JudgeArgs,
        collection: &'a Collection,
    ) -> Result<Self> {
        let (tests, only_samples, seed) = (args.tests.as_deref(), args.samples, args.random.seed);
        let wishes = Wishes { tests, only_samples, seed, ..Wishes::new(collection, &args.shelf) };
        let subject = problem.open(&wishes)?.ok().map(|kind| wishes.subject(kind));
        let own_input = args.input.as_ref().map(|given| problem.own_input(given)).transpose()?;
        Ok(Self { problem, args, wishes, subject, own_input })
    }

    /// Its number, if an accepted program has then solved a problem of the course.
    pub(super) fn lesson(&self) -> Option<u32> {
        let is_whole =
            self.own_input.is_none() && !self.args.samples && self.wishes.against.is_none();
        self.problem.in_the_course().filter(|_| is_whole)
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
        let subject = match &self.subject {
            Some(subject) => subject,
            None => {
                &self.wishes.subject(self.problem.open(&self.wishes).map_err(io::Error::other)??)
            }
        };
        let inputs = match (&self.own_input, first_input) {
            (Some(own), _) => Inputs::Only(own),
            _ if args.samples => Inputs::Samples,
            (None, Some(first)) => Inputs::CasesAfter(first),
            (None, None) => Inputs::Cases,
        };
        let fix_time = (args.hint || args.fix).then(|| args.fix_time.unwrap_or(FIX_TIME));
        let report = judge::judge(&Task {
            subject,
            program,
            is_a_guess,
            inputs,
            fix_time,
            options,
            listener,
        })?;
        if let Some(number) = self.lesson().filter(|_| report.verdict == Verdict::Accepted) {
            course::mark_solved(number);
        }
        Ok(report)
    }

    /// The command that runs `program` on just the input in `file`.
    pub(super) fn command_to_rerun(&self, program: &Program, file: &Path) -> String {
        let (args, word) = (self.args, |it: &OsStr| shell_word(&it.to_string_lossy()));
        let mut words = vec!["solve judge".to_owned()];
        match args.tests.as_ref().filter(|it| self.problem.is_the_folder(it)) {
            Some(path) => words.extend(["--tests".into(), word(path.as_ref())]),
            None => words.push(shell_word(self.problem.name())),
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
