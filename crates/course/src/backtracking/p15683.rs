//! Each camera takes in turn each of its four turns. What is watched is a set of bits. O(4^8).

use crate::kit::*;

pub(super) const RULES: Rules<Board<i64>, u32> =
    Rules::new((1.0, 512), read, solve, cases, MISTAKES);

const WALL: i64 = 6;
/// Where each kind of camera looks, in quarter turns from its first direction.
const LOOKS: [&[usize]; 5] = [&[0], &[0, 2], &[0, 1], &[0, 1, 2], &[0, 1, 2, 3]];

fn read(input: &mut Reader) -> Read<Board<i64>> {
    let [rows, columns] = input.sizes([("N", 1..=8), ("M", 1..=8)])?;
    let room = input.board(rows, columns, 0..=6)?;
    input.require(
        cameras(&room).len() <= 8,
        "there should be at most 8 cameras",
        "카메라는 8개 이하여야 합니다",
    )?;
    Ok(room)
}

fn cameras(room: &Board<i64>) -> Vec<Cell> {
    room.cells().filter(|&cell| (1..WALL).contains(&room[cell])).collect()
}

fn solve(room: &Board<i64>) -> u32 {
    fewest(empty(room), &views(room, |cell| cell != WALL))
}

fn empty(room: &Board<i64>) -> u64 {
    room.all(0).into_iter().map(|cell| 1 << room.number(cell)).sum()
}

/// For each camera, what it watches in each turn.
fn views(room: &Board<i64>, is_clear: fn(i64) -> bool) -> Vec<[u64; 4]> {
    let ray = |from: Cell, way: usize| {
        let next = |&cell: &Cell| room.step(cell, SIDES[way % 4]).filter(|&it| is_clear(room[it]));
        std::iter::successors(next(&from), next).map(|cell| 1 << room.number(cell)).sum::<u64>()
    };
    let view = |camera: Cell, turn: usize| {
        LOOKS[room[camera] as usize - 1].iter().map(|look| ray(camera, turn + look)).sum()
    };
    cameras(room).into_iter().map(|camera| [0, 1, 2, 3].map(|turn| view(camera, turn))).collect()
}

fn fewest(unwatched: u64, views: &[[u64; 4]]) -> u32 {
    let Some((turns, rest)) = views.split_first() else { return unwatched.count_ones() };
    turns.iter().map(|view| fewest(unwatched & !view, rest)).fold(u32::MAX, u32::min)
}

fn cases(maker: &mut Maker) -> String {
    let (rows, columns) = maker.sides(1..=8, 1..=8);
    let mut room =
        Board::new(rows, columns, |_| if maker.shape != 1 && maker.one_in(7) { WALL } else { 0 });
    let count = match maker.shape {
        _ if maker.is_random => maker.index(0..=4.min(rows * columns / 2 + 1)),
        0 | 1 if maker.is_at_the_bounds() => 8,
        _ => 4,
    };
    for cell in maker.spots(&room, count) {
        room[cell] = if maker.shape == 1 { maker.pick(&[1, 1, 3]) } else { maker.between(1..=5) };
    }
    format!("{rows} {columns}\n{room}")
}

const MISTAKES: &[Mistake<Board<i64>, u32>] = &[
    Mistake {
        english: "its view stops at another camera. Only a wall stops it",
        korean: "다른 카메라에서 시선이 멈춥니다. 시선을 막는 것은 벽뿐입니다",
        solve: |it| fewest(empty(it), &views(it, |cell| cell == 0)),
    },
    Mistake {
        english: "its cameras see through walls",
        korean: "카메라가 벽 너머까지 봅니다",
        solve: |it| fewest(empty(it), &views(it, |_| true)),
    },
    Mistake {
        english: "it turns each camera to where that one sees most. Their views overlap, so try every combination",
        korean: "카메라마다 가장 많이 보이는 쪽으로 돌립니다. 시야가 겹치므로 모든 조합을 살펴야 합니다",
        solve: |it| {
            views(it, |cell| cell != WALL)
                .iter()
                .fold(empty(it), |left, turns| {
                    turns
                        .iter()
                        .map(|view| left & !view)
                        .min_by_key(|it| it.count_ones())
                        .unwrap_or(left)
                })
                .count_ones()
        },
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|room| {
        let cameras = cameras(room);
        let sees = |camera: Cell, turn: usize, cell: Cell| {
            let between = |it: Cell| {
                (camera.0.min(cell.0)..=camera.0.max(cell.0)).contains(&it.0)
                    && (camera.1.min(cell.1)..=camera.1.max(cell.1)).contains(&it.1)
            };
            let way = (
                (cell.0 as isize - camera.0 as isize).signum(),
                (cell.1 as isize - camera.1 as isize).signum(),
            );
            LOOKS[room[camera] as usize - 1].iter().any(|look| SIDES[(look + turn) % 4] == way)
                && !room.all(WALL).into_iter().any(between)
        };
        let blind = |turns: Vec<usize>| {
            room.all(0)
                .into_iter()
                .filter(|&cell| {
                    !cameras.iter().zip(&turns).any(|(&it, &turn)| sees(it, turn, cell))
                })
                .count() as u32
        };
        tuples(4, cameras.len()).map(blind).min()
    });
}
