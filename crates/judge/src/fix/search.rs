//! Which edits to try next, and of which draft.
//!
//! The edits of a draft are tried in tiers, the likeliest first. One that helps makes a new
//! draft. The next task is always the one that departs least from the best guess so far: by
//! its tier, by its number of edits, and by how many drafts have done better.

use std::collections::HashSet;
use std::io;
use std::time::{Duration, Instant};

use super::Fixable;
use super::diff::fix;
use super::draft::Draft;
use super::edits::Edit;
use super::proof::{Proof, Prover};
use super::ranking::{self, Clues};
use super::round::Round;
use super::sieve::{CRASHED, Mark, Pace, RIGHT, Sieve};
use crate::problem::Rejection;
use crate::program::{Source, Version, Versions};
use crate::report::{Repair, Stage};

const MOST_EDITS: usize = 3;
/// The edits in the first tier of a draft, and in each later one.
const FIRST_TIER: usize = 130;
const LATER_TIER: usize = 300;
/// So many of the likeliest are sifted before the rest of their tier, and then twice as many.
const FAVOURITES: usize = 33;
/// Of the drafts that get the same marks, so many are gone on from.
const TWINS: usize = 2;
/// A fix that the sanitizers object to is offered only if so many more are no better.
const RETRIES: usize = 3;

struct State {
    draft: Draft,
    /// On the inputs that the sieve had when it was found.
    marks: Vec<Mark>,
    score: usize,
    /// Those that are still to be tried, once they have been worked out.
    edits: Option<Vec<Edit>>,
    tiers_done: usize,
    /// Those that were cut off, and may only have needed more time.
    hurried: Vec<Edit>,
}

pub(super) struct Search<'a> {
    rejection: &'a Rejection<'a>,
    source: &'a Source,
    clues: Clues,
    sieve: Sieve<'a>,
    prover: Prover<'a>,
    /// The first is the original.
    states: Vec<State>,
    /// The texts that the proof has refused.
    refuted: HashSet<String>,
    tried: usize,
    budget: Duration,
    deadline: Instant,
}

impl State {
    /// A draft that does not finish says nothing of the time that a right one needs.
    fn is_blind(&self) -> bool {
        self.marks.iter().all(|&mark| mark == RIGHT || mark <= CRASHED)
    }

    fn new(draft: Draft, marks: Vec<Mark>, score: usize) -> Self {
        Self { draft, marks, score, edits: None, tiers_done: 0, hurried: Vec::new() }
    }
}

impl<'a> Search<'a> {
    pub(super) fn new(
        problem: &'a dyn Fixable,
        rejection: &'a Rejection<'a>,
        source: &'a Source,
        budget: Duration,
    ) -> Self {
        Self {
            rejection,
            source,
            clues: Clues::new(problem.bounds(), rejection),
            sieve: Sieve::new(rejection, source.language),
            prover: Prover::new(problem, rejection),
            states: vec![State::new(Draft::new(&source.text), Vec::new(), 0)],
            refuted: HashSet::from([source.text.clone()]),
            tried: 0,
            budget,
            deadline: Instant::now() + budget,
        }
    }

    pub(super) fn run(mut self) -> io::Result<Repair> {
        while let Some((state, pace)) = self.next_task().filter(|_| Instant::now() < self.deadline)
        {
            if let Some((draft, passed)) = self.try_edits(state, pace)? {
                return Ok(Repair::Found(fix(self.source, &draft.text, passed)));
            }
        }
        for state in self.first_steps() {
            if let Some(passed) = self.prover.is_a_step(&state.draft.text)? {
                return Ok(Repair::FirstStep(fix(self.source, &state.draft.text, passed)));
            }
        }
        Ok(Repair::NotFound(self.tried))
    }

    fn next_task(&self) -> Option<(usize, Pace)> {
        let mut tasks = Vec::new();
        for (at, state) in
            self.states.iter().enumerate().filter(|(_, it)| it.draft.depth < MOST_EDITS)
        {
            let is_better = |(place, other): &(usize, &State)| {
                other.draft.depth <= state.draft.depth && (other.score, at) > (state.score, *place)
            };
            let departure =
                3 * (state.draft.depth + self.states.iter().enumerate().filter(is_better).count());
            if state.edits.as_ref().is_none_or(|edits| !edits.is_empty()) {
                let step = if departure == 3 * state.draft.depth { 2 } else { 4 };
                tasks.push((departure + step * state.tiers_done, at, Pace::Hasty));
            }
            if !state.hurried.is_empty() {
                tasks.push((departure + if state.is_blind() { 1 } else { 7 }, at, Pace::Patient));
            }
        }
        tasks.into_iter().min_by_key(|task| task.0).map(|(_, at, pace)| (at, pace))
    }

    /// A fix among the next edits of a state, and the cases that it has passed.
    fn try_edits(&mut self, at: usize, pace: Pace) -> io::Result<Option<(Draft, usize)>> {
        self.show_progress();
        let must_stop =
            || Instant::now() > self.deadline || self.rejection.runner.program.is_interrupted();
        let (language, state) = (self.source.language, &mut self.states[at]);
        let base = state.draft.clone();
        let edits = if pace == Pace::Patient {
            std::mem::take(&mut state.hurried)
        } else {
            let edits =
                state.edits.get_or_insert_with(|| self.clues.edits(&base, language, &must_stop));
            let count = if state.tiers_done == 0 { FIRST_TIER } else { LATER_TIER };
            state.tiers_done += 1;
            self.tried += count.min(edits.len());
            edits.drain(..count.min(edits.len())).collect()
        };
        let drafts: Vec<_> = edits.iter().map(|edit| base.with(edit)).collect();
        let mut all = ranking::versions(&base.text, &drafts, language);
        let is_first = self.states[0].marks.is_empty();
        if is_first {
            let place = all.iter().find_map(|it| Some(it.statement.as_ref()?.0.clone()));
            let statement = place.map(|place| (place.clone(), base.text[place].into()));
            all.push(Version { text: base.text.clone(), statement });
        }
        let versions = self.build(&base.text, &all)?;
        if is_first {
            self.states[0].marks = self.sieve.calibrate(&versions, drafts.len())?;
            // Whatever it does here, the verdict has shown that it fails this one.
            self.states[0].marks[0] = self.states[0].marks[0].min(RIGHT - 1);
            self.states[0].score = self.score(&self.states[0].marks);
        }

        let mut round = Round::new(&versions, drafts.len(), &self.states[at].marks, pace);
        if let Some(found) = self.prove_any(&mut round, &versions, &drafts)? {
            return Ok(Some(found));
        }
        self.show_progress();
        if pace == Pace::Hasty {
            self.states[at]
                .hurried
                .extend(round.too_slow().into_iter().map(|it| edits[it].clone()));
        }
        if base.depth + 1 < MOST_EDITS && (pace == Pace::Hasty || self.states[at].is_blind()) {
            for (version, marks) in round.best(&self.sieve, is_first)? {
                let score = self.score(&marks);
                let twins = self.states.iter().filter(|it| it.marks == marks).count();
                let is_new = self.states.iter().all(|it| it.draft.text != drafts[version].text);
                let mends = |(old, new): (&Mark, &Mark)| *old != RIGHT && *new == RIGHT;
                let helps = score > self.states[at].score
                    || is_first && self.states[0].marks.iter().zip(&marks).any(mends);
                if helps && twins < TWINS && is_new {
                    self.states.push(State::new(drafts[version].clone(), marks, score));
                }
            }
        }
        Ok(None)
    }

    /// Each input on which a proof fails joins the sieve.
    fn prove_any(
        &mut self,
        round: &mut Round,
        versions: &Versions,
        drafts: &[Draft],
    ) -> io::Result<Option<(Draft, usize)>> {
        let (mut unclean, mut retries, mut count) = (None, 0, FAVOURITES.min(drafts.len()));
        while Instant::now() < self.deadline && retries <= RETRIES {
            let survivors = round.survivors(&self.sieve, count)?;
            let Some(&version) =
                survivors.iter().find(|&&it| !self.refuted.contains(&drafts[it].text))
            else {
                if count == drafts.len() {
                    break;
                }
                count = drafts.len().min(2 * count);
                continue;
            };
            self.show_progress();
            if let Some(input) = self.prover.sweep(&self.sieve, versions, version)? {
                self.sieve.inputs.push(input);
                self.refuted.insert(drafts[version].text.clone());
                continue;
            }
            let draft = self.reduced(drafts[version].clone())?;
            self.refuted.insert(draft.text.clone());
            retries += usize::from(unclean.is_some());
            match self.prover.prove(&draft.text, &self.sieve.inputs)? {
                Proof::Passes { cases, is_clean: true } => return Ok(Some((draft, cases))),
                Proof::Passes { cases, .. } => unclean = unclean.or(Some((draft, cases))),
                Proof::FailsOn(input) if !self.sieve.inputs.contains(&input) => {
                    self.sieve.inputs.push(input);
                }
                Proof::FailsOn(_) | Proof::Unsound => {}
            }
        }
        Ok(unclean)
    }

    /// `draft` without whatever the sieve can do without.
    fn reduced(&self, mut draft: Draft) -> io::Result<Draft> {
        loop {
            let mut lesser = draft.reductions();
            lesser.retain(|it| !self.refuted.contains(&it.text));
            let all = ranking::versions(&draft.text, &lesser, self.source.language);
            // What has been begun is finished, or a needless edit might be left in.
            let jobs = self.rejection.runner.options.jobs();
            let versions = Versions::build(
                self.rejection.runner.program,
                &draft.text,
                &all,
                jobs,
                Instant::now() + self.budget,
            )?;
            let mut found = None;
            for version in Round::new(&versions, all.len(), &self.states[0].marks, Pace::Patient)
                .survivors(&self.sieve, all.len())?
            {
                if self.prover.sweep(&self.sieve, &versions, version)?.is_none() {
                    found = Some(version);
                    break;
                }
            }
            match found {
                Some(version) => draft = lesser.swap_remove(version),
                None => return Ok(draft),
            }
        }
    }

    fn build(&self, base: &str, all: &[Version]) -> io::Result<Versions<'a>> {
        let runner = self.rejection.runner;
        Versions::build(runner.program, base, all, runner.options.jobs(), self.deadline)
    }

    /// The mean mark. To break what the original gets right counts double.
    fn score(&self, marks: &[Mark]) -> usize {
        let sum: usize = marks.iter().map(|&mark| usize::from(mark)).sum();
        100 * sum.saturating_sub(usize::from(RIGHT) * self.broken(marks)) / marks.len().max(1)
    }

    fn broken(&self, marks: &[Mark]) -> usize {
        self.states[0]
            .marks
            .iter()
            .zip(marks)
            .filter(|(old, new)| **old == RIGHT && **new != RIGHT)
            .count()
    }

    /// The best single edits that mend the failure shown and others, and break nothing.
    fn first_steps(&self) -> Vec<&State> {
        let is_a_step = |it: &&State| {
            it.draft.depth == 1 && it.marks[0] == RIGHT && self.broken(&it.marks) == 0
        };
        let mut steps: Vec<_> = self.states.iter().filter(is_a_step).collect();
        steps.sort_by_key(|state| std::cmp::Reverse(state.score));
        steps.truncate(TWINS);
        steps
    }

    fn show_progress(&self) {
        let left = self.deadline.saturating_duration_since(Instant::now());
        let [done, planned] =
            [self.budget.saturating_sub(left), self.budget].map(|it| it.as_secs() as usize);
        self.rejection.tester.tell(Stage::Fixing, done, planned);
    }
}
