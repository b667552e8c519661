//! Cases derived from search: routes of every shape, and searches of every size.

use std::collections::BTreeSet;

use bfs_core::{RouteCount, Searcher, Space};
use puzzle_core::{Move, Puzzle};

use super::edges::turning_points;
use super::purpose::Purpose;
use super::survey::Survey;
use crate::answer::Detail;

pub(super) fn derive<P: Puzzle>(survey: &mut Survey<P>) {
    overshoots(survey);
    patterns(survey);
    extremes(survey);
    let small = survey.min..=survey.min + 5;
    for (start, goal) in
        small.clone().flat_map(|start| small.clone().map(move |goal| (start, goal)))
    {
        survey.add(Purpose::SmallNumbers, start, goal);
    }
}

/// Routes that must leave the range between their start and their goal.
fn overshoots<P: Puzzle>(survey: &mut Survey<P>) {
    for top in [10, 100, 1000, 10_000, u32::MAX].map(|top| top.clamp(survey.min, survey.max)) {
        for (purpose, above) in [(Purpose::AboveBothEnds, true), (Purpose::BelowBothEnds, false)] {
            for moves in (2..8).cycle().take(60) {
                let start = survey.rng.in_range(survey.min, top);
                let goal = survey.after(start, moves);
                let outside =
                    |_, _, to| if above { to > start.max(goal) } else { to < start.min(goal) };
                if survey.needs(start, goal, outside) {
                    survey.add(purpose, start, goal);
                    break;
                }
            }
        }
    }
}

/// Each sequence of up to three moves, where it is the only shortest route:
/// once on the smallest numbers, and once on others.
fn patterns<P: Puzzle>(survey: &mut Survey<P>) {
    let mut sequences: Vec<Vec<Move<P>>> = vec![Vec::new()];
    let mut all = Vec::new();
    for _ in 0..3 {
        let longer = |moves: &Vec<_>| {
            P::Space::MOVES.iter().map(|&mv| [moves, &[mv][..]].concat()).collect::<Vec<_>>()
        };
        sequences = sequences.iter().flat_map(longer).collect();
        all.extend(sequences.iter().cloned());
    }
    let smallest: Vec<u32> = (survey.min..=survey.max).take(60).collect();
    let others: Vec<u32> = (0..60).map(|_| survey.rng.in_range(survey.min, survey.max)).collect();
    for moves in &all {
        let names: Vec<_> = moves.iter().map(ToString::to_string).collect();
        // Where a run has many queries, these share files.
        let purpose = if P::COUNTED {
            Purpose::NeedsFirst(names[0].clone())
        } else {
            Purpose::NeedsSequence(names)
        };
        for starts in [&smallest, &others] {
            let end = |start, moves: &[Move<P>]| {
                moves.iter().try_fold(start, |at, &mv| survey.space.apply(at, mv))
            };
            let only_route = starts.iter().find_map(|&start| {
                let goal = end(start, moves).filter(|&goal| goal != start)?;
                // With free moves, a longer sequence may be the quicker.
                let cost = moves.iter().map(|&mv| P::cost(mv)).sum();
                if !P::FREE_MOVES.is_empty() && survey.length(start, goal) != Some(cost) {
                    return None;
                }
                let mut rivals =
                    all.iter().filter(|rival| rival.len() <= moves.len() && *rival != moves);
                rivals.all(|rival| end(start, rival) != Some(goal)).then_some((start, goal))
            });
            if let Some((start, goal)) = only_route {
                survey.add(purpose.clone(), start, goal);
                if moves.iter().all(|&mv| mv == moves[0]) {
                    survey.add_with_tight_limits(start, goal);
                }
            }
        }
    }
}

/// A query, and how extreme it is for its purpose.
struct Record {
    purpose: Purpose,
    score: usize,
    start: u32,
    goal: u32,
}

/// Sweeps from every turning point, and keeps the best three for each record.
fn extremes<P: Puzzle>(survey: &mut Survey<P>) {
    let starts: BTreeSet<u32> =
        P::Space::MOVES.iter().flat_map(|&mv| turning_points(survey, mv)).collect();
    let mut records: Vec<Record> = Vec::new();
    let mut searcher = Searcher::new(&survey.space);
    for start in starts {
        let sweep = searcher.sweep([start]);
        let levels: Vec<&[u32]> = sweep.levels().collect();
        let last_of =
            |depth: usize| *levels[depth.min(levels.len() - 1)].last().expect("no level is empty");
        let mut record =
            |purpose, score, goal| records.push(Record { purpose, score, start, goal });
        record(Purpose::Deepest, levels.len(), last_of(usize::MAX));
        let reached = levels.iter().map(|level| level.len()).sum();
        record(Purpose::VisitsMost, reached, last_of(usize::MAX));
        // A queue that drops states loses those found last.
        let widest = (0..levels.len()).max_by_key(|&depth| levels[depth].len()).unwrap_or(0);
        record(Purpose::Widest, levels[widest].len(), last_of(widest));
        record(Purpose::PastWidest, levels[widest].len(), last_of(widest + 1));
        if let Some(goal) =
            (survey.min..=survey.max).rev().find(|&goal| sweep.distance(goal).is_none())
        {
            record(Purpose::Unreachable, reached, goal);
        }
        if Detail::of(P::ANSWER) == Some(Detail::Count) {
            let count = |goal| match sweep.route_count(goal) {
                RouteCount::Exactly(count) => count as usize,
                RouteCount::Saturated => 0,
            };
            for top in [100, survey.max] {
                let goal = (survey.min..=top.min(survey.max))
                    .max_by_key(|&goal| count(goal))
                    .unwrap_or(start);
                record(Purpose::MostRoutes(top), count(goal), goal);
            }
        }
        for &mv in P::Space::MOVES {
            let run = std::iter::successors(Some(start), |&at| survey.space.apply(at, mv)).zip(0..);
            if let Some((goal, length)) =
                run.take_while(|&(at, length)| sweep.distance(at) == Some(length)).last()
            {
                record(Purpose::LongRun(mv.to_string()), length as usize, goal);
            }
        }
    }
    records.sort_by(|a, b| a.purpose.cmp(&b.purpose).then(b.score.cmp(&a.score)));
    for best in records.chunk_by(|a, b| a.purpose == b.purpose) {
        for record in best.iter().take(3) {
            survey.add(record.purpose.clone(), record.start, record.goal);
        }
        survey.add_with_tight_limits(best[0].start, best[0].goal);
    }
}
