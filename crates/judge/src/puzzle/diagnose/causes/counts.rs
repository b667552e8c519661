//! Wrong ways to count the shortest routes, in a program whose lengths are right.

use std::io;

use crate::problem::{Cause, CauseKind};
use crate::puzzle::answer::{Detail, numbers};
use crate::puzzle::diagnose::claim::{Claim, Forecast, Foreseen, first_confirmed};
use crate::puzzle::diagnose::oracle::{Oracle, Row};
use crate::puzzle::query::Query;
use crate::puzzle::world::World;
use crate::report::Finding;
use crate::text::{Text, text};

type Count<'a> = Box<dyn Fn(&Query) -> i64 + 'a>;

pub(in crate::puzzle::diagnose) fn diagnose(oracle: &Oracle) -> io::Result<Option<Cause>> {
    let world = oracle.world;
    let wrong = oracle.rows_where(|row| row.has_wrong_detail);
    // A search that finds other routes has other counts, however well it counts.
    let (Some(first), Some(Detail::Count), []) =
        (wrong.first(), Detail::of(world.rules.answer), &oracle.wrong()[..])
    else {
        return Ok(None);
    };
    let ways = miscounts(world);
    let claims = ways.iter().map(|(cause, count)| {
        Claim::new(oracle, cause.clone(), |row| row.has_wrong_detail)
            .foretelling(move |query| {
                let count = count(query);
                Forecast {
                    odds: (count != right(world, query)).into(),
                    result: Some(Foreseen::Number(count)),
                }
            })
            .ruling_out(move |row| printed(row) != Some(count(&row.query)))
            .shown_by(&first.query)
    });
    first_confirmed(&claims.collect::<Vec<_>>())
}

fn printed(row: &Row) -> Option<i64> {
    numbers(row.detail.as_ref()?.as_bytes())?.first().copied()
}

fn right(world: &World, query: &Query) -> i64 {
    i64::try_from(world.rules.route_count(query)).unwrap_or(i64::MAX)
}

/// Each wrong way, with the count that it gives.
fn miscounts<'a>(world: &'a World) -> Vec<(Cause, Count<'a>)> {
    let cause = |kind, id, claim: Text, advice: Text| {
        Cause::new(kind, Finding::new(id, claim).advising(advice))
    };
    let slip = |claim, advice| cause(CauseKind::Slip, "route-count", claim, advice);
    let sharing = |share: fn(bool, u64, u64) -> u64| -> Count {
        Box::new(move |query| {
            let levels = world.levels(query.start(), world.rules.length(query).unwrap_or(0));
            i64::try_from(world.ways(&levels, share)[query.goal() as usize]).unwrap_or(i64::MAX)
        })
    };
    let add_them_up = || {
        text!(
            "A state that is reached again at the same distance must add to the count, even if it has been visited";
            "이미 방문한 상태라도 같은 시간에 다시 도착하면 방법의 수에 더해야 합니다"
        )
    };
    let where_it_begins =
        || text!("Check where the count begins"; "몇부터 세기 시작하는지 확인하세요");
    vec![
        (
            slip(
                text!("its count of routes is always 0"; "방법의 수가 항상 0입니다"),
                text!(
                    "Check that the variable that is printed is the one that is counted in";
                    "방법의 수를 세는 변수와 출력하는 변수가 같은 변수인지 확인하세요"
                ),
            ),
            Box::new(|_| 0),
        ),
        (
            cause(
                CauseKind::Search,
                "done-on-first-sight",
                text!(
                    "its count of routes is always 1: only the first arrival at the goal counts";
                    "방법의 수가 항상 1입니다. 목표에 처음 도착한 것만 셉니다"
                ),
                add_them_up(),
            ),
            Box::new(|_| 1),
        ),
        (
            slip(
                text!("it counts 0 routes when the start is the goal"; "시작점이 목표일 때 방법의 수를 0으로 셉니다"),
                text!("Making no move is 1 route"; "움직이지 않는 것도 한 가지 방법입니다"),
            ),
            Box::new(|query| if query.start() == query.goal() { 0 } else { right(world, query) }),
        ),
        (
            slip(
                text!("its count of routes is always too large by 1"; "방법의 수가 항상 정답보다 1만큼 큽니다"),
                where_it_begins(),
            ),
            Box::new(|query| right(world, query).saturating_add(1)),
        ),
        (
            slip(
                text!("its count of routes is always too small by 1"; "방법의 수가 항상 정답보다 1만큼 작습니다"),
                where_it_begins(),
            ),
            Box::new(|query| right(world, query) - 1),
        ),
        (
            cause(
                CauseKind::Search,
                "done-on-first-sight",
                text!(
                    "it counts only the last moves into the goal, so other ways through earlier states are lost";
                    "목표로 들어가는 마지막 이동만 세어서, 중간 상태를 지나는 다른 방법이 사라집니다"
                ),
                add_them_up(),
            ),
            sharing(|_, _, _| 1),
        ),
        (
            slip(
                text!("two moves that lead to the same state are counted as one way"; "같은 곳에 도착하는 두 이동을 한 가지로 셉니다"),
                text!("Ways differ by their moves, so count both"; "이동이 다르면 다른 방법이므로 둘 다 세세요"),
            ),
            sharing(|is_repeat, _, from| if is_repeat { 0 } else { from }),
        ),
        (
            slip(
                text!("another way into a state adds 1 to its count"; "같은 상태에 다시 도착할 때 방법의 수에 1만 더합니다"),
                text!("It should add the count of the state that it comes from"; "이전 상태의 방법의 수를 더해야 합니다"),
            ),
            sharing(|_, so_far, from| if so_far > 0 { 1 } else { from }),
        ),
    ]
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use puzzle_hide_seek::HideSeek2;

    use crate::puzzle::testing::{Told, WITH_QUEUE, line, told};

    /// `add` gives a state's new count from its old one and that of the state before.
    fn counting(
        moves: fn(i64) -> Vec<i64>,
        add: fn(i64, i64) -> i64,
        print: fn(i64, i64) -> i64,
    ) -> Told {
        told::<HideSeek2, _>(WITH_QUEUE, |n| {
            let (mut time, mut ways) = (vec![-1; 100_001], vec![0; 100_001]);
            let (mut queue, goal) = (VecDeque::from([n[0] as usize]), n[1] as usize);
            (time[queue[0]], ways[queue[0]]) = (0, 1);
            while let Some(x) = queue.pop_front().filter(|&x| x != goal) {
                for y in moves(x as i64)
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

    fn printing(print: fn(i64, i64) -> i64) -> Told {
        counting(line, |old, from| old + from, print)
    }

    #[test]
    fn a_count_that_is_printed_wrongly() {
        printing(|_, _| 0)
            .says(&[("route-count", "its count of routes is always 0. Check that the variable")]);
        printing(|_, _| 1).says(&[("done-on-first-sight", "its count of routes is always 1")]);
        printing(|_, ways| ways + 1)
            .says(&[("route-count", "its count of routes is always too large by 1")]);
        printing(|_, ways| ways - 1)
            .says(&[("route-count", "its count of routes is always too small by 1")]);
        printing(|time, ways| ways * i64::from(time > 0))
            .says(&[("route-count", "it counts 0 routes when the start")]);
        printing(|time, ways| ways + time / 3).observes("always with a right first line");
    }

    #[test]
    fn ways_that_are_added_up_wrongly() {
        counting(line, |old, _| old + 1, |_, ways| ways)
            .says(&[("done-on-first-sight", "it counts only the last moves")]);
        counting(line, |old, from| if old > 0 { old + 1 } else { from }, |_, ways| ways)
            .says(&[("route-count", "another way into a state adds 1")]);
        counting(
            |x| if x == 1 { vec![0, 2] } else { line(x) },
            |old, from| old + from,
            |_, ways| ways,
        )
        .says(&[("route-count", "two moves that lead to the same state")]);
    }
}
