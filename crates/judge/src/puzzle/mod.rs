//! The third layer, which knows moves and states, and no puzzle in particular.
//!
//! It makes a [`Problem`] of any puzzle: cases derived from the rules, answers checked by
//! replaying them, and causes read from the program's answers.

mod answer;
mod cases;
mod diagnose;
mod query;
mod smaller;
mod speed;
mod style;
#[cfg(test)]
mod testing;
mod world;

use std::collections::BTreeSet;
use std::io;
use std::time::{Duration, Instant};

use puzzle_core::Field;
use puzzle_core::erased::Rules;

pub(crate) use answer::{check, output_limit_for};
pub(crate) use cases::split;
pub use cases::{Case, cases};
pub(crate) use query::Queries;
use query::Query;

use crate::fix::Fixable;
use crate::problem::{
    Check, Diagnosis, Expert, Input, Outcome, Problem, Room, Rung, Tester, Trial, halved,
};
use crate::program::{Language, Method, Ready};
use crate::report::{Bounded, Outline, Pair, Purpose, Report};
use crate::text::trail;

/// The most queries in one run under the sanitizers.
const CHECKED_QUERIES: usize = 6;
/// One that nobody is likely to have asked for.
const OTHER_SEED: u64 = 0x5EC0_2D5E_ED00;

pub(crate) struct PuzzleProblem<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) cases: &'a [Case],
}

impl PuzzleProblem<'_> {
    fn read(&self, input: &Input) -> Queries {
        Queries::read(self.rules, input)
    }
}

impl Problem for PuzzleProblem<'_> {
    fn limits(&self) -> (Duration, u32) {
        (Duration::from_secs(self.rules.seconds.into()), self.rules.mebibytes)
    }

    fn room(&self, input: &Input) -> Room {
        let queries = self.read(input);
        Room {
            time_factor: queries.query_count().div_ceil(cases::FILE_QUERIES) as u32,
            output: output_limit_for(self.rules, &queries),
            is_divisible: queries.query_count() > 1,
        }
    }

    fn wave(&self, index: usize, language: Option<Language>) -> io::Result<Option<Vec<Trial>>> {
        let trial = |(case, need): (&Case, _)| Trial {
            input: case.asked(self.rules).input(self.rules),
            purpose: case.kind(),
            need,
            // Its cases always go to the ends of its ranges.
            is_large: true,
        };
        let needs = || cases::needs(self.rules, self.cases, language);
        Ok((index == 0).then(|| self.cases.iter().zip(needs()).map(trial).collect()))
    }

    fn rung(&self, input: &Input, halvings: u32) -> io::Result<Option<Rung>> {
        let mut queries: Vec<_> = self.read(input).queries().collect();
        if queries.len() > 1 {
            queries.truncate(queries.len() >> halvings);
        } else {
            queries = halved(input, halvings)
                .map_or_else(Vec::new, |it| self.read(&it).queries().collect());
        }
        let is_in_range = |query: &Query| {
            self.rules.fields.iter().zip(&**query).all(|(field, it)| field.min <= *it)
        };
        let is_valid = !queries.is_empty()
            && queries.iter().all(|it| is_in_range(it) && self.rules.allows(it));
        Ok(is_valid.then(|| Rung { input: Queries::of(&queries).input(self.rules), size: None }))
    }

    fn outline(&self) -> io::Result<Outline> {
        let range = |field: &Field| Bounded {
            name: field.name.into(),
            is_a_length: false,
            least: field.min.into(),
            most: field.max.into(),
        };
        let example = self.rules.samples.first().map(|(query, answer)| Pair {
            purpose: Purpose::Sample,
            input: Queries::new(self.rules.fields, query).input(self.rules).to_string(),
            output: Some((*answer).into()),
        });
        Ok(Outline { ranges: self.rules.fields.iter().map(range).collect(), example })
    }

    fn check(&self, input: &Input, output: &str) -> io::Result<Check> {
        Ok(check(self.rules, &self.read(input), output.as_bytes()))
    }

    fn right_output(&self, input: &Input) -> Option<String> {
        Some(self.rules.answers(self.read(input).numbers()))
    }

    fn smaller(&self, failure: &Outcome) -> io::Result<Vec<Input>> {
        let culprit = failure.mismatch.as_ref().map_or(0, |wrong| wrong.index);
        let proposals = smaller::proposals(self.rules, &self.read(&failure.input), culprit);
        Ok(proposals.iter().map(|queries| queries.input(self.rules)).collect())
    }

    fn edges(&self, trials: &[Trial]) -> Vec<Input> {
        let mut edges: Vec<_> = trials.iter().filter(|trial| trial.purpose.is_edge()).collect();
        // The rules of some puzzles have more edges than there are runs.
        edges.sort_by_key(|trial| {
            matches!(trial.purpose, Purpose::NeededAtEdge(_) | Purpose::UselessAtEdge(_))
        });
        let shorten = |trial: &Trial| {
            let first: Vec<_> = self.read(&trial.input).queries().take(CHECKED_QUERIES).collect();
            Queries::of(&first).input(self.rules)
        };
        edges.into_iter().map(shorten).collect()
    }

    fn spell(&self, input: &Input) -> Option<String> {
        self.read(input).only_query().map(|query| query.to_string())
    }
}

impl Fixable for PuzzleProblem<'_> {
    fn bounds(&self) -> Vec<i64> {
        let bounds: BTreeSet<_> = self.rules.fields.iter().map(|field| field.max.into()).collect();
        bounds.into_iter().rev().collect()
    }

    fn other_seed(&self) -> io::Result<Vec<Input>> {
        let random =
            cases(self.rules, OTHER_SEED).into_iter().filter(|it| it.kind() == Purpose::Random);
        Ok(random.map(|case| case.asked(self.rules).input(self.rules)).collect())
    }

    fn near(&self, failure: &Input, others: &[Input]) -> Vec<Input> {
        let (own, mut near) = (self.read(failure).query(0), Vec::new());
        for other in others.iter().map(|it| self.read(it).query(0)) {
            near.extend((0..own.len()).map(|field| other.with_number(field, own[field])));
        }
        let cases = split(self.rules, &Purpose::Random, near);
        cases.iter().map(|case| case.asked(self.rules).input(self.rules)).collect()
    }

    fn small_inputs(&self) -> Vec<Input> {
        let cases = cases::small_pairs(self.rules);
        cases.iter().map(|case| case.asked(self.rules).input(self.rules)).collect()
    }
}

impl Expert for PuzzleProblem<'_> {
    fn route(&self, failure: &Outcome) -> Option<String> {
        let queries = self.read(&failure.input);
        let culprit = match &failure.mismatch {
            Some(wrong) => queries.queries().nth(wrong.index),
            None => queries.only_query(),
        };
        let route = culprit.and_then(|query| self.rules.route(&query));
        route.filter(|it| !it.moves.is_empty()).map(|route| trail(&route.states))
    }

    fn diagnose(
        &self,
        tester: &Tester,
        failure: &Outcome,
        method: Method,
        deadline: Instant,
    ) -> io::Result<Diagnosis> {
        diagnose::diagnose(self.rules, self.cases, tester, failure, method, deadline)
    }

    fn describe_speed(
        &self,
        tester: &Tester,
        program: &Ready,
        trials: &[Trial],
        report: &mut Report,
    ) -> io::Result<()> {
        speed::describe(self.rules, tester, program, trials, report)
    }
}
