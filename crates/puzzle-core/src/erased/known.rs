//! A puzzle's own list of mistakes.

use bfs_core::Space;

use super::graph::{MoveIndex, move_index};
use crate::{Model, Move, Puzzle, Trip};

/// A [`Mistake`](crate::Mistake) whose moves are indexes.
pub struct KnownMistake {
    /// A name for programs to go by.
    pub id: &'static str,
    /// What the learner is told.
    pub description: &'static str,
    /// The same in Korean.
    pub korean: &'static str,
    /// The ways in which it is made.
    pub models: Vec<KnownModel>,
}

/// A [`Model`] whose moves are indexes.
pub enum KnownModel {
    /// [`Model::Rule`], which needs a closure to turn the index back into a move.
    Rule(Box<dyn Fn(Trip, u32, MoveIndex) -> Option<u32>>),
    /// Any other.
    Other(Model<MoveIndex>),
}

pub(super) fn mistakes<P: Puzzle>() -> Vec<KnownMistake> {
    let erase = |mistake: &crate::Mistake<Move<P>>| KnownMistake {
        id: mistake.id,
        description: mistake.description,
        korean: mistake.korean,
        models: mistake.models.iter().map(model::<P>).collect(),
    };
    P::MISTAKES.iter().map(erase).collect()
}

fn model<P: Puzzle>(model: &Model<Move<P>>) -> KnownModel {
    KnownModel::Other(match *model {
        Model::Rule(rule) => {
            let by_index = move |trip, state, mv: MoveIndex| rule(trip, state, P::Space::MOVES[mv]);
            return KnownModel::Rule(Box::new(by_index));
        }
        Model::NeverTwice(mv) => Model::NeverTwice(move_index::<P>(mv)),
        Model::Excludes(state) => Model::Excludes(state),
        Model::Misreads(change) => Model::Misreads(change),
        Model::StopsAt(symptom, stops) => Model::StopsAt(symptom, stops),
        Model::Length(length) => Model::Length(length),
        Model::Fails(symptom, odds) => Model::Fails(symptom, odds),
        Model::KeepsState => Model::KeepsState,
        Model::JoinsAnswers => Model::JoinsAnswers,
    })
}
