//! Starting Java costs far more than a small case does. So once a program has passed a few cases
//! by itself, it gets the other small ones in one process. Only a pass counts there: whatever
//! else happens is run again in the usual way.

use std::cell::OnceCell;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::{Check, LONG_INPUT, Outcome, ProgramRunner, Tester, Trial};
use crate::program::{Job, Language, Limits, Run, Setting, Version, Versions};
use crate::text::as_text;

/// With fewer cases to run, it would not pay for its build.
const FEWEST_CASES: usize = 12;
const TIME: Duration = Duration::from_millis(250);

pub(super) struct Rehearsal<'a> {
    pub(super) runner: &'a ProgramRunner<'a>,
    pub(super) setting: &'a Setting<'a>,
    pub(super) built: OnceCell<Versions<'a>>,
}

impl Rehearsal<'_> {
    /// Has `tester` remember those of `trials` that are passed.
    pub(super) fn run(&self, tester: &Tester, trials: &[Trial]) -> io::Result<()> {
        let source = self.runner.program.source.as_ref().filter(|it| it.language == Language::Java);
        let Some((source, start_up)) = source.zip(tester.start_up()) else { return Ok(()) };
        let is_due = |it: &&Trial| {
            !it.is_large && it.input.len() <= LONG_INPUT && tester.known(&it.input).is_none()
        };
        let jobs: Vec<_> = trials.iter().filter(is_due).map(|it| self.job(it)).collect();
        if jobs.len() < FEWEST_CASES
            || tester.all_known().iter().any(|it| it.run.time > start_up + TIME)
        {
            return Ok(());
        } else if self.built.get().is_none() {
            let itself = Version { text: source.text.clone(), part: None };
            let _ = self.built.set(Versions::build(self.setting, &source.text, &[itself])?);
        }
        for (job, run) in jobs.iter().zip(self.built.get().expect("it is set").run(&jobs)?) {
            let Some(run) = run.filter(Run::succeeded) else { continue };
            if matches!(tester.problem.check(job.input, &as_text(&run.stdout))?, Check::Right(_)) {
                let run = Run { time: run.time + start_up, ..run };
                tester.remember(&Arc::new(Outcome::new(tester.problem, job.input.clone(), run)?));
            }
        }
        Ok(())
    }

    fn job<'b>(&self, Trial { input, .. }: &'b Trial) -> Job<'b> {
        let limits = self.runner.limits(input);
        Job { version: 0, input, limits: Limits { time: limits.time.min(TIME), ..limits } }
    }
}
