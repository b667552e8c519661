//! The seam between a problem and a program: a real one, or a closure in a test. The clock
//! is behind it too.

use std::io;
use std::time::{Duration, Instant};

use super::options::Options;
use super::{GRACE_FACTOR, Input, Problem};
use crate::program::{Limits, Mode, Ready, Run};

/// Enough for the longest stack that Java prints.
const STDERR_BYTES: usize = 96 << 10;

/// Anything that maps an input to a run.
pub(crate) trait Runner: Sync {
    /// Runs `input` for no longer than `time`. Returns `None` if it was cancelled.
    fn run(
        &self,
        input: &Input,
        time: Duration,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<Run>>;

    fn time_limit(&self, input: &Input) -> Duration;

    /// How many times the limit a run may take after all, at the price of a warning.
    fn grace(&self) -> u32 {
        1
    }

    fn now(&self) -> Instant {
        Instant::now()
    }

    /// Whether all runs have one folder, in which they can disturb each other.
    fn shares_a_folder(&self) -> bool {
        false
    }

    /// Called whenever no run is going.
    fn tidy(&self) {}
}

/// A real program, under the limits that a problem and the user set.
#[derive(Clone, Copy)]
pub(crate) struct ProgramRunner<'a> {
    pub(crate) problem: &'a dyn Problem,
    pub(crate) program: &'a Ready<'a>,
    pub(crate) options: &'a Options,
    /// Whether there is `PyPy` to try, if it runs out of time.
    pub(crate) has_pypy: bool,
}

impl ProgramRunner<'_> {
    /// The time and the bytes for an ordinary case.
    pub(crate) fn usual_limits(&self) -> (Duration, u64) {
        let ((time, mebibytes), allowance) = (self.problem.limits(), self.program.allowance());
        (
            self.options.time_limit.unwrap_or(allowance.time(time)),
            self.options.memory_limit.unwrap_or(allowance.bytes(mebibytes)),
        )
    }

    /// A long input gets more time, unless the user has set the limit.
    pub(crate) fn limits(&self, input: &Input) -> Limits {
        let ((time, memory), room) = (self.usual_limits(), self.problem.room(input));
        Limits {
            time: self.options.time_limit.unwrap_or(time * room.time_factor),
            memory,
            output: room.output,
            stderr: STDERR_BYTES,
            last_request: None,
        }
    }
}

impl Runner for ProgramRunner<'_> {
    fn run(
        &self,
        input: &Input,
        time: Duration,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<Run>> {
        let limits = Limits { time, ..self.limits(input) };
        self.program.run(Mode::Plain, input.as_bytes(), limits, is_cancelled)
    }

    fn time_limit(&self, input: &Input) -> Duration {
        self.limits(input).time
    }

    fn grace(&self) -> u32 {
        let lacks_pypy =
            self.program.is_cpython() && !self.has_pypy && !self.problem.is_quick_in_python();
        if lacks_pypy && self.options.time_limit.is_none() { GRACE_FACTOR } else { 1 }
    }

    fn shares_a_folder(&self) -> bool {
        self.program.source.is_none()
    }

    fn tidy(&self) {
        self.program.kill_strays();
    }
}

/// A closure that says itself how long it takes. It has a limit of 2 s, and only its runs
/// move the clock.
#[cfg(test)]
pub(crate) struct Scripted<F> {
    program: F,
    clock: std::sync::Mutex<Instant>,
    pub(crate) grace: u32,
}

#[cfg(test)]
impl<F: Fn(&Input) -> Run> Scripted<F> {
    pub(crate) fn new(program: F) -> Self {
        Self { program, clock: Instant::now().into(), grace: 1 }
    }
}

#[cfg(test)]
impl<F: Fn(&Input) -> Run + Sync> Runner for Scripted<F> {
    fn run(&self, input: &Input, time: Duration, _: &dyn Fn() -> bool) -> io::Result<Option<Run>> {
        let run = (self.program)(input);
        *self.clock.lock().unwrap() += run.time.min(time);
        if run.time <= time {
            return Ok(Some(run));
        }
        let (ending, asleep) = (crate::Ending::OutOfTime, run.asleep.min(time));
        Ok(Some(Run { ending, time, asleep, stdout: Vec::new(), ..run }))
    }

    fn time_limit(&self, _: &Input) -> Duration {
        Duration::from_secs(2)
    }

    fn grace(&self) -> u32 {
        self.grace
    }

    fn now(&self) -> Instant {
        *self.clock.lock().unwrap()
    }
}
