//! A limit or a count that is off, and queries that are answered apart from the search.

use puzzle_core::{Role, Symptom, Trip};

use crate::problem::Cause;
use crate::problem::CauseKind::{Rule, Search, Slip};
use crate::puzzle::diagnose::model::deviation::{Deviation, Effect, advised};
use crate::puzzle::world::World;
use crate::report::Finding;
use crate::text::{Text, moves, text};

pub(super) fn limits(world: &World) -> Vec<Deviation> {
    let misread = |id, claim, change| {
        Deviation::new(Cause::new(Slip, Finding::new(id, claim)), Effect::Misreads(change))
    };
    let Some(limit) = world.rules.field(Role::Limit).map(|field| field.name) else {
        return Vec::new();
    };
    vec![
        misread(
            "limit-too-tight",
            text!(
                "{limit} is off by one: a route of exactly {limit} moves is refused, though it is allowed";
                "{limit}의 경계가 1 어긋나서, 정확히 {limit}번 이동하는 경로도 되는데 안 된다고 판단합니다"
            ),
            |trip| trip.limit = trip.limit.map(|it| it.saturating_sub(1)),
        ),
        misread(
            "limit-too-loose",
            text!(
                "{limit} is off by one: a route of {limit} + 1 moves is allowed, though it is too long";
                "{limit}의 경계가 1 어긋나서, {limit} + 1번 이동하는 경로는 안 되는데 된다고 판단합니다"
            ),
            |trip| trip.limit = trip.limit.map(|it| it + 1),
        ),
        misread(
            "limit-ignored",
            text!(
                "{limit} has no effect: it answers even when the route takes more than {limit} moves";
                "{limit} 제한이 적용되지 않아서, {limit}번보다 많이 이동해야 할 때도 횟수를 출력합니다"
            ),
            |trip| trip.limit = None,
        ),
    ]
}

pub(super) fn gives_up_after(count: u32) -> Deviation {
    let claim = match count {
        0 => {
            text!("it finds the goal only when no move is needed"; "이동할 필요가 없을 때만 목표를 찾습니다")
        }
        _ => {
            text!("it finds no route of more than {}", moves(count); "{count}번보다 많이 이동하는 경로는 찾지 못합니다")
        }
    };
    let advice = text!(
        "Check that new states enter the queue, and what ends the search";
        "새 상태가 큐에 들어가는지, 탐색이 언제 끝나는지 확인하세요"
    );
    let odds = Box::new(move |_, fewest| (fewest > Some(count)).into());
    Deviation::new(
        advised(Search, "gives-up", claim, advice).or_an_echo(),
        Effect::Fails(Symptom::NoRoute, odds),
    )
}

/// The start against the goal, as a clause that can follow "when", or stand before 때.
fn comparison(&World { start_name, goal_name, .. }: &World, sign: char) -> Text {
    text!("{start_name} {sign} {goal_name}"; "{start_name} {sign} {goal_name}일")
}

/// Always, or unless the start is the goal, which many programs answer apart.
pub(super) fn off_by_one(world: &World) -> Vec<Deviation> {
    let apart = comparison(world, '≠');
    let apart = text!(" when {}", apart.english; "{} 때 ", apart.korean);
    let mut all = Vec::new();
    for (by, side, side_ko) in [(1, "large", "큽니다"), (-1, "small", "작습니다")] {
        let cause = |when: &Text| {
            advised(
                Slip,
                "off-by-constant",
                text!("its answers are too {side} by 1{}", when.english; "{}답이 정답보다 1만큼 {side_ko}", when.korean),
                text!(
                    "The start is 0 moves away: check where the count begins, and what is printed";
                    "시작점까지는 이동이 0번입니다. 몇부터 세기 시작하는지, 어떤 값을 출력하는지 확인하세요"
                ),
            )
        };
        let after_a_move = move |trip: Trip, found| found + by * i64::from(trip.start != trip.goal);
        all.push(Deviation::new(
            cause(&Text::default()),
            Effect::Counts(Box::new(move |_, found| found + by)),
        ));
        all.push(Deviation::new(
            cause(&apart).or_an_echo(),
            Effect::Counts(Box::new(after_a_move)),
        ));
    }
    all
}

pub(super) fn start_is_goal(world: &World) -> Deviation {
    let when = comparison(world, '=');
    let cause = advised(
        Rule,
        "start-is-goal",
        text!(
            "it is wrong whenever {}, where no move is needed", when.english;
            "이동할 필요가 없는 {} 때 틀립니다", when.korean
        ),
        text!(
            "Test whether the start is the goal before making any move";
            "이동하기 전에 시작점이 목표인지 먼저 확인하세요"
        ),
    );
    fails(cause, |trip| trip.start == trip.goal)
}

pub(super) fn special_cases(world: &World) -> Vec<Deviation> {
    let when = comparison(world, '>');
    let cause = advised(
        Slip,
        "special-case",
        text!("it is wrong whenever {}", when.english; "{} 때마다 틀립니다", when.korean),
        text!("Check how it handles that case"; "그 경우를 처리하는 코드를 확인하세요"),
    );
    vec![
        fails(cause, |trip| trip.start > trip.goal),
        Deviation::harmless(Effect::Shortcut(|trip| trip.start == trip.goal)),
        Deviation::harmless(Effect::Shortcut(|trip| trip.start >= trip.goal)),
        Deviation::harmless(Effect::SeesGoalFirst),
    ]
}

fn fails(cause: Cause, holds: fn(Trip) -> bool) -> Deviation {
    let odds = move |trip, fewest: Option<u32>| (holds(trip) && fewest.is_some()).into();
    Deviation::new(cause.or_an_echo(), Effect::Fails(Symptom::Wrong, Box::new(odds)))
}

#[cfg(test)]
mod tests {
    use puzzle_escape::Escape;
    use puzzle_hide_seek::HideSeek;

    use crate::puzzle::testing::{Told, WITH_QUEUE, buttons, escape, fewest, line, told};

    fn reading(misread: fn(i64, i64, i64) -> [i64; 3]) -> Told {
        told::<Escape, _>(WITH_QUEUE, |n| escape(&misread(n[0], n[1], n[2]), buttons))
    }

    #[test]
    fn a_query_that_is_misread() {
        reading(|n, t, g| [n, t - 1, g]).says(&[("limit-too-tight", "exactly T moves is refused")]);
        reading(|n, t, g| [n, t + 1, g]).says(&[("limit-too-loose", "T + 1 moves is allowed")]);
        reading(|n, _, g| [n, i64::MAX, g]).says(&[("limit-ignored", "T has no effect")]);
    }

    #[test]
    fn a_case_that_is_answered_apart() {
        let apart = |holds: fn(i64, i64) -> bool| {
            told::<Escape, _>(WITH_QUEUE, move |n| {
                if holds(n[0], n[2]) { "ANG".into() } else { escape(n, buttons) }
            })
        };
        apart(|n, g| n == g).says(&[("start-is-goal", "it is wrong whenever N = G")]);
        apart(|n, g| n > g).says(&[("special-case", "it is wrong whenever N > G")]);
    }

    #[test]
    fn one_wrong_number_for_the_start_is_no_count_that_is_off() {
        let told = told::<HideSeek, _>(WITH_QUEUE, |n| i64::from(n[0] == n[1]).to_string());
        assert!(told.causes.iter().all(|cause| cause.id() != "off-by-constant"), "{told:?}");
    }

    #[test]
    fn a_count_that_is_off() {
        told::<HideSeek, _>(WITH_QUEUE, |n| (fewest(n[0], n[1], line) - 1).max(0).to_string())
            .says(&[("off-by-constant", "its answers are too small by 1 when N ≠ K")]);
        told::<HideSeek, _>(WITH_QUEUE, |n| {
            Some(fewest(n[0], n[1], line)).filter(|&it| it < 2).unwrap_or(-1).to_string()
        })
        .says(&[("gives-up", "it finds no route of more than 1 move.")]);
    }
}
