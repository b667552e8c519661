//! Searches that take their states in another way than breadth-first search does.

use crate::problem::Cause;
use crate::problem::CauseKind::{Search, Slip};
use crate::puzzle::diagnose::model::deviation::{Deviation, Effect, Habit, advised};
use crate::puzzle::style::{GoalTest, Line, Marking, Style, orders, wrong_styles};
use crate::puzzle::world::World;
use crate::report::Finding;
use crate::text::particles::{object, subject};
use crate::text::text;

pub(super) fn all(world: &World) -> Vec<Deviation> {
    let mut all = styles(world);
    let mut habits = general_habits();
    for mv in world.moves() {
        let name = world.name(mv);
        let never_twice = Finding::new(
            "skips-moves",
            text!(
                "it never makes the move {name} twice in a row, though a shortest route can need that";
                "{name} 이동을 두 번 연속으로는 하지 않지만, 최단 경로에는 연속된 이동이 필요할 수 있습니다"
            ),
        );
        habits.push((Cause::new(Search, never_twice), Habit::NeverTwice(mv)));
        let not_queued = advised(
            Search,
            "not-queued",
            text!(
                "the search does not go on from a state that the move {name} has found";
                "{name} 이동으로 찾은 상태에서는 탐색을 이어 가지 않습니다"
            ),
            text!("Put that state into the queue too"; "그 상태도 큐에 넣으세요"),
        );
        habits.push((not_queued, Habit::NotQueued(mv)));

        let due = world.rules.costs[mv];
        for counted in (0..=2).filter(|&counted| counted != due) {
            let finding = Finding::new(
                "move-cost",
                text!(
                    "each move {name} adds {counted} to its answer, and should add {due}";
                    "{name} 이동을 할 때마다 답에 {} 더해야 하는데 {} 더합니다", object(&due), object(&counted)
                ),
            );
            let cause = Cause::new(Slip, finding).or_an_echo();
            all.push(Deviation::new(cause.clone(), Effect::Costs(mv, counted)));
            habits.push((cause, Habit::Costs(mv, counted)));
        }
    }
    for (cause, habit) in habits {
        let orders = orders(world.moves().len()).into_iter();
        all.extend(
            orders.map(|order| Deviation::new(cause.clone(), Effect::Searches(habit, order))),
        );
    }
    all
}

/// The wrong ways to build the search, one for each way of being wrong on small numbers.
fn styles(world: &World) -> Vec<Deviation> {
    let free = world.moves().find(|&mv| world.rules.costs[mv] == 0).map(|mv| world.name(mv));
    let cause = match free {
        Some(mv) => advised(
            Search,
            "done-on-first-sight",
            text!(
                "it settles the time to a state too early: {mv} takes no time, so a quicker way there can turn up later";
                "어떤 상태까지 걸리는 시간을 너무 일찍 확정합니다. {} 시간이 들지 않아서, 더 빠른 방법이 나중에 나올 수 있습니다", subject(&mv)
            ),
            text!(
                "Keep the best time to each state, queue the state again whenever that improves, and print the answer only at the end";
                "상태마다 최소 시간을 저장하고, 값이 줄어들면 큐에 다시 넣고, 답은 탐색이 끝난 뒤에 출력하세요"
            ),
        ),
        None => advised(
            Search,
            "distance-overwritten",
            text!(
                "a state's distance is overwritten before the search goes on from it";
                "상태를 꺼내기 전에 그 상태의 거리를 더 큰 값으로 덮어씁니다"
            ),
            text!(
                "Set a distance only for a state that is not yet visited, and mark that state as it enters the queue";
                "거리는 아직 방문하지 않은 상태에만 기록하고, 그 상태를 큐에 넣을 때 방문 처리도 하세요"
            ),
        ),
    };
    let (mut all, mut seen) = (Vec::new(), Vec::new());
    for (style, shows) in wrong_styles(world) {
        let likeness = (style.line, style.has_table, shows);
        if !seen.contains(&likeness) {
            seen.push(likeness);
            all.push(Deviation::new(cause.clone(), Effect::Styled(style)));
        }
    }

    let depth_first = advised(
        Search,
        "depth-first",
        text!(
            "it searches depth first: it goes on from the newest state, so the first route that it finds is not the shortest";
            "가장 나중에 찾은 상태부터 이어 가는 깊이 우선 탐색(DFS)이라서, 처음 찾은 경로가 최단 경로가 아닙니다"
        ),
        text!("Use a queue, and take from its front"; "큐를 써서 앞에서부터 꺼내세요"),
    );
    for marking in [Marking::WhenFound, Marking::WhenFirstTaken] {
        for order in orders(world.moves().len()) {
            let style = Style {
                line: Line::Stack,
                marking,
                goal_test: GoalTest::FirstTaken,
                has_table: false,
                order,
            };
            all.push(Deviation::new(depth_first.clone(), Effect::Styled(style)));
        }
    }
    all
}

fn general_habits() -> Vec<(Cause, Habit)> {
    let start_unmarked = advised(
        Search,
        "start-unmarked",
        text!(
            "the start is not marked as visited, or its distance 0 is read as unvisited, so the search enters it again";
            "시작점을 방문 처리하지 않았거나 거리 0을 미방문으로 보아서, 시작점을 다시 방문합니다"
        ),
        text!("Mark the start before the loop"; "반복문에 들어가기 전에 시작점을 방문 배열에 표시하세요"),
    );
    let miscounts = |claim| {
        advised(
            Search,
            "miscounts",
            claim,
            text!(
                "Keep a distance for each state: that of the state it came from, plus 1";
                "상태마다 거리를 이전 상태의 거리 + 1로 저장하세요"
            ),
        )
    };
    let skips = |claim| {
        advised(
            Search,
            "skips-moves",
            claim,
            text!(
                "Try every move: use separate ifs, with no `else` or `break` between them";
                "`else`나 `break` 없이 조건문을 따로 써서 모든 이동을 시도하세요"
            ),
        )
    };
    vec![
        (start_unmarked.clone(), Habit::StartUnmarked),
        (start_unmarked, Habit::StartUnmarkedToTheEnd),
        (
            miscounts(
                text!("it counts the states that it searches from, not the moves"; "이동 횟수가 아니라 꺼낸 상태의 개수를 셉니다"),
            ),
            Habit::CountsTaken,
        ),
        (
            miscounts(
                text!("it counts the states that it finds, not the moves"; "이동 횟수가 아니라 발견한 상태의 개수를 셉니다"),
            ),
            Habit::CountsFound,
        ),
        (
            skips(
                text!("from each state it makes only the first move that works"; "각 상태에서 가능한 첫 번째 이동만 합니다"),
            ),
            Habit::FirstMoveOnly,
        ),
        (
            skips(
                text!("after a move that leaves the range, it skips the remaining moves"; "범위를 벗어나는 이동을 만나면 남은 이동까지 건너뜁니다"),
            ),
            Habit::StopsAtIllegal,
        ),
        (
            skips(
                text!("after a move to a visited state, it skips the remaining moves"; "이미 방문한 상태를 만나면 남은 이동까지 건너뜁니다"),
            ),
            Habit::StopsAtSeen,
        ),
    ]
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use puzzle_core::Puzzle;
    use puzzle_hide_seek::{HideSeek, HideSeek3};

    use crate::puzzle::testing::{Told, WITH_QUEUE, told};

    /// A textbook search with the one slip named, in which doubling takes `doubling` seconds.
    fn slipping<P: Puzzle>(slip: &'static str, doubling: i64) -> Told {
        told::<P, _>(WITH_QUEUE, |n| {
            let (mut time, mut is_marked) = (vec![0; 100_001], vec![false; 100_001]);
            let (mut queue, goal, mut taken) = (VecDeque::from([n[0] as usize]), n[1] as usize, 0);
            is_marked[queue[0]] = slip != "start" && slip != "late";
            while let Some(x) = if slip == "stack" { queue.pop_back() } else { queue.pop_front() } {
                if x == goal && slip != "start" {
                    return if slip == "count" { taken } else { time[x] }.to_string();
                } else if slip == "late" && std::mem::replace(&mut is_marked[x], true) {
                    continue;
                }
                taken += 1;
                let mut moves = [(x + 1, 1), (x.wrapping_sub(1), 1), (2 * x, doubling)];
                moves.rotate_right(usize::from(slip == "start"));
                for (y, cost) in moves {
                    if y <= 100_000 && is_marked[y] && slip == "break" {
                        break;
                    } else if y <= 100_000 && !is_marked[y] {
                        (is_marked[y], time[y]) = (slip != "late", time[x] + cost);
                        queue.extend((slip != "drop" || y.abs_diff(x) == 1).then_some(y));
                    }
                }
            }
            if is_marked[goal] { time[goal] } else { -1 }.to_string()
        })
    }

    #[test]
    #[ignore = "slow"]
    fn states_that_are_taken_in_another_way() {
        slipping::<HideSeek>("stack", 1).says(&[("depth-first", "it searches depth first")]);
        slipping::<HideSeek>("late", 1)
            .says(&[("distance-overwritten", "a state's distance is overwritten")]);
        slipping::<HideSeek>("start", 1).says(&[("start-unmarked", "the start is not marked")]);
        slipping::<HideSeek>("count", 1)
            .says(&[("miscounts", "it counts the states that it searches from")]);
        slipping::<HideSeek>("break", 1)
            .says(&[("skips-moves", "after a move to a visited state")]);
        slipping::<HideSeek>("drop", 1)
            .says(&[("not-queued", "from a state that the move *2 has found")]);
    }

    #[test]
    #[ignore = "slow"]
    fn a_move_that_is_free_or_is_not() {
        slipping::<HideSeek3>("", 0)
            .says(&[("done-on-first-sight", "too early: *2 takes no time")]);
        slipping::<HideSeek3>("", 1)
            .says(&[("move-cost", "each move *2 adds 1 to its answer, and should add 0")]);
        slipping::<HideSeek>("", 0).says(&[("move-cost", "each move *2 adds 0")]);
    }
}
