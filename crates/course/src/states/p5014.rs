//! A breadth-first search over the floors. O(F).

use std::ops::RangeInclusive;

use crate::kit::*;

pub(super) const RULES: Rules<Lift, String> = Rules::new((1.0, 256), read, solve, cases, MISTAKES);

/// F, S, G, U and D.
type Lift = [i64; 5];

const MOST: i64 = 1_000_000;

fn read(input: &mut Reader) -> Read<Lift> {
    let lift @ [floors, start, goal, ..] = input.numbers([
        ("F", 1..=MOST),
        ("S", 1..=MOST),
        ("G", 1..=MOST),
        ("U", 0..=MOST),
        ("D", 0..=MOST),
    ])?;
    input.require(
        start.max(goal) <= floors,
        "S and G should be at most F",
        "S와 G는 F 이하여야 합니다",
    )?;
    Ok(lift)
}

fn solve(lift: &Lift) -> String {
    told(presses(lift, 1..=lift[0]))
}

fn presses(&[top, start, goal, up, down]: &Lift, floors: RangeInclusive<i64>) -> Option<u32> {
    let moves = |floor: u32| {
        [up, -down]
            .map(|it| i64::from(floor) + it)
            .into_iter()
            .filter(|it| floors.contains(it))
            .map(|it| it as u32)
    };
    Search::numbered(top as u32 + 1, moves)
        .distance([start as u32], |&floor| floor == goal as u32)
        .expect(FITS)
}

fn told(presses: Option<u32>) -> String {
    presses.map_or("use the stairs".into(), |it| it.to_string())
}

fn cases(maker: &mut Maker) -> String {
    let top = maker.count(1..=MOST as usize) as i64;
    let [start, goal] = [(); 2].map(|()| maker.between(1..=top));
    let [up, down] = [(); 2].map(|()| maker.between(0..=(top / 2 + 2).min(MOST)));
    words(match maker.shape {
        1 => [top, 1, top, 1, down],
        2 => [top, top, 1, up, 1],
        3 => [top, start, goal, 2, 2],
        4 => [top, top, 1, MOST, MOST],
        5 => [top, start, goal, 0, down],
        6 => [top, start, goal, up, 0],
        _ => [top, start, goal, up, down],
    })
}

const MISTAKES: &[Mistake<Lift, String>] = &[
    Mistake {
        english: "it lets the lift go to floor 0, which the building lacks",
        korean: "건물에 없는 0층까지 내려갑니다",
        solve: |lift| told(presses(lift, 0..=lift[0])),
    },
    Mistake {
        english: "it never goes to the top floor. Floor F is allowed",
        korean: "꼭대기 층에 가지 않습니다. F층도 갈 수 있습니다",
        solve: |lift| told(presses(lift, 1..=lift[0] - 1)),
    },
    Mistake {
        english: "where S is G it says that there is no way, but that takes 0 presses",
        korean: "S와 G가 같을 때 갈 수 없다고 하지만, 0번이면 됩니다",
        solve: |lift| told(presses(lift, 1..=lift[0]).filter(|&it| it > 0)),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|&[top, start, goal, up, down]| {
        let moves = (1..=top)
            .flat_map(|from| [(from, from + up), (from, from - down)])
            .filter(|(_, to)| (1..=top).contains(to));
        let roads: Vec<_> = moves.map(|(from, to)| (from as usize, to as usize, 1)).collect();
        Some(told(
            relaxed(top as usize + 1, &[start as usize], &roads)[goal as usize].map(|it| it as u32),
        ))
    });
}
