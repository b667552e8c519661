//! Routes that are lost from a count, in a program whose lengths are right.

use std::io;

use crate::problem::{Cause, CauseKind};
use crate::puzzle::answer::Detail;
use crate::puzzle::diagnose::claim::{Claim, first_confirmed};
use crate::puzzle::diagnose::oracle::Oracle;
use crate::puzzle::query::Query;
use crate::puzzle::world::World;
use crate::report::Finding;
use crate::text::{Text, text};

pub(in crate::puzzle::diagnose) fn diagnose(oracle: &Oracle) -> io::Result<Option<Cause>> {
    let (world, rules) = (oracle.world, oracle.world.rules);
    let wrong = oracle.notes.rows_where(|row| row.has_wrong_detail);
    // A search that finds other routes has other counts, however well it counts.
    let (Some(first), Some(Detail::Count), []) =
        (wrong.first(), Detail::of(rules.answer), &oracle.notes.wrong()[..])
    else {
        return Ok(None);
    };
    let claim = |cause: Cause, count: fn(&World, &Query) -> u64| {
        Claim::new(oracle, cause, |row| row.has_wrong_detail)
            .foretelling(move |query| count(world, query) != rules.route_count(query))
            .ruling_out(move |row| row.detail != Some(count(world, &row.query).to_string()))
            .shown_by(&first.query)
    };
    let too_early = |claim: Text| {
        Cause::new(CauseKind::Search, Finding::new("done-on-first-sight", claim).advising(text!(
            "A state that is reached again at the same distance must add to the count, even if it has been visited";
            "이미 방문한 상태라도 같은 시간에 다시 도착하면 방법의 수에 더해야 합니다"
        )))
    };
    let only_one = too_early(text!(
        "its count of routes is always 1: only the first arrival at the goal counts";
        "방법의 수가 항상 1입니다. 목표에 처음 도착한 것만 셉니다"
    ));
    let only_last = too_early(text!(
        "it counts only the last moves into the goal, so other ways through earlier states are lost";
        "목표로 들어가는 마지막 이동만 세어서, 중간 상태를 지나는 다른 방법이 사라집니다"
    ));
    let no_move = Finding::new("route-count", text!(
        "it counts 0 routes when the start is the goal"; "시작점이 목표일 때 방법의 수를 0으로 셉니다"
    ))
    .advising(text!("Making no move is 1 route"; "움직이지 않는 것도 한 가지 방법입니다"));
    first_confirmed(&[
        claim(only_one, |_, _| 1),
        claim(only_last, last_moves),
        claim(Cause::new(CauseKind::Slip, no_move), |world, query| {
            if query.start() == query.goal() { 0 } else { world.rules.route_count(query) }
        }),
    ])
}

/// How many moves lead into the goal from the level before it.
fn last_moves(world: &World, query: &Query) -> u64 {
    let Some(depth) = world.rules.length(query).and_then(|it| it.checked_sub(1)) else { return 1 };
    let levels = world.levels(query.start(), depth);
    let before = levels.each().last().unwrap_or_default().iter();
    before.flat_map(|&from| world.successors(from)).filter(|&to| to == query.goal()).count() as u64
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use puzzle_hide_seek::HideSeek2;

    use crate::puzzle::testing::{Told, WITH_QUEUE, line, told};

    /// `add` gives a state's new count from its old one and that of the state before.
    fn counting(add: fn(i64, i64) -> i64, print: fn(i64, i64) -> i64) -> Told {
        told::<HideSeek2, _>(WITH_QUEUE, |n| {
            let (mut time, mut ways) = (vec![-1; 100_001], vec![0; 100_001]);
            let (mut queue, goal) = (VecDeque::from([n[0] as usize]), n[1] as usize);
            (time[queue[0]], ways[queue[0]]) = (0, 1);
            while let Some(x) = queue.pop_front().filter(|&x| x != goal) {
                for y in line(x as i64)
                    .into_iter()
                    .filter(|y| (0..=100_000).contains(y))
                    .map(|y| y as usize)
                {
                    if time[y] < 0 {
                        time[y] = time[x] + 1;
                        queue.push_back(y);
                    }
                    if time[y] == time[x] + 1 {
                        ways[y] = add(ways[y], ways[x]);
                    }
                }
            }
            format!("{}\n{}", time[goal], print(time[goal], ways[goal]))
        })
    }

    #[test]
    fn routes_that_are_lost() {
        let sum = |old, from| old + from;
        counting(sum, |_, _| 1).says(&[("done-on-first-sight", "its count of routes is always 1")]);
        counting(|old, _| old + 1, |_, ways| ways)
            .says(&[("done-on-first-sight", "only the last moves")]);
        counting(sum, |time, ways| ways * i64::from(time > 0))
            .says(&[("route-count", "0 routes when the start")]);
        counting(sum, |time, ways| ways + time / 3).says(&[]);
    }
}
