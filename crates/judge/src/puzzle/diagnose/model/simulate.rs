//! What a program with some deviations would make of a query.

use std::collections::VecDeque;

use puzzle_core::erased::MoveIndex;
use puzzle_core::{Odds, Symptom, Trip};

use super::deviation::{Effect, Habit, Step};
use crate::puzzle::answer::{Answer, Form};
use crate::puzzle::diagnose::claim::Foreseen;
use crate::puzzle::diagnose::oracle::Row;
use crate::puzzle::diagnose::reading::Reply;
use crate::puzzle::query::Query;
use crate::puzzle::world::World;

/// Programs differ in which state of a level they meet first, and in whether they
/// stop at the goal when they find it or when they take it. So a failure at a state
/// is neither ruled out nor certain within so many levels of the goal.
const BLUR: u32 = 2;
const UNSEEN: u32 = u32::MAX;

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
    pub(super) world: &'a World<'a>,
    /// For each state. A mistaken move may overshoot the range, so there is room.
    distances: Vec<u32>,
    is_done: Vec<bool>,
    touched: Vec<u32>,
    /// A state, its distance and the move that found it.
    queue: VecDeque<(u32, u32, MoveIndex)>,
    /// The states taken so far, by which fitting is budgeted.
    pub(super) work: u64,
}

/// The mistaken rules, on one trip.
struct Moves<'a> {
    world: &'a World<'a>,
    effects: &'a [&'a Effect],
    trip: Trip,
    extra: Option<fn(u32) -> Option<u32>>,
    goal_test: fn(u32, u32) -> bool,
    sees_goal_first: bool,
}

impl<'a> Moves<'a> {
    fn new(world: &'a World<'a>, effects: &'a [&'a Effect], query: &Query) -> Self {
        let trip = world.rules.trip(query);
        let mut moves = Self {
            world,
            effects,
            trip,
            extra: None,
            goal_test: |state, goal| state == goal,
            sees_goal_first: false,
        };
        for effect in effects {
            match effect {
                Effect::Reorders(numbers) => moves.trip = world.rules.trip(&numbers(query)),
                Effect::Misreads(change) => change(&mut moves.trip),
                Effect::Extra(formula) => moves.extra = Some(*formula),
                Effect::Goal(test) => moves.goal_test = *test,
                Effect::SeesGoalFirst => moves.sees_goal_first = true,
                _ => {}
            }
        }
        moves
    }

    fn is_goal(&self, state: u32) -> bool {
        (self.goal_test)(state, self.trip.goal)
    }

    /// What a move rightly costs. An extra one costs 1.
    fn cost(&self, mv: MoveIndex) -> u32 {
        self.world.rules.costs.get(mv).copied().unwrap_or(1)
    }

    fn count(&self) -> usize {
        self.world.moves().len() + usize::from(self.extra.is_some())
    }

    #[inline]
    fn step(&self, from: u32, mv: MoveIndex) -> Option<u32> {
        if mv == self.world.moves().len() {
            return self.extra?(from).filter(|&to| to < self.world.size());
        }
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
}

impl<'a> Simulator<'a> {
    pub(super) fn new(world: &'a World<'a>) -> Self {
        let size = world.size() as usize;
        Self {
            world,
            distances: vec![UNSEEN; size],
            is_done: vec![false; size],
            touched: Vec::new(),
            queue: VecDeque::new(),
            work: 0,
        }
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
        let limit = trip.limit.unwrap_or(UNSEEN - 2 * BLUR);
        let mut search = effects.iter().filter(|effect| {
            matches!(effect, Effect::Searches(..) | Effect::Styled(_) | Effect::Costs(..))
        });
        let found = match search.next() {
            _ if trip.start >= self.world.size() => None,
            Some(Effect::Searches(habit, order)) => self.by_habit(&moves, *habit, order),
            Some(Effect::Styled(style)) => {
                let step = |state, mv| Some((moves.step(state, mv)?, moves.cost(mv)));
                let (answer, takings) =
                    style.answer(self.world.size(), (trip.start, trip.goal), step);
                // Clearing its tables costs about as much as taking so many states.
                self.work += takings as u64 + u64::from(self.world.size() / 200);
                answer
            }
            Some(&&Effect::Costs(dear, cost)) => self.least(
                &moves,
                limit,
                &|mv| if mv == dear { cost } else { moves.cost(mv) },
                &|state| moves.is_goal(state),
            ),
            _ => self.least(&moves, limit, &|mv| moves.cost(mv), &|state| moves.is_goal(state)),
        };
        let found = found.filter(|&found| found <= limit);

        let mut prediction =
            Prediction { length: found.map(i64::from), is_shortcut: false, failure: None };
        for effect in effects {
            let (symptom, odds) = match effect {
                Effect::Counts(count) => {
                    prediction.length = prediction.length.and_then(|length| count(trip, length));
                    continue;
                }
                Effect::Fails(symptom, odds) => {
                    (*symptom, odds(trip, self.world.rules.length(query)))
                }
                Effect::StopsAt(symptom, stops) if trip.start < self.world.size() => {
                    let (depth, world) = (found.unwrap_or(limit) + BLUR, self.world);
                    let level = self.least(&moves, depth, &|_| 1, &|state| {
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
                usize::try_from(length) == Ok(route.len())
                    && end.is_some_and(|end| moves.is_goal(end))
            }
            // A route of no moves is printed as nothing.
            (Some(0), Reply::Nothing) => Form::of(self.world.rules.answer) == Form::Moves,
            (Some(length), reply) => reply.length() == Some(length),
        }
    }

    fn restart(&mut self, start: u32) {
        for state in self.touched.drain(..) {
            (self.distances[state as usize], self.is_done[state as usize]) = (UNSEEN, false);
        }
        self.queue.clear();
        self.queue.push_back((start, 0, MoveIndex::MAX));
        self.mark(start, 0);
    }

    fn mark(&mut self, state: u32, distance: u32) {
        self.distances[state as usize] = distance;
        self.touched.push(state);
    }

    /// The least cost of a route to a state that `is_goal`, up to `limit`.
    fn least(
        &mut self,
        moves: &Moves,
        limit: u32,
        cost: &dyn Fn(MoveIndex) -> u32,
        is_goal: &dyn Fn(u32) -> bool,
    ) -> Option<u32> {
        self.restart(moves.trip.start);
        let (mut best, is_uniform) = (None, (0..moves.count()).all(|mv| cost(mv) == 1));
        while let Some((state, distance, _)) = self.queue.pop_front() {
            self.work += 1;
            if distance > self.distances[state as usize]
                || best.is_some_and(|best| distance >= best)
            {
                continue;
            }
            if is_goal(state) {
                best = Some(distance);
                continue;
            }
            for mv in 0..moves.count() {
                let further = distance + cost(mv);
                if let Some(next) = moves
                    .step(state, mv)
                    .filter(|&next| further <= limit && further < self.distances[next as usize])
                {
                    self.mark(next, further);
                    if is_uniform && is_goal(next) {
                        return Some(further);
                    } else if further == distance {
                        self.queue.push_front((next, further, mv));
                    } else {
                        self.queue.push_back((next, further, mv));
                    }
                }
            }
        }
        best
    }

    /// What a search with `habit` has counted when it comes to the goal.
    fn by_habit(&mut self, moves: &Moves, habit: Habit, order: &[MoveIndex]) -> Option<u32> {
        let Trip { start, goal, .. } = moves.trip;
        let runs_to_the_end = habit == Habit::StartUnmarkedToTheEnd;
        self.restart(start);
        self.is_done[start as usize] = !runs_to_the_end && habit != Habit::StartUnmarked;

        let (mut taken, mut found) = (0, 0);
        while let Some((state, _, last)) = self.queue.pop_front() {
            self.work += 1;
            if moves.is_goal(state) && !runs_to_the_end {
                return Some(match habit {
                    Habit::CountsTaken => taken,
                    Habit::CountsFound => found,
                    _ => self.distances[state as usize],
                });
            }
            taken += 1;
            if habit == Habit::NotQueued(last) {
                continue;
            }
            for &mv in order.iter().filter(|&&mv| habit != Habit::NeverTwice(mv) || mv != last) {
                let next = match moves.step(state, mv) {
                    Some(next) if !self.is_done[next as usize] => next,
                    None if habit == Habit::StopsAtIllegal => break,
                    Some(_) if habit == Habit::StopsAtSeen => break,
                    _ => continue,
                };
                let cost = match habit {
                    Habit::Costs(dear, cost) if dear == mv => cost,
                    _ => moves.cost(mv),
                };
                let further = self.distances[state as usize] + cost;
                self.mark(next, further);
                self.is_done[next as usize] = true;
                self.queue.push_back((next, further, mv));
                found += 1;
                if habit == Habit::FirstMoveOnly {
                    break;
                }
            }
        }
        self.distances
            .get(goal as usize)
            .copied()
            .filter(|&distance| runs_to_the_end && distance != UNSEEN)
    }
}
