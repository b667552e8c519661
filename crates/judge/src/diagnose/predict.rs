//! What a program with a given mistake would do.

use bfs_core::{Searcher, Space};
use puzzle_core::{Answer, Model, Move, Odds, Puzzle, Symptom, Trip};

use crate::answer::{self, check, decode_output, parse};
use crate::query::Input;
use crate::rules::Rules;
use crate::run::{Outcome, Verdict};

struct Mistaken<P, F> {
    size: u32,
    rule: F,
    puzzle: std::marker::PhantomData<P>,
}

impl<P: Puzzle, F: Fn(u32, Move<P>) -> Option<u32>> Space for Mistaken<P, F> {
    type Move = Move<P>;
    const MOVES: &'static [Move<P>] = P::Space::MOVES;

    fn size(&self) -> u32 {
        self.size
    }

    fn apply(&self, state: u32, mv: Move<P>) -> Option<u32> {
        (self.rule)(state, mv).filter(|&next| next < self.size)
    }
}

fn searcher<P: Puzzle>(
    size: u32,
    rule: impl Fn(u32, Move<P>) -> Option<u32>,
) -> Searcher<impl Space> {
    Searcher::new(Mistaken { size, rule, puzzle: std::marker::PhantomData::<P> })
}

/// Whether the program fails on an input, and how it does if so.
#[derive(Clone, Copy)]
pub(crate) struct Prediction {
    pub(crate) odds: Odds,
    shows: Shows,
}

#[derive(Clone, Copy, PartialEq)]
enum Shows {
    Length(u32),
    Symptom(Symptom),
}

impl Prediction {
    pub(crate) fn is_exhaustion(self) -> bool {
        self.odds != Odds::Never && self.shows == Shows::Symptom(Symptom::Exhaustion)
    }
}

/// Whether `model` is about whole files, and not about single queries.
pub(crate) fn spans_queries<M>(model: &Model<M>) -> bool {
    matches!(model, Model::KeepsState | Model::JoinsAnswers)
}

/// `queries` must be a single query, unless the model spans queries.
pub(crate) fn predict<P: Puzzle>(model: &Model<Move<P>>, queries: &[u32]) -> Prediction {
    let fails = |odds, symptom| Prediction { odds, shows: Shows::Symptom(symptom) };
    let several = queries.len() > P::FIELDS.len();
    let query = &queries[..P::FIELDS.len()];
    let (space, trip, right) = (P::space(query), Trip::of::<P>(query), P::length(query));
    let finds = |length: Option<u32>| Prediction {
        odds: (length != right).into(),
        shows: length.map_or(Shows::Symptom(Symptom::NoRoute), Shows::Length),
    };
    let search = |trip: Trip, rule: &dyn Fn(u32, Move<P>) -> Option<u32>| {
        searcher::<P>(space.size(), rule).distance([trip.start], trip.goal, trip.limit)
    };
    match *model {
        Model::Rule(rule) => finds(search(trip, &|state, mv| rule(trip, state, mv))),
        Model::Excludes(state) if state == trip.start => fails(Odds::Maybe, Symptom::Wrong),
        Model::Excludes(state) => {
            finds(search(trip, &|from, mv| space.apply(from, mv).filter(|&to| to != state)))
        }
        Model::Misreads(misread) => {
            let mut trip = trip;
            misread(&mut trip);
            finds(search(trip, &|state, mv| space.apply(state, mv)))
        }
        Model::NeverTwice(once) => {
            fails((never_twice::<P>(&space, trip, once) != right).into(), Symptom::Wrong)
        }
        Model::StopsAt(Symptom::NoRoute, _) if right.is_none() => finds(None),
        Model::StopsAt(symptom, stops) => {
            // Within a level or so, programs differ in which state they meet first.
            let mut searcher = Searcher::new(&space);
            let level = searcher
                .sweep([trip.start])
                .levels()
                .position(|level| level.iter().any(|&s| stops(trip, s)));
            let depth = right.or(trip.limit).unwrap_or(space.size());
            let odds = level.map_or(Odds::Never, |level| {
                Odds::rising(depth + 2, level as u32, level as u32 + 4)
            });
            fails(odds, symptom)
        }
        Model::Length(length) => finds(right.map(|right| length(trip, right))),
        Model::Fails(symptom, odds) => {
            fails(right.map_or(Odds::Never, |right| odds(trip, right)), symptom)
        }
        Model::KeepsState => fails(if several { Odds::Maybe } else { Odds::Never }, Symptom::Wrong),
        Model::JoinsAnswers => fails(several.into(), Symptom::Wrong),
        _ => unimplemented!("the judge cannot predict this model"),
    }
}

/// Searches two copies of the space; the second means "that move was the last".
fn never_twice<P: Puzzle>(space: &P::Space, trip: Trip, once: Move<P>) -> Option<u32> {
    let size = space.size();
    let mut searcher = searcher::<P>(2 * size, |state, mv| {
        let next = space.apply(state % size, mv)?;
        if mv == once { (state < size).then_some(next + size) } else { Some(next) }
    });
    let goals = [trip.goal, trip.goal + size].into_iter();
    goals.filter_map(|goal| searcher.distance([trip.start], goal, trip.limit)).min()
}

/// Whether a program with this mistake could have had this outcome.
pub(crate) fn fits<P: Puzzle>(model: &Model<Move<P>>, outcome: &Outcome) -> bool {
    let Prediction { odds, shows } = predict::<P>(model, outcome.input.numbers());
    let (verdict, output) = (outcome.verdict, decode_output(&outcome.run.stdout));
    let printed = output.trim_ascii_end();
    let prints = |text: &str| verdict == Verdict::WrongAnswer && printed == text.as_bytes();
    match (model, shows) {
        _ if !outcome.failed() => odds != Odds::Always,
        // Another rule can give a route of the right length that is wrong all the same.
        (Model::Rule(rule), Shows::Length(length)) if P::ANSWER == Answer::Moves => {
            let trip = Trip::of::<P>(outcome.input.numbers());
            let Some(answer::Answer::Moves(moves)) = parse(&Rules::of::<P>(), printed) else {
                return false;
            };
            {
                let end = moves
                    .iter()
                    .try_fold(trip.start, |state, &mv| rule(trip, state, P::Space::MOVES[mv]));
                verdict == Verdict::WrongAnswer
                    && moves.len() == length as usize
                    && end == Some(trip.goal)
            }
        }
        _ if odds == Odds::Never => false,
        (Model::JoinsAnswers, _) => is_joined::<P>(outcome.input.numbers(), printed),
        (Model::KeepsState, _) => outcome.mismatch.as_ref().is_none_or(|wrong| wrong.index > 0),
        (_, Shows::Length(length)) if P::ANSWER == Answer::Length => prints(&length.to_string()),
        (_, Shows::Symptom(Symptom::NoRoute)) => P::NO_ROUTE.is_none_or(prints),
        (_, Shows::Symptom(Symptom::Crash)) => verdict == Verdict::RuntimeError,
        // A queue of fixed size, or a runtime's own heap limit, gives way first.
        (_, Shows::Symptom(Symptom::Exhaustion)) => {
            outcome.is_exhausted() || verdict == Verdict::RuntimeError
        }
        _ => matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError),
    }
}

/// Whether `printed` is a right answer to each query, with at most spaces between.
fn is_joined<P: Puzzle>(queries: &[u32], mut printed: &[u8]) -> bool {
    let all_right = queries.chunks(P::FIELDS.len()).all(|query| {
        let length = P::answer(query).len();
        let Some((answer, rest)) = printed.split_at_checked(length) else { return false };
        printed = rest.strip_prefix(b" ").unwrap_or(rest);
        check(&Rules::of::<P>(), &Input::new(P::FIELDS, query), answer).is_ok()
    });
    all_right && printed.is_empty()
}
