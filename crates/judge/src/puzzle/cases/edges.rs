//! Cases derived from the rules: the ends of ranges, and where moves change.

use std::collections::BTreeSet;

use puzzle_core::erased::MoveIndex;

use super::survey::Survey;
use crate::report::Purpose;

pub(super) fn derive(survey: &mut Survey) {
    let (min, max) = (survey.world.lowest, survey.world.highest);
    for state in [min, min + 1, max / 2, max] {
        survey.add_with_least_limit(Purpose::StartIsGoal, state, state);
    }
    for mv in survey.world.moves() {
        for state in turning_points(survey, mv) {
            try_step(survey, state, mv);
        }
        // Rules about digits go wrong where a number gains one.
        let powers = (1..=max.checked_ilog10().unwrap_or(0)).map(|digits| 10_u32.pow(digits));
        for state in powers.flat_map(|power| [power - 1, power]) {
            if let Some(next) = survey.world.step(state, mv) {
                survey.add(Purpose::GainsDigit(survey.world.name(mv)), state, next);
            }
        }
    }
    let ends = [min, min + 1, max.saturating_sub(1), max];
    for (start, goal) in ends.into_iter().flat_map(|start| ends.map(|goal| (start, goal))) {
        survey.add(Purpose::RangeEnds, start, goal);
        if ![start, goal].contains(&(min + 1)) {
            survey.add_with_least_limit(Purpose::RangeEnds, start, goal);
        }
    }
}

/// The first and last state, and both sides of each place where the result of
/// `mv` leaves a straight line, begins or stops. Of very many, a spread.
pub(super) fn turning_points(survey: &Survey, mv: MoveIndex) -> BTreeSet<u32> {
    let at = |state| survey.world.step(state, mv).map(i64::from);
    let (mut breaks, mut slope) = (Vec::new(), None);
    for state in survey.world.lowest + 1..=survey.world.highest {
        let bends = match (at(state - 1), at(state)) {
            (Some(last), Some(this)) => *slope.get_or_insert(this - last) != this - last,
            (last, this) => last != this,
        };
        if bends {
            breaks.push(state);
            slope = None;
        }
    }
    let count = breaks.len();
    let kept = breaks.into_iter().enumerate().filter(|&(index, state)| {
        index < 10
            || index + 3 >= count
            || index % count.div_ceil(10) == 0
            || 10_u32.pow(state.ilog10()) == state
    });
    kept.flat_map(|(_, state)| [state - 1, state])
        .chain([survey.world.lowest, survey.world.highest])
        .collect()
}

/// Adds queries that go wrong if `mv` does anything else at `state`.
fn try_step(survey: &mut Survey, state: u32, mv: MoveIndex) {
    let is_step = |from, by, _| from == state && by == mv;
    let next = survey.world.step(state, mv).filter(|&next| survey.needs(state, next, is_step));
    let Some(next) = next else {
        // The step is illegal or useless, so a wrong rule shows as a short cut:
        // it wraps round, sticks at an end, or carries on as it was going.
        let at = |back| survey.world.step(state.checked_sub(back)?, mv);
        let onward = at(1).zip(at(2)).and_then(|(last, before)| (2 * last).checked_sub(before));
        let purpose = Purpose::UselessAtEdge(survey.world.name(mv));
        for goal in [survey.world.lowest, survey.world.highest].into_iter().chain(onward) {
            survey.add(purpose.clone(), state, goal);
            survey.add_with_least_limit(purpose.clone(), state, goal);
        }
        if survey.world.step(state, mv).is_none() {
            for other in survey.world.moves() {
                if let Some(goal) = survey.world.step(state, other) {
                    let purpose = Purpose::NeededWhereIllegal(
                        survey.world.name(other),
                        survey.world.name(mv),
                    );
                    survey.add(purpose, state, goal);
                }
            }
        }
        return;
    };
    // Programs treat the start and the goal specially, so the step is also
    // tried first, last and in the middle of longer routes.
    let purpose = Purpose::NeededAtEdge(survey.world.name(mv));
    survey.add(purpose.clone(), state, next);
    for (lead, trail) in [(0, 1), (1, 0), (2, 2)] {
        for _ in 0..12 {
            let (start, goal) = (survey.before(state, lead), survey.after(next, trail));
            if (start != state, goal != next) == (lead > 0, trail > 0)
                && survey.needs(start, goal, is_step)
            {
                survey.add(purpose.clone(), start, goal);
                break;
            }
        }
    }
}
