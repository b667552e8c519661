//! The sea takes the name of the nearest island, and a bridge lies where two names meet. O(N²).

use crate::kit::*;

pub(super) const RULES: Rules<Board<i64>, u32> =
    Rules::new((2.0, 192), read, solve, cases, MISTAKES).drawn_by(draw);

const LAND: fn(&i64) -> bool = |cell| *cell == 1;

fn read(input: &mut Reader) -> Read<Board<i64>> {
    let n = input.size("N", 2..=100)?;
    let map = input.board(n, n, 0..=1)?;
    input.require(
        map.open(LAND).components().len() >= 2,
        "there should be two islands or more",
        "섬은 둘 이상이어야 합니다",
    )?;
    Ok(map)
}

fn solve(map: &Board<i64>) -> u32 {
    let (mut names, steps) = (map.map(|_| 0), map.open(|_| true).distances(map.all(1)));
    let steps = Board::new(map.rows, map.rows, |cell| steps.get(cell).unwrap_or(0));
    for (name, island) in map.open(LAND).components().into_iter().enumerate() {
        for cell in island {
            names[cell] = name;
        }
    }
    for (_, cell) in sorted(map.all(0).into_iter().map(|it| (steps[it], it))) {
        names[cell] =
            map.around(cell).find(|&it| steps[it] < steps[cell]).map_or(0, |it| names[it]);
    }
    let pairs = map.cells().flat_map(|a| map.around(a).map(move |b| (a, b)));
    pairs
        .filter(|&(a, b)| names[a] != names[b])
        .map(|(a, b)| steps[a] + steps[b])
        .fold(u32::MAX, u32::min)
}

fn draw(map: &Board<i64>) -> Drawing {
    Drawing::groups(
        ("the islands, each with its number", "번호를 붙인 섬들"),
        map,
        &map.open(LAND).components(),
    )
}

/// A few blobs lie far apart. Among many islands the answer is nearly always 1.
fn cases(maker: &mut Maker) -> String {
    let n = maker.dear_size(2..=100, 30) + usize::from(maker.is_random) * maker.below(3);
    let mut map =
        Board::new(n, n, |(row, column)| i64::from(maker.shape == 3 && (row + column) % 2 == 0));
    let count = if maker.shape == 2 { 2 } else { maker.index(2..=5) };
    for mut cell in maker.spots(&map, count) {
        for _ in 0..if maker.shape == 2 {
            1
        } else if maker.is_random {
            maker.index(1..=n)
        } else {
            n * n / 25 + 1
        } {
            map[cell] = 1;
            cell = map.step(cell, maker.pick(&SIDES)).unwrap_or(cell);
        }
    }
    if map.open(LAND).components().len() < 2 {
        map = Board::new(n, n, |cell| i64::from(cell == (0, 0) || cell == map.last()));
    }
    format!("{n}\n{map}")
}

const MISTAKES: &[Mistake<Board<i64>, u32>] = &[
    Mistake {
        english: "it counts the step onto the other island. A bridge is only its cells of sea",
        korean: "다른 섬에 올라서는 한 걸음까지 셉니다. 다리의 길이는 바다 칸의 수입니다",
        solve: |it| solve(it) + 1,
    },
    Mistake {
        english: "it builds only from the first island. The shortest bridge may join two others",
        korean: "첫 번째 섬에서만 다리를 놓습니다. 가장 짧은 다리는 다른 두 섬 사이에 있을 수 있습니다",
        solve: |it| {
            let islands = it.open(LAND).components();
            let steps = it.open(|_| true).distances(islands[0].clone());
            islands[1..]
                .concat()
                .into_iter()
                .filter_map(|cell| steps.get(cell))
                .fold(u32::MAX, u32::min)
                - 1
        },
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|map| {
        let land = (map.rows <= 9).then(|| map.all(1))?;
        let from = |&a: &Cell| {
            let own = map.walk(&[a], LAND);
            land.iter()
                .filter(|&&b| own[b].is_none())
                .map(|b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) - 1)
                .min()
        };
        Some(land.iter().filter_map(from).min()? as u32)
    });
}
