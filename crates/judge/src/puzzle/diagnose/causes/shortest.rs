//! A program whose moves each work, and whose routes do not.

use std::io;

use puzzle_core::Odds;

use crate::problem::{Cause, CauseKind, Part};
use crate::puzzle::diagnose::claim::{Claim, first_confirmed};
use crate::puzzle::diagnose::oracle::{Oracle, Row};
use crate::puzzle::diagnose::reading::Reply;
use crate::puzzle::world::World;
use crate::report::Finding;
use crate::text::{moves, text, trail};

/// A fault is one of long routes only if shorter ones than this are all right.
const LONG_ROUTE: u32 = 6;
/// So many routes of several moves must be right, or it may just be counting wrongly.
const COUNTED_RIGHTLY: usize = 10;

pub(in crate::puzzle::diagnose) fn diagnose(oracle: &Oracle) -> io::Result<Option<Cause>> {
    first_confirmed(
        &[long_routes(oracle), not_shortest(oracle)].into_iter().flatten().collect::<Vec<_>>(),
    )
}

/// The length of the route alone decides that it fails.
fn long_routes<'a>(oracle: &'a Oracle<'a>) -> Option<Claim<'a>> {
    let rules = oracle.world.rules;
    let shortest_wrong = || oracle.wrong().iter().map(|row| row.fewest).min()?;
    // The survey may have missed the first length that fails.
    let seen = shortest_wrong().filter(|&length| length >= LONG_ROUTE)?;
    let just_under = |query: &_| {
        rules.length(query).is_some_and(|length| (seen / 4 * 3..seen).contains(&length))
    };
    oracle.ask_each(&oracle.fresh(12, |query| just_under(query))).ok()?;
    let wrong_from = shortest_wrong()?;
    let right_up_to = oracle
        .rows_where(|row| row.is_right && row.fewest < Some(wrong_from))
        .iter()
        .filter_map(|row| row.fewest)
        .max()?;
    let finding = Finding::new("long-routes", text!(
        "it is right on routes of up to {}, and fails on longer ones", moves(right_up_to);
        "이동이 {right_up_to}번 이하인 경로는 맞히지만 더 길면 틀립니다"
    ))
    .advising(text!(
        "Check whatever has to grow with the route: a number or buffer that holds it, or a limit on the depth";
        "경로를 담는 변수나 버퍼, 깊이 제한처럼 경로와 함께 커져야 하는 것이 너무 작지 않은지 확인하세요"
    ));
    let claim =
        Claim::new(oracle, Cause::new(CauseKind::Rule, finding).or_an_echo(), Row::is_wrong)
            .about(|row| row.is_alone() && row.reply != Reply::Unfinished)
            .foretelling(move |query| match rules.length(query) {
                Some(length) => Odds::rising(length, right_up_to, wrong_from + 2),
                None => Odds::Maybe,
            });
    Some(claim)
}

/// Whether the reply stands for a real route that is longer than need be.
fn is_too_long(world: &World, row: &Row) -> bool {
    let arrives = |moves| world.follow(row.query.start(), moves) == Some(row.query.goal());
    row.reply.moves().is_none_or(arrives)
        && !row.reply.is_blank(world)
        && row.reply.length().zip(row.fewest).is_some_and(|(got, fewest)| got > fewest.into())
}

/// It follows real routes, so it is never too short, and single steps are right.
fn not_shortest<'a>(oracle: &'a Oracle<'a>) -> Option<Claim<'a>> {
    let world = oracle.world;
    let example = oracle
        .rows_where(|row| is_too_long(world, row))
        .into_iter()
        .min_by_key(|row| world.rules.depth(&row.query))?;
    // A printed route that is valid and too long speaks for itself.
    let is_printed = example.reply.moves().is_some();
    if !is_printed
        && oracle.rows_where(|row| row.is_right && row.fewest > Some(1)).len() < COUNTED_RIGHTLY
    {
        return None;
    }
    let (query, got, fewest) = (&example.query, example.reply.length()?, example.fewest?);
    let (start, goal, route) =
        (query.start(), query.goal(), trail(&world.rules.route(query)?.states));
    let finding = Finding::new("not-shortest", text!(
        "it misses shorter routes: from {start} to {goal} it finds one of length {got}, though {route} has length {fewest}";
        "더 짧은 경로를 놓칩니다. {start}에서 {goal}까지 길이가 {got}인 경로를 구하는데, {route} 경로는 길이가 {fewest}입니다"
    ))
    .advising(if world.rules.has_free_moves() {
        text!(
            "Take the states in order of cost, and let a cheaper way to a state replace a dearer one";
            "비용이 작은 상태부터 꺼내고, 더 빠른 방법을 찾으면 값을 갱신하세요"
        )
    } else {
        text!(
            "Try every move from each state, take states first in, first out, and drop none";
            "모든 상태에서 모든 이동을 시도하고, 먼저 넣은 상태부터 빠짐없이 꺼내세요"
        )
    });
    let cause = Cause::new(CauseKind::Search, finding).presuming(Part::Queue).or_an_echo();
    let may_fail_on_a_step = is_printed || world.rules.has_free_moves();
    let claim = Claim::new(oracle, cause, move |row| is_too_long(world, row))
        .foretelling(move |query| {
            Odds::rising(
                world.rules.depth(query).unwrap_or(0),
                (!may_fail_on_a_step).into(),
                u32::MAX,
            )
        })
        .ruling_out(move |row| {
            row.is_wrong() && !is_too_long(world, row) && !row.reply.is_blank(world)
        })
        .mentioning(query.alone());
    Some(claim)
}

#[cfg(test)]
mod tests {
    use puzzle_hide_seek::HideSeek;

    use crate::puzzle::testing::{WITH_QUEUE, commands, dslr, fewest, letters, line, told};

    #[test]
    fn a_buffer_for_ten_moves() {
        dslr(|a, b| letters(a, b, commands).chars().take(10).collect()).says(&[(
            "long-routes",
            "it is right on routes of up to 10 moves, and fails on longer ones",
        )]);
    }

    #[test]
    fn a_search_that_never_steps_back_after_it_has_doubled() {
        let program = |n: &[i64]| {
            let after_steps_back =
                |by| by + fewest(n[0] - by, n[1], |x| line(x)[1..].into()).rem_euclid(1 << 30);
            (0..=n[0].min(3))
                .chain([(n[0] - n[1]).max(0)])
                .map(after_steps_back)
                .min()
                .unwrap()
                .to_string()
        };
        told::<HideSeek, _>(WITH_QUEUE, program).says(&[(
            "not-shortest",
            "from 4 to 7 it finds one of length 3, though 4 → 8 → 7 has length 2",
        )]);
    }
}
