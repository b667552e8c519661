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
use std::time::{Duration, Instant};

use cases::Case;
use content::{about, fault_in, plain_text};
pub use files::Folder;
use helper::Helper;
use jury::{Answer, Jury};
use smaller::Smaller;
pub(crate) use workshop::Workshop;

use crate::problem::{Batch, Check, Diagnosis, Input, Need, Outcome, Problem, Room, Tester, Trial};
use crate::program::{Language, Method, Ready, Source};
use crate::report::{Finding, Obstacle, Purpose, Report, Stage};
use crate::text::{Text, quoted, text};

/// A slow program still gets the fixed cases, and one in so many of the generated ones.
const ALWAYS_ONE_IN: usize = 4;
/// The room for output, beyond twice a right one.
const SPARE_OUTPUT: usize = 1 << 20;
/// The runs under the sanitizers: so many of the first cases, and so many of the largest.
const EDGES: usize = 6;
/// Inputs below this say nothing of speed.
const SMALL_INPUT: usize = 10 << 10;
const LONGEST_QUOTED_INPUT: usize = 60;
/// With no samples, so many cases stand in for them.
const STAND_INS: usize = 8;

pub(crate) struct FolderProblem<'a> {
    folder: &'a Folder,
    jury: Jury<'a>,
    cases: Vec<Case>,
    /// For each input that has been asked about, its answer if it is valid and has one.
    answers: Mutex<HashMap<Input, Option<Answer>>>,
    smaller: Smaller<'a>,
    notes: Vec<Finding>,
    /// For each input on which an output was wrong, a solution that has another answer.
    dissenters: Mutex<HashMap<Input, Option<PathBuf>>>,
    /// Whether only the path of the source says that it is for this problem.
    pub(crate) is_a_guess: bool,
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
            dissenters: Mutex::default(),
            is_a_guess: false,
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
        let is_valid = self.jury.validate(input.to_string())?.is_ok_and(|it| it == **input);
        let answer = if is_valid { self.jury.answer(input)?.ok() } else { None };
        Ok(self.answers().entry(input.clone()).or_insert(answer).is_some())
    }

    fn own_input(&self, text: &str) -> io::Result<Input> {
        let refusal = |why: Text| Obstacle::error(io::ErrorKind::InvalidInput, why);
        let input = self.jury.validate(plain_text(text.as_bytes()))?.map_err(refusal)?.into();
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
            return Ok(Check::Right(Some(Finding::undecided())));
        }
        let dissenters = || self.dissenters.lock().expect("no panic holds the lock");
        if !dissenters().contains_key(input) {
            let found = self.jury.dissenter(input, &right)?.map(|solution| solution.path.clone());
            dissenters().insert(input.clone(), found);
        }
        let Some(dissenter) = dissenters()[input].clone() else { return Ok(check) };
        Ok(Check::Right(Some(Finding::note(about(
            &dissenter,
            &text!(
                "it disagrees with another right solution on some inputs, so those were not counted";
                "다른 정답 코드와 답이 다른 입력이 있어, 그 입력은 채점에서 뺐습니다"
            ),
        )))))
    }

    fn right_output(&self, input: &Input) -> String {
        self.answer(input).output.to_string()
    }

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

    fn diagnose(
        &self,
        tester: &Tester,
        failure: &Outcome,
        _: Method,
        deadline: Instant,
    ) -> io::Result<Diagnosis> {
        if !self.is_a_guess {
            return Ok(Diagnosis::default());
        }
        let samples = self.cases.iter().filter(|case| case.purpose == Purpose::Sample).count();
        let (count, seen) = match samples {
            0 => (
                STAND_INS,
                text!(
                    "it fails even the first cases, so it may be for another problem";
                    "처음 몇 테스트부터 모두 틀립니다. 다른 문제의 코드일 수 있습니다"
                ),
            ),
            _ => (
                samples,
                text!(
                    "it fails every sample, so it may be for another problem";
                    "예제를 모두 틀립니다. 다른 문제의 코드일 수 있습니다"
                ),
            ),
        };
        let inputs: Vec<_> = self.cases.iter().take(count).map(|it| it.input.clone()).collect();
        let patience = Some(tester.patience(failure));
        let batch = Batch { stage: Stage::Diagnosing, patience, deadline: Some(deadline) };
        let fails_all =
            tester.find(batch, &inputs, |it| !it.failed())?.is_none() && !batch.is_over();
        let observation = fails_all.then(|| Finding::new(Finding::OTHER_PROBLEM, seen));
        Ok(Diagnosis { observation, has_pattern: true, ..Diagnosis::default() })
    }

    fn describe_pass(
        &self,
        tester: &Tester,
        _: &Ready,
        trials: &[Trial],
        report: &mut Report,
    ) -> io::Result<()> {
        let passed: Vec<_> = trials.iter().filter_map(|trial| tester.known(&trial.input)).collect();
        if let Some(outcome) =
            passed.iter().find(|it| it.note.as_ref().is_some_and(Finding::is_undecided))
        {
            let example = self
                .spell(&outcome.input)
                .map(|it| format!(" ({})", quoted(&it)))
                .unwrap_or_default();
            return Err(fault_in(
                &self.folder.path,
                &text!(
                    "the output differs from a right one on some input{example}, but the problem has several right answers and no checker, so it may be right too";
                    "정답과 다르게 출력하는 입력{example}이 있지만, 정답이 여러 개인 문제인데 checker가 없어 맞는지 알 수 없습니다"
                ),
            ));
        }

        let largest = passed.iter().map(|outcome| outcome.input.len()).max().unwrap_or(0);
        report.largest_input = Some(largest);
        if (1..SMALL_INPUT).contains(&largest) {
            report.notes.push(Finding::note(text!(
                "the inputs were all short. If the problem allows much longer ones, these cases say nothing about speed";
                "입력이 모두 짧습니다. 훨씬 긴 입력이 주어지는 문제라면 이 테스트로는 시간 초과 여부를 알 수 없습니다"
            )));
        }
        Ok(())
    }
}
