//! What it takes to build and run a folder's programs side by side.

use std::io;
use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::helper::{Attempt, Helper};
use crate::program::{Cache, Supervisor, map_in_parallel};
use crate::report::{Event, Stage};

/// The generators are run so many times for the cases, and so many more for small inputs.
const CASES: u64 = 200;
const FURTHER: u64 = 400;
/// No more are run once they have made so many bytes.
const GENERATED_BYTES: usize = 32 << 20;
/// Each `--seed` has so many of the generators' seeds to itself, and all fit an `int`.
const SEEDS_APART: u64 = 1000;
const SEEDS: u64 = 1_000_000_000;

/// What to give the generators, for as long as the time lasts.
pub(super) struct Seeds(Range<u64>, Duration);

impl Seeds {
    pub(super) fn of_cases(seed: u64) -> Self {
        let first = seed.wrapping_mul(SEEDS_APART) % SEEDS + 1;
        Self(first..first + CASES, Duration::from_secs(20))
    }

    pub(super) fn beyond_cases(seed: u64) -> Self {
        let first = Self::of_cases(seed).0.end;
        Self(first..first + FURTHER, Duration::from_millis(1500))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Workshop<'a> {
    pub(crate) supervisor: &'a Supervisor,
    pub(crate) cache: &'a Cache,
    pub(crate) jobs: usize,
    pub(crate) listener: &'a (dyn Fn(Event) + Sync),
}

impl Workshop<'_> {
    /// What `task` makes of each item, in order, or else the first error.
    pub(super) fn each<T: Sync, R: Send>(
        &self,
        items: &[T],
        task: impl Fn(&T) -> io::Result<R> + Sync,
    ) -> io::Result<Vec<R>> {
        map_in_parallel(self.jobs, items, |done, item| {
            (self.listener)(Event::Progress {
                stage: Stage::Preparing,
                done,
                planned: items.len(),
            });
            task(item)
        })
    }

    /// Runs the `generators` in turn. `make` gets each one with its seed and what it has
    /// printed, and returns a result with the bytes that it has added to that.
    pub(super) fn generate<R: Send>(
        &self,
        generators: &[&Helper],
        Seeds(seeds, time): Seeds,
        make: impl Fn(&Helper, u64, Attempt<String>) -> io::Result<(R, usize)> + Sync,
    ) -> io::Result<Vec<R>> {
        let turns: Vec<_> = generators.iter().cycle().zip(seeds).collect();
        let (started, bytes) = (Instant::now(), AtomicUsize::new(0));
        let made = self.each(&turns, |&(helper, seed)| {
            if started.elapsed() > time || bytes.load(Relaxed) > GENERATED_BYTES {
                return Ok(None);
            }
            let printed = helper.output(&helper.run(&[seed.to_string().into()], "")?);
            bytes.fetch_add(printed.as_ref().map_or(0, String::len), Relaxed);
            let (result, added) = make(helper, seed, printed)?;
            bytes.fetch_add(added, Relaxed);
            Ok(Some(result))
        })?;
        Ok(made.into_iter().flatten().collect())
    }
}
