//! Tries a number of edits of one draft on the sieve.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io;
use std::time::Duration;

use super::sieve::{CRASHED, Mark, Pace, RIGHT, Sieve, TOO_SLOW};
use crate::program::Versions;

/// So few candidates can be given time.
const FEW: usize = 8;
/// The time for one wave of runs, and for each step of the look for edits that only help.
const WAVE: Duration = Duration::from_millis(150);
const STEP: Duration = Duration::from_millis(1500);
/// After so many waits in vain, none is waited for.
const WAITS: usize = 2;
/// An edit that helps a little shows that on one of so many failing inputs.
const SIGNS: usize = 4;
/// So many of those are tried on the whole sieve.
const SHORTLIST: usize = 20;
/// Two mistakes can hide each other, so that mending one breaks something. So many edits
/// that mend the easiest failure are kept, whatever else they do.
const LONG_SHOTS: usize = 3;

pub(super) struct Round<'a> {
    versions: &'a Versions<'a>,
    count: usize,
    /// How many of the sieve's inputs have been run.
    inputs_seen: usize,
    pace: Pace,
    /// Those of the draft that is being edited. An input that came later counts as failed.
    base: Vec<Mark>,
    /// For a version and the place of an input in the sieve.
    marks: HashMap<(usize, usize), Mark>,
    /// The versions that were waited for in vain.
    waited: Vec<usize>,
}

impl<'a> Round<'a> {
    pub(super) fn new(versions: &'a Versions<'a>, count: usize, base: &[Mark], pace: Pace) -> Self {
        Self {
            versions,
            count,
            inputs_seen: 0,
            pace,
            base: base.into(),
            marks: HashMap::new(),
            waited: Vec::new(),
        }
    }

    fn base(&self, input: usize) -> Mark {
        self.base.get(input).copied().unwrap_or(CRASHED)
    }

    /// The inputs that the draft fails, the quickest first, and then those that it passes.
    fn inputs(&self, sieve: &Sieve) -> (Vec<usize>, Vec<usize>) {
        let mut inputs: Vec<_> = (0..sieve.inputs.len()).collect();
        let milliseconds =
            |at: usize| sieve.time(&sieve.inputs[at]).map_or(0, |time| time.as_millis() / 5);
        inputs.sort_by_key(|&at| {
            (self.base(at) == TOO_SLOW, milliseconds(at), sieve.inputs[at].len())
        });
        inputs.into_iter().partition(|&at| self.base(at) != RIGHT)
    }

    /// Those of the first `count` versions that get every input right. It can be asked again
    /// once the sieve has grown.
    pub(super) fn survivors(&mut self, sieve: &Sieve, count: usize) -> io::Result<Vec<usize>> {
        let (mut order, passed) = self.inputs(sieve);
        // Where the fault is slowness, most edits are slow too. It is cheaper to see what they break.
        let is_slow = order.first().is_some_and(|&at| self.base(at) == TOO_SLOW);
        let (easy, telling) = passed.split_at(passed.len() / 2);
        let second = if is_slow { 0 } else { order.len().min(1) };
        order.splice(second..second, telling.iter().take(1).copied());
        order.extend(telling.iter().skip(1).chain(easy));

        let (mut alive, mut rest): (Vec<_>, _) = ((0..count).collect(), &order[..]);
        while !rest.is_empty() && !alive.is_empty() {
            let (wave, later) = rest.split_at(
                (sieve.affordable(WAVE) / alive.len())
                    .min(order.len() - rest.len())
                    .clamp(1, rest.len()),
            );
            let is_careful = alive.len() <= FEW || is_slow && alive.len() < count;
            self.run(sieve, &alive, wave, if is_careful { Pace::Patient } else { self.pace })?;
            self.wait_for_the_promising(sieve, &alive, wave)?;
            alive.retain(|&version| wave.iter().all(|&at| self.marks[&(version, at)] == RIGHT));
            rest = later;
        }
        Ok(alive)
    }

    /// A right program may be far slower than the draft was.
    fn wait_for_the_promising(
        &mut self,
        sieve: &Sieve,
        versions: &[usize],
        wave: &[usize],
    ) -> io::Result<()> {
        for &version in versions {
            let mark = |at| self.marks.get(&(version, at)).copied();
            let has_mended =
                (0..self.inputs_seen).any(|at| mark(at) == Some(RIGHT) && self.base(at) != RIGHT);
            if !has_mended || wave.iter().any(|&at| !matches!(mark(at), Some(RIGHT | TOO_SLOW))) {
                continue;
            }
            for &at in wave {
                if self.marks[&(version, at)] == TOO_SLOW
                    && self.waited.len() < WAITS
                    && !self.waited.contains(&version)
                {
                    let mark = sieve.marks(
                        self.versions,
                        &[(version, &sieve.inputs[at])],
                        Pace::Unhurried,
                    )?[0];
                    self.marks.insert((version, at), mark);
                    self.waited.extend((mark != RIGHT).then_some(version));
                }
            }
        }
        Ok(())
    }

    /// The versions that ran out of time, and were not seen to be wrong.
    pub(super) fn too_slow(&self) -> Vec<usize> {
        let mut slow: Vec<_> =
            self.marks.iter().filter(|(_, mark)| **mark == TOO_SLOW).map(|(it, _)| it.0).collect();
        let is_wrong = |version| {
            self.marks.iter().any(|(it, mark)| it.0 == version && ![RIGHT, TOO_SLOW].contains(mark))
        };
        slow.sort_unstable();
        slow.dedup();
        slow.retain(|&version| !is_wrong(version));
        slow
    }

    /// The versions that do best, each with its marks on the whole sieve.
    pub(super) fn best(
        &mut self,
        sieve: &Sieve,
        takes_long_shots: bool,
    ) -> io::Result<Vec<(usize, Vec<Mark>)>> {
        let (mut failed, _) = self.inputs(sieve);
        let slow_ones =
            failed.iter().position(|&at| self.base(at) == TOO_SLOW).unwrap_or(failed.len());
        failed.truncate(slow_ones.max(1));
        let signs: Vec<_> =
            failed.iter().copied().step_by(failed.len().div_ceil(SIGNS).max(1)).collect();
        let mut alive: Vec<_> = (0..self.count).collect();
        for &sign in &signs {
            // One that has done worse than the draft itself is not worth more runs.
            alive.retain(|&version| self.gain(version, Some(CRASHED + 1)).is_some());
            let likeliest = &alive[..alive.len().min(sieve.affordable(STEP))];
            self.run(sieve, likeliest, &[sign], self.pace)?;
        }
        alive.retain(|&version| self.gain(version, None) > Some(0));
        alive.sort_by_cached_key(|&version| Reverse(self.gain(version, None)));
        // Many edits do just the same, and would crowd out the others.
        let most = (sieve.affordable(2 * STEP) / sieve.inputs.len()).clamp(3, SHORTLIST);
        let mut seen = HashMap::<Vec<_>, usize>::new();
        alive.retain(|&version| {
            let count = seen
                .entry(signs.iter().map(|&at| self.marks.get(&(version, at)).copied()).collect())
                .or_default();
            *count += 1;
            *count <= most.div_ceil(2)
        });
        alive.truncate(most);
        let mends = |version: &usize| {
            failed.first().is_some_and(|&at| self.marks.get(&(*version, at)) == Some(&RIGHT))
        };
        let long_shots: Vec<_> = (0..self.count)
            .filter(|it| mends(it) && !alive.contains(it))
            .take(LONG_SHOTS)
            .collect();
        alive.extend(long_shots.into_iter().filter(|_| takes_long_shots));

        let all: Vec<_> = (0..sieve.inputs.len()).collect();
        for wave in all.chunks(8) {
            self.run(sieve, &alive, wave, Pace::Patient)?;
            let hangs = |version| {
                wave.iter()
                    .filter(|&&at| {
                        self.marks[&(version, at)] == TOO_SLOW && self.base(at) > CRASHED
                    })
                    .count()
            };
            alive.retain(|&version| hangs(version) < 2);
        }
        let marks = |version| (version, all.iter().map(|&at| self.marks[&(version, at)]).collect());
        Ok(alive.into_iter().map(marks).collect())
    }

    /// How far `version` is ahead of the draft. `None` if it has fallen below `floor` anywhere.
    fn gain(&self, version: usize, floor: Option<Mark>) -> Option<i32> {
        let mut gain = 0;
        for at in 0..self.inputs_seen {
            let Some(&mark) = self.marks.get(&(version, at)) else { continue };
            if floor.is_some_and(|floor| {
                mark < floor.min(self.base(at)) || self.base(at) == RIGHT && mark != RIGHT
            }) {
                return None;
            }
            gain += i32::from(mark) - i32::from(self.base(at));
        }
        Some(gain)
    }

    fn run(
        &mut self,
        sieve: &Sieve,
        versions: &[usize],
        inputs: &[usize],
        pace: Pace,
    ) -> io::Result<()> {
        let mut pairs: Vec<_> =
            versions.iter().flat_map(|&it| inputs.iter().map(move |&at| (it, at))).collect();
        pairs.retain(|pair| !self.marks.contains_key(pair));
        let jobs: Vec<_> =
            pairs.iter().map(|&(version, at)| (version, &sieve.inputs[at])).collect();
        let marks = sieve.marks(self.versions, &jobs, pace)?;
        self.inputs_seen = sieve.inputs.len();
        self.marks.extend(pairs.into_iter().zip(marks));
        Ok(())
    }
}
