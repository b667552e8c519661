//! A route that is found rightly, and printed backward or with two names exchanged.

use std::io;

use puzzle_core::erased::MoveIndex;

use super::form;
use crate::problem::Cause;
use crate::puzzle::answer::{Answer, detail_fault, is_right};
use crate::puzzle::diagnose::claim::{Claim, first_confirmed};
use crate::puzzle::diagnose::notebook::Row;
use crate::puzzle::diagnose::oracle::Oracle;
use crate::text::particles::{and, object, subject};
use crate::text::text;

pub(in crate::puzzle::diagnose) fn diagnose(oracle: &Oracle) -> io::Result<Option<Cause>> {
    let (world, rules) = (oracle.world, oracle.world.rules);
    let is_wrong = |row: &Row| row.is_wrong() || row.has_wrong_detail;
    let is_right_after = |row: &Row, repair: &dyn Fn(&[MoveIndex]) -> Vec<MoveIndex>| {
        row.reply.moves().is_some_and(|it| is_right(rules, &row.query, &Answer::Moves(repair(it))))
    };
    let is_backward = |row: &Row| match (&row.detail, row.fewest) {
        (Some(states), Some(fewest)) if row.is_right => {
            let states: Vec<_> = states.split_whitespace().rev().collect();
            detail_fault(rules, &row.query, fewest, states.join(" ").as_bytes()).is_none()
        }
        _ => is_right_after(row, &|moves| moves.iter().rev().copied().collect()),
    };
    let backward = form(
        "route-reversed",
        text!("it prints the route backward, from the goal to the start"; "경로를 목표에서 시작점 쪽으로 거꾸로 출력합니다"),
        text!("Reverse it before printing"; "뒤집어서 출력하세요"),
    );
    let mut claims =
        vec![Claim::new(oracle, backward, is_wrong).ruling_out(|row| !is_backward(row))];
    for (a, b) in world.moves().flat_map(|b| (0..b).map(move |a| (a, b))) {
        let (one, other) = (world.name(a), world.name(b));
        let swapped = form(
            "moves-swapped",
            text!("{one} and {other} are swapped"; "{} {} 서로 바뀌었습니다", and(&one), subject(&other)),
            text!(
                "What it prints as {one} does what {other} should, and the other way round";
                "{} 출력한 자리에서 실제로는 {other}의 계산을 하고, 그 반대도 마찬가지입니다", object(&one)
            ),
        );
        let swap = move |&mv: &MoveIndex| if mv == a || mv == b { a + b - mv } else { mv };
        let is_against = move |row: &Row| !is_right_after(row, &|it| it.iter().map(swap).collect());
        claims.push(Claim::new(oracle, swapped, is_wrong).ruling_out(is_against));
    }
    first_confirmed(&claims)
}

#[test]
fn a_route_that_can_be_repaired() {
    use crate::puzzle::testing::{WITH_QUEUE, commands, dslr, letters, line, route, told};
    dslr(|a, b| letters(a, b, commands).chars().rev().collect())
        .says(&[("route-reversed", "backward")]);
    dslr(|a, b| letters(a, b, commands).replace('L', "-").replace('R', "L").replace('-', "R"))
        .says(&[("moves-swapped", "L and R are swapped")]);
    told::<puzzle_hide_seek::HideSeek4, _>(WITH_QUEUE, |n| {
        let steps = route(n[0], n[1], line).unwrap();
        let states: Vec<_> = steps.iter().rev().map(|step| step.1.to_string()).collect();
        format!("{}\n{}", steps.len(), [states, vec![n[0].to_string()]].concat().join(" "))
    })
    .says(&[("route-reversed", "backward")]);
}
