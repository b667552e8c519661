//! What a run may use, what it has used, and the one comparison of the two.

use std::time::{Duration, Instant};

use super::sys::usage::{Exit, Request, Sample};
use crate::report::Ending;

/// How often a running program is looked at.
pub(super) const TICK: Duration = Duration::from_millis(10);
/// On Linux a young one is looked at more often, since only a look can tell its memory.
const FIRST_TICK: Duration =
    if cfg!(target_os = "linux") { Duration::from_millis(1) } else { TICK };
/// A longer gap between looks means that the judge was held up or suspended. Only on
/// Linux is a look sure to be quick, and a timer sure to be fine.
const LONGEST_GAP: Duration =
    Duration::from_millis(if cfg!(target_os = "linux") { 20 } else { 100 });
/// The clock is the last resort, for work that cannot be seen. It allows this many
/// times the limit, where the system can be sampled and where it cannot.
const CLOCK_SLACK: u32 = 100;
const BLIND_CLOCK_SLACK: u32 = 4;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// CPU time plus time asleep. Waiting for a busy processor is free.
    pub(crate) time: Duration,
    /// Resident bytes.
    pub(crate) memory: u64,
    /// Bytes of standard output.
    pub(crate) output: usize,
    /// The bytes kept of the end of standard error, which is never judged.
    pub(crate) stderr: usize,
    /// What a program that passes a limit is asked before it is killed.
    pub(crate) last_request: Option<Request>,
}

impl Limits {
    pub(super) fn passed_by(&self, meter: &Meter, printed: u64) -> Option<Ending> {
        if meter.peak > self.memory {
            Some(Ending::OutOfMemory)
        } else if printed > self.output as u64 {
            Some(Ending::TooMuchOutput)
        } else {
            (meter.time() > self.time).then_some(Ending::OutOfTime)
        }
    }
}

/// What one run has used so far.
pub(super) struct Meter {
    started: Instant,
    last_look: Instant,
    cpu: Duration,
    pub(super) asleep: Duration,
    /// The time by the clock, divided by its slack.
    clock: Duration,
    pub(super) peak: u64,
}

impl Meter {
    pub(super) fn start() -> Self {
        let (now, zero) = (Instant::now(), Duration::ZERO);
        Self { started: now, last_look: now, cpu: zero, asleep: zero, clock: zero, peak: 0 }
    }

    /// The time that the limit counts.
    pub(super) fn time(&self) -> Duration {
        (self.cpu + self.asleep).max(self.clock)
    }

    /// The time between two looks: an eighth of the run so far.
    pub(super) fn tick(&self) -> Duration {
        ((self.last_look - self.started) / 8).clamp(FIRST_TICK, TICK)
    }

    /// Takes a sample, if one is due.
    pub(super) fn look(&mut self, sample: impl FnOnce() -> Option<Sample>) {
        if self.last_look.elapsed() < self.tick() {
            return;
        }
        let gap = std::mem::replace(&mut self.last_look, Instant::now()).elapsed().min(LONGEST_GAP);
        let Some(sample) = sample() else {
            self.clock += gap / BLIND_CLOCK_SLACK;
            return;
        };
        self.clock += gap / CLOCK_SLACK;
        self.cpu = self.cpu.max(sample.cpu);
        self.peak = self.peak.max(sample.resident);
        if !sample.active {
            self.asleep += gap;
        }
    }

    pub(super) fn finish(&mut self, exit: &Exit) {
        self.cpu = self.cpu.max(exit.cpu);
        self.peak = self.peak.max(exit.peak);
    }
}
