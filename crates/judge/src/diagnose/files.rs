//! Mistakes that show only when a run has several queries.
//!
//! What a program prints for a file is held against what it prints for the same
//! queries alone, so these show whether or not its answers are right.

use std::io;
use std::sync::Arc;

use super::oracle::Oracle;
use super::probes::spread;
use super::reading::text;
use crate::answer::{fragments, is_right, parse};
use crate::finding::Cause;
use crate::query::{Input, Query};
use crate::run::Outcome;

/// The longest failing file whose queries are each run alone.
const LONGEST_FILE: usize = 16;

/// A file that has been run.
struct File {
    queries: Vec<Query>,
    outcome: Arc<Outcome>,
    /// All its answers, run together.
    together: String,
    /// The answers to each query alone, if the program gave them.
    alone: Vec<Option<String>>,
}

impl File {
    /// What the first `count` queries give alone, run together.
    fn first(&self, count: usize) -> Option<String> {
        self.alone[..count].iter().cloned().collect()
    }

    /// What is printed after the answers to all but the last query, if those are as
    /// they are alone. A crash or a hang is `Some(None)`.
    #[allow(clippy::option_option, reason = "both absences mean something")]
    fn last(&self) -> Option<Option<&str>> {
        if !self.outcome.run.succeeded() {
            return self.first(self.queries.len()).map(|_| None);
        }
        self.together.strip_prefix(&self.first(self.queries.len() - 1)?).map(Some)
    }

    fn line_ends(&self) -> usize {
        self.outcome.run.stdout.split(|&byte| byte == b'\n').count() - 1
    }
}

pub(super) fn diagnose(oracle: &Oracle, failure: &Outcome) -> io::Result<Vec<Cause>> {
    if !oracle.world.rules.counted {
        return Ok(Vec::new());
    }
    let picks = examples(oracle);
    let mut files: Vec<Vec<Query>> = Vec::new();
    for last in &picks {
        files.extend(picks.iter().map(|first| vec![first.clone(), last.clone()]));
    }
    // The failing file, and the same with other queries before the one that fails.
    let culprit =
        failure.mismatch.as_ref().map_or(usize::MAX, |wrong| wrong.index.saturating_add(1));
    let failing: Vec<_> = failure.input.queries().take(culprit.max(2)).collect();
    if let [before @ .., last] = &failing[..] {
        if (1..LONGEST_FILE).contains(&before.len()) {
            files.extend(picks.iter().map(|pick| {
                [&vec![pick.clone(); before.len()][..], std::slice::from_ref(last)].concat()
            }));
            files.push(failing.clone());
        }
    }
    let files = run(oracle, files)?;
    let mut causes: Vec<_> = joined(oracle, &files).into_iter().collect();
    causes.extend(wrong_number_of_answers(&files).or_else(|| state_kept(oracle, &files)));
    if causes.is_empty() && (3..=LONGEST_FILE).contains(&failure.input.query_count()) {
        causes.extend(stops_early(&run(oracle, vec![failure.input.queries().collect()])?));
    }
    Ok(causes)
}

/// For a program that prints nothing for one query: whether it answers some of three.
pub(super) fn skipped_queries(oracle: &Oracle) -> io::Result<Option<Cause>> {
    let queries: Vec<_> = examples(oracle).into_iter().take(3).collect();
    if !oracle.world.rules.counted || queries.len() < 3 {
        return Ok(None);
    }
    let files = run(oracle, vec![queries])?;
    let Some(file) = files.first().filter(|file| file.first(3).is_some_and(|it| it.is_empty()))
    else {
        return Ok(None);
    };
    let answered = fragments(oracle.world.rules, &text(oracle.world.rules, &file.outcome)).len();
    Ok((1..3).contains(&answered).then_some(Cause::TooFewAnswers { asked: 3, answered }))
}

/// Four queries of different sizes, which the program answers rightly if it does any.
fn examples(oracle: &Oracle) -> Vec<Query> {
    let mut rows = oracle.evidence();
    rows.retain(|row| row.outcome.run.succeeded());
    if rows.iter().filter(|row| row.is_right).count() >= 4 {
        rows.retain(|row| row.is_right);
    }
    rows.sort_by_key(|row| row.fewest);
    rows.dedup_by_key(|row| row.fewest);
    spread(&rows, 4).into_iter().map(|row| row.query).collect()
}

fn run(oracle: &Oracle, files: Vec<Vec<Query>>) -> io::Result<Vec<File>> {
    let answers = |outcome: &Outcome| -> String {
        fragments(oracle.world.rules, &text(oracle.world.rules, outcome))
            .into_iter()
            .map(|fragment| fragment.plain)
            .collect()
    };
    let outcomes = oracle.run(&files.iter().map(|file| Input::of(file)).collect::<Vec<_>>())?;
    let mut done = Vec::new();
    for (queries, outcome) in files.into_iter().zip(outcomes) {
        let alone = oracle.run(&queries.iter().map(Query::alone).collect::<Vec<_>>())?;
        let alone = alone
            .into_iter()
            .map(|it| it.filter(|it| it.run.succeeded()).map(|it| answers(&it)))
            .collect();
        done.extend(outcome.map(|outcome| File {
            queries,
            together: answers(&outcome),
            outcome,
            alone,
        }));
    }
    Ok(done)
}

fn pairs(files: &[File]) -> impl Iterator<Item = &File> {
    files.iter().filter(|file| file.queries.len() == 2 && file.outcome.run.succeeded())
}

/// Whether `holds` for every pair, of which there are enough to tell.
fn all_pairs(files: &[File], holds: impl Fn(&File) -> bool) -> bool {
    pairs(files).count() >= 4 && pairs(files).all(holds)
}

fn joined(oracle: &Oracle, files: &[File]) -> Option<Cause> {
    let answer_lines = |file: &File| {
        text(oracle.world.rules, &file.outcome)
            .lines()
            .filter(|line| !fragments(oracle.world.rules, line).is_empty())
            .count()
    };
    let has_second = |file: &File| matches!(file.last(), Some(Some(last)) if !last.is_empty());
    (pairs(files).any(has_second)
        && pairs(files).all(|file| answer_lines(file) <= 1 && file.line_ends() < 2))
    .then_some(Cause::AnswersJoined)
}

fn wrong_number_of_answers(files: &[File]) -> Option<Cause> {
    let only = |index: usize| {
        all_pairs(files, |file| {
            Some(&file.together) == file.alone[index].as_ref()
                && !file.together.is_empty()
                && file.line_ends() < 2
        })
    };
    let first_twice =
        |file: &File| file.first(1).is_some_and(|first| file.together == first.repeat(2));
    // Alone it gives its answer twice, and in a pair only the last one twice.
    let last_twice = |file: &File| match &file.alone[..] {
        [Some(first), Some(last)] => {
            !first.is_empty() && file.together == format!("{}{last}", &first[..first.len() / 2])
        }
        _ => false,
    };
    if only(0) || only(1) {
        Some(Cause::TooFewAnswers { asked: 2, answered: 1 })
    } else if all_pairs(files, first_twice)
        && pairs(files).any(|file| file.alone[0] != file.alone[1])
    {
        Some(Cause::FirstAnswerRepeated)
    } else {
        all_pairs(files, last_twice).then_some(Cause::TooManyAnswers)
    }
}

/// A query that is right alone goes wrong after others, in a way that depends on them.
fn state_kept(oracle: &Oracle, files: &[File]) -> Option<Cause> {
    let rules = oracle.world.rules;
    let is_right_text = |query: &Query, text: &str| {
        parse(rules, text.as_bytes())
            .is_some_and(|answer| is_right(rules, query, &oracle.reading.repaired(answer)))
    };
    files.iter().find_map(|file| {
        let [.., before, query] = &file.queries[..] else { return None };
        let (alone, last) = (file.alone.last()?.as_ref()?, file.last()?);
        // Running out of patience may only mean that two searches take longer than one.
        let is_spoiled = is_right_text(query, alone)
            && last.map_or(!file.outcome.is_exhausted() || is_quick_alone(oracle, file), |last| {
                !is_right_text(query, last)
            });
        let depends_on_earlier = files.iter().any(|other| {
            other.queries.len() == file.queries.len()
                && other.queries.last() == Some(query)
                && other.last().is_some_and(|it| it != last)
        });
        // Or it goes round its loop, and finds nothing any more.
        let is_left_empty = last == Some("") && file.line_ends() >= file.queries.len();
        (is_spoiled && (depends_on_earlier || is_left_empty))
            .then(|| Cause::StateKept { query: query.to_string(), after: before.to_string() })
    })
}

fn is_quick_alone(oracle: &Oracle, file: &File) -> bool {
    let rows = oracle.evidence();
    let times = file
        .queries
        .iter()
        .map(|query| Some(rows.iter().find(|row| row.query == *query)?.outcome.run.time));
    times.sum::<Option<std::time::Duration>>().is_some_and(|sum| 3 * sum < file.outcome.run.time)
}

fn stops_early(files: &[File]) -> Option<Cause> {
    let file = files.first().filter(|file| file.outcome.run.succeeded())?;
    let asked = file.queries.len();
    let answered = (1..asked).find(|&count| file.first(count).as_ref() == Some(&file.together))?;
    (file.line_ends() < asked).then_some(Cause::TooFewAnswers { asked, answered })
}
