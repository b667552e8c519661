//! Right searches whose result is printed wrongly, or cut off.

use std::collections::BTreeMap;

use puzzle_core::Trip;

use crate::problem::Cause;
use crate::problem::CauseKind::{Search, Slip};
use crate::puzzle::diagnose::condition::Condition;
use crate::puzzle::diagnose::model::deviation::{Deviation, Effect, advised};
use crate::puzzle::diagnose::oracle::Rows;
use crate::puzzle::world::World;
use crate::text::{moves, text};

pub(super) fn gives_up_after(count: u32) -> Deviation {
    let claim = match count {
        0 => {
            text!("it finds the goal only when no move is needed"; "이동할 필요가 없을 때만 목표를 찾습니다")
        }
        _ => {
            text!("it finds no route of more than {}", moves(count); "{count}번보다 많이 이동하는 경로는 찾지 못합니다")
        }
    };
    let cause = advised(
        Search,
        "gives-up",
        claim,
        text!(
            "Check that new states enter the queue, and what ends the search";
            "새 상태가 큐에 들어가는지, 탐색이 언제 끝나는지 확인하세요"
        ),
    );
    let within = move |_, found| Some(found).filter(|&found| found <= count.into());
    Deviation::new(cause.or_an_echo(), Effect::Counts(Box::new(within)))
}

fn printing(cause: Cause, change: impl Fn(Trip, i64) -> i64 + 'static) -> Deviation {
    Deviation::new(cause, Effect::Counts(Box::new(move |trip, found| Some(change(trip, found)))))
}

/// The constants come from `wrong`.
pub(super) fn all(world: &World, wrong: &Rows) -> Vec<Deviation> {
    let mut all = vec![gives_up_after(0), gives_up_after(1)];
    if wrong.iter().any(|row| row.reply.moves().is_some()) {
        return all;
    }
    let (start, goal) = (world.start_name, world.goal_name);
    let lengths =
        || wrong.iter().filter_map(|row| row.reply.length().zip(row.fewest.map(i64::from)));
    let mut offsets = commonest(lengths().map(|(length, fewest)| length.saturating_sub(fewest)));
    offsets.retain(|by| (2..1 << 32).contains(&by.unsigned_abs()));
    for by in [1, -1].into_iter().chain(offsets) {
        all.extend([
            off_by(by, None, |_| true),
            off_by(by, Some(Condition::Unequal(start, goal)), |trip| trip.start != trip.goal),
            off_by(by, Some(Condition::Above(start, goal)), |trip| trip.start > trip.goal),
            off_by(by, Some(Condition::NotAbove(goal, start)), |trip| trip.start >= trip.goal),
            off_by(by, Some(Condition::Above(goal, start)), |trip| trip.start < trip.goal),
        ]);
    }

    let negative = advised(
        Slip,
        "special-case",
        text!("its answer has a minus sign whenever {start} > {goal}"; "{start} > {goal}일 때 답이 음수로 나옵니다"),
        text!("Check the order of the subtraction for that case"; "그 경우의 뺄셈 순서를 확인하세요"),
    );
    all.push(printing(negative, |trip, found| if trip.start > trip.goal { -found } else { found }));
    let twice = advised(
        Slip,
        "miscounts",
        text!("its answers are twice the right ones"; "답이 정답의 두 배입니다"),
        text!("Add 1 for each move, once"; "이동 한 번에 1을 한 번만 더하세요"),
    );
    all.push(printing(twice, |_, found| 2 * found));

    // An answer that is always 1 shows next to nothing of a search that lies behind it.
    let too_small = lengths().filter(|&(length, fewest)| 1 < length && length < fewest);
    for most in commonest(too_small.map(|(length, _)| length)) {
        let cause = advised(
            Slip,
            "answer-capped",
            text!(
                "its answer is never more than {most}";
                "답이 {most}보다 커지지 않습니다"
            ),
            text!(
                "Check any starting value that stands for infinity, and any limit on the count";
                "무한대 대신 쓴 초깃값이나 횟수 제한이 너무 작지 않은지 확인하세요"
            ),
        );
        all.push(printing(cause.or_an_echo(), move |_, found| found.min(most)));
    }
    for bits in [8, 16] {
        let cause = advised(
            Slip,
            "counter-overflow",
            text!(
                "its count is kept in {bits} bits, and overflows on long routes";
                "횟수를 {bits}비트 자료형에 담아서 경로가 길면 오버플로가 납니다"
            ),
            text!("Use a larger type, such as `int`"; "`int`처럼 더 큰 자료형을 쓰세요"),
        );
        let (modulus, half) = (1 << bits, 1 << (bits - 1));
        all.push(printing(cause.clone(), move |_, found| found % modulus));
        all.push(printing(cause, move |_, found| (found + half) % modulus - half));
    }
    all
}

fn off_by(by: i64, condition: Option<Condition>, holds: fn(Trip) -> bool) -> Deviation {
    let (amount, (side, side_ko)) =
        (by.abs(), if by > 0 { ("large", "큽니다") } else { ("small", "작습니다") });
    let when = condition
        .map(Condition::words)
        .map(|when| text!(" when {}", when.english; "{} 때 ", when.korean));
    let when = when.unwrap_or_default();
    let cause = advised(
        Slip,
        "off-by-constant",
        text!(
            "its answers are too {side} by {amount}{}", when.english;
            "{}답이 정답보다 {amount}만큼 {side_ko}", when.korean
        ),
        text!(
            "The start is 0 moves away: check where the count begins, and what is printed";
            "시작점까지는 이동이 0번입니다. 몇부터 세기 시작하는지, 어떤 값을 출력하는지 확인하세요"
        ),
    );
    let cause = if condition.is_some() { cause.or_an_echo() } else { cause };
    printing(cause, move |trip, found| if holds(trip) { found + by } else { found })
}

/// The two commonest of `values`.
fn commonest(values: impl Iterator<Item = i64>) -> Vec<i64> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts.into_iter().take(2).map(|(value, _)| value).collect()
}

#[cfg(test)]
mod tests {
    use puzzle_hide_seek::HideSeek;

    use crate::puzzle::testing::{Told, WITH_QUEUE, fewest, line, told};

    fn printing(change: fn(i64) -> i64) -> Told {
        told::<HideSeek, _>(WITH_QUEUE, |n| change(fewest(n[0], n[1], line)).to_string())
    }

    #[test]
    #[ignore = "slow"]
    fn a_right_length_that_is_printed_wrongly() {
        printing(|it| it + 3)
            .says(&[("off-by-constant", "its answers are too large by 3. The start")]);
        printing(|it| (it - 1).max(0))
            .says(&[("off-by-constant", "its answers are too small by 1 when N ≠ K")]);
        printing(|it| 2 * it).says(&[("miscounts", "twice the right ones")]);
        printing(|it| it.min(9999)).says(&[("answer-capped", "never more than 9999")]);
        printing(|it| it % 65_536).says(&[("counter-overflow", "kept in 16 bits")]);
        printing(|it| if it > 1 { -1 } else { it })
            .says(&[("gives-up", "it finds no route of more than 1 move.")]);
    }
}
