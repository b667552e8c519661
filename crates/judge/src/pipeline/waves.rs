//! Which cases are made, in which order, and which are kept for the next time.

use std::collections::HashSet;
use std::io;

use super::ledger::{Case, Part, Pipeline, about};
use super::parts::{Answer, Flaw, Request, Size, Step};
use crate::problem::{LONG_INPUT, Need, Trial};
use crate::program::Key;
use crate::report::Purpose;
use crate::text::text;

/// The waves. Before the generated cases come the stored ones with answers, and those without.
pub(super) const FIRST_GENERATED: usize = 2;
pub(super) const SMALL_SHAPES: usize = FIRST_GENERATED + SEEDS_BEFORE.len() - 1;
const MIDDLE_SHAPES: usize = SMALL_SHAPES + 1;
const FIRST_LARGE: usize = MIDDLE_SHAPES + 1;
/// For each wave of generated cases, how many come before it. The last is the total.
pub(super) const SEEDS_BEFORE: [u64; 5] = [0, 8, 32, 96, 200];
/// Each `--seed` has so many of the generators' seeds to itself, and all fit an `int`.
const SEEDS_APART: u64 = 1000;
const ALL_SEEDS: u64 = 1_000_000_000;

const SMALL: Size = Size::AtMost(9);
const MIDDLE: Size = Size::AtMost(40);
/// A slow program is found sooner at an eighth of the bounds.
const EIGHTH: Size = Size::Halved(3);
const LARGE_A_WAVE: usize = 4;
/// No more large shapes are made once they come to so many bytes.
const LARGE_BYTES: usize = 24 << 20;
/// A slow program still gets one in so many of the cases that are like others.
const ALWAYS_ONE_IN: u64 = 4;

/// To be raised whenever the same parts would give other cases, or [`Record`] changes.
const VERSION: &str = "wave 1";
/// The place of the request; the input; the answer and its load; the solution; whether it is
/// full; its size.
type Record = (usize, String, String, f64, Option<usize>, bool, Option<(String, u64)>);

impl Pipeline<'_> {
    /// Starts on what the first generated cases need, while the learner's program is built.
    pub(crate) fn look_ahead(&self) {
        self.prepare_for(&self.plan(FIRST_GENERATED).unwrap_or_default());
    }

    pub(super) fn trials(&self, index: usize, is_python: bool) -> io::Result<Option<Vec<Trial>>> {
        let known = self.ledger().waves.get(index).cloned();
        if known.is_none() {
            self.ensure_generated(index)?;
        }
        let Some(cases) = known.map_or_else(|| self.make_wave(index), |it| Ok(Some(it)))? else {
            return if self.ledger().cases.is_empty() {
                Err(self.lack_of_cases())
            } else {
                Ok(None)
            };
        };
        let mut trials: Vec<_> = cases.iter().map(|case| self.trial(case, index)).collect();
        for (trial, _) in
            trials.iter_mut().zip(&cases).filter(|(_, it)| is_python && it.is_too_much_for_python)
        {
            trial.need = Need::OnRequest;
        }
        if index == MIDDLE_SHAPES {
            trials.extend(self.longest_if_full()?);
        }
        Ok(Some(trials))
    }

    /// The seeds from one place to another, shared out among the generators.
    pub(super) fn seeded(&self, places: std::ops::Range<u64>) -> Vec<Request> {
        let seeds = places.map(|place| self.seed.wrapping_mul(SEEDS_APART) % ALL_SEEDS + 1 + place);
        let turns = (0..self.menu.generators.len()).cycle().zip(seeds);
        turns.map(|(generator, seed)| Request::Seeded { generator, seed }).collect()
    }

    pub(super) fn shaped(&self, shape: usize, size: Size) -> Request {
        Request::Shaped { shape, size, seed: self.seed.wrapping_mul(SEEDS_APART) }
    }

    fn plan(&self, index: usize) -> Option<Vec<Request>> {
        let stored = |is_dear: bool, has_an_answer: Option<bool>| {
            let all = self.menu.stored.iter().enumerate();
            all.filter(move |(_, it)| is_dear == (it.is_dear && !it.is_a_sample))
                .filter(move |(_, it)| has_an_answer.is_none_or(|has| has == it.has_an_answer))
                .map(|(place, _)| Request::Stored(place))
        };
        let shapes = self.menu.shapes.iter().enumerate();
        Some(match index {
            ..FIRST_GENERATED => stored(false, Some(index == 0)).collect(),
            FIRST_GENERATED..SMALL_SHAPES => self.seeded(
                SEEDS_BEFORE[index - FIRST_GENERATED]..SEEDS_BEFORE[index - FIRST_GENERATED + 1],
            ),
            SMALL_SHAPES => {
                let first = self.seed.wrapping_mul(SEEDS_APART);
                let variant = |shape, it| Request::Shaped {
                    shape,
                    size: SMALL,
                    seed: first.wrapping_add(it),
                };
                shapes
                    .flat_map(|(shape, it)| (0..it.variants).map(move |it| variant(shape, it)))
                    .collect()
            }
            MIDDLE_SHAPES => {
                let middle = shapes
                    .filter(|(_, it)| it.has_a_large_form)
                    .map(|(shape, _)| self.shaped(shape, MIDDLE));
                middle.chain(self.menu.shapes.first().map(|_| self.shaped(0, EIGHTH))).collect()
            }
            _ => {
                let large: Vec<_> = stored(true, None).chain(self.large_shapes()).collect();
                let mut wave = large.chunks(LARGE_A_WAVE).nth(index - FIRST_LARGE)?.to_vec();
                let ledger = self.ledger();
                let made = ledger.waves[FIRST_LARGE..].iter().flatten().filter(|it| it.is_derived);
                if made.map(|it| it.input.len()).sum::<usize>() > LARGE_BYTES {
                    wave.retain(|it| matches!(it, Request::Stored(_)));
                }
                wave
            }
        })
    }

    /// Derived shapes that were one at a middle size, as a chain is with no graph, would be one when large.
    fn large_shapes(&self) -> Vec<Request> {
        let shape = |case: &Case| match case.request {
            Some(Request::Shaped { shape, .. }) => Some(shape),
            _ => None,
        };
        let mut shapes: Vec<_> =
            self.ledger().waves[MIDDLE_SHAPES].iter().filter_map(shape).collect();
        let sure = if self.menu.is_built_in { usize::MAX } else { 1 };
        shapes.extend((0..self.menu.shapes.len()).take(sure));
        shapes.sort_unstable();
        shapes.dedup();
        shapes.into_iter().map(|shape| self.shaped(shape, Size::Halved(0))).collect()
    }

    fn make_wave(&self, index: usize) -> io::Result<Option<Vec<Case>>> {
        let Some(requests) = self.plan(index) else { return Ok(None) };
        self.prepare_for(&requests);
        // Most wrong programs have failed by now, and would have had no use for it.
        if index == FIRST_GENERATED + 2 {
            self.prepare_for(&self.plan(SMALL_SHAPES).unwrap_or_default());
        }
        let mut cases = self.recall(&requests).map_or_else(|| self.make_all(&requests), Ok)?;
        let mut seen = HashSet::new();
        cases.retain(|case| seen.insert(case.input.clone()));
        // The smallest first, so that a small failure is the one that is found.
        cases.sort_by_key(
            |case| if self.purpose(case) == Purpose::Sample { 0 } else { case.input.len() },
        );
        let mut ledger = self.ledger();
        for case in &cases {
            ledger.cases.entry(case.input.clone()).or_insert_with(|| case.clone());
        }
        ledger.waves.push(cases.clone());
        Ok(Some(cases))
    }

    /// They are kept for the next time only if none was lost.
    fn make_all(&self, requests: &[Request]) -> io::Result<Vec<Case>> {
        let made = self.each(requests, |&request| self.make_case(request))?;
        let is_whole = made.iter().all(Result::is_ok) && self.ledger().flaws.is_empty();
        let cases: Vec<_> = made.into_iter().flatten().flatten().collect();
        if is_whole {
            self.keep(requests, &cases);
        }
        Ok(cases)
    }

    fn prepare_for(&self, requests: &[Request]) {
        let is_kept = || self.key(requests).is_some_and(|key| self.workshop.cache.has(&key));
        match requests.last() {
            _ if self.menu.solutions.is_empty() || is_kept() => {}
            Some(Request::Seeded { .. }) => self.ahead(Step::Generating),
            Some(Request::Shaped { .. }) => self.ahead(Step::Shaping),
            _ => {}
        }
    }

    pub(super) fn purpose(&self, case: &Case) -> Purpose {
        let file_name =
            |name: &str| name.rsplit(std::path::is_separator).next().unwrap_or(name).to_owned();
        match case.request {
            Some(Request::Stored(place)) if self.menu.stored[place].is_a_sample => Purpose::Sample,
            Some(Request::Stored(place)) => {
                Purpose::Named(file_name(&self.menu.stored[place].name))
            }
            Some(Request::Seeded { generator, seed }) => {
                Purpose::Generated(file_name(&self.menu.generators[generator]), seed)
            }
            Some(Request::Shaped { shape, .. }) => {
                Purpose::FromLimits(self.menu.shapes[shape].name.clone())
            }
            None => Purpose::Example,
        }
    }

    fn trial(&self, case: &Case, index: usize) -> Trial {
        let may_go = match case.request {
            Some(Request::Seeded { seed, .. }) => {
                index > FIRST_GENERATED && seed % ALWAYS_ONE_IN != 0
            }
            Some(Request::Shaped { seed, .. }) => seed % ALWAYS_ONE_IN != 0,
            _ => false,
        };
        let need = if may_go { Need::IfQuick } else { Need::Always };
        Trial {
            input: case.input.clone(),
            purpose: self.purpose(case),
            need,
            is_large: case.is_full,
        }
    }

    /// Finding out whether a case is near the limits takes a build, so it has waited till now.
    fn longest_if_full(&self) -> io::Result<Option<Trial>> {
        let longest = self.ledger().waves[..SMALL_SHAPES]
            .iter()
            .flatten()
            .max_by_key(|it| it.input.len())
            .cloned();
        let Some(case) = longest.filter(|it| it.input.len() > LONG_INPUT) else { return Ok(None) };
        Ok(self.parts.is_full(&case.input)?.then(|| Trial {
            is_large: true,
            need: Need::Always,
            ..self.trial(&case, 0)
        }))
    }

    /// Fails if the generators should have given a case that counts by this wave, and have not.
    fn ensure_generated(&self, index: usize) -> io::Result<()> {
        let is_missing = |part| matches!(self.lasting_flaw(part), Some(Flaw::Missing(_)));
        if index != SMALL_SHAPES
            || (0..self.menu.generators.len()).all(|it| is_missing(Part::Generator(it)))
            || (0..self.menu.solutions.len()).all(|it| is_missing(Part::Solution(it)))
        {
            return Ok(());
        }
        let ledger = self.ledger();
        let counts = |case: &Case| ledger.validity.get(&case.input).is_none_or(Result::is_ok);
        let has_one = ledger.waves[FIRST_GENERATED..].iter().flatten().any(counts);
        drop(ledger);
        if has_one { Ok(()) } else { Err(self.too_flawed()) }
    }

    fn lack_of_cases(&self) -> io::Error {
        if self.ledger().flaws.is_empty() {
            let why = text!(
                "it has no cases: no .in file and no generator";
                "테스트가 없습니다. .in 파일이나 generator가 있어야 합니다"
            );
            self.note(None, Flaw::Broken(about(&self.menu.name, &why)));
        }
        self.too_flawed()
    }

    /// `None` if the wave is as quick to make as to read.
    fn key(&self, requests: &[Request]) -> Option<Key> {
        let is_at_hand = |it: &Request| matches!(*it, Request::Stored(place) if self.menu.stored[place].has_an_answer);
        let mut key = self.menu.key.clone().filter(|_| !requests.iter().all(is_at_hand))?;
        key.add(format!("{VERSION} {requests:?}"));
        Some(key)
    }

    fn recall(&self, requests: &[Request]) -> Option<Vec<Case>> {
        let records: Vec<Record> =
            serde_json::from_slice(&self.workshop.cache.read(&self.key(requests)?)?).ok()?;
        let case = |(place, input, output, load, solution, is_full, size): Record| {
            let (request, answer) =
                (requests.get(place).copied(), Answer { output: output.into(), load });
            Case {
                request,
                input: input.into(),
                answer,
                solution,
                is_derived: self.is_derived(request),
                is_full,
                is_too_much_for_python: false,
                size,
            }
        };
        Some(records.into_iter().map(case).collect())
    }

    fn keep(&self, requests: &[Request], cases: &[Case]) {
        let Some(key) = self.key(requests) else { return };
        let record = |case: &Case| -> Option<Record> {
            let Case { request, input, answer, solution, is_full, size, .. } = case.clone();
            let place = requests.iter().position(|it| Some(*it) == request)?;
            Some((
                place,
                input.to_string(),
                answer.output.to_string(),
                answer.load,
                solution,
                is_full,
                size,
            ))
        };
        let records: Vec<_> = cases.iter().filter_map(record).collect();
        self.workshop
            .cache
            .write(&key, &serde_json::to_vec(&records).expect("strings and numbers are JSON"));
    }
}
