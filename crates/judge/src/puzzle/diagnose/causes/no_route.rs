//! Something else that always stands for "no route".

use std::io;

use puzzle_core::{Odds, Role};

use super::form;
use crate::problem::Cause;
use crate::puzzle::diagnose::claim::Claim;
use crate::puzzle::diagnose::condition::Condition;
use crate::puzzle::diagnose::oracle::{Oracle, Row};
use crate::puzzle::diagnose::reading::Reply;
use crate::text::particles::object;
use crate::text::{quoted, text};

/// Names it, and makes `oracle` read it as the right word.
pub(in crate::puzzle::diagnose) fn diagnose(oracle: &Oracle) -> io::Result<Vec<Cause>> {
    let world = oracle.world;
    let Some(word) = world.rules.no_route else { return Ok(Vec::new()) };
    let limit = world.rules.field(Role::Limit).map(|field| Condition::OverLimit(field.name));
    let with_route =
        oracle.rows_where(|row| row.fewest > Some(0) && row.reply != Reply::Unfinished);
    let mut found = Vec::new();
    for when in [Condition::NoRoute, Condition::Unreachable].into_iter().chain(limit) {
        let there = oracle.rows_where(|row| row.is_wrong() && when.holds(world, &row.query));
        let Some(first) = there.first().filter(|row| row.reply.is_blank(world)) else { continue };
        // What it mostly does anyway says nothing of a missing route.
        if 2 * with_route.iter().filter(|row| row.reply == first.reply).count() >= with_route.len()
        {
            continue;
        }
        let claim = Claim::new(oracle, words(first, when, word), |row| {
            row.reply == first.reply && row.fewest.is_none()
        })
        .about(|row| row.is_alone() && row.reply != Reply::Unfinished)
        .foretelling(|query| if when.holds(world, query) { Odds::Always } else { Odds::Maybe })
        .shown_by(&first.query);
        if let Some(cause) = claim.confirm(&[])? {
            found.push(cause);
            oracle.read_as(|reading| reading.no_route.push(first.reply.clone()));
        }
    }
    Ok(found)
}

fn words(row: &Row, when: Condition, word: &str) -> Cause {
    let does = match row.reply {
        Reply::Nothing => text!("prints nothing"; "아무것도 출력하지 않습니다"),
        Reply::RanDry => text!("crashes"; "런타임 에러가 납니다"),
        Reply::Hang => text!("does not finish"; "끝나지 않습니다"),
        _ => text!("prints {}", quoted(&row.text); "출력이 {}입니다", quoted(&row.text)),
    };
    let when = when.words();
    form(
        "no-route-answer",
        text!("it {} when {}", does.english, when.english; "{} 때 {}", when.korean, does.korean),
        text!("It should print `{word}` then"; "이때는 {} 출력해야 합니다", object(&quoted(word))),
    )
}

#[cfg(test)]
mod tests {
    use puzzle_escape::Escape;

    use crate::puzzle::testing::{WITH_QUEUE, buttons, escape, fewest, told};

    #[test]
    fn another_word_for_no_route() {
        told::<Escape, _>(WITH_QUEUE, |n| escape(n, buttons).replace("ANG", "-1")).says(&[(
            "no-route-answer",
            "it prints `-1` when there is no route. It should print `ANG`",
        )]);
        told::<Escape, _>(WITH_QUEUE, |n| {
            if fewest(n[0], n[2], buttons) < 0 { String::new() } else { escape(n, buttons) }
        })
        .says(&[("no-route-answer", "it prints nothing when the goal cannot be reached at all")]);
    }
}
