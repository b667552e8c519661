//! Moves that are found rightly, and printed wrongly.

use std::io;

use super::form;
use crate::problem::Cause;
use crate::puzzle::answer::{Answer, Form, is_right};
use crate::puzzle::diagnose::claim::{Claim, first_confirmed};
use crate::puzzle::diagnose::oracle::{Oracle, Row};
use crate::puzzle::diagnose::reading::{Reading, Repair, Reply};
use crate::puzzle::query::Query;
use crate::puzzle::world::World;
use crate::text::particles::{and, object, subject};
use crate::text::text;

/// A repair must put so many routes right before it is claimed.
const REPAIRED: usize = 6;

/// Whether the printed route leads to the goal once it has had `repairs`.
fn arrives(world: &World, row: &Row, repairs: &[Repair]) -> bool {
    let reading = Reading { repairs: repairs.to_vec(), ..Reading::PLAIN };
    let repaired = row.reply.moves().map(|moves| reading.repaired(Answer::Moves(moves.to_vec())));
    matches!(repaired, Some(Answer::Moves(moves)) if world.follow(row.query.start(), &moves) == Some(row.query.goal()))
}

/// Routes that are backward, or have two names exchanged. `oracle` then reads past that.
pub(in crate::puzzle::diagnose) fn repairs(oracle: &Oracle) -> io::Result<Vec<Cause>> {
    let (world, rows) = (oracle.world, oracle.rows_where(|row| row.reply.moves().is_some()));
    let swaps = world.moves().flat_map(|a| (0..a).map(move |b| Repair::Swap(b, a)));
    let mut choices = vec![Vec::new(), vec![Repair::Reverse]];
    choices.extend(swaps.flat_map(|swap| [vec![swap], vec![swap, Repair::Reverse]]));
    let missing =
        |repairs: &[Repair]| rows.iter().filter(|row| !arrives(world, row, repairs)).count();
    let best = choices.into_iter().min_by_key(|repairs| missing(repairs)).unwrap_or_default();
    // A few may still miss by another mistake.
    if missing(&best) + REPAIRED > missing(&[]) || 5 * missing(&best) > rows.len() {
        return Ok(Vec::new());
    }
    let claim = |&repair: &Repair| {
        let others: Vec<_> = best.iter().copied().filter(|&other| other != repair).collect();
        let (best, without) = (&best, others.clone());
        Claim::new(oracle, repair_words(world, repair), move |row| {
            arrives(world, row, best) && !arrives(world, row, &others)
        })
        .ruling_out(move |row| !arrives(world, row, best) && arrives(world, row, &without))
    };
    let mut found = Vec::new();
    for claim in best.iter().map(claim).collect::<Vec<_>>() {
        found.extend(claim.confirm(&[])?);
    }
    if found.len() == best.len() {
        oracle.read_as(|reading| reading.repairs = best);
    }
    Ok(found)
}

fn repair_words(world: &World, repair: Repair) -> Cause {
    let Repair::Swap(a, b) = repair else {
        return form(
            "route-reversed",
            text!(
                "it prints the moves backward, from the goal to the start";
                "명령어를 목표에서 시작점 쪽으로 거꾸로 출력합니다"
            ),
            text!("Reverse them before printing"; "뒤집어서 출력하세요"),
        );
    };
    let (a, b) = (world.name(a), world.name(b));
    form(
        "moves-swapped",
        text!("{a} and {b} are swapped"; "{} {} 서로 바뀌었습니다", and(&a), subject(&b)),
        text!(
            "What it prints as {a} does what {b} should, and the other way round";
            "{} 출력한 자리에서 실제로는 {b}의 계산을 하고, 그 반대도 마찬가지입니다", object(&a)
        ),
    )
}

/// Routes that lack an end, or are given only as one move or as their length.
pub(in crate::puzzle::diagnose) fn incomplete(oracle: &Oracle) -> io::Result<Option<Cause>> {
    let world = oracle.world;
    if Form::of(world.rules.answer) != Form::Moves {
        return Ok(None);
    }
    let lacks = move |is_first: bool| {
        let (end, end_ko) = if is_first { ("first", "첫") } else { ("last", "마지막") };
        let cause = form(
            "route-cut-short",
            text!("it leaves out the {end} move of every route"; "모든 경로에서 {end_ko} 명령어가 빠집니다"),
            text!("Check where the route is built or printed"; "경로를 만들거나 출력하는 부분을 확인하세요"),
        );
        Claim::new(oracle, cause, move |row| {
            let printed = row.reply.moves().unwrap_or_default();
            world.moves().any(|mv| {
                let parts = if is_first { [&[mv], printed] } else { [printed, &[mv]] };
                is_right(world.rules, &row.query, &Answer::Moves(parts.concat()))
            })
        })
    };
    let one_move = form(
        "route-cut-short",
        text!("it prints only one move of each route"; "경로에서 명령어를 하나만 출력합니다"),
        text!(
            "Add each move to the route so far, and print it all";
            "지금까지의 경로 뒤에 명령어를 이어 붙여 전부 출력하세요"
        ),
    );
    let length = form(
        "length-for-route",
        text!("it prints the number of moves"; "이동 횟수를 출력합니다"),
        text!("Print the moves themselves"; "횟수가 아니라 명령어 나열을 출력하세요"),
    );
    let claims = [
        lacks(true),
        lacks(false),
        Claim::new(oracle, one_move, |row| is_an_end_of_a_route(world, row)),
        Claim::new(oracle, length, |row| {
            row.fewest.is_some_and(|it| row.reply == Reply::Other(it.to_string()))
        }),
    ];
    let always = |query: &Query| world.rules.length(query).is_some();
    first_confirmed(&claims.map(|claim| claim.foretelling(always)))
}

/// Whether it has printed one move, which is the first or the last of a shortest route.
fn is_an_end_of_a_route(world: &World, row: &Row) -> bool {
    let (start, goal) = (row.query.start(), row.query.goal());
    let saves_a_move = |from, to| {
        let rest = world.query(from, to).map_or(Some(0), |rest| world.rules.length(&rest));
        rest.map(|moves| moves + 1) == row.fewest
    };
    let Some(&[mv]) = row.reply.moves() else { return false };
    world.step(start, mv).is_some_and(|next| saves_a_move(next, goal))
        || world
            .steps_into(goal)
            .into_iter()
            .any(|(before, by)| by == mv && saves_a_move(start, before))
}

#[cfg(test)]
mod tests {
    use crate::puzzle::testing::{Told, commands, dslr, letters};

    fn printing(form: fn(String) -> String) -> Told {
        dslr(|a, b| form(letters(a, b, commands)))
    }

    #[test]
    fn a_route_that_can_be_repaired() {
        printing(|route| route.chars().rev().collect())
            .says(&[("route-reversed", "it prints the moves backward")]);
        printing(|route| route.replace('L', "-").replace('R', "L").replace('-', "R"))
            .says(&[("moves-swapped", "L and R are swapped")]);
    }

    #[test]
    fn a_route_that_is_not_whole() {
        printing(|route| route[1..].into())
            .says(&[("route-cut-short", "it leaves out the first move")]);
        printing(|route| route[..route.len() - 1].into())
            .says(&[("route-cut-short", "it leaves out the last move")]);
        printing(|route| route[route.len() - 1..].into())
            .says(&[("route-cut-short", "it prints only one move")]);
        printing(|route| route.len().to_string())
            .says(&[("length-for-route", "it prints the number of moves")]);
    }
}
