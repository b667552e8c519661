//! The second line of an answer that has one: a count of routes, or the states of one.

use super::parse::{Detail, number};
use crate::puzzle::query::Query;
use crate::report::Fault;
use puzzle_core::erased::Rules;

/// What is wrong with `line`, under a first line that rightly gives `fewest`.
pub(crate) fn detail_fault(
    rules: &Rules,
    query: &Query,
    fewest: u32,
    line: &[u8],
) -> Option<Fault> {
    match (Detail::of(rules.answer)?, numbers(line)) {
        (Detail::Count, Some(numbers)) if numbers.len() == 1 => {
            let due = rules.route_count(query);
            (u64::try_from(numbers[0]) != Ok(due)).then_some(Fault::WrongCount(due))
        }
        (Detail::Count, _) => Some(Fault::NotACount),
        (Detail::States, Some(states)) => states_fault(rules, query, fewest, &states),
        (Detail::States, None) => Some(Fault::NotStates),
    }
}

/// The numbers of a line that holds nothing else but blanks.
pub(crate) fn numbers(line: &[u8]) -> Option<Vec<i64>> {
    line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).map(number).collect()
}

fn states_fault(rules: &Rules, query: &Query, fewest: u32, states: &[i64]) -> Option<Fault> {
    let (start, goal, graph) = (query.start(), query.goal(), rules.graph(query));
    if (states.first(), states.last()) != (Some(&start.into()), Some(&goal.into())) {
        return Some(Fault::WrongEnds { start, goal });
    }
    let mut length = 0;
    for pair in states.windows(2) {
        let leads_there = |&mv: &usize| {
            u32::try_from(pair[0]).ok().and_then(|from| graph.step(from, mv)).map(i64::from)
                == Some(pair[1])
        };
        match (0..rules.move_names.len()).filter(leads_there).map(|mv| rules.costs[mv]).min() {
            Some(cost) => length += cost as usize,
            None => return Some(Fault::NoSuchMove { from: pair[0], to: pair[1] }),
        }
    }
    (length != fewest as usize).then_some(Fault::LongRoute { moves: length, fewest })
}
