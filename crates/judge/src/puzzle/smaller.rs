//! Smaller inputs to try in place of one that fails.
//!
//! Failures in these puzzles are sparse, so stepping down is not enough: the proposals
//! include parts of the right route, and every tiny query.

use std::collections::HashSet;

use puzzle_core::Role;
use puzzle_core::erased::Rules;

use super::query::{Queries, Query};

/// Every start and goal up to this is tried.
const TINY: u32 = 10;
/// Numbers are lowered only once an input is down to so many queries.
const FEW_QUERIES: usize = 4;

/// Allowed inputs that are smaller than the failing one, the most promising first.
pub(super) fn proposals(rules: &Rules, failing: &Queries, culprit: usize) -> Vec<Queries> {
    let queries: Vec<Query> = failing.queries().collect();
    let mut inputs = fewer_queries(&queries, culprit.min(queries.len() - 1));
    if queries.len() <= FEW_QUERIES {
        let mut changes = Vec::new();
        for (index, query) in queries.iter().enumerate() {
            for other in variations(rules, query).into_iter().filter(|other| rules.allows(other)) {
                let input =
                    Queries::of(&[&queries[..index], &[other], &queries[index + 1..]].concat());
                changes.push((input.difficulty(rules), input));
            }
        }
        let current = failing.difficulty(rules);
        changes.retain(|(difficulty, _)| *difficulty < current);
        changes.sort_by_key(|(difficulty, _)| *difficulty);
        inputs.extend(changes.into_iter().map(|(_, input)| input));
    }
    let mut seen = HashSet::new();
    inputs.retain(|input| seen.insert(input.clone()));
    inputs
}

/// The culprit alone, then with the query before it, then all but a slice.
fn fewer_queries(queries: &[Query], culprit: usize) -> Vec<Queries> {
    let count = queries.len();
    let mut files = vec![
        queries[culprit..=culprit].to_vec(),
        queries[culprit.saturating_sub(1)..=culprit].to_vec(),
    ];
    for slice in [2, 4, 8, 16].map(|parts| count.div_ceil(parts)) {
        for from in (0..count).step_by(slice) {
            files.push([&queries[..from], &queries[count.min(from + slice)..]].concat());
        }
    }
    files
        .iter()
        .filter(|file| (1..count).contains(&file.len()))
        .map(|file| Queries::of(file))
        .collect()
}

fn variations(rules: &Rules, query: &Query) -> Vec<Query> {
    let (start, goal) = (query.start(), query.goal());
    let mut ends = vec![(start, goal), (start / 2, goal / 2), (start / 10, goal / 10)];
    ends.extend((0..=TINY).flat_map(|start| (0..=TINY).map(move |goal| (start, goal))));
    ends.extend(lower(start).map(|start| (start, goal)));
    ends.extend(lower(goal).map(|goal| (start, goal)));
    let least = start.min(goal);
    ends.extend(lower(least).map(|low| (start - least + low, goal - least + low)));
    if let Some(route) = rules.route(&query.with_ends(start, goal)) {
        let last = route.moves.len();
        for cut in lower(last as u32).map(|cut| cut as usize) {
            ends.extend([(start, route.states[cut]), (route.states[last - cut], goal)]);
        }
    }

    let mut queries = Vec::new();
    for (start, goal) in ends {
        let loose = query.with_ends(start, goal);
        if rules.allows(&loose) {
            // The old limit, and the limits at and just under the new answer.
            let length = rules.length(&loose).unwrap_or(0).max(1);
            let limits = [query.limit().unwrap_or(0), length, length - 1];
            queries.extend(limits.map(|limit| loose.with_limit(limit)));
        }
    }
    for (index, field) in rules.fields.iter().enumerate() {
        if !matches!(field.role, Role::Start | Role::Goal) {
            queries.extend(lower(query[index]).map(|low| query.with_number(index, low)));
        }
    }
    queries
}

/// 0, 1, and then values that close in on `value` by halves.
fn lower(value: u32) -> impl Iterator<Item = u32> {
    let gaps =
        std::iter::successors(Some(value / 2), |gap| Some(gap / 2)).take_while(|&gap| gap > 0);
    [0, 1].into_iter().filter(move |&low| low < value).chain(gaps.map(move |gap| value - gap))
}

#[cfg(test)]
mod tests {
    use puzzle_dslr::Dslr;
    use puzzle_escape::Escape;
    use puzzle_hide_seek::HideSeek;

    use crate::puzzle::testing::shrunk;

    #[test]
    fn numbers_come_down_to_where_the_failure_begins() {
        assert_eq!(shrunk::<HideSeek>(&[999, 998], |query| query[1] >= 777), [777, 777]);
        assert_eq!(
            shrunk::<HideSeek>(&[500, 70_000], |query| query[0] > 6 && query[1] > 8),
            [9, 9]
        );
        assert_eq!(shrunk::<Escape>(&[7142, 99_999, 7569], |query| query[1] > 500), [0, 501, 0]);
    }

    #[test]
    fn a_file_comes_down_to_the_queries_that_matter() {
        let file: Vec<u32> = (1..=100).collect();
        assert_eq!(shrunk::<Dslr>(&file, |numbers| numbers.len() >= 6), [1, 0, 1, 0, 1, 0]);
    }
}
