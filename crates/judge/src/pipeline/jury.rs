//! What the validator and the solutions say of an input, and whether a failure on it is fair.

use std::io;
use std::sync::Arc;

use super::ledger::{Case, Opinions, Part, Pipeline, about, is_lasting};
use super::parts::{Answer, Attempt, Draft, Flaw, Request, Step};
use crate::problem::{Check, Doubt, Input};
use crate::report::Purpose;
use crate::text::{Text, text};

/// A solution is held against so many stored answers before it is first used.
const VETTING_CASES: usize = 20;

impl Pipeline<'_> {
    /// With no validator that can be run, any input is valid. A crash on one of the problem's own
    /// shows that the validator is broken. Any other may be nonsense, which may well upset it.
    pub(super) fn validity(&self, input: &Input, is_own: bool) -> Attempt<()> {
        let known = self.ledger().validity.get(input).cloned();
        if let Some(known) = known.or((!self.menu.has_a_validator).then_some(Ok(()))) {
            return Ok(known);
        }
        let said = match self.ask(Part::Validator, || self.parts.validate(input))? {
            Err(Flaw::Missing(_)) => Ok(()),
            Err(flaw) if is_lasting(&flaw) || is_own && matches!(flaw, Flaw::Failed(_)) => {
                self.note(Some(Part::Validator), flaw);
                return Err(self.too_flawed());
            }
            said => said,
        };
        self.ledger().validity.insert(input.clone(), said.clone());
        Ok(said)
    }

    pub(super) fn can_validate(&self) -> bool {
        self.menu.has_a_validator && self.lasting_flaw(Part::Validator).is_none()
    }

    /// Whether a solution is left. If a tool is missing, the stored answers remain to judge on,
    /// but a broken solution must be mended.
    pub(super) fn may_have_a_solution(&self) -> io::Result<bool> {
        let flaws: Vec<_> = (0..self.menu.solutions.len())
            .map(|it| self.lasting_flaw(Part::Solution(it)))
            .collect();
        if flaws.contains(&None) {
            return Ok(true);
        } else if flaws.iter().any(|it| matches!(it, Some(Flaw::Broken(_)))) {
            return Err(self.too_flawed());
        }
        let why = text!(
            "it has no right solution that can be run, so only inputs with a stored answer can be judged. Name a program that you trust: add `--against FILE` to this command";
            "실행할 수 있는 정답 코드가 없어, 정답 파일이 있는 입력만 채점할 수 있습니다. 이 명령에 `--against 파일`을 붙여 믿을 만한 코드를 지정하세요"
        );
        self.note(None, Flaw::Missing(about(&self.menu.name, &why)));
        Ok(false)
    }

    /// The answer of the first solution that has one, and which that is.
    pub(super) fn first_answer(&self, input: &str, is_hurried: bool) -> Attempt<(usize, Answer)> {
        let mut failures = Vec::new();
        for solution in 0..self.menu.solutions.len() {
            match self.answer_of(solution, input, is_hurried)? {
                Ok(answer) => return Ok(Ok((solution, answer))),
                Err(flaw) => failures.push(flaw),
            }
        }
        if !self.may_have_a_solution()? {
            return Ok(Err(failures.swap_remove(0)));
        }
        let reasons: Vec<_> =
            failures.iter().filter(|it| !is_lasting(it)).map(|it| it.why().clone()).collect();
        Ok(Err(Flaw::Failed(Text::join(&reasons, "; "))))
    }

    fn answer_of(&self, solution: usize, input: &str, is_hurried: bool) -> Attempt<Answer> {
        self.ask(Part::Solution(solution), || match self.vet(solution)? {
            Ok(()) => self.parts.answer(solution, input, is_hurried),
            Err(flaw) => Ok(Err(flaw)),
        })
    }

    /// Holds a solution against the stored answers, once.
    fn vet(&self, solution: usize) -> Attempt<()> {
        let mut is_vetted = self.vetted[solution].lock().expect("no panic holds the lock");
        let answered =
            self.menu.stored.iter().enumerate().filter(|(_, it)| it.has_an_answer && !it.is_dear);
        for (place, stored) in answered.take(if *is_vetted { 0 } else { VETTING_CASES }) {
            let Ok(Some(Draft { text, answer: Some(right), .. })) =
                self.parts.make(Request::Stored(place))?
            else {
                continue;
            };
            let objection = match self.parts.answer(solution, &text, false)? {
                Err(flaw) if is_lasting(&flaw) => return Ok(Err(flaw)),
                // A plain solution may well be too slow for another input.
                Err(flaw) => stored.is_a_sample.then(|| flaw.why().clone()),
                Ok(answer) => matches!(self.parts.check(&text, &right, &answer.output)?, Check::Wrong(_)).then(|| {
                    let case = &stored.name;
                    about(&self.menu.solutions[solution], &text!("it contradicts the answer to {case}"; "출력이 {case}의 정답과 다릅니다"))
                }),
            };
            if let Some(why) = objection {
                if stored.is_a_sample || self.validity(&text.into(), true)?.is_ok() {
                    self.note(Some(Part::Solution(solution)), Flaw::Broken(why));
                    break;
                }
            }
        }
        *is_vetted = true;
        Ok(self.lasting_flaw(Part::Solution(solution)).map_or(Ok(()), Err))
    }

    /// A sample with its answer is the problem's own word, which needs no second opinion.
    pub(super) fn is_beyond_doubt(&self, case: &Case) -> bool {
        self.menu.is_built_in || case.solution.is_none() && self.purpose(case) == Purpose::Sample
    }

    fn opinions(&self, case: &Case) -> io::Result<Opinions> {
        if let Some(known) = self.ledger().opinions.get(&case.input) {
            return Ok(known.clone());
        }
        let mut opinions = Vec::new();
        for solution in (0..self.menu.solutions.len()).filter(|&it| Some(it) != case.solution) {
            let answer = self.answer_of(solution, &case.input, case.is_derived)?;
            opinions
                .extend((!answer.as_ref().is_err_and(is_lasting)).then_some((solution, answer)));
        }
        // A solution that contradicts a stored answer is set aside, and may have been the last.
        if opinions.is_empty() && case.solution.is_none() && !self.menu.solutions.is_empty() {
            self.may_have_a_solution()?;
        }
        let mut ledger = self.ledger();
        if let Some(Case { answer, .. }) = ledger.cases.get_mut(&case.input) {
            let mut loads = opinions.iter().filter_map(|(_, it)| Some(it.as_ref().ok()?.load));
            // A derived case may be harder than any of the original's, so it gets the time that
            // the slowest right solution needs. For a stored answer, none has been timed yet.
            if case.is_derived {
                answer.load = loads.fold(answer.load, f64::max);
            } else if case.solution.is_none() {
                answer.load = loads.next().unwrap_or(answer.load);
            }
        }
        Ok(ledger.opinions.entry(case.input.clone()).or_insert(Arc::new(opinions)).clone())
    }

    fn prepare_to_confirm(&self, case: &Case) {
        self.ahead(Step::Confirming);
        if case.is_derived {
            self.ahead(Step::Distrusting);
        }
    }

    /// Checks `output`. Where two right solutions disagree, either answer passes.
    pub(super) fn weigh(&self, input: &Input, output: &str) -> io::Result<Check> {
        let Some(case) = self.case(input) else { return Ok(Check::Open(Doubt::NoSolution)) };
        let check = self.parts.check(input, &case.answer.output, output)?;
        if !matches!(check, Check::Wrong(_)) || self.is_beyond_doubt(&case) {
            return Ok(check);
        }
        self.prepare_to_confirm(&case);
        if self.validity(input, !case.is_derived)?.is_err() {
            return Ok(check);
        }
        for (solution, answer) in &*self.opinions(&case)? {
            let Ok(Answer { output: other, .. }) = answer else { continue };
            if matches!(self.parts.check(input, &case.answer.output, other)?, Check::Wrong(_)) {
                let why = text!("it disagrees with another right solution"; "다른 정답 코드와 답이 다릅니다");
                let doubt = Doubt::Flawed(about(&self.menu.solutions[*solution], &why));
                return Ok(match self.parts.check(input, other, output)? {
                    Check::Right(_) => Check::Right(doubt.note()),
                    _ => Check::Open(doubt),
                });
            }
        }
        Ok(check)
    }

    /// Why a failure on `input` is not to be held against a program, if it is not.
    pub(super) fn unfairness(&self, input: &Input) -> io::Result<Option<Doubt>> {
        let Some(case) = self.case(input).filter(|it| !self.is_beyond_doubt(it)) else {
            return Ok(None);
        };
        if let Some(known) = self.ledger().doubts.get(input) {
            return Ok(known.clone());
        }
        self.prepare_to_confirm(&case);
        let doubt = if let Err(flaw) = self.validity(input, !case.is_derived)? {
            case.request.inspect(|&request| self.blame(request, flaw));
            Some(Doubt::Invalid)
        } else {
            self.stumbler(&case)?.map(|solution| {
                Doubt::Flawed(about(&self.menu.solutions[solution], &text!(
                    "it is slow, or goes wrong, on an input that was made from the problem's limits";
                    "문제의 제한에서 만든 입력에서 느리거나 오류가 납니다"
                )))
            })
        };
        self.ledger().doubts.insert(input.clone(), doubt.clone());
        Ok(doubt)
    }

    /// A solution that shows a derived case to be more than the problem has asked for, though the
    /// validator takes it: one that is slow on it, has another answer, or overflows.
    fn stumbler(&self, case: &Case) -> io::Result<Option<usize>> {
        // For a stored answer, they tell how much time is fair.
        let opinions = if case.is_derived || case.solution.is_none() {
            self.opinions(case)?
        } else {
            Arc::default()
        };
        let Some(own) = case.solution.filter(|_| case.is_derived) else { return Ok(None) };
        for (solution, answer) in &*opinions {
            let Ok(answer) = answer else { return Ok(Some(*solution)) };
            if !matches!(
                self.parts.check(&case.input, &case.answer.output, &answer.output)?,
                Check::Right(_)
            ) {
                return Ok(Some(*solution));
            }
        }
        Ok(self.parts.has_a_defect(own, &case.input)?.then_some(own))
    }
}
