//! Fewer cases, for languages in which a run is costly.
//!
//! Every edge of the rules stays. What goes is repetition: most purposes have several
//! cases, and a long route exercises what many short ones do.

use super::{Case, Purpose};
use crate::rules::Rules;

/// A search deeper than this takes an interpreter longer than starting does.
const SHALLOW_MOVES: u32 = 13;
/// Special cases in a program are mostly for numbers up to this, or for a climb to
/// twice as much.
const TINY: u32 = 2;

/// Which runs cost too much to make them all.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Costly {
    None,
    DeepSearches,
    All,
}

/// The cases worth their cost, in order.
pub(crate) fn thin(rules: &Rules, cases: &[Case], costly: Costly) -> Vec<Case> {
    if rules.counted || costly == Costly::None {
        return cases.to_vec();
    }
    let mut groups: Vec<(Purpose, Vec<usize>)> = Vec::new();
    let mut is_kept = vec![true; cases.len()];
    for (index, case) in cases.iter().enumerate() {
        let Some(query) = case.input(rules).only_query() else { continue };
        let is_deep = rules.depth(&query).is_some_and(|moves| moves > SHALLOW_MOVES);
        let (start, goal) = (query.start(), query.goal());
        let is_tiny = start.max(goal) <= TINY || start < goal && goal <= 2 * TINY;
        if is_tiny || costly == Costly::DeepSearches && !is_deep {
            continue;
        }
        let group = match case.kind() {
            Purpose::GainsDigit(_) => Purpose::GainsDigit(String::new()),
            // By their last two moves, which is where greedy programs go wrong.
            Purpose::NeedsSequence(moves) => {
                Purpose::NeedsSequence(moves[moves.len().saturating_sub(2)..].to_vec())
            }
            other => other,
        };
        match groups.iter_mut().find(|(purpose, _)| *purpose == group) {
            Some((_, members)) => members.push(index),
            None => groups.push((group, vec![index])),
        }
    }
    for (purpose, members) in groups {
        let Some(quota) = quota(&purpose, costly) else { continue };
        // Evenly spaced, from the largest down.
        let stride = members.len().div_ceil(quota);
        for (place, &index) in members.iter().rev().enumerate() {
            is_kept[index] = place % stride == 0;
        }
    }
    cases
        .iter()
        .zip(is_kept)
        .filter(|(_, is_kept)| *is_kept)
        .map(|(case, _)| case.clone())
        .collect()
}

/// How many cases of a purpose stay, unless all do.
fn quota(purpose: &Purpose, costly: Costly) -> Option<usize> {
    Some(match purpose {
        Purpose::Random if costly == Costly::DeepSearches => 16,
        Purpose::Random => 10,
        Purpose::LimitAtAnswer(_) | Purpose::LimitUnderAnswer(_) => 6,
        Purpose::SmallNumbers
        | Purpose::AboveBothEnds
        | Purpose::BelowBothEnds
        | Purpose::GainsDigit(_) => 2,
        Purpose::NeedsSequence(_)
        | Purpose::LongRun(_)
        | Purpose::Widest
        | Purpose::PastWidest
        | Purpose::VisitsMost
        | Purpose::MostRoutes(_)
        | Purpose::Deepest => 1,
        _ => return None,
    })
}
