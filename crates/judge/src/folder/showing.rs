//! What a folder gives with no program to judge: its outline, its cases, and a check of an output.
#![allow(missing_docs, reason = "only `solve` uses these")]

use std::io;

use super::content::plain_text;
use super::jury::Origin;
use super::{Bounded, FolderProblem};
use crate::problem::{Check, Doubt, Problem};
use crate::report::{Finding, Mismatch, Obstacle, Purpose};
use crate::text::text;

/// An input, and a right output if one is known.
pub struct Pair {
    pub purpose: Purpose,
    pub input: String,
    pub output: Option<String>,
}

impl Pair {
    /// Its purpose, as part of a file's name.
    pub fn slug(&self) -> String {
        self.purpose.slug()
    }
}

/// What a problem asks, as far as its programs tell.
pub struct Outline {
    pub ranges: Vec<Bounded>,
    pub example: Option<Pair>,
}

impl FolderProblem<'_> {
    pub(crate) fn outline(&self) -> io::Result<Outline> {
        // The samples come first, and then the shortest, which are too plain to show anything.
        let sample = self.cases.first().filter(|case| case.purpose == Purpose::Sample);
        let example = match sample.or(self.cases.get(self.cases.len() / 4)) {
            Some(case) => Some((case.purpose.clone(), case.input.to_string())),
            None => self.backwards.example()?.map(|input| (Purpose::Random, input)),
        };
        let mut pair = None;
        if let Some((purpose, input)) = example {
            if let Ok(input) = self.jury.validate(input, Origin::Elsewhere)? {
                self.admits(&input.as_str().into())?;
                let output = self.right_output(&input.as_str().into());
                pair = Some(Pair { purpose, input, output });
            }
        }
        Ok(Outline { ranges: self.backwards.ranges()?, example: pair })
    }

    /// Every case that could be held against a program.
    pub(crate) fn pairs(&self) -> io::Result<Vec<Pair>> {
        let mut pairs = Vec::<Pair>::new();
        for trial in [self.trials(None)?, self.later_trials()?].concat() {
            if pairs.iter().all(|it| it.input != *trial.input)
                && self.doubt(&trial.input)?.is_none()
            {
                let output = self.right_output(&trial.input);
                pairs.push(Pair { purpose: trial.purpose, input: trial.input.to_string(), output });
            }
        }
        Ok(pairs)
    }

    /// `answer` is used only if the folder has no right output of its own for `input`.
    pub(crate) fn check_saved(
        &self,
        input: &str,
        output: &str,
        answer: Option<&str>,
    ) -> io::Result<Result<Option<Finding>, Mismatch>> {
        let input = self.own_input(input)?;
        let check = match (self.check(&input, output)?, answer) {
            (Check::Open(Doubt::NoSolution), Some(answer)) => {
                self.jury.check(&input, &plain_text(answer), &plain_text(output))?
            }
            (check, _) => check,
        };
        match check {
            Check::Right(note) => Ok(Ok(note)),
            Check::Wrong(mismatch) => Ok(Err(mismatch)),
            Check::Open(doubt) => {
                let why = doubt.words();
                let reason = text!("the output cannot be checked, since {}", why.english; "출력을 검사할 수 없습니다. {}", why.korean);
                Err(Obstacle::error(io::ErrorKind::InvalidData, reason))
            }
        }
    }
}
