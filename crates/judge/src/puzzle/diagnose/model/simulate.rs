//! What a program with some deviations would make of a query.

use puzzle_core::erased::MoveIndex;
use puzzle_core::{Odds, Symptom, Trip};

use super::deviation::{Effect, Step};
use crate::puzzle::answer::{Answer, Form};
use crate::puzzle::diagnose::claim::Foreseen;
use crate::puzzle::diagnose::notebook::Row;
use crate::puzzle::diagnose::reading::Reply;
use crate::puzzle::query::Query;
use crate::puzzle::style::{Search, Style};
use crate::puzzle::world::World;

/// Programs differ in which state of a level they meet first, and in whether they
/// stop at the goal when they find it or when they take it. So a failure at a state
/// is neither ruled out nor certain within so many levels of the goal.
const BLUR: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Prediction {
    /// The length that it prints, if it finds the goal.
    length: Option<i64>,
    /// Whether it comes by that without its search.
    is_shortcut: bool,
    /// How it may fail instead.
    failure: Option<(Symptom, Odds)>,
}

impl Prediction {
    /// Whether its search finds the goal.
    pub(super) fn is_found(self) -> bool {
        self.length.is_some() && !self.is_shortcut && self.failure.is_none()
    }

    /// Just what comes out, unless that is left to chance.
    pub(super) fn foreseen(self) -> Option<Foreseen> {
        match self.failure {
            None => Some(self.length.map_or(Foreseen::NoAnswer, Foreseen::Number)),
            Some((Symptom::NoRoute, Odds::Always)) => Some(Foreseen::NoAnswer),
            Some((_, Odds::Always)) => Some(Foreseen::Failure),
            Some(_) => None,
        }
    }
}

pub(super) struct Simulator<'a> {
    world: &'a World<'a>,
    pub(super) search: Search,
}

/// The mistaken rules, on one trip.
struct Moves<'a> {
    world: &'a World<'a>,
    effects: &'a [&'a Effect],
    trip: Trip,
    costs: Vec<u32>,
    style: Option<&'a Style>,
    sees_goal_first: bool,
}

impl<'a> Moves<'a> {
    fn new(world: &'a World<'a>, effects: &'a [&'a Effect], query: &Query) -> Self {
        let (trip, costs) = (world.rules.trip(query), world.rules.costs.clone());
        let mut moves = Self { world, effects, trip, costs, style: None, sees_goal_first: false };
        for effect in effects {
            match effect {
                Effect::Misreads(change) => change(&mut moves.trip),
                Effect::Costs(mv, cost) => moves.costs[*mv] = *cost,
                Effect::Styled(style) => moves.style = Some(style),
                Effect::SeesGoalFirst => moves.sees_goal_first = true,
                _ => {}
            }
        }
        moves
    }

    #[inline]
    fn step(&self, from: u32, mv: MoveIndex) -> Option<u32> {
        let right = self.world.step(from, mv);
        if self.sees_goal_first && right == Some(self.trip.goal) {
            return right;
        }
        let to = self.effects.iter().fold(right, |to, effect| match effect {
            Effect::Rule(rule) => rule(Step { trip: self.trip, from, mv, to }),
            _ => to,
        });
        to.filter(|&to| to < self.world.size())
    }

    /// The least total of `costs` to a state that `is_goal`, up to `limit`.
    fn least(
        &self,
        search: &mut Search,
        costs: &[u32],
        limit: u32,
        is_goal: impl Fn(u32) -> bool,
    ) -> Option<u32> {
        search.answer(&Style::right(costs), self.trip.start, is_goal, |state, time, mv| {
            Some((self.step(state, mv)?, time + costs[mv])).filter(|&(_, later)| later <= limit)
        })
    }
}

impl<'a> Simulator<'a> {
    pub(super) fn new(world: &'a World<'a>) -> Self {
        Self { world, search: Search::new(world.size()) }
    }

    pub(super) fn predict(&mut self, effects: &[&Effect], query: &Query) -> Prediction {
        let moves = Moves::new(self.world, effects, query);
        let trip = moves.trip;
        if effects.iter().any(|effect| matches!(effect, Effect::Shortcut(applies) if applies(trip)))
        {
            return Prediction {
                length: self.world.rules.length(query).map(i64::from),
                is_shortcut: true,
                failure: None,
            };
        }
        let (world, search) = (self.world, &mut self.search);
        let (limit, is_goal) = (trip.limit.unwrap_or(world.size()), |state| state == trip.goal);
        let found = match moves.style {
            _ if trip.start >= world.size() => None,
            Some(style) => search.answer(style, trip.start, is_goal, |state, time, mv| {
                Some((moves.step(state, mv)?, time + moves.costs[mv]))
            }),
            None => moves.least(search, &moves.costs, limit, is_goal),
        };
        let found = found.filter(|&found| found <= limit);

        let mut prediction =
            Prediction { length: found.map(i64::from), is_shortcut: false, failure: None };
        for effect in effects {
            let (symptom, odds) = match effect {
                Effect::Counts(count) => {
                    prediction.length = prediction.length.map(|length| count(trip, length));
                    continue;
                }
                Effect::Fails(symptom, odds) => {
                    (*symptom, odds(trip, self.world.rules.length(query)))
                }
                Effect::StopsAt(symptom, stops) if trip.start < self.world.size() => {
                    let (depth, ones) = (found.unwrap_or(limit) + BLUR, vec![1; moves.costs.len()]);
                    let level = moves.least(search, &ones, depth, |state| {
                        stops(trip, state, &|mv| world.step(state, mv))
                    });
                    (
                        *symptom,
                        level.map_or(Odds::Never, |level| {
                            Odds::rising(depth, level.saturating_sub(1), level + 2 * BLUR)
                        }),
                    )
                }
                _ => continue,
            };
            if odds == Odds::Always || odds == Odds::Maybe && prediction.failure.is_none() {
                prediction.failure = Some((symptom, odds));
            }
        }
        prediction
    }

    /// Whether a program with `effects` could have given `row`.
    pub(super) fn allows(&self, effects: &[&Effect], prediction: Prediction, row: &Row) -> bool {
        if let Some((symptom, odds)) = prediction.failure {
            let shows = match symptom {
                Symptom::NoRoute => row.reply.is_blank(self.world),
                Symptom::Crash => row.reply == Reply::Crash,
                Symptom::Exhaustion => row.outcome.is_exhausted(),
                _ => row.is_wrong() && row.reply != Reply::Crash,
            };
            if shows || odds == Odds::Always {
                return shows;
            }
        }
        match (prediction.length, &row.reply) {
            _ if prediction.is_shortcut => row.is_right,
            (None, reply) => reply.is_blank(self.world),
            (Some(length), Reply::Answer(Answer::Moves(route))) => {
                let moves = Moves::new(self.world, effects, &row.query);
                let end =
                    route.iter().try_fold(moves.trip.start, |state, &mv| moves.step(state, mv));
                usize::try_from(length) == Ok(route.len()) && end == Some(moves.trip.goal)
            }
            // A route of no moves is printed as nothing.
            (Some(0), Reply::Nothing) => Form::of(self.world.rules.answer) == Form::Moves,
            (Some(length), reply) => reply.length() == Some(length),
        }
    }
}
