//! Some drafts that are built together, and what each has done on the sieve.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io;

use super::bench::{Bench, Job};
use super::draft::Draft;
use super::mark::{Mark, gain};
use super::sieve::{Pace, Sieve, waves};
use crate::problem::Input;

/// So many drafts at a time are run on the dear inputs, since the first may well pass.
const FEW: usize = 4;
/// An edit that helps shows that on one of so many failing inputs.
const SIGNS: usize = 4;
/// So many of those edits are run on the whole sieve.
const SHORTLIST: usize = 12;
/// Many edits do just the same. So many of each such kind are on the shortlist.
const TWINS: usize = 4;

pub(super) struct Batch<'b, B: Bench> {
    bench: &'b B,
    build: B::Build,
    /// The likeliest first. A draft is known by its place here.
    pub(super) drafts: Vec<Draft>,
    /// For a draft and an input.
    marks: HashMap<(usize, usize), (Mark, Pace)>,
}

impl<'b, B: Bench> Batch<'b, B> {
    /// `drafts` have been made from the text `base`.
    pub(super) fn build(bench: &'b B, base: &str, drafts: Vec<Draft>) -> io::Result<Self> {
        Ok(Self { bench, build: bench.build(base, &drafts)?, drafts, marks: HashMap::new() })
    }

    /// Has the sieve learn how the original, which is the first draft, does when it is run so.
    pub(super) fn calibrate(&mut self, sieve: &mut Sieve) -> io::Result<()> {
        let ((cheap, _), mut too_slow) = (sieve.order(&[]), Vec::new());
        let jobs: Vec<_> =
            cheap.iter().map(|&at| Job::new(0, &sieve.inputs[at], sieve, Pace::Patient)).collect();
        for (at, (mark, time)) in cheap.into_iter().zip(self.bench.run(&self.build, &jobs)?) {
            // A right edit might take as long, so nothing could be learnt from it in time.
            if mark == Mark::CutOff && sieve.marks[at] == Mark::NotRun {
                too_slow.push(at);
            }
            sieve.times[at] = mark.has_finished().then_some(time);
            // A failure that shows only when the source is built by itself stands.
            if mark != Mark::Right || sieve.marks[at] == Mark::NotRun {
                sieve.marks[at] = mark;
            }
        }
        too_slow.sort_unstable();
        too_slow.into_iter().rev().for_each(|at| sieve.remove(at));
        Ok(())
    }

    /// The first of `candidates` that gets every input right. `base` are the marks of the draft
    /// that they were made from, and `pace` is for the first input. It can be asked again.
    pub(super) fn survivor(
        &mut self,
        mut candidates: Vec<usize>,
        (sieve, base): (&Sieve, &[Mark]),
        pace: Pace,
    ) -> io::Result<Option<usize>> {
        let is_unbeaten = |batch: &Self, draft: usize| {
            let is_right = |at| batch.mark(draft, at, pace).is_none_or(|it| it == Mark::Right);
            (0..sieve.inputs.len()).all(is_right)
        };
        candidates.retain(|&draft| is_unbeaten(self, draft));
        let (cheap, dear) = sieve.order(base);
        for (count, wave) in waves(&cheap).enumerate() {
            self.run(sieve, &candidates, wave, if count == 0 { pace } else { Pace::Patient })?;
            candidates.retain(|&draft| is_unbeaten(self, draft));
        }
        for few in candidates.chunks(FEW) {
            let mut few = few.to_vec();
            for &at in &dear {
                self.run(sieve, &few, &[at], if cheap.is_empty() { pace } else { Pace::Patient })?;
                few.retain(|&draft| is_unbeaten(self, draft));
            }
            if let Some(&first) = few.first() {
                return Ok(Some(first));
            }
        }
        Ok(None)
    }

    /// The drafts that do better than their base, or mend its first failure, with their marks.
    pub(super) fn helpers(
        &mut self,
        sieve: &Sieve,
        base: &[Mark],
    ) -> io::Result<Vec<(Draft, Vec<Mark>)>> {
        let (cheap, _) = sieve.order(base);
        let is_failed =
            |at: &usize| !matches!(base.get(*at), None | Some(Mark::Right | Mark::NotRun));
        let failed: Vec<_> = cheap.iter().copied().filter(is_failed).collect();
        let signs: Vec<_> = failed.iter().step_by(failed.len().div_ceil(SIGNS).max(1)).collect();
        let mut drafts: Vec<_> = (0..self.drafts.len()).collect();
        // What mends the first failure may go on to hang where a second mistake lies.
        let mends = |batch: &Self, draft: usize| {
            failed.first().is_some_and(|&at| batch.marks[&(draft, at)].0 == Mark::Right)
        };
        for &&at in &signs {
            self.run(sieve, &drafts, &[at], Pace::Hasty)?;
            let floor = base[at].min(Mark::Wrong(0));
            drafts.retain(|&draft| self.marks[&(draft, at)].0 >= floor || mends(self, draft));
        }
        // Two mistakes can hide each other, so that mending one breaks as much as it mends.
        let helps = |marks: &[Mark]| {
            gain(base, marks) > 0 || failed.first().is_some_and(|&at| marks[at] == Mark::Right)
        };
        drafts.retain(|&draft| helps(&self.all_marks(sieve, draft)));
        drafts.sort_by_cached_key(|&draft| Reverse(gain(base, &self.all_marks(sieve, draft))));
        let mut kinds = HashMap::new();
        drafts.retain(|&draft| {
            let marks: Vec<_> = signs.iter().map(|&&at| self.marks[&(draft, at)].0).collect();
            *kinds.entry(marks).and_modify(|count| *count += 1).or_insert(1) <= TWINS
        });
        drafts.truncate(SHORTLIST);
        for wave in waves(&cheap) {
            self.run(sieve, &drafts, wave, Pace::Patient)?;
            drafts.retain(|&draft| {
                let is_excused = |at| is_failed(at) && mends(self, draft);
                wave.iter().all(|at| self.marks[&(draft, *at)].0 > Mark::CutOff || is_excused(at))
            });
        }
        let with_marks = |draft: usize| (self.drafts[draft].clone(), self.all_marks(sieve, draft));
        Ok(drafts.into_iter().map(with_marks).filter(|(_, marks)| helps(marks)).collect())
    }

    /// The marks of one draft on inputs that are not in the sieve.
    pub(super) fn try_on(
        &self,
        draft: usize,
        inputs: &[Input],
        sieve: &Sieve,
        pace: Pace,
    ) -> io::Result<Vec<Mark>> {
        let jobs: Vec<_> = inputs.iter().map(|input| Job::new(draft, input, sieve, pace)).collect();
        Ok(self.bench.run(&self.build, &jobs)?.into_iter().map(|(mark, _)| mark).collect())
    }

    /// `None` if it has not been run, or was cut off in more haste than `pace`.
    fn mark(&self, draft: usize, input: usize, pace: Pace) -> Option<Mark> {
        let &(mark, given) = self.marks.get(&(draft, input))?;
        (mark != Mark::CutOff || given >= pace).then_some(mark)
    }

    fn all_marks(&self, sieve: &Sieve, draft: usize) -> Vec<Mark> {
        let mark = |at| self.mark(draft, at, Pace::Hasty).unwrap_or(Mark::NotRun);
        (0..sieve.inputs.len()).map(mark).collect()
    }

    fn run(
        &mut self,
        sieve: &Sieve,
        drafts: &[usize],
        inputs: &[usize],
        pace: Pace,
    ) -> io::Result<()> {
        let mut pairs: Vec<_> =
            drafts.iter().flat_map(|&draft| inputs.iter().map(move |&at| (draft, at))).collect();
        pairs.retain(|&(draft, at)| self.mark(draft, at, pace).is_none());
        let jobs: Vec<_> = pairs
            .iter()
            .map(|&(draft, at)| Job::new(draft, &sieve.inputs[at], sieve, pace))
            .collect();
        for (pair, (mark, _)) in pairs.into_iter().zip(self.bench.run(&self.build, &jobs)?) {
            self.marks.insert(pair, (mark, pace));
        }
        Ok(())
    }
}
