//! The second layer, which knows only that an input has a right output.
//!
//! A [`Problem`] gives cases, checks an output and offers smaller inputs. From that come
//! the [`verdict`], the smallest failure, and the choice among causes. [`Session`] has
//! the stages in order.

mod cause;
mod consult;
mod crosstalk;
mod doubt;
mod explain;
mod extra_lines;
mod growth;
mod options;
mod outcome;
mod pypy;
mod rehearsal;
mod runner;
mod session;
mod shrink;
mod tester;
mod verdict;

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use course::Drawing;

#[cfg(test)]
pub(crate) use cause::choose;
pub(crate) use cause::{Cause, CauseKind};
pub(crate) use consult::{check_saved, pairs};
pub(crate) use doubt::Doubt;
pub(crate) use extra_lines::extra_line;
pub(crate) use growth::halved;
pub use options::{Inputs, Options};
pub(crate) use outcome::Outcome;
pub(crate) use pypy::GRACE_FACTOR;
pub(crate) use runner::ProgramRunner;
#[cfg(test)]
pub(crate) use runner::Scripted;
pub(crate) use session::{CHECKED_RUNS, Rejection, Session};
#[cfg(test)]
pub(crate) use shrink::smallest_failure;
pub(crate) use tester::{Batch, Tester};
#[cfg(test)]
pub(crate) use verdict::verdict;
pub(crate) use verdict::whole_verdict;

use crate::program::{Language, Method, Ready};
use crate::report::{Finding, Mismatch, Outline, Purpose, Report};

/// The text that a program reads.
pub(crate) type Input = Arc<str>;

/// An input of more bytes is large, whatever the limits.
pub(crate) const LONG_INPUT: usize = 10 << 10;

/// What a verdict needs.
pub(crate) trait Problem: Sync {
    /// The time and the mebibytes that a program in C gets.
    fn limits(&self) -> (Duration, u32);

    /// Whether a right program is known to need no `PyPy`.
    fn is_quick_in_python(&self) -> bool {
        false
    }

    /// Whether `input` is valid, and has a right output. Only then is it run.
    fn admits(&self, _: &Input) -> io::Result<bool> {
        Ok(true)
    }

    /// The user's own `text` as an input that is admitted, or why it is none.
    fn own_input(&self, text: &str) -> io::Result<Input> {
        Ok(text.into())
    }

    fn room(&self, input: &Input) -> Room;

    /// The cases for a program in `language` come in waves, the cheapest first. Each is asked for
    /// only once the program has passed those before it. `None` is past the last.
    fn wave(&self, index: usize, language: Option<Language>) -> io::Result<Option<Vec<Trial>>>;

    /// How many of the first waves hold the samples, and how many hold the small cases too.
    fn first_waves(&self) -> (usize, usize) {
        (1, 1)
    }

    /// Why a failure on `input` is not to be held against a program, if it is not.
    fn doubt(&self, _: &Input) -> io::Result<Option<Doubt>> {
        Ok(None)
    }

    /// An input like `input`, with its sizes halved so many times. It need not be valid.
    fn rung(&self, input: &Input, halvings: u32) -> io::Result<Option<Rung>>;

    fn check(&self, input: &Input, output: &str) -> io::Result<Check>;

    fn right_output(&self, input: &Input) -> Option<String>;

    /// Holds `output` against an `answer` of the user's, where the problem has none of its own.
    fn check_against(&self, input: &Input, _answer: &str, output: &str) -> io::Result<Check> {
        self.check(input, output)
    }

    fn outline(&self) -> io::Result<Outline>;

    /// Why the right output is right.
    fn drawing(&self, _: &Input) -> Option<Drawing> {
        None
    }

    /// One of the problem's usual mistakes, if it predicts all that the program prints.
    fn usual_mistake(&self, _: &Tester, _: &Outcome, _: Batch) -> io::Result<Option<Finding>> {
        Ok(None)
    }

    /// Inputs that are smaller than that of `failure`, the most promising first.
    fn smaller(&self, failure: &Outcome) -> io::Result<Vec<Input>>;

    /// The inputs on which a bad index is likeliest to show, the most telling first.
    fn edges(&self, trials: &[Trial]) -> Vec<Input>;

    /// `input` as a sentence can quote it, if it is short enough.
    fn spell(&self, input: &Input) -> Option<String>;

    /// What every report has to say of the problem itself.
    fn notes(&self) -> Vec<Finding> {
        Vec::new()
    }
}

/// What can be told beyond the verdict, of a problem whose rules are known.
pub(crate) trait Expert {
    /// The states of a right route, for the query that `outcome` gets wrong.
    fn route(&self, outcome: &Outcome) -> Option<String>;

    /// The causes that the program's own answers confirm, by `deadline`.
    fn diagnose(
        &self,
        tester: &Tester,
        failure: &Outcome,
        method: Method,
        deadline: Instant,
    ) -> io::Result<Diagnosis>;

    /// Adds how fast a program is that has passed every trial.
    fn describe_speed(
        &self,
        tester: &Tester,
        program: &Ready,
        trials: &[Trial],
        report: &mut Report,
    ) -> io::Result<()>;
}

/// What one input needs beyond the problem's limits.
pub(crate) struct Room {
    /// How many times the time limit it gets.
    pub(crate) time_factor: u32,
    /// The most bytes of output.
    pub(crate) output: usize,
    /// Whether it holds several questions, so that a part of it is likely to fail too.
    pub(crate) is_divisible: bool,
}

/// One case.
#[derive(Clone)]
pub(crate) struct Trial {
    pub(crate) input: Input,
    pub(crate) purpose: Purpose,
    pub(crate) need: Need,
    /// Whether it is near enough to the limits to say something of speed.
    pub(crate) is_large: bool,
}

impl Trial {
    /// One that is always run, and says nothing of speed.
    pub(crate) fn small(input: Input, purpose: Purpose) -> Self {
        Self { input, purpose, need: Need::Always, is_large: false }
    }
}

pub(crate) struct Rung {
    pub(crate) input: Input,
    /// The name and the value of its first size, if that is what was halved.
    pub(crate) size: Option<(String, u64)>,
}

/// The cases of the first so many waves.
pub(crate) fn first_trials(
    problem: &dyn Problem,
    waves: usize,
    language: Option<Language>,
) -> io::Result<Vec<Trial>> {
    let mut trials = Vec::new();
    for index in 0..waves {
        let Some(wave) = problem.wave(index, language)? else { break };
        join(&mut trials, wave);
    }
    Ok(trials)
}

/// Adds those of `wave` that are new.
fn join(trials: &mut Vec<Trial>, wave: Vec<Trial>) {
    for new in wave {
        match trials.iter_mut().find(|trial| trial.input == new.input) {
            Some(same) => same.is_large |= new.is_large,
            None => trials.push(new),
        }
    }
}

/// Whether a case is worth its time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Need {
    Always,
    /// Unless the program turns out to be slow.
    IfQuick,
    /// Not in this language, unless all cases are asked for.
    OnRequest,
}

pub(crate) enum Check {
    /// With a note, if it is right only by a leniency.
    Right(Option<Finding>),
    Wrong(Mismatch),
    /// The problem cannot tell, so the case does not count.
    Open(Doubt),
}

#[derive(Default)]
pub(crate) struct Diagnosis {
    pub(crate) causes: Vec<Cause>,
    /// The smallest crash seen, which need not be the failure.
    pub(crate) crash: Option<Arc<Outcome>>,
}
