//! A move that is missing.

use puzzle_core::erased::MoveIndex;

use crate::problem::CauseKind::Rule;
use crate::puzzle::diagnose::model::deviation::{Deviation, advised};
use crate::puzzle::world::World;
use crate::text::particles::object;
use crate::text::text;

/// The very smallest numbers make poor examples.
const CLEAR_EXAMPLE: u32 = 7;

/// `mv` is not made from the `first` state on, or not at all, if some step there is its alone.
pub(super) fn missing(world: &World, mv: MoveIndex, first: Option<u32>) -> Option<Deviation> {
    let clear = first.unwrap_or(world.highest.min(world.lowest + CLEAR_EXAMPLE));
    let (from, to) = (clear..=world.highest).find_map(|from| {
        let to = world.step(from, mv).filter(|&to| to != from)?;
        (world.successors(from).filter(|&other| other == to).count() == 1).then_some((from, to))
    })?;
    let place = first.map(|first| text!(" from {first} on"; "{first} 이상에서 "));
    let (name, place) = (world.name(mv), place.unwrap_or_default());
    let cause = advised(
        Rule,
        "missing-move",
        text!(
            "the move {name} is missing or broken{}: it cannot take {from} → {to} in one move", place.english;
            "{}{name} 이동이 빠졌거나 잘못되어 {from} → {} 한 번에 가지 못합니다", place.korean, object(&to)
        ),
        text!(
            "Check that the move is tried there, and its formula";
            "이 이동을 시도하는지, 계산식이 맞는지 확인하세요"
        ),
    );
    let cause = if first.is_some() { cause.or_an_echo() } else { cause };
    let deviation =
        Deviation::dropping(cause, move |step, _| step.mv == mv && step.from >= first.unwrap_or(0));
    Some(deviation.mentioning([(from, to)]))
}

#[cfg(test)]
mod tests {
    use crate::puzzle::testing::hide_seek;

    #[test]
    fn a_move_that_is_missing() {
        hide_seek(|_, _, x| vec![x + 1, 2 * x])
            .says(&[("missing-move", "the move -1 is missing or broken: it cannot take 7 → 6")]);
        hide_seek(|_, _, x| vec![x - 1, x + 1, if x < 50_000 { 2 * x } else { -1 }])
            .says(&[("missing-move", "it cannot take 50000 → 100000")]);
    }
}
