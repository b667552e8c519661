//! Mistakes in the second line of an answer, which counts routes or lists states.
//! The other layers see only the first.

use std::collections::HashMap;
use std::io;

use super::observe;
use super::oracle::{Oracle, Row};
use super::probes::spread;
use super::reading::{detail, whole_text};
use super::world::World;
use crate::answer::{Detail, Fault, detail_fault, numbers, states_fault};
use crate::finding::{Cause, Finding, Miscount, Mislisting};
use crate::query::Query;

/// The wrong lines that an explanation must predict, out of so many new queries.
const PREDICTED: usize = 2;
const FRESH: usize = 8;

/// Whether the right numbers are printed, but not as the two lines that are due.
pub(super) fn layout(oracle: &Oracle) -> Option<Cause> {
    let rules = oracle.world.rules;
    let kind = Detail::of(rules.answer)?;
    let mut rows = oracle.evidence();
    rows.retain(|row| row.outcome.run.succeeded() && row.fewest > Some(1));
    let most = |holds: &dyn Fn(&Row, &[&str], u32) -> bool| {
        let fits = |row: &&Row| {
            let text = whole_text(&row.outcome);
            row.outcome.failed()
                && holds(row, &text.split_whitespace().collect::<Vec<_>>(), row.fewest.unwrap_or(0))
        };
        rows.len() >= FRESH && 4 * rows.iter().filter(fits).count() >= 3 * rows.len()
    };
    let is_answer = |row: &Row, length: &str, rest: &[&str], fewest: u32| {
        length == fewest.to_string()
            && detail_fault(rules, &row.query, fewest, rest.join(" ").as_bytes()).is_none()
    };
    let is_count = kind == Detail::Count;
    if most(
        &|row, words, fewest| matches!(words, [length, rest @ ..] if is_answer(row, length, rest, fewest)),
    ) {
        Some(Cause::LinesBroken { is_count })
    } else if most(
        &|row, words, fewest| matches!(words, [rest @ .., length] if is_answer(row, length, rest, fewest)),
    ) {
        Some(Cause::LinesSwapped { is_count })
    } else {
        let is_route = |row: &Row, words: &[&str], fewest| {
            !is_count && is_answer(row, &format!("{fewest}"), words, fewest)
        };
        most(&is_route).then_some(Cause::LineMissing { is_first: true, is_count })
    }
}

pub(super) fn diagnose(oracle: &mut Oracle) -> io::Result<Option<Finding>> {
    let world = oracle.world;
    let Some(kind) = Detail::of(world.rules.answer) else { return Ok(None) };
    let wrong = wrong_lines(world, &oracle.evidence());
    let Some((first, _)) = wrong.first() else { return Ok(None) };
    let cause = if oracle.evidence().iter().all(|row| detail(world.rules, &row.outcome).is_none()) {
        Some(Cause::LineMissing { is_first: false, is_count: kind == Detail::Count })
    } else if !oracle.wrong().is_empty() && kind == Detail::Count {
        // A search that finds other routes has other counts, however well it counts.
        None
    } else {
        oracle.widen_pool(&first.query);
        match kind {
            Detail::Count => counts(oracle)?,
            Detail::States => listings(oracle, &first.query)?,
        }
    };
    Ok(cause.map(|cause| Finding::from(cause).shown_by(Some(&first.query))))
}

/// Each row whose second line alone is wrong, with that line.
fn wrong_lines(world: &World, rows: &[Row]) -> Vec<(Row, String)> {
    let wrong = rows.iter().filter(|row| row.has_wrong_detail());
    wrong.map(|row| (row.clone(), detail(world.rules, &row.outcome).unwrap_or_default())).collect()
}

fn counts(oracle: &mut Oracle) -> io::Result<Option<Cause>> {
    let world = oracle.world;
    let printed =
        |row: &Row| Some(*numbers(detail(world.rules, &row.outcome)?.as_bytes())?.first()?);
    let counted = |oracle: &Oracle| -> Vec<(Query, Option<i64>)> {
        oracle
            .evidence()
            .iter()
            .filter(|row| row.is_right)
            .map(|row| (row.query.clone(), printed(row)))
            .collect()
    };
    let right = |query: &Query| i64::try_from(world.rules.route_count(query)).unwrap_or(i64::MAX);
    for way in Miscount::ALL {
        let fits = |oracle: &Oracle| {
            counted(oracle).iter().all(|(query, got)| *got == Some(miscount(world, way, query)))
        };
        if fits(oracle) {
            let fresh = oracle.fresh(|query| {
                super::probes::is_small(world, query) && miscount(world, way, query) != right(query)
            });
            let predicted = oracle.ask(&spread(&fresh, FRESH))?.len();
            if predicted >= PREDICTED && fits(oracle) {
                return Ok(Some(Cause::Miscounted(way)));
            }
        }
    }
    oracle.ask(&spread(&oracle.fresh(|query| right(query) > 1), FRESH))?;
    let differences: Option<Vec<i64>> =
        counted(oracle).iter().map(|(query, got)| Some((*got)? - right(query))).collect();
    let differences = differences.unwrap_or_default();
    let [too_few, too_many] =
        [-1, 1].map(|sign| differences.iter().filter(|it| it.signum() == sign).count());
    Ok((too_few.min(too_many) == 0 && too_few.max(too_many) > PREDICTED)
        .then_some(Cause::CountOff { is_low: too_few > 0 }))
}

/// The count that a program would print if it counted in this way.
fn miscount(world: &World, way: Miscount, query: &Query) -> i64 {
    let right = i64::try_from(world.rules.route_count(query)).unwrap_or(i64::MAX);
    match way {
        Miscount::OffBy(by) => return right + by,
        Miscount::AlwaysOne => return 1,
        Miscount::NoneForNoMoves => return if query.start() == query.goal() { 0 } else { right },
        Miscount::LastMoveOnly | Miscount::MovesMerged | Miscount::AddsOne => {}
    }
    let levels = world.levels(query.start(), world.rules.length(query).unwrap_or(0));
    let mut ways = HashMap::from([(query.start(), 1)]);
    for pair in levels.windows(2) {
        let mut next: HashMap<u32, i64> = pair[1].iter().map(|&state| (state, 0)).collect();
        for &from in &pair[0] {
            let mut successors: Vec<_> = world.successors(from).collect();
            if way == Miscount::MovesMerged {
                successors.sort_unstable();
                successors.dedup();
            }
            for to in successors {
                let Some(count) = next.get_mut(&to) else { continue };
                *count += if way == Miscount::LastMoveOnly || way == Miscount::AddsOne && *count > 0
                {
                    1
                } else {
                    ways[&from]
                };
            }
        }
        ways = next;
    }
    ways.get(&query.goal()).copied().unwrap_or(0)
}

fn listings(oracle: &mut Oracle, first: &Query) -> io::Result<Option<Cause>> {
    let world = oracle.world;
    let kinds = |rows: &[Row]| {
        wrong_lines(world, rows)
            .iter()
            .map(|(row, line)| mislisting(world, row, line))
            .collect::<Vec<_>>()
    };
    let like_it = super::probes::neighbours(world, first);
    let fresh = [
        spread(&oracle.fresh(|query| like_it.contains(query)), FRESH),
        spread(&oracle.fresh(|_| true), FRESH),
    ]
    .concat();
    let predicted = kinds(&oracle.ask(&fresh)?);
    let rows = oracle.evidence();
    let all = kinds(&rows);
    // The shortest routes are ambiguous: one state alone may lack either end.
    let commonest = all
        .iter()
        .flatten()
        .max_by_key(|&kind| all.iter().filter(|it| it.as_ref() == Some(kind)).count());
    let Some(&kind) = commonest else { return Ok(None) };
    let count = |kinds: &[Option<Mislisting>]| kinds.iter().filter(|&&it| it == Some(kind)).count();
    let pattern = observe::pattern(world, &rows, &|row| row.has_wrong_detail());
    Ok((count(&predicted) >= PREDICTED && 4 * count(&all) >= 3 * all.len())
        .then_some(Cause::Mislisted { kind, pattern }))
}

fn mislisting(world: &World, row: &Row, line: &str) -> Option<Mislisting> {
    let (query, fewest) = (&row.query, row.fewest?);
    let fault = |states: &[i64]| states_fault(world.rules, query, fewest, states);
    let Some(states) = numbers(line.as_bytes()) else {
        let digits_only: String =
            line.chars().map(|c| if c.is_ascii_digit() { c } else { ' ' }).collect();
        return fault(&numbers(digits_only.as_bytes())?)
            .is_none()
            .then_some(Mislisting::Punctuated);
    };
    let (start, goal) = ([i64::from(query.start())], [i64::from(query.goal())]);
    let backward: Vec<_> = states.iter().rev().copied().collect();
    let is_repaired = |repaired: &[i64]| fault(repaired).is_none();
    Some(match fault(&states)? {
        _ if is_repaired(&backward) => Mislisting::Backward,
        _ if is_repaired(&[&start, &states[..]].concat()) => Mislisting::LacksStart,
        _ if is_repaired(&[&states[..], &goal].concat()) => Mislisting::LacksGoal,
        _ if states.len() > 1
            && (is_repaired(&states[1..]) || is_repaired(&states[..states.len() - 1])) =>
        {
            Mislisting::OneTooMany
        }
        Fault::NoSuchMove { .. } | Fault::LongRoute { .. } => Mislisting::BrokenLinks,
        _ => return None,
    })
}
