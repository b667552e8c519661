//! A problem that is a folder of files, as testcase-ac keeps them or a teacher writes them.
//!
//! A learner is never blamed for the folder. A part that does not work is set aside with a
//! note, and where nothing can take its place the program is not judged.

mod cases;
mod compare;
mod content;
mod cuts;
mod files;
mod helper;
mod jury;
mod metadata;
mod prepare;
mod smaller;
mod stored;
mod workshop;

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use cases::Case;
use content::plain_text;
pub use files::Folder;
use helper::Helper;
use jury::{Answer, Jury, Origin};
use smaller::Smaller;
pub(crate) use workshop::Workshop;

use crate::fix::Fixable;
use crate::problem::{Check, Doubt, Input, Need, Outcome, Problem, Room, Trial};
use crate::program::{Language, Source};
use crate::report::{Finding, Obstacle};
use crate::text::{Text, text};

/// A slow program still gets the fixed cases, and one in so many of the generated ones.
const ALWAYS_ONE_IN: usize = 4;
/// The room for output, beyond twice a right one.
const SPARE_OUTPUT: usize = 1 << 20;
/// The runs under the sanitizers: so many of the first cases, and so many of the largest.
const EDGES: usize = 6;
const LONGEST_QUOTED_INPUT: usize = 60;

pub(crate) struct FolderProblem<'a> {
    folder: &'a Folder,
    jury: Jury<'a>,
    cases: Vec<Case>,
    /// For each input that has been asked about, its answer if it is valid and has one.
    answers: Mutex<HashMap<Input, Option<Answer>>>,
    smaller: Smaller<'a>,
    notes: Vec<Finding>,
    /// For each input on which an output was wrong, a solution that has another answer.
    dissents: Mutex<HashMap<Input, Option<(PathBuf, Answer)>>>,
}

impl<'a> FolderProblem<'a> {
    fn with_cases(
        folder: &'a Folder,
        seed: u64,
        workshop: Workshop<'a>,
        (jury, generators): (Jury<'a>, Vec<Helper<'a>>),
        cases: Vec<Case>,
        notes: Vec<Finding>,
    ) -> Self {
        let answers = cases.iter().map(|case| (case.input.clone(), Some(case.answer.clone())));
        let inputs = cases.iter().map(|case| case.input.clone()).collect();
        Self {
            folder,
            answers: Mutex::new(answers.collect()),
            smaller: Smaller::new(inputs, generators, seed, workshop, jury.validator.is_some()),
            jury,
            cases,
            notes,
            dissents: Mutex::default(),
        }
    }

    fn answers(&self) -> std::sync::MutexGuard<'_, HashMap<Input, Option<Answer>>> {
        self.answers.lock().expect("no panic holds the lock")
    }

    fn answer(&self, input: &Input) -> Answer {
        self.answers().get(input).cloned().flatten().expect("only admitted inputs are run")
    }
}

impl Problem for FolderProblem<'_> {
    fn limits(&self) -> (Duration, u32) {
        (self.folder.metadata.time, self.folder.metadata.mebibytes)
    }

    fn admits(&self, input: &Input) -> io::Result<bool> {
        if let Some(known) = self.answers().get(input) {
            return Ok(known.is_some());
        }
        let is_valid =
            self.jury.validate(input.to_string(), Origin::Elsewhere)?.is_ok_and(|it| it == **input);
        let answer = if is_valid { self.jury.answer(input)?.ok() } else { None };
        Ok(self.answers().entry(input.clone()).or_insert(answer).is_some())
    }

    fn own_input(&self, text: &str) -> io::Result<Input> {
        let refusal = |why: Text| Obstacle::error(io::ErrorKind::InvalidInput, why);
        let input = self
            .jury
            .validate(plain_text(text.as_bytes()), Origin::Elsewhere)?
            .map_err(refusal)?
            .into();
        if self.admits(&input)? {
            return Ok(input);
        }
        Err(refusal(text!(
            "the problem's folder has no right solution that answers this input";
            "문제 폴더에 이 입력의 답을 구할 수 있는 정답 코드가 없습니다"
        )))
    }

    fn room(&self, input: &Input) -> Room {
        let known = self.answers().get(input).cloned().flatten();
        let (time_factor, bytes) = known.map_or((1, 0), |it| (it.time_factor, it.output.len()));
        Room { time_factor, output: 2 * bytes + SPARE_OUTPUT, is_divisible: false }
    }

    fn trials(&self, _: Option<Language>) -> io::Result<Vec<Trial>> {
        let fixed = self.folder.fixed.len();
        let trial = |(index, case): (usize, &Case)| {
            let is_needed = index < fixed || (self.cases.len() - 1 - index) % ALWAYS_ONE_IN == 0;
            let need = if is_needed { Need::Always } else { Need::IfQuick };
            Trial { input: case.input.clone(), purpose: case.purpose.clone(), need }
        };
        Ok(self.cases.iter().enumerate().map(trial).collect())
    }

    fn check(&self, input: &Input, output: &[u8]) -> io::Result<Check> {
        let right = self.answer(input).output;
        let check = self.jury.check(input, &right, &plain_text(output))?;
        if matches!(check, Check::Right(_)) {
            return Ok(check);
        } else if self.folder.metadata.has_several_answers && self.jury.checker.is_none() {
            return Ok(Check::Open(Doubt::NoChecker));
        }
        let dissents = || self.dissents.lock().expect("no panic holds the lock");
        if !dissents().contains_key(input) {
            let found = self.jury.dissent(input, &right)?;
            dissents().insert(input.clone(), found);
        }
        let Some((solution, its_answer)) = dissents()[input].clone() else { return Ok(check) };
        let doubt = Doubt::Disputed(solution);
        Ok(match self.jury.check(input, &its_answer.output, &plain_text(output))? {
            Check::Right(_) => Check::Right(Some(doubt.note())),
            _ => Check::Open(doubt),
        })
    }

    fn right_output(&self, input: &Input) -> String {
        self.answer(input).output.to_string()
    }

    fn smaller(&self, failure: &Outcome) -> io::Result<Vec<Input>> {
        self.smaller.than(&failure.input)
    }

    fn edges(&self, trials: &[Trial]) -> Vec<Input> {
        let mut inputs: Vec<_> = trials.iter().map(|trial| trial.input.clone()).collect();
        let mut rest = inputs.split_off(EDGES.min(inputs.len()));
        rest.sort_by_key(|input| input.len());
        inputs.extend(rest.drain(rest.len().saturating_sub(EDGES)..));
        inputs
    }

    fn spell(&self, input: &Input) -> Option<String> {
        (1..=LONGEST_QUOTED_INPUT)
            .contains(&input.len())
            .then(|| input.trim_end().replace('\n', " / "))
    }

    fn notes(&self) -> Vec<Finding> {
        self.notes.clone()
    }
}

impl Fixable for FolderProblem<'_> {
    fn bounds(&self) -> Vec<i64> {
        let validator = self.folder.validator.as_deref().and_then(|it| Source::read_text(it).ok());
        let text = validator.unwrap_or_default().replace(['\'', '_'], "");
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
        let numbers: BTreeSet<i64> = numbers.filter(|it| (10..1 << 40).contains(it)).collect();
        numbers.into_iter().rev().collect()
    }

    fn other_seed(&self) -> io::Result<Vec<Input>> {
        self.smaller.other_seed()
    }
}
