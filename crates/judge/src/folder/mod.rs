//! A problem that is a folder of files, as testcase-ac keeps them or a teacher writes them.
//!
//! A learner is never blamed for the folder. A part that does not work is set aside with a
//! note, and where nothing can take its place the program is not judged.

mod backwards;
mod cases;
mod compare;
mod content;
mod cuts;
mod files;
mod helper;
mod jury;
mod metadata;
mod prepare;
mod showing;
mod smaller;
mod stored;
mod workshop;

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use backwards::Backwards;
pub use backwards::Bounded;
use cases::Case;
use content::{followed, plain_text};
pub use files::{Folder, Readiness};
use jury::{Answer, Jury, Origin};
pub use showing::{Outline, Pair};
use smaller::Smaller;
pub(crate) use workshop::Workshop;

use crate::fix::Fixable;
use crate::problem::{Check, Doubt, Input, Need, Outcome, Problem, Room, Rung, Trial};
use crate::program::{Key, Language, Source};
use crate::report::{Finding, Obstacle, Purpose};
use crate::text::{Text, text};

/// A slow program still gets the samples and the large cases, and one in so many of the others.
const ALWAYS_ONE_IN: usize = 4;
/// The room for output, beyond twice a right one.
const SPARE_OUTPUT: usize = 1 << 20;
/// The runs under the sanitizers: so many of the first cases, and so many of the largest.
const SMALL_EDGES: usize = 8;
const LARGE_EDGES: usize = 3;
/// In place of a shape, for an input that was made smaller from one.
const CUT: &str = "";
const LONGEST_QUOTED_INPUT: usize = 60;

pub(crate) struct FolderProblem<'a> {
    folder: &'a Folder,
    workshop: Workshop<'a>,
    jury: Jury<'a>,
    /// The folder's own.
    cases: Vec<Case>,
    /// For each input that has been asked about, its answer if it is valid and has one.
    answers: Mutex<HashMap<Input, Option<Answer>>>,
    smaller: Smaller<'a>,
    backwards: Backwards<'a>,
    key_of_limits: Key,
    /// Why parts of the folder are not used.
    flaws: Vec<Text>,
    /// The shape of each input that was made from the limits.
    shapes: Mutex<HashMap<Input, String>>,
    /// For each of those on which a program has failed, a solution that does badly on it too.
    stumblers: Mutex<HashMap<Input, Option<PathBuf>>>,
    /// For each input on which an output was wrong, a solution that has another answer.
    dissents: Mutex<HashMap<Input, Option<(PathBuf, Answer)>>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no panic holds the lock")
}

impl FolderProblem<'_> {
    fn answer(&self, input: &Input) -> Option<Answer> {
        locked(&self.answers).get(input).cloned().flatten()
    }

    fn shape(&self, input: &Input) -> Option<String> {
        locked(&self.shapes).get(input).cloned()
    }

    fn cases_from_limits(&self) -> io::Result<Vec<Case>> {
        if self.jury.solutions.is_empty() || self.jury.validator.is_none() {
            return Ok(Vec::new());
        }
        let cases = if let Some(cases) = stored::read(self.workshop.cache, &self.key_of_limits) {
            cases
        } else {
            let cases = self.backwards.cases(&self.jury)?;
            stored::write(self.workshop.cache, &self.key_of_limits, &cases);
            cases
        };
        for Case { purpose, input, answer, .. } in &cases {
            if let (Purpose::FromLimits(shape), false) =
                (purpose, self.cases.iter().any(|own| own.input == *input))
            {
                locked(&self.shapes).insert(input.clone(), shape.clone());
                locked(&self.answers).insert(input.clone(), Some(answer.clone()));
            }
        }
        Ok(cases)
    }
}

fn trial(Case { input, purpose, is_large, .. }: &Case, need: Need) -> Trial {
    Trial { input: input.clone(), purpose: purpose.clone(), need, is_large: *is_large }
}

impl Problem for FolderProblem<'_> {
    fn limits(&self) -> (Duration, u32) {
        self.folder.limits()
    }

    fn admits(&self, input: &Input) -> io::Result<bool> {
        if let Some(known) = locked(&self.answers).get(input) {
            return Ok(known.is_some());
        }
        let is_valid =
            self.jury.validate(input.to_string(), Origin::Elsewhere)?.is_ok_and(|it| it == **input);
        let answer = if is_valid { self.jury.answer(input)?.ok() } else { None };
        Ok(locked(&self.answers).entry(input.clone()).or_insert(answer).is_some())
    }

    fn own_input(&self, text: &str) -> io::Result<Input> {
        let refusal = |why: Text| Obstacle::error(io::ErrorKind::InvalidInput, why);
        let input =
            self.jury.validate(plain_text(text), Origin::Elsewhere)?.map_err(refusal)?.into();
        if self.admits(&input)? || self.jury.solutions.is_empty() {
            return Ok(input);
        }
        Err(refusal(text!(
            "the problem's folder has no right solution that answers this input";
            "문제 폴더에 이 입력의 답을 구할 수 있는 정답 코드가 없습니다"
        )))
    }

    fn room(&self, input: &Input) -> Room {
        let known = self.answer(input);
        let (time_factor, bytes) =
            known.map_or((1, SPARE_OUTPUT), |it| (it.time_factor, it.output.len()));
        Room { time_factor, output: 2 * bytes + SPARE_OUTPUT, is_divisible: false }
    }

    fn trials(&self, _: Option<Language>) -> io::Result<Vec<Trial>> {
        let small: Vec<_> =
            self.cases.iter().filter(|it| !it.is_large || it.purpose == Purpose::Sample).collect();
        let is_generated = |case: &Case| {
            !self
                .folder
                .fixed
                .iter()
                .any(|it| case.purpose == Purpose::Named(files::name(&it.path)))
        };
        let need = |index: usize, case: &Case| {
            let may_go = case.purpose != Purpose::Sample && is_generated(case);
            if may_go && (small.len() - 1 - index) % ALWAYS_ONE_IN != 0 {
                Need::IfQuick
            } else {
                Need::Always
            }
        };
        Ok(small.iter().enumerate().map(|(index, case)| trial(case, need(index, case))).collect())
    }

    fn later_trials(&self) -> io::Result<Vec<Trial>> {
        let mut cases = self.cases_from_limits()?;
        if cases.is_empty() && self.cases.is_empty() {
            return Err(self.lack_of_cases());
        }
        cases.extend(self.cases.iter().filter(|case| case.is_large).cloned());
        cases.sort_by_key(|case| (case.is_large, case.input.len()));
        Ok(cases.iter().map(|case| trial(case, Need::Always)).collect())
    }

    fn doubt(&self, input: &Input) -> io::Result<Option<Doubt>> {
        let Some((_, right)) = self.shape(input).zip(self.answer(input)) else { return Ok(None) };
        // One at a time, so that the solutions are timed with little beside them.
        let mut stumblers = locked(&self.stumblers);
        if !stumblers.contains_key(input) {
            stumblers.insert(
                input.clone(),
                self.jury.stumbler(input, &right.output, self.workshop.jobs)?,
            );
        }
        Ok(stumblers[input].clone().map(Doubt::Unsound))
    }

    fn ladder(&self, failure: &Outcome) -> io::Result<Vec<Rung>> {
        self.backwards.ladder(self.shape(&failure.input).as_deref().filter(|it| *it != CUT))
    }

    fn check(&self, input: &Input, output: &str) -> io::Result<Check> {
        let Some(Answer { output: right, .. }) = self.answer(input) else {
            return Ok(Check::Open(Doubt::NoSolution));
        };
        let check = self.jury.check(input, &right, &plain_text(output))?;
        if matches!(check, Check::Right(_)) {
            return Ok(check);
        } else if self.folder.metadata.has_several_answers
            && self.jury.checker.is_none()
            && self.jury.tolerance.is_none()
        {
            return Ok(Check::Open(Doubt::NoChecker));
        }
        let dissents = || locked(&self.dissents);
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

    fn right_output(&self, input: &Input) -> Option<String> {
        Some(self.answer(input)?.output.to_string())
    }

    fn smaller(&self, failure: &Outcome) -> io::Result<Vec<Input>> {
        let Some(shape) = self.shape(&failure.input) else {
            return self.smaller.than(&failure.input);
        };
        if failure.is_exhausted() {
            // The ladder tells more of that than a smaller input would.
            return Ok(Vec::new());
        }
        let mut inputs = if shape == CUT { Vec::new() } else { self.backwards.smaller(&shape)? };
        inputs.retain(|input| input.len() < failure.input.len());
        inputs.extend(self.smaller.than(&failure.input)?);
        // What is cut from such an input has to stand the same tests as that.
        for input in inputs.iter().filter(|input| self.cases.iter().all(|own| own.input != **input))
        {
            locked(&self.shapes).insert(input.clone(), CUT.into());
        }
        Ok(inputs)
    }

    fn edges(&self, trials: &[Trial]) -> Vec<Input> {
        let (first, rest) = trials.split_at(SMALL_EDGES.min(trials.len()));
        let mut rest = Vec::from_iter(rest);
        rest.sort_by_key(|trial| (trial.is_large, trial.input.len()));
        let largest = &rest[rest.len().saturating_sub(LARGE_EDGES)..];
        first.iter().chain(largest.iter().copied()).map(|trial| trial.input.clone()).collect()
    }

    fn spell(&self, input: &Input) -> Option<String> {
        (1..=LONGEST_QUOTED_INPUT)
            .contains(&input.len())
            .then(|| input.trim_end().replace('\n', " / "))
    }

    fn notes(&self) -> Vec<Finding> {
        self.notes_on_the_folder()
    }
}

impl Fixable for FolderProblem<'_> {
    fn bounds(&self) -> Vec<i64> {
        let validator =
            self.folder.validator.as_deref().and_then(|it| Source::read_text(&followed(it)).ok());
        let text = validator.unwrap_or_default().replace(['\'', '_'], "");
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
        let numbers: BTreeSet<i64> = numbers.filter(|it| (10..1 << 40).contains(it)).collect();
        numbers.into_iter().rev().collect()
    }

    fn other_seed(&self) -> io::Result<Vec<Input>> {
        self.smaller.other_seed()
    }
}
