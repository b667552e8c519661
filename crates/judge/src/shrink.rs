//! Makes a failing input as small as a budget allows.
//!
//! Each round proposes smaller inputs, and moves to the smallest that still
//! fails. Failures in these puzzles are sparse, so stepping down is not enough:
//! the proposals include parts of the right route, and every tiny query.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use puzzle_core::Role;

use crate::query::{Input, Query};
use crate::rules::Rules;
use crate::run::{Batch, Outcome, Stage, Tester};

const MAX_RUNS: usize = 1000;
const MAX_TIME: Duration = Duration::from_secs(10);
/// Every start and goal up to this is tried.
const TINY: u32 = 10;
/// Numbers are lowered only once an input is down to so many queries.
const FEW_QUERIES: usize = 4;

/// A smaller input that is merely slow counts as out of time, so the caller must confirm it.
pub(crate) fn shrink(tester: &Tester, mut best: Arc<Outcome>) -> io::Result<Arc<Outcome>> {
    let (started, patience) = (Instant::now(), tester.patience(&best));
    let mut runs = 0;
    while runs < MAX_RUNS {
        // A plain failure teaches more than a timeout, and is quicker to repeat.
        let exhausted = best.is_exhausted();
        let fails = |it: &Outcome| it.failed() && (exhausted || !it.is_exhausted());
        let batch = Batch {
            stage: Stage::Shrinking,
            patience: Some(patience),
            deadline: Some(started + if exhausted { 6 * patience } else { MAX_TIME }),
        };
        let mut inputs = proposals(tester.rules, &best);
        inputs.retain(|input| tester.known(input).is_none_or(|known| fails(&known)));
        inputs.truncate(MAX_RUNS - runs);
        let Some((index, smaller)) = tester.find(batch, &inputs, fails)? else { break };
        runs += index + 1;
        best = smaller;
    }
    Ok(best)
}

/// Allowed inputs that are smaller than the failing one, the most promising first.
fn proposals(rules: &Rules, failure: &Outcome) -> Vec<Input> {
    let queries: Vec<Query> = failure.input.queries().collect();
    let culprit = failure.mismatch.as_ref().map_or(0, |wrong| wrong.index.min(queries.len() - 1));
    let mut inputs = fewer_queries(&queries, culprit);
    if queries.len() <= FEW_QUERIES {
        let mut changes = Vec::new();
        for (index, query) in queries.iter().enumerate() {
            for other in variations(rules, query).into_iter().filter(|other| rules.allows(other)) {
                let input =
                    Input::of(&[&queries[..index], &[other], &queries[index + 1..]].concat());
                changes.push((rules.difficulty(&input), input));
            }
        }
        let current = rules.difficulty(&failure.input);
        changes.retain(|(difficulty, _)| *difficulty < current);
        changes.sort_by_key(|(difficulty, _)| *difficulty);
        inputs.extend(changes.into_iter().map(|(_, input)| input));
    }
    let mut seen = HashSet::new();
    inputs.retain(|input| seen.insert(input.clone()));
    inputs
}

/// The culprit alone, then with the query before it, then all but a slice.
fn fewer_queries(queries: &[Query], culprit: usize) -> Vec<Input> {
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
        .map(|file| Input::of(file))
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
            queries.extend(lower(query.numbers()[index]).map(|low| query.with_number(index, low)));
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
    use std::sync::Mutex;

    use puzzle_core::Puzzle;
    use puzzle_dslr::Dslr;
    use puzzle_escape::Escape;
    use puzzle_hide_seek::HideSeek;

    use super::*;
    use crate::run::Run;

    /// Shrinks `start` for a program that is wrong just where it `fails`.
    fn shrunk<P: Puzzle>(start: &[u32], fails: fn(&[u32]) -> bool) -> Vec<u32> {
        let (rules, asked) = (Rules::of::<P>(), Mutex::new(HashSet::new()));
        let program = |input: &Input| {
            assert!(asked.lock().unwrap().insert(input.clone()), "{input:?} is run twice");
            Run::printing(if fails(input.numbers()) {
                "?".into()
            } else {
                rules.answer_text(input)
            })
        };
        let tester = Tester::new(&rules, &program, 2, &|_, _, _| ());
        let (_, failure) = tester.first_failure(&[Input::new(P::FIELDS, start)]).unwrap().unwrap();
        shrink(&tester, failure).unwrap().input.numbers().to_vec()
    }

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
