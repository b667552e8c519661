//! Searches that take their states in another way than breadth-first search does.

use crate::problem::Cause;
use crate::problem::CauseKind::{Search, Slip};
use crate::puzzle::diagnose::model::deviation::{Deviation, Effect, advised};
use crate::puzzle::style::{GoalTest, Line, Marking, Style, orders, wrong_styles};
use crate::puzzle::world::World;
use crate::report::Finding;
use crate::text::particles::subject;
use crate::text::text;

pub(super) fn all(world: &World) -> Vec<Deviation> {
    let mut all = styles(world);
    for mv in world.moves().filter(|&mv| world.rules.costs[mv] == 0) {
        let name = world.name(mv);
        let finding = Finding::new(
            "move-cost",
            text!(
                "each move {name} adds 1 to its answer, and should add 0";
                "{name} 이동을 할 때마다 답에 0을 더해야 하는데 1을 더합니다"
            ),
        );
        all.push(Deviation::new(Cause::new(Slip, finding).or_an_echo(), Effect::Costs(mv, 1)));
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
            let (line, goal_test) = (Line::Stack, GoalTest::FirstTaken);
            let style = Style { line, marking, goal_test, ..Style::textbook(order) };
            all.push(Deviation::new(depth_first.clone(), Effect::Styled(style)));
        }
    }
    all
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
            let (mut queue, goal) = (VecDeque::from([n[0] as usize]), n[1] as usize);
            is_marked[queue[0]] = slip != "late";
            while let Some(x) = if slip == "stack" { queue.pop_back() } else { queue.pop_front() } {
                if x == goal {
                    return time[x].to_string();
                } else if slip == "late" && std::mem::replace(&mut is_marked[x], true) {
                    continue;
                }
                for (y, cost) in [(x + 1, 1), (x.wrapping_sub(1), 1), (2 * x, doubling)] {
                    if y <= 100_000 && !is_marked[y] {
                        (is_marked[y], time[y]) = (slip != "late", time[x] + cost);
                        queue.push_back(y);
                    }
                }
            }
            "-1".into()
        })
    }

    #[test]
    #[ignore = "slow"]
    fn states_that_are_taken_in_another_way() {
        slipping::<HideSeek>("stack", 1).says(&[("depth-first", "it searches depth first")]);
        slipping::<HideSeek>("late", 1)
            .says(&[("distance-overwritten", "a state's distance is overwritten")]);
    }

    #[test]
    #[ignore = "slow"]
    fn a_move_that_is_free_or_is_not() {
        slipping::<HideSeek3>("", 0)
            .says(&[("done-on-first-sight", "too early: *2 takes no time")]);
        slipping::<HideSeek3>("", 1)
            .says(&[("move-cost", "each move *2 adds 1 to its answer, and should add 0")]);
    }
}
