//! A search that is kept out of some states, or is upset by the end of the range.

use puzzle_core::Symptom;

use crate::problem::CauseKind::Rule;
use crate::puzzle::diagnose::model::deviation::{Deviation, Effect, Span, advised};
use crate::puzzle::world::World;
use crate::text::particles::{object, subject};
use crate::text::text;

/// The ways in which a search can leave out the states of `span`.
pub(super) fn exclusions(world: &World, span: Span) -> Vec<Deviation> {
    let (lowest, highest) = (world.lowest, world.highest);
    let states = match span {
        Span::Only(state) => text!("{state} itself"; "{}", object(&state)),
        Span::From(first) => text!("the numbers from {first} up"; "{first} 이상의 수를"),
    };
    let excluded = advised(Rule, "state-excluded", text!(
        "its routes leave out {}, though all of {lowest} to {highest} is allowed", states.english;
        "{lowest}부터 {highest}까지 모두 갈 수 있는데 {} 탐색하지 않습니다", states.korean
    ), text!(
        "Check the range test, and the size and first values of the arrays";
        "범위 검사와 배열의 크기, 초깃값을 확인하세요"
    ))
    .or_an_echo();
    let dead_end = match span {
        Span::Only(state) => advised(
            Rule,
            "state-excluded",
            text!("it makes no move from {state}"; "{state}에서는 아무 이동도 하지 않습니다"),
            text!("Check the conditions that come before the moves"; "이동하기 전에 검사하는 조건을 확인하세요"),
        )
        .or_an_echo(),
        Span::From(_) => excluded.clone(),
    };
    let mut all = vec![
        Deviation::dropping(excluded.clone(), move |_, to| span.contains(to)),
        Deviation::dropping(excluded, move |step, to| {
            span.contains(to) || span.contains(step.from)
        }),
        Deviation::dropping(dead_end, move |step, _| span.contains(step.from)),
    ];
    if span == Span::Only(highest) {
        let places = highest + 1;
        let cause = advised(
            Rule,
            "array-too-short",
            text!(
                "it crashes once its search comes to about {highest}";
                "탐색이 {highest} 근처에 닿으면 런타임 에러가 납니다"
            ),
            text!(
                "An array for 0 to {highest} needs {places} places, and a number past {highest} must be refused before it is used as an index";
                "0부터 {highest}까지 담으려면 배열에 {places}칸이 있어야 하고, {highest}보다 큰 수는 배열에 접근하기 전에 걸러야 합니다"
            ),
        );
        all.push(Deviation::new(
            cause,
            Effect::StopsAt(Symptom::Crash, Box::new(move |_, at, _| span.contains(at))),
        ));
    }
    all
}

/// Searches that are steered by the query's own numbers.
pub(super) fn between_the_ends(world: &World) -> Vec<Deviation> {
    let (start, goal) = (world.start_name, world.goal_name);
    let whole_range = || text!("Allow the whole range"; "범위 전체를 탐색하세요");
    let ceiling = advised(
        Rule,
        "never-overshoots",
        text!(
            "it does not go above {goal}, or on from there, but a shortest route can lie above it and come back down";
            "{goal}보다 큰 수는 탐색하지 않지만, 최단 경로는 {} 지나쳤다가 되돌아올 수도 있습니다", object(&goal)
        ),
        whole_range(),
    );
    let floor = advised(
        Rule,
        "never-overshoots",
        text!(
            "it does not go below {start}, but a shortest route can step down first";
            "{start}보다 작은 수는 탐색하지 않지만, 최단 경로는 먼저 내려갔다가 올라갈 수도 있습니다"
        ),
        whole_range(),
    );
    let by_the_goal = advised(
        Rule,
        "state-excluded",
        text!(
            "it keeps below a bound that depends on {goal}, which is too low when {start} is far above {goal}";
            "탐색 범위의 상한을 {goal}만 보고 정해서, {} {goal}보다 훨씬 크면 범위가 모자랍니다", subject(&start)
        ),
        whole_range(),
    );
    let mut all = vec![
        Deviation::dropping(ceiling.clone(), |step, to| to > step.trip.goal.max(step.trip.start)),
        Deviation::dropping(ceiling.clone(), |step, to| to > step.trip.goal),
        Deviation::dropping(ceiling, |step, _| step.from > step.trip.goal),
        Deviation::dropping(floor, |step, to| to < step.trip.start.min(step.trip.goal)),
    ];
    for (times, plus) in [(1, 1), (1, 2), (2, 0), (2, 1)] {
        all.push(Deviation::dropping(by_the_goal.clone(), move |step, to| {
            to > times * step.trip.goal + plus
        }));
    }
    for mv in world.moves() {
        let name = world.name(mv);
        let every_move =
            || text!("Try every move from every state"; "모든 상태에서 모든 이동을 시도하세요");
        let toward = advised(
            Rule,
            "never-overshoots",
            text!(
                "it makes the move {name} only where that does not lead away from {goal} or past it, but a shortest route can need just that";
                "{goal}에서 멀어지거나 {} 지나칠 때는 {name} 이동을 하지 않지만, 최단 경로에는 그런 이동이 필요할 수 있습니다", object(&goal)
            ),
            every_move(),
        );
        let upward = advised(
            Rule,
            "missing-move",
            text!(
                "when {start} < {goal}, its routes never have the move {name}, though a shortest one can need it";
                "{start} < {goal}일 때는 {name} 이동을 쓰지 않지만, 최단 경로에는 그 이동이 필요할 수 있습니다"
            ),
            every_move(),
        );
        all.extend([
            Deviation::dropping(upward, move |step, _| {
                step.mv == mv && step.trip.start < step.trip.goal
            }),
            Deviation::dropping(toward.clone(), move |step, to| {
                step.mv == mv && (to > step.from) != (step.trip.goal > step.from)
            }),
            Deviation::dropping(toward, move |step, to| {
                step.mv == mv && to > step.trip.goal.max(step.from)
            }),
        ]);
    }
    all
}

/// Searches that are upset where a move is illegal.
pub(super) fn at_illegal_moves(world: &World) -> Vec<Deviation> {
    let mut all = Vec::new();
    for mv in world.moves() {
        let illegal: Vec<bool> =
            (0..world.size()).map(|state| world.step(state, mv).is_none()).collect();
        // Where it is illegal only at one end of the range, that state is the story.
        if illegal.iter().filter(|&&it| it).count() <= 1 {
            continue;
        }
        let name = world.name(mv);
        let skip_only_that =
            || text!("Skip only that move, and go on"; "그 이동만 건너뛰고 탐색을 계속하세요");
        let skips = advised(
            Rule,
            "stops-at-illegal-move",
            text!(
                "where {name} is illegal it makes no move at all";
                "{} 할 수 없는 상태에서는 다른 이동도 하지 않습니다", object(&name)
            ),
            skip_only_that(),
        );
        let ends = advised(
            Rule,
            "stops-at-illegal-move",
            text!(
                "its search ends at the first state where {name} is illegal";
                "{} 할 수 없는 상태를 만나면 탐색을 끝냅니다", object(&name)
            ),
            skip_only_that(),
        );
        let crashes = advised(
            Rule,
            "range-checked-late",
            text!(
                "it crashes once its search comes to a state where {name} leaves the range";
                "{name}의 결과가 범위를 벗어나는 상태에서 런타임 에러가 납니다"
            ),
            text!("Test the range before using the new number as an index"; "배열에 접근하기 전에 범위부터 검사하세요"),
        );
        let stops =
            |symptom| Effect::StopsAt(symptom, Box::new(move |_, _, step| step(mv).is_none()));
        all.extend([
            Deviation::dropping(skips, move |step, _| {
                illegal.get(step.from as usize) == Some(&true)
            }),
            Deviation::new(ends, stops(Symptom::NoRoute)),
            Deviation::new(crashes, stops(Symptom::Crash)),
        ]);
    }
    all
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use puzzle_escape::Escape;
    use puzzle_hide_seek::HideSeek;

    use crate::program::Run;
    use crate::puzzle::testing::{
        Told, WITH_QUEUE, buttons, escape, fewest, hide_seek, line, told,
    };
    use crate::report::Ending;

    /// `allows` gets N, K, a point and where a move leads from there.
    fn allowing(allows: fn(i64, i64, i64, i64) -> bool) -> Told {
        hide_seek(move |n, k, x| line(x).into_iter().filter(|&y| allows(n, k, x, y)).collect())
    }

    #[test]
    #[ignore = "slow"]
    fn states_that_are_left_out() {
        allowing(|_, _, _, y| y > 0).says(&[("state-excluded", "its routes leave out 0 itself")]);
        allowing(|_, _, _, y| y <= 10_000)
            .says(&[("state-excluded", "leave out the numbers from 10001 up")]);
        allowing(|_, _, _, y| y > 0 && y < 100_000).says(&[
            ("state-excluded", "leave out 0 itself"),
            ("state-excluded", "leave out 100000 itself"),
        ]);
        allowing(|_, k, _, y| y < 100_000 || y == k).says(&[("state-excluded", "100000")]);
        allowing(|_, _, x, _| x > 0).says(&[("state-excluded", "it makes no move from 0")]);
    }

    #[test]
    #[ignore = "slow"]
    fn a_search_that_is_steered_by_its_query() {
        allowing(|n, k, _, y| y <= n.max(k))
            .says(&[("never-overshoots", "it does not go above K")]);
        allowing(|n, k, _, y| y >= n.min(k))
            .says(&[("never-overshoots", "it does not go below N")]);
        allowing(|_, k, _, y| y <= 2 * k).says(&[("state-excluded", "a bound that depends on K")]);
        allowing(|_, k, x, y| y > x || x > k)
            .says(&[("never-overshoots", "it makes the move -1 only where")]);
        allowing(|n, k, x, y| y > x || n > k)
            .says(&[("missing-move", "when N < K, its routes never have the move -1")]);
    }

    #[test]
    fn a_search_that_is_upset_by_an_illegal_move() {
        told::<Escape, _>(WITH_QUEUE, |n| {
            escape(n, |x| if x < 50_000 { buttons(x) } else { Vec::new() })
        })
        .says(&[("stops-at-illegal-move", "where B is illegal it makes no move at all")]);
        let ending = |n: &[i64]| {
            let has_ended = Cell::new(false);
            escape(n, |x| {
                if has_ended.replace(has_ended.get() || x >= 50_000) || x >= 50_000 {
                    Vec::new()
                } else {
                    buttons(x)
                }
            })
        };
        told::<Escape, _>(WITH_QUEUE, ending)
            .says(&[("stops-at-illegal-move", "its search ends at the first state where B")]);
    }

    #[test]
    fn an_index_past_the_end() {
        let crashing = |is_past: fn(i64) -> bool| {
            told::<HideSeek, _>(WITH_QUEUE, move |n| {
                let has_crashed = Cell::new(n[0] <= 100_000 && is_past(n[0]));
                let moves = |x| {
                    line(x)
                        .into_iter()
                        .inspect(|&y| has_crashed.set(has_crashed.get() || is_past(y)))
                        .collect()
                };
                let answer = fewest(n[0], n[1], moves).to_string();
                if has_crashed.get() {
                    Run::ended(Ending::Exited(1))
                } else {
                    Run::printing(answer)
                }
            })
        };
        crashing(|y| y == 100_000)
            .says(&[("array-too-short", "it crashes once its search comes to about 100000")]);
        crashing(|y| y > 100_000)
            .says(&[("range-checked-late", "a state where *2 leaves the range")]);
    }
}
