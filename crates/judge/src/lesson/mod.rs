//! A problem of the course, as the [`Parts`] of a problem. They are plain functions.

use std::io;

use course::{Drawing, Request as Wish, SHAPES};

use crate::pipeline::{
    Answer, Attempt, Draft, Flaw, Menu, Parts, Request, Shape, Stored, compare, first_difference,
};
use crate::problem::Check;
use crate::report::{Bounded, Fault, Finding, Mismatch};
use crate::text::{plain_text, text};

pub(crate) struct Lesson<'a> {
    problem: &'static course::Problem,
    /// The name and the text of each of the user's own inputs.
    tests: &'a [(String, String)],
    /// A program that the user trusts, to answer in place of the problem's own solution.
    trusted: Option<&'a dyn Parts>,
    menu: Menu,
}

impl<'a> Lesson<'a> {
    pub(crate) fn new(
        problem: &'static course::Problem,
        tests: &'a [(String, String)],
        trusted: Option<&'a dyn Parts>,
    ) -> Self {
        let example = Stored { is_a_sample: true, has_an_answer: true, ..Stored::default() };
        let own = tests.iter().map(|(name, _)| Stored { name: name.clone(), ..Stored::default() });
        let shape =
            |index| Shape { name: format!("shape {index}"), variants: 2, has_a_large_form: true };
        let mistake = |(english, korean)| {
            Finding::new(
                "usual-mistake",
                text!("its answers are just those of a usual mistake: {english}"; "흔한 실수와 답이 똑같습니다: {korean}"),
            )
        };
        let menu = Menu {
            name: problem.number.to_string(),
            limits: problem.limits(),
            is_quick_in_python: problem.is_quick_in_python(),
            stored: [example].into_iter().chain(own).collect(),
            solutions: trusted.map_or(vec![String::new()], |it| it.menu().solutions.clone()),
            notes: trusted.map_or_else(Vec::new, |it| it.menu().notes.clone()),
            generators: vec!["random".into()],
            shapes: (1..=SHAPES).map(shape).collect(),
            mistakes: problem.mistakes().into_iter().map(mistake).collect(),
            has_a_validator: true,
            is_built_in: true,
            ..Menu::default()
        };
        Self { problem, tests, trusted, menu }
    }
}

fn refusal(error: &course::BadInput) -> Flaw {
    Flaw::Refused(text!("{}", error.english; "{}", error.korean))
}

impl Parts for Lesson<'_> {
    fn menu(&self) -> &Menu {
        &self.menu
    }

    fn make(&self, request: Request) -> Attempt<Option<Draft>> {
        let made = |wish| {
            let course::Made { input, is_full, is_too_much_for_python, size } =
                self.problem.make(wish);
            Draft {
                text: input,
                answer: None,
                is_full,
                is_too_much_for_python,
                size: size.map(|it| (String::new(), it as u64)),
            }
        };
        Ok(Ok(Some(match request {
            Request::Stored(0) => {
                let (input, output) = self.problem.example();
                Draft { text: input.into(), answer: Some(output.into()), ..Draft::default() }
            }
            Request::Stored(place) => {
                Draft { text: plain_text(self.tests[place - 1].1.clone()), ..Draft::default() }
            }
            Request::Seeded { seed, .. } => made(Wish::Random { seed }),
            Request::Shaped { shape, size, seed } => made(Wish::Shaped { shape, size, seed }),
        })))
    }

    fn validate(&self, input: &str) -> Attempt<()> {
        Ok(self.problem.read(input).map(drop).map_err(|it| refusal(&it)))
    }

    fn answer(&self, solution: usize, input: &str, is_hurried: bool) -> Attempt<Answer> {
        if let Some(trusted) = self.trusted {
            return trusted.answer(solution, input, is_hurried);
        }
        Ok(self
            .problem
            .solve(input)
            .map(|it| Answer { output: it.into(), load: 0.0 })
            .map_err(|it| refusal(&it)))
    }

    fn check(&self, input: &str, right: &str, got: &str) -> io::Result<Check> {
        let check = compare(right, got, None);
        if matches!(check, Check::Right(None)) {
            return Ok(check);
        }
        Ok(match self.problem.check(input, got) {
            None => check,
            Some(Ok(())) => Check::Right(None),
            Some(Err((english, korean))) => Check::Wrong(Mismatch {
                fault: Fault::BrokenRule(english, korean),
                ..first_difference(right, got)
            }),
        })
    }

    fn ranges(&self) -> io::Result<Vec<Bounded>> {
        let bounded = |course::Range { name, is_a_length, least, most }| Bounded {
            name: name.into(),
            is_a_length,
            least,
            most,
        };
        Ok(self.problem.ranges().into_iter().map(bounded).collect())
    }

    fn drawing(&self, input: &str) -> Option<Drawing> {
        self.problem.drawing(input)
    }

    fn mistaken(&self, mistake: usize, input: &str) -> Option<String> {
        self.problem.mistaken(mistake, input)
    }
}
