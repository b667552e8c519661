//! The inputs that a program is tried on.

mod rng;
mod rules;
mod searches;
mod survey;

use std::collections::HashSet;

use puzzle_core::{Field, Puzzle, Role, Trip};

use crate::query::{allowed, between, each, field, size};
use rng::Rng;
use survey::Survey;

/// The most queries in a file. A correct program may need 5 ms for each.
pub(crate) const FILE_QUERIES: usize = 50;
pub(crate) const RANDOM: &str = "random";

/// The input of one run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// What it tests, in a few words.
    pub purpose: String,
    /// The numbers of its queries, end to end.
    pub queries: Vec<u32>,
}

impl Case {
    /// Makes cases of valid `queries`, as the original problem would ask them:
    /// one a run unless its input has a count, and none that it forbids.
    pub fn split<P: Puzzle>(purpose: &str, queries: &[u32]) -> Vec<Self> {
        let kept: Vec<&[u32]> = each::<P>(queries).filter(|query| allowed::<P>(query)).collect();
        let runs = kept.chunks(if P::COUNTED { usize::MAX } else { 1 });
        runs.map(|run| Self { purpose: purpose.into(), queries: run.concat() }).collect()
    }

    /// The purpose as part of a file name: lowercase letters, digits and hyphens.
    pub fn slug(&self) -> String {
        let signs = [("+", "plus "), (" -", " minus "), ("*", "times ")];
        let spaced = format!(" {}", self.purpose.to_lowercase());
        let spelled = signs.iter().fold(spaced, |text, (sign, word)| text.replace(sign, word));
        let words =
            spelled.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join("-")
    }
}

/// The telling cases, smallest first, and then random ones. Only the random
/// ones depend on `seed`, and all are the same on every machine.
pub fn cases<P: Puzzle>(seed: u64) -> Vec<Case> {
    // One sample for each choice of settings.
    let mut bases: Vec<_> = P::SAMPLES.iter().map(|(query, _)| *query).collect();
    bases.dedup_by_key(|query| between::<P>(query, 0, 0));

    let mut found: Vec<_> =
        P::SAMPLES.iter().map(|(query, _)| ("sample".into(), query.to_vec())).collect();
    let mut random = Vec::new();
    for base in bases {
        let mut survey = Survey::<P>::new(base);
        rules::derive(&mut survey);
        searches::derive(&mut survey);
        let rng = &mut Rng::new(seed);
        random.extend(
            (0..if P::COUNTED { 8 * FILE_QUERIES } else { 80 }).map(|_| survey.random_query(rng)),
        );
        found.append(&mut survey.found);
    }
    random.extend(other_settings::<P>(seed));
    let mut seen = HashSet::new();
    found.retain(|(_, query)| allowed::<P>(query) && seen.insert(query.clone()));
    random.retain(|query| allowed::<P>(query) && seen.insert(query.clone()));

    let mut cases = if P::COUNTED { sequences::<P>(&found) } else { Vec::new() };
    cases.extend(pack::<P>(found));
    cases.sort_by_cached_key(|case| size::<P>(&case.queries));
    cases.extend(pack::<P>(random.into_iter().map(|query| (RANDOM.into(), query)).collect()));
    cases
}

/// Random queries with settings that no sample has: tiny ones, where every edge
/// is near, and ones of any size.
fn other_settings<P: Puzzle>(seed: u64) -> Vec<Vec<u32>> {
    let (mut rng, mut queries) = (Rng::new(seed), Vec::new());
    if field::<P>(Role::Setting).is_some() {
        for (span, count) in [(4, 200), (u32::MAX, 50)] {
            let mut draw = |it: &Field| rng.any_scale(it.min, it.min + span.min(it.max - it.min));
            let drawn = (0..10_000).map(|_| P::FIELDS.iter().map(&mut draw).collect::<Vec<_>>());
            queries.extend(drawn.filter(|query| allowed::<P>(query)).take(count));
        }
    }
    queries
}

/// Puts queries with one purpose into one file, where a run may have several.
fn pack<P: Puzzle>(queries: Vec<(String, Vec<u32>)>) -> Vec<Case> {
    let room = if P::COUNTED { FILE_QUERIES } else { 1 } * P::FIELDS.len();
    let mut cases: Vec<Case> = Vec::new();
    for (purpose, queries) in queries {
        match cases.iter_mut().find(|case| case.purpose == purpose && case.queries.len() < room) {
            Some(case) => case.queries.extend(queries),
            None => cases.push(Case { purpose, queries }),
        }
    }
    cases
}

/// Files whose earlier queries would spoil the later ones if anything were kept.
fn sequences<P: Puzzle>(found: &[(String, Vec<u32>)]) -> Vec<Case> {
    let queries = || found.iter().map(|(_, query)| &query[..]);
    let smallest = queries().min_by_key(|query| size::<P>(query)).expect("a puzzle has samples");
    let deepest = queries().max_by_key(|query| P::length(query)).unwrap_or(smallest);
    let mut cases = Case::split::<P>("a single query", smallest);
    let mut add = |purpose, first: &[u32], second: &[u32]| {
        cases.extend(Case::split::<P>(purpose, &[first, second].concat()));
    };
    for query in [smallest, P::SAMPLES[0].0, deepest] {
        let Trip { start, goal, .. } = Trip::of::<P>(query);
        let other = start.max(goal) / 2 + 7;
        add("the same query twice", query, query);
        add("a query, then its reverse", query, &between::<P>(query, goal, start));
        add("the same start, another goal", query, &between::<P>(query, start, other));
        add("the same goal, another start", query, &between::<P>(query, other, goal));
    }
    add("a short search, then a deep one", smallest, deepest);
    add("a deep search, then a short one", deepest, smallest);
    cases
}
