//! One case: its input is made, and answered by one solution. It is validated only if something
//! is amiss.

use std::io;
use std::time::{Duration, Instant};

use super::ledger::{Case, Part, Pipeline, about};
use super::parts::{Answer, Attempt, Draft, Flaw, Request, Size};
use crate::problem::Input;
use crate::report::{Obstacle, Pair, Purpose};
use crate::text::{text, trimmed};

/// No more cases are generated once they have taken this long, or come to so many bytes.
const GENERATING_TIME: Duration = Duration::from_secs(40);
const GENERATED_BYTES: usize = 32 << 20;
/// One case counts for no more of that time, so that a hang or a pause costs few others.
const LONGEST_CHARGE: Duration = Duration::from_secs(2);
/// A generator that fails so often before it has ever worked is set aside.
const MOST_FAILURES: usize = 8;
const EXAMPLE_SIZE: Size = Size::AtMost(4);

/// A case that could not be made this time, though it might be another time.
pub(super) struct Lost;

impl Pipeline<'_> {
    pub(super) fn make_case(&self, request: Request) -> io::Result<Result<Option<Case>, Lost>> {
        let needs_a_solution =
            !matches!(request, Request::Stored(place) if self.menu.stored[place].has_an_answer);
        let (is_seeded, (time, bytes)) =
            (matches!(request, Request::Seeded { .. }), self.ledger().spent);
        if needs_a_solution && !self.may_have_a_solution()? || is_seeded && time > GENERATING_TIME {
            return Ok(Err(Lost));
        } else if is_seeded && bytes > GENERATED_BYTES {
            return Ok(Ok(None));
        }
        let started = Instant::now();
        let (request, draft) = self.draft(request)?;
        let case = match draft {
            Ok(Some(draft)) => {
                self.complete(Some(request), draft, self.is_derived(Some(request)))?
            }
            Ok(None) => Ok(None),
            Err(flaw) => Err(flaw),
        };
        if is_seeded {
            let spent = &mut self.ledger().spent;
            spent.0 += started.elapsed().min(LONGEST_CHARGE);
            spent.1 += case
                .iter()
                .flatten()
                .map(|it| it.input.len() + it.answer.output.len())
                .sum::<usize>();
        }
        Ok(case.map_err(|flaw| {
            self.blame(request, flaw);
            Lost
        }))
    }

    /// Notes why the case of `request` is not used, unless we have made it ourselves.
    pub(super) fn blame(&self, request: Request, flaw: Flaw) {
        let (part, name) = match request {
            Request::Stored(place) => (None, &self.menu.stored[place].name),
            Request::Seeded { generator, .. } => {
                (Some(Part::Generator(generator)), &self.menu.generators[generator])
            }
            Request::Shaped { .. } => return,
        };
        self.note(
            part,
            if let Flaw::Refused(why) = flaw { Flaw::Refused(about(name, &why)) } else { flaw },
        );
    }

    pub(super) fn is_derived(&self, request: Option<Request>) -> bool {
        !self.menu.is_built_in && matches!(request, Some(Request::Shaped { .. }))
    }

    /// The seed of a generator that is set aside goes to the next one. That request is returned.
    pub(super) fn draft(
        &self,
        request: Request,
    ) -> io::Result<(Request, Result<Option<Draft>, Flaw>)> {
        let Request::Seeded { generator: first, seed } = request else {
            return Ok((request, self.parts.make(request)?));
        };
        let count = self.menu.generators.len();
        for generator in (first..first + count).map(|it| it % count) {
            let (part, request) = (Part::Generator(generator), Request::Seeded { generator, seed });
            let draft = self.ask(part, || self.parts.make(request))?;
            let mut ledger = self.ledger();
            let (failures, has_worked) = ledger.records.entry(generator).or_default();
            (*failures, *has_worked) =
                (*failures + usize::from(draft.is_err()), *has_worked || draft.is_ok());
            let is_useless = *failures >= MOST_FAILURES && !*has_worked;
            drop(ledger);
            match &draft {
                Err(Flaw::Failed(why)) if is_useless => {
                    self.note(Some(part), Flaw::Broken(why.clone()));
                }
                Err(Flaw::Missing(_) | Flaw::Broken(_)) => {}
                _ => return Ok((request, draft)),
            }
        }
        Ok((request, Ok(None)))
    }

    fn complete(
        &self,
        request: Option<Request>,
        draft: Draft,
        is_derived: bool,
    ) -> Attempt<Option<Case>> {
        let Draft { text, answer: stored, is_full, is_too_much_for_python, size } = draft;
        // A generator may begin with an empty string by mere chance.
        let is_a_slip = matches!(request, Some(Request::Seeded { .. })) && text.starts_with('\n');
        if (is_derived || is_a_slip) && self.is_odd(&text) {
            return Ok(Ok(None));
        }
        let input = match self.settled(text, is_derived)? {
            Ok(input) => input,
            Err(flaw) => return Ok(Err(flaw)),
        };
        let (solution, answer) = match (stored, self.case(&input)) {
            (Some(stored), _) => (None, Answer { output: stored.into(), load: 0.0 }),
            (None, Some(known)) => (known.solution, known.answer),
            (None, None) => match self.first_answer(&input, is_derived)? {
                Ok((solution, answer)) => (Some(solution), answer),
                // No solution is to blame for an input that is none.
                Err(flaw) if is_derived => return Ok(Err(flaw)),
                Err(flaw) => return Ok(Err(self.validity(&input, true)?.err().unwrap_or(flaw))),
            },
        };
        Ok(Ok(Some(Case {
            request,
            input,
            answer,
            solution,
            is_derived,
            is_full,
            is_too_much_for_python,
            size,
        })))
    }

    /// `text` as it is, with its last line ended. But if its lines end in blanks and the validator
    /// takes it only without those, they go.
    fn settled(&self, mut text: String, is_ours: bool) -> Attempt<Input> {
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        let is_tidy = !text.ends_with("\n\n") && !text.contains(" \n") && !text.contains("\t\n");
        let input = Input::from(text);
        if is_tidy || is_ours || self.validity(&input, true)?.is_ok() {
            return Ok(Ok(input));
        }
        let tidy = trimmed(&input).into();
        Ok(self.validity(&tidy, true)?.map(|()| tidy))
    }

    /// Whether `text` has an empty line where none of the problem's own cases has one. A validator
    /// may take that though the problem never had it, and even the right solutions may misread it.
    fn is_odd(&self, text: &str) -> bool {
        let kinds: [fn(&str) -> bool; 2] =
            [|it| it.starts_with('\n') || it.is_empty(), |it| it.contains("\n\n")];
        let is_shown = |has: fn(&str) -> bool| {
            self.ledger().waves.iter().flatten().any(|case| !case.is_derived && has(&case.input))
        };
        !self.menu.is_built_in && kinds.into_iter().any(|has| has(text) && !is_shown(has))
    }

    /// Whether an input that is no case is valid as it is, and has an answer. It then becomes one.
    pub(super) fn admit(&self, input: &Input) -> io::Result<bool> {
        if self.case(input).is_some() {
            return Ok(true);
        } else if self.is_odd(input)
            || self.validity(input, false)?.is_err()
            || !self.may_have_a_solution()?
        {
            return Ok(false);
        }
        let is_derived =
            self.ledger().last_cuts.as_ref().is_some_and(|(_, is_derived)| *is_derived);
        self.adopt(input, is_derived)
    }

    fn adopt(&self, input: &Input, is_derived: bool) -> io::Result<bool> {
        let Ok((solution, answer)) = self.first_answer(input, is_derived)? else {
            return Ok(false);
        };
        let (input, solution) = (input.clone(), Some(solution));
        let case = Case {
            request: None,
            input,
            answer,
            solution,
            is_derived,
            is_full: false,
            is_too_much_for_python: false,
            size: None,
        };
        self.ledger().cases.insert(case.input.clone(), case);
        Ok(true)
    }

    /// The user's own `text` as an input, or why it is none.
    pub(super) fn admit_own(&self, mut text: String) -> io::Result<Input> {
        let refusal = |why| Obstacle::error(io::ErrorKind::InvalidInput, why);
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        let mut input = Input::from(text);
        if self.validity(&input, false)?.is_err() {
            input = trimmed(&input).into();
            self.validity(&input, false)?.map_err(|flaw| refusal(flaw.why().clone()))?;
        }
        self.trials(0, false)?;
        if self.case(&input).is_some()
            || !self.may_have_a_solution()?
            || self.adopt(&input, false)?
        {
            return Ok(input);
        }
        Err(refusal(text!(
            "the problem's folder has no right solution that answers this input";
            "문제 폴더에 이 입력의 답을 구할 수 있는 정답 코드가 없습니다"
        )))
    }

    /// A sample, or else a small input of any other kind.
    pub(super) fn example(&self) -> io::Result<Option<Pair>> {
        let sample =
            self.menu.stored.first().filter(|it| it.is_a_sample).map(|_| Request::Stored(0));
        let shaped = self.menu.shapes.first().map(|_| self.shaped(0, EXAMPLE_SIZE));
        let stored = self.menu.stored.first().filter(|it| !it.is_dear).map(|_| Request::Stored(0));
        for request in sample.into_iter().chain(self.seeded(0..1)).chain(shaped).chain(stored) {
            let (_, Ok(Some(Draft { text: input, mut answer, .. }))) = self.draft(request)? else {
                continue;
            };
            if answer.is_none() && self.may_have_a_solution()? {
                answer =
                    self.first_answer(&input, false)?.ok().map(|(_, it)| it.output.to_string());
            }
            let purpose = if Some(request) == sample { Purpose::Sample } else { Purpose::Random };
            return Ok(Some(Pair { purpose, input, output: answer }));
        }
        Ok(None)
    }
}
