//! Cases derived from search: routes of every shape, and searches of every size.

use std::collections::BTreeSet;

use puzzle_core::erased::MoveIndex;

use super::edges::turning_points;
use super::survey::Survey;
use crate::puzzle::answer::Detail;
use crate::report::Purpose;

pub(super) fn derive(survey: &mut Survey) {
    overshoots(survey);
    patterns(survey);
    extremes(survey);
    let small = survey.world.lowest..=survey.world.lowest + 5;
    for (start, goal) in
        small.clone().flat_map(|start| small.clone().map(move |goal| (start, goal)))
    {
        survey.add(Purpose::SmallNumbers, start, goal);
    }
}

/// Routes that must leave the range between their start and their goal.
fn overshoots(survey: &mut Survey) {
    for top in [10, 100, 1000, 10_000, u32::MAX]
        .map(|top| top.clamp(survey.world.lowest, survey.world.highest))
    {
        for (purpose, above) in [(Purpose::AboveBothEnds, true), (Purpose::BelowBothEnds, false)] {
            for moves in (2..8).cycle().take(60) {
                let start = survey.rng.in_range(survey.world.lowest, top);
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
fn patterns(survey: &mut Survey) {
    let mut sequences: Vec<Vec<MoveIndex>> = vec![Vec::new()];
    let mut all = Vec::new();
    for _ in 0..3 {
        let longer = |moves: &Vec<_>| {
            survey.world.moves().map(|mv| [moves, &[mv][..]].concat()).collect::<Vec<_>>()
        };
        sequences = sequences.iter().flat_map(longer).collect();
        all.extend(sequences.iter().cloned());
    }
    let smallest: Vec<u32> = (survey.world.lowest..=survey.world.highest).take(60).collect();
    let others: Vec<u32> =
        (0..60).map(|_| survey.rng.in_range(survey.world.lowest, survey.world.highest)).collect();
    for moves in &all {
        let names: Vec<_> = moves.iter().map(|&mv| survey.world.name(mv)).collect();
        // Where a run has many queries, these share files.
        let purpose = if survey.world.rules.counted {
            Purpose::NeedsFirst(names[0].clone())
        } else {
            Purpose::NeedsSequence(names)
        };
        for starts in [&smallest, &others] {
            let end = |start, moves: &[MoveIndex]| survey.world.follow(start, moves);
            let only_route = starts.iter().find_map(|&start| {
                let goal = end(start, moves).filter(|&goal| goal != start)?;
                // With free moves, a longer sequence may be the quicker.
                let cost = moves.iter().map(|&mv| survey.world.rules.costs[mv]).sum();
                if survey.world.rules.has_free_moves() && survey.length(start, goal) != Some(cost) {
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
fn extremes(survey: &mut Survey) {
    let starts: BTreeSet<u32> =
        survey.world.moves().flat_map(|mv| turning_points(survey, mv)).collect();
    let mut records: Vec<Record> = Vec::new();
    for start in starts {
        let sweep = survey.world.levels(start, u32::MAX);
        let levels: Vec<&[u32]> = sweep.each().collect();
        let mut distances = vec![None; survey.world.size() as usize];
        for (level, distance) in levels.iter().zip(0..) {
            for &state in *level {
                distances[state as usize] = Some(distance);
            }
        }
        let last_of =
            |depth: usize| *levels[depth.min(levels.len() - 1)].last().expect("no level is empty");
        let mut record =
            |purpose, score, goal| records.push(Record { purpose, score, start, goal });
        record(Purpose::Deepest, levels.len(), last_of(usize::MAX));
        let reached = sweep.states().len();
        record(Purpose::VisitsMost, reached, last_of(usize::MAX));
        // A queue that drops states loses those found last.
        let widest = (0..levels.len()).max_by_key(|&depth| levels[depth].len()).unwrap_or(0);
        record(Purpose::Widest, levels[widest].len(), last_of(widest));
        record(Purpose::PastWidest, levels[widest].len(), last_of(widest + 1));
        if let Some(goal) = (survey.world.lowest..=survey.world.highest)
            .rev()
            .find(|&goal| distances[goal as usize].is_none())
        {
            record(Purpose::Unreachable, reached, goal);
        }
        if Detail::of(survey.world.rules.answer) == Some(Detail::Count) {
            let ways = survey.world.ways(&sweep);
            // A count that does not fit makes no case.
            let count = |goal: u32| match ways[goal as usize] {
                u64::MAX => 0,
                count => count as usize,
            };
            for top in [100, survey.world.highest] {
                let goal = (survey.world.lowest..=top.min(survey.world.highest))
                    .max_by_key(|&goal| count(goal))
                    .unwrap_or(start);
                record(Purpose::MostRoutes(top), count(goal), goal);
            }
        }
        for mv in survey.world.moves() {
            let run =
                std::iter::successors(Some(start), |&at| survey.world.step(at, mv)).zip(0_u32..);
            if let Some((goal, length)) =
                run.take_while(|&(at, length)| distances[at as usize] == Some(length)).last()
            {
                record(Purpose::LongRun(survey.world.name(mv)), length as usize, goal);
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
