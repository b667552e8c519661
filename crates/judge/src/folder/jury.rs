//! What the folder's programs say: whether an input is valid, what its answer is, and
//! whether an output is right.

use std::fs;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::compare::{compare, first_difference};
use super::content::{about, folder_fault, trimmed};
use super::helper::{Attempt, Helper, has_crashed, last_words};
use crate::problem::Check;
use crate::program::{Run, Supervisor};
use crate::report::{Ending, Fault, Mismatch};
use crate::text::{Text, quoted, text};

/// How a testlib checker exits for a wrong answer, a wrong form, extra output and too little.
const REJECTIONS: [i32; 4] = [1, 2, 4, 8];
/// A program gets at least so many times what the right solution has taken here.
const TIME_MARGIN: f64 = 2.0;
/// The same for an input that we have made, which may be harder than any that the problem had.
const WIDE_MARGIN: f64 = 4.0;

pub(super) struct Jury<'a> {
    pub(super) supervisor: &'a Supervisor,
    /// The quickest first.
    pub(super) solutions: Vec<Helper<'a>>,
    pub(super) validator: Option<Helper<'a>>,
    pub(super) checker: Option<Helper<'a>>,
    pub(super) tolerance: Option<f64>,
}

/// A right output.
#[derive(Clone)]
pub(super) struct Answer {
    pub(super) output: Arc<str>,
    /// How many times the time limit is fair for its input on this machine.
    pub(super) time_factor: u32,
}

/// Where an input comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    /// If the validator crashes on it, the folder is broken.
    Folder,
    /// A cut, or the user. It may be nonsense, which may well upset a validator.
    Elsewhere,
}

impl Jury<'_> {
    /// `input`, if the validator takes it as it is or without the blanks at its lines' ends.
    /// With no validator, those blanks always go.
    pub(super) fn validate(
        &self,
        mut input: String,
        origin: Origin,
    ) -> io::Result<Attempt<String>> {
        if !input.is_empty() && !input.ends_with('\n') {
            input.push('\n');
        }
        let Some(validator) = &self.validator else {
            return Ok(Ok(if input.is_empty() { input } else { trimmed(&input) }));
        };
        let mut run = validator.run(&[], &input)?;
        if !run.succeeded() && trimmed(&input) != input {
            input = trimmed(&input);
            run = validator.run(&[], &input)?;
        }
        if has_crashed(&run) && origin == Origin::Folder {
            return Err(folder_fault(&[validator.failure(&run)]));
        } else if run.is_exhausted() {
            return Ok(Err(validator.failure(&run)));
        } else if run.succeeded() {
            return Ok(Ok(input));
        }
        let (name, why) = (super::files::name(&validator.path), quoted(&last_words(&run)));
        Ok(Err(
            text!("{name} refuses its input ({why})"; "{name} 검사를 통과하지 못하는 입력입니다({why})"),
        ))
    }

    /// The answer of the first solution that has one.
    pub(super) fn answer(&self, input: &str) -> io::Result<Attempt<Answer>> {
        let mut failures = Vec::new();
        for solution in &self.solutions {
            match answer_of(solution, input)? {
                Ok(answer) => return Ok(Ok(answer)),
                Err(why) => failures.push(why),
            }
        }
        Ok(Err(Text::join(&failures, "; ")))
    }

    /// The answer of the first solution that has one within the problem's own limits.
    pub(super) fn answer_in_good_time(&self, input: &str) -> io::Result<Option<Answer>> {
        for solution in &self.solutions {
            if let Some(answer) = in_good_time(solution, input)? {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }

    /// A solution that shows `input` to be more than the problem has asked for, though its
    /// validator takes it: one that is slow on it, has another answer, or trips a sanitizer.
    pub(super) fn stumbler(
        &self,
        input: &str,
        right: &str,
        jobs: usize,
    ) -> io::Result<Option<PathBuf>> {
        for solution in &self.solutions {
            let agrees = match in_good_time(solution, input)? {
                Some(answer) => {
                    matches!(self.check(input, right, &answer.output)?, Check::Right(_))
                }
                None => false,
            };
            if !agrees || solution.has_a_defect(input, jobs)? {
                return Ok(Some(solution.path.clone()));
            }
        }
        Ok(None)
    }

    /// Holds `got` against one right output.
    pub(super) fn check(&self, input: &str, right: &str, got: &str) -> io::Result<Check> {
        let Some(checker) = &self.checker else { return Ok(compare(right, got, self.tolerance)) };
        let (right, got) = (trimmed(right), trimmed(got));
        // The collection's checkers may take even a last line end for more output.
        let (right, got) = (right.trim_ascii_end(), got.trim_ascii_end());
        if right == got {
            return Ok(Check::Right(None));
        }
        let Some(message) = self.objection(checker, [input, got, right])? else {
            return Ok(Check::Right(None));
        };
        if let Some(message) = self.objection(checker, [input, right, right])? {
            let message = quoted(&message);
            let why = text!("it rejects the right answer ({message})"; "정답을 틀렸다고 합니다({message})");
            return Err(folder_fault(&[about(&checker.path, &why)]));
        }
        let fault = Fault::Checker(message);
        let mismatch = first_difference(right, got);
        Ok(Check::Wrong(Mismatch { fault, ..mismatch }))
    }

    /// A solution whose answer to `input` does not agree with `right`, and that answer.
    pub(super) fn dissent(
        &self,
        input: &str,
        right: &str,
    ) -> io::Result<Option<(PathBuf, Answer)>> {
        // With one solution, `right` is its own answer, or a stored one that it has passed.
        for solution in self.solutions.iter().skip(1) {
            let Ok(answer) = answer_of(solution, input)? else { continue };
            if matches!(self.check(input, right, &answer.output)?, Check::Wrong(_)) {
                return Ok(Some((solution.path.clone(), answer)));
            }
        }
        Ok(None)
    }

    /// What the checker has against an output. `texts` are the input, that output and a right one.
    fn objection(&self, checker: &Helper, texts: [&str; 3]) -> io::Result<Option<String>> {
        let folder = tempfile::tempdir_in(self.supervisor.folder())?;
        let paths = ["input", "output", "answer"].map(|name| folder.path().join(name));
        for (path, text) in paths.iter().zip(texts) {
            fs::write(path, text)?;
        }
        let run = checker.run(&paths.map(Into::into), "")?;
        match run.ending {
            Ending::Exited(0) => Ok(None),
            Ending::Exited(code) if REJECTIONS.contains(&code) && !has_crashed(&run) => {
                Ok(Some(last_words(&run)))
            }
            _ => Err(folder_fault(&[checker.failure(&run)])),
        }
    }
}

pub(super) fn answer_of(solution: &Helper, input: &str) -> io::Result<Attempt<Answer>> {
    Ok(answer_in(solution, &solution.run(&[], input)?, TIME_MARGIN))
}

fn in_good_time(solution: &Helper, input: &str) -> io::Result<Option<Answer>> {
    let run = solution.run(&[], input)?;
    let is_within = run.time <= solution.time_due && run.peak <= solution.bytes_due;
    Ok(answer_in(solution, &run, WIDE_MARGIN).ok().filter(|_| is_within))
}

fn answer_in(solution: &Helper, run: &Run, margin: f64) -> Attempt<Answer> {
    let fair = run.time.mul_f64(margin).as_micros().div_ceil(solution.time_due.as_micros());
    Ok(Answer { output: solution.output(run)?.into(), time_factor: fair.max(1) as u32 })
}
