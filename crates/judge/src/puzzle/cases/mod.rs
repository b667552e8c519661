//! The inputs that a program is tried on.

mod edges;
mod orders;
mod rng;
mod searches;
mod survey;
#[cfg(test)]
mod tests;
mod thin;

use std::collections::HashSet;

use puzzle_core::{Field, Role};

use crate::puzzle::query::{Queries, Query};
use crate::puzzle::world::World;
use crate::report::Purpose;
use puzzle_core::erased::Rules;
use rng::Rng;
use survey::Survey;
pub(crate) use thin::needs;

/// The most queries in a file. A correct program may need 5 ms for each.
pub(crate) const FILE_QUERIES: usize = 50;
/// The random cases, where a run has many queries and where it has one.
const RANDOM_FILES: usize = 8;
const RANDOM_QUERIES: usize = 80;
const SMALL: u32 = 50;

/// The input of one run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// What it tests, in a few words of English.
    pub purpose: String,
    /// The numbers of its queries, end to end.
    pub queries: Vec<u32>,
    kind: Purpose,
    /// `purpose` as it was made, since a caller may give the case a name of their own.
    given: String,
}

impl Case {
    fn new(kind: Purpose, queries: &[Query]) -> Self {
        let (purpose, queries) = (kind.to_string(), Queries::of(queries).numbers().to_vec());
        Self { given: purpose.clone(), purpose, queries, kind }
    }

    /// What it tests, as data.
    pub fn kind(&self) -> Purpose {
        if self.purpose == self.given {
            self.kind.clone()
        } else {
            Purpose::Named(self.purpose.clone())
        }
    }

    /// The purpose as part of a file name: lowercase letters, digits and hyphens.
    pub fn slug(&self) -> String {
        self.kind().slug()
    }

    pub(crate) fn asked(&self, rules: &Rules) -> Queries {
        Queries::new(rules.fields, &self.queries)
    }
}

pub(crate) fn split(rules: &Rules, purpose: &Purpose, mut queries: Vec<Query>) -> Vec<Case> {
    queries.retain(|query| rules.allows(query));
    let runs = queries.chunks(if rules.counted { usize::MAX } else { 1 });
    runs.map(|run| Case::new(purpose.clone(), run)).collect()
}

/// As [`crate::cases`].
pub fn cases(rules: &Rules, seed: u64) -> Vec<Case> {
    let samples: Vec<_> =
        rules.samples.iter().map(|(query, _)| Query::new(rules.fields, query)).collect();
    // One sample for each choice of settings.
    let mut bases = samples.clone();
    bases.dedup_by_key(|query| query.with_ends(0, 0));

    let mut found: Vec<_> = samples.iter().map(|query| (Purpose::Sample, query.clone())).collect();
    found[rules.original_samples..].iter_mut().for_each(|(purpose, _)| *purpose = Purpose::Example);
    let mut random = Vec::new();
    for base in bases {
        let world = World::new(rules, base);
        let mut survey = Survey::new(&world);
        orders::derive(&mut survey);
        edges::derive(&mut survey);
        searches::derive(&mut survey);
        let rng = &mut Rng::new(seed);
        let count = if rules.counted { RANDOM_FILES * FILE_QUERIES } else { RANDOM_QUERIES };
        random.extend((0..count).map(|_| survey.random_query(rng)));
        found.append(&mut survey.found);
    }
    random.extend(other_settings(rules, seed));
    let mut seen = HashSet::new();
    found.retain(|(_, query)| rules.allows(query) && seen.insert(query.clone()));
    random.retain(|query| rules.allows(query) && seen.insert(query.clone()));

    let mut cases = if rules.counted { sequences(rules, &samples[0], &found) } else { Vec::new() };
    cases.extend(pack(rules, found));
    cases.sort_by_cached_key(|case| case.asked(rules).difficulty(rules));
    cases.extend(pack(rules, random.into_iter().map(|query| (Purpose::Random, query)).collect()));
    cases
}

/// Every start and goal up to [`SMALL`], the least first.
pub(crate) fn small_pairs(rules: &Rules) -> Vec<Case> {
    let sample = Query::new(rules.fields, rules.samples[0].0);
    let base =
        rules.field(Role::Limit).map_or(sample.clone(), |field| sample.with_limit(field.max));
    let mut ends: Vec<_> =
        (0..=SMALL).flat_map(|start| (0..=SMALL).map(move |goal| (start, goal))).collect();
    ends.sort_by_key(|&(start, goal)| start.max(goal));
    let queries = ends.into_iter().map(|(start, goal)| base.with_ends(start, goal));
    pack(
        rules,
        queries.filter(|it| rules.allows(it)).map(|it| (Purpose::SmallNumbers, it)).collect(),
    )
}

/// Random queries with settings that no sample has: tiny ones, where every edge
/// is near, and ones of any size.
fn other_settings(rules: &Rules, seed: u64) -> Vec<Query> {
    let (mut rng, mut queries) = (Rng::new(seed), Vec::new());
    if rules.field(Role::Setting).is_some() {
        for (span, count) in [(4, 200), (u32::MAX, 50)] {
            let mut draw = |it: &Field| rng.any_scale(it.min, it.min + span.min(it.max - it.min));
            let drawn = (0..10_000).map(|_| rules.fields.iter().map(&mut draw).collect::<Vec<_>>());
            let drawn = drawn.map(|numbers| Query::new(rules.fields, &numbers));
            queries.extend(drawn.filter(|query| rules.allows(query)).take(count));
        }
    }
    queries
}

/// Puts queries with one purpose into one file, where a run may have several.
fn pack(rules: &Rules, queries: Vec<(Purpose, Query)>) -> Vec<Case> {
    let room = if rules.counted { FILE_QUERIES } else { 1 };
    let mut files: Vec<(Purpose, Vec<Query>)> = Vec::new();
    for (purpose, query) in queries {
        match files.iter_mut().find(|(kind, file)| *kind == purpose && file.len() < room) {
            Some((_, file)) => file.push(query),
            None => files.push((purpose, vec![query])),
        }
    }
    files.into_iter().map(|(purpose, file)| Case::new(purpose, &file)).collect()
}

/// Files whose earlier queries would spoil the later ones if anything were kept.
fn sequences(rules: &Rules, sample: &Query, found: &[(Purpose, Query)]) -> Vec<Case> {
    let queries = || found.iter().map(|(_, query)| query);
    let smallest = queries().min_by_key(|query| query.alone().difficulty(rules)).unwrap_or(sample);
    let deepest = queries().max_by_key(|query| rules.length(query)).unwrap_or(smallest);
    let mut cases = split(rules, &Purpose::SingleQuery, vec![smallest.clone()]);
    let mut add = |purpose, first: &Query, second: &Query| {
        cases.extend(split(rules, &purpose, vec![first.clone(), second.clone()]));
    };
    for query in [smallest, sample, deepest] {
        let (start, goal) = (query.start(), query.goal());
        let unrelated = start.max(goal) / 2 + 7;
        add(Purpose::SameTwice, query, query);
        add(Purpose::ThenReverse, query, &query.with_ends(goal, start));
        add(Purpose::SameStart, query, &query.with_ends(start, unrelated));
        add(Purpose::SameGoal, query, &query.with_ends(unrelated, goal));
    }
    add(Purpose::ShortThenDeep, smallest, deepest);
    add(Purpose::DeepThenShort, deepest, smallest);
    cases
}
