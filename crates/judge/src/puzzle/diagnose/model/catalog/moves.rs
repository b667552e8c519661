//! Moves that are missing, that have another formula, or that the puzzle does not have.

use puzzle_core::erased::MoveIndex;

use crate::problem::Cause;
use crate::problem::CauseKind::Rule;
use crate::puzzle::diagnose::model::deviation::{Deviation, Effect, Span, advised};
use crate::puzzle::world::World;
use crate::report::Finding;
use crate::text::particles::{object, subject, topic, toward};
use crate::text::text;

/// Moves that people write by a slip, or bring from another puzzle.
const FORMULAS: [fn(u32) -> Option<u32>; 11] = [
    |x| Some(x + 1),
    |x| x.checked_sub(1),
    |x| Some(x + 2),
    |x| x.checked_sub(2),
    |x| Some(2 * x),
    |x| Some(3 * x),
    |x| Some(2 * x + 1),
    |x| (2 * x).checked_sub(1),
    |x| Some(x / 2),
    |x| (x % 2 == 0).then_some(x / 2),
    |x| x.checked_mul(x),
];
/// The very smallest numbers make poor examples.
const CLEAR_EXAMPLE: u32 = 7;

/// `span` has all the states at which it fails, if that is known.
pub(in crate::puzzle::diagnose) fn missing_move(
    world: &World,
    mv: MoveIndex,
    (from, to): (u32, u32),
    span: Option<Span>,
) -> Cause {
    let (mv, place) = (world.name(mv), span.unwrap_or(Span::ALL).words());
    let cause = advised(
        Rule,
        "missing-move",
        text!(
            "the move {mv} is missing or broken{}: it cannot take {from} → {to} in one move", place.english;
            "{}{mv} 이동이 빠졌거나 잘못되어 {from} → {} 한 번에 가지 못합니다", place.korean, object(&to)
        ),
        text!(
            "Check that the move is tried there, and its formula";
            "이 이동을 시도하는지, 계산식이 맞는지 확인하세요"
        ),
    );
    if span == Some(Span::ALL) { cause } else { cause.or_an_echo() }
}

/// The move should make the step given, and leads to `gives`.
fn wrong_move(world: &World, mv: MoveIndex, (from, to): (u32, u32), gives: u32) -> Cause {
    let (mv, other) =
        (world.name(mv), world.moves().find(|&other| world.step(from, other) == Some(gives)));
    let like = other.map(|other| world.name(other));
    let like = like
        .map(|other| text!(", which is what {other} does"; "({other}의 결과)"))
        .unwrap_or_default();
    let finding = Finding::new(
        "wrong-move",
        text!(
            "its move {mv} is wrong: it should take {from} to {to}, but takes it to {gives}{}", like.english;
            "{mv} 이동의 계산이 틀려서, {} {} 되어야 하는데 {} 됩니다{}", topic(&from), subject(&to), subject(&gives), like.korean
        ),
    );
    Cause::new(Rule, finding).or_an_echo()
}

fn extra_move(from: u32, to: u32) -> Cause {
    let finding = Finding::new(
        "extra-move",
        text!(
            "it goes from {from} to {to} in one move, and the rules have no such move";
            "{from}에서 {} 한 번에 가는데, 규칙에는 그런 이동이 없습니다", toward(&to)
        ),
    );
    Cause::new(Rule, finding).or_an_echo()
}

/// `mv` is not made from the states of `span`, if some step there is its alone.
pub(super) fn missing(world: &World, mv: MoveIndex, span: Span) -> Option<Deviation> {
    let (first, last) = (span.first.unwrap_or(world.lowest), span.last.unwrap_or(world.highest));
    let clear = if span == Span::ALL { last.min(first + CLEAR_EXAMPLE) } else { first };
    let example = (clear..=last).chain(first..clear).find_map(|from| {
        let to = world.step(from, mv).filter(|&to| to != from)?;
        (world.successors(from).filter(|&other| other == to).count() == 1).then_some((from, to))
    })?;
    let cause = missing_move(world, mv, example, Some(span));
    Some(
        Deviation::dropping(cause, move |step, _| step.mv == mv && span.contains(step.from))
            .mentioning([example]),
    )
}

pub(super) fn formulas(world: &World) -> Vec<Deviation> {
    let (mut all, size) = (Vec::new(), world.size());
    for formula in FORMULAS {
        // An example on which it differs from every move.
        let example = (world.lowest + CLEAR_EXAMPLE..=world.highest).take(50).find_map(|from| {
            let is_new = |&to: &u32| to != from && world.successors(from).all(|other| other != to);
            Some((from, formula(from).filter(is_new)?))
        });
        let Some((from, gives)) = example else { continue };
        for mv in world.moves() {
            let Some(to) = world.step(from, mv) else { continue };
            let rule = Effect::Rule(Box::new(move |step| {
                if step.mv == mv { formula(step.from).filter(|&to| to < size) } else { step.to }
            }));
            let cause = wrong_move(world, mv, (from, to), gives);
            all.push(Deviation::new(cause, rule).mentioning([(from, to), (from, gives)]));
        }
        all.push(
            Deviation::new(extra_move(from, gives), Effect::Extra(formula))
                .mentioning([(from, gives)]),
        );
    }
    all
}

#[cfg(test)]
mod tests {
    use crate::puzzle::testing::hide_seek;

    #[test]
    fn a_move_that_is_missing() {
        hide_seek(|_, _, x| vec![x + 1, 2 * x])
            .says(&[("missing-move", "the move -1 is missing or broken: it cannot take 7 → 6")]);
        hide_seek(|_, _, x| if x < 4321 { vec![x - 1, x + 1, 2 * x] } else { vec![x - 1, x + 1] })
            .says(&[(
                "missing-move",
                "the move *2 is missing or broken from 4321 on: it cannot take 4321 → 8642",
            )]);
        hide_seek(|_, _, x| vec![x - 1, x + 1, if x < 50_000 { 2 * x } else { -1 }])
            .says(&[("missing-move", "it cannot take 50000 → 100000")]);
    }

    #[test]
    fn a_move_with_another_formula_or_one_too_many() {
        hide_seek(|_, _, x| vec![x - 1, x + 1, x * x])
            .says(&[("wrong-move", "it should take 7 to 14, but takes it to 49")]);
        hide_seek(|_, _, x| vec![x - 1, x + 1, 2 * x, x / 2])
            .says(&[("extra-move", "it goes from 7 to 3 in one move")]);
    }
}
