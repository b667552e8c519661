//! A puzzle's own list of mistakes, as deviations.

use bfs_core::Space;
use puzzle_core::{Model, Move, Odds, Puzzle};

use super::catalog::orders;
use super::deviation::{Deviation, Effect, Habit};
use crate::finding::{Cause, Finding};
use crate::rules::move_index;

pub(crate) fn known_mistakes<P: Puzzle>() -> Vec<Deviation> {
    let mut deviations = Vec::new();
    for mistake in P::MISTAKES {
        let cause = Cause::Known {
            id: mistake.id,
            description: mistake.description,
            korean: mistake.korean,
        };
        let effects = mistake.models.iter().flat_map(effects::<P>);
        deviations.extend(effects.map(|effect| Deviation::new(cause.clone(), effect)));
    }
    deviations
}

/// `Model` may grow. A variant that is missing here fails the lint, and would stop
/// the judge before it had run a program.
#[deny(clippy::wildcard_enum_match_arm)]
fn effects<P: Puzzle>(model: &Model<Move<P>>) -> Vec<Effect> {
    vec![match *model {
        Model::Rule(rule) => {
            Effect::Rule(Box::new(move |step| rule(step.trip, step.from, P::Space::MOVES[step.mv])))
        }
        Model::Excludes(state) => {
            Effect::Rule(Box::new(move |step| step.to.filter(|&to| to != state)))
        }
        Model::Misreads(change) => Effect::misreading(change),
        Model::NeverTwice(mv) => {
            let habit = Habit::NeverTwice(move_index::<P>(mv));
            return orders(P::Space::MOVES.len())
                .into_iter()
                .map(|order| Effect::Searches(habit, order))
                .collect();
        }
        Model::StopsAt(symptom, stops) => {
            Effect::StopsAt(symptom, Box::new(move |trip, state, _| stops(trip, state)))
        }
        Model::Length(length) => Effect::Counts(Box::new(move |trip, found| {
            Some(length(trip, found.try_into().ok()?).into())
        })),
        Model::Fails(symptom, odds) => Effect::Fails(
            symptom,
            Box::new(move |trip, fewest| fewest.map_or(Odds::Never, |it| odds(trip, it))),
        ),
        Model::KeepsState => Effect::Words(|cause| matches!(cause, Cause::StateKept { .. })),
        Model::JoinsAnswers => Effect::Words(|cause| *cause == Cause::AnswersJoined),
        _ => unimplemented!("the judge cannot simulate this model"),
    }]
}

/// `causes`, each in the puzzle's own words if it has some.
pub(in crate::diagnose) fn in_own_words(causes: Vec<Cause>, known: &[Deviation]) -> Vec<Finding> {
    let reword = |cause: Cause| {
        let own =
            known.iter().find(|it| matches!(it.effect, Effect::Words(is_for) if is_for(&cause)));
        own.and_then(|it| it.cause.clone()).unwrap_or(cause).into()
    };
    causes.into_iter().map(reword).collect()
}
