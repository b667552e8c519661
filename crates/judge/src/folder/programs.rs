//! A folder's programs, as the [`Parts`] of a problem.

use std::io;
use std::sync::{Mutex, OnceLock};

use super::backwards::{BUDGET, Backwards, Plan, Trace};
use super::building::{Role, Site};
use super::checking::check;
use super::content::{LARGEST_INPUT, LARGEST_OUTPUT, read_text};
use super::files::name;
use super::helper::{Helper, has_crashed, last_words};
use super::menu::{LARGE, menu};
use crate::pipeline::{Answer, Attempt, Draft, Flaw, Menu, Parts, Request, Step};
use crate::problem::{Check, LONG_INPUT};
use crate::program::map_in_parallel;
use crate::report::{Bounded, Ending};
use crate::text::{as_text, plain_text, quoted, text, trimmed};

/// More right solutions than this would add only time.
const MOST_SOLUTIONS: usize = 3;
/// So many short inputs show the validator's stand-in what inputs look like.
const EXAMPLES: usize = 24;

pub(crate) struct Programs<'a> {
    site: &'a Site<'a>,
    menu: Menu,
    solutions: Vec<Helper<'a>>,
    distrusted: Vec<Helper<'a>>,
    generators: Vec<Helper<'a>>,
    /// For each stored input, the program that prints it, if one does.
    printers: Vec<Option<Helper<'a>>>,
    validator: Option<Helper<'a>>,
    checker: Option<Helper<'a>>,
    reversed: Option<Helper<'a>>,
    backwards: OnceLock<Option<Backwards>>,
    learning: Mutex<()>,
}

impl<'a> Programs<'a> {
    /// Nothing is built yet.
    pub(crate) fn new(site: &'a Site<'a>) -> io::Result<Self> {
        let folder = site.folder;
        let mut solutions = folder.solutions.clone();
        solutions.sort_by_key(|path| {
            site.language(path).map_or(2, |(it, _)| u8::from(!it.is_compiled()))
        });
        solutions.truncate(MOST_SOLUTIONS);
        let all = |paths: &[_], role| {
            paths
                .iter()
                .map(|it: &std::path::PathBuf| Helper::new(it, role, site))
                .collect::<Vec<_>>()
        };
        Ok(Self {
            site,
            menu: menu(folder, &solutions)?,
            solutions: all(&solutions, Role::Solution),
            distrusted: all(&solutions, Role::Distrusted),
            generators: all(&folder.generators, Role::Generator),
            printers: folder
                .fixed
                .iter()
                .map(|it| it.is_printed.then(|| Helper::new(&it.path, Role::Generator, site)))
                .collect(),
            validator: all(folder.validator.as_slice(), Role::Validator).pop(),
            checker: all(folder.checker.as_slice(), Role::Checker).pop(),
            reversed: all(folder.validator.as_slice(), Role::Backwards).pop(),
            backwards: OnceLock::new(),
            learning: Mutex::default(),
        })
    }

    fn stored(&self, place: usize) -> Attempt<Draft> {
        // The last is that of a problem with no input.
        let Some(fixed) = self.site.folder.fixed.get(place) else {
            return Ok(Ok(Draft { is_full: true, ..Draft::default() }));
        };
        let text = match &self.printers[place] {
            Some(printer) => printed(printer, &[])?,
            None => Ok(read_text(&fixed.path, LARGEST_INPUT)?),
        };
        let answer = fixed.answer.as_ref().map(|it| read_text(it, LARGEST_OUTPUT)).transpose()?;
        let is_full = match &text {
            Ok(text) if self.menu.stored[place].is_dear => self.is_full(text)?,
            _ => self.site.folder.has_no_input(),
        };
        Ok(text.map(|text| Draft { text, answer, is_full, ..Draft::default() }))
    }

    /// One attempt of the validator, run backwards.
    fn attempt(&self, plan: &Plan) -> io::Result<Trace> {
        let Some(Ok(run)) =
            self.reversed.as_ref().map(|it| it.run(&[], &plan.to_string(), None)).transpose()?
        else {
            return Ok(Trace::default());
        };
        let trace = Trace::parse(plain_text(as_text(&run.stdout).into())).unwrap_or_default();
        Ok(match run.ending {
            Ending::Exited(0) => trace,
            // Nothing more is to be spent on one that hangs.
            Ending::OutOfTime => Trace::failed(BUDGET),
            _ => trace.refused(),
        })
    }

    /// `None` if the validator cannot be run backwards.
    fn backwards(&self) -> io::Result<Option<&Backwards>> {
        let _alone = self.learning.lock().expect("no panic holds the lock");
        if let (None, Some(reversed)) = (self.backwards.get(), &self.reversed) {
            let learn = |_| Backwards::new(&|plan| self.attempt(plan), &self.examples()?);
            let _ = self.backwards.set(reversed.due()?.ok().map(learn).transpose()?);
        }
        Ok(self.backwards.get().and_then(Option::as_ref))
    }

    fn examples(&self) -> io::Result<Vec<String>> {
        let stored = (0..self.menu.stored.len())
            .filter(|&it| !self.menu.stored[it].is_dear)
            .map(Request::Stored);
        let seeded = (0..self.generators.len())
            .cycle()
            .zip(1..)
            .map(|(generator, seed)| Request::Seeded { generator, seed });
        let mut examples = Vec::new();
        for request in stored.take(EXAMPLES / 2).chain(seeded).take(EXAMPLES) {
            match self.make(request)? {
                Ok(Some(Draft { text, .. })) if text.len() < LONG_INPUT => {
                    // The validator takes at most one of the two.
                    examples.extend((trimmed(&text) != text).then(|| trimmed(&text)));
                    examples.push(text);
                }
                Err(Flaw::Failed(_)) if examples.len() > 1 => break,
                _ => {}
            }
        }
        Ok(examples)
    }
}

fn printed(helper: &Helper, arguments: &[std::ffi::OsString]) -> Attempt<String> {
    Ok(helper.run(arguments, "", None)?.and_then(|run| helper.output(&run)))
}

impl Parts for Programs<'_> {
    fn menu(&self) -> &Menu {
        &self.menu
    }

    fn make(&self, request: Request) -> Attempt<Option<Draft>> {
        Ok(match request {
            Request::Stored(place) => self.stored(place)?.map(Some),
            Request::Seeded { generator, seed } => {
                printed(&self.generators[generator], &[seed.to_string().into()])?
                    .map(|text| Some(Draft { text, ..Draft::default() }))
            }
            Request::Shaped { shape, size, seed } => Ok(self
                .backwards()?
                .map(|it| it.draft(&|plan| self.attempt(plan), shape, size, seed))
                .transpose()?
                .flatten()),
        })
    }

    fn validate(&self, input: &str) -> Attempt<()> {
        let Some(validator) = &self.validator else { return Ok(Ok(())) };
        Ok(validator.run(&[], input, None)?.and_then(|run| match () {
            () if run.succeeded() => Ok(()),
            () if has_crashed(&run) => Err(Flaw::Failed(validator.failure(&run))),
            () if run.is_exhausted() => Err(Flaw::Refused(validator.failure(&run))),
            () => {
                let (name, why) = (name(&validator.path), quoted(&last_words(&run)));
                Err(Flaw::Refused(text!("{name} refuses its input ({why})"; "{name} 검사를 통과하지 못하는 입력입니다({why})")))
            }
        }))
    }

    fn answer(&self, solution: usize, input: &str, is_hurried: bool) -> Attempt<Answer> {
        let solution = &self.solutions[solution];
        let (time, bytes) = match solution.due()? {
            Ok(due) => due,
            Err(flaw) => return Ok(Err(flaw)),
        };
        Ok(solution.run(&[], input, is_hurried.then_some(time))?.and_then(|mut run| {
            if is_hurried && run.peak > bytes {
                run.ending = Ending::OutOfMemory;
            }
            Ok(Answer {
                output: solution.output(&run)?.into(),
                load: run.time.div_duration_f64(time),
            })
        }))
    }

    fn check(&self, input: &str, right: &str, got: &str) -> io::Result<Check> {
        check(self.site, self.checker.as_ref(), [input, right, got])
    }

    fn ranges(&self) -> io::Result<Vec<Bounded>> {
        self.backwards()?.map_or(Ok(Vec::new()), |it| it.ranges(&|plan| self.attempt(plan)))
    }

    fn prepare(&self, step: Step) {
        let helpers: Vec<&Helper> = match step {
            Step::Generating => {
                self.solutions.iter().take(1).chain(&self.generators).chain(&self.checker).collect()
            }
            Step::Shaping => self.reversed.iter().chain(self.printers.iter().flatten()).collect(),
            Step::Confirming => self.validator.iter().chain(&self.solutions).collect(),
            Step::Distrusting => self.distrusted.iter().take(1).collect(),
        };
        // Whoever needs one will meet its error again.
        let _ = map_in_parallel(helpers.len(), &helpers, |_, helper| helper.build().map(drop));
    }

    fn has_a_defect(&self, solution: usize, input: &str) -> io::Result<bool> {
        Ok(self.distrusted[solution].run(&[], input, None)?.is_ok_and(|run| run.ending.is_crash()))
    }

    fn is_full(&self, input: &str) -> io::Result<bool> {
        if input.len() >= LARGE {
            return Ok(true);
        }
        self.backwards()?.map_or(Ok(false), |it| it.is_full(&|plan| self.attempt(plan), input))
    }
}
