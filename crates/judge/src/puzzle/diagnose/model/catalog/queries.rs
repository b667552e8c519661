//! A query that is misread, or answered apart from the search.

use puzzle_core::{Role, Symptom, Trip};

use crate::problem::CauseKind::{Rule, Slip};
use crate::problem::{Cause, CauseKind};
use crate::puzzle::diagnose::condition::Condition;
use crate::puzzle::diagnose::model::deviation::{Deviation, Effect, advised};
use crate::puzzle::query::Query;
use crate::puzzle::world::World;
use crate::report::Finding;
use crate::text::particles::{and, subject, toward};
use crate::text::text;

pub(super) fn misreadings(world: &World) -> Vec<Deviation> {
    let (fields, mut all) = (world.rules.fields, Vec::new());
    for (a, b) in (0..fields.len()).flat_map(|b| (0..b).map(move |a| (a, b))) {
        let (first, second) = (fields[a].name, fields[b].name);
        let cause = advised(
            Slip,
            "fields-swapped",
            text!(
                "{first} and {second} are swapped: it uses each as if it were the other";
                "{} {} 서로 바뀌었습니다", and(&first), subject(&second)
            ),
            text!(
                "Check the order in which it reads them and passes them on";
                "입력을 읽는 순서와 함수에 넘기는 순서를 확인하세요"
            ),
        );
        let swapped =
            move |query: &Query| query.with_number(a, query[b]).with_number(b, query[a]).to_vec();
        all.push(Deviation::new(cause, Effect::Reorders(Box::new(swapped))));
    }
    if world.rules.counted {
        let field = fields[0].name;
        let cause = advised(
            Slip,
            "count-not-read",
            text!(
                "it takes the count on the first line for {field}";
                "첫 줄의 테스트 케이스 개수를 {} 읽습니다", toward(&field)
            ),
            text!(
                "Read the count first, and then that many queries";
                "개수를 먼저 읽고 그만큼 케이스를 읽으세요"
            ),
        );
        all.push(Deviation::new(
            cause,
            Effect::Reorders(Box::new(|query| [&[1], &**query].concat())),
        ));
    }

    let misread = |id, claim, change| {
        Deviation::new(Cause::new(Slip, Finding::new(id, claim)), Effect::Misreads(change))
    };
    if let Some(limit) = world.rules.field(Role::Limit).map(|field| field.name) {
        all.extend([
            misread("limit-too-tight", text!(
                "{limit} is off by one: a route of exactly {limit} moves is refused, though it is allowed";
                "{limit}의 경계가 1 어긋나서, 정확히 {limit}번 이동하는 경로도 되는데 안 된다고 판단합니다"
            ), |trip| trip.limit = trip.limit.map(|it| it.saturating_sub(1))),
            misread("limit-too-loose", text!(
                "{limit} is off by one: a route of {limit} + 1 moves is allowed, though it is too long";
                "{limit}의 경계가 1 어긋나서, {limit} + 1번 이동하는 경로는 안 되는데 된다고 판단합니다"
            ), |trip| trip.limit = trip.limit.map(|it| it + 1)),
            misread("limit-ignored", text!(
                "{limit} has no effect: it answers even when the route takes more than {limit} moves";
                "{limit} 제한이 적용되지 않아서, {limit}번보다 많이 이동해야 할 때도 횟수를 출력합니다"
            ), |trip| trip.limit = None),
        ]);
    }
    let shifted = |field: &str, sign: &str, change| {
        let claim = text!("it answers as if {field} were {field} {sign} 1"; "{field} 대신 {field} {sign} 1에 대한 답을 구합니다");
        misread("field-off-by-one", claim, change)
    };
    all.extend([
        shifted(world.start_name, "+", |trip| trip.start += 1),
        shifted(world.start_name, "−", |trip| trip.start = trip.start.saturating_sub(1)),
        shifted(world.goal_name, "+", |trip| trip.goal += 1),
        shifted(world.goal_name, "−", |trip| trip.goal = trip.goal.saturating_sub(1)),
    ]);
    all
}

pub(super) fn start_is_goal(world: &World) -> Deviation {
    let when = Condition::Equal(world.start_name, world.goal_name).words();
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
    fails(cause.or_an_echo(), Symptom::Wrong, |trip| trip.start == trip.goal)
}

pub(super) fn special_cases(world: &World) -> Vec<Deviation> {
    let (start, goal) = (world.start_name, world.goal_name);
    let mishandled = |kind: CauseKind, condition: Condition| {
        let when = condition.words();
        let claim =
            text!("it is wrong whenever {}", when.english; "{} 때마다 틀립니다", when.korean);
        let advice =
            text!("Check how it handles that case"; "그 경우를 처리하는 코드를 확인하세요");
        advised(kind, "special-case", claim, advice).or_an_echo()
    };
    let gives_up = Finding::new(
        "gives-up",
        text!(
            "it finds no route whenever {start} > {goal}, though there can be one: a move can lower the number";
            "{start} > {goal}일 때는 경로가 없다고 판단하지만, 수가 작아지는 이동도 있어서 경로가 있을 수 있습니다"
        ),
    );
    let loose_goal = |(side, side_ko): (&str, &str), test| {
        let cause = advised(
            Rule,
            "goal-test",
            text!(
                "it stops at any number {side} {goal}, not only at {goal} itself";
                "{goal}에 정확히 도착하지 않고 {goal}보다 {side_ko} 수에 닿아도 멈춥니다"
            ),
            text!("Test the goal with =="; "목표인지는 ==로 비교하세요"),
        );
        Deviation::new(cause, Effect::Goal(test))
    };
    vec![
        fails(Cause::new(Rule, gives_up), Symptom::NoRoute, |trip| trip.start > trip.goal),
        fails(mishandled(Slip, Condition::Above(start, goal)), Symptom::Wrong, |trip| {
            trip.start > trip.goal
        }),
        fails(mishandled(Rule, Condition::Is(start, 0)), Symptom::Wrong, |trip| {
            trip.start == 0 && trip.goal > 0
        }),
        loose_goal(("above", "큰"), |state, goal| state >= goal),
        loose_goal(("below", "작은"), |state, goal| state <= goal),
        Deviation::harmless(Effect::Shortcut(|trip| trip.start == trip.goal)),
        Deviation::harmless(Effect::Shortcut(|trip| trip.start >= trip.goal)),
        Deviation::harmless(Effect::SeesGoalFirst),
    ]
}

fn fails(cause: Cause, symptom: Symptom, holds: fn(Trip) -> bool) -> Deviation {
    let odds = move |trip, fewest: Option<u32>| (holds(trip) && fewest.is_some()).into();
    Deviation::new(cause, Effect::Fails(symptom, Box::new(odds)))
}

#[cfg(test)]
mod tests {
    use puzzle_dslr::Dslr;
    use puzzle_escape::Escape;
    use puzzle_hide_seek::HideSeek;

    use crate::puzzle::testing::{
        Told, WITH_QUEUE, buttons, commands, escape, fewest, letters, line, told,
    };

    fn reading(misread: fn(i64, i64, i64) -> [i64; 3]) -> Told {
        told::<Escape, _>(WITH_QUEUE, |n| escape(&misread(n[0], n[1], n[2]), buttons))
    }

    #[test]
    fn a_query_that_is_misread() {
        reading(|n, t, g| [n, g, t]).says(&[("fields-swapped", "T and G are swapped")]);
        reading(|n, t, g| [n, t - 1, g]).says(&[("limit-too-tight", "exactly T moves is refused")]);
        reading(|n, t, g| [n, t + 1, g]).says(&[("limit-too-loose", "T + 1 moves is allowed")]);
        reading(|n, _, g| [n, i64::MAX, g]).says(&[("limit-ignored", "T has no effect")]);
        reading(|n, t, g| [n, t, g + 1]).says(&[("field-off-by-one", "as if G were G + 1")]);
        told::<Dslr, _>(WITH_QUEUE, |n| letters(n.len() as i64 / 2, n[0], commands)).says(&[
            ("queries-skipped", "answers only 1"),
            ("count-not-read", "it takes the count on the first line for A"),
        ]);
    }

    #[test]
    fn a_case_that_is_answered_apart() {
        let apart = |holds: fn(i64, i64) -> bool| {
            told::<Escape, _>(WITH_QUEUE, move |n| {
                if holds(n[0], n[2]) { "ANG".into() } else { escape(n, buttons) }
            })
        };
        apart(|n, g| n == g).says(&[("start-is-goal", "it is wrong whenever N = G")]);
        apart(|n, g| n > g).says(&[("gives-up", "it finds no route whenever N > G")]);
        told::<HideSeek, _>(WITH_QUEUE, |n| {
            if n[0] > n[1] { n[0] + n[1] + 1 } else { fewest(n[0], n[1], line) }.to_string()
        })
        .says(&[("special-case", "it is wrong whenever N > K")]);
    }

    #[test]
    fn a_goal_that_is_tested_loosely() {
        told::<HideSeek, _>(WITH_QUEUE, |n| {
            fewest(n[0].min(n[1]), n[1], |x| {
                line(x).into_iter().map(|y| if y > 100_000 { y } else { y.min(n[1]) }).collect()
            })
            .to_string()
        })
        .says(&[("goal-test", "it stops at any number above K")]);
    }
}
