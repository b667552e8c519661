//! A best-first search over drafts: every single edit first, and then further edits of those
//! that have helped most.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io;
use std::time::Duration;

use super::batch::Batch;
use super::bench::{Bench, Proof};
use super::draft::Draft;
use super::edits::Edit;
use super::mark::{Mark, gain};
use super::ranking::{Clues, plainer};
use super::sieve::{Pace, Sieve};
use crate::problem::Input;

const MOST_EDITS: usize = 3;
/// The first batch is small, since the fix is often among the likeliest edits.
const FIRST_BATCH: usize = 48;
const LATER_BATCH: usize = 150;
/// Of the drafts that get the same marks, so many are edited further.
const TWINS: usize = 2;
/// What each edit of a lead, and each batch tried, adds to the cost of its edits.
const COST_OF_A_STEP: usize = 3;
/// A rarer edit that only helps most likely does so by chance, and is no first step.
const DEAREST_STEP: usize = 4;
/// How long a survivor is tried on further inputs, before it is built by itself for the proof.
const SWEEP_TIME: Duration = Duration::from_secs(1);
/// Fewer would cost more in starts of Java, and more would cost too much if all are slow.
const SWEPT_AT_ONCE: usize = 24;
/// A fix that keeps a defect of the original is offered only if so many more keep it too.
const RETRIES: usize = 2;

/// What the search ends with. A text comes with the number of cases that it has passed.
#[derive(Debug, PartialEq)]
pub(super) enum Ending {
    Fix(String, usize),
    FirstStep(String, usize),
    /// After so many drafts.
    Nothing(usize),
}

/// A draft that is worth editing further.
struct Lead {
    draft: Draft,
    marks: Vec<Mark>,
    /// Those that are still to be tried, once they have been listed.
    edits: Option<Vec<Edit>>,
    batches_tried: usize,
}

pub(super) struct Search<'b, B> {
    bench: &'b B,
    clues: &'b Clues,
    original: Draft,
    /// Its edits, the likeliest first.
    singles: Vec<Edit>,
    sieve: Sieve,
    /// Short inputs, for a survivor of the sieve.
    further: Vec<Input>,
    leads: Vec<Lead>,
    /// The texts that are known to be no fix.
    refuted: HashSet<String>,
    tried: usize,
}

impl<'b, B: Bench> Search<'b, B> {
    pub(super) fn new(
        source: &str,
        bench: &'b B,
        clues: &'b Clues,
        sieve: Sieve,
        further: Vec<Input>,
    ) -> Self {
        let (original, refuted) = (Draft::new(source), HashSet::from([source.into()]));
        let singles = clues.edits(&original, &|| bench.time_left().is_zero());
        Self {
            bench,
            clues,
            original,
            singles,
            sieve,
            further,
            leads: Vec::new(),
            refuted,
            tried: 0,
        }
    }

    pub(super) fn run(mut self) -> io::Result<Ending> {
        let mut singles = Vec::new();
        if let Some(fix) = self.single_edits(&mut singles)? {
            return Ok(fix);
        }
        // Finding the leads of a batch costs about as much as following one, so they take turns.
        let mut unscouted = singles.into_iter();
        while self.has_time() {
            if let Some(mut batch) = unscouted.next() {
                self.add_leads(&mut batch, &self.sieve.marks.clone())?;
            }
            let fix = match self.most_promising() {
                Some(lead) => self.follow(lead)?,
                None if unscouted.len() == 0 => break,
                None => None,
            };
            if let Some(fix) = fix {
                return Ok(fix);
            }
        }
        self.first_step()
    }

    /// Their `batches` are kept, to find leads in.
    fn single_edits(&mut self, batches: &mut Vec<Batch<'b, B>>) -> io::Result<Option<Ending>> {
        let (original, mut edits) = (&self.original.clone(), self.singles.clone());
        while !edits.is_empty() && self.has_time() {
            let is_first = batches.is_empty();
            let mut drafts = Vec::from_iter(is_first.then(|| original.clone()));
            drafts.extend(take(
                original,
                &mut edits,
                if is_first { FIRST_BATCH } else { LATER_BATCH },
            ));
            self.tried += drafts.len() - usize::from(is_first);
            let mut batch = Batch::build(self.bench, &original.text, drafts)?;
            if is_first {
                batch.calibrate(&mut self.sieve)?;
            }
            if let Some(fix) = self.fix_in(&mut batch, &self.sieve.marks.clone(), Pace::Hasty)? {
                return Ok(Some(fix));
            }
            batches.push(batch);
        }
        // Those that were cut off get more time: about a third of what is left.
        let (bench, third) = (self.bench, self.bench.time_left() / 3);
        let is_due = self.sieve.is_haste_a_risk();
        for batch in batches.iter_mut().take_while(|_| is_due && bench.time_left() > 2 * third) {
            if let Some(fix) = self.fix_in(batch, &self.sieve.marks.clone(), Pace::Patient)? {
                return Ok(Some(fix));
            }
        }
        Ok(None)
    }

    fn most_promising(&self) -> Option<usize> {
        let is_open = |lead: &Lead| lead.edits.as_ref().is_none_or(|edits| !edits.is_empty());
        // Of equals, `max_by_key` gives the last, and the earliest is wanted.
        let open = (0..self.leads.len()).rev().filter(|&at| is_open(&self.leads[at]));
        open.max_by_key(|&at| self.promise(&self.leads[at], self.leads[at].batches_tried))
    }

    /// A lead's gain counts for less the rarer its edits are, and with each batch tried in vain.
    fn promise(&self, Lead { draft, marks, .. }: &Lead, batches_tried: usize) -> usize {
        let gain = usize::try_from(gain(&self.sieve.marks, marks)).unwrap_or(0);
        gain / (draft.cost + COST_OF_A_STEP * (draft.depth + batches_tried))
    }

    /// Tries the next edits of a lead.
    fn follow(&mut self, lead: usize) -> io::Result<Option<Ending>> {
        let must_stop = || self.bench.time_left().is_zero();
        let Lead { draft, marks, edits, batches_tried } = &mut self.leads[lead];
        let edits = edits.get_or_insert_with(|| self.clues.edits(draft, &must_stop));
        let mut batch = Batch::build(self.bench, &draft.text, take(draft, edits, LATER_BATCH))?;
        *batches_tried += 1;
        let (marks, can_go_deeper) = (marks.clone(), draft.depth + 1 < MOST_EDITS);
        self.tried += batch.drafts.len();
        let fix = self.fix_in(&mut batch, &marks, Pace::Hasty)?;
        if fix.is_none() && can_go_deeper {
            self.add_leads(&mut batch, &marks)?;
        }
        Ok(fix)
    }

    fn add_leads(&mut self, batch: &mut Batch<B>, base: &[Mark]) -> io::Result<()> {
        for (draft, marks) in batch.helpers(&self.sieve, base)? {
            let twins = self.leads.iter().filter(|lead| lead.marks == marks).count();
            let is_new =
                draft.depth > 0 && self.leads.iter().all(|lead| lead.draft.text != draft.text);
            let is_ahead = draft.depth == 1 || gain(&self.sieve.marks, &marks) > 0;
            if is_new && twins < TWINS && is_ahead {
                self.leads.push(Lead { draft, marks, edits: None, batches_tried: 0 });
            }
        }
        Ok(())
    }

    /// The first draft of `batch` that can be proved. Each input that refutes one joins the sieve.
    fn fix_in(
        &mut self,
        batch: &mut Batch<B>,
        base: &[Mark],
        pace: Pace,
    ) -> io::Result<Option<Ending>> {
        let mut with_old_defect = Vec::new();
        while self.has_time() && with_old_defect.len() <= RETRIES {
            let candidates = self.unrefuted(batch);
            let Some(survivor) = batch.survivor(candidates, (&self.sieve, base), pace)? else {
                break;
            };
            if let Some(input) = self.sweep(batch, survivor)? {
                self.refuted.insert(batch.drafts[survivor].text.clone());
                self.sieve.add(input);
                continue;
            }
            let text = self.plainest(batch.drafts[survivor].clone())?.text;
            self.refuted.insert(text.clone());
            match self.bench.prove(&text)? {
                Proof::Passes(cases) => return Ok(Some(Ending::Fix(text, cases))),
                Proof::PassesWithOldDefect(cases) => with_old_defect.push(Ending::Fix(text, cases)),
                Proof::FailsOn(input) => self.sieve.add(input),
                Proof::Unsound => {}
            }
        }
        Ok(with_old_defect.into_iter().next())
    }

    /// One of the further inputs that a draft gets wrong, of as many as there is time for.
    fn sweep(&self, batch: &Batch<B>, draft: usize) -> io::Result<Option<Input>> {
        let until = self.bench.time_left().saturating_sub(SWEEP_TIME);
        for inputs in
            self.further.chunks(SWEPT_AT_ONCE).take_while(|_| self.bench.time_left() > until)
        {
            let marks = batch.try_on(draft, inputs, &self.sieve, Pace::Patient)?;
            let is_wrong = |mark: &Mark| matches!(mark, Mark::Crashed | Mark::Wrong(_));
            if let Some(at) = marks.iter().position(is_wrong) {
                return Ok(Some(inputs[at].clone()));
            }
            // A proof would wait far longer for one that never ends.
            if let Some(at) = marks.iter().position(|&mark| mark == Mark::CutOff) {
                let again = batch.try_on(draft, &inputs[at..=at], &self.sieve, Pace::Unhurried)?;
                return Ok((again == [Mark::CutOff]).then(|| inputs[at].clone()));
            }
        }
        Ok(None)
    }

    /// Drops or swaps a part of `draft`, for as long as the result still passes.
    fn plainest(&self, mut draft: Draft) -> io::Result<Draft> {
        'simplifying: loop {
            let mut rivals = [draft.reductions(), draft.deletions(self.clues.language)].concat();
            let mut edits = plainer(&self.original.text, &draft.text, &self.singles);
            rivals.extend(take(&self.original, &mut edits, FIRST_BATCH));
            let mut batch = Batch::build(self.bench, &draft.text, rivals)?;
            let (mut left, sieve) = (self.unrefuted(&batch), (&self.sieve, &self.sieve.marks[..]));
            while let Some(rival) = batch.survivor(left.clone(), sieve, Pace::Patient)? {
                if self.sweep(&batch, rival)?.is_none() {
                    draft = batch.drafts.swap_remove(rival);
                    continue 'simplifying;
                }
                left.retain(|&other| other > rival);
            }
            return Ok(draft);
        }
    }

    /// The best single edit that mends the failure shown, and can be proved a step.
    fn first_step(&self) -> io::Result<Ending> {
        let is_a_step = |lead: &&Lead| {
            lead.draft.depth == 1 && lead.draft.cost <= DEAREST_STEP && lead.marks[0] == Mark::Right
        };
        let mut steps: Vec<_> = self.leads.iter().filter(is_a_step).collect();
        steps.sort_by_key(|it| Reverse(self.promise(it, 0)));
        for Lead { draft, .. } in steps.into_iter().take(1 + RETRIES) {
            if let Some(cases) = self.bench.prove_step(&draft.text)? {
                return Ok(Ending::FirstStep(draft.text.clone(), cases));
            }
        }
        Ok(Ending::Nothing(self.tried))
    }

    fn unrefuted(&self, batch: &Batch<B>) -> Vec<usize> {
        let places = 0..batch.drafts.len();
        places.filter(|&at| !self.refuted.contains(&batch.drafts[at].text)).collect()
    }

    fn has_time(&self) -> bool {
        !self.bench.time_left().is_zero()
    }
}

/// The drafts that the next `count` of `edits` make of `base`.
fn take(base: &Draft, edits: &mut Vec<Edit>, count: usize) -> Vec<Draft> {
    edits.drain(..count.min(edits.len())).map(|edit| base.with(&edit)).collect()
}
