//! What can be said of the runs where no cause is confirmed. It speaks only of those runs.

use std::io;

use super::condition::Condition;
use super::notebook::Row;
use super::oracle::Oracle;
use super::reading::Reply;
use crate::puzzle::world::World;
use crate::report::Finding;
use crate::text::{Text, text};

/// A pattern is tried on so many new queries on each side.
const FRESH: usize = 6;

/// The observation, and whether it says where the program fails.
pub(super) fn describe(oracle: &Oracle) -> io::Result<(Option<Finding>, bool)> {
    let world = oracle.world;
    let failed = |row: &Row| {
        row.is_wrong()
            || row.has_wrong_detail
            || oracle.failure.is_exhausted() && row.outcome.is_exhausted()
    };
    let evidence = || oracle.notes.rows_where(|row| row.is_right || failed(row));
    if let Some(guess) = Condition::parting(world, &evidence(), failed) {
        for side in [true, false] {
            oracle.ask_each(&oracle.fresh(FRESH, |query| guess.holds(world, query) == side))?;
        }
    }
    let rows = evidence();
    let symptoms: Vec<_> =
        rows.iter().filter(|row| failed(row)).map(|row| symptom(world, row)).collect();
    let Some(first) = symptoms.first() else { return Ok((only_together(oracle)?, false)) };
    let (tried, wrong) = (rows.len(), symptoms.len());
    let mut parts = vec![text!(
        "it failed {wrong} of the {tried} queries tried";
        "입력 {tried}개를 넣어 보니 {wrong}개가 틀렸습니다"
    )];
    if symptoms.iter().all(|symptom| symptom == first) {
        parts.push(text!(", always {}", first.english; ". 모두 {}", first.korean));
    }
    let pattern = Condition::parting(world, &rows, failed).map(Condition::words);
    parts.extend(pattern.iter().map(|when| {
        text!(
            ": whenever {}, and never otherwise", when.english;
            ". {} 때는 항상 틀렸고, 그 밖에는 모두 맞았습니다", when.korean
        )
    }));
    let seen = Text {
        english: parts.iter().map(|part| &*part.english).collect(),
        korean: parts.iter().map(|part| &*part.korean).collect(),
    };
    Ok((Some(Finding::new("observation", seen)), pattern.is_some()))
}

fn only_together(oracle: &Oracle) -> io::Result<Option<Finding>> {
    let queries: Vec<_> = oracle.failing().queries().collect();
    let (count, rows) = (queries.len(), oracle.ask_each(&queries)?);
    let seen = text!(
        "it answered each of these {count} queries rightly when given that one alone";
        "이 케이스 {count}개를 하나씩 따로 주면 모두 맞힙니다"
    );
    let right_alone = rows.iter().filter(|row| !row.outcome.failed()).count();
    Ok((count > 1 && right_alone == count).then(|| Finding::new("observation", seen)))
}

fn symptom(world: &World, row: &Row) -> Text {
    let misses = |moves| world.follow(row.query.start(), moves) != Some(row.query.goal());
    match (&row.reply, row.reply.length()) {
        _ if row.is_right => text!("with a right first line"; "첫째 줄은 맞았습니다"),
        (Reply::Crash | Reply::RanDry, _) => text!("by crashing"; "런타임 에러였습니다"),
        (Reply::Hang | Reply::Unfinished, _) => {
            text!("by taking too much time or memory"; "시간이나 메모리를 너무 많이 썼습니다")
        }
        _ if row.fewest.is_none() => text!("with an answer that is not due"; "엉뚱한 답이었습니다"),
        (reply, _) if reply.moves().is_some_and(misses) => {
            text!("with a route that misses the goal"; "목표에 닿지 않는 경로였습니다")
        }
        (_, Some(length)) if row.fewest.is_some_and(|fewest| length > fewest.into()) => {
            text!("with more moves than needed"; "답이 정답보다 컸습니다")
        }
        (_, Some(_)) => text!("with fewer moves than possible"; "답이 정답보다 작았습니다"),
        (_, None) => text!("without giving a route"; "경로를 구하지 못했습니다"),
    }
}

#[cfg(test)]
mod tests {
    use puzzle_dslr::Dslr;
    use puzzle_hide_seek::HideSeek;

    use crate::puzzle::testing::{
        WITH_QUEUE, buttons, commands, escape, fewest, letters, line, told,
    };

    #[test]
    #[ignore = "slow"]
    fn with_no_confirmed_cause_there_is_only_an_observation() {
        told::<HideSeek, _>(WITH_QUEUE, |n| (fewest(n[0], n[1], line) + n[1] % 2).to_string())
            .observes("more moves than needed: whenever K is odd, and never otherwise");
        told::<HideSeek, _>(WITH_QUEUE, |n| {
            (fewest(n[0], n[1], line) + i64::from(n[1] >= 777)).to_string()
        })
        .observes("whenever K ≥ 777, and never otherwise");
        told::<HideSeek, _>(WITH_QUEUE, |n| (2 * fewest(n[0], n[1], line) - 1).to_string())
            .observes("it failed");
        told::<HideSeek, _>(WITH_QUEUE, |n| {
            ["1", "-1", "0"][if n[0] == n[1] { 2 } else { usize::from(n[1] == 0) }].to_owned()
        })
        .observes("it failed");
    }

    #[test]
    fn another_word_for_no_route_is_not_taken_for_a_fault_in_the_search() {
        told::<puzzle_escape::Escape, _>(WITH_QUEUE, |n| escape(n, buttons).replace("ANG", "-1"))
            .observes("whenever there is no route");
    }

    #[test]
    fn a_query_that_is_spoiled_by_its_place_is_not_blamed_on_what_is_kept() {
        let program = |numbers: &[i64]| {
            let answers = numbers.chunks(2).enumerate().map(|(at, n)| {
                letters(n[0], n[1], commands)
                    + if at + 3 == numbers.len() / 2 { "S\n" } else { "\n" }
            });
            answers.collect::<String>()
        };
        told::<Dslr, _>(WITH_QUEUE, program).observes("each of these 3 queries rightly");
    }
}
