//! Each day the unions are the groups of a search. O(days × N²).

use std::ops::RangeInclusive;

use crate::kit::*;

pub(super) const RULES: Rules<World, usize> = Rules::new((2.0, 512), read, solve, cases, MISTAKES);

/// The differences that open a border, and the people.
type World = (RangeInclusive<i64>, Board<i64>);
const MOST_DAYS: usize = 2000;

fn read(input: &mut Reader) -> Read<World> {
    let [n, least, most] = input.numbers([("N", 1..=50), ("L", 1..=100), ("R", 1..=100)])?;
    input.require(least <= most, "L should be at most R", "L은 R 이하여야 합니다")?;
    let world = (least..=most, input.board(n as usize, n as usize, 0..=100)?);
    input.require(
        solve(&world) <= MOST_DAYS,
        "people should move on at most 2,000 days",
        "인구 이동은 2,000일 이하여야 합니다",
    )?;
    Ok(world)
}

fn solve(world: &World) -> usize {
    unions_each_day(world).len()
}

fn unions_each_day((opens, people): &World) -> Vec<usize> {
    let (mut people, mut counts, size) = (people.clone(), Vec::new(), people.values.len() as u32);
    while counts.len() <= MOST_DAYS {
        let today = &people;
        let open_borders = |number: u32| {
            let here = today.cell(number as usize);
            today
                .around(here)
                .filter(move |&it| opens.contains(&(today[it] - today[here]).abs()))
                .map(|it| today.number(it) as u32)
        };
        let mut unions = Search::numbered(size, open_borders).components(0..size).expect(FITS);
        unions.retain(|it| it.len() > 1);
        if unions.is_empty() {
            break;
        }
        for union in &unions {
            let mean = union.iter().map(|&it| people.values[it as usize]).sum::<i64>()
                / union.len() as i64;
            for &number in union {
                people.values[number as usize] = mean;
            }
        }
        counts.push(unions.len());
    }
    counts
}

fn cases(maker: &mut Maker) -> String {
    let (n, top) =
        (maker.size(1..=50), if maker.is_random { maker.pick(&[5, 9, 20, 100]) } else { 100 });
    let least = maker.between(1..=top / 4 + 1);
    let most =
        if maker.shape == 3 { 100 } else { maker.between(least..=(least + top / 2).min(100)) };
    let people = if maker.shape < 4 {
        Board::new(n, n, |_| maker.between(0..=top))
    } else {
        maker.heights(n, n, 0..=top)
    };
    format!("{n} {least} {most}\n{people}")
}

const MISTAKES: &[Mistake<World, usize>] = &[
    Mistake {
        english: "it counts the unions, but all the unions of one day make one day",
        korean: "연합의 수를 셉니다. 같은 날의 연합은 모두 합쳐 하루입니다",
        solve: |it| unions_each_day(it).iter().sum(),
    },
    Mistake {
        english: "it also counts the last day, on which nobody moves",
        korean: "아무도 이동하지 않는 마지막 날까지 셉니다",
        solve: |it| solve(it) + 1,
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(opens, people)| {
        let mut people = Some(people.clone()).filter(|it| it.rows <= 5)?;
        (0..MOST_DAYS).find(|_| {
            let mean = |cell| {
                let union = people.costs(&[cell], &SIDES, |a, b| {
                    opens.contains(&(people[a] - people[b]).abs()).then_some(0)
                });
                let members: Vec<_> = union.all(Some(0)).iter().map(|&it| people[it]).collect();
                members.iter().sum::<i64>() / members.len() as i64
            };
            let next = Board::new(people.rows, people.rows, mean);
            std::mem::replace(&mut people, next) == people
        })
    });
}
