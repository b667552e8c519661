//! The parts of one problem, and the same with its types hidden.

use std::fmt::Display;
use std::time::Duration;

use super::{BadInput, Drawing, Maker, Range, Read, Reader, Words};

/// A wrong solution that learners often write. Its words say what it does, and what to do.
pub(crate) struct Mistake<I, O> {
    pub(crate) english: &'static str,
    pub(crate) korean: &'static str,
    pub(crate) solve: fn(&I) -> O,
}

/// Gives the rule that an output breaks.
type Check<I> = fn(&I, &str) -> Result<(), Words>;

/// `I` is the input once it is read, and `O` the answer.
pub(crate) struct Rules<I: 'static, O: 'static> {
    /// The original's seconds and mebibytes.
    limits: (f64, u32),
    read: fn(&mut Reader) -> Read<I>,
    solve: fn(&I) -> O,
    cases: fn(&mut Maker) -> String,
    mistakes: &'static [Mistake<I, O>],
    check: Option<Check<I>>,
    draw: Option<fn(&I) -> Drawing>,
    is_quick_in_python: bool,
}

impl<I, O: Display> Rules<I, O> {
    pub(crate) const fn new(
        limits: (f64, u32),
        read: fn(&mut Reader) -> Read<I>,
        solve: fn(&I) -> O,
        cases: fn(&mut Maker) -> String,
        mistakes: &'static [Mistake<I, O>],
    ) -> Self {
        Self {
            limits,
            read,
            solve,
            cases,
            mistakes,
            check: None,
            draw: None,
            is_quick_in_python: false,
        }
    }

    pub(crate) const fn checked_by(self, check: Check<I>) -> Self {
        Self { check: Some(check), ..self }
    }

    pub(crate) const fn drawn_by(self, draw: fn(&I) -> Drawing) -> Self {
        Self { draw: Some(draw), ..self }
    }

    /// For a problem whose point is a cheap step, where a right program in `CPython` takes a small
    /// part of the limit. More time for want of `PyPy` would only let a quadratic one through.
    pub(crate) const fn quick_in_python(self) -> Self {
        Self { is_quick_in_python: true, ..self }
    }

    fn parse(&self, text: &str) -> Read<(I, Vec<Range>)> {
        let mut reader = Reader::new(text);
        Ok(((self.read)(&mut reader)?, reader.finish()?))
    }

    /// Holds the solution against `brute_force`, which gives `None` where an input is too large for it.
    #[cfg(test)]
    pub(crate) fn assert_agrees_with(&self, brute_force: impl Fn(&I) -> Option<O>) {
        let mut compared = 0;
        for seed in 0..300 {
            let mut maker = Maker::new(super::Request::Random { seed });
            let text = (self.cases)(&mut maker);
            let text = maker.finish(text).input;
            let (input, _) = self.parse(&text).unwrap();
            if let Some(due) = brute_force(&input) {
                assert_eq!((self.solve)(&input).to_string(), due.to_string(), "{text}");
                compared += 1;
            }
        }
        assert!(compared >= 60, "only {compared} inputs were small enough");
    }
}

pub(crate) trait AnyRules: Sync {
    fn limits(&self) -> (Duration, u32);
    fn is_quick_in_python(&self) -> bool;
    fn read(&self, input: &str) -> Result<Vec<Range>, BadInput>;
    fn solve(&self, input: &str, mistake: Option<usize>) -> Result<String, BadInput>;
    fn cases(&self, maker: &mut Maker) -> String;
    fn mistakes(&self) -> Vec<Words>;
    fn check(&self, input: &str, output: &str) -> Option<Result<(), Words>>;
    fn draw(&self, input: &str) -> Option<Drawing>;
}

impl<I, O: Display> AnyRules for Rules<I, O> {
    fn limits(&self) -> (Duration, u32) {
        (Duration::from_secs_f64(self.limits.0), self.limits.1)
    }

    fn is_quick_in_python(&self) -> bool {
        self.is_quick_in_python
    }

    fn read(&self, input: &str) -> Result<Vec<Range>, BadInput> {
        Ok(self.parse(input)?.1)
    }

    fn solve(&self, input: &str, mistake: Option<usize>) -> Result<String, BadInput> {
        let solve = mistake.map_or(self.solve, |it| self.mistakes[it].solve);
        Ok(format!("{}\n", solve(&self.parse(input)?.0)))
    }

    fn cases(&self, maker: &mut Maker) -> String {
        (self.cases)(maker)
    }

    fn mistakes(&self) -> Vec<Words> {
        self.mistakes.iter().map(|it| (it.english, it.korean)).collect()
    }

    fn check(&self, input: &str, output: &str) -> Option<Result<(), Words>> {
        Some(self.check?(&self.parse(input).ok()?.0, output))
    }

    fn draw(&self, input: &str) -> Option<Drawing> {
        Some(self.draw?(&self.parse(input).ok()?.0))
    }
}
