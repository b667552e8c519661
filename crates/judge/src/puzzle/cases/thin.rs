//! Which cases can be left out, where a run is costly.
//!
//! Every edge of the rules stays, and so does every case that tells the ways of searching
//! apart. What goes is repetition: most purposes have several cases, and a long route
//! exercises what many short ones do.

use puzzle_core::erased::Rules;

use super::Case;
use crate::problem::Need;
use crate::program::Language;
use crate::report::Purpose;

/// A search deeper than this takes an interpreter longer than starting does.
const SHALLOW_MOVES: u32 = 13;
/// Special cases in a program are mostly for numbers up to this, or for a climb to
/// twice as much.
const TINY: u32 = 2;

/// Which runs cost too much to make them all.
#[derive(Clone, Copy, PartialEq)]
enum Costly {
    DeepSearches,
    StartUp,
    /// The program itself is slow.
    Everything,
}

/// For each case, whether a program in `language` needs it.
pub(crate) fn needs(rules: &Rules, cases: &[Case], language: Option<Language>) -> Vec<Need> {
    let usual = match language {
        _ if rules.counted => None,
        Some(Language::Java | Language::JavaScript) => Some(kept(rules, cases, Costly::StartUp)),
        Some(Language::Python) => Some(kept(rules, cases, Costly::DeepSearches)),
        _ => None,
    };
    let need = |(index, is_essential)| {
        if is_essential {
            Need::Always
        } else if usual.as_ref().is_none_or(|usual: &Vec<bool>| usual[index]) {
            Need::IfQuick
        } else {
            Need::OnRequest
        }
    };
    kept(rules, cases, Costly::Everything).into_iter().enumerate().map(need).collect()
}

fn kept(rules: &Rules, cases: &[Case], costly: Costly) -> Vec<bool> {
    let mut groups: Vec<(Purpose, Vec<usize>)> = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        let group = match case.kind() {
            _ if is_cheap(rules, case, costly) => continue,
            Purpose::Named(_) => continue,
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
    let mut is_kept = vec![true; cases.len()];
    for (purpose, members) in groups {
        let Some(quota) = quota(&purpose, costly) else { continue };
        // Evenly spaced, from the largest down.
        for (place, &index) in members.iter().rev().enumerate() {
            is_kept[index] = quota > 0 && place % members.len().div_ceil(quota) == 0;
        }
    }
    is_kept
}

/// Whether a case is worth its cost whatever its purpose.
fn is_cheap(rules: &Rules, case: &Case, costly: Costly) -> bool {
    let Some(query) = case.asked(rules).only_query() else { return false };
    let (start, goal) = (query.start(), query.goal());
    let is_tiny = start.max(goal) <= TINY || start < goal && goal <= 2 * TINY;
    match costly {
        Costly::DeepSearches => {
            is_tiny || rules.depth(&query).is_none_or(|moves| moves <= SHALLOW_MOVES)
        }
        Costly::StartUp => is_tiny,
        Costly::Everything => start <= goal && goal <= TINY && start < TINY,
    }
}

/// How many cases of a purpose stay, unless all do.
fn quota(purpose: &Purpose, costly: Costly) -> Option<usize> {
    let (usual, least) = match purpose {
        Purpose::Random if costly == Costly::DeepSearches => (16, 2),
        Purpose::Random => (10, 2),
        Purpose::LimitAtAnswer(_) | Purpose::LimitUnderAnswer(_) => (6, 2),
        Purpose::AboveBothEnds | Purpose::BelowBothEnds => (2, 1),
        Purpose::SmallNumbers | Purpose::GainsDigit(_) => (2, 0),
        Purpose::PastWidest | Purpose::VisitsMost | Purpose::MostRoutes(_) | Purpose::Deepest => {
            (1, 1)
        }
        Purpose::NeedsSequence(_) | Purpose::LongRun(_) | Purpose::Widest => (1, 0),
        Purpose::StartIsGoal | Purpose::NeededWhereIllegal(..) => (usize::MAX, 1),
        Purpose::RangeEnds => (usize::MAX, 2),
        _ => return None,
    };
    Some(if costly == Costly::Everything { least } else { usual })
}
